"""Scenes in the training layout of QPIC and GEN-VLKT, with those projects' numbering."""

from pathlib import PurePath
from typing import Any

from vrd_rules.data.scene import Scene
from vrd_rules.io.readers.class_names import COCO_BY_ID
from vrd_rules.io.verbs import CLASSES, VERBS, phrase_of
from vrd_rules.text import normalise

_OBJECT_IDS = {label: number for number, label in COCO_BY_ID.items()}
_CLASS_IDS = {
    (word, label): (VERBS.index(verb) + 1, number)
    for number, (verb, label) in enumerate(CLASSES, 1)
    for word in (verb, phrase_of(verb))
}


def qpic_entry(scene: Scene, file_name: str, image_id: int) -> dict[str, Any]:
    """Return one image's entry. Only relations that are HICO-DET classes have numbers there."""
    boxes: dict[tuple[Any, ...], int] = {}
    links = []
    for relation in scene.relations:
        subject, partner = relation.subject, relation.object
        ids = partner and _CLASS_IDS.get((normalise(relation.predicate), normalise(partner.label)))
        if partner and ids and normalise(subject.label) == "person":
            ends = [boxes.setdefault((end.id, normalise(end.label), end.box), len(boxes)) for end in (subject, partner)]
            links.append(
                {"subject_id": ends[0], "object_id": ends[1], "category_id": ids[0], "hoi_category_id": ids[1]}
            )
    return {
        "file_name": PurePath(file_name).as_posix(),
        "img_id": image_id,
        "labelled_by": scene.detector,
        "width": scene.width,
        "height": scene.height,
        "annotations": [{"bbox": [round(x) for x in box], "category_id": _OBJECT_IDS[name]} for _, name, box in boxes],
        "hoi_annotation": links,
    }
