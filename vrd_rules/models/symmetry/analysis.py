"""Every step of the paper's section 3, for one photo."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import cv2
import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Pixels
from vrd_rules.models.symmetry import cues
from vrd_rules.models.symmetry.axes import Axis, distinct, find_axes
from vrd_rules.models.symmetry.merging import merged
from vrd_rules.models.symmetry.outlines import cut_out
from vrd_rules.models.symmetry.pairs import mirror_pairs
from vrd_rules.models.symmetry.parts import Parts, extent, parts_of
from vrd_rules.models.symmetry.patches import edge_patches, smooth_lab
from vrd_rules.rules.engine.scoring import certainty

WORKING_SIZE, FACE_SIZE = 256, 640  # the longer side
MOST_OBJECTS, MOST_TRIED, MOST_REPORTED_AXES = 10, 16, 10
FAINTEST_AXIS = 0.05  # of the best one's votes
POINTS_A_LOGIT, EVEN_POINTS = 3.0, -2.0  # so that the usual confidence of 0.25 keeps about ten objects of a photo


class CutOut(NamedTuple):
    box: Floats
    score: float
    mask: Bools


def resized(pixels: Pixels, longer_side: int) -> Pixels:
    size = (np.array(pixels.shape[1::-1]) * longer_side / max(pixels.shape[:2])).round().clip(1).astype(int).tolist()
    shrinks = longer_side < max(pixels.shape[:2])
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR))


def _within(box: Floats, points: Any) -> int:
    left, top, right, bottom = box + np.array([-2, -2, 2, 2])
    return int(((left < points.real) & (points.real < right) & (top < points.imag) & (points.imag < bottom)).sum())


@dataclass
class Analysis:
    """Every step for one photo, at the working size, which bounds time and memory."""

    pixels: Pixels

    def __post_init__(self) -> None:
        self.medium = resized(self.pixels, FACE_SIZE)
        self.small = resized(self.medium, WORKING_SIZE)
        self.size, self.lab = self.small.shape[1::-1], smooth_lab(self.small)
        self.patches = edge_patches(self.lab)
        self.pairs = mirror_pairs(self.patches)
        self.axes = find_axes(self.patches, self.pairs, complex(*self.size) / 2)

    @cached_property
    def best_axes(self) -> list[Axis]:
        best = distinct(self.axes, WORKING_SIZE)[:MOST_REPORTED_AXES]
        return [axis for axis in best if axis.votes > FAINTEST_AXIS * best[0].votes]

    @cached_property
    def parts(self) -> Parts:
        parts = Parts(*map(np.concatenate, zip(*map(parts_of, self.axes), strict=True)))
        boxes = (parts.boxes + 0.5).clip(0, self.size * 2).astype(np.float32)  # a patch is at its pixel's middle
        return parts._replace(boxes=boxes)

    @cached_property
    def points(self) -> Floats:
        return cues.points(cues.cues(self.lab, self.parts))

    @cached_property
    def found(self) -> list[CutOut]:
        found, points_left = list[CutOut](), self.patches.points
        for box, points in islice(merged(self.parts.boxes, self.points), MOST_TRIED) if self.axes else ():
            # With nearly all its edges on cleanly cut objects, a box is a piece of them or the room between.
            if len(found) == MOST_OBJECTS or _within(box, points_left) <= 0.25 * _within(box, self.patches.points):
                continue
            mask, is_clean = cut_out(self.small, box)
            if is_clean:  # then the outline knows better than the votes where the object ends
                left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
                box = np.array([left, top, left + width, top + height], float)
                taken = cv2.dilate(mask.astype(np.uint8), None, iterations=3)
                points_left = points_left[taken[points_left.imag.astype(int), points_left.real.astype(int)] == 0]
            if mask.any() and not any((mask & other.mask).sum() > 0.9 * (mask | other.mask).sum() for other in found):
                found.append(CutOut(box, float(certainty((points - EVEN_POINTS) / POINTS_A_LOGIT)), mask))
        return found

    def segment(self, axis: Axis) -> Floats:
        """Return x1, y1, x2, y2 of the axis where it has pairs."""
        ends = axis.at(0, np.array(extent(axis)[:2]) + np.array([-1, 1])) + complex(0.5, 0.5)
        return np.column_stack([ends.real, ends.imag]).ravel()

    def scale_to(self, pixels: Pixels) -> Floats:
        return np.tile(np.divide(pixels.shape[1::-1], self.size), 2)
