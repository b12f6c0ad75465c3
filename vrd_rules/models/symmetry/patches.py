"""Canny edge patches, their gradient histograms, and clusters of similar ones (section 3.2)."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from scipy.cluster.vq import kmeans2
from scipy.spatial import KDTree

from vrd_rules.data.arrays import Floats, Ints, Pixels

PATCH, BINS, CLUSTERS = 8, 16, 3
MOST_PATCHES = 4000
BLUR = 1.0
WEAKEST_EDGE = 12.0  # in Sobel units; JPEG noise on a blank wall stays below it
STRONG_SHARE = 0.85
SIDE_STEP = 2.5


@dataclass(frozen=True)
class Patches:
    """Points and unit gradients are complex numbers, x + iy. A histogram's bin 0 is its patch's own gradient."""

    points: Any
    gradients: Any
    histograms: Floats
    colours: Floats  # ahead of the edge and behind it
    weights: Floats
    clusters: Ints

    @cached_property
    def _tree(self) -> Any:
        return KDTree(np.column_stack([self.points.real, self.points.imag]))

    def nearest(self, places: Any) -> tuple[Floats, Ints]:
        distances, index = self._tree.query(np.column_stack([places.real, places.imag]))
        return distances, index


def mirrored(histograms: Floats) -> Floats:
    return np.roll(histograms[:, ::-1], 1, axis=1)


def colour_gradient(lab: Floats) -> Any:
    """Return at each pixel the gradient of the channel that changes most."""
    gradients = cv2.Sobel(lab, cv2.CV_32F, 1, 0) + 1j * cv2.Sobel(lab, cv2.CV_32F, 0, 1)
    return np.take_along_axis(gradients, np.abs(gradients).argmax(axis=2)[..., None], axis=2)[..., 0]


def smooth_lab(pixels: Pixels) -> Floats:
    lab: Floats = cv2.GaussianBlur(cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB).astype(np.float32), (0, 0), BLUR)
    return lab


def edge_patches(lab: Floats) -> Patches:
    field, random = colour_gradient(lab), np.random.default_rng(0)
    strength = np.abs(field)
    strong = float(np.clip(np.quantile(strength, STRONG_SHARE), 2 * WEAKEST_EDGE, None))
    edges = cv2.Canny(field.real.astype(np.int16), field.imag.astype(np.int16), strong / 2, strong, L2gradient=True)
    rows, columns = edges.nonzero()
    # Grass and leaves mirror themselves everywhere by chance, so an edge among many counts less.
    own, around = strength[rows, columns], cv2.GaussianBlur(strength, (0, 0), PATCH)[rows, columns]
    weights = np.sqrt((own / strong).clip(0, 3) * (own / around).clip(0, 4))
    kept = np.sort(np.argsort(-weights * random.uniform(0.5, 1, len(rows)))[:MOST_PATCHES])
    rows, columns, weights = rows[kept], columns[kept], weights[kept]
    points, gradients = (columns + 1j * rows).astype(np.complex64), field[rows, columns] / strength[rows, columns]
    histograms = _histograms(field, rows, columns, gradients)
    colours = np.hstack([_at(lab, points + side * SIDE_STEP * gradients) for side in (1, -1)])
    return Patches(
        points,
        gradients,
        histograms,
        colours,
        weights / (weights.mean() if len(rows) else 1),
        _clusters(histograms, random),
    )


def _at(image: Floats, points: Any) -> Floats:
    height, width = image.shape[:2]
    rows, columns = points.imag.round().clip(0, height - 1), points.real.round().clip(0, width - 1)
    values: Floats = image[rows.astype(int), columns.astype(int)]
    return values


def _histograms(field: Any, rows: Ints, columns: Ints, gradients: Any) -> Floats:
    """Eq. 1's turned histograms. They turn by the gradient's exact angle, which eight bins would lose."""
    side = PATCH + 1  # so that the patch has a middle pixel
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(field, PATCH // 2), (side, side))[rows, columns]
    turned = windows.reshape(len(rows), side * side) * gradients.conj()[:, None]
    position = np.angle(turned) * (BINS / (2 * np.pi))
    below, first = np.floor(position).astype(int), BINS * np.arange(len(rows))[:, None]
    shares = ((below, 1 - (position - below)), (below + 1, position - below))
    counts = sum(
        np.bincount((first + index % BINS).ravel(), (share * np.abs(turned)).ravel(), BINS * len(rows))
        for index, share in shares
    )
    histograms = np.reshape(counts, (-1, BINS)).astype(np.float32)
    unit: Floats = np.sqrt(histograms / histograms.sum(axis=1, keepdims=True))
    return unit


def _clusters(histograms: Floats, random: np.random.Generator) -> Ints:
    """Cluster on what a mirror leaves alone, so that a patch and its mirror image fall together."""
    both = np.hstack([histograms + mirrored(histograms), np.abs(histograms - mirrored(histograms))])
    if len(np.unique(both.round(1), axis=0)) < 10 * CLUSTERS:
        return np.zeros(len(both), dtype=int)
    clusters: Ints = kmeans2(both, CLUSTERS, minit="++", rng=random)[1]
    return clusters
