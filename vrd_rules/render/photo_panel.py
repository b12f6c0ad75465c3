"""The left panel: the photo with its boxes, their tags and an arrow for each listed relation."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Object
from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.fonts import shortened, tag, tag_size
from vrd_rules.render.shapes import FAINT, INK, WHITE, Arrow, Box, Line, Picture, Point, Rect, Shape

MAX_BOXES = 300
MAX_TAGS = 80
MAX_OUTLINES, MAX_LINES = 30, 3
DETECTORS_LINE = "#ff4fd8"
SHORTEST_ARROW = 56


def photo_panel(
    scene: Scene, area: Rect, listed: Sequence[Relation], colours: Mapping[ObjectId, str]
) -> tuple[list[Shape], int]:
    """Return the shapes, and how many objects got no tag."""
    ranked = sorted(scene.objects, key=lambda item: (item.id not in colours, -item.score))[:MAX_BOXES]
    rects = {item.id: box_on_page(item, scene, area) for item in ranked}
    shapes: list[Shape] = [Box(area, "#f1f1f1") if scene.pixels is None else Picture(area, scene.pixels)]
    plain = WHITE if scene.pixels is not None else "#8c8c8c"
    shapes += _outlines(scene, area, [item.id for item in ranked[:MAX_OUTLINES]], colours, plain)
    for item in reversed(ranked):
        width = 3.0 if item.id in colours else 1.2
        if item.polygon:
            corners, colour = [on_page(point, scene, area) for point in item.polygon], colours.get(item.id, plain)
            shapes.append(Line([*corners, corners[0]], colour, width + 1, fill=f"{colour}30"))
            continue
        width = 1.2 if item.missed else width
        shapes.append(Box(rects[item.id], edge="#00000070", line_width=width + 1.6))
        shapes.append(Box(rects[item.id], edge=colours.get(item.id, plain), line_width=width))
    for x1, y1, x2, y2, _ in (
        row for lines in scene.objects.notes.lines.values() for row in lines[:MAX_LINES].tolist()
    ):
        ends = [on_page(point, scene, area) for point in ((x1, y1), (x2, y2))]
        shapes += [Line(ends, INK, 6.5), Line(ends, DETECTORS_LINE, 4)]
    linked = dict.fromkeys((relation.subject.id, relation.object.id) for relation in listed if relation.object)
    arrows = [_arrow(rects[start], rects[end], area, colours[end]) for start, end in linked]
    tags, untagged = _tags(ranked[:MAX_TAGS], rects, area, colours, [_around(arrow.end, 14) for arrow in arrows])
    return [*shapes, *reversed(arrows), *tags], untagged + max(len(scene.objects) - MAX_TAGS, 0)


def _outlines(
    scene: Scene, area: Rect, ids: Sequence[ObjectId], colours: Mapping[ObjectId, str], plain: str
) -> Iterator[Line]:
    if (masks := scene.objects.masks) is None:
        return
    from contourpy import contour_generator

    step = max(masks.shape[1:]) // 320 + 1
    for object_id in reversed(ids):
        mask = masks[scene.objects.ids.index(object_id), ::step, ::step]
        scale = np.divide((area.width, area.height), mask.shape[::-1])
        for points in contour_generator(z=np.pad(mask, 1), line_type="Separate").lines(0.5):
            outline = ((np.asarray(points) - 0.5) * scale + area[:2]).tolist()
            yield Line(outline, colours.get(object_id, plain), 1.5)


def on_page(point: Sequence[float], scene: Scene, area: Rect) -> Point:
    x, y = min(max(point[0] / scene.width, 0), 1), min(max(point[1] / scene.height, 0), 1)
    return area.left + x * area.width, area.top + y * area.height


def box_on_page(item: Object, scene: Scene, area: Rect) -> Rect:
    return Rect(*on_page(item.box[:2], scene, area), *on_page(item.box[2:], scene, area))


def _around(point: Point, reach: float) -> Rect:
    return Rect(point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach)


def _arrow(subject: Rect, partner: Rect, area: Rect, colour: str) -> Arrow:
    """Point from centre to centre; where those nearly meet, start further back inside the subject."""
    (x, y), end = subject.centre, partner.centre
    length = math.dist((x, y), end)
    if length < SHORTEST_ARROW:
        back = ((x - end[0]) / length, (y - end[1]) / length) if length > 1 else (0, -1)
        reach = max(min(SHORTEST_ARROW, length + min(subject.width, subject.height) / 2), 18)
        x, y = end[0] + back[0] * reach, end[1] + back[1] * reach
    return Arrow((min(max(x, area.left), area.right), min(max(y, area.top), area.bottom)), end, colour, 4)


def _tags(
    objects: list[Object],
    rects: Mapping[ObjectId, Rect],
    area: Rect,
    colours: Mapping[ObjectId, str],
    heads: list[Rect],
) -> tuple[list[Shape], int]:
    """Give each object, most important first, a free spot on its box: for its name, or else for its number."""
    shapes, taken, untagged = list[Shape](), list[Rect](), 0
    crowded = len(objects) > 15
    for item in objects:
        size = (19 if item.id in colours else 16) - 3 * crowded
        texts = [shortened(text, size, min(260, area.width - size)) for text in (str(item), str(item.id))]
        options = (
            (text, spot)
            for text in texts
            for keep_clear in (taken + heads, taken)
            for spot in _spots(rects[item.id], *tag_size(text, size), area)
            if not any(map(spot.overlaps, keep_clear))
        )
        if choice := next(options, None):
            text, spot = choice
            taken.append(spot)
            shapes += [Box(spot, edge=INK, line_width=1), *tag(text, spot, size, colours.get(item.id, FAINT))]
        else:
            untagged += 1
    return shapes, untagged


def _spots(box: Rect, width: float, height: float, area: Rect) -> Iterator[Rect]:
    if width > area.width or height > area.height:
        return
    tops = (box.top - height, box.top, box.bottom, box.bottom - height, box.centre[1] - height / 2)
    for top in tops:
        for left in (box.left, box.right - width, box.centre[0] - width / 2):
            x, y = min(max(left, area.left), area.right - width), min(max(top, area.top), area.bottom - height)
            yield Rect(x, y, x + width, y + height)
