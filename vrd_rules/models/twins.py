"""Two boxes on one thing: a horse with and without its legs, or a bottle and a cup on one jar."""

from collections.abc import Sequence

import numpy as np

from vrd_rules.data.arrays import numbered, overlaps
from vrd_rules.data.objects import Objects

PERSON = "person"
# The IoU above which a box repeats a better one, for a score of 0 and of 1. A sure box is rarely a mere repeat.
SAME_LABEL, SAME_LABEL_NESTED = (0.4, 0.75), (0.15, 0.7)
NESTED = 0.85  # of the smaller box
OTHER_LABEL = 0.75


def without_twins(objects: Objects, kinds: Sequence[str]) -> Objects:
    """Keep the best box on each thing. `kinds` are the labels, with one spelling for those that mean the same."""
    boxes, scores, (names, kind) = objects.boxes, objects.scores, numbered(kinds)
    areas, keep = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1), np.ones(len(objects), dtype=bool)
    # Someone on a bed or a motorcycle can have nearly its box, so a person is the twin of no other kind.
    is_person = np.array([name == PERSON for name in names], dtype=bool)[kind]
    apart, nested = (np.interp(scores, (0, 1), limits) for limits in (SAME_LABEL, SAME_LABEL_NESTED))
    order = np.argsort(-scores, kind="stable")
    for place, best in enumerate(order[:-1].tolist()):
        if keep[best]:
            rest = order[place + 1 :]
            iou = overlaps(boxes[best], boxes[rest])
            is_nested = iou * (areas[best] + areas[rest]) > NESTED * (1 + iou) * np.minimum(areas[best], areas[rest])
            other_kind = np.where(is_person[best] | is_person[rest], np.inf, OTHER_LABEL)
            same_kind = np.where(is_nested, nested[rest], apart[rest])
            keep[rest] &= iou <= np.where(kind[rest] == kind[best], same_kind, other_kind)
    return objects if keep.all() else objects.select(keep)
