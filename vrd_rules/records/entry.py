"""One image's part of a detections file."""

from collections.abc import Callable
from dataclasses import dataclass

from vrd_rules.scene import Scene

Size = tuple[float, float]


@dataclass(frozen=True)
class Entry:
    """`scene(size)` builds the scene, or says what is wrong with it; the size counts only where the file has none."""

    image: str | None
    has_size: bool
    scene: Callable[[Size | None], Scene]
    is_file_name: bool = True  # otherwise `image` is a stem or a COCO image id
