"""Hough voting for axes (Eq. 6 and 7), and inverse voting for the pairs behind each (Eq. 8)."""

from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.models.symmetry.pairs import MirrorPairs
from vrd_rules.models.symmetry.patches import Patches

MOST_AXES = 40
TOLERANCE = 2.5  # pixels by which a patch may miss its partner's mirror image
UPRIGHT_BONUS, UPRIGHT_DEGREES = 5.0, 8.0
WHOLE_BONUS = 2.0
SAME_DEGREES, SAME_SHARE = 15.0, 0.045
_WRAP = 30  # rows repeated at both ends, because 0 and 180 degrees are neighbours


@dataclass(frozen=True)
class Axis:
    """The line through `point` whose normal is at `theta`, with the pairs that vote for it."""

    theta: float
    point: complex
    votes: float
    pairs: MirrorPairs

    @property
    def uprightness(self) -> float:
        return float(_uprightness(self.theta))

    def frame_of(self, points: Any) -> Any:
        """Return each point as its distance across the axis, plus i times that along it. Eq. 12, with its sign."""
        return (points - self.point) * np.exp(-1j * self.theta)

    def at(self, across: Any, along: Any) -> Any:
        return self.point + (across + 1j * along) * np.exp(1j * self.theta)


def _turn(theta: Any, other: Any) -> Any:
    return (theta - other + np.pi / 2) % np.pi - np.pi / 2


def _uprightness(theta: Any) -> Any:
    return np.exp(-((np.degrees(_turn(theta, 0)) / UPRIGHT_DEGREES) ** 2) / 2)


def hough_image(pairs: MirrorPairs, centre: complex) -> Floats:
    """Eq. 6: a row for each degree from -30 to 210, and a column for each r, measured from the centre."""
    reach, degrees = int(abs(centre)) + 2, np.rint(np.degrees(pairs.theta)).astype(int) % 180
    r = np.rint(((pairs.middle - centre) * np.exp(-1j * np.radians(degrees))).real).astype(int)
    # Far patches have more partners by chance.
    votes = np.bincount(
        degrees * (2 * reach + 1) + r + reach, pairs.weight / np.sqrt(pairs.reach), 180 * (2 * reach + 1)
    )
    image = votes.reshape(180, -1).astype(np.float32)
    image = np.vstack([image[-_WRAP:, ::-1], image, image[:_WRAP, ::-1]])
    above_chance: Floats = cv2.GaussianBlur(image, (0, 0), 1.5) - 0.7 * cv2.GaussianBlur(image, (0, 0), 12, sigmaY=3)
    return above_chance


def find_axes(patches: Patches, pairs: MirrorPairs, centre: complex) -> list[Axis]:
    """Return the peaks of the votes, best first."""
    image = hough_image(pairs, centre)
    is_peak = (image == cv2.dilate(image, np.ones((5, 5), np.uint8))) & (image > 0.02 * image.max())
    rows, columns = is_peak[_WRAP:-_WRAP].nonzero()
    thetas, votes = np.radians(rows), image[rows + _WRAP, columns]
    # Gravity makes most things upright, and people see that symmetry first.
    favoured = votes * (1 + UPRIGHT_BONUS * _uprightness(thetas))
    axes = []
    for peak in dict.fromkeys([*np.argsort(-votes)[:8], *np.argsort(-favoured)[: MOST_AXES - 4]]):
        point = centre + (columns[peak] - image.shape[1] // 2) * np.exp(1j * thetas[peak])
        axis = Axis(float(thetas[peak]), point, float(votes[peak]), pairs)
        axis = _refined(_with_voters(axis, pairs))
        axis = _refined(_with_voters(axis, pairs))
        if len(axis.pairs.weight):
            # No preference for the upright may outvote an axis that mirrors nearly every edge there is.
            share = _share_mirrored(axis, patches)
            bonus = UPRIGHT_BONUS * axis.uprightness + (WHOLE_BONUS * share / (1.05 - share)) ** 3
            axes.append(replace(axis, votes=axis.votes * (1 + bonus)))
    return sorted(axes, key=lambda axis: -axis.votes)


def _with_voters(axis: Axis, pairs: MirrorPairs) -> Axis:
    """Eq. 8, with each pair weighted by how exactly the axis mirrors it."""
    bounds = pairs.theta.searchsorted(
        axis.theta + np.add.outer([-np.pi, 0, np.pi], [-0.2, 0.2]).astype(pairs.theta.dtype)
    )
    near = pairs.take(np.concatenate([np.arange(*bound) for bound in bounds]))
    miss = np.hypot(axis.frame_of(near.middle).real, _turn(near.theta, axis.theta) * near.reach) / TOLERANCE
    return replace(axis, pairs=near._replace(weight=near.weight * np.exp(-(miss**2) / 2)).take(miss < 2))


def _refined(axis: Axis) -> Axis:
    """Return the line that mirrors the voters best, by least squares; the Hough image has only whole degrees."""
    pairs = axis.pairs
    if len(pairs.weight) < 3:
        return axis
    point = np.average(pairs.middle, weights=pairs.weight)
    spread = pairs.weight @ ((pairs.reach * np.exp(1j * pairs.theta)) ** 2 - (pairs.middle - point) ** 2)
    return replace(axis, theta=float(np.angle(spread) / 2 % np.pi), point=complex(point))


def _share_mirrored(axis: Axis, patches: Patches) -> float:
    """Return the share of the photo's strong edges whose mirror image is an edge too."""
    sample = slice(None, None, len(patches.points) // 500 + 1)
    places = axis.frame_of(patches.points[sample])
    distances, nearest = patches.nearest(axis.at(-places.real, places.imag))
    turn = -patches.gradients[sample] * patches.gradients[nearest] * np.exp(-2j * axis.theta)
    return float(np.average((distances < 1.2) & (turn.real > 0.9), weights=patches.weights[sample] ** 4))


def distinct(axes: list[Axis], longer_side: float) -> list[Axis]:
    """Leave out those that nearly repeat a better one."""
    kept = list[Axis]()
    for axis in axes:
        if not any(
            abs(np.degrees(_turn(axis.theta, other.theta))) < SAME_DEGREES
            and abs(other.frame_of(axis.point).real) < SAME_SHARE * longer_side
            for other in kept
        ):
            kept.append(axis)
    return kept
