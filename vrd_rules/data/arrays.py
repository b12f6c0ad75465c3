"""Names for the array types that the package passes around, and sums that several parts need."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Pixels = NDArray[np.uint8]  # height x width x RGB


def equal_keys(keys: Ints, sorted_keys: Ints) -> tuple[Ints, Ints]:
    """Return every pair of positions at which the two arrays hold the same key."""
    first = sorted_keys.searchsorted(keys)
    counts = sorted_keys.searchsorted(keys, side="right") - first
    left = np.repeat(np.arange(len(keys)), counts)
    return left, np.arange(len(left)) + (first - counts.cumsum() + counts)[left]


def overlaps(a: Floats, b: Floats, extra_pixel: int = 0) -> Floats:
    """Return IoU. The benchmarks' own code counts both edge pixels, which `extra_pixel` = 1 copies."""

    def area(low: Floats, high: Floats) -> Floats:
        product: Floats = (high - low + extra_pixel).clip(0).prod(axis=-1)
        return product

    shared = area(np.maximum(a[..., :2], b[..., :2]), np.minimum(a[..., 2:], b[..., 2:]))
    union = area(a[..., :2], a[..., 2:]) + area(b[..., :2], b[..., 2:]) - shared
    iou: Floats = np.where((a == b).all(axis=-1), 1.0, shared / np.maximum(union, 1e-12))
    return iou


def divide(top: Any, bottom: Any) -> Any:
    """Divide, with NaN for "undefined" where the bottom is zero."""
    has_zero = np.count_nonzero(bottom) < bottom.size  # rarely, and asking is cheaper than replacing
    return top / (np.where(bottom == 0, np.nan, bottom) if has_zero else bottom)


def numbered(names: Iterable[str]) -> tuple[list[str], Ints]:
    """Return the distinct names, and for each given one its position among them."""
    positions: dict[str, int] = {}
    index = np.array([positions.setdefault(name, len(positions)) for name in names], dtype=np.intp)
    return list(positions), index
