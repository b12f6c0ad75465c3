"""Named polygons of a rule file, which act as objects."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.data.objects import Object, Objects, Polygon
from vrd_rules.rules.language import fields
from vrd_rules.rules.language.document import Node
from vrd_rules.rules.problems import Problems

GROUP = "zones"
MAX_CORNERS = 200


def read_polygon(node: Node, name: str, problems: Problems) -> Polygon:
    about, points = f'zone "{name}"', [fields.items(point) for point in fields.items(node)]
    if not 3 <= len(points) <= MAX_CORNERS or any(len(point) != 2 for point in points):
        hint = "as in [[0.1, 0.2], [0.4, 0.2], [0.4, 0.9]]"
        problems.add(node.place, f"{about} must be 3 to {MAX_CORNERS} corners, each [x, y]", hint)
        return ()
    corners = tuple(
        (fields.number(x, about, problems, 0, 1e6), fields.number(y, about, problems, 0, 1e6)) for x, y in points
    )
    if _crosses_itself(np.array(corners)) or not area_within(np.array(corners), 0, 0, 1e6, 1e6) > 1e-9:
        problems.add(node.place, f"{about} crosses itself or has no area", "list its corners in order around it")
    return corners


def _crosses_itself(corners: Floats) -> bool:
    starts, ends = corners, np.roll(corners, -1, axis=0)
    along = (ends - starts)[:, None]
    sides = [(along[..., ::-1] * (points - starts[:, None])) @ [-1, 1] for points in (starts, ends)]
    straddles = sides[0] * sides[1] < 0
    return bool((straddles & straddles.T).any())


def with_zones(objects: Objects, zones: Mapping[str, Polygon], size: Sequence[float], in_video: bool) -> Objects:
    """Add the zones after the objects, in place of those that an earlier run added."""
    found = objects.select(np.array([item.polygon is None for item in objects], dtype=bool))
    added = []
    for name, corners in zones.items():
        points = (np.multiply(corners, size) if np.max(corners) <= 1 else np.array(corners)).round(2)
        (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        polygon, track = tuple(map(tuple, points.tolist())), name if in_video else None
        added.append(Object(name, name, 1.0, (left, top, right, bottom), track, polygon=polygon))
    return found.extended(added)


def area_within(corners: Floats, left: Any, top: Any, right: Any, bottom: Any) -> Any:
    """Return the polygon's area inside each box: along every edge, the integral of its height clamped to the box."""

    def clamped(y: Any) -> Any:
        return np.clip(y, top, bottom) - top

    def integral(y: Any) -> Any:
        return clamped(y) ** 2 / 2 + (bottom - top) * np.maximum(y - bottom, 0)

    total = np.zeros(np.shape(left))
    for (x1, y1), (x2, y2) in zip(corners.tolist(), np.roll(corners, -1, axis=0).tolist(), strict=True):
        if x1 != x2:
            start, end, slope = np.clip(x1, left, right), np.clip(x2, left, right), (y2 - y1) / (x2 - x1)
            if abs(slope) < 1e-9:
                total = total + (end - start) * clamped(y1)
            else:
                total = total + (integral(y1 + slope * (end - x1)) - integral(y1 + slope * (start - x1))) / slope
    return np.abs(total).round(9)
