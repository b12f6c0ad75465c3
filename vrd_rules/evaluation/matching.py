"""Which predictions are right, and the curves and averages that follow."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints, equal_keys, overlaps

MIN_OVERLAP = 0.5
NO_MATCH = -1


@dataclass(frozen=True)
class Claims:
    """Relations to be matched: two can match only if they have one `key`. Their ends are rows of `boxes`."""

    key: Ints
    boxes: Floats
    subject: Ints
    object: Ints


def match(predicted: Claims, truth: Claims, truth_ids: Ints, *, extra_pixel: int, second_choice: bool) -> Ints:
    """Return the label that each prediction, taken in order, wins.

    PASCAL-style protocols offer a prediction only the label that it overlaps most; with `second_choice` it may take
    another when that one is gone.
    """
    order = np.argsort(truth.key, kind="stable")
    mine, theirs = equal_keys(predicted.key, truth.key[order])
    theirs = order[theirs]
    overlap = np.minimum(
        overlaps(predicted.boxes[predicted.subject[mine]], truth.boxes[truth.subject[theirs]], extra_pixel),
        overlaps(predicted.boxes[predicted.object[mine]], truth.boxes[truth.object[theirs]], extra_pixel),
    )
    close = np.flatnonzero(overlap >= MIN_OVERLAP)
    close = close[np.lexsort((-overlap[close], mine[close]))]
    won, taken, settled = np.full(len(predicted.key), NO_MATCH), set(), NO_MATCH
    for prediction, label in zip(mine[close].tolist(), truth_ids[theirs[close]].tolist(), strict=True):
        if prediction != settled and label not in taken:
            won[prediction], settled = label, prediction
            taken.add(label)
        elif not second_choice:
            settled = prediction
    return won


@dataclass(frozen=True)
class Curve:
    """Predictions best first, and the number of labels. Equal scores count together, so their order cannot matter."""

    scores: Floats
    right: Bools
    labels: int

    @cached_property
    def points(self) -> tuple[Floats, Floats, Floats]:
        """Threshold, precision and recall at each distinct score."""
        last = np.flatnonzero(np.diff(self.scores, append=-np.inf))
        hits = self.right.cumsum()[last]
        return self.scores[last], hits / (last + 1), hits / max(self.labels, 1)

    def average_precision(self, *, interpolated: bool = False) -> float:
        """Return the area under the curve; interpolated, as PASCAL VOC 2010 and V-COCO take it."""
        _, precision, recall = self.points
        heights = np.maximum.accumulate(precision[::-1])[::-1] if interpolated else precision
        return float(np.diff(recall, prepend=0) @ heights)

    def eleven_point_precision(self) -> float:
        """Return PASCAL VOC 2007's AP, which HICO-DET uses."""
        _, precision, recall = self.points
        return float(np.mean([precision[recall >= step / 10].max(initial=0) for step in range(11)]))

    def figures(self) -> dict[str, float]:
        hits, made = int(self.right.sum()), len(self.right)
        ratios = {"precision": hits / max(made, 1), "recall": hits / max(self.labels, 1)}
        return {**ratios, "f1": 2 * hits / max(made + self.labels, 1), "ap": self.average_precision()}

    def best_threshold(self) -> float | None:
        """Return a cut with the best F1, half-way to the next lower score."""
        thresholds, precision, recall = self.points
        if not self.right.any():
            return None
        best = int(np.argmax(precision * recall / np.maximum(precision + recall, 1e-12)))
        return float(np.append(thresholds, 0)[best : best + 2].mean())
