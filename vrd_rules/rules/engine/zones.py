"""Named polygons and lines of a rule file, which act as objects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Floats, Ints
from vrd_rules.data.columns import Polygon
from vrd_rules.data.objects import Object, Objects


class Zones:
    """The polygons among some objects; `rows` are their positions there."""

    def __init__(self, polygons: Any, scaled: Callable[[Floats, Ints], Floats]) -> None:
        self.rows = np.flatnonzero([polygon is not None for polygon in polygons])
        outlines = [polygons[row] for row in self.rows]
        most = max(map(len, outlines))  # the last corner is repeated up to this many
        corners = np.array([[*outline, *outline[-1:] * (most - len(outline))] for outline in outlines])
        self._corners = scaled(corners.transpose(1, 2, 0), self.rows)
        self.areas = area_within(self._corners, *self._corners.min(axis=0), *self._corners.max(axis=0))

    def areas_within(self, rows: Ints, *box: Floats) -> Any:
        places = self.rows.searchsorted(rows)
        return area_within((corner[:, places] for corner in self._corners), *box)


def with_zones(objects: Objects, zones: Mapping[str, Polygon], size: Sequence[float], in_video: bool) -> Objects:
    """Add the zones after the objects, in place of those that an earlier run added."""
    outlines = objects.polygons or [None] * len(objects)
    is_found = [outline is None and id_ not in zones for outline, id_ in zip(outlines, objects.ids, strict=True)]
    found = objects if all(is_found) else objects[np.array(is_found, dtype=bool)]
    added = _as_objects(tuple(zones.items()), tuple(size), in_video)
    return Objects.joined([found, added]).with_columns(ids=(*found.ids, *added.ids))


@lru_cache(maxsize=16)
def _as_objects(zones: tuple[tuple[str, Polygon], ...], size: tuple[float, ...], in_video: bool) -> Objects:
    added = []
    for name, corners in zones:
        points = (np.multiply(corners, size) if np.max(corners) <= 1 else np.array(corners)).round(2)
        (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        polygon, track = tuple(map(tuple, points.tolist())), name if in_video else None
        added.append(Object(name, name, 1.0, (left, top, right, bottom), track=track, polygon=polygon))
    return Objects.from_dicts([item.to_dict() for item in added])


def area_within(corners: Iterable[Any], left: Any, top: Any, right: Any, bottom: Any) -> Any:
    """Return the polygon's area inside each box: along every edge, the integral of its height clamped to the box."""

    def clamped(y: Any) -> Any:
        return np.clip(y, top, bottom) - top

    def integral(y: Any) -> Any:
        return clamped(y) ** 2 / 2 + (bottom - top) * np.maximum(y - bottom, 0)

    total, corners = np.zeros(np.shape(left)), iter(corners)
    for (x1, y1), (x2, y2) in pairwise(chain([first := next(corners)], corners, [first])):
        start, end = np.clip(x1, left, right), np.clip(x2, left, right)
        slope = (y2 - y1) / np.where(x1 == x2, 1, x2 - x1)
        is_level = np.abs(slope) < 1e-9
        sloped = integral(y1 + slope * (end - x1)) - integral(y1 + slope * (start - x1))
        total = total + np.where(is_level, (end - start) * clamped(y1), sloped / np.where(is_level, 1, slope))
    return np.abs(total).round(9)
