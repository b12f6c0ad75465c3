"""A condition's terms, drawn between the two boxes that they measure."""

import math
from collections.abc import Iterator, Mapping

from vrd_rules.render.fonts import tag, tag_size
from vrd_rules.render.shapes import INK, WHITE, Box, Line, Point, Rect, Shape

MARK, SIZE, SMALL_PAIR = "#f0e442", 18, 200
_SHARED_AREA = ("iou", "inside", "footing", "overlap")


def measurements(terms: Mapping[str, float], subject: Rect, partner: Rect, area: Rect) -> list[Shape]:
    """Return a line or a shaded area for each term, with its value as the engine measured it."""
    marks, tags, taken = list[Shape](), list[Shape](), list[Rect]()
    for term, value in terms.items():
        if term.startswith(_SHARED_AREA):
            shared = Rect(*map(max, subject[:2], partner[:2]), *map(min, subject[2:], partner[2:]))
            marks += [Box(shared, f"{MARK}70")] * (shared.width > 0 and shared.height > 0)
            middle = shared.centre
        elif ends := _ends(term, subject, partner):
            for stroke in (ends, *_end_ticks(*ends)):
                marks += [Line(stroke, INK, 6), Line(stroke, MARK, 3)]
            middle = (ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2
        else:
            continue
        text = f"{term} = {value:.0f}" if abs(value) >= 10 else f"{term} = {value:.2g}"
        if max(subject.right, partner.right) - min(subject.left, partner.left) < SMALL_PAIR:  # a tag would hide it
            middle = middle[0], max(subject.bottom, partner.bottom) + 2.3 * SIZE
        if spot := next((s for s in _spots(middle, text, area) if not any(map(s.overlaps, taken))), None):
            taken.append(spot)
            tags += [Box(spot, edge=INK, line_width=1), *tag(text, spot, SIZE, WHITE)]
    return marks + tags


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


def _spots(middle: Point, text: str, area: Rect) -> Iterator[Rect]:
    width, height = tag_size(text, SIZE)
    left = max(min(middle[0] - width / 2, area.right - width), area.left)
    for rows in (-1.4, -0.3, 0.8, 1.9, -2.5, -3.6):
        top = max(min(middle[1] + rows * height, area.bottom - height), area.top)
        yield Rect(left, top, left + width, top + height)
