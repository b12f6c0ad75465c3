"""A model's raw output as `Objects`."""

from collections.abc import Sequence

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.errors import ModelError

NO_LABEL = "N/A"  # what Hugging Face models call the gaps in COCO's numbering
BODY_POINTS = 17  # COCO's; the rules have names for no other set


class NotExportable(ModelError):
    """A model loads, and only its own library can run it, as with the first YOLO-World."""


def check_task(task: str, about: str = "") -> None:
    """Refuse an Ultralytics model that gives no boxes."""
    if task not in ("detect", "segment", "pose", "obb"):
        raise ModelError(f"{about}this is a {task} model, and it gives no boxes")


def detected(
    pixels: Pixels,
    boxes: Floats,
    labels: Sequence[str],
    scores: Floats,
    masks: Bools | None = None,
    keypoints: Floats | None = None,
) -> Objects:
    """Clip to the image, put the best first, and round, so that a saved record gives the same relations again."""
    height, width = pixels.shape[:2]
    boxes = boxes.astype(np.float64).clip(0, [width, height, width, height]).round(2)
    order = np.argsort(-scores, kind="stable")
    order = order[(boxes[order, 2:] > boxes[order, :2]).all(axis=1)]
    if masks is not None:
        masks = masks[order]
    if keypoints is not None:
        points = keypoints[order].astype(np.float64)
        seen = points[..., 2].round(4) if points.shape[2] > 2 else np.ones(points.shape[:2])
        keypoints = np.dstack([points[..., :2].clip(0, [width, height]).round(2), seen])
    rounded = scores[order].astype(np.float64).round(4)
    return Objects(boxes[order], [labels[i] for i in order], rounded, masks=masks, keypoints=keypoints)
