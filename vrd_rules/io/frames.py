"""A decoded video frame as the RGB pixels that a player would show."""

from typing import Any

import numpy as np

from vrd_rules.data.arrays import Pixels

_YCGCO, _FULL_RANGE = 8, 2  # FFmpeg's numbers


def shown_pixels(frame: Any, width: int, height: int) -> Pixels:
    """Scale to that size, and then turn and mirror as the frame's display matrix says."""
    is_ycgco = frame.colorspace == _YCGCO and not frame.format.is_rgb
    pixels = (
        _from_ycgco(frame, width, height) if is_ycgco else frame.to_ndarray(format="rgb24", width=width, height=height)
    )
    if (matrix := frame.side_data.get("DISPLAYMATRIX")) is not None:
        a, b, _, c, d = np.frombuffer(matrix, np.int32)[:5].tolist()  # x' = ax + cy, y' = bx + dy
        if abs(b) > abs(a):
            pixels, a, d = pixels.swapaxes(0, 1), c, b
        pixels = pixels[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]
    shown = np.array(pixels, order="C")
    shown.flags.writeable = False  # so that it need not be copied again
    return shown


def _from_ycgco(frame: Any, width: int, height: int) -> Any:
    """FFmpeg's scaler refuses this colour space, so it is asked only for the planes."""
    unchanged = {"src_colorspace": "ITU601", "dst_colorspace": "ITU601"}
    planes = frame.to_ndarray(format="yuv444p", width=width, height=height, **unchanged).astype(np.float32)
    black, span = (0, 255) if frame.color_range == _FULL_RANGE else (16, 219)
    luma, green, orange = planes[0] - black, planes[1] - 128, planes[2] - 128
    rgb = np.dstack([luma - green + orange, luma + green, luma - green - orange]) * (255 / span)
    return np.rint(rgb).clip(0, 255).astype(np.uint8)
