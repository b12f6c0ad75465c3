"""Files of scene records."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from vrd_rules.data.arrays import Floats
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, log
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.text import StrPath

_LEAST_PHOTO_SIDE = 16


def read_scenes(path: StrPath) -> Iterator[Scene]:
    """Yield the scenes of a .jsonl or .json file, gzipped or not. Records of failed inputs are passed over."""
    return scenes_in(Path(path), json_values(Path(path)))


def scenes_in(path: Path, values: Iterable[tuple[int, Any]]) -> Iterator[Scene]:
    for where, record in placed_records(path, values):
        if is_failure(record):
            log.warning("%s: passing over %s, which failed: %s", where, record.get("image"), record["error"])
        else:
            yield scene_at(where, record)


def placed_records(path: Path, values: Iterable[tuple[int, Any]]) -> Iterator[tuple[str, Any]]:
    """Yield each record with its place; a top-level list holds records too."""
    for line, value in values:
        if isinstance(value, list):
            yield from ((f"{path}: record {number}", record) for number, record in enumerate(value, 1))
        else:
            yield f"{path}:{line}", value


def is_failure(record: Any) -> bool:
    return isinstance(record, dict) and "error" in record and "objects" not in record


def scene_at(where: str, record: Any) -> Scene:
    try:
        scene = Scene.from_dict(record)
    except InputError as error:
        raise InputError(f"{where}: {error}") from error
    if are_fractions(scene.objects.boxes) and max(scene.width, scene.height) >= _LEAST_PHOTO_SIDE:
        size = f"{scene.width} x {scene.height}"
        raise InputError(f"{where}: the boxes are fractions of the image, not pixels; multiply them by its {size}")
    return scene


def are_fractions(boxes: Floats) -> bool:
    """Say whether all boxes lie within the first pixel or so; unclipped fractions reach a little past 1."""
    return bool((abs(boxes) <= 1.5).all() and (boxes % 1).any())
