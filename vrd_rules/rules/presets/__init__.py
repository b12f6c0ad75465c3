"""The rule files that ship with the package."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent


def preset_paths() -> dict[str, Path]:
    """Return each preset's file by name."""
    # A checkout keeps the default rules at its top level; the build copies them into this folder.
    return {"default": _FOLDER.parents[2] / "rules.yaml"} | {path.stem: path for path in sorted(_FOLDER.glob("*.yaml"))}


@cache
def shipped_lines() -> frozenset[str]:
    return frozenset(line for path in preset_paths().values() for line in path.read_text("utf-8").splitlines())
