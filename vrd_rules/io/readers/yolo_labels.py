"""YOLO label files: one .txt an image, one object a line, in shares of the image's size."""

import re
from functools import partial
from pathlib import Path

import numpy as np

from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, log
from vrd_rules.io.readers.class_names import COCO_BY_INDEX, class_name, read_names
from vrd_rules.io.readers.records import Entry, Size, scene_at
from vrd_rules.text import read_text

_MAX_BYTES = 64 << 20
_NAME_FILES = ("classes.txt", "obj.names", "data.yaml", "dataset.yaml")
_EXPECTED = "class x y width height [confidence], or class and a polygon, with coordinates from 0 to 1"


def yolo_entries(path: Path, names_file: Path | None) -> list[Entry]:
    """Read one label file, or all those under a folder."""
    folder = path if path.is_dir() else path.parent
    near = [place / name for place in (folder, *folder.resolve().parents[:2]) for name in _NAME_FILES]
    names_file = names_file or next(filter(Path.is_file, near), None)
    names = read_names(names_file)[0] if names_file else COCO_BY_INDEX
    log.info("%s: class names are from %s; --names gives others", path, names_file or "COCO (0 is person)")
    files = [path]
    if path.is_dir():
        found = (file for file in path.rglob("[!.]*") if file.suffix.lower() == ".txt")
        files = sorted(file for file in found if file.name not in (*_NAME_FILES, names_file and names_file.name))
    if not files:
        raise InputError(f"{path}: no YOLO .txt label files in this folder")
    stems = (file.relative_to(folder).with_suffix("").as_posix() for file in files)
    return [
        Entry(stem, False, partial(_scene, file, stem, names), False) for file, stem in zip(files, stems, strict=True)
    ]


def _scene(path: Path, image: str, names: dict[int, str], size: Size | None) -> Scene:
    assert size
    objects = []
    for number, line in enumerate(read_text(path, _MAX_BYTES).splitlines(), 1):
        if content := line.partition("#")[0].strip():
            where = f"{path}:{number}"
            category, corners, score = _parse(content, where)
            box = (corners * [*size, *size]).round(2).tolist()
            objects.append({"label": class_name(category, names, where), "score": score, "box": box})
    return scene_at(str(path), {"image": image, "width": size[0], "height": size[1], "objects": objects})


def _parse(line: str, where: str) -> tuple[float, np.ndarray, float]:
    # Where spaces or semicolons separate the numbers, a comma between digits is a decimal comma.
    spaced = re.sub(r"(?<=\d),(?=\d)", ".", line) if re.search(r"[\s;]", line) else line
    try:
        category, *values = map(float, re.split(r"[\s,;]+", spaced.strip(",;")))
    except ValueError:
        category, values = 0, []
    if len(values) < 4 or not all(-0.5 <= value <= 1.5 for value in values):
        raise InputError(f"{where}: expected {_EXPECTED}, got {line!r:.80}")
    score = values.pop() if len(values) % 2 else 1.0
    points = np.reshape(values, (-1, 2))
    if len(points) == 2:
        corners = np.concatenate([points[0] - points[1] / 2, points[0] + points[1] / 2])
    else:
        corners = np.concatenate([points.min(axis=0), points.max(axis=0)])
    return int(category) if category.is_integer() else category, corners, score
