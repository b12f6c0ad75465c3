"""Dominant sets merge overlapping parts into objects (Eq. 17)."""

from collections.abc import Iterator

import numpy as np

from vrd_rules.arrays import Floats

MOST_PARTS, MOST_MEMBERS = 3000, 60
NEIGHBOURS, SAME_OBJECT = 0.5, 0.4  # as IoU
ROUNDS = 12


def overlaps(boxes: Floats, others: Floats) -> Floats:
    """Eq. 17, for every box with every other."""
    a, b = boxes[:, None], others[None]
    shared = (np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])).clip(0).prod(axis=2)
    areas = (a[..., 2:] - a[..., :2]).prod(axis=2) + (b[..., 2:] - b[..., :2]).prod(axis=2)
    ious: Floats = shared / np.maximum(areas - shared, 1e-9)
    return ious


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
        overlap = overlaps(boxes[left[:1]], boxes[left])[0]
        overlap[0] = 1
        members = left[overlap > NEIGHBOURS][:MOST_MEMBERS]
        quality = np.exp((points[members] - points[left[0]]) / 4)
        shares = dominant_set(overlaps(boxes[members], boxes[members]) * np.outer(quality, quality))
        yield shares @ boxes[members], float(points[left[0]])
        left = left[overlap < SAME_OBJECT]
