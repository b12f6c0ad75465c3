"""Which known thing a box is, where the tracker library cannot say: under a new label, after a jump, or far on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, overlaps
from vrd_rules.data.columns import ObjectId

SAME_LABEL_IOU, OTHER_LABEL_IOU = 0.3, 0.55
# In longer sides of the thing's box. A brisk walker covers about one a second.
REACH, REACH_A_SECOND, FURTHEST = 0.5, 1.5, 3.0


@dataclass(eq=False)
class Thing:
    """What is followed, whatever the detector calls it."""

    id: ObjectId
    family: str  # its first label, which says which of the library's trackers gets its boxes
    is_person: bool
    box: Floats
    time: float
    labels: set[str] = field(default_factory=set)
    velocity: Floats = field(default_factory=lambda: np.zeros(2))
    sightings: int = 0
    tracklet: int | None = None  # the library's number for it

    def move(self, box: Floats, time: float) -> None:
        shift = (box[:2] + box[2:] - self.box[:2] - self.box[2:]) / 2
        self.velocity = (0.25 * self.velocity + shift) / (0.25 + time - self.time)  # smoothed over a quarter second
        self.box, self.time, self.sightings = box, time, self.sightings + 1

    @property
    def is_still(self) -> bool:
        return bool(np.hypot(*self.velocity) < 0.2 * (self.box[2:] - self.box[:2]).max())


class Affinities:
    """Things (rows) against the boxes of one frame (columns)."""

    def __init__(
        self,
        things: Sequence[Thing],
        boxes: Floats,
        labels: Sequence[str],
        is_person: Bools,
        time: float,
        patience: float,
    ) -> None:
        self._boxes, self._last = boxes[None], np.array([thing.box for thing in things]).reshape(-1, 1, 4)
        self._unseen = time - np.array([thing.time for thing in things]).reshape(-1, 1)
        self._has_pace = np.array([thing.sightings > 1 for thing in things], dtype=bool).reshape(-1, 1)
        self._is_recent = self._unseen <= patience
        velocity = np.array([thing.velocity for thing in things]).reshape(-1, 2)
        self._expected = self._last + np.tile(velocity * self._unseen * self._is_recent, 2)[:, None]
        self._iou = overlaps(self._expected, self._boxes)
        knows = [[label in thing.labels for label in labels] for thing in things]
        self._knows_label = np.array(knows, dtype=bool).reshape(self._iou.shape)
        # A rider has nearly his horse's box, so a person never turns into anything else.
        self._may_flip = (
            np.array([[thing.is_person] for thing in things]).reshape(-1, 1) == is_person
        ) & self._is_recent

    def overlapping(self) -> list[tuple[int, int]]:
        """Pair things with the boxes that lie where they are expected."""
        fits = np.where(self._knows_label, self._iou > SAME_LABEL_IOU, self._may_flip & (self._iou > OTHER_LABEL_IOU))
        return _cheapest(1 - self._iou - 0.25 * self._knows_label, fits)

    def nearest(self, is_free: Bools, is_clear: Bools, step: float, is_vouched: Bools) -> list[tuple[int, int]]:
        """Pair what `is_free` by distance and size. `step` is the time since the last frame."""
        sides, own_sides = (np.maximum(box[..., 2:] - box[..., :2], 1e-6) for box in (self._boxes, self._last))
        growth = np.log(sides / own_sides)
        onward, back = (
            np.linalg.norm(_centres(self._boxes) - _centres(box), axis=-1) / own_sides.max(axis=-1)
            for box in (self._expected, self._last)
        )
        distance = np.minimum(onward, back + 0.25)  # it may have stopped or turned
        reach = np.minimum(REACH + REACH_A_SECOND * step + 0.3 * (self._unseen - step), FURTHEST)
        is_near = (distance < np.where(is_vouched, FURTHEST, reach)) & (np.abs(growth.mean(axis=-1)) < np.log(2.5))
        is_alike = (np.abs(growth).max(axis=-1) < 0.25) & (distance < REACH_A_SECOND * step)
        is_in_place = self._iou > np.where(self._knows_label & self._is_recent, SAME_LABEL_IOU, OTHER_LABEL_IOU)
        fits = self._knows_label & (is_in_place | is_near & self._is_recent & is_clear)
        fits |= self._may_flip & (is_in_place | is_alike & is_clear)
        # Where a thing's pace is known, its expected place counts for more.
        cost = (
            (distance * np.where(self._has_pace, 2, 1)) ** 2
            + (growth**2).sum(axis=-1)
            + 0.5 * ~self._knows_label
            + 0.1 * (self._unseen - step)
        )
        return _cheapest(cost, fits & is_free)


def _centres(boxes: Floats) -> Floats:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def _cheapest(cost: Floats, fits: Bools) -> list[tuple[int, int]]:
    from scipy.optimize import linear_sum_assignment

    # By likelihood, so that no good pair is broken up to make two poor ones.
    rows, columns = linear_sum_assignment(np.exp(-np.minimum(cost, 20)) * fits, maximize=True)
    return [(row, column) for row, column in zip(rows.tolist(), columns.tolist(), strict=True) if fits[row, column]]
