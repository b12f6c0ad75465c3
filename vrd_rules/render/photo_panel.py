"""The left panel: the photo with its boxes, their tags and an arrow for each listed pair."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Object
from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.arrows import Placed, route
from vrd_rules.render.fonts import tag_size
from vrd_rules.render.looks import Look, by_pair, predicates_of
from vrd_rules.render.shapes import INK, Arrow, Box, Line, Picture, Point, Rect, Shape, Stroke, Tag
from vrd_rules.render.skeleton import body_on_page, face_of, skeleton
from vrd_rules.render.space import Space
from vrd_rules.render.tags import arrow_tag, fact_tag, name_tag, quiet_tag

MAX_BOXES = 300
MAX_TAGS, FEW_TAGS = 80, 20  # with no relation listed, and with some
MAX_OUTLINES, MAX_LINES = 30, 3
DETECTORS_LINE, VEIL = "#ff4fd8", "#20202050"
SMALLEST_SKELETON, BUSY_FROM = 90, 12
_RELATED_WORTH, _OTHER_WORTH, _FACE_WORTH, _HAND_WORTH = 420, 70, 260, 50


def photo_panel(
    scene: Scene, area: Rect, listed: Sequence[Relation], colours: Mapping[ObjectId, Look | str]
) -> tuple[list[Shape], int]:
    """Return the shapes, and how many objects got no tag. Objects that have no look or colour recede."""
    looks = {id_: Look(look) if isinstance(look, str) else look for id_, look in colours.items()}
    ranked = sorted(scene.objects, key=lambda item: (item.id not in looks, -item.score))[:MAX_BOXES]
    placed = {item.id: _placed(item, scene, area, item.id in looks) for item in ranked}
    shapes: list[Shape] = [Box(area, "#f1f1f1") if scene.pixels is None else Picture(area, scene.pixels)]
    is_busy = len(ranked) >= BUSY_FROM and len(ranked) > len(looks)
    if listed and is_busy and scene.pixels is not None and scene.frame is None:  # a video would blink
        shapes.append(_veil(area, [placed[item.id].box for item in ranked if item.id in looks]))
    plain = "#a0a0a0" if scene.pixels is None else "#ffffff80" if looks else "#ffffff"
    shapes += _outlines(scene, area, [item.id for item in ranked[:MAX_OUTLINES]], looks, plain)
    for item in sorted(ranked, key=lambda item: (item.id in looks, -placed[item.id].box.area)):
        shapes += _frame(item, placed[item.id], looks.get(item.id), plain)
    for x1, y1, x2, y2, _ in (
        row for lines in scene.objects.notes.lines.values() for row in lines[:MAX_LINES].tolist()
    ):
        ends = [on_page(point, scene, area) for point in ((x1, y1), (x2, y2))]
        shapes += [Line(ends, INK, 6.5), Line(ends, DETECTORS_LINE, 4)]
    marks, tagged = _marks(ranked[:MAX_TAGS], placed, listed, looks, area)
    return shapes + marks, len(scene.objects) - tagged


def on_page(point: Sequence[float], scene: Scene, area: Rect) -> Point:
    x, y = min(max(point[0] / scene.width, 0), 1), min(max(point[1] / scene.height, 0), 1)
    return area.left + x * area.width, area.top + y * area.height


def box_on_page(item: Object, scene: Scene, area: Rect) -> Rect:
    return Rect(*on_page(item.box[:2], scene, area), *on_page(item.box[2:], scene, area))


def _placed(item: Object, scene: Scene, area: Rect, is_related: bool) -> Placed:
    corners, masks = [on_page(point, scene, area) for point in item.polygon or ()], scene.objects.masks
    mask = masks[scene.objects.ids.index(item.id)] if is_related and masks is not None else None
    return Placed(box_on_page(item, scene, area), body_on_page(item, scene, area) if is_related else {}, corners, mask)


def _veil(area: Rect, boxes: Sequence[Rect]) -> Line:
    """Dim all but the boxes. It is one polygon, band by band, so that no seams show between the bands."""
    points = list[Point]()
    for top, bottom in pairwise(sorted({area.top, area.bottom, *(y for box in boxes for y in (box.top, box.bottom))})):
        x, crossed = area.left, sorted(box for box in boxes if box.top <= top < box.bottom)
        for left, _, right, _ in [*crossed, area._replace(left=area.right)]:
            if x < left:
                points += [area[:2], (x, top), (left, top), (left, bottom), (x, bottom), (x, top)]
            x = max(x, right)
    return Line([*points, area[:2]], INK, 0, fill=VEIL)


def _outlines(
    scene: Scene, area: Rect, ids: Sequence[ObjectId], looks: Mapping[ObjectId, Look], plain: str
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
            yield Line(outline, looks[object_id].colour, 1.5) if object_id in looks else Line(outline, plain, 1)


def _frame(item: Object, placed: Placed, look: Look | None, plain: str) -> Iterator[Shape]:
    strokes = look.strokes if look else (Stroke("#00000038", 2.8), Stroke(plain, 1.2))
    if placed.corners:
        outline = [*placed.corners, *placed.corners[: len(placed.corners) > 2]]  # a line is not closed
        tint = (look.colour if look else plain)[:7]
        yield Line(outline, tint, 0, fill=f"{tint}30")
        yield from (Line(outline, colour, width + 1, dashes=dashes) for colour, width, dashes in strokes)
        return
    if look and placed.box.height >= SMALLEST_SKELETON and not item.missed:
        yield from skeleton(placed.body, look.colour)
    for colour, width, dashes in strokes:
        yield Box(placed.box, None, colour, width / 2 if item.missed else width, dashes)


def _marks(
    objects: Sequence[Object],
    placed: Mapping[ObjectId, Placed],
    listed: Sequence[Relation],
    looks: Mapping[ObjectId, Look],
    area: Rect,
) -> tuple[list[Shape], int]:
    """Return arrows and tags, and how many objects have one. What has the least choice of place chooses first."""
    space, related = Space(area), [item for item in objects if item.id in looks]
    space.keep_clear((placed[item.id].box, _RELATED_WORTH if item.id in looks else _OTHER_WORTH) for item in objects)
    faces = [face for item in related if (face := face_of(item, placed[item.id].body, placed[item.id].box))]
    space.keep_clear((face, max(_FACE_WORTH, face.area / 12)) for face in faces)
    tips = (p for item in related for name, p in placed[item.id].body.items() if name.endswith(("hand", "ankle")))
    space.keep_clear((Rect.around(tip, 24, 24), _HAND_WORTH) for tip in tips)
    groups = by_pair(listed)
    crowding = (len(related) + len(groups)) / max(area.area, 1) * 500_000
    size = 19 if crowding < 10 else 17 if crowding < 20 else 15

    arrows = list[tuple[str, Arrow, str]]()
    for group in groups:
        if partner := group[0].object:
            words, pair = predicates_of(group, size - 1), (group[0].subject.id, partner.id)
            others = faces + [placed[item.id].box for item in objects if item.id not in pair and not item.polygon]
            length = 50 + tag_size(words[:30], size - 1)[0] / 2
            arrow = Arrow(*route(placed[pair[0]], placed[pair[1]], others, space, length), looks[pair[1]].colour, 4)
            space.keep_arrow_clear(arrow)
            arrows.append((words, arrow, looks[pair[0]].colour))
    tags = [shape for about in arrows for shape in arrow_tag(*about, size - 1, space)]

    facts, tagged = {g[0].subject.id: predicates_of(g, size - 1) for g in groups if g[0].object is None}, 0
    for item in sorted(related, key=lambda item: placed[item.id].box.area):
        tags += (name := name_tag(item, box := _anchor(placed[item.id]), looks[item.id], size, space))
        tagged += bool(name)
        if item.id in facts:
            beside = name[-1].rect if name and isinstance(name[-1], Tag) else box
            tags += fact_tag(facts[item.id], beside, looks[item.id].colour, size - 1, space)
    most = 24 if looks and len(objects) >= BUSY_FROM else 150
    for item in objects[len(related) : FEW_TAGS if looks else None]:
        tags += (name := quiet_tag(item, _anchor(placed[item.id]), 13 if looks else 16, most, space))
        tagged += bool(name)
    tags.sort(key=lambda shape: isinstance(shape, Tag))  # no line crosses a tag
    return [*(arrow for _, arrow, _ in reversed(arrows)), *tags], tagged


def _anchor(placed: Placed) -> Rect:
    """Return what a name is put against. A zone's box may be far from the zone, and so its top corner serves."""
    return Rect.around(min(placed.corners, key=lambda corner: corner[::-1]), 0, 0) if placed.corners else placed.box
