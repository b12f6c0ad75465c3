"""The only code that imports ultralytics. `yolo_process` runs it in a scratch folder."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.errors import ModelError
from vrd_rules.extras import FULL, needing
from vrd_rules.models.runtime.child import Message, check_device, serve

_TASKS_WITH_BOXES = ("detect", "segment", "pose", "obb")


class Ultralytics:
    model: Any
    device: str

    def load(self, checkpoint: str, device: str) -> Message:
        with needing(FULL, "ultralytics"):
            from ultralytics import YOLO
        check_device(device)
        # A copy, because the export is written beside it. ultralytics picks some model classes by the file's name.
        stem = Path(checkpoint).stem
        copy = shutil.copyfile(checkpoint, "".join(["model", *(k for k in ("-world", "yoloe") if k in stem), ".pt"]))
        try:
            self.model = YOLO(copy)
        except Exception as error:
            raise ModelError(
                "not an Ultralytics checkpoint: it is damaged, or holds something other than a model"
            ) from error
        if self.model.task not in _TASKS_WITH_BOXES:
            raise ModelError(f"this is a {self.model.task} model, and it gives no boxes")
        self.device = device
        return {"labels": list(self.model.names.values()), "gives_masks": self.model.task == "segment"}, []

    def export(self, conf: float) -> Message:
        exported = self.model.export(format="onnx", dynamic=True, nms=True, conf=conf, device="cpu")
        return {}, [np.fromfile(exported, dtype=np.uint8)]

    def detect(self, pixels: Pixels, conf: float) -> Message:
        import cv2

        results = self.model.predict(cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), conf=conf, device=self.device)
        found = Objects.from_ultralytics(results)
        return {"labels": found.labels}, [found.boxes, found.scores, *([] if found.masks is None else [found.masks])]


if __name__ == "__main__":
    library = Ultralytics()
    serve(load=library.load, export=library.export, detect=library.detect)
