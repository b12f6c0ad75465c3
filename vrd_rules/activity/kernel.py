"""The multi-channel string kernel (Eq. 24), with dynamic time warping as its distance."""

import numpy as np

from vrd_rules.data.arrays import Floats

_PAIRS_AT_ONCE = 20_000


def warped_distances(sequences: Floats, others: Floats) -> Floats:
    """Return for every two sequences the least sum of squared distances along any alignment of their frames."""
    rows = max(_PAIRS_AT_ONCE // len(others), 1)
    others = others.astype(np.float32)
    return np.vstack(
        [_warped(sequences[i : i + rows].astype(np.float32), others) for i in range(0, len(sequences), rows)]
    )


def _warped(sequences: Floats, others: Floats) -> Floats:
    a, b = (x.transpose(1, 0, 2).reshape(-1, x.shape[2]) for x in (sequences, others))
    costs = np.maximum((a**2).sum(axis=1)[:, None] + (b**2).sum(axis=1) - 2 * a @ b.T, 0)
    costs = costs.reshape(sequences.shape[1], len(sequences), others.shape[1], len(others))
    above = np.full((others.shape[1] + 1, len(sequences), len(others)), np.inf, np.float32)
    above[0] = 0
    for row in costs:
        totals = np.full_like(above, np.inf)
        for column in range(others.shape[1]):
            cost = row[:, column]  # a diagonal step passes two frames, so it counts twice
            totals[column + 1] = cost + np.minimum(above[column] + cost, np.minimum(above[column + 1], totals[column]))
        above = totals
    distances: Floats = above[-1]
    return distances


def string_kernel(distances: Floats, means: Floats) -> Floats:
    """Eq. 24, for distances by channel; `means` are the A_i. Taking the mean, not the sum, keeps the kernel wide."""
    kernel: Floats = np.exp(-(distances / means[:, None, None]).mean(axis=0, dtype=np.float64))
    return kernel


def definite_projection(kernel: Floats) -> Floats:
    """Return what removes the kernel's negative eigenvalues when multiplied on: warping gives no true metric."""
    values, vectors = np.linalg.eigh(kernel)
    projection: Floats = vectors[:, values > 0] @ vectors[:, values > 0].T
    return projection
