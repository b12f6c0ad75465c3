"""What Ultralytics' `Results.to_json()` gives: the objects of one image."""

from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.entries import FORMATS, Size, body_keypoints, box_around, needed, sized_scene
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.io.readers.records import are_fractions


def is_summary(value: Any) -> bool:
    match value:
        case [{"name": _, "box": dict()}, *_]:
            return True
    return False


def summary_file_scene(path: Path, image: str, size: Size | None) -> Scene:
    values = [value for _, value in json_values(path)]
    if len(values) != 1 or not (values[0] == [] or is_summary(values[0])):
        raise InputError(f"{path}: not the to_json() of one image; name the file itself if it holds other {FORMATS}")
    return summary_scene(path, values[0], image, size)


def summary_scene(path: Path, items: list[Any], image: str, size: Size | None) -> Scene:
    objects = []
    for number, item in enumerate(items, 1):
        try:
            objects.append(_object(item))
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
            expected = "a name and a box with x1, y1, x2, y2"
            raise InputError(f"{path}: object {number}: expected {expected}, got {item!r:.120}") from error
    is_normalised = are_fractions(np.array([item["box"] for item in objects]))  # to_json(normalize=True)
    scale = needed(size, path, in_shares=True) if is_normalised else (1, 1)
    for item in objects:
        item["box"] = np.multiply(item["box"], scale * 2).round(2).tolist()
        if (points := item.get("keypoints")) is not None:
            item["keypoints"] = body_keypoints(points * (*scale, 1)[: points.shape[1]], flags=False)
    return sized_scene(str(path), {"image": image, "objects": objects}, size)


def _object(item: dict[str, Any]) -> dict[str, Any]:
    box = item["box"]
    corners = [(box[f"x{n}"], box[f"y{n}"]) for n in ((1, 2, 3, 4) if "x3" in box else (1, 2))]
    found = {"label": item["name"], "score": item.get("confidence"), "box": box_around(corners)}
    if points := item.get("keypoints"):
        columns = [points["x"], points["y"], *([points["visible"]] if points.get("visible") else [])]
        found["keypoints"] = np.column_stack(columns).astype(float)
    return found | ({"track": item["track_id"]} if "track_id" in item else {})
