"""Names for the class numbers in COCO results and YOLO labels."""

from pathlib import Path
from typing import Any

from vrd_rules.errors import InputError, cause
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.text import read_text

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


def read_names(path: Path) -> tuple[dict[int, str], dict[Any, dict[str, Any]]]:
    """Return the class names in a list, a data.yaml or a COCO annotation file, and the latter's images by id."""
    if ".json" in path.name.lower():
        return coco_index(path, next((value for _, value in json_values(path)), None))
    text = read_text(path, _MAX_BYTES)
    if path.suffix.lower() not in (".yaml", ".yml"):
        return dict(enumerate(line.strip() for line in text.splitlines() if line.strip())), {}
    import yaml

    try:
        names = yaml.load(text, yaml.BaseLoader)["names"]  # all text, so that a class `no` keeps its name
        found = {int(key): name for key, name in (names.items() if isinstance(names, dict) else enumerate(names))}
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML: {cause(error)}") from error
    except (KeyError, TypeError, ValueError):
        found = {}
    if not found or isinstance(names, str) or not all(isinstance(name, str) for name in found.values()):
        raise InputError(f'{path}: expected "names:" with a list of class names, or with number: name lines')
    return found, {}


def coco_index(path: Path, content: Any) -> tuple[dict[int, str], dict[Any, dict[str, Any]]]:
    try:
        names = {category["id"]: category["name"] for category in content["categories"]}
        return names, {image["id"]: image for image in content.get("images", [])}
    except (KeyError, TypeError) as error:
        raise InputError(f'{path}: expected COCO annotations, with "categories" that have an id and a name') from error


def class_name(number: Any, names: dict[int, str], where: str) -> str:
    if not isinstance(number, int | float) or number not in names:
        known = f"{min(names)} to {max(names)}" if names else "none"
        raise InputError(f"{where}: class {number!r:.40} has no name (known: {known}); give the names with --names")
    return names[int(number)]
