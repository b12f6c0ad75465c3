"""The cache folder: private to its user, and bounded."""

import os
import re
import stat
import time
from contextlib import suppress
from pathlib import Path

_MIB, _DAY = 1 << 20, 86400
# Each part's most bytes, and the days for which an unused file stays. Weights lie above these folders and stay for
# good, because a user with no network has put them there by hand.
PARTS = {
    "onnx": (4096 * _MIB, 365),
    "activity": (2048 * _MIB, 365),
    "prompts": (256 * _MIB, 365),
    "runs": (1024 * _MIB, 30),
    "written": (40 * _MIB, 3650),
}
_BLOCK = 4096  # what even a tiny file takes
_OUR_NAME = re.compile(r"(\w+-)?[0-9a-f]{32}\b")  # VRD_RULES_CACHE may name a folder that has a runs/ of its own
_trimmed: dict[Path, float] = {}


def cache_folder() -> Path:
    """Return the folder for all that can be made again. It says what is in the user's photos, so it is private."""
    folder = _place()
    with suppress(OSError):  # whoever writes there reports the cause
        folder.mkdir(0o700, parents=True, exist_ok=True)
        # A folder that the user chose and has filled may be shared on purpose.
        if not os.environ.get("VRD_RULES_CACHE") or not os.listdir(folder):
            _make_private(folder)
    return folder


def cache_part(name: str) -> Path:
    """Return one of `PARTS`, ready to take another file."""
    root = cache_folder()
    with suppress(OSError):
        (root / name).mkdir(0o700, exist_ok=True)
    if time.monotonic() >= _trimmed.get(root / name, 0):  # not for each of thousands of files
        _trimmed[root / name] = time.monotonic() + 60
        for part, limits in PARTS.items():
            with suppress(OSError):
                _trim(root / part, *limits)
                _make_private(root / part)
    return root / name


def is_cache_part(folder: Path) -> bool:
    return folder.name in PARTS and folder.parent == _place()


def _place() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("VRD_RULES_CACHE") or user_cache_path("vrd-rules", appauthor=False)).expanduser()


def _make_private(folder: Path) -> None:
    if (mode := stat.S_IMODE(folder.stat().st_mode)) & 0o077:
        folder.chmod(mode & ~0o077)


def _trim(folder: Path, room: int, days: int) -> None:
    """Delete what was used longest ago, but never the newest file."""
    statuses = {name: (folder / name).stat() for name in os.listdir(folder) if _OUR_NAME.match(name)}
    used = {name: max(status.st_atime, status.st_mtime) for name, status in statuses.items()}
    for rank, name in enumerate(sorted(used, key=lambda name: -used[name])):
        room -= max(statuses[name].st_size, _BLOCK)
        if (rank and room < 0) or time.time() - used[name] > days * _DAY:
            with suppress(OSError):  # another run may be quicker
                (folder / name).unlink()
