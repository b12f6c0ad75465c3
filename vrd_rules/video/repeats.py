"""Objects that were detected twice."""

import numpy as np

from vrd_rules.arrays import Bools
from vrd_rules.objects import Objects
from vrd_rules.rules.geometry import Frame, Pairs


def repeats(objects: Objects) -> Bools:
    """Find second boxes on one object, such as a horse without its legs."""
    frame, labels = Frame.of(objects, (1, 1), None, {}), np.array(objects.labels, dtype=object)
    both = Pairs(frame, *frame.everyone)
    with np.errstate(all="ignore"):
        is_nested = np.maximum(both["inside(subject, object)"], both["inside(object, subject)"]) > 0.85
        is_repeat = is_nested & (both["iou"] > 0.4) & (labels[:, None] == labels)
    found: Bools = (is_repeat & (both["subject.score"] < both["object.score"])).any(axis=1)
    return found
