"""Writing files whole, and telling them apart."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from vrd_rules.io.cache import cache_folder as cache_folder
from vrd_rules.io.cache import cache_part, is_cache_part
from vrd_rules.io.drafts import draft_for, is_stream, put_in_place
from vrd_rules.io.marks import Mark, add_mark
from vrd_rules.text import StrPath


@contextmanager
def write_whole(path: Path) -> Iterator[BinaryIO]:
    """Open a file that replaces `path` once it is complete. Whether it may is for `Outputs` to say."""
    if is_cached := is_cache_part(path.parent):
        cache_part(path.parent.name)
    with draft_for(path) as file:
        yield file
        if not (is_cached or is_stream(path)):
            add_mark(file, path.suffix, Mark())
        put_in_place(file, path, path)


def same_file(a: StrPath, b: StrPath) -> bool:
    """Say whether two paths lead to one existing file."""
    try:
        return Path(a).samefile(b)
    except OSError:
        return False


def stamp(path: StrPath | None) -> str:
    """Return something that changes when the file does."""
    try:
        status = os.stat(path or "")
    except (OSError, ValueError):
        return "missing"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
