"""What is known of each track: its label by vote, and its velocity."""

from collections import OrderedDict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Objects

MOTION_WINDOW_S = 0.5  # boxes jitter, so a velocity is a slope over this long
FORGOTTEN_AFTER_S = 60.0
_FADING = 0.99  # of a vote at each later sighting, so that an id which passes to another thing gets its label


@dataclass(slots=True)
class _Sightings:
    label: str
    votes: dict[str, float] = field(default_factory=dict)
    path: deque[tuple[float, float, float]] = field(default_factory=deque)

    def vote(self, label: str, score: float) -> str:
        votes = self.votes
        for name in votes:
            votes[name] *= _FADING
        votes[label] = votes.get(label, 0.0) + score
        if votes[label] > votes[self.label]:
            self.label = label
        return self.label

    def velocity(self, time: float, x: float, y: float) -> tuple[float, float]:
        path = self.path
        if path and path[-1][0] == time:
            path.pop()
        path.append((time, x, y))
        while len(path) > 2 and time - path[0][0] > MOTION_WINDOW_S + 1e-6:
            path.popleft()
        sum_t = sum_x = sum_y = sum_tt = sum_tx = sum_ty = 0.0
        for t, past_x, past_y in path:  # a least-squares line; for a dozen points NumPy is slower
            t -= time
            sum_t += t
            sum_x += past_x
            sum_y += past_y
            sum_tt += t * t
            sum_tx += t * past_x
            sum_ty += t * past_y
        mean_t = sum_t / len(path)
        if (spread := sum_tt - mean_t * sum_t) < 1e-18:
            return np.nan, np.nan
        return (sum_tx - mean_t * sum_x) / spread, (sum_ty - mean_t * sum_y) / spread


class Roster:
    """The tracks that were seen lately, whoever numbered them."""

    def __init__(self, hold: float) -> None:
        self._patience = max(FORGOTTEN_AFTER_S, hold)
        self._tracks: OrderedDict[ObjectId, _Sightings] = OrderedDict()  # the longest unseen first

    def __call__(self, objects: Objects, time: float) -> Objects:
        """Return tracked objects with voted labels, and with velocities where they have none."""
        seen = objects.labels
        if objects.seen_as:  # a record is voted on as its video was
            seen = tuple(raw or label for raw, label in zip(objects.seen_as, seen, strict=True))
        centres, labels, slopes = ((objects.boxes[:, :2] + objects.boxes[:, 2:]) / 2).tolist(), [], []
        for track, label, score, (x, y) in zip(objects.ids, seen, objects.scores.tolist(), centres, strict=True):
            if (sightings := self._tracks.get(track)) is None:
                sightings = self._tracks[track] = _Sightings(label)
            self._tracks.move_to_end(track)
            labels.append(sightings.vote(label, score))
            slopes.append(sightings.velocity(time, x, y))
        velocity = np.array(slopes).reshape(-1, 2).round(1) + 0.0
        if objects.velocity is not None:
            velocity = np.where(np.isnan(objects.velocity), velocity, objects.velocity)
        if not objects.seen_as and tuple(labels) == seen:
            return objects.with_columns(velocity=velocity)
        outvoted = [None if raw == label else raw for raw, label in zip(seen, labels, strict=True)]
        return objects.with_columns(velocity=velocity, labels=labels, seen_as=outvoted)

    def forget(self, time: float) -> Sequence[ObjectId]:
        """Drop the tracks that have been gone for long, and return them."""
        gone = []
        for track, sightings in self._tracks.items():
            if time - sightings.path[-1][0] <= self._patience:
                break
            gone.append(track)
        for track in gone:
            del self._tracks[track]
        return gone
