import json
from itertools import permutations
from pathlib import Path

import pytest

import vrd_rules
from tests.helpers import BUS, SIZE, objects, random_objects
from vrd_rules.rules.explain.trials import Trials

RIDER, HORSE = ("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440)
WALKER, FAR_HORSE = ("person", 440, 200, 520, 440), ("horse", 60, 170, 340, 420)
RULE = "params: {reach: 50}\nrules:\n  - predicate: by\n    subject: person\n    object: horse\n"


def answer(sentence, *items, rules="extends: default"):
    return vrd_rules.parse_rules(rules).apply(objects(*items), SIZE).why_not(sentence)


@pytest.mark.parametrize(
    ("sentence", "items", "reason", "words"),
    [
        ("person riding horse", [RIDER, HORSE], "found", "person 0 riding horse 1"),
        ("horse near person", [WALKER, HORSE], "found", "yes"),
        ("person riding horse", [RIDER], "not detected", "horse was not detected: the scene has person 0"),
        ("person near person", [RIDER, HORSE], "not detected", "a second person"),
        ("horse riding person", [RIDER, HORSE], "no rule", "no rule covers those labels"),
        ("person ridng horse", [RIDER, HORSE], "no rule", 'did you mean "riding"'),
        ("person riding horse", [WALKER, HORSE], "condition", "abs(dx) less than 160 (it is 170)"),
        ("person 2 riding horse 1", [RIDER, HORSE, WALKER], "condition", "person 2 riding horse 1"),
        ("person riding horse 2", [RIDER, HORSE, FAR_HORSE], "rival", "won: person 0 riding horse 1"),
        ("person near horse", [RIDER, HORSE], "otherwise", "already related by riding"),
        ("person riding horse", [(*RIDER, 0.05), (*HORSE, 0.05)], "score", "below the cut of 0.3"),
    ],
)
def test_each_reason(sentence, items, reason, words):
    found = answer(sentence, *items)
    assert found.reason == reason and words in str(found) and json.dumps(found.to_dict(), allow_nan=False)


@pytest.mark.parametrize(
    ("condition", "wanted"),
    [
        ("dy < reach", "dy less than 50 (it is 130), or reach more than 130"),
        ("200 <= dy", "dy at least 200 (it is 130)"),
        ("not dy > 100", "dy at most 100 (it is 130)"),
        ("0 < dx < 10", "dx less than 10 (it is 39.5)"),
        ("gap > 5 or dx < 0", "gap more than 5 (it is 0) or dx less than 0 (it is 39.5)"),
        ("not (gap == 0 or dx < 0)", "gap other than 0 (it is 0)"),
        ("has_masks", "has_masks"),
        ("dx / gap > 1", "a value for dx / gap, which is undefined here"),
    ],
)
def test_what_would_pass(condition, wanted):
    (trial,) = answer("person by horse", RIDER, HORSE, rules=f"{RULE}    when:\n      - {condition}").trials
    assert [check.would_pass for check in trial.explanation.failed] == [wanted]


@pytest.mark.parametrize("choice", ["best_per: object", "best_per: both", "when: ['rank(iou, object) == 1']"])
def test_the_better_partner_is_named(choice):
    found = answer("person 2 by horse", RIDER, HORSE, WALKER, rules=f"{RULE}    {choice}")
    how = "it is a tie" if "best_per" in choice else "a better partner won"
    assert found.reason == "rival" and f"{how}: person 0 by horse 1" in found.summary


@pytest.mark.parametrize(("key", "reason"), [("clip: decides", "clip"), ("duration: 2", "video")])
def test_a_rule_that_needs_more_than_boxes(key, reason):
    assert answer("person by horse", RIDER, HORSE, rules=f"{RULE}    {key}").reason == reason


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("preset", ["spatial", "matlab"])
def test_trials_agree_with_the_scene_and_always_name_a_cause(preset, seed):
    labels = ["person", "person", "horse", "cup", "chair", "dog", "dining table", "umbrella"]
    scene = vrd_rules.load_rules(preset).apply(random_objects(seed, 9, labels), SIZE)
    trials = [trial for pair in permutations(range(9), 2) for trial in Trials(scene).between(*pair)]
    assert {t.relation.numbered for t in trials if t.outcome == "found"} == {r.numbered for r in scene.relations}
    for trial in trials:
        assert bool(trial.explanation.failed) == (trial.outcome not in ("found", "score")), trial


def test_a_photo_gives_the_best_guess_below_the_threshold(cli, yolo, pipeline):
    status, out, _ = cli("why-not", BUS, "person near bus", "--model", yolo, "--conf", 0.99)
    assert status == 0 and "bus was not detected: its best score is 0.9" in out
    assert "no such class; did you mean" in pipeline.why_not(BUS, "person riding hrose").summary
    assert cli("why-not", "missing.jpg", "person near bus", "--model", yolo)[0] == 1


def test_detections_in_place_of_a_photo(cli):
    scene = vrd_rules.load_rules().apply(objects(RIDER, (*HORSE, 0.2)), SIZE)
    Path("s.json").write_text(json.dumps(scene.to_dict()))
    arguments = ("why-not", "--detections", "s.json", "person riding horse", "--json")
    assert json.loads(cli(*arguments)[1])["found"]
    assert "best score is 0.2, below the threshold of 0.5" in cli(*arguments, "--conf", 0.5)[1]
    assert vrd_rules.why_not(next(iter(vrd_rules.read_scenes("s.json"))), "person riding horse").found
