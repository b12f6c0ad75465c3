"""A model's raw output as `Objects`."""

from collections.abc import Sequence

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Pixels
from vrd_rules.data.objects import Objects


def detected(
    pixels: Pixels, boxes: Floats, labels: Sequence[str], scores: Floats, masks: Bools | None = None
) -> Objects:
    """Clip to the image, put the best first, and round, so that a saved record gives the same relations again."""
    height, width = pixels.shape[:2]
    boxes = boxes.astype(np.float64).clip(0, [width, height, width, height]).round(2)
    order = np.argsort(-scores, kind="stable")
    order = order[(boxes[order, 2:] > boxes[order, :2]).all(axis=1)]
    rounded = scores[order].astype(np.float64).round(4)
    return Objects(boxes[order], [labels[i] for i in order], rounded, masks=None if masks is None else masks[order])
