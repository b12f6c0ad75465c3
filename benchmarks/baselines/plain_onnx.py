"""ultralytics on its own ONNX export: EXPORT FOLDER prints a line a photo."""

import sys

from ultralytics import YOLO

for result in YOLO(sys.argv[1], task="detect").predict(sys.argv[2], stream=True, verbose=False):
    print(result.boxes.data.tolist())
