"""What a stream tells the engine of the time before this frame."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

DIRECTIONS = ("left", "right", "up", "down")


class Recalled(NamedTuple):
    """The value of a `was`, `earlier` or `crosses` for one pair, and the time that it comes from."""

    value: float
    time: float | None = None


@dataclass(frozen=True)
class Past:
    """One frame's view of it, by the positions of its objects. It refers to no other frame, so a scene may keep it."""

    time: float
    recalled: defaultdict[str, dict[tuple[int, int], Recalled]] = field(default_factory=lambda: defaultdict(dict))
    waiting: dict[tuple[str, int, int], float] = field(default_factory=dict)  # since when what is not yet said holds


def clock(seconds: float) -> str:
    return f"{seconds:.2f} s"
