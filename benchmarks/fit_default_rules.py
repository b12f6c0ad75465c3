"""Fits the points of rules.yaml again, and writes them into it. Its conditions and evidence lines stay as they are.

It uses four fifths of V-COCO's and HICO-DET's training labels, and no photo. It takes about two minutes.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from labelled import HICO, VCOCO, WHOLE, as_detected, split
from sklearn.linear_model import LogisticRegression

import vrd_rules
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.fitting.examples import Measure, measure_all
from vrd_rules.io.verbs import CLASSES
from vrd_rules.rules.engine.run import Run
from vrd_rules.rules.language.editing import RuleText
from vrd_rules.text import normalise

FILE = Path(__file__).parents[1] / "rules.yaml"
# Each predicate's names in V-COCO, and in HICO-DET where that is used.
NAMES = {
    "riding": ({"ride instr", "skateboard instr", "surf instr", "snowboard instr", "ski instr"}, {"ride"}),
    "holding": ({"hold obj"}, {"hold"}),
    "carrying": ({"carry obj"}, {"carry"}),
    "sitting on": ({"sit instr"}, {"sit on"}),
    "lying on": ({"lay instr"}, {"lie on"}),
    "eating": ({"eat obj"}, ()),
    "drinking from": ({"drink instr"}, ()),
    "talking on": ({"talk on phone instr"}, ()),
    "working on": ({"work on computer instr"}, ()),
    "reading": ({"read obj"}, ()),
    "cutting": ({"cut obj"}, ()),
    "kicking": ({"kick obj"}, ()),
    "hitting": ({"hit obj"}, ()),
    "throwing": ({"throw obj"}, ()),
    "catching": ({"catch obj"}, ()),
    "flying": ((), {"fly"}),
}


class Part(NamedTuple):
    """Scenes as the rules see them. `labels` has (subject, predicate, object) by rows of the table."""

    table: SceneTable
    labels: set
    is_judged: np.ndarray
    is_hico: bool
    weight: float


def part(records, seen_as, is_hico, weight):
    scenes, labels, is_judged = [], set(), []
    for record in records:
        scenes.append(scene := seen_as(vrd_rules.Scene.from_dict({**record, "relations": []})))
        rows = {object_id: len(is_judged) + place for place, object_id in enumerate(scene.objects.ids)}
        labels |= {
            (rows.get(r["subject"]), normalise(r["predicate"]), rows.get(r["object"])) for r in record["relations"]
        }
        subjects = {relation["subject"] for relation in record["relations"]}  # V-COCO labels only some of the people
        is_judged += [is_hico or object_id in subjects for object_id in scene.objects.ids]
    return Part(SceneTable.of(scenes), labels, np.array(is_judged), is_hico, weight)


@cache
def parts():
    whole, random = split(WHOLE)[0], np.random.default_rng(0)
    return [
        part(whole, lambda scene: scene, False, 0.3),
        part(whole * 3, lambda scene: as_detected(scene, random, True), False, 0.1),
        part(whole * 3, lambda scene: as_detected(scene, random, False), False, 0.15),
        part(split(VCOCO)[0], lambda scene: scene, False, 0.15),
        part(split(HICO)[0], lambda scene: scene, True, 0.1),
    ]


def finished_runs(rules):
    runs = [Run(rules, part.table.geometry(rules), None) for part in parts()]
    for run in runs:
        run.found()
    return runs


def examples(runs, position, lines):
    """Return each line's value, the answer and the weight, for every judged pair that passes the rule's conditions."""
    rule, found = runs[0].rules.rules[position], []
    for part, run in zip(parts(), runs, strict=True):
        if names := NAMES[rule.key][part.is_hico]:
            pairs, table = run.candidates(position), part.table
            values = measure_all([Measure(line.text, "", line) for line in (*lines, *rule.rival_conditions)], pairs)
            keep = part.is_judged[pairs.subject] & values[len(lines) :].all(axis=0)
            if part.is_hico:  # it has only some verbs for each object
                asked = [any((name, label) in CLASSES for name in names) for label in table.labels]
                keep &= np.array(asked)[table.label_of[pairs.object]]
            ends = zip(pairs.subject[keep].tolist(), pairs.object[keep].tolist(), strict=True)
            answers = np.array([any((a, name, b) in part.labels for name in names) for a, b in ends], dtype=bool)
            weight = part.weight if NAMES[rule.key][0] else 1
            found.append((np.nan_to_num(values[: len(lines), keep].T), answers, np.full(len(answers), weight)))
    return [np.concatenate(column) for column in zip(*found, strict=True)]


def fitted(values, answers, weights):
    """Return the base and each line's points. The lines are scaled, so that all are held back alike."""
    spread = values.std(axis=0) + 1e-3
    model = LogisticRegression(C=0.3, max_iter=1000).fit(values / spread, answers, weights)
    return [model.intercept_[0], *model.coef_[0] / spread]


def refitted(text):
    rules, source = vrd_rules.parse_rules(text), RuleText(text)
    runs, numbers, changed = finished_runs(rules), [n for n in source.numbers if n.kind in ("base", "points")], {}
    for position, rule in enumerate(rules.rules):
        if rule.key in NAMES and "person" in rule.subject:
            points = fitted(*examples(runs, position, [line for line, _ in rule.evidence]))
            own = (number for number in numbers if number.line > rule.place.line)
            changed |= {number: round(value, 1) for value, number in zip(points, own, strict=False)}
    return source.text(changed)


if __name__ == "__main__":
    FILE.write_text(refitted(refitted(FILE.read_text())))  # twice, because some rules build on others
