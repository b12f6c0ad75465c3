"""Optional dependencies, and the command that installs a missing one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from vrd_rules.errors import ModelError, UsageError, cause

FULL = ""  # in place of an extra: what only the full install brings
_OPENCV_HINT = "; install it, on Debian with: apt install libgl1 libglib2.0-0"


def check_extra(module: str, extra: str, purpose: str) -> None:
    """Say how to install an optional dependency if it is missing, without importing it."""
    if not find_spec(module):
        raise missing_extra(extra, purpose)


def require_extra(module: str, extra: str, purpose: str) -> ModuleType:
    """Import an optional dependency, or say how to install it."""
    with needing(extra, purpose):
        return import_module(module)


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Around imports: say how to install the package, or the system library of OpenCV, that they lack."""
    try:
        yield
    except ModuleNotFoundError:
        raise missing_extra(extra, purpose) from None
    except ImportError as error:
        hint = _OPENCV_HINT if "cannot open shared object" in str(error) else ""
        raise ModelError(f"{purpose} cannot start: {cause(error)}{hint}") from error


def missing_extra(extra: str, purpose: str) -> UsageError:
    """Return the error that gives the command for this install: full or slim, from a clone or a git URL."""
    from importlib.metadata import distributions

    installed = next(iter([*distributions(name="vrd-rules"), *distributions(name="vrd-rules-slim")]), None)
    is_slim = installed is not None and installed.name.endswith("slim") and extra not in (FULL, "clip")
    origin = json.loads((installed and installed.read_text("direct_url.json")) or "{}")
    suffix = f"[{extra}]" if extra else ""
    if commit := origin.get("vcs_info", {}).get("commit_id"):
        url = f"git+{origin['url']}@{commit}" + "#subdirectory=slim" * is_slim
        command = f'pip install "vrd-rules{"-slim" * is_slim}{suffix} @ {url}"'
    else:
        command = f'pip install ".{"/slim" * is_slim}{suffix}" in a clone of vrd-rules'
    return UsageError(f"{purpose} needs the {f'{extra} extra' if extra else 'full install'}: run {command}")
