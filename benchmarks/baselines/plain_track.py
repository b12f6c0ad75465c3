"""ultralytics' own tracking, with its quicker tracker: WEIGHTS VIDEO prints a line a frame."""

import sys

from ultralytics import YOLO

for result in YOLO(sys.argv[1]).track(sys.argv[2], stream=True, verbose=False, tracker="bytetrack.yaml"):
    print(result.boxes.data.tolist())
