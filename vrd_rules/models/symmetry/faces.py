"""The paper's face cue: an oval of skin colour."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np
from skimage.measure import label, regionprops

from vrd_rules.data.arrays import Floats, Pixels

SKIN = (50, 139, 85), (235, 173, 122)  # lowest and highest Y, Cr, Cb
SMALLEST_PIXELS, SMALLEST_SHARE = 7, 0.1  # of a face's width; the share is of its object's
LEAST_FILL, NARROWEST = 0.75, 0.45
HEAD_ROOM = 0.28


def skin_ovals(pixels: Pixels) -> Floats:
    """Return the boxes of skin-coloured patches that are shaped like an upright oval."""
    skin = cv2.inRange(cv2.cvtColor(cv2.blur(pixels, (3, 3)), cv2.COLOR_RGB2YCrCb), *map(np.array, SKIN))
    skin = cv2.morphologyEx(skin, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5)))
    boxes = []
    for patch in regionprops(label(skin)):
        top, left, bottom, right = patch.bbox
        if right - left >= SMALLEST_PIXELS and NARROWEST < (right - left) / (bottom - top) < 1.15:
            oval = np.pi / 4 * patch.axis_major_length * patch.axis_minor_length
            if patch.area_filled > LEAST_FILL * oval and patch.extent < 0.92:  # more is a rectangle
                boxes.append((left, top, right, bottom))
    return np.array(boxes, dtype=float).reshape(-1, 4)


def with_faces(boxes: Iterable[Floats], ovals: Floats) -> Iterator[bool]:
    """Say for each box, best first, whether it has an oval where a head would be, or is mostly one."""
    for box in boxes:
        size, centres = box[2:] - box[:2], (ovals[:, :2] + ovals[:, 2:]) / 2
        (across, down), (width, height) = ((centres - box[:2]) / size).T, ((ovals[:, 2:] - ovals[:, :2]) / size).T
        is_head = (down > -0.05) & (down < HEAD_ROOM) & (width > SMALLEST_SHARE)
        is_portrait = (down > 0) & (down < 0.65) & (height > 0.3)
        is_face = (is_head | is_portrait) & (np.abs(across - 0.5) < 0.35) & (width < 1.1)
        ovals = ovals[~is_face]  # a face has one owner
        yield bool(is_face.any())
