"""Names for the array types that the package passes around, and a join."""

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
