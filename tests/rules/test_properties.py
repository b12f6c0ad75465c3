import runpy
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import ROOT, SIZE, random_objects
from tests.rules.reference import Reference
from vrd_rules import Objects, RuleError, load_rules, parse_rules
from vrd_rules.rules.engine import geometry, rivals
from vrd_rules.rules.engine import run as engine

LABELS = ["person"] * 6 + ["horse", "bicycle", "skateboard", "cup", "cell phone", "umbrella", "backpack", "tie"]
LABELS += ["helmet", "chair", "bed", "dining table", "dog", "bowl", "car", "apple", "street"]
RULE_SETS = {name: load_rules(name) for name in ("default", "spatial", "matlab")}
RULE_SETS |= {path.stem: load_rules(path) for path in sorted((ROOT / "examples").glob("*.yaml"))}
seeds, counts = st.integers(0, 10**6), st.integers(0, 16)


def found(rules, objects, size=SIZE):
    symmetric = {rule.predicate for rule in rules.rules if rule.symmetric}
    result = {}
    for r in rules.apply(objects, size).relations:
        ends = (r.subject.id, (r.object or r.subject).id)
        result[(r.predicate, *(sorted(ends) if r.predicate in symmetric else ends))] = r.score
    return result


@pytest.mark.parametrize("name", RULE_SETS)
@given(seeds, counts)
def test_engine_agrees_with_the_per_pair_reference(name, seed, count):
    rules, objects = RULE_SETS[name], random_objects(seed, count, LABELS)
    assert found(rules, objects) == pytest.approx(Reference(rules, objects, SIZE).found, abs=2e-6)


@pytest.mark.parametrize("name", ["spatial", "matlab", "hard_hat"])
@pytest.mark.parametrize("seed", range(4))
def test_blocks_give_what_one_square_gives(name, seed, monkeypatch):
    rules, objects = RULE_SETS[name], random_objects(seed, 60, LABELS)
    whole = rules.apply(objects, SIZE).to_dict(explain=True)
    monkeypatch.setattr(geometry, "SMALL_SCENE", 0)
    monkeypatch.setattr(engine, "BLOCK", 100)
    monkeypatch.setattr(rivals, "_FEW", 0)
    assert rules.apply(objects, SIZE).to_dict(explain=True) == whole


@given(seeds, counts)
def test_order_of_objects_does_not_matter(seed, count):
    drawn = random_objects(seed, count, LABELS)
    objects = Objects((drawn.boxes / 20).round() * 20, drawn.labels)  # a coarse grid makes ties
    shuffled = objects[np.random.default_rng(seed).permutation(count)]
    assert found(RULE_SETS["spatial"], shuffled) == found(RULE_SETS["spatial"], objects)


@given(seeds, counts, st.sampled_from([0.1, 1 / 3, 3, 7.3]))
def test_image_scale_does_not_matter(seed, count, scale):
    drawn, rules = random_objects(seed, count, LABELS), RULE_SETS["spatial"]
    objects = Objects((drawn.boxes / 10).round() * 10, drawn.labels, drawn.scores)
    scaled = Objects(objects.boxes * scale, objects.labels, objects.scores)
    assert found(rules, scaled, (SIZE[0] * scale, SIZE[1] * scale)) == found(rules, objects)


@given(seeds, counts)
def test_every_explanation_adds_up_to_its_score(seed, count):
    scene = RULE_SETS["default"].apply(random_objects(seed, count, LABELS), SIZE)
    for relation in scene.relations:
        why = relation.explanation
        assert all(check.holds for check in why.checks if check.points is None)
        assert why.base + sum(check.points or 0 for check in why.checks) == pytest.approx(why.points, abs=1e-4)
        assert why.certainty * why.detection == pytest.approx(relation.score, abs=1e-5)


@given(
    st.lists(st.sampled_from([*"()+-*/<>=,.\"' :#[]\\\0", "iou", "rank", "subject", "not", "1", "é", "has", "label"]))
)
def test_any_condition_loads_and_runs_or_is_a_rule_error(words):
    text = "rules:\n  - predicate: p\n    subject: any\n    object: any\n    when:\n      - " + "".join(words)
    try:
        scene = parse_rules(text).apply(random_objects(0, 4, LABELS), SIZE)
    except RuleError as error:
        assert str(error).startswith("<rules>:")
    else:
        assert all(0 <= relation.score <= 1 for relation in scene.relations)


def test_matlab_preset_agrees_with_the_straight_port(data):
    source = (data.parent / "tools/straight_port.py").read_text()
    with open("port.py", "w") as file:  # without its imports, which would load torch here
        file.write("from itertools import combinations\n" + source[source.index("NEAR =") :])
    port = runpy.run_path("port.py")["relations"]
    labels = ["person", "horse", "bicycle", "motorcycle", "motorbike", "dog", "hot dog", "dining table", "cup"]
    labels += ["person on horse", "dog person", "horse table"]
    for seed in range(300):
        drawn = random_objects(seed, seed % 90 if seed % 10 == 0 else seed % 12, labels)
        objects = Objects((drawn.boxes / 25).round() * 25 if seed % 2 else drawn.boxes, drawn.labels, drawn.scores)
        ours = RULE_SETS["matlab"].apply(objects, SIZE).relations
        assert Counter(map(str, ours)) == Counter(port(objects.labels, objects.boxes.tolist()))
