"""COCO result files, and COCO annotation files as detections."""

import re
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.data.body import KEYPOINTS
from vrd_rules.errors import InputError, log
from vrd_rules.io.readers.class_names import (
    CLASS_IDS,
    COCO_BY_ID,
    COCO_BY_INDEX,
    ClassList,
    class_name,
    coco_index,
    plain_id,
)
from vrd_rules.io.readers.entries import Entry, body_keypoints, box_around, sized_scene, turned_box
from vrd_rules.text import count, normalise

_EXPECTED = "image_id, category_id and bbox as [x, y, width, height]"
_POINT_NAMES = [normalise(name) for name in KEYPOINTS]


def is_coco(value: Any) -> bool:
    if isinstance(value, list):
        return not value or (isinstance(value[0], dict) and bool(value[0].keys() & {"bbox", "category_id"}))
    return isinstance(value, dict) and "annotations" in value


def is_from_ultralytics(content: Any) -> bool:
    """Its validation gives each result a file name, and that name's stem as the image id."""
    match content:
        case [{"image_id": image_id, "file_name": str() as name, "score": _}, *_]:
            return str(plain_id(image_id)).lstrip("0") == name.rpartition(".")[0].lstrip("0")
    return False


def coco_entries(path: Path, content: Any, given: ClassList | None, class_ids: str | None) -> list[Entry]:
    results = content["annotations"] if isinstance(content, dict) else content
    results = results if isinstance(results, list) else [results]
    has_index = isinstance(content, dict) and ("categories" in content or not given)
    own = coco_index(path, content) if has_index else None
    index = own or given or ClassList({})
    images = {**(given.images if given else {}), **index.images}
    names = _names_by_id(path, results, own, given, class_ids)
    objects, crowds = defaultdict[Any, list[dict[str, Any]]](list), 0
    for number, result in enumerate(results, 1):
        where = f"{path}: result {number}"
        try:
            image_id, category = plain_id(result["image_id"]), plain_id(result["category_id"])
            images.setdefault(image_id, {"file_name": result.get("file_name")})
            item, is_crowd = _object(result, index.keypoint_names.get(category)), float(result.get("iscrowd") or 0)
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise InputError(f"{where}: expected {_EXPECTED}, got {result!r:.120}") from error
        crowds += bool(is_crowd)
        objects[image_id] += [] if is_crowd else [{"label": class_name(category, names, where), **item}]
    if crowds:
        log.info("%s: leaving out %s (iscrowd): each is many objects in one box", path, count(crowds, "crowd region"))
    entries = []
    for image_id, image in images.items():
        name = str(image.get("file_name") or image_id)
        sides = {side: plain_id(image.get(side)) for side in ("width", "height")}
        record = {"image": name, "objects": objects[image_id], **sides}
        scene = partial(sized_scene, f"{path}: image {image_id}", record)
        entries.append(Entry(name, scene, "file" if image.get("file_name") else "id"))
    return entries


def _object(result: dict[str, Any], point_names: Any) -> dict[str, Any]:
    attributes = result["attributes"] if isinstance(result.get("attributes"), dict) else {}
    if "poly" in result:  # Ultralytics' oriented boxes
        box = box_around(result["poly"])
    else:
        x, y, width, height = map(float, [*result["bbox"]] if isinstance(result["bbox"], list) else ())
        box = turned_box([x, y, round(x + width, 6), round(y + height, 6)], float(attributes.get("rotation") or 0))
    more = {"keypoints": _keypoints(result, point_names), "track": result.get("track_id", attributes.get("track_id"))}
    return {"score": result.get("score"), "box": box} | {key: value for key, value in more.items() if value is not None}


def _keypoints(result: dict[str, Any], point_names: Any) -> Any:
    """Return the points in COCO's order, unless the category names them as those of another skeleton."""
    if len(values := result.get("keypoints") or ()) not in (2 * len(KEYPOINTS), 3 * len(KEYPOINTS)):
        return None
    names = [normalise(str(name).replace("-", " ")) for name in point_names or KEYPOINTS]
    if sorted(names) != sorted(_POINT_NAMES):
        return None
    points = np.array(values, float).reshape(len(KEYPOINTS), -1)[[names.index(name) for name in _POINT_NAMES]]
    return body_keypoints(points, flags="score" not in result)


def _names_by_id(
    path: Path, results: list[Any], own: ClassList | None, given: ClassList | None, class_ids: str | None
) -> dict[Any, str]:
    """A list of names does not say which id is whose: tools count from 0, from 1, or with COCO's gaps."""
    classes, from_ultralytics = given or own or ClassList(COCO_BY_INDEX), is_from_ultralytics(results)
    if class_ids:
        return classes.numbered(class_ids)
    if not (given or own):
        log.info("%s: class names are COCO's (1 is person); --names gives others", path)
        if not from_ultralytics:
            return COCO_BY_ID
    if (classes.is_coco_index and not from_ultralytics) or (not classes.is_coco_index and 0 not in classes.names):
        return classes.names
    ways = [way for way in CLASS_IDS if way != "coco" or len(classes.names) == len(COCO_BY_ID)]
    if from_ultralytics:  # it counts from 1, and has COCO's gaps only for COCO's own photos
        ways = ways[1:] if re.fullmatch(r"\d{12}\.jpg", results[0]["file_name"]) else ["from-1"]
    ids = (plain_id(result.get("category_id")) for result in results if isinstance(result, dict))
    used = list(own.names) if own else list({number for number in ids if isinstance(number, int)})
    readings = {way: names for way in ways if (names := classes.numbered(way)).keys() >= {*used}}
    for number in used:
        if len({names[number] for names in readings.values()}) > 1:
            options = " or ".join(f'"{names[number]}" (--class-ids {way})' for way, names in readings.items())
            raise InputError(f"{path}: category {number} may be {options}; say which")
    return next(iter(readings.values()), classes.numbered(ways[0]))
