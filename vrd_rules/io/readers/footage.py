"""What every reader of saved tracks is told, and what it gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import gcd
from pathlib import Path
from typing import NamedTuple

from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, UsageError
from vrd_rules.io.readers.entries import Size

MAX_FRAMES = 10_000_000


@dataclass(frozen=True)
class GivenFacts:
    """What the user or the video says about the footage."""

    size: Size | None = None
    rate: float | None = None
    length: int | None = None  # in frames
    video: str | None = None
    names_file: Path | None = None
    class_ids: str | None = None
    columns: str | None = None

    def size_and_rate(self, path: object) -> tuple[Size, float]:
        if self.size and self.rate:
            return self.size, self.rate
        both = ((self.size, "image size", "--size WIDTHxHEIGHT"), (self.rate, "frame rate", "--fps N"))
        facts, options = zip(*((fact, option) for value, fact, option in both if not value), strict=True)
        raise UsageError(f"{path}: holds no {' or '.join(facts)}; add {' and '.join(options)}, or name the video")


class Footage(NamedTuple):
    """Scenes with objects, a `frame` that counts from 0 and a `time`; about `step` seconds apart."""

    scenes: Iterator[Scene]
    step: float
    length: int | None = None


def played_frames(path: Path, with_boxes: list[int], given: GivenFacts) -> range:
    """Return the frames that were looked at, given those with boxes in their order: a tool may take every Nth."""
    last = with_boxes[-1] if with_boxes else -1
    if last >= MAX_FRAMES:
        raise InputError(f"{path}: frame {last:,} is past the limit of {MAX_FRAMES:,} frames")
    if given.video and given.length and last >= given.length:
        raise InputError(f"{path}: has boxes for {last + 1:,} frames, and {given.video} has only {given.length:,}")
    stride = gcd(*(frame - with_boxes[0] for frame in with_boxes)) if len(with_boxes) >= 5 else 1
    return range(last % stride, max(last + 1, given.length or 0), stride)
