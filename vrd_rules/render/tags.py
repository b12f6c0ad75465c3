"""Where names and predicates go on the photo."""

import math
from collections.abc import Iterator

from vrd_rules.data.objects import Object
from vrd_rules.render.fonts import shortened, tag_size
from vrd_rules.render.looks import Look, predicate_tag
from vrd_rules.render.shapes import INK, WHITE, Arrow, Line, Point, Rect, Shape, Tag, between
from vrd_rules.render.space import Space

_WIDEST, _LEADER_FROM = 260, 7
_WORTH_A_NAME = 170  # the most that one may cost
_DIRECTIONS = [(math.cos(turn * math.pi / 6), math.sin(turn * math.pi / 6)) for turn in range(12)]
_RING = [(across, down, 1 / max(abs(across), abs(down))) for across, down in _DIRECTIONS]  # and the stretch to a square

Spot = tuple[Point, float]  # a tag's middle, and the cost of that choice


def name_tag(item: Object, box: Rect, look: Look, size: float, space: Space) -> list[Shape]:
    """Tag a box with its name, or with its number where the name would hide too much."""
    for words, most in ((str(item), _WORTH_A_NAME), (str(item.id), math.inf)):
        text = _fitted(words, size, space)
        extent = tag_size(text, size)
        if rect := space.take(extent, [*_on_box(box, *extent), *around(box, *extent)], most):
            return [*leader(rect, box.nearest(rect.centre), look.colour), look.tag(text, rect, size)]
    return []


def quiet_tag(item: Object, box: Rect, size: float, most: float, space: Space) -> list[Shape]:
    """Tag an object that is in no listed relation, if that costs at most `most`."""
    text = _fitted(str(item), size, space)
    extent = tag_size(text, size)
    rect = space.take(extent, list(_on_box(box, *extent)), most)
    return [Tag(rect, text, size, WHITE, fill="#303030b0")] if rect else []


def arrow_tag(words: str, arrow: Arrow, colour: str, size: float, space: Space) -> list[Shape]:
    """Put a predicate on its arrow, or against it where the arrow is short. `colour` is the subject's."""
    text = _fitted(words, size, space)
    width, height = tag_size(text, size)
    spots, length = list[Spot](), max(math.dist(arrow.start, arrow.end), 1)
    along = [abs(b - a) / length for a, b in zip(arrow.start, arrow.end, strict=True)]
    covered = min(width / max(along[0], 0.01), height / max(along[1], 0.01))
    for share in (0.5, 0.35, 0.65):
        point = between(arrow.start, arrow.end, share * max(1 - 16 / length, 0))
        if min(share, 1 - share) * (length - 16) > covered / 2 + 6:  # its own shaft is not worth keeping clear
            spots.append((point, 40 * abs(share - 0.5) - 2.2 * covered))
    spots.append((between(arrow.start, arrow.end, -(covered / 2 - 2) / length), -6))
    for point in (between(arrow.start, arrow.end, 0.3), arrow.start):
        spots += [(middle, cost - 25) for middle, cost in around(Rect.around(point, 0, 0), width, height, (4, 22, 48))]
    if not (rect := space.take((width, height), spots)):
        return []
    shaft = (between(arrow.start, arrow.end, step / 10) for step in range(7))
    target = min(shaft, key=lambda point: math.dist(point, rect.nearest(point)))
    return [*leader(rect, target, colour), predicate_tag(text, rect, size, colour)]


def fact_tag(words: str, name: Rect, colour: str, size: float, space: Space) -> list[Shape]:
    """Put what is said of one object against its name."""
    text = _fitted(words, size, space)
    extent = tag_size(text, size)
    rect = space.take(extent, list(around(name, *extent, (5, 22, 48))))
    return [*leader(rect, name.nearest(rect.centre), colour), predicate_tag(text, rect, size, colour)] if rect else []


def _fitted(text: str, size: float, space: Space) -> str:
    return shortened(text, size, min(_WIDEST, space.area.width - size))


def _on_box(box: Rect, width: float, height: float) -> Iterator[Spot]:
    """Yield the places along a box's edge. Above its left corner is where a tag is looked for."""
    left, right, top, bottom = (
        box.left + width / 2,
        box.right - width / 2,
        box.top + height / 2,
        box.bottom - height / 2,
    )
    for y, cost in ((top - height, 0), (top, 8), (bottom + height, 14), (bottom, 16)):
        yield from (((left, y), cost), ((right, y), cost + 5), ((box.centre[0], y), cost + 7))
    for y, cost in ((top, 18), (box.centre[1], 22), (bottom, 24)):
        yield from (((left - width, y), cost), ((right + width, y), cost))
        yield from (((left, y), cost + 4), ((right, y), cost + 4))


def around(box: Rect, width: float, height: float, gaps: tuple[float, ...] = (16, 40, 70)) -> Iterator[Spot]:
    """Yield places in rings around a box."""
    (x, y), reach_x, reach_y = box.centre, (box.width + width) / 2, (box.height + height) / 2
    for gap in gaps:
        for across, down, stretch in _RING:
            yield (x + across * (stretch * reach_x + gap), y + down * (stretch * reach_y + gap)), 35 + 1.6 * gap


def leader(tag: Rect, target: Point, colour: str) -> list[Shape]:
    """Return a line from a tag to what it names, unless the two touch."""
    if math.dist(target, tag.nearest(target)) < _LEADER_FROM:
        return []
    inner = Rect.around(tag.centre, max(tag.width - tag.height, 0), 0).nearest(target)
    return [Line((inner, target), INK, 3.6), Line((inner, target), colour, 2)]
