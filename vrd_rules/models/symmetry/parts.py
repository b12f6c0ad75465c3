"""The symmetric parts along an axis, and their boxes (Eq. 9 to 16)."""

from typing import NamedTuple

import numpy as np

from vrd_rules.data.arrays import Floats, Ints
from vrd_rules.models.symmetry.axes import Axis

CELL = 4  # pixels
HALF_WIDTHS = (3, 4, 5, 7, 9, 12, 16, 22, 30)  # in cells, as the next two
END_STEP, SHORTEST = 3, 5


class Parts(NamedTuple):
    """Upright boxes, each with how densely mirror pairs fill it."""

    boxes: Floats
    density: Floats


def extent(axis: Axis) -> tuple[float, float, float]:
    """Eq. 9 to 16: where the pairs start and end along the axis, and how far they reach from it."""
    along, weight = axis.frame_of(axis.pairs.middle).imag, axis.pairs.weight
    distances = np.abs(along - np.average(along, weights=weight))
    mean = np.average(distances, weights=weight)
    is_kept = distances <= mean + 2 * np.sqrt(np.average((distances - mean) ** 2, weights=weight)) + 1e-3  # Eq. 11
    return along[is_kept].min(), along[is_kept].max(), axis.pairs.reach[is_kept].max()


def parts_of(axis: Axis) -> Parts:
    """Return the paper's one box, and smaller ones: in a photo the background adds pairs all along the line."""
    along = axis.frame_of(axis.pairs.middle).imag
    origin, rings = along.min() - CELL / 2, (axis.pairs.reach // CELL).astype(int)
    rows = ((along - origin) // CELL).astype(int)
    shape = (rows.max() + END_STEP + 1, max(rings.max(), *HALF_WIDTHS) + 2)
    votes = np.bincount(rows * shape[1] + rings, axis.pairs.weight, shape[0] * shape[1]).reshape(shape)
    totals = np.pad(np.sqrt(votes).cumsum(axis=0).cumsum(axis=1), [(1, 0), (1, 0)])
    ends = np.arange(0, shape[0], END_STEP)
    start, end, half = (values.ravel() for values in np.meshgrid(ends, ends, HALF_WIDTHS))
    is_sensible = (end - start >= np.maximum(SHORTEST, half / 2)) & (end - start < 9 * half)
    low, high, reach = extent(axis)
    whole = ((low - origin) // CELL, (high - origin) // CELL + 1, reach // CELL + 1)
    start, end, half = (np.append(x[is_sensible], int(one)) for x, one in zip((start, end, half), whole, strict=True))
    density = (totals[end, half] - totals[start, half]) / ((end - start) * half)
    return Parts(_boxes(axis, origin + CELL * start, origin + CELL * end, CELL * half), density)


def _boxes(axis: Axis, start: Floats, end: Floats, half: Ints) -> Floats:
    corners = np.array([axis.at(across, along) for across in (-half, half) for along in (start, end)])
    return np.column_stack([corners.real.min(0), corners.imag.min(0), corners.real.max(0), corners.imag.max(0)])
