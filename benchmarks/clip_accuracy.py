"""What CLIP adds to the default rules, FreeA's ablation, and rules fitted on its labels, on the V-COCO photos."""

import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
from measure import CLI, DATA, YOLO, header, row

import score_everyday as scorer  # isort: skip
import vrd_rules
from vrd_rules import Clip, FreeA
from vrd_rules.io.images import read_image
from vrd_rules.models.clip.views import PairViews

FOLDER = DATA / "photos/vcoco"
TRUTH = scorer.read(FOLDER / "truth.jsonl")
PIXELS = {name: read_image(FOLDER / name) for name in TRUTH}
NAMES, random = np.array(list(TRUTH)), np.random.default_rng(0)


def record(scene):
    found = scene.to_dict()
    return {**found, "relations": [{**r, "predicate": r.get("phrase", r["predicate"])} for r in found["relations"]]}


def f1_and_ap(found, names=NAMES):
    truth, found = ({n: records[name] for n, name in enumerate(names)} for records in (TRUTH, found))
    return np.array(scorer.means(scorer.score(truth, found, photos=True), weighted=True))


def run(pipeline):
    return {name: record(pipeline(pixels)) for name, pixels in PIXELS.items()}


def figures(found):
    return [f"{value:.3f}" for value in f1_and_ap(found)]


def reranking():
    plain, pipeline = run(vrd_rules.Pipeline(model=YOLO)), vrd_rules.Pipeline(model=YOLO, clip=True)
    clip = pipeline.relater.scorer
    views = {id(pixels): clip.views(pixels) for pixels in PIXELS.values()}
    objects = {id(pixels): pipeline.detector.detect(pixels, pipeline.faint_conf) for pixels in PIXELS.values()}
    clip.views = lambda pixels: views[id(pixels)]
    pipeline.detector = replace(pipeline.detector, detect=lambda pixels, _: objects[id(pixels)])
    shipped, grid = run(pipeline), []
    for weight, usual_lead in product((0.1, 0.2, 0.35, 0.5, 0.7), range(4, 10)):
        clip.settings = Clip(weight=weight, usual_lead=usual_lead)
        grid.append(run(pipeline))

    def cross_validated():
        found = {}
        for fold in np.array_split(random.permutation(NAMES), 5):
            others = np.setdiff1d(NAMES, fold)
            best = grid[np.argmax([f1_and_ap(version, others)[1] for version in grid])]
            found |= {name: best[name] for name in fold}
        return found

    def gain(versions):
        samples = [(versions[n % len(versions)], random.choice(NAMES, len(NAMES))) for n in range(2000)]
        low, high = np.quantile([(f1_and_ap(v, s) - f1_and_ap(plain, s))[1] for v, s in samples], [0.025, 0.975])
        mean = np.mean([f1_and_ap(version) for version in versions], axis=0)
        return *(f"{x:.3f}" for x in mean), f"{mean[1] - f1_and_ap(plain)[1]:+.3f} ({low:+.3f} to {high:+.3f})"

    header("default rules", "F1", "AP", "gain in AP (95% interval)")
    row("alone", *figures(plain), "")
    row("alone, `--min-score 0.1`", *gain([run(vrd_rules.Pipeline(model=YOLO, min_score=0.1))]))
    row("`--clip`, cross-validated", *gain([cross_validated() for _ in range(20)]))
    row("`--clip`, shipped numbers", *gain([shipped]))
    header("`--clip` with YOLO11n-seg", "F1", "AP")
    for share in (0, 0.5, 1):
        model = YOLO.with_stem("yolo11n-seg")
        row(f"`--cut-out {share}`", *figures(run(vrd_rules.Pipeline(model=model, clip=Clip(cut_out=share)))))


def ablation():
    labeller = vrd_rules.Labeller(model=YOLO.with_stem("yolo11n-seg"))

    @cache
    def prepared(name):
        pixels = PIXELS[name]
        objects = labeller.detector.detect(pixels, labeller.pipeline.conf)
        return labeller.rules.run(objects, pixels.shape[1::-1], 0, for_clip=True), PairViews(labeller.encoder, pixels)

    def cells(method, cut_out, min_score):
        labeller.method, labeller.clip, labeller.pipeline.relater.min_score = method, Clip(cut_out=cut_out), min_score
        scenes = {name: labeller.label(*prepared(name)) for name in TRUTH}
        return *figures({n: record(s) for n, s in scenes.items()}), sum(len(s.relations) for s in scenes.values())

    def show(name, method, cut_out=0):
        row(name, *cells(method, cut_out, 0), *cells(method, cut_out, None))

    header("setting", "every pair: F1", "AP", "labels", "pairs that a rule accepts: F1", "AP", "labels")
    method = FreeA(verb_template=False, scale=1, threshold="none", omega2=0)
    show("1. T1, top-1", method)
    show("2. + T2", method := replace(method, verb_template=True))
    show("3. + adaptive selection", method := replace(method, omega2=0.1))
    show("4. + dynamic threshold, as printed", method := replace(method, threshold="all"))
    show("4a. over the allowed actions", replace(method, threshold="allowed"))
    show("4b. the same, with ω1 = 0.05", replace(method, threshold="allowed", omega1=0.05))
    show("5. 4 + background deleted", method, 1)
    show("5a. half kept, half deleted", method, 0.5)
    show("6. 5 + correlation: the paper's method", replace(method, scale=1.05), 1)
    show("**defaults**, with masks: T1, adaptive, half deleted, correlation", FreeA(), 0.5)
    show("**defaults**, background kept", FreeA())


def closing_the_loop():
    with tempfile.TemporaryDirectory() as scratch:
        labels, rules = f"{scratch}/labels.jsonl", f"{scratch}/fitted.yaml"
        subprocess.run([*CLI, "label", DATA / "photos/coco", "--model", YOLO, "-o", labels], check=True)
        vrd_rules.fit(labels, rules)
        with open(labels) as file:
            count = sum(len(json.loads(line)["relations"]) for line in file)
        header("rules", "F1", "AP")
        row(f"fitted on {count} model-labelled relations", *figures(run(vrd_rules.Pipeline(rules, YOLO))))
        row("`hico`, fitted on HICO-DET's labels", *figures(run(vrd_rules.Pipeline("hico", YOLO))))


for part in (reranking, ablation, closing_the_loop):
    if part.__name__ in sys.argv or len(sys.argv) == 1:
        part()
