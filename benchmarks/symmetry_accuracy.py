"""The symmetry detector beside its baselines. With `fit`, the cues' points and their cross-validated recall."""

import json
import sys
from itertools import islice
from pathlib import Path

import numpy as np
from measure import DATA, PHOTOS, YOLO, header, row
from PIL import Image
from sklearn.linear_model import LogisticRegression

import vrd_rules
from vrd_rules.io.images import read_image
from vrd_rules.models.symmetry.analysis import Analysis
from vrd_rules.models.symmetry.cues import cues
from vrd_rules.models.symmetry.merging import merged, overlap_table

sys.path.append(str(Path(__file__).parents[1]))
from tests.symmetry.drawn import still_life

STREETS = [
    (read_image(DATA / "penn_fudan" / scene.image), scene.objects.boxes, scene.image)
    for scene in vrd_rules.read_scenes(DATA / "penn_fudan/truth.jsonl")
]
SYMMETRY = vrd_rules.Pipeline(model="symmetry")


def is_found(marked, axis, longer_side):
    start, along = complex(*axis[:2]), complex(*axis[2:4]) - complex(*axis[:2])
    turn = abs(np.degrees(np.angle(((complex(*marked[2:]) - complex(*marked[:2])) / along) ** 2)) / 2)
    middle = (complex(*marked[:2]) + complex(*marked[2:])) / 2
    return turn <= 10 and abs(((middle - start) / along * abs(along)).imag) <= 0.03 * longer_side


def axes():
    found = []
    for record in map(json.loads, (DATA / "pix2per/axes.jsonl").read_text().splitlines()):
        scene = SYMMETRY(DATA / "pix2per" / record["image"])
        side = max(scene.width, scene.height)
        found += [any(is_found(marked, axis, side) for axis in scene.objects.axes[:3]) for marked in record["axes"]]
    print(f"Pix2Per: {np.mean(found):.1%} of {len(found)} marked axes are among the top three")


def people():
    header("Penn-Fudan", "people among the ten best boxes", "mask IoU of those", "`person`: precision", "recall")
    for pipeline in (SYMMETRY, vrd_rules.Pipeline(model=YOLO.with_stem("yolo11n-seg"))):
        covered, mask_ious, right, named = [], [], [], []
        for pixels, boxes, name in STREETS:
            objects, truth = pipeline(pixels).objects, np.array(Image.open(DATA / f"penn_fudan/masks/{name[:-4]}.png"))
            objects = objects.select(np.arange(len(objects)) < 10)
            iou, is_person = overlap_table(boxes, objects.boxes), np.array(objects.labels, dtype=object) == "person"
            covered += list((iou >= 0.5).any(axis=1))
            named += list((iou[:, is_person] >= 0.5).any(axis=1))
            right += list((iou[:, is_person] >= 0.5).any(axis=0))
            for person in np.flatnonzero((iou >= 0.5).any(axis=1)):
                mask = np.array(Image.fromarray(objects.masks[iou[person].argmax()]).resize(truth.shape[::-1]))
                mask_ious.append((mask & (truth == person + 1)).sum() / (mask | (truth == person + 1)).sum())
        shares = [f"{np.mean(values):.1%}" for values in (covered, right, named)]
        row(pipeline.detector.name, shares[0], f"{np.mean(mask_ious):.2f}", *shares[1:])


def fit():
    """Logistic regression on street photos, on COCO photos as YOLO labels them, and on drawn shapes."""
    yolo = vrd_rules.Pipeline(model=YOLO).detector
    coco = [(pixels, yolo.detect(pixels, 0.4).boxes) for pixels in map(read_image, PHOTOS)]
    sets = {
        "Penn-Fudan": [street[:2] for street in STREETS],
        "COCO, model-labelled": [(p, big) for p, b in coco if len(big := b[(b[:, 2:] - b[:, :2]).min(axis=1) > 50])],
        "drawn": [still_life(seed) for seed in range(1000, 1060)],
    }
    examples = []
    for name, photos in sets.items():
        for pixels, boxes in photos:
            analysis = Analysis(pixels)
            measured = cues(analysis.lab, analysis.parts)
            values = np.column_stack(list(measured.values())).astype(np.float32)
            examples.append((name, analysis.parts.boxes, values, boxes / analysis.scale_to(pixels)))

    def fitted(chosen):
        rows, is_object, weights = [], [], []
        for name, parts, values, boxes in chosen:
            rows.append(values[:: (step := len(parts) // 4000 + 1)])
            is_object.append(overlap_table(parts[::step], boxes).max(axis=1) > (0.75 if name == "drawn" else 0.6))
            weights.append(np.full(len(rows[-1]), 3 if name == "Penn-Fudan" else 1))
        return LogisticRegression(max_iter=500).fit(np.vstack(rows), np.concatenate(is_object), np.concatenate(weights))

    covered = {name: [] for name in sets}
    for fold in range(3):
        model = fitted([example for number, example in enumerate(examples) if number % 3 != fold])
        for name, parts, values, boxes in examples[fold::3]:
            best = np.array([box for box, _ in islice(merged(parts, model.decision_function(values)), 10)])
            covered[name] += list(overlap_table(boxes, best).max(axis=1) >= 0.5)
    print("cross-validated, before the graph cut:", {name: f"{np.mean(hits):.1%}" for name, hits in covered.items()})
    model = fitted(examples)
    print(
        f"BASE = {model.intercept_[0]:.1f}\nPOINTS =",
        {n: round(float(x), 1) for n, x in zip(measured, model.coef_[0], strict=True)},
    )


for part in [fit] if "fit" in sys.argv else [axes, people]:
    part()
