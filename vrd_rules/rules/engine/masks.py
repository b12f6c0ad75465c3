"""How instance masks touch."""

import numpy as np

from vrd_rules.data.arrays import Bools, Floats

WORKING_SIZE = 320  # masks are compared with their longer side at most this long
REACH = 0.01  # of the longer side: detected masks of things in contact rarely meet exactly


def touching_shares(masks: Bools) -> Floats:
    """Return, at [a, b], the share of a's outline that lies on or next to b's mask."""
    count, height, width = masks.shape
    longer = max(height, width)
    if longer > WORKING_SIZE:
        rows, columns = (_sample(side, max(round(side * WORKING_SIZE / longer), 1)) for side in (height, width))
        masks = masks[:, rows][:, :, columns]
    reach = max(round(REACH * max(masks.shape[1:])), 1)
    outlines = (masks & _grown(~masks, 1)).reshape(count, -1)
    surroundings = np.ascontiguousarray(_grown(masks, reach).reshape(count, -1).T)
    shares = np.full((count, count), np.nan)
    for index, outline in enumerate(outlines):
        if outline.any():
            shares[index] = surroundings[outline].mean(axis=0)
    return shares


def _sample(length: int, samples: int) -> np.ndarray:
    return ((np.arange(samples) + 0.5) * length / samples).astype(int)


def _grown(masks: Bools, steps: int) -> Bools:
    grown = masks.copy()
    for _ in range(steps):
        grown[:, 1:] |= grown[:, :-1]
        grown[:, :-1] |= grown[:, 1:]
        grown[:, :, 1:] |= grown[:, :, :-1]
        grown[:, :, :-1] |= grown[:, :, 1:]
    return grown
