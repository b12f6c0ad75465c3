"""Optional dependencies, and the command that installs a missing one."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from vrd_rules.errors import ModelError, UsageError, cause

OPENCV_HINT = "; install it, on Debian with: apt install libgl1 libglib2.0-0"


def check_extra(module: str, extra: str, purpose: str) -> None:
    """Say how to install an optional dependency if it is missing, without importing it."""
    if not find_spec(module):
        command = f'pip install ".[{extra}]"'
        raise UsageError(f"{purpose} needs the {extra} extra: run {command} in a clone of vrd-rules")


def require_extra(module: str, extra: str, purpose: str) -> ModuleType:
    """Import an optional dependency, or say how to install it."""
    check_extra(module, extra, purpose)
    return import_module(module)


def require_opencv(extra: str, purpose: str) -> None:
    """Check for an extra that stands on OpenCV and scikit-image."""
    check_extra("skimage", extra, purpose)
    try:
        require_extra("cv2", extra, purpose)
    except ImportError as error:
        raise ModelError(f"OpenCV cannot start: {cause(error)}{OPENCV_HINT}") from error
