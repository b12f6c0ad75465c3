import json
import pickle
from pathlib import Path

import jsonschema
import numpy as np
import pytest
import yaml

from tests.helpers import ROOT, SIZE, objects, said
from vrd_rules import InputError, Objects, UsageError, load_rules, parse_rules
from vrd_rules.rules.engine import run as engine
from vrd_rules.rules.language.schema import SCHEMA
from vrd_rules.rules.presets import preset_paths

A, B = ("a", 0, 0, 100, 50, 0.5), ("b", 60, 20, 160, 120)
ROW = [("a", 0, 0, 10, 10), ("b", 20, 0, 30, 10), ("b", 50, 0, 60, 10), ("a", 100, 0, 110, 10)]


def rule(*lines, subject="a", object="b", predicate="p"):
    keys = [f"subject: {subject}", *([f"object: {object}"] if object else []), *lines]
    return f"  - predicate: {predicate}\n" + "".join(f"    {line}\n" for line in keys)


def one_rule(*lines, **labels):
    return "rules:\n" + rule(*lines, **labels)


@pytest.mark.parametrize(
    "condition",
    [
        "subject.left == 0 and subject.top == 0 and object.right == 160 and object.bottom == 120",
        "subject.cx == 50 and subject.cy == 25 and subject.width == 100 and subject.height == 50",
        "subject.area == 5000 and subject.aspect == 2 and subject.score == 0.5",
        "image.width == 640 and image.height == 480",
        "dx == 60 and dy == 45 and distance == 75 and gap == 0",
        "overlap_x == 40 and overlap_y == 30 and iou == 1200 / 13800",
        "inside(subject, object) == 0.24 and inside(object, subject) == 0.12",
        "down(subject, object) == 0.05 and down(object, subject) == 1.4",
        "abs(-dx) == max(1, dy, dx) == -min(-60, 0)",
        "sqrt(dx ** 2 + dy ** 2) == 7.5e1 and log(1) == 0",
        "1 < 2 < 3 and not 1 < 3 < 2 and not (dx < 0 or dy < 0)",
        'subject.label == "A" and object.label != "a*"',
        "IoU > 0 AND NOT Subject.CY > 100",
        "dx / gap > 0 or dy > 0",
        "not has_masks",
    ],
)
def test_conditions_that_hold(condition):
    assert said(one_rule(f"when: {condition}"), A, B) == {"a 0 p b 1"}
    assert said(one_rule(f"when: not ({condition})"), A, B) == set()


@pytest.mark.parametrize(
    "condition",
    [
        "dx / 0 > 0",
        "not dx / 0 > 0",
        "1 / 0 != 1",
        "object.aspect > 0",
        "not inside(object, subject) > 0",
        "9**9**9 > 0",
    ],
)
def test_undefined_values_make_a_condition_false(condition):
    assert said(one_rule(f"when: {condition}"), A, ("b", 5, 5, 5, 5)) == set()


def test_undefined_evidence_adds_nothing_and_leaves_no_nan():
    rules = parse_rules(one_rule("base: 0", "evidence:", "  iou: 3", "  dx / 0: 1", "  iou > 0: 2"))
    record = rules.apply(objects(("a", 5, 5, 5, 5), ("b", 5, 5, 5, 5)), SIZE).to_dict(explain=True)
    assert record["relations"][0]["score"] == 0.5
    assert "undefined" in json.dumps(record, allow_nan=False)


@pytest.mark.parametrize(
    ("written", "label", "matches"),
    [
        ("dog", "hot dog", False),
        ('"*dog*"', "Hot_Dog", True),
        ("Dining_Table", "dining table", True),
        ("motorcycle", "motorbike", True),
        ("motorbike", "motorcycle", True),
        ("motor*le", "motorbike", True),
        ("wheeled", "motorbike", True),
        ("[cat, all]", "motorcycle", True),
        ("{except: [wheeled]}", "motorcycle", False),
        ("{except: [wheeled]}", "cat", True),
        ("no", "NO", True),
        ("null", "x", None),
        ("1e2", "1e2", True),
        ("Fußgänger", "FUSSGÄNGER", True),
        ("犬", "犬", True),
        ('"box [*]"', "box [big]", True),
    ],
)
def test_label_matching(written, label, matches):
    text = "aliases: {motorbike: motorcycle}\ngroups: {wheeled: [motorcycle], all: [wheeled]}\n"
    if matches is None:
        with pytest.raises(ValueError, match="subject is empty"):
            parse_rules(text + one_rule(subject=written))
    else:
        assert bool(said(text + one_rule(subject=written, object=None), (label, 0, 0, 1, 1))) == matches


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["when: rank(-distance, subject) == 1"], {(0, 1), (3, 2)}),
        (["when: rank(-distance, object) == 2"], {(3, 1)}),
        (["when: rank(-distance) <= 1"], {(0, 1)}),
        (["when: distance == best(distance, subject)"], {(0, 2), (3, 1)}),
        (["when:", "  - distance > 30", "  - rank(-distance, subject) == 1"], {(0, 2), (3, 2)}),
        (["best_per: subject"], {(0, 1), (3, 2)}),
        (["best_per: object"], {(0, 1), (0, 2)}),
        (["best_per: both", "evidence:", "  object.left == 20: 1"], {(0, 1), (3, 2)}),
    ],
)
def test_rivals(lines, expected):
    relations = parse_rules(one_rule(*lines)).apply(objects(*ROW), SIZE).relations
    assert {(r.subject.id, r.object.id) for r in relations} == expected


def test_symmetric_is_said_once_and_holds_both_ways():
    text = one_rule("symmetric: true", subject="any", object="any") + rule(
        'when: holds("p")', subject="b", object="a", predicate="q"
    )
    assert said(text, A, B) == {"a 0 p b 1", "b 1 q a 0"}


def test_rules_build_on_each_other_in_any_order():
    parts = [
        rule('when: not has(subject, "busy")', object=None, predicate="idle"),
        rule('when: has(subject, "on", "b")', object=None, predicate="busy"),
        rule('when: not holds(any, "on", subject)', subject="b", object=None, predicate="free"),
        rule("when: gap < 15", predicate="on"),
    ]
    for order in (parts, parts[::-1]):
        assert said("rules:\n" + "".join(order), *ROW) == {"a 0 on b 1", "a 0 busy", "a 3 idle", "b 2 free"}


def test_otherwise_yields_either_way_round_and_can_be_built_on():
    text = one_rule("when: gap < 15") + rule(
        "otherwise: true", "when: gap < 45", subject="b", object="a", predicate="near"
    )
    text += rule('when: holds("near")', subject="b", object="a", predicate="greets")
    near = {"b 2 near a 0", "b 2 near a 3"}
    assert said(text, *ROW) == {"a 0 p b 1", *near, *(sentence.replace("near", "greets") for sentence in near)}


def test_score_joins_evidence_and_both_detections():
    rules = parse_rules(one_rule("base: -1", "evidence:", "  dx > 0: +1.5", "  dx < 0: 9", "  subject.aspect: -0.25"))
    assert rules.apply(objects(A, B), SIZE).relations[0].score == pytest.approx(0.5 * 0.5**0.25, abs=1e-6)


def test_raising_min_score_hides_relations_without_changing_facts():
    text = (
        "min_score: 0.3\n" + one_rule("base: 0") + rule('when: not has(subject, "p")', object=None, predicate="alone")
    )
    assert said(text, A, B) == {"a 0 p b 1"}
    assert said(text, A, B, min_score=0.6) == set()


def test_two_rules_for_one_predicate_give_the_better_once():
    relations = parse_rules(one_rule("base: 0") + rule("base: 3", "id: sure")).apply(objects(A, B), SIZE).relations
    assert [relation.explanation.rule for relation in relations] == ["sure"]


def test_params_and_reference_size():
    rules = parse_rules("reference_size: 64\nparams: {limit: 1e1}\n" + one_rule("when: distance < limit"))
    assert said(rules, A, B)
    assert not said(rules.with_params({"limit": 7}), A, B)
    with pytest.raises(UsageError, match='did you mean "limit"'):
        rules.with_params({"limt": 7})


def test_extends_adds_replaces_and_drops():
    Path("sub").mkdir()
    Path("sub/base.yaml").write_text(
        "params: {x: 1}\n" + one_rule("id: one") + rule("id: two", predicate="q") + rule(predicate="r")
    )
    Path("sub/mine.yaml").write_text(
        "extends: base.yaml\ndrop: [two]\n" + one_rule("id: one", "when: x == 1", predicate="new")
    )
    assert said("sub/mine.yaml", A, B) == {"a 0 new b 1", "a 0 r b 1"}


def test_dropping_a_predicate_that_others_ask_about():
    assert "riding" not in parse_rules("extends: default\ndrop: riding").predicates


def test_own_conf_ends_the_inherited_faint_conf():
    assert parse_rules("extends: default\nconf: 0.5").faint_conf is None


def test_touch_uses_masks_and_is_false_without():
    masks = np.zeros((3, 100, 100), bool)
    masks[0, 10:50, 10:50] = masks[1, 50:90, 10:50] = masks[2, 70:90, 70:90] = True
    rules, boxes = parse_rules(one_rule("when: 0.2 < touch(subject, object) < 0.35")), [[0, 0, 99, 99]] * 3
    assert [r.numbered for r in rules.apply(Objects(boxes, list("abb"), masks=masks), SIZE).relations] == ["a 0 p b 1"]
    assert not rules.apply(Objects(boxes, list("abb")), SIZE).relations


def test_explanation_shows_the_numbers():
    lines = [
        "id: r",
        "when:",
        "  - abs(dx) < 0.6001 * object.width",
        "evidence:",
        "  inside(subject, object) > 0.2: 1.2",
    ]
    (relation,) = parse_rules(one_rule(*lines)).apply(objects(A, B), SIZE).relations
    assert relation.explain().splitlines() == [
        "a 0 p b 1   0.81",
        "  yes   abs(dx) < 0.6001 * object.width   60 < 60.01",
        "  +1.2  inside(subject, object) > 0.2     0.24 > 0.2",
        "  =     base +2, in all +3.20 points: certainty 0.96 x detection 0.84",
        "  rule  r",
    ]


def test_a_scene_can_go_to_another_process_with_its_explanations():
    scene = load_rules().apply(objects(("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440)), SIZE)
    assert pickle.loads(pickle.dumps(scene)).to_dict(explain=True) == scene.to_dict(explain=True)


def test_too_many_related_pairs_are_refused(monkeypatch):
    monkeypatch.setattr(engine, "MAX_PAIRS", 3)
    with pytest.raises(InputError, match="past the limit of 3 related pairs"):
        said(one_rule(), *ROW)


@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text.encode("utf-8-sig"), id="BOM"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(lambda text: text.encode("utf-16"), id="PowerShell redirect"),
        pytest.param(lambda text: text.replace("rules:", "Rules:").replace("when:", "WHEN:").encode(), id="key case"),
        pytest.param(lambda text: f"---\n\n{text}\n\n---\n".encode(), id="document marks"),
    ],
)
def test_files_as_people_save_them(save):
    Path("my.yaml").write_bytes(save(one_rule("when: dx > 0", predicate="on", object="bär")))
    assert said("my.yaml", A, ("Bär", *B[1:])) == {"a 0 on Bär 1"}


def test_anchors_and_merges():
    text = "rules:\n  - &first {predicate: p, subject: a, object: b}\n  - <<: *first\n    predicate: q\n"
    assert said(text, A, B) == {"a 0 p b 1", "a 0 q b 1"}


@pytest.mark.parametrize("path", [*preset_paths().values(), *ROOT.glob("examples/*.yaml")], ids=lambda path: path.name)
def test_schema_accepts_the_shipped_files_and_no_unknown_key(path):
    content = yaml.load(path.read_text(), yaml.CSafeLoader)
    jsonschema.validate(content, SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"rules": [{**content["rules"][0], "wen": []}]}, SCHEMA)
