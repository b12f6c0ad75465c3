"""Spares the detector the frames that show nothing new."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.scene import Scene

LONGEST_WAIT_S = 0.5
_CELLS, _SAMPLES = 160, 4  # along a frame's longer side, and along a cell's: together the detector's 640 pixels
_NOISE = 12  # of 255, in a cell's mean colour
_SWAY = 0.3  # of the contrast around a cell: what an edge does to it by moving about one of the detector's pixels
_BUSY_FROM, _BUSY_CHECK = 60, 8  # after so many changes in a row, only one pair of frames in so many is compared
_CLOSE_CALL = 0.01  # a score this near to the threshold crosses it with the noise alone
_ROUNDING = 1e-3

Cells = NDArray[np.int16]


class Lookout:
    """Give each frame to `wants_look`, which may run ahead, and then in the same order to `found`.

    A frame is compared with the last one that was wanted, so slow motion adds up; and one cell is enough, so a small
    mover counts as much as a large one.
    """

    def __init__(self, conf: float) -> None:
        self._conf, self._changes, self._looked_at = conf, 0, -np.inf
        self._reference: Cells | None = None
        self._last: Scene | None = None
        self._is_settled = False

    def wants_look(self, pixels: Pixels, time: float) -> bool:
        is_compared = self._changes < _BUSY_FROM or self._changes % _BUSY_CHECK < 2
        cells = _cells(pixels) if is_compared else None
        has_changed = cells is None or self._reference is None or _differ(self._reference, cells)
        self._changes = self._changes + 1 if has_changed else 0
        if not has_changed and 0 <= time - self._looked_at < LONGEST_WAIT_S - _ROUNDING:
            return False
        self._reference, self._looked_at = cells, time
        return True

    def found(self, pixels: Pixels, seen: Scene | None, look: Callable[[Pixels], Scene]) -> Scene:
        """Return a frame's objects: those `seen` in it, if it was wanted, or else as a rule the last ones.

        Objects are repeated only once two looks in a row agree. Otherwise one false box would become an event.
        """
        last = self._last
        if seen is None and last and self._is_settled and (last.height, last.width) == pixels.shape[:2]:
            return replace(last, pixels=pixels)
        self._last = new = seen or look(pixels)
        is_clear = bool((np.abs(new.objects.scores - self._conf) >= _CLOSE_CALL).all())
        self._is_settled = is_clear and last is not None and self._summary(last) == self._summary(new)
        return new

    def _summary(self, found: Scene) -> list[tuple[str, bool]]:
        return sorted(zip(found.objects.labels, (found.objects.scores >= self._conf).tolist(), strict=True))


def _cells(pixels: Pixels) -> Cells:
    side = max(round(max(pixels.shape) / _CELLS), 1)
    stride = max(side // _SAMPLES, 1)
    return np.asarray(Image.fromarray(pixels[::stride, ::stride]).reduce(round(side / stride)), np.int16)


def _differ(old: Cells, new: Cells) -> bool:
    if old.shape != new.shape:
        return True
    change = np.abs(new - old)
    if change.all():  # noise spares some cells, so the light has changed
        return True
    if not _NOISE < (most := change.max()) <= _NOISE + _SWAY * 255:
        return bool(most > _NOISE)
    return bool((change > _NOISE + _SWAY * (_around(old, np.maximum) - _around(old, np.minimum))).any())


def _around(cells: Cells, pick: np.ufunc) -> Cells:
    """Return the greatest or the least of each cell and its eight neighbours."""
    padded = np.pad(cells, ((1, 1), (1, 1), (0, 0)), "edge")
    rows = pick(pick(padded[:-2], padded[1:-1]), padded[2:])
    picked: Cells = pick(pick(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])
    return picked
