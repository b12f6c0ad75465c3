"""PNG output. Pillow tries five filters on every row, which took more time than detecting; this uses one."""

import struct
from typing import BinaryIO

import numpy as np
from isal import isal_zlib
from PIL.PngImagePlugin import putchunk

from vrd_rules.data.arrays import Pixels

_SIGNATURE, _RGB, _FILTER_UP = b"\x89PNG\r\n\x1a\n", 2, 2


def write_png(pixels: Pixels, file: BinaryIO) -> None:
    height, width = pixels.shape[:2]
    flat, rows = pixels.reshape(height, -1), np.empty((height, 1 + 3 * width), dtype=np.uint8)
    rows[:, 0], rows[0, 1:] = _FILTER_UP, flat[0]
    np.subtract(flat[1:], flat[:-1], out=rows[1:, 1:])
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">IIBB3x", width, height, 8, _RGB))
    putchunk(file, b"IDAT", isal_zlib.compress(rows.data, 1))
    putchunk(file, b"IEND")
