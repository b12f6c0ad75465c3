"""Where a relation's arrow runs: from the subject to the object's edge, or to where the two touch."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product, repeat

import numpy as np
from matplotlib.path import Path

from vrd_rules.data.arrays import Bools
from vrd_rules.data.body import SIDES
from vrd_rules.render.shapes import Point, Rect, between
from vrd_rules.render.skeleton import Body, middle_of
from vrd_rules.render.space import Space

SHORTEST, AT_CONTACT = 30, 30
_SHARES = (0.12, 0.3, 0.5, 0.7, 0.88)
_SAMPLES = np.linspace(0, 1, 6)[:, None, None]


@dataclass(frozen=True)
class Placed:
    """An object on the page."""

    box: Rect
    body: Body
    corners: Sequence[Point] = ()  # of a zone
    mask: Bools | None = None

    @cached_property
    def core(self) -> Rect:
        return Rect.around(self.box.centre, 0.6 * self.box.width, 0.6 * self.box.height)


Way = tuple[Point, Point, float]  # start, end and cost


def route(subject: Placed, partner: Placed, others: Sequence[Rect], space: Space, length: float) -> tuple[Point, Point]:
    """Return a start and an end about `length` apart, on none of the `others` if that can be helped."""
    ways = [way for kind in (_along_limb, _to_seat, _at_contact) for way in kind(subject, partner)]
    ways += () if _is_in_zone(subject, partner) else _to_edge(subject, partner, length)
    ways = [(space.area.nearest(start), space.area.nearest(end), cost) for start, end, cost in ways]
    starts, ends, costs = (np.array(column, float) for column in zip(*ways, strict=True))
    lengths = np.hypot(*(ends - starts).T)
    points = (starts + _SAMPLES * (ends - starts)).reshape(-1, 2)
    costs += space.hidden(np.hstack([points - 7, points + 7])).reshape(len(_SAMPLES), -1).sum(axis=0) / 2
    costs += 6 * np.maximum(SHORTEST - lengths, 0)
    # An end on a third, smaller thing reads as being about that thing.
    boxes = np.reshape(others, (-1, 1, 4))
    areas = (boxes[..., 2:] - boxes[..., :2]).prod(axis=2)
    for tips, small in ((starts, subject.box.area), (ends, partner.box.area / 3)):
        costs += 35 * (((boxes[..., :2] < tips) & (tips < boxes[..., 2:])).all(axis=2) & (areas < small)).any(axis=0)
    start, end, _ = ways[costs.argmin()]
    return start, _onto_mask(end, partner, space.area)


def _is_in_zone(subject: Placed, partner: Placed) -> bool:
    foot = subject.box.centre[0], subject.box.bottom
    return len(partner.corners) > 2 and Path([*partner.corners, partner.corners[0]]).contains_point(foot)


def _edge_point(start: Point, partner: Placed) -> Point:
    """Return where the object is met. A box's corners are mostly empty, so the aim is nearer to its middle."""
    if partner.corners:
        sides = pairwise([*partner.corners, partner.corners[0]])
        points = (between(*side, step / 8) for side in sides for step in range(8))
        return min(points, key=lambda point: math.dist(point, start))
    if (edge := partner.box.nearest(start)) == start:
        return start
    aim = partner.core.nearest(start)
    shares = [(e - a) / (b - a) for a, e, b in zip(start, edge, aim, strict=True) if a != b]
    return between(start, aim, max(shares, default=0))


def _along_limb(subject: Placed, partner: Placed) -> Iterator[Way]:
    """Start at a hand or foot that reaches a smaller thing; where it touches, come along the limb."""
    if partner.box.area > 0.75 * subject.box.area:
        return
    for side, (tip_name, joint_name) in product(SIDES, (("hand", "elbow"), ("ankle", "knee"))):
        tip, joint = subject.body.get(f"{side}_{tip_name}"), subject.body.get(f"{side}_{joint_name}")
        if not (tip and joint) or (reach := math.dist(tip, partner.box.nearest(tip))) >= math.dist(tip, joint) / 2:
            continue
        for back in (0, 20, 40, 60):
            start = between(tip, joint, min(back / math.dist(tip, joint), 1.2))
            if math.dist(start, end := _edge_point(start, partner)) >= SHORTEST:
                yield start, end, reach + 0.3 * back - 45
            elif not reach and math.dist(start, tip) >= SHORTEST:
                yield start, tip, 0


def _to_seat(subject: Placed, partner: Placed) -> Iterator[Way]:
    """Go down the trunk to the hips, for someone who sits within the box of a couch or a horse."""
    shoulders, hips = (middle_of(subject.body, part) for part in ("shoulder", "hip"))
    is_large_and_low = partner.box.area > subject.box.area / 2 and partner.box.centre[1] > subject.box.centre[1]
    has_lap = middle_of(subject.body, "knee")  # without knees in sight, the hips are behind something
    if shoulders and hips and has_lap and is_large_and_low and partner.box.nearest(hips) == hips:
        yield between(hips, shoulders, min(70 / max(math.dist(hips, shoulders), 1), 0.8)), hips, 28


def _to_edge(subject: Placed, partner: Placed, length: float) -> Iterator[Way]:
    """Start anywhere on the subject that is off the object, best on its trunk."""
    box, width, height = subject.box, subject.box.width, subject.box.height
    x, y = middle_of(subject.body, "shoulder", "hip") or box.centre
    grid = [(box.left + a * width, box.top + b * height) for a, b in product(_SHARES, _SHARES)]
    known = [(x, y), *subject.body.values()] if subject.body else ()
    for start in [(x, y), *grid]:
        if span := math.dist(start, end := _edge_point(start, partner)):
            off_trunk = math.hypot(1.8 * (start[0] - x) / (width + 1), (start[1] - y) / (height + 1))
            off_body = max(min(map(math.dist, known, repeat(start)), default=0) - 40, 0)
            beyond = math.dist(end, box.nearest(end))
            yield start, end, 90 * off_trunk + 0.5 * off_body + 0.25 * abs(span - length) + 0.4 * beyond


def _at_contact(subject: Placed, partner: Placed) -> Iterator[Way]:
    """Where the subject is within the object's box, step just off it and onto the object: best at its foot."""
    box, shared = subject.box, subject.box.shared_with(partner.box)
    is_within = min(shared.width, shared.height) >= 0 and shared.area >= 0.5 * box.area
    is_within |= _is_in_zone(subject, partner)
    x, y = shared.centre if is_within else box.centre
    for across, down, cost in ((0, 1, 30), (-1, 1, 42), (1, 1, 42), (-1, 0, 55), (1, 0, 55), (0, -1, 75)):
        edge = x + across * box.width * (0.25 if down else 0.5), y + down * (shared if is_within else box).height / 2
        step = AT_CONTACT / math.hypot(across, down)
        start, end = ((edge[0] + share * step * across, edge[1] + share * step * down) for share in (-0.3, 0.7))
        if (on := partner.box.nearest(end)) != end and is_within:  # the two end together: meet the object's edge
            start, end, cost = (start[0] + on[0] - end[0], start[1] + on[1] - end[1]), on, cost + 25
        yield start, end, cost + 0.12 * math.dist(edge, box.centre) + 400 * (not is_within)


def _onto_mask(end: Point, partner: Placed, area: Rect) -> Point:
    """Go on from the box to the object's own outline."""
    if partner.mask is None:
        return end
    rows, columns = partner.mask.shape
    for x, y in (between(end, partner.box.centre, step / 20) for step in range(21)):
        row, column = int((y - area.top) / area.height * rows), int((x - area.left) / area.width * columns)
        if partner.mask[min(row, rows - 1), min(column, columns - 1)]:
            return x, y
    return end
