"""A condition's terms, drawn between the two boxes or on the body that they measure."""

import cmath
import math
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from vrd_rules.data.explanation import Check
from vrd_rules.render.fonts import tag_size
from vrd_rules.render.shapes import INK, Box, Line, Point, Rect, Shape, Stroke, Tag, between
from vrd_rules.render.space import Space
from vrd_rules.render.tags import around, leader

MARK, SIZE, SMALL_PAIR = "#f0e442", 18, 200
_SHARED_AREA = ("iou", "inside", "footing", "overlap")
_BETWEEN_POINTS = re.compile(r"(gap|distance|angle|tilt)\(([\w.,]+)\)")
_ARC_RADIUS, _DOT_RADIUS = 22, 6


def measurements(check: Check, subject: Rect, partner: Rect, scale: float, space: Space) -> list[Shape]:
    """Return a line, a shaded area or a dot for each term, with its value as the engine measured it.

    `scale` is the page's pixels to one of the rules'.
    """
    marks, notes, points = list[Shape](), list[tuple[str, Point]](), dict[str, Point]()
    for term, value in check.terms.items():
        if isinstance(value, complex):
            box = subject if term.startswith("subject") else partner
            if cmath.isnan(value):
                notes.append((f"{term} is unknown", box.centre))
            else:
                points[term] = space.area.nearest(
                    (space.area.left + scale * value.real, space.area.top + scale * value.imag)
                )
                notes.append((term, points[term]))
            continue
        if term.startswith(_SHARED_AREA):
            shared = subject.shared_with(partner)
            marks += [Box(shared, f"{MARK}70")] * (shared.width > 0 and shared.height > 0)
            middle = shared.centre
        elif ends := _ends(term, subject, partner):
            marks += _marked(ends, *_end_ticks(*ends))
            middle = between(*ends, 0.5)
        else:
            continue
        if max(subject.right, partner.right) - min(subject.left, partner.left) < SMALL_PAIR:  # a tag would hide it
            middle = middle[0], max(subject.bottom, partner.bottom) + 2.3 * SIZE
        shown = "undefined" if math.isnan(value) else f"{value:.0f}" if abs(value) >= 10 else f"{value:.2g}"
        notes.append((f"{term} = {shown}", middle))
    strokes = list(_on_body(check.condition, points, {"subject": subject, "object": partner}))
    marks += _marked(*strokes) + [Line(_arc(p, _DOT_RADIUS, 0, math.tau), INK, 1.5, MARK) for p in points.values()]
    space.keep_clear((Rect.around(point, 30, 30), 2000) for point in points.values())
    space.keep_clear((Rect.around(between(s[0], s[-1], n / 6), 14, 14), 100) for s in strokes for n in range(7))
    tags = list[Shape]()
    for text, point in notes:
        size = tag_size(text, SIZE)
        if spot := space.take(size, list(around(Rect(*point, *point), *size, (4, 24, 50, 90)))):
            marks = (leader(spot, point, MARK) if text in points else []) + marks
            tags.append(Tag(spot, text, SIZE, border=(Stroke(INK, 1),)))
    return marks + tags


def _marked(*strokes: tuple[Point, ...]) -> list[Shape]:
    return [Line(stroke, colour, width) for colour, width in ((INK, 6), (MARK, 3)) for stroke in strokes]


def _on_body(condition: str, points: Mapping[str, Point], boxes: Mapping[str, Rect]) -> Iterator[tuple[Point, ...]]:
    """Yield the lines that a condition draws through its known body points."""
    text = re.sub(r"\s*([(),.])\s*", r"\1", condition.lower())
    places = {**points, **{role: box.centre for role, box in boxes.items()}}
    for function, arguments in _BETWEEN_POINTS.findall(text):
        names = arguments.strip(",").split(",")
        if not places.keys() >= set(names):
            continue
        ends = [places[name] for name in names]
        if function == "gap":
            ends = [boxes[n].nearest(ends[1 - i]) if n in boxes else ends[i] for i, n in enumerate(names)]
        elif function == "tilt":  # the angle from upright, at the lower point
            ends.append((ends[1][0], ends[1][1] - math.dist(*ends)))
        yield from pairwise(ends)
        if ends[2:]:
            first, last = (cmath.phase(complex(*end) - complex(*ends[1])) for end in ends[::2])
            yield _arc(ends[1], _ARC_RADIUS, first, math.remainder(last - first, math.tau))
    for term, (x, y) in points.items():
        if f"{term}.y" in text:
            yield (x - 45, y), (x + 45, y)
        if f"{term}.x" in text:
            yield (x, y - 45), (x, y + 45)


def _arc(centre: Point, radius: float, start: float, turn: float) -> tuple[Point, ...]:
    angles = (start + turn * step / 16 for step in range(17))
    return tuple((centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles)


def _ends(term: str, subject: Rect, partner: Rect) -> tuple[Point, Point] | None:
    (x1, y1), (x2, y2) = subject.centre, partner.centre
    if term == "gap":
        xs = _nearest(subject.left, subject.right, partner.left, partner.right)
        ys = _nearest(subject.top, subject.bottom, partner.top, partner.bottom)
        return (xs[0], ys[0]), (xs[1], ys[1])
    if term.startswith("down("):
        inner, outer = (subject, partner) if term.startswith("down(subject") else (partner, subject)
        return (inner.centre[0], outer.top), inner.centre
    role, _, attribute = term.partition(".")
    if role in ("subject", "object"):
        box = subject if role == "subject" else partner
        (left, top, right, bottom), (x, y) = box, box.centre
        levels = {"top": top, "bottom": bottom, "cy": y, "width": top + box.height / 4}
        places = {"left": left, "right": right, "cx": x, "height": left + box.width / 8}
        if attribute in levels:
            return (left, levels[attribute]), (right, levels[attribute])
        return ((places[attribute], top), (places[attribute], bottom)) if attribute in places else None
    return {"dx": ((x1, y1), (x2, y1)), "dy": ((x2, y1), (x2, y2)), "distance": ((x1, y1), (x2, y2))}.get(term)


def _nearest(low: float, high: float, other_low: float, other_high: float) -> tuple[float, float]:
    if high < other_low or other_high < low:
        return (high, other_low) if high < other_low else (low, other_high)
    return ((max(low, other_low) + min(high, other_high)) / 2,) * 2


def _end_ticks(start: Point, end: Point) -> list[tuple[Point, Point]]:
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    x, y = -7 * math.sin(angle), 7 * math.cos(angle)
    return [((a - x, b - y), (a + x, b + y)) for a, b in (start, end)]
