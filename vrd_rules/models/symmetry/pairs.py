"""Pairs of patches that mirror each other (Eq. 1 and 2), and the axis that each implies (Eq. 3 to 5)."""

from typing import Any, NamedTuple

import numpy as np

from vrd_rules.data.arrays import Floats, Ints
from vrd_rules.models.symmetry.patches import Patches, mirrored

CLOSEST = 6.0
ANGLE_ERROR = np.radians(12)
COLOUR_ERROR = 40.0
SHAPE_POWER = 6  # all histograms are fairly alike, so their product needs sharpening
FAINTEST = 0.02
MOST_PAIRS = 600_000
_BLOCK = 256


class MirrorPairs(NamedTuple):
    """The axis is the pair's perpendicular bisector: through `middle`, with its normal at `theta` from 0 to pi."""

    middle: Any
    theta: Floats
    reach: Floats  # from the axis to either patch
    weight: Floats
    first: Ints
    second: Ints

    def take(self, index: Any) -> "MirrorPairs":
        return MirrorPairs(*(column[index] for column in self))


def mirror_pairs(patches: Patches) -> MirrorPairs:
    """Return them in the order of their angles."""
    first, second, error = _facing(patches)
    apart = patches.points[second] - patches.points[first]
    shape = np.einsum("ij,ij->i", patches.histograms[first], mirrored(patches.histograms)[second])
    colour = np.square(patches.colours[first] - patches.colours[second]).sum(axis=1) / (2 * COLOUR_ERROR**2)
    # Any two points of one straight edge mirror each other; that says nothing about an object.
    across = np.abs((patches.gradients[first] * apart.conj()).real) / np.abs(apart)
    weight = shape**SHAPE_POWER * np.exp(-colour - (error / ANGLE_ERROR) ** 2 / 2) * np.minimum(2 * across, 1) ** 2
    weight *= patches.weights[first] * patches.weights[second]
    pairs = MirrorPairs(
        patches.points[first] + apart / 2, np.angle(apart) % np.pi, np.abs(apart) / 2, weight, first, second
    )
    kept = np.flatnonzero(weight > FAINTEST)
    return pairs.take(kept[np.argsort(pairs.theta[kept])])


def _facing(patches: Patches) -> tuple[Ints, Ints, Floats]:
    """Return the pairs within a cluster whose gradients mirror each other, and by what angle they miss."""
    found = [(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0, np.float32))]
    for cluster in np.unique(patches.clusters):
        members = np.flatnonzero(patches.clusters == cluster)
        points, gradients = patches.points[members], patches.gradients[members]
        for start in range(0, len(members), _BLOCK):
            apart = points[start:] - points[start : start + _BLOCK, None]
            squared = apart.real**2 + apart.imag**2
            # Mirrored, the two gradients' angles add up to twice the pair's, plus pi.
            turn = -gradients[start:] * gradients[start : start + _BLOCK, None] * apart.conj() ** 2
            is_pair = (turn.real > np.cos(2 * ANGLE_ERROR) * squared) & (squared > CLOSEST**2)
            rows, columns = np.triu(is_pair).nonzero()
            found.append((members[start + rows], members[start + columns], np.angle(turn[rows, columns])))
    first, second, error = map(np.concatenate, zip(*found, strict=True))
    kept = slice(None, None, len(first) // MOST_PAIRS + 1)  # in a tiled wall nearly every pair is one
    return first[kept], second[kept], error[kept]
