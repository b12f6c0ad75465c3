"""A scene's boxes, arrows and tags on the user's own frame."""

from dataclasses import replace

import numpy as np

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.render.figure import VIDEO_ROWS
from vrd_rules.render.looks import looks_of
from vrd_rules.render.paint import clear_sheet
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import Line, Picture, Rect

_USUAL_SIDE, _LEAST_SCALE = 1000, 0.7  # marks grow with the frame, and on a small one they stay readable
_FIRST_VISIBLE = 1 << 24  # of RGBA pixels, read as little-endian numbers


def drawn_on(frame: Pixels, scene: Scene, bgr: bool) -> Pixels:
    """The frame may be a resized one. A grey frame comes back with three channels."""
    drawn = _copy(frame)
    height, width, channels = drawn.shape
    scale = max(max(width, height) / _USUAL_SIDE, _LEAST_SCALE)
    listed, area = scene.relations[:VIDEO_ROWS], Rect(0, 0, width / scale, height / scale)
    shapes, _ = photo_panel(replace(scene, pixels=drawn), area, listed, looks_of(scene, listed))
    # Without the wide tints, few pixels are left to blend.
    marks = (shape for shape in shapes if not (isinstance(shape, Picture) or (isinstance(shape, Line) and shape.fill)))
    sheet = clear_sheet(marks, width, height, scale).view("<u4").ravel()
    places = np.flatnonzero(sheet >= _FIRST_VISIBLE)
    paints, values = sheet[places].view(np.uint8).reshape(-1, 4).T.astype(np.uint16, order="C"), drawn.reshape(-1)
    for channel, paint in enumerate(paints[2::-1] if bgr else paints[:3]):
        own = places * channels + channel
        values[own] = (paint * paints[3] + values[own] * (255 - paints[3]) + 127) // 255
    return drawn


def _copy(frame: Pixels) -> Pixels:
    if not isinstance(frame, np.ndarray):
        raise InputError(f"frame: expected a NumPy array, got {type(frame).__name__}")
    pixels = frame[..., None] if frame.ndim == 2 else frame
    if pixels.dtype != np.uint8 or pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4) or not pixels.size:
        raise InputError(f"frame: expected uint8 of shape (height, width, 3), got {frame.dtype} of shape {frame.shape}")
    return pixels.repeat(3, axis=2) if pixels.shape[2] == 1 else pixels.copy()
