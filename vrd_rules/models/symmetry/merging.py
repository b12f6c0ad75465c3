"""Dominant sets merge overlapping parts into objects (Eq. 17)."""

from collections.abc import Iterator

import numpy as np

from vrd_rules.data.arrays import Floats, overlaps

MOST_PARTS, MOST_MEMBERS = 3000, 60
NEIGHBOURS, SAME_OBJECT = 0.5, 0.4  # as IoU
ROUNDS = 12


def overlap_table(boxes: Floats, others: Floats) -> Floats:
    """Eq. 17, for every box with every other."""
    return overlaps(boxes[:, None], others[None])


def dominant_set(affinity: Floats) -> Floats:
    """Return each node's share in the most coherent group, by replicator dynamics."""
    affinity, shares = affinity * (1 - np.eye(len(affinity))), np.full(len(affinity), 1 / len(affinity))
    for _ in range(ROUNDS if affinity.any() else 0):
        shares *= affinity @ shares
        shares /= shares.sum()
    return shares


def merged(boxes: Floats, points: Floats) -> Iterator[tuple[Floats, float]]:
    """Yield objects' boxes with their points, best first, peeling one dominant set off the graph at a time."""
    left = np.argsort(-points, kind="stable")[:MOST_PARTS]
    while len(left):
        overlap = overlap_table(boxes[left[:1]], boxes[left])[0]
        overlap[0] = 1
        members = left[overlap > NEIGHBOURS][:MOST_MEMBERS]
        quality = np.exp((points[members] - points[left[0]]) / 4)
        shares = dominant_set(overlap_table(boxes[members], boxes[members]) * np.outer(quality, quality))
        yield shares @ boxes[members], float(points[left[0]])
        left = left[overlap < SAME_OBJECT]
