"""Label files in the layouts in which their users have them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from vrd_rules.data.arrays import overlaps
from vrd_rules.data.objects import Objects
from vrd_rules.data.relations import Row
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, log
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.io.readers.class_names import COCO_BY_ID
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.io.readers.records import scenes_in
from vrd_rules.io.verbs import VERBS

EXPECTED = (
    "scene records, HICO-DET or V-COCO as instances_*.json, HICO-DET in the QPIC layout (trainval_hico.json), "
    "or Stanford VRD's annotations_*.json"
)
SAME_BOX = 0.5

End = tuple[str, Sequence[float]]
Triple = tuple[End, str, End]
Image = tuple[str, Sequence[float] | None, list[Triple]]


@dataclass(frozen=True)
class Dataset:
    """`truth` is the labels as published. `given` has each object once, which is what rules run on and learn from."""

    name: str
    protocol: str
    truth: SceneTable
    given: SceneTable
    has_sizes: bool = True

    def only(self, images: np.ndarray) -> "Dataset":
        return Dataset(self.name, self.protocol, self.truth.only(images), self.given.only(images), self.has_sizes)

    def is_validation(self) -> np.ndarray:
        """Every fifth scene, starting with the first."""
        return np.equal(np.arange(len(self.truth.images)) % 5, 0)


def image_key(name: str) -> str:
    """Name an image by its stem, as its folder and even its ending differ from file to file."""
    return PurePosixPath(name.replace("\\", "/")).stem.casefold()


def read_dataset(path: Path) -> Dataset:
    values = list(json_values(path))
    content = values[0][1] if values else None
    first = content[0] if isinstance(content, list) and content else content
    if not isinstance(first, dict):
        raise InputError(f"{path}: expected {EXPECTED}")
    if "hoi_annotation" in first:
        dataset = _from_triples(path, "hico", _qpic, content)
    elif "annotation" in first and "verbs" in first:
        dataset = _from_triples(path, "hico", _hico_instances, content)
    elif "annotations" in first and "classes" in first:
        dataset = _from_triples(path, "vcoco", _vcoco_instances, content)
    elif "image" in first or "objects" in first:
        table = SceneTable.of(scenes_in(path, values))
        is_hico = all(image_key(name).startswith("hico_") for name in table.images) and {*table.predicates} <= {*VERBS}
        dataset = Dataset(path.name, "hico" if is_hico else "scenes", table, table)
    elif _is_vrd(first):
        dataset = _from_triples(path, "vrd", _vrd, content)
    else:
        raise InputError(f"{path}: expected {EXPECTED}; this has the keys {', '.join(list(first)[:6]) or 'none'}")
    if not len(dataset.truth.links):
        raise InputError(f'{path}: there is no labelled relation in it; scene records list them under "relations"')
    return dataset


def _is_vrd(content: dict[str, Any]) -> bool:
    triple = next((value[0] for value in content.values() if isinstance(value, list) and value), None)
    return isinstance(triple, dict) and "predicate" in triple


def _from_triples(path: Path, protocol: str, read: Callable[[Path, Any], Iterator[Image]], content: Any) -> Dataset:
    truth, given, has_sizes, name = [], [], True, ""
    try:
        for name, size, triples in read(path, content):
            has_sizes &= size is not None
            truth.append(scene_of(name, size, triples))
            # HICO-DET's boxes were drawn anew for every relation, so one object has several.
            given.append(_merged(truth[-1]) if protocol == "hico" else truth[-1])
    except (KeyError, IndexError, TypeError, AttributeError, ValueError) as error:
        if isinstance(error, InputError) and not name:
            raise
        what = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{path}: image {len(truth) + 1} does not fit the {protocol} layout: {what}") from error
    if not has_sizes:
        log.warning("%s has no image sizes; where rules need one, it is taken from how far the boxes reach", path)
    table = SceneTable.of(truth)
    return Dataset(path.name, protocol, table, SceneTable.of(given) if protocol == "hico" else table, has_sizes)


def scene_of(name: str, size: Sequence[float] | None, triples: list[Triple], scores: Sequence[float] = ()) -> Scene:
    """Build a scene from relations that each carry their own two boxes."""
    positions: dict[tuple[Any, ...], int] = {}

    def position(label: str, box: Sequence[float], other_than: int = -1) -> int:
        x1, y1, x2, y2 = map(float, box)  # a few published boxes have their corners swapped
        key: tuple[Any, ...] = (label, min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
        if positions.get(key) == other_than:  # and a few relations have one box at both ends
            key = (*key, "twin")
        return positions.setdefault(key, len(positions))

    rows = [
        Row(first := position(*subject), predicate, position(*partner, first))
        for subject, predicate, partner in triples
    ]
    if len(scores):
        rows = [row._replace(score=score) for row, score in zip(rows, scores, strict=True)]
    objects = Objects([key[1:5] for key in positions], [key[0] for key in positions])
    return Scene.of(objects, size or objects.boxes[:, 2:].max(axis=0, initial=1), rows, image=name)


def _merged(scene: Scene) -> Scene:
    """Make boxes of one label that overlap well into one object: the first of them."""
    boxes, labels, relations = scene.objects.boxes, scene.objects.labels, scene.relations
    same = overlaps(boxes[:, None], boxes[None, :], 0) >= SAME_BOX
    kept, becomes = list[int](), []
    for index, label in enumerate(labels):
        match = next((place for place, other in enumerate(kept) if labels[other] == label and same[index, other]), None)
        becomes.append(len(kept) if match is None else match)
        kept += [index] if match is None else []
    ends = [(a, relations.wordings[number].predicate, b) for number, a, b, _ in relations.links.rows()]
    rows = dict.fromkeys(Row(becomes[a], predicate, becomes[b]) for a, predicate, b in ends if becomes[a] != becomes[b])
    return Scene.of(scene.objects.select(np.array(kept, int)), (scene.width, scene.height), rows, image=scene.image)


def _person_triples(entry: Any, verbs: Iterator[str], labels: Iterator[str]) -> list[Triple]:
    columns = zip(entry["boxes_h"], verbs, labels, entry["boxes_o"], strict=True)
    return [(("person", person), verb, (label, box)) for person, verb, label, box in columns]


def _named(names: list[str], numbers: Sequence[float]) -> Iterator[str]:
    for number in numbers:
        if number not in range(len(names)):  # 1.0 is 1, and -1 is not the last
            raise ValueError(f"class {number!r:.40} is not a number from 0 to {len(names) - 1}")
        yield names[int(number)]


def _hico_instances(_: Path, content: Any) -> Iterator[Image]:
    for name, size, entry in zip(content["filenames"], content["size"], content["annotation"], strict=True):
        verbs, labels = _named(content["verbs"], entry["verb"]), _named(content["objects"], entry["object"])
        yield name, size, _person_triples(entry, verbs, labels)


def _vcoco_instances(_: Path, content: Any) -> Iterator[Image]:
    for entry in content["annotations"]:
        actions, labels = _named(content["classes"], entry["actions"]), _named(content["objects"], entry["objects"])
        yield entry["file_name"], None, _person_triples(entry, actions, labels)


def _qpic(path: Path, content: Any) -> Iterator[Image]:
    verbs = dict(enumerate(VERBS, 1))
    for entry in content:
        if entry["file_name"].startswith("COCO_") and any("hoi_category_id" not in t for t in entry["hoi_annotation"]):
            raise InputError(f"{path}: this is V-COCO in the QPIC layout; expected V-COCO as instances_*.json")
        ends = dict(enumerate((COCO_BY_ID[item["category_id"]], item["bbox"]) for item in entry["annotations"]))
        triples = [
            (ends[t["subject_id"]], verbs[t["category_id"]], ends[t["object_id"]]) for t in entry["hoi_annotation"]
        ]
        yield entry["file_name"], (entry["width"], entry["height"]) if "width" in entry else None, triples


def vrd_names(folders: Sequence[Path]) -> list[list[str]]:
    """Return VRD's object and predicate names from the first folder that has them."""
    found = []
    for name in ("objects.json", "predicates.json"):
        file = _first_file(folders, name)
        names = next((value for _, value in json_values(file)), None) if file else None
        if not isinstance(names, list):
            raise InputError(f"{folders[0] / name}: expected VRD's list of names here, beside its labels")
        found.append(names)
    return found


def _first_file(folders: Sequence[Path], name: str) -> Path | None:
    return next(filter(Path.is_file, (folder / file for folder in folders for file in (name, f"{name}.gz"))), None)


def _vrd(path: Path, content: Any) -> Iterator[Image]:
    labels, predicates = vrd_names([path.parent])
    sizes = {
        image_key(name): (size["width"], size["height"])
        for file in sorted(path.parent.glob("*_image_metadata.json*"))
        for _, by_name in json_values(file)
        for name, size in by_name.items()
    }

    def end(item: Any) -> End:
        top, bottom, left, right = item["bbox"]
        return labels[item["category"]], (left, top, right, bottom)

    for name, entries in content.items():
        triples = [(end(t["subject"]), predicates[t["predicate"]], end(t["object"])) for t in entries]
        yield name, sizes.get(image_key(name)), triples
