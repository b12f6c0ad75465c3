"""What `was`, `earlier` and `crosses` remember of each pair of tracks."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from vrd_rules.data.columns import ObjectId
from vrd_rules.rules.engine.geometry import Geometry, Pairs
from vrd_rules.rules.engine.operations import Recall
from vrd_rules.rules.engine.past import DIRECTIONS, Recalled
from vrd_rules.streams.crossings import next_passage

ROUNDING_S = 1e-3
SAMPLES = 200  # at most, of a value over the time that `earlier` looks back

Key = tuple[str, ObjectId, ObjectId]


class History:
    def __init__(self, hold: float) -> None:
        self.patience = max(hold, 1.0)
        self.time = -math.inf  # of the last step
        self.states: dict[Key, Any] = {}
        self._keys_of: defaultdict[ObjectId, set[Key]] = defaultdict(set)

    def add(self, recaller: "Recaller") -> None:
        """Remember a step."""
        self.time = recaller.time
        for key, sample in recaller.samples:
            recaller.changes.setdefault(key, self.states.get(key) or deque()).append(sample)
        for key in recaller.changes.keys() - self.states.keys() if recaller.changes else ():
            self._keys_of[key[1]].add(key)
            self._keys_of[key[2]].add(key)
        self.states.update(recaller.changes)

    def forget(self, tracks: Iterable[ObjectId]) -> None:
        for track in tracks:
            for key in self._keys_of.pop(track, ()):
                del self.states[key]
                for other in {*key[1:]} - {track}:
                    self._keys_of[other].discard(key)


class Recaller:
    """Answers for one step. It only notes what is new, so that a step can be tried again."""

    def __init__(self, history: History, geometry: Geometry, size: Sequence[float], frame: int) -> None:
        assert geometry.past
        self._history, self._geometry, self._size, self._frame = history, geometry, size, frame
        self.time, self._recalled = geometry.past.time, geometry.past.recalled
        self.crossings: dict[tuple[int, int], tuple[tuple[float, int], str]] = {}  # when it passed, and which way
        self.changes: dict[Key, Any] = {}
        self.samples: list[tuple[Key, tuple[float, float]]] = []

    def recall(self, recall: Recall, rows: Sequence[tuple[int, int]], by_role: Mapping[str, Sequence[int]]) -> None:
        """Work out a term for these pairs, or for all who can have its role, and store it where the engine reads it."""
        answers, ids = self._recalled[recall.term], self._geometry.objects.ids
        if recall.role:
            rows = [(row, row) for row in by_role[recall.role]]
        for inner in recall.inner:
            self.recall(inner, rows, by_role)
        if not (rows := [pair for pair in rows if pair not in answers]):
            return
        keys = [(recall.term, ids[subject], ids[partner]) for subject, partner in rows]
        if recall.function == "crosses":
            answers.update(zip(rows, map(self._crosses, keys, rows), strict=True))
            return
        pairs = Pairs(self._geometry, *np.array(rows, np.int32).T)
        values, seconds = np.broadcast_to(recall.measure(pairs), len(rows)).tolist(), float(recall.seconds(pairs))
        answer = self._was if recall.function == "was" else self._earlier
        answers.update((pair, answer(key, now, seconds)) for pair, key, now in zip(rows, keys, values, strict=True))

    def _was(self, key: Key, holds: bool, seconds: float) -> Recalled:
        if holds:
            self.changes[key] = self.time
        last = self.time if holds else self._history.states.get(key)
        return Recalled(holds or (last is not None and self.time - last <= seconds + ROUNDING_S), last)

    def _earlier(self, key: Key, value: float, seconds: float) -> Recalled:
        history, then = self._history, self.time - seconds + ROUNDING_S
        samples: deque[tuple[float, float]] = history.states.get(key) or deque()
        if samples and history.time - samples[-1][0] > max(history.patience, seconds):  # it was out of sight then
            samples.clear()
        while len(samples) > 1 and samples[1][0] <= then:
            samples.popleft()
        if not samples or self.time - samples[-1][0] >= max(seconds / SAMPLES, ROUNDING_S):
            self.samples.append((key, (self.time, float(value))))
        if self.time <= then:
            return Recalled(float(value), self.time)
        return Recalled(samples[0][1], samples[0][0]) if samples and samples[0][0] <= then else Recalled(math.nan)

    def _crosses(self, key: Key, pair: tuple[int, int]) -> Recalled:
        objects = self._geometry.objects
        line = objects.polygons[pair[1]] if objects.polygons else None
        if not line or len(line) != 2:
            return Recalled(0)
        box = objects.boxes[pair[0]].tolist()
        passage, direction = next_passage(
            self._history.states.get(key), box, line, self._size, (self.time, self._frame)
        )
        self.changes[key] = passage
        if not (direction and passage.passed):
            return Recalled(0)
        self.crossings[pair] = passage.passed, direction
        return Recalled(1 + DIRECTIONS.index(direction), passage.passed[0])
