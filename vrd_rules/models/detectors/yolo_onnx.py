"""An Ultralytics checkpoint on the CPU, through ONNX Runtime."""

import ast
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.models.detectors.raw_boxes import detected
from vrd_rules.models.detectors.resize import neighbours, resize
from vrd_rules.models.runtime.onnx_cache import CachedModel, content_key

EXPORT_VERSION = 1  # raise it when the export's settings change
EXPORTED_CONF = 0.01  # the graph drops weaker boxes; one export then serves every usual threshold
PADDING_GREY = 114


@dataclass(frozen=True)
class Letterbox:
    """Where the resized photo lies in the padded input."""

    left: int
    top: int
    width: int
    height: int
    input_width: int
    input_height: int


class OnnxYolo:
    def __init__(self, checkpoint: Path, lowest_conf: float) -> None:
        conf = EXPORTED_CONF if lowest_conf >= EXPORTED_CONF else lowest_conf
        key = self.key = f"yolo{EXPORT_VERSION}-{content_key(checkpoint)}-{conf:g}"
        self._model = CachedModel(key, checkpoint.name, partial(_export, checkpoint, conf))
        about = self._model.about
        self._names: dict[int, str] = ast.literal_eval(about["names"])
        self._size: list[int] = ast.literal_eval(about["imgsz"])
        self._stride, self._task, self._channels = int(about["stride"]), about["task"], int(about["channels"])
        self._is_rtdetr = about["head"] == "RTDETRDecoder"
        self.labels = list(self._names.values())
        self.gives_masks = self._task == "segment"

    def detect(self, pixels: Pixels, conf: float) -> Objects:
        height, width = pixels.shape[:2]
        frame = self._letterbox(width, height)
        outputs = self._model.run(images=self._input(pixels, frame))
        rows = outputs[0][0]
        rows = rows[rows[:, 4] > conf]
        boxes = self._corners(rows, frame) - [frame.left, frame.top] * 2
        masks = _masks(rows[:, 6:], outputs[1][0], boxes, frame) if self.gives_masks else None
        boxes *= [width / frame.width, height / frame.height] * 2
        return detected(pixels, boxes, [self._names[int(index)] for index in rows[:, 5]], rows[:, 4], masks)

    def _letterbox(self, width: int, height: int) -> Letterbox:
        full_height, full_width = self._size
        if self._is_rtdetr:  # it is trained on stretched photos
            return Letterbox(0, 0, full_width, full_height, full_width, full_height)
        scale = min(full_width / width, full_height / height)
        width, height = max(round(width * scale), 1), max(round(height * scale), 1)
        spare_x, spare_y = (full_width - width) % self._stride, (full_height - height) % self._stride
        return Letterbox(spare_x // 2, spare_y // 2, width, height, width + spare_x, height + spare_y)

    def _input(self, pixels: Pixels, frame: Letterbox) -> Floats:
        small = resize(pixels, frame.width, frame.height)
        planes = small.transpose(2, 0, 1) if self._channels == 3 else small @ [0.299, 0.587, 0.114]
        batch = np.full((1, self._channels, frame.input_height, frame.input_width), PADDING_GREY, dtype=np.float32)
        batch[0, :, frame.top : frame.top + frame.height, frame.left : frame.left + frame.width] = planes
        batch /= 255
        return batch

    def _corners(self, rows: Floats, frame: Letterbox) -> Floats:
        """Return x1, y1, x2, y2 in the padded input."""
        centre, size = rows[:, :2], rows[:, 2:4]
        if self._is_rtdetr:
            centre, size = centre * [frame.width, frame.height], size * [frame.width, frame.height]
        elif self._task == "obb":  # the upright box around the rotated one
            size = size * np.abs(np.cos(rows[:, 6:7])) + size[:, ::-1] * np.abs(np.sin(rows[:, 6:7]))
        else:
            return rows[:, :4]
        return np.hstack([centre - size / 2, centre + size / 2])


def _masks(coefficients: Floats, prototypes: Floats, boxes: Floats, frame: Letterbox) -> Bools:
    """Return masks at the size of the resized photo, enlarging only the part inside each box."""
    masks = np.zeros((len(boxes), frame.height, frame.width), dtype=bool)
    _, rows, columns = prototypes.shape
    corners = np.ceil(boxes).astype(int).clip(0, [frame.width, frame.height] * 2)
    # einsum, because a matrix product would wake BLAS threads that then compete with the model's.
    for mask, weights, (x1, y1, x2, y2) in zip(masks, coefficients, corners, strict=True):
        above, below, down = neighbours((np.arange(y1, y2) + frame.top + 0.5) * rows / frame.input_height - 0.5, rows)
        left, right, across = neighbours(
            (np.arange(x1, x2) + frame.left + 0.5) * columns / frame.input_width - 0.5, columns
        )
        logits = np.einsum("c,cyx->yx", weights, prototypes)
        wide = logits[:, left] * (1 - across) + logits[:, right] * across
        mask[y1:y2, x1:x2] = wide[above] * (1 - down[:, None]) + wide[below] * down[:, None] > 0
    return masks


def _export(checkpoint: Path, conf: float) -> bytes:
    from vrd_rules.models.detectors.yolo_process import export_onnx

    return export_onnx(checkpoint, conf)
