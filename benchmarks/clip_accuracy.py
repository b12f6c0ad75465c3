"""What CLIP adds to the default rules, FreeA's ablation, and rules fitted on its labels, on the V-COCO photos."""

import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import product

import numpy as np
from labelled import photo_records, pixels_of, remembered
from measure import CLI, DATA, YOLO, header, row

import score_everyday  # isort: skip
import score_photos  # isort: skip
import vrd_rules
from vrd_rules import Clip, FreeA

TRUTH = {record["image"]: record for record in photo_records()}
NAMES, random = np.array(list(TRUTH)), np.random.default_rng(0)
ALL_ROWS = {**score_photos.EVERYDAY, **score_photos.ACTIONS}


def record(scene):
    found = scene.to_dict()
    return {**found, "relations": [{**r, "predicate": r.get("phrase", r["predicate"])} for r in found["relations"]]}


def f1_and_ap(found, names=NAMES, rows=ALL_ROWS):
    truth, found = ({n: records[name] for n, name in enumerate(names)} for records in (TRUTH, found))
    return np.array(score_everyday.means(score_photos.score(truth, found, rows), weighted=True))


def everyday(found):
    return "{:.3f} / {:.3f}".format(*f1_and_ap(found, rows=score_photos.EVERYDAY))


def runner(pipeline):
    """Return a function that relates every photo again. Each is detected once, and each pair is encoded once."""
    scenes = {name: pipeline.detect(pixels_of(name)) for name in TRUTH}
    if scorer := pipeline.scorer:
        views = {id(scene.pixels): scorer.views(scene.pixels) for scene in scenes.values()}
        scorer.views = lambda pixels: views[id(pixels)]
    return lambda: {name: record(pipeline.relate(scene)) for name, scene in scenes.items()}


def without_clip(rules="default", **options):
    return runner(vrd_rules.Pipeline(rules, remembered(YOLO), **options))()


def reranking():
    plain, pipeline = without_clip(), vrd_rules.Pipeline(model=remembered(YOLO), clip=True)
    run = runner(pipeline)
    shipped, grid = run(), []
    for weight, usual_lead in product((0.1, 0.2, 0.35, 0.5), range(5, 10)):
        pipeline.scorer.settings = Clip(weight=weight, usual_lead=usual_lead)
        grid.append(run())

    def cross_validated():
        found = {}
        for fold in np.array_split(random.permutation(NAMES), 5):
            others = np.setdiff1d(NAMES, fold)
            best = max(grid, key=lambda version: f1_and_ap(version, others).sum())
            found |= {name: best[name] for name in fold}
        return found

    def gain(versions):
        samples = [(versions[n % len(versions)], random.choice(NAMES, len(NAMES))) for n in range(400)]
        low, high = np.quantile([(f1_and_ap(v, s) - f1_and_ap(plain, s))[1] for v, s in samples], [0.025, 0.975])
        mean = np.mean([f1_and_ap(version) for version in versions], axis=0)
        return *(f"{x:.3f}" for x in mean), f"{mean[1] - f1_and_ap(plain)[1]:+.3f} ({low:+.3f} to {high:+.3f})"

    header("default rules, all sixteen rows", "F1", "AP", "gain in AP (95% interval)")
    row("alone", *(f"{x:.3f}" for x in f1_and_ap(plain)), "")
    row("`--clip`, cross-validated", *gain([cross_validated() for _ in range(5)]))
    row("`--clip`, shipped numbers", *gain([shipped]))
    row("alone, `--min-score 0.2`", *gain([without_clip(min_score=0.2)]))


def ablation():
    labeller = vrd_rules.Labeller(model=YOLO.with_stem("yolo11n-seg"))
    run = runner(labeller)

    def cell(method, cut_out, min_score):
        labeller.scorer.method, labeller.scorer.settings, labeller.min_score = method, Clip(cut_out=cut_out), min_score
        return everyday(run())

    def show(name, method, cut_out=0):
        row(name, cell(method, cut_out, 0), cell(method, cut_out, None))

    header("setting", "every pair", "pairs that a rule accepts")
    method = FreeA(verb_template=False, scale=1, threshold="none", omega2=0)
    show("1. first template, top-1", method)
    show("2. + second template", method := replace(method, verb_template=True))
    show("3. + adaptive selection", method := replace(method, omega2=0.1))
    show("4. + dynamic threshold, as printed", method := replace(method, threshold="all"))
    show("4a. over the allowed actions", replace(method, threshold="allowed"))
    show("4b. the same, with ω1 = 0.05", replace(method, threshold="allowed", omega1=0.05))
    show("5. 4 + background deleted", method, 1)
    show("5a. half kept, half deleted", method, 0.5)
    show("6. 5 + correlation: the paper's method", replace(method, scale=1.05), 1)
    show("**defaults**: first template, adaptive, half deleted, correlation", FreeA(), 0.5)
    show("the same with the background kept, as without masks", FreeA())


def closing_the_loop():
    with tempfile.TemporaryDirectory() as scratch:
        labels, rules = f"{scratch}/labels.jsonl", f"{scratch}/fitted.yaml"
        subprocess.run([*CLI, "label", DATA / "photos/coco", "--model", YOLO, "-o", labels], check=True)
        vrd_rules.fit(labels, rules)
        with open(labels) as file:
            count = sum(len(json.loads(line)["relations"]) for line in file)
        header("rules", "F1 / AP")
        row(f"fitted on {count} model-labelled relations", everyday(without_clip(rules)))
        row("`hico`, fitted on HICO-DET's labels", everyday(without_clip("hico")))


for part in (reranking, ablation, closing_the_loop):
    if part.__name__ in sys.argv or len(sys.argv) == 1:
        part()
