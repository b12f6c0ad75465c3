"""Whether a video file is cut short, for the containers that FFmpeg reads to their end without a word."""

import os
from typing import BinaryIO

_TS_PACKETS = (188, 192, 204)
_MATROSKA_SEGMENT = 0x08538067  # its id, without the bit that gives the id's length


def is_cut_short(path: str, container: str) -> bool:
    size = os.path.getsize(path)
    if container == "mpegts":
        return all(size % packet for packet in _TS_PACKETS)
    if "matroska" not in container:
        return False
    with open(path, "rb") as file:
        _ebml_number(file)
        file.seek(_ebml_number(file) or 0, os.SEEK_CUR)  # past the header
        is_segment, length = _ebml_number(file) == _MATROSKA_SEGMENT, _ebml_number(file)
        return is_segment and length is not None and file.tell() + length > size


def _ebml_number(file: BinaryIO) -> int | None:
    """Leading zero bits give its length in bytes. All ones is "unknown", which a live recording leaves."""
    first = file.read(1)
    length = 9 - int.from_bytes(first).bit_length()
    ones = (1 << 7 * length) - 1
    value = int.from_bytes(first + file.read(length - 1)) & ones
    return None if value == ones else value
