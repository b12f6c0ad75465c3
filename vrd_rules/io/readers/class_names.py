"""Names for the class numbers in COCO results and YOLO labels."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from vrd_rules.errors import InputError, cause
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.text import read_text

NAME_FILES = ("classes.txt", "obj.names", "data.yaml", "dataset.yaml")
CLASS_IDS = ("from-0", "from-1", "coco")
_MAX_BYTES = 1 << 20

_COCO = (
    "person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light, fire hydrant, stop sign, "
    "parking meter, bench, bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe, backpack, umbrella, "
    "handbag, tie, suitcase, frisbee, skis, snowboard, sports ball, kite, baseball bat, baseball glove, "
    "skateboard, surfboard, tennis racket, bottle, wine glass, cup, fork, knife, spoon, bowl, banana, apple, "
    "sandwich, orange, broccoli, carrot, hot dog, pizza, donut, cake, chair, couch, potted plant, bed, "
    "dining table, toilet, tv, laptop, mouse, remote, keyboard, cell phone, microwave, oven, toaster, sink, "
    "refrigerator, book, clock, vase, scissors, teddy bear, hair drier, toothbrush"
)
COCO_LABELS = _COCO.split(", ")
_UNUSED_COCO_IDS = (12, 26, 29, 30, 45, 66, 68, 69, 71, 83)
COCO_BY_INDEX = dict(enumerate(COCO_LABELS))
COCO_BY_ID = dict(zip((i for i in range(1, 91) if i not in _UNUSED_COCO_IDS), COCO_LABELS, strict=True))


@dataclass(frozen=True)
class ClassList:
    """What a names file says. COCO annotations also list images, and a data.yaml the shape of keypoints."""

    names: dict[Any, str]
    images: dict[Any, dict[str, Any]] = field(default_factory=dict)
    keypoint_names: dict[Any, Any] = field(default_factory=dict)
    keypoint_shape: tuple[int, int] | None = None
    is_coco_index: bool = False

    def numbered(self, class_ids: str) -> dict[Any, str]:
        """Return the names, in their order, under one of `CLASS_IDS`."""
        if class_ids == "coco":
            return dict(zip(COCO_BY_ID, self.names.values(), strict=False))
        if self.is_coco_index or 0 not in self.names:
            return dict(enumerate(self.names.values(), class_ids == "from-1"))
        return {number + (class_ids == "from-1"): name for number, name in self.names.items()}


def name_files_near(folder: Path) -> list[Path]:
    """Return the places in which class names are looked for, the nearest first."""
    return [place / name for place in (folder, *folder.resolve().parents[:2]) for name in NAME_FILES]


def read_names(path: Path) -> ClassList:
    """Read a list of names, a data.yaml or COCO annotations."""
    if ".json" in path.name.lower():
        return coco_index(path, next((value for _, value in json_values(path)), None))
    text = read_text(path, _MAX_BYTES)
    return _data_yaml(path, text) if is_yaml(path) else ClassList(_listed(path, text))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def _listed(path: Path, text: str) -> dict[Any, str]:
    lines = [line.strip().strip(",;").strip().strip('"') for line in text.rstrip().splitlines()]
    if numbered := _with_own_numbers([line for line in lines if line and not line.startswith("#")]):
        return numbered
    while lines and (not lines[-1] or lines[-1].startswith("#")):
        lines.pop()
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            what = "a comment" if line else "a blank line"
            raise InputError(f"{path}:{number}: {what} leaves open how the classes after it are numbered; remove it")
    if not lines or (len(lines) == 1 and re.search(r"[,;\t]", lines[0])):
        raise InputError(f"{path}: expected one class name a line, got {text.strip()!r:.60}")
    return dict(enumerate(lines))


def _with_own_numbers(lines: list[str]) -> dict[Any, str]:
    """Read lines such as "0 person" or "1: horse"; "5 euro" and "10 euro" are names."""
    found = [match for line in lines if (match := re.fullmatch(r"(\d{1,9})(\s*[:,;\t]\s*| +)(.+)", line))]
    names = {int(match[1]): match[3].strip('"') for match in found}
    counts_up = list(names) in (list(range(first, first + len(lines))) for first in (0, 1))
    is_clear = all(match[2].strip(" ") for match in found) or (counts_up and len({*names.values()}) == len(lines))
    return dict(sorted(names.items())) if is_clear and len(names) == len(lines) else {}


def _data_yaml(path: Path, text: str) -> ClassList:
    import yaml

    try:
        content = yaml.load(text, yaml.BaseLoader)  # all text, so that a class `no` keeps its name
        names = content["names"]
        found = {int(key): name for key, name in (names.items() if isinstance(names, dict) else enumerate(names))}
    except (yaml.YAMLError, RecursionError) as error:
        line = f":{mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise InputError(f"{path}{line}: not valid YAML: {getattr(error, 'problem', None) or cause(error)}") from error
    except (KeyError, TypeError, ValueError):
        found = {}
    if not found or isinstance(names, str) or not all(name and isinstance(name, str) for name in found.values()):
        raise InputError(f'{path}: expected "names:" with a list of class names, or with number: name lines')
    shape = None
    match content.get("kpt_shape"):
        case [str() as points, "2" | "3" as numbers] if points.isdecimal():
            shape = int(points), int(numbers)
        case other if other:
            raise InputError(f"{path}: expected kpt_shape as in [17, 3], got {other!r:.60}")
    return ClassList(dict(sorted(found.items())), keypoint_shape=shape)


def coco_index(path: Path, content: Any) -> ClassList:
    try:
        categories, images = (_by_id(path, content[key]) if key in content else {} for key in ("categories", "images"))
        in_order = sorted(categories, key=lambda key: (isinstance(key, str), key))
        names = {key: categories[key]["name"] for key in in_order}
        if not names:
            raise KeyError("categories")
    except (KeyError, TypeError) as error:
        raise InputError(f'{path}: expected COCO annotations, with "categories" that have an id and a name') from error
    points = {key: category.get("keypoints") for key, category in categories.items()}
    return ClassList(names, images, points, is_coco_index=True)


def _by_id(path: Path, items: list[dict[str, Any]]) -> dict[Any, dict[str, Any]]:
    found = {plain_id(item["id"]): item for item in items}
    if clashes := Counter(plain_id(item["id"]) for item in items if item != found[plain_id(item["id"])]):
        raise InputError(f"{path}: two images or two categories have the id {next(iter(clashes))!r:.40}")
    return found


def plain_id(value: Any) -> Any:
    """Make 7, 7.0 and "7" one id. "007" is a file's stem, and stays."""
    if isinstance(value, str) and re.fullmatch(r"0|[1-9]\d{0,17}", value):
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def class_name(number: Any, names: Mapping[Any, str], where: str) -> str:
    if not isinstance(number, int | float | str) or number not in names:
        known = f"{next(iter(names))} to {[*names][-1]}"
        fix = "give the names with --names, or their numbering with --class-ids"
        raise InputError(f"{where}: class {number!r:.40} has no name (known: {known}); {fix}")
    return names[number]
