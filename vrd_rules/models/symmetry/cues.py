"""How much a part looks like an object. The paper ranks by votes alone, which puts windows and kerbs first."""

from typing import Any

import cv2
import numpy as np
from scipy.cluster.vq import vq

from vrd_rules.data.arrays import Floats
from vrd_rules.models.symmetry.parts import Parts
from vrd_rules.models.symmetry.patches import colour_gradient

COLOURS = 20
STANDING_ASPECT, STANDING_HEIGHT = 0.42, 0.65
# Points for each unit of a cue, read as log-odds. `benchmarks/symmetry_accuracy.py fit` gives them.
BASE = 6.1
POINTS = {
    "mirror pairs": 0.9,
    "differs from both sides": 1.2,
    "differs from above and below": 1.2,
    "owns its colours": 0.4,
    "edges": 0.3,
    "stands alone": 0.8,
    "straight lines": -7.3,
    "crossing edges": -3.2,
    "size": 1.5,
    "standing figure": 2.9,
}


class _Sums:
    """Sums of an image's channels over many boxes at once."""

    def __init__(self, image: Floats) -> None:
        self._height, self._width = image.shape[:2]
        self._table = cv2.integral(image, sdepth=cv2.CV_32F).reshape(-1, image.shape[2])

    def __call__(self, left: Any, top: Any, right: Any, bottom: Any) -> Any:
        left, right = (np.rint(x).clip(0, self._width).astype(int) for x in (left, right))
        top, bottom = (np.rint(y).clip(0, self._height).astype(int) * (self._width + 1) for y in (top, bottom))
        corners = [self._table.take(y + x, axis=0) for y in (top, bottom) for x in (left, right)]
        return np.maximum(corners[3] - corners[2] - corners[1] + corners[0], 0)


def cues(lab: Floats, parts: Parts) -> dict[str, Floats]:
    left, top, right, bottom = parts.boxes.T
    width, height = np.maximum(right - left, 1), np.maximum(bottom - top, 1)
    colours, inner = _Sums(_colour_map(lab)), (left + 0.2 * width, right - 0.2 * width)

    def contrast(inside: Floats, outside: Floats) -> Any:
        sizes = inside.sum(axis=1) * outside.sum(axis=1)
        alike = np.where(sizes > 0, np.sqrt(inside * outside).sum(axis=1) / np.sqrt(sizes + 1e-6), 0.9)
        return np.log(1.05 - alike)

    sides, bands = [], []
    for start, end in ((top, top + height / 2), (top + height / 2, bottom)):
        bands.append(colours(inner[0], start, inner[1], end))
        for x in (left - width / 2, right):
            sides.append(contrast(bands[-1], colours(x, start, x + width / 2, end)))
    ends = [
        contrast(band, colours(left, y, right, y + 0.2 * height))
        for band, y in zip(bands, (top - 0.2 * height, bottom), strict=True)
    ]
    middle, whole = bands[0] + bands[1], colours(left, top, right, bottom)
    owned = (middle * whole / (colours(0, 0, *lab.shape[1::-1]) + 1)).sum(axis=1) / (middle.sum(axis=1) + 1)

    field = colour_gradient(lab)
    strength, lean = np.sqrt(np.abs(field)), np.cos(2 * np.angle(field))  # 1 for an upright edge, -1 for a level one
    straight = np.maximum(lean, 0) ** 16 + np.maximum(-lean, 0) ** 4
    edges = _Sums(np.dstack([strength, strength * straight]))
    inside = edges(left, top, right, bottom) + 1
    around = edges(left - 0.25 * width, top - 0.15 * height, right + 0.25 * width, bottom + 0.15 * height) + 1
    shape = np.log(width / height / STANDING_ASPECT) / 0.35, np.log(height / len(lab) / STANDING_HEIGHT) / 0.35
    # On a plain ground a thing may well be straight; among other edges, straight ones are mostly walls and poles.
    alone = np.exp(np.sum(sides, axis=0) + np.max(ends, axis=0) + np.mean(ends, axis=0)).clip(0, 1)
    return {
        "mirror pairs": np.log(parts.density + 0.2),
        "differs from both sides": np.mean(sides, axis=0),
        "differs from above and below": np.mean(ends, axis=0),
        "owns its colours": np.log(owned + 0.02),
        "edges": np.log(inside[:, 0] / (width * height * strength.mean()) + 0.1).clip(None, 0.3),
        "stands alone": alone,
        "straight lines": inside[:, 1] / inside[:, 0] * (1 - alone),
        "crossing edges": 1 - inside[:, 0] / around[:, 0],
        "size": np.log(width * height / strength.size),
        "standing figure": np.exp(-(shape[0] ** 2 + shape[1] ** 2) / 2),
    }


def points(measured: dict[str, Floats]) -> Floats:
    total: Floats = BASE + np.sum([POINTS[name] * values for name, values in measured.items()], axis=0)
    return total


def _colour_map(lab: Floats) -> Floats:
    """Return for each pixel which of the photo's main colours it has, as one channel a colour."""
    values = (lab * np.array([0.5, 1, 1], np.float32)).reshape(-1, 3)  # shading changes lightness most
    sample = np.resize(values[:: len(values) // 3000 + 1], (3000, 3))
    cv2.setRNGSeed(0)
    centres = cv2.kmeans(sample, COLOURS, np.empty(0), (cv2.TERM_CRITERIA_MAX_ITER, 10, 0), 1, cv2.KMEANS_PP_CENTERS)[2]
    centres = np.unique((centres / 6).round() * 6, axis=0)  # a flat colour must not be split by its noise
    one_hot: Floats = np.eye(max(len(centres), 2), dtype=np.float32)[vq(values, centres)[0]]
    return one_hot.reshape(*lab.shape[:2], -1)
