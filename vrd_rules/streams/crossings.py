"""When a thing has crossed a line."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from vrd_rules.data.columns import Polygon

CLEARANCE = 0.5  # of its box's shorter side: nearer than this, a thing is still on the line


class Passage(NamedTuple):
    """Where a thing's foot, the middle of its lower edge, stands to a line."""

    across: float  # pixels from the line; positive to its right, or below it
    along: float  # 0 at one end of the line and 1 at the other
    side: int  # where it last stood clear of the line: -1, 1, or 0 for not yet
    passed: tuple[float, int] | None  # the time and frame of its last change of sides, unless that was round an end


def next_passage(
    last: Passage | None, box: Sequence[float], line: Polygon, size: Sequence[float], now: tuple[float, int]
) -> tuple[Passage, str | None]:
    """Return the new passage, and the direction if this step completes a crossing."""
    foot = [min(max(value, 0), most) for value, most in zip(((box[0] + box[2]) / 2, box[3]), size, strict=True)]
    (x1, y1), (x2, y2) = line
    dx, dy = x2 - x1, y2 - y1
    length, axis = math.hypot(dx, dy) or 1e-9, int(abs(dx) > abs(dy))  # the axis along which it is crossed
    normal = (dy / length, -dx / length)
    across = ((foot[0] - x1) * normal[0] + (foot[1] - y1) * normal[1]) * math.copysign(1, normal[axis])
    along = ((foot[0] - x1) * dx + (foot[1] - y1) * dy) / length**2
    side, passed = (last.side, last.passed) if last else (0, None)
    if last and (across > 0) != (last.across > 0):
        share = last.across / (last.across - across)
        is_through = -1e-6 <= last.along + share * (along - last.along) <= 1 + 1e-6
        passed = now if is_through else None
    to_edge = size[axis] - foot[axis] if across > 0 else foot[axis]
    # Where the frame ends close behind the line, half-way to its edge is clear.
    is_clear = abs(across) > min(CLEARANCE * min(box[2] - box[0], box[3] - box[1]), to_edge)
    new_side = (1 if across > 0 else -1) if is_clear else side
    has_crossed = new_side == -side != 0 and passed is not None
    direction = (("left", "right"), ("up", "down"))[axis][across > 0] if has_crossed else None
    return Passage(across, along, new_side, passed), direction
