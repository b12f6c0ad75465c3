"""The one or two people whom a clip is about, followed across its key frames."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.optimize import linear_sum_assignment

from vrd_rules.data.arrays import Floats
from vrd_rules.data.objects import Objects
from vrd_rules.streams.tracking import repeats
from vrd_rules.text import normalise

PEOPLE = ("person", "man", "woman", "boy", "girl", "child", "pedestrian")
FARTHEST_STEP, SAME_GROUND = 0.8, 0.4  # in body heights
LEAST_PARTNER = 0.2  # of the main person's presence


@dataclass(frozen=True)
class Track:
    """A box for every key frame; where the person was not seen, the score is 0 and the box is interpolated."""

    boxes: Floats
    scores: Floats

    @property
    def height(self) -> float:
        return float(np.quantile((self.boxes[:, 3] - self.boxes[:, 1])[self.scores > 0], 0.7))

    @property
    def presence(self) -> float:
        return float(self.scores.sum()) * self.height**2

    @property
    def middles(self) -> Floats:
        return (self.boxes[:, 0] + self.boxes[:, 2]) / 2

    @property
    def advance(self) -> float:
        """How much further it reaches to the right of where it starts than to the left."""
        moved = self.boxes - self.boxes[0]
        return float(moved[:, 2].max() + moved[:, 0].min())


def main_people(detections: Sequence[Objects]) -> tuple[list[Track], int]:
    """Return the tracks with the one who acts first, and 1 if that person acts to the right, or else -1."""
    everyone = sorted(_linked([_people(objects) for objects in detections]), key=lambda track: -track.presence)[:6]
    choices = [everyone[:1], *(list(pair) for pair in combinations(everyone, 2) if _could_meet(*pair))]
    tracks = max(choices, key=_prominence) if everyone else []
    direction = 1 if sum(track.advance for track in tracks) >= 0 else -1  # a blow carries both the same way
    return sorted(tracks, key=lambda track: direction * float(np.median(track.middles))), direction


def _could_meet(first: Track, second: Track) -> bool:
    """Someone who passes behind is smaller, or stands further up in the picture."""
    depth = np.abs(first.boxes[:, 3] - second.boxes[:, 3]).min() / first.height
    return bool(second.presence >= LEAST_PARTNER * first.presence and depth < SAME_GROUND)


def _prominence(tracks: list[Track]) -> float:
    """Of several pairs, prefer the one that comes close."""
    closest = np.abs(tracks[0].middles - tracks[-1].middles).min() / tracks[0].height
    return float(tracks[0].presence + sum(track.presence for track in tracks[1:]) * np.exp(-closest))


def _people(objects: Objects) -> Objects:
    is_person = np.array([normalise(label) in PEOPLE for label in objects.labels], dtype=bool)
    # The symmetry detector misses most faces, so its tall objects count too.
    sides = objects.boxes[:, 2:] - objects.boxes[:, :2]
    is_person |= (np.array(objects.labels, dtype=object) == "object") & (sides[:, 1] > 1.3 * sides[:, 0])
    people = objects.select(is_person & (sides[:, 1] > 0))
    return people.select(~repeats(people))


def _linked(frames: list[Objects]) -> list[Track]:
    """Key frames lie too far apart for a motion model, and a track must outlast a hug; so: nearest to last seen."""
    seen = list[dict[int, Floats]]()
    for number, people in enumerate(frames):
        found = np.column_stack([people.boxes, people.scores])
        last = np.array([track[max(track)] for track in seen]).reshape(-1, 1, 5)
        heights = np.maximum(last[..., 3] - last[..., 1], found[:, 3] - found[:, 1])
        steps = np.abs(last - found)[..., :4].sum(axis=2) / 2 / heights
        # A well-established track has the first claim on a box.
        cost = np.minimum(steps, FARTHEST_STEP) + 0.3 / np.array([len(track) for track in seen]).reshape(-1, 1)
        matches = {
            new: old for old, new in zip(*linear_sum_assignment(cost), strict=True) if steps[old, new] < FARTHEST_STEP
        }
        for new, row in enumerate(found):
            if new in matches:
                seen[matches[new]][number] = row
            else:
                seen.append({number: row})
    return [_filled(track, len(frames)) for track in seen]


def _filled(track: dict[int, Floats], length: int) -> Track:
    rows, scores = np.array(list(track.values())), np.zeros(length)
    scores[list(track)] = rows[:, 4]
    return Track(np.column_stack([np.interp(range(length), list(track), side) for side in rows.T[:4]]), scores)
