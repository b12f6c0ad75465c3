"""Scenes to try things on."""

from importlib.util import find_spec
from pathlib import Path

from vrd_rules.data.objects import Objects

DRAWN_SIZE = (640, 480)


def _drawn(*items: tuple[str, int, int, int, int]) -> Objects:
    return Objects([item[1:] for item in items], [item[0] for item in items])


DRAWN_SCENES = {
    "a rider and a walker": _drawn(
        ("person", 130, 60, 220, 290),
        ("horse", 40, 160, 320, 430),
        ("person", 370, 180, 450, 440),
        ("bicycle", 430, 290, 620, 440),
    ),
    "a dog under and on a table": _drawn(
        ("dining table", 140, 230, 500, 430),
        ("dog", 200, 320, 340, 435),
        ("dog", 330, 130, 460, 245),
    ),
    "farmyard": _drawn(
        ("person", 130, 60, 220, 290),
        ("horse", 40, 160, 320, 430),
        ("dining table", 390, 270, 610, 430),
        ("dog", 440, 345, 550, 435),
        ("cup", 540, 240, 575, 285),
    ),
}


def sample_photos() -> list[Path]:
    """Return the photos that ultralytics installs, found without importing it."""
    package = find_spec("ultralytics")
    return sorted(Path(package.origin).parent.glob("assets/*.jpg")) if package and package.origin else []
