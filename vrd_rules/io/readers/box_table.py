"""A row for each box, in any order, as the frames of a video."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints
from vrd_rules.data.columns import MAX_COORDINATE
from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.entries import Size
from vrd_rules.io.readers.footage import Footage, GivenFacts, played_frames
from vrd_rules.io.readers.records import are_fractions


@dataclass(frozen=True)
class BoxTable:
    path: Path
    lines: Floats
    frames: Floats  # from 0
    boxes: Floats
    scores: Floats
    tracks: Floats  # NaN or negative where there is none
    classes: Ints
    labels: Sequence[str]  # by class
    times: Floats | None = None

    def footage(self, given: GivenFacts) -> Footage:
        self._check()
        order = np.argsort(self.frames, kind="stable")
        numbers, starts = np.unique(self.frames[order].astype(np.int64), return_index=True)
        frames = played_frames(self.path, numbers.tolist(), given)
        if not frames:
            raise InputError(f"{self.path}: holds no boxes and no frames")
        if self.times is None or len(numbers) < 2:
            size, rate = given.size_and_rate(self.path)
            times = np.arange(frames.start, frames.stop, frames.step) / rate
        else:
            own = self.times[order[starts]]
            self.expect(
                np.diff(own) > 0,
                "a later time than the frame before has; --fps N replaces the times",
                order[starts[1:]],
            )
            size, rate = replace(given, rate=float(np.ptp(numbers) / np.ptp(own))).size_and_rate(self.path)
            beyond = np.array(frames) - np.clip(frames, numbers[0], numbers[-1])
            times = np.interp(frames, numbers, own) + beyond / rate
        ends = np.searchsorted(self.frames[order], frames, "right")
        return Footage(self._scenes(frames, times.round(4), order, ends, size), frames.step / rate, len(frames))

    def _scenes(self, frames: range, times: Floats, order: Ints, ends: Ints, size: Size) -> Iterator[Scene]:
        empty, start, is_tracked = Scene.of(Objects(), size), 0, bool((self.tracks >= 0).any())
        for frame, time, end in zip(frames, map(float, times), ends, strict=True):
            if end == start:
                yield replace(empty, frame=frame, time=time)
                continue
            rows, start = order[start:end], end
            labels = [self.labels[number] for number in self.classes[rows].tolist()]
            tracks = [track if track >= 0 else None for track in self.tracks[rows].tolist()] if is_tracked else None
            try:
                objects = Objects(self.boxes[rows], labels, self.scores[rows], tracks=tracks)
            except InputError as error:
                raise InputError(f"{self.path}:{self.lines[rows[0]]:.0f}: {error}") from error
            yield Scene.of(objects, size, frame=frame, time=time)

    def _check(self) -> None:
        frames, boxes, tracks = self.frames, self.boxes, self.tracks
        self.expect((frames >= 0) & (frames < 1e18) & (frames == frames.round()), "a whole frame number, not below 0")
        self.expect((np.abs(boxes) <= MAX_COORDINATE).all(axis=1), "four numbers for the box")
        self.expect((boxes[:, 2:] >= boxes[:, :2]).all(axis=1), "a box whose width and height are not negative")
        self.expect((self.scores >= 0) & (self.scores <= 1), "a confidence from 0 to 1")
        self.expect(np.isnan(tracks) | ((tracks == tracks.round()) & (tracks < 2**53)), "a whole track id")
        if self.times is not None:
            self.expect(np.isfinite(self.times), "a time")
        if are_fractions(boxes):
            raise InputError(
                f"{self.path}: the boxes are fractions of the image, not pixels; multiply them by its size"
            )

    def expect(self, good: Bools | np.bool_, what: str, rows: Ints | None = None) -> None:
        if not good.all():
            row = good.argmin() if rows is None else rows[good.argmin()]
            raise InputError(f"{self.path}:{self.lines[row]:.0f}: expected {what}")
