"""The figure's file formats; known without importing matplotlib."""

from pathlib import Path

from vrd_rules.errors import UsageError

FORMATS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".svg": "svg", ".pdf": "pdf"}


def format_of(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        raise UsageError(f"{path}: a figure's name must end in .png, .jpg, .svg or .pdf")
    return FORMATS[path.suffix.lower()]
