"""What every format's reader gives: an entry for each picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.data.body import KEYPOINTS
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.records import scene_at

FORMATS = "scene records, COCO results or annotations, YOLO .txt labels, Pascal VOC .xml, or Ultralytics' to_json()"

Size = tuple[float, float]
NameKind = Literal["file", "stem", "id"]


@dataclass(frozen=True)
class Entry:
    """`scene(size)` builds the scene, or says what is wrong with it; the size counts only where the file has none."""

    image: str | None
    scene: Callable[[Size | None], Scene]
    kind: NameKind = "file"  # whether `image` is a photo's file name, its stem or a COCO image id


class NoSizeError(InputError):
    """Neither the file nor the caller gives the image's size. With `in_shares` even the boxes depend on it."""

    def __init__(self, message: str, in_shares: bool = False) -> None:
        super().__init__(message)
        self.in_shares = in_shares


def needed(size: Size | None, where: object, *, in_shares: bool = False) -> Size:
    if size is None:
        raise NoSizeError(f"{where}: holds no image size", in_shares)
    return size


def sized_scene(where: str, record: dict[str, Any], size: Size | None) -> Scene:
    """Build a record's scene, at `size` unless it has its own."""
    if "objects" in record and not (record.get("width") or record.get("height")):
        record = record | dict(zip(("width", "height"), needed(size, where), strict=True))
    return scene_at(where, record)


def box_around(points: Any) -> list[float]:
    corners = np.array(points, float).reshape(-1, 2)
    return [*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()]


def turned_box(box: Sequence[float], degrees: float) -> list[float]:
    """Return the upright box around one that is turned about its centre, as CVAT saves it."""
    if not degrees:
        return list(box)
    first, last = np.reshape(box, (2, 2))
    cos, sin = np.abs([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    centre, reach = (first + last) / 2, np.array([[cos, sin], [sin, cos]]) @ (last - first) / 2
    return box_around(np.round([centre - reach, centre + reach], 2))


def body_keypoints(points: Floats, *, flags: bool) -> Any:
    """Return rows of x, y and perhaps a third number as a record's keypoints, or None unless they are COCO's 17.

    With `flags` the third is COCO's 0 (unknown), 1 (hidden) or 2 (seen), and otherwise a confidence.
    """
    if len(points) != len(KEYPOINTS):
        return None
    if points.shape[1] == 2:
        confidence = points.any(axis=1) & (points >= 0).all(axis=1)
    else:
        confidence = (points[:, 2] / (2 if flags else 1)).clip(0, 1)
    return np.column_stack([points[:, :2].round(2), confidence]).tolist()
