"""The same objects and rules give the same relations, whichever way they come in."""

import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import vrd_rules
from tests.helpers import BUS, SIZE, ZIDANE, objects, random_objects, records
from tests.training.cases import saved
from tests.video.test_time import run
from vrd_rules import Objects, Pipeline
from vrd_rules.batch import together
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.playground.answers import relate

RIDER, HORSE = ("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440)
LABELS = ["person"] * 4 + ["horse", "cup", "chair", "dining table", "dog", "backpack", "umbrella"]
BLANK = np.zeros((480, 640, 3), np.uint8)
RULES = """
extends: spatial
zones:
  doorway: [[0.1, 0.1], [0.6, 0.2], [0.5, 0.9], [0.3, 0.5], [0.1, 0.8]]
  mat: [[300, 300], [600, 320], [400, 470]]
rules:
  - {predicate: running, subject: person, when: [subject.speed > 0.5 * subject.height]}
  - predicate: first at
    subject: person
    object: zones
    when:
      - rank(iou, object) == 1 and iou > 0
"""


def moving(seed, count):
    drawn = random_objects(seed, count, LABELS)
    velocity = np.random.default_rng(seed).normal(0, 60, (count, 2))
    return Objects(drawn.boxes, drawn.labels, drawn.scores.clip(0.5), ids=range(10, 10 + count), velocity=velocity)


def triples(record):
    return sorted((str(r["subject"]), r["predicate"], str(r["object"]), r["score"]) for r in record["relations"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(seed=st.integers(0, 10**6), counts=st.lists(st.integers(0, 12), min_size=1, max_size=4))
def test_every_way_in_gives_the_same_relations(cli, seed, counts):
    Path("my.yaml").write_text(RULES)
    rules, sizes = vrd_rules.load_rules("my.yaml"), [(640, 480), (800, 520), (500, 700), (640, 480)]
    inputs = [
        vrd_rules.Scene.of(moving(seed + n, count), size, image=f"{n}.jpg")
        for n, (count, size) in enumerate(zip(counts, sizes, strict=False))
    ]
    applied = [replace(rules.apply(s.objects, (s.width, s.height)), image=s.image) for s in inputs]
    expected = [triples(scene.to_dict()) for scene in applied]

    pipelines = (Pipeline(replace(rules, merge_twins=False), lambda _, s=s: s.objects) for s in inputs)
    blanks = (np.zeros((s.height, s.width, 3), np.uint8) for s in inputs)
    assert [triples(p(blank).to_dict()) for p, blank in zip(pipelines, blanks, strict=True)] == expected

    file = saved("objects.jsonl", *(scene.to_dict() for scene in inputs))
    printed = cli("--detections", file, "--rules", "my.yaml", "--json", "--no-figure")[1]
    assert [triples(record) for record in records(printed)] == expected

    answers = [relate({"rules": RULES, "scene": scene.to_dict()}) for scene in inputs]
    assert [answer["count"] for answer in answers] == [len(found) for found in expected]
    assert all(set(triples(answer)) <= set(found) for answer, found in zip(answers, expected, strict=True))

    batched, one_by_one = SceneTable.of(inputs).related_by(rules, rules.min_score), SceneTable.of(applied)
    first, second = (sorted((t.predicates[p], *rest) for p, *rest in t.links.rows()) for t in (batched, one_by_one))
    assert first == second
    if second:
        result = vrd_rules.evaluate(saved("labels.jsonl", *(scene.to_dict() for scene in applied)), rules)
        assert result.summary["mean_recall"] == result.summary["mean_precision"] == 1


def zone_labels(count, seed):
    rules = vrd_rules.parse_rules(RULES)
    for number in range(count):
        record = rules.apply(moving(seed + number, 4), SIZE).to_dict()
        wanted = [r for r in record["relations"] if r["predicate"] == "running" or r["object"] == "doorway"]
        yield {**record, "image": f"{number}.jpg", "relations": [r for r in wanted if r["predicate"] != "first at"]}


def test_fit_learns_zones_and_motion():
    vrd_rules.fit(saved("labels.jsonl", *zone_labels(300, 0)), "fitted.yaml", lines=4)
    assert vrd_rules.load_rules("fitted.yaml").zones.keys() == {"doorway", "mat"}
    rows = vrd_rules.evaluate(saved("unseen.jsonl", *zone_labels(100, 1000)), "fitted.yaml").rows
    assert rows["running"]["f1"] > 0.9 and rows["in"]["f1"] > 0.7


def test_fit_keeps_a_line_of_the_labels_a_line():
    gate = {"id": "gate", "label": "gate", "box": [320, 0, 320, 480], "polygon": [[320, 0], [320, 480]]}
    labels = [{**record, "objects": [*record["objects"], gate]} for record in zone_labels(30, 0)]
    assert "lines:\n  gate: [[320" in vrd_rules.fit(saved("labels.jsonl", *labels), lines=2).text


def test_fit_from_repairs_a_threshold_of_motion():
    Path("guess.yaml").write_text(
        "rules: [{predicate: running, subject: person, when: subject.speed > 3 * subject.height}]"
    )
    assert vrd_rules.fit(saved("labels.jsonl", *zone_labels(80, 0)), start="guess.yaml").validation["f1_after"] > 0.9


@pytest.mark.parametrize(("ids", "expected"), [(["kite", 7, 12], (7, 12)), (None, (0, 1))])
def test_own_ids_outlast_a_dropped_faint_box(ids, expected):
    found = Objects([(500, 10, 540, 40), RIDER[1:], HORSE[1:]], ["kite", "person", "horse"], [0.2, 0.9, 0.9], ids=ids)
    assert Pipeline(model=lambda _: found)(BLANK).objects.ids == expected


def test_why_not_asks_a_video_scene_about_its_own_rules():
    rules = """
params: {reach: 5}
rules:
  - {predicate: by, subject: person, object: horse, when: [distance < reach]}
  - {predicate: with, subject: person, object: horse}
  - {predicate: staying on, subject: person, object: horse, duration: 9}
"""
    scenes, _ = run([[RIDER, HORSE]] * 3 + [[RIDER]], rules)
    sentences = ("person by horse", "person with horse", "person staying on horse", "person riding horse")
    assert [vrd_rules.why_not(scenes[2], s).reason for s in sentences] == ["condition", "found", "video", "no rule"]
    assert [scenes[3].why_not(s).reason for s in sentences[:2]] == ["not detected", "found"]
    assert vrd_rules.why_not(scenes[2], "person by horse", params={"reach": 500}).found


def test_why_not_takes_params_for_a_scene_from_a_record():
    scene = vrd_rules.Scene.of(objects(("person", 0, 0, 100, 300), ("dog", 300, 200, 400, 300)), SIZE)
    assert not vrd_rules.why_not(scene, "person near dog", "matlab").found
    assert vrd_rules.why_not(scene, "person near dog", "matlab", params={"near_px": 400}).found


def test_a_video_scene_pickles_with_its_explanations():
    for scene in run([[RIDER, HORSE]] * 3 + [[RIDER]])[0][-2:]:
        copy = pickle.loads(pickle.dumps(scene))
        assert copy.to_dict(explain=True) == scene.to_dict(explain=True) and copy.why_not("person riding horse").found


def test_a_scene_pickles_small_and_still_answers():
    scene = vrd_rules.load_rules("hico").apply(objects(RIDER, HORSE), SIZE)
    assert len(data := pickle.dumps(scene)) < 30_000
    assert pickle.loads(data).why_not("person washing horse") == scene.why_not("person washing horse")


def test_rules_pickle_without_their_files():
    Path("base.yaml").write_text(RULES), Path("my.yaml").write_text("extends: base.yaml\ndrop: near")
    rules = vrd_rules.load_rules("my.yaml", params={"reach_px": 20})
    data = pickle.dumps(rules)
    Path("base.yaml").unlink(), Path("my.yaml").unlink()
    assert pickle.loads(data).apply(moving(0, 9), SIZE) == rules.apply(moving(0, 9), SIZE)


def test_a_pipeline_pickles(pipeline):
    assert pickle.loads(pickle.dumps(pipeline))(ZIDANE) == pipeline(ZIDANE)


def test_compare_detects_once_and_each_side_keeps_its_own_conf(cli, pipeline, yolo, monkeypatch):
    calls, real = [], pipeline.detector
    counting = replace(real, detect=lambda *given: calls.append(1) or real.detect(*given))
    expected = [Pipeline(rules, real)(BUS).describe() for rules in ("matlab", "default")]
    monkeypatch.setattr("vrd_rules.pipeline.load_detector", lambda *_: counting)
    out = cli(BUS, "--rules", "matlab", "--compare", "default", "--no-figure")[1]
    assert len(calls) == 1 and all(text in out for text in expected)


@pytest.mark.parametrize(
    "options", ["--json", "--csv", "--top 2 --conf 0.6", "--find=person_near_*", "--rules spatial"]
)
def test_scenes_in_company_print_what_they_print_alone(cli, monkeypatch, options):
    scenes = [vrd_rules.Scene.of(moving(n, n % 14), SIZE, image=f"{n}.jpg").to_dict() for n in range(40)]
    scenes[5]["objects"][0]["keypoints"] = [[100 + 9 * n, 20 * n, 1] for n in range(17)]
    scenes[7]["objects"][0]["box"] = "no box"
    scenes[9] = vrd_rules.Scene.of(moving(9, 250), SIZE, image="crowd.jpg").to_dict()
    scenes[11]["objects"] = [{"label": "person", "box": [x, 0, x + 90, 300]} for x in (300, 100, 200, 0)]  # ties
    arguments = ["--detections", saved("all.jsonl", *scenes), "--no-figure"]
    arguments += [word.replace("_", " ") for word in options.split()]
    monkeypatch.setattr(together, "SCENES_AT_A_TIME", 16)
    in_company = cli(*arguments)
    monkeypatch.setattr(together, "suits", lambda worker: False)
    assert in_company == cli(*arguments)
    assert in_company[0] == 1 and in_company[1].count("\n") > 3
