"""How the predicates of place fare on the labelled boxes of Stanford VRD's test set, and with masks on its photos."""

import json
from collections import Counter

import numpy as np
from measure import DATA, YOLO, header, row

import vrd_rules
from vrd_rules.data.arrays import overlaps

rules = vrd_rules.load_rules("spatial")

VRD_NAMES = {
    "on": {"on", "on the top of"},
    "in": {"in", "inside"},
    "under": {"under", "beneath"},
    "near": {"near", "next to", "beside", "by", "adjacent to"},
    "in front of": {"in the front of"},
    "behind": {"behind"},
}
VAGUE = {"near", "in front of", "behind", "left of", "right of", "above", "below"}
OPPOSITE = {"on": "under", "under": "on", "in front of": "behind", "behind": "in front of"}
labels, predicates, annotations, sizes = (
    json.loads((DATA / f"vrd/{name}.json").read_text())
    for name in ("objects", "predicates", "annotations_test", "test_image_metadata")
)
sizes = {image.rpartition(".")[0]: (size["width"], size["height"]) for image, size in sizes.items()}
counts = Counter()
for image, triples in annotations.items():
    ids = {}
    ends = [
        [ids.setdefault((t[end]["category"], *t[end]["bbox"]), len(ids)) for end in ("subject", "object")]
        for t in triples
    ]
    objects = vrd_rules.Objects([(x1, y1, x2, y2) for _, y1, y2, x1, x2 in ids], [labels[key[0]] for key in ids])
    relations = rules.apply(objects, sizes[image.rpartition(".")[0]]).relations
    said = {(r.subject.id, r.predicate, r.object.id) for r in relations}
    for ours, theirs in VRD_NAMES.items():
        for a, b in {
            tuple(pair) for pair, t in zip(ends, triples, strict=True) if predicates[t["predicate"]] in theirs
        }:
            covered = any(
                r.key == ours and objects.labels[a] in r.subject and objects.labels[b] in r.object for r in rules.rules
            )
            counts[ours, "labelled"] += 1
            counts[ours, "covered"] += covered
            counts[ours, "found"] += (a, ours, b) in said or (ours == "near" and (b, ours, a) in said)
            counts[ours, "other"] += any(p not in {ours, *VAGUE} and {s, o} == {a, b} for s, p, o in said)
            counts[ours, "reversed"] += ours != "near" and ((b, ours, a) in said or (a, OPPOSITE.get(ours), b) in said)
header(
    "predicate",
    "labelled pairs",
    "with labels that a rule covers",
    "found",
    "given a more specific relation",
    "reversed",
)
for ours in VRD_NAMES:
    row(ours, *(counts[ours, key] for key in ("labelled", "covered", "found", "other", "reversed")))

detector, tally = vrd_rules.Pipeline(rules, YOLO.with_stem("yolo11n-seg")), Counter()
for truth in vrd_rules.read_scenes(DATA / "photos/vrd/truth.jsonl"):
    found = detector(DATA / "photos/vrd" / truth.image).objects
    ends = [(r.subject, r.object) for r in truth.relations if r.predicate == "in the front of"]
    ends += [(r.object, r.subject) for r in truth.relations if r.predicate == "behind"]
    for pair in dict.fromkeys(ends) if len(found) else ():
        iou = overlaps(np.array([end.box for end in pair])[:, None], found.boxes)
        if iou.max(axis=1).min() >= 0.5:
            front, back = iou.argmax(axis=1)
            tally["detected"] += 1
            for cue, objects in (("masks", found), ("boxes", found.without("masks"))):
                relations = rules.apply(objects, (truth.width, truth.height)).relations
                said = {(r.subject.id, r.object.id) for r in relations if r.predicate == "in front of"}
                tally[cue, "found"] += (front, back) in said
                tally[cue, "reversed"] += (back, front) in said
header("in front of, on photos", "labelled pairs that are detected", "found", "reversed")
for cue in ("boxes", "masks"):
    row(cue, tally["detected"], tally[cue, "found"], tally[cue, "reversed"])
