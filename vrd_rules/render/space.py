"""The room on a photo: what a tag or an arrow would hide in each place."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.render.shapes import Arrow, Point, Rect, between

_GAP = 4  # between two tags


class Space:
    """Each thing has a worth, which is the cost of hiding all of it. Costs compare with pixels of detour."""

    def __init__(self, area: Rect, tags: Sequence[Rect] = ()) -> None:
        self.area, self._things = area, np.empty((0, 5))
        self._tags = np.reshape(tags, (-1, 4))

    def keep_clear(self, things: Iterable[tuple[Rect, float]]) -> None:
        rows = [(*rect, worth / max(rect.area, 1)) for rect, worth in things]
        self._things = np.vstack([self._things, np.reshape(rows, (-1, 5))])

    def keep_arrow_clear(self, arrow: Arrow) -> None:
        length = max(math.dist(arrow.start, arrow.end), 1)
        steps = min(math.ceil(length / 10), 30)
        shaft = [(Rect.around(between(arrow.start, arrow.end, n / steps), 10, 10), 22.0) for n in range(steps)]
        self.keep_clear([*shaft, (Rect.around(between(arrow.end, arrow.start, 7 / length), 18, 18), 400)])

    def hidden(self, rects: Floats) -> Floats:
        """Return the cost of covering each rectangle."""
        return _overlaps(rects, self._things) @ self._things[:, 4]

    def take(self, size: Point, spots: Sequence[tuple[Point, float]], most: float = math.inf) -> Rect | None:
        """Claim the cheapest free one of some middles, each with a cost of its own, unless it costs over `most`."""
        if size[0] > self.area.width or size[1] > self.area.height:
            return None
        half, wanted = np.divide(size, 2), np.array([middle for middle, _ in spots])
        middles = wanted.clip(self.area[:2] + half, self.area[2:] - half)
        rects = np.hstack([middles - half, middles + half])
        costs = self.hidden(rects) + [cost for _, cost in spots] + 0.2 * np.abs(middles - wanted).sum(axis=1)
        costs[_overlaps(rects, self._tags).any(axis=1)] = math.inf
        if not costs[best := costs.argmin()] < most:
            return None
        self._tags = np.vstack([self._tags, rects[best] + (-_GAP, -_GAP, _GAP, _GAP)])
        return Rect(*rects[best].tolist())


def _overlaps(rects: Floats, others: Floats) -> Floats:
    widths, heights = (
        np.minimum(rects[:, axis + 2, None], others[:, axis + 2]) - np.maximum(rects[:, axis, None], others[:, axis])
        for axis in (0, 1)
    )
    areas: Floats = np.maximum(widths, 0) * np.maximum(heights, 0)
    return areas
