"""Overlap of plain boxes, outside the rule engine."""

import numpy as np

from vrd_rules.arrays import Floats


def overlaps(a: Floats, b: Floats, extra_pixel: int = 0) -> Floats:
    """Return IoU. The benchmarks' own code counts both edge pixels, which `extra_pixel` = 1 copies."""

    def area(low: Floats, high: Floats) -> Floats:
        product: Floats = (high - low + extra_pixel).clip(0).prod(axis=-1)
        return product

    shared = area(np.maximum(a[..., :2], b[..., :2]), np.minimum(a[..., 2:], b[..., 2:]))
    union = area(a[..., :2], a[..., 2:]) + area(b[..., :2], b[..., 2:]) - shared
    iou: Floats = np.where((a == b).all(axis=-1), 1.0, shared / np.maximum(union, 1e-12))
    return iou
