"""What the numbers after the class mean in a YOLO label file, which does not say so itself.

Ultralytics writes a box, a polygon, or a box and its keypoints; then perhaps the confidence; then perhaps a track id.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.data.body import KEYPOINTS, LEAST_CONFIDENCE
from vrd_rules.errors import UsageError

Shape = tuple[int, int]  # keypoints, and numbers for each
_BODY_SHAPES = ((len(KEYPOINTS), 3), (len(KEYPOINTS), 2))
_MOST_KEYPOINTS = 150
_BEYOND_CHANCE = 3


class LabelLine(NamedTuple):
    number: int
    text: str
    category: float
    values: Floats


class Fields(NamedTuple):
    """`place` is a box as x, y, width, height, or a polygon's corners."""

    place: Floats
    points: Floats | None
    score: float
    track: int | None


class Layout(NamedTuple):
    """One way to read a file. Without a `shape` a line is a box or a polygon; a number left over is the confidence."""

    shape: Shape | None
    tracked: bool

    def __str__(self) -> str:
        return ("{}x{}".format(*self.shape) if self.shape else "polygon") + ",track" * self.tracked

    def split(self, values: Floats) -> Fields | None:
        """Return None if the numbers cannot be meant in this way."""
        track, points = None, None
        if self.tracked:
            if not (len(values) and values[-1] >= 1 and values[-1].is_integer()):
                return None
            values, track = values[:-1], int(values[-1])
        length = 4 + self.shape[0] * self.shape[1] if self.shape else len(values) // 2 * 2
        if length < 4 or len(values) - length not in (0, 1):
            return None
        place, score = values[:length], float(values[length]) if len(values) > length else 1.0
        if self.shape:
            place, points = place[:4], place[4:].reshape(self.shape)
            if not ((abs(points) <= 3).all() and (points[:, 2:] >= 0).all()):
                return None
        return Fields(place, points, score, track) if (abs(place - 0.5) <= 1).all() and 0 <= score <= 1 else None

    def fits(self, lines: Sequence[LabelLine]) -> bool:
        is_id_repeated = self.tracked and len({tuple(line.values[-1:]) for line in lines}) < len(lines)
        return not is_id_repeated and all(self.split(line.values) for line in lines)


def named_layouts(columns: str) -> list[Layout]:
    """Return what --columns stands for."""
    named = re.fullmatch(r"(?:box|polygon|(pose)|([1-9]\d{0,3})x([23]))(?:,conf)?(,track)?", columns.lower())
    if not named:
        expected = 'box, polygon, pose or a keypoint shape such as 21x3, and then ",track" if lines end in an id'
        raise UsageError(f'--columns: expected {expected}, got "{columns}"')
    shapes = _BODY_SHAPES if named[1] else [(int(named[2]), int(named[3])) if named[2] else None]
    return [Layout(shape, bool(named[4])) for shape in shapes]


def readings(files: Sequence[Sequence[LabelLine]], shape: Shape | None) -> list[Layout]:
    """Return the layouts that may be meant, for files of one run; `shape` is their data.yaml's kpt_shape."""
    lines = [line for file in files for line in file]
    layouts = (
        Layout(kind, tracked) for kind in (None, *([shape] if shape else _BODY_SHAPES)) for tracked in (False, True)
    )
    fitting = [layout for layout in layouts if all(map(layout.fits, files))]
    plain, poses = ([layout for layout in fitting if bool(layout.shape) == is_pose] for is_pose in (False, True))
    if poses and (shape or not plain):
        fitting = poses
    elif plain and (len({len(line.values) for line in lines}) > 1 or not _mostly(_is_tangled, plain[-1], lines)):
        fitting = plain
    elif poses:
        fitting = [pose for pose in poses if _mostly(_is_pose, pose, lines)] or fitting
    elif plain:  # perhaps the keypoints of a hand or an animal
        spare = len(lines[0].values) - 4
        others = (Layout(((spare - tracked) // n, n), tracked) for n in (3, 2) for tracked in (False, True))
        fitting += [pose for pose in others if all(map(pose.fits, files)) and _mostly(_is_pose, pose, lines)]
    # A lone 1 at the end may be a corner on the image's lower edge, but not in file after file.
    if len(files) >= _BEYOND_CHANCE:
        return [layout for layout in fitting if layout._replace(tracked=True) not in fitting or layout.tracked]
    return fitting


def likeliest(layouts: list[Layout], lines: Sequence[LabelLine]) -> Layout | None:
    """Choose where the only doubt is whether the 1 that ends a lone line is a track id."""
    if len(layouts) != 2 or layouts[0].shape != layouts[1].shape:
        return None
    untracked, tracked = layouts
    if not re.search(r"[\s,;]1\W*$", lines[0].text):  # ids are not written as 1.0
        return untracked
    is_polygon_corner = not tracked.shape and len(lines[0].values) % 2 == 0 and len(lines[0].values) > 6
    return None if is_polygon_corner else tracked


def are_outlines(layout: Layout, lines: Sequence[LabelLine]) -> bool:
    """Say whether these are surely polygons: only their lines differ so in length."""
    long = [line for line in lines if len(line.values) >= 10]
    return len({len(line.values) for line in long}) >= _BEYOND_CHANCE and not _mostly(_is_tangled, layout, long)


def _mostly(test: Callable[[Layout, LabelLine], bool], layout: Layout, lines: Sequence[LabelLine]) -> bool:
    return 2 * sum(test(layout, line) for line in lines) >= len(lines)


def _is_tangled(plain: Layout, line: LabelLine) -> bool:
    """An outline does not cross itself, and keypoints that are joined in their order do."""
    fields = plain.split(line.values)
    if not fields or not 10 <= len(fields.place) <= 4 + 3 * _MOST_KEYPOINTS:
        return False
    starts = fields.place[::2] + 1j * fields.place[1::2]
    edges = np.roll(starts, -1) - starts
    first, last = ((edges[:, None].conj() * (ends - starts[:, None])).imag for ends in (starts, starts + edges))
    straddles = first * last < -1e-14
    return bool((straddles & straddles.T).any() or (starts == 0).any())  # 0 0 is an unknown keypoint


def _is_pose(pose: Layout, line: LabelLine) -> bool:
    """Say whether the first four numbers are a box in the image that holds the points."""
    fields = pose.split(line.values)
    assert fields and fields.points is not None
    centre, sides, points = fields.place[:2], fields.place[2:], fields.points
    known = points[points[:, :2].any(axis=1) & (points[:, 2:] >= LEAST_CONFIDENCE).all(axis=1), :2]
    inside = np.count_nonzero((abs(known - centre) <= 0.6 * sides).all(axis=1))
    return bool((abs(centre - 0.5) + sides / 2 <= 0.52).all() and inside >= 0.8 * len(known))
