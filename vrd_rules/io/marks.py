"""The mark that says that we wrote a file, from what, and that it has not been edited since.

It is a few short hashes, the last of them over the whole file. It sits near the end, where the format has room that
readers pass over. CSV has none, so its mark is kept in the cache under the hash of its content.
"""

import hashlib
import os
import re
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from vrd_rules.io.cache import cache_folder, cache_part

NO_TAG = "0" * 8
_TAIL = 512


class Mark(NamedTuple):
    """`place` and `content` are the tags of a `Provenance`. `gaps` is the tag of what an incomplete result lacks."""

    place: str = NO_TAG
    content: str = NO_TAG
    gaps: str = NO_TAG


def tag_of(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[: len(NO_TAG)]


class _Room(NamedTuple):
    """`wrap` makes the mark harmless to readers. It goes in front of `end`, or in its place."""

    wrap: Callable[[bytes], bytes]
    end: bytes = b""
    replaces_end: bool = False


def _png_text(text: bytes) -> bytes:
    chunk = b"tEXtSoftware\0" + text
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))


def _blanks(text: bytes) -> bytes:
    """JSON has no comments, and a key would change the data; but it allows spaces and tabs after a value."""
    return f"{int(text[-40:], 16):0160b}".replace("0", " ").replace("1", "\t").encode()


_ROOM_OF = {
    ".png": _Room(_png_text, rb"\0\0\0\0IEND...."),
    ".jpg .jpeg": _Room(lambda text: b"\xff\xfe" + struct.pack(">H", len(text) + 2) + text, rb"\xff\xd9"),
    ".gif": _Room(lambda text: b"!\xfe" + bytes([len(text)]) + text + b"\0", b";"),
    ".pdf": _Room(lambda text: b"/VrdRules (%s) " % text, rb">>\s*startxref\s+\d+\s+%%EOF\s*"),  # in the trailer
    ".mp4": _Room(lambda text: struct.pack(">I", len(text) + 8) + b"free" + text),
    ".npz": _Room(lambda text: struct.pack("<H", len(text)) + text, rb"\0\0", True),  # the length of a zip's comment
    ".svg .graphml": _Room(lambda text: b"<!-- %s -->\n" % text),
    ".yaml .yml": _Room(lambda text: b"\n# %s\n" % text),
    ".dot .gv": _Room(lambda text: b"\n// %s\n" % text),
    ".json .jsonl .ndjson": _Room(_blanks, rb"\n?"),
}
_ROOMS = {suffix: room for suffixes, room in _ROOM_OF.items() for suffix in suffixes.split()}


class _Found(NamedTuple):
    code: str
    start: int
    end: bytes  # all that follows it


def add_mark(file: BinaryIO, suffix: str, mark: Mark) -> None:
    """Mark a complete file, in place of any mark that it has."""
    if suffix.lower() == ".csv":
        with suppress(OSError):  # without it, replacing this file needs --force
            (cache_part("written") / _digest(file, file.seek(0, os.SEEK_END))).write_text("".join(mark))
    elif (room := _ROOMS.get(suffix.lower())) and (spot := _find(file, room) or _first_spot(file, room)):
        code = "".join(mark) + _seal(file, spot, mark)
        file.seek(spot.start)
        file.write(_wrapped(room, code) + spot.end)
        file.truncate()


def read_mark(path: Path, *, verify: bool = True) -> Mark | None:
    """Return a file's mark, if it has one and is unedited. Without `verify`, only the file's end is read."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        if path.suffix.lower() == ".csv":
            return _mark_in((cache_folder() / "written" / _digest(file, file.seek(0, os.SEEK_END))).read_text())
        if (room := _ROOMS.get(path.suffix.lower())) and (found := _find(file, room)):
            mark = _mark_in(found.code)
            return mark if not verify or found.code.endswith(_seal(file, found, mark)) else None
    return None


def _mark_in(code: str) -> Mark:
    return Mark(code[:8], code[8:16], code[16:24])


def _wrapped(room: _Room, code: str) -> bytes:
    return room.wrap(f"vrd-rules mark {code}".encode())


def _tail(file: BinaryIO) -> tuple[int, bytes]:
    return file.seek(max(file.seek(0, os.SEEK_END) - _TAIL, 0)), file.read()


def _first_spot(file: BinaryIO, room: _Room) -> _Found | None:
    offset, tail = _tail(file)
    end = re.search(room.end + rb"\Z", tail, re.DOTALL)
    return _Found("", offset + end.start(), b"" if room.replaces_end else end[0]) if tail and end else None


def _find(file: BinaryIO, room: _Room) -> _Found | None:
    offset, tail = _tail(file)
    if room.wrap is _blanks:
        bits = (run.replace(b" ", b"0").replace(b"\t", b"1") for run in re.findall(rb"[ \t]{160}(?![ \t])", tail))
        codes = [f"{int(number, 2):040x}" for number in bits]
    else:
        codes = re.findall(r"vrd-rules mark ([0-9a-f]{40})", tail.decode("latin-1"))
    before, wrapped, end = tail.rpartition(_wrapped(room, codes[-1])) if codes else (b"", b"", b"")
    is_last = wrapped and re.fullmatch(b"" if room.replaces_end else room.end, end, re.DOTALL)
    return _Found(codes[-1], offset + len(before), end) if is_last else None


def _seal(file: BinaryIO, found: _Found, mark: Mark) -> str:
    return _digest(file, found.start, "".join(mark).encode() + found.end)[:16]


def _digest(file: BinaryIO, length: int, more: bytes = b"") -> str:
    digest = hashlib.sha256(more)
    for start in range(file.seek(0), length, 1 << 20):
        digest.update(file.read(min(length - start, 1 << 20)))
    return digest.hexdigest()[:32]
