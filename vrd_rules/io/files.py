"""Writing files whole, and the cache folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from vrd_rules.errors import OutputError, cause
from vrd_rules.text import StrPath


@contextmanager
def write_whole(path: Path) -> Iterator[BinaryIO]:
    """Open a file that replaces `path` only once it is complete."""
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with suppress(FileExistsError):  # a file in the folder's place: open() names that cause better
            path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("xb") as file:
            yield file
        partial.replace(path)
    except OSError as error:
        raise OutputError(f"{path}: cannot write: {cause(error)}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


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


def cache_folder() -> Path:
    """Return the folder for downloaded and exported models."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("VRD_RULES_CACHE") or user_cache_path("vrd-rules", appauthor=False)).expanduser()
