"""COCO result files, and COCO annotation files as detections."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, log
from vrd_rules.io.readers.class_names import COCO_BY_ID, class_name, coco_index, read_names
from vrd_rules.io.readers.records import Entry, Size, scene_at


def is_coco(value: Any) -> bool:
    if isinstance(value, list):
        return not value or (isinstance(value[0], dict) and "bbox" in value[0])
    return isinstance(value, dict) and "annotations" in value


def coco_entries(path: Path, content: Any, names_file: Path | None) -> list[Entry]:
    images: dict[Any, dict[str, Any]] = {}
    if names_file:
        names, images = read_names(names_file)
    elif isinstance(content, dict):
        names, images = coco_index(path, content)
    else:
        names = COCO_BY_ID
        log.info("%s: reading category ids as COCO's own (1 is person); --names gives others", path)
    results = content["annotations"] if isinstance(content, dict) else content
    objects: defaultdict[Any, list[dict[str, Any]]] = defaultdict(list)
    for number, result in enumerate(results if isinstance(results, list) else [results], 1):
        where = f"{path}: result {number}"
        match result:
            case {
                "image_id": int() | float() | str() as image_id,
                "category_id": category,
                "bbox": [int() | float() as x, int() | float() as y, int() | float() as w, int() | float() as h],
            }:
                box = [x, y, round(x + w, 6), round(y + h, 6)]
                label = class_name(category, names, where)
                objects[image_id].append({"label": label, "score": result.get("score"), "box": box})
                images.setdefault(image_id, {"file_name": result.get("file_name")})
            case _:
                expected = "image_id, category_id and bbox as [x, y, width, height]"
                raise InputError(f"{where}: expected {expected}, got {result!r:.120}")
    entries = []
    for image_id, image in images.items():
        name = str(image.get("file_name") or str(image_id).removesuffix(".0"))
        record = {"image": name, "objects": objects[image_id]} | {side: image.get(side) for side in ("width", "height")}
        scene = partial(sized_scene, f"{path}: image {image_id}", record)
        entries.append(Entry(name, "width" in image, scene, is_file_name=bool(image.get("file_name"))))
    return entries


def sized_scene(where: str, record: dict[str, Any], size: Size | None) -> Scene:
    return scene_at(where, {**record, "width": size[0], "height": size[1]} if size else record)
