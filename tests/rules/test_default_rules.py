import gzip
import importlib
import json
import runpy
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import ROOT, SIZE, objects, random_objects, said
from vrd_rules import Objects, Scene, load_rules, read_scenes

DEFAULT = load_rules()
TABLE = ("dining table", 200, 250, 480, 420)


@pytest.mark.parametrize(
    ("sentence", "first", "second"),
    [
        ("riding", ("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440)),
        ("riding", ("person", 250, 100, 330, 330), ("motorbike", 180, 210, 420, 390)),
        ("riding", ("person", 250, 100, 370, 330), ("skateboard", 260, 315, 370, 350)),
        ("holding", ("person", 200, 50, 330, 430), ("cup", 300, 190, 335, 230)),
        ("carrying", ("person", 200, 50, 330, 430), ("backpack", 180, 120, 260, 250)),
        ("carrying", ("person", 200, 50, 330, 430), ("surfboard", 120, 190, 450, 270)),
        ("wearing", ("person", 200, 50, 330, 430), ("tie", 255, 120, 275, 220)),
        ("wearing", ("person", 200, 50, 330, 430), ("Hard_Hat", 235, 45, 295, 90)),
        ("sitting on", ("person", 200, 120, 340, 400), ("chair", 190, 220, 330, 410)),
        ("sitting at", ("person", 260, 110, 390, 290), TABLE),
        ("lying on", ("person", 130, 230, 470, 330), ("bed", 90, 200, 540, 420)),
        ("lying on", ("person", 130, 230, 470, 330), ("sofa", 90, 200, 540, 420)),
        ("on", ("dog", 280, 170, 400, 265), TABLE),
        ("on", ("dog", 280, 150, 400, 250), TABLE),
        ("on", ("cup", 300, 370, 340, 410), TABLE),
        ("under", ("dog", 280, 330, 400, 425), TABLE),
        ("under", ("cat", 300, 320, 380, 400), ("table", *TABLE[1:])),
        ("in", ("apple", 280, 240, 330, 290), ("bowl", 240, 230, 400, 320)),
        ("in", ("person", 250, 170, 310, 230), ("bus", 100, 120, 560, 380)),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_plain_cases_get_just_their_relation(sentence, first, second):
    assert said(DEFAULT, first, second) == {f"{first[0]} 0 {sentence} {second[0]} 1"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param(("person", 130, 130, 200, 390), ("bicycle", 190, 240, 400, 390), id="walker beside a bicycle"),
        pytest.param(("person", 200, 130, 270, 392), ("bicycle", 190, 240, 400, 390), id="walker pushing a bicycle"),
        pytest.param(("person", 150, 140, 230, 420), ("horse", 170, 150, 470, 420), id="leading a horse"),
        pytest.param(("person", 200, 60, 300, 420), ("chair", 280, 260, 400, 420), id="standing by a chair"),
        pytest.param(("person", 250, 200, 320, 400), ("bus", 100, 120, 560, 380), id="in front of a bus"),
    ],
)
def test_neighbours_are_only_near(first, second):
    assert [r.predicate for r in DEFAULT.apply(objects(first, second), SIZE).relations] == ["near"]


def test_far_apart_is_nothing():
    assert said(DEFAULT, ("person", 10, 100, 80, 300), ("horse", 400, 150, 630, 400)) == set()


def test_a_hot_dog_is_no_dog():
    assert said(DEFAULT, ("hot dog", 280, 330, 400, 415), TABLE) == {"hot dog 0 on dining table 1"}


def test_each_rider_gets_their_own_horse():
    riders = [("person", 150, 60, 240, 290), ("person", 290, 70, 380, 300)]
    horses = [("horse", 200, 170, 480, 430), ("horse", 50, 160, 330, 420)]
    riding = {sentence for sentence in said(DEFAULT, *riders, *horses) if "riding" in sentence}
    assert riding == {"person 0 riding horse 3", "person 1 riding horse 2"}


OWNER = ("person", 200, 60, 310, 420)


@pytest.mark.parametrize(
    ("first", "second", "is_said"),
    [
        pytest.param(OWNER, ("dog", 325, 320, 450, 425), True, id="a dog beside its owner"),
        pytest.param(("zebra", 60, 150, 300, 400), ("zebra", 320, 160, 560, 410), True, id="two animals"),
        pytest.param(("chair", 60, 200, 200, 400), ("chair", 210, 200, 350, 400), False, id="chair near chair"),
        pytest.param(OWNER, ("dog", 325, 320, 450, 425, 0.3), False, id="doubtful"),
        pytest.param(OWNER, ("bird", 315, 405, 329, 420), False, id="a speck"),
        pytest.param(("person", 300, 150, 340, 270), ("dog", 200, 230, 420, 460), False, id="far meets near"),
    ],
)
def test_near_is_said_when_it_is_worth_saying(first, second, is_said):
    assert [r.predicate for r in DEFAULT.apply(objects(first, second), SIZE).relations] == ["near"] * is_said


def test_near_does_not_bury_a_crowd():
    assert len(DEFAULT.apply(random_objects(1, 60, ["person"]), SIZE).relations) <= 3


SITTER, PLAYER = ("person", 180, 80, 430, 400), ("person", 240, 100, 420, 420)


@pytest.mark.parametrize(
    ("sentence", "items"),
    [
        ("eating", [SITTER, ("sandwich", 280, 170, 360, 225)]),
        ("drinking from", [SITTER, ("cup", 290, 140, 345, 205)]),
        ("talking on", [SITTER, ("cell phone", 255, 115, 280, 170)]),
        ("working on", [SITTER, ("laptop", 360, 250, 540, 400)]),
        ("reading", [SITTER, ("book", 250, 210, 380, 310)]),
        ("cutting", [SITTER, ("cake", 230, 330, 420, 440), ("knife", 290, 270, 350, 340)]),
        ("kicking", [PLAYER, ("sports ball", 385, 370, 435, 420)]),
        ("hitting", [PLAYER, ("sports ball", 500, 180, 515, 195), ("tennis racket", 400, 170, 490, 240)]),
        ("throwing", [PLAYER, ("sports ball", 245, 100, 262, 117)]),
        ("catching", [PLAYER, ("frisbee", 330, 65, 400, 105)]),
        ("flying", [("person", 300, 300, 360, 460), ("kite", 380, 40, 460, 110)]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_action_is_said_and_no_other(sentence, items):
    found = {r.predicate for r in DEFAULT.apply(objects(*items), SIZE).relations if r.object.id == 1}
    assert found - {"holding"} == {sentence}


def test_a_pet_is_on_the_lap_of_a_sitter_and_not_of_someone_behind_it():
    assert "cat 1 on the lap of person 0" in said(DEFAULT, SITTER, ("cat", 240, 250, 370, 340))
    assert said(DEFAULT, OWNER, ("cat", 210, 350, 300, 425)) == {"cat 1 near person 0"}


@pytest.mark.parametrize(
    "labels",
    [
        ("Hard_hat", "Mask", "Vest", "Gloves", "Safety_boots"),
        ("Hardhat", "face-mask", "Safety Vest", "glove", "boots"),
        ("safety-helmet", "Goggles", "safety-vest", "safety_gloves", "Safety Shoes"),
    ],
)
def test_safety_gear_is_worn_however_it_is_spelt_and_its_absence_is_not(labels):
    worker = ("Worker", 220, 50, 360, 430)
    boxes = [(262, 46, 318, 86), (274, 96, 308, 120), (236, 130, 344, 250), (220, 240, 248, 280), (246, 392, 286, 431)]
    gear = [(label, *box) for label, box in zip(labels, boxes, strict=True)]
    assert said(DEFAULT, worker, *gear) == {f"Worker 0 wearing {label} {n}" for n, label in enumerate(labels, 1)}
    for prefix in ("NO-", "no_"):
        assert said(DEFAULT, worker, *((prefix + label, *box) for label, *box in gear)) == set()


def test_in_front_goes_by_the_ground_and_by_masks():
    car = ("car", 200, 180, 520, 340)
    assert {"person 0 in front of car 1", "car 1 behind person 0"} <= said("spatial", OWNER, car)
    assert not any("front" in s for s in said("spatial", ("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440)))
    boxes, spatial = [(100, 100, 220, 400), (160, 100, 280, 400)], load_rules("spatial")
    for front, edge in (("a", 220), ("b", 160)):
        masks = np.zeros((2, 480, 640), bool)
        masks[0, 100:400, 100:edge] = masks[1, 100:400, edge:280] = True
        relations = spatial.apply(Objects(boxes, ["a", "b"], masks=masks), SIZE).relations
        assert [r.subject.label for r in relations if r.predicate == "in front of"] == [front]


def test_a_file_that_extends_the_default_may_leave_its_predicates_to_clip_or_time():
    own = "extends: default\nrules:\n  - {predicate: cutting, subject: person, object: any, clip: decides}\n"
    own += "  - {predicate: catching, subject: person, object: any, duration: 2}\nparams: {angle: 1, known: 2}"
    assert "person 0 eating sandwich 1" in said(own, SITTER, ("sandwich", 280, 170, 360, 225))


def test_spatial_adds_directions():
    found = said("spatial", ("cat", 100, 200, 160, 260), ("dog", 220, 200, 300, 270), ("kite", 100, 40, 160, 100))
    assert found == {"cat 0 left of dog 1", "dog 1 right of cat 0", "kite 2 above cat 0", "cat 0 below kite 2"}


def test_the_file_stays_teachable():
    in_order = sorted(DEFAULT.rules, key=lambda rule: rule.place.line)
    assert [rule.predicate for rule in in_order[:3]] == ["riding", "under", "near"]
    assert all(rule.id and len(rule.conditions) <= 6 and len(rule.evidence) <= 10 for rule in DEFAULT.rules)


@pytest.mark.parametrize(
    ("example", "image", "expected"),
    [
        ("hard_hat", 0, {"person 0 wearing hard hat 1", "person 2 carrying hard hat 3", "person 2 without hard hat"}),
        ("rider_without_helmet", 1, {"person 3 without helmet"}),
        ("phone_in_use", 2, {"person 2 looking at cell phone 3"}),
    ],
)
def test_examples(example, image, expected):
    given = list(read_scenes(ROOT / "examples/scenes.jsonl"))[image].objects
    found = {r.numbered for r in load_rules(ROOT / f"examples/{example}.yaml").apply(given, SIZE).relations}
    new = found - {r.numbered for r in DEFAULT.apply(given, SIZE).relations if example != "hard_hat"}
    assert new == expected | ({"person 0 using a phone", "person 2 using a phone"} if image == 2 else set())


@pytest.fixture(scope="module")
def scorer(data):
    return runpy.run_path(str(data.parent / "tools/score_everyday.py"))


@pytest.mark.parametrize(("file", "f1", "ap"), [("hico_det/train", 0.76, 0.69), ("vcoco/trainval", 0.845, 0.79)])
def test_accuracy_on_the_validation_splits(data, scorer, file, f1, ap):
    with gzip.open(data / f"{file}.scenes.jsonl.gz", "rt") as lines:
        truth = {record["image"]: record for record in map(json.loads, list(lines)[::5])}
    scenes = {name: Scene.from_dict(record) for name, record in truth.items()}
    rows = scorer["score"](
        truth, {n: DEFAULT.apply(s.objects, (s.width, s.height)).to_dict() for n, s in scenes.items()}
    )
    mean_f1, mean_ap = scorer["means"](rows)
    assert mean_f1 >= f1
    assert mean_ap >= ap
    assert rows["riding"][3] >= 0.695


@pytest.fixture
def photo_scorer(data, monkeypatch):
    monkeypatch.syspath_prepend(data.parent / "tools")
    scorer = importlib.import_module("score_photos")
    means = importlib.import_module("score_everyday").means
    scorer.f1s = lambda *both: [means(scorer.score(*both, rows), True)[0] for rows in (scorer.EVERYDAY, scorer.ACTIONS)]
    return scorer


def test_accuracy_on_whole_scenes_with_keypoints(data, photo_scorer):
    truth = dict(list(photo_scorer.read(data / "vcoco/trainval.whole.scenes.jsonl.gz").items())[::5])
    scenes = map(Scene.from_dict, truth.values())
    everyday, actions = photo_scorer.f1s(
        truth, {s.image: DEFAULT.apply(s.objects, (s.width, s.height)).to_dict() for s in scenes}
    )
    assert everyday >= 0.82 and actions >= 0.75


def test_accuracy_and_noise_from_pixels(data, photo_scorer, pipeline):
    folder = data / "photos/vcoco_more"
    truth = photo_scorer.read(folder / "truth.jsonl")
    found = {Path(scene.image).name: scene.to_dict() for scene in pipeline.map(folder)}
    (everyday, actions), (_, ghosts, repeats, near) = photo_scorer.f1s(truth, found), photo_scorer.noise(truth, found)
    assert everyday >= 0.51 and actions >= 0.48 and ghosts <= 0.2 and repeats <= 0.025 and near <= 0.25
