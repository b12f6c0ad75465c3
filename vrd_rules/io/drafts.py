"""A file that is being written. It is hidden until it is complete, and a later run clears it away if ours is killed."""

import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from vrd_rules.errors import OutputError, cause

_DRAFT_NAME = re.compile(r"\.[0-9a-f]{16}\.partial")
swept: set[str] = set()  # once a folder, or many outputs would take quadratic time


def is_stream(path: Path) -> bool:
    """Say whether this is a pipe or a device, which is written into and never replaced."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


@contextmanager
def draft_for(path: Path) -> Iterator[BinaryIO]:
    """Open a file that is deleted at the end, unless it was put in place."""
    try:
        if is_stream(path):
            from tempfile import gettempdir

            folder = gettempdir()
        else:
            folder = os.path.dirname(os.path.realpath(path))
            with suppress(FileExistsError):  # a file in the folder's place: open() names that cause better
                os.makedirs(folder, exist_ok=True)
        _sweep(folder)
        with _new_draft(folder, 0o600 if os.path.exists(path) else 0o666) as file:
            try:
                yield file
            finally:
                with suppress(OSError):
                    file.close()
                with suppress(OSError):
                    os.unlink(file.name)
    except BrokenPipeError:  # a reader has had enough, which is no fault of this file
        raise
    except OSError as error:
        raise OutputError(f"{path}: cannot write: {cause(error)}") from error


def put_in_place(draft: BinaryIO, path: Path, like: Path) -> None:
    """Make the draft the file that `path` leads to, with the owner and mode of `like`, if there is such a file."""
    draft.seek(0)  # which also flushes
    if is_stream(path):
        with path.open("wb") as stream:
            shutil.copyfileobj(draft, stream)
        return
    if sys.platform == "win32":
        draft.close()  # an open file cannot be renamed there
    else:
        with suppress(OSError):  # no such file, or a file system without owners
            status = like.stat()
            os.chmod(draft.name, stat.S_IMODE(status.st_mode) & 0o777)
            os.chown(draft.name, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)
    Path(draft.name).replace(os.path.realpath(path))


def _new_draft(folder: str, mode: int) -> BinaryIO:
    while True:
        name = os.path.join(folder, f".{os.urandom(8).hex()}.partial")
        file = open(name, "x+b", opener=lambda path, flags: os.open(path, flags, mode))  # noqa: SIM115
        with suppress(OSError):  # where files cannot be locked, none is swept
            _lock(file, wait=True)
        if os.path.exists(name):  # or else another run has swept it before it was locked
            return file
        file.close()


def _lock(file: BinaryIO, *, wait: bool) -> None:
    """The system lifts the lock when its process dies."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


def _sweep(folder: str) -> None:
    if folder in swept:
        return
    swept.add(folder)
    with suppress(OSError):
        for path in (Path(folder, name) for name in os.listdir(folder) if _DRAFT_NAME.fullmatch(name)):
            with suppress(OSError):
                if sys.platform != "win32":
                    with path.open("r+b") as file:
                        _lock(file, wait=False)
                        path.unlink()
                elif time.time() - path.stat().st_mtime > 60:  # Windows refuses to delete it while it is open
                    path.unlink()
