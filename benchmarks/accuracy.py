"""The default rules' accuracy: on labelled boxes, from pixels, and for the general predicates on VRD's labels."""

import gzip
import json
from collections import Counter
from dataclasses import replace

from measure import DATA, YOLO, header, row

import score_everyday as scorer  # isort: skip
import vrd_rules

rules = vrd_rules.load_rules()

for name, file in (("HICO-DET", "hico_det/train"), ("V-COCO", "vcoco/trainval")):
    with gzip.open(DATA / f"{file}.scenes.jsonl.gz", "rt") as lines:
        truth = {record["image"]: record for record in map(json.loads, list(lines)[::5])}
    scenes = {image: vrd_rules.Scene.from_dict(record) for image, record in truth.items()}
    found = {image: rules.apply(s.objects, (s.width, s.height)).to_dict() for image, s in scenes.items()}
    print(f"\n{name}, validation split, given boxes\n{scorer.table(scorer.score(truth, found))}")

truth = scorer.read(DATA / "photos/vcoco/truth.jsonl")
header("faint_conf", "F1", "AP")
for faint_conf in (0.05, 0.1, 0.15, 0.2, None):
    pipeline = vrd_rules.Pipeline(replace(rules, faint_conf=faint_conf), YOLO)
    found = {image: pipeline(DATA / "photos/vcoco" / image).to_dict() for image in truth}
    row(faint_conf, *(f"{mean:.3f}" for mean in scorer.means(scorer.score(truth, found, photos=True), weighted=True)))

VRD_NAMES = {
    "on": {"on", "on the top of"},
    "in": {"in", "inside"},
    "under": {"under", "beneath"},
    "near": {"near", "next to", "beside", "by", "adjacent to"},
}
OPPOSITE = {"on": "under", "under": "on"}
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
            counts[ours, "other"] += any(p not in (ours, "near") and {s, o} == {a, b} for s, p, o in said)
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
