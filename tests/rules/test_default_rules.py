import gzip
import json
import runpy

import pytest

from tests.helpers import ROOT, SIZE, objects, random_objects, said
from vrd_rules import Scene, load_rules, read_scenes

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


def test_near_does_not_bury_a_crowd():
    assert 0 < len(DEFAULT.apply(random_objects(1, 60, ["person"]), SIZE).relations) <= 60


def test_spatial_adds_directions():
    found = said("spatial", ("cat", 100, 200, 160, 260), ("dog", 220, 200, 300, 270), ("kite", 100, 40, 160, 100))
    assert found == {"cat 0 left of dog 1", "dog 1 right of cat 0", "kite 2 above cat 0", "cat 0 below kite 2"}


def test_the_file_stays_teachable():
    names = "carrying, holding, in, lying on, near, on, riding, sitting at, sitting on, under, wearing"
    assert DEFAULT.predicates == names.split(", ")
    assert all(rule.id and len(rule.conditions) <= 6 and len(rule.evidence) <= 8 for rule in DEFAULT.rules)


@pytest.mark.parametrize(
    ("example", "image", "expected"),
    [
        ("hard_hat", 0, {"person 0 wearing hard hat 1", "person 2 carrying hard hat 3", "person 2 without hard hat"}),
        ("rider_without_helmet", 1, {"person 3 without helmet"}),
        ("phone_in_use", 2, {"person 0 talking on cell phone 1", "person 2 looking at cell phone 3"}),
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


@pytest.mark.parametrize(("file", "f1", "ap"), [("hico_det/train", 0.765, 0.70), ("vcoco/trainval", 0.85, 0.79)])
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
    assert rows["riding"][3] >= 0.70


def test_accuracy_from_pixels(data, scorer, pipeline):
    truth = scorer["read"](data / "photos/vcoco/truth.jsonl")
    rows = scorer["score"](truth, {name: pipeline(data / "photos/vcoco" / name).to_dict() for name in truth}, True)
    assert scorer["means"](rows, True)[0] >= 0.56
