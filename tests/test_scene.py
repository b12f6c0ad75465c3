import dataclasses
import json

import numpy as np
import pandas as pd
import pytest
import supervision

from tests.helpers import ROOT, SIZE, objects, python
from vrd_rules import InputError, Objects, Scene, load_rules

BOX = [[0, 0, 10, 10]]


@pytest.fixture
def scene():
    given = objects(("person", 212, 40, 330, 301, 0.9), ("bicycle", 150, 160, 471, 440))
    return load_rules(ROOT / "examples/rider_without_helmet.yaml").apply(given, SIZE)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([0, 0, 1, 1], ["a"]), r"expected shape \(N, 4\).*got shape \(4,\)"),
        (([[0, 0, 1, 1], [0, 0]], ["a", "b"]), r"expected shape \(N, 4\).*got \[\[0"),
        (([[0, 0, np.nan, 1]], ["a"]), "box 0: expected finite.*nan"),
        (([[5, 0, 1, 1]], ["a"]), r"x1 <= x2.*got \[5.0, 0.0, 1.0, 1.0\]"),
        ((BOX, ["a", "b"]), "expected 1, one for each box, got 2"),
        ((BOX, [0]), "expected a name"),
        ((BOX, ["a"], [91]), "from 0 to 1, got 91"),
        ((np.zeros((20_001, 4)), ["a"] * 20_001), "at most 20,000"),
    ],
)
def test_bad_objects_say_expected_and_received(arguments, message):
    with pytest.raises(InputError, match=message):
        Objects(*arguments)


def test_no_objects_give_an_empty_scene():
    assert load_rules().apply(Objects([], [], []), SIZE).relations == []


def test_a_scene_is_immutable(scene):
    with pytest.raises(dataclasses.FrozenInstanceError):
        scene.width = 1
    with pytest.raises(ValueError, match="read-only"):
        scene.objects.boxes[0, 0] = 1


def test_a_record_round_trips(scene):
    record = json.loads(json.dumps(scene.to_dict()))
    assert [(r["predicate"], r["object"]) for r in record["relations"]] == [("without helmet", None), ("riding", 1)]
    assert Scene.from_dict(record) == scene


def test_relations_act_as_a_list(scene):
    assert [str(scene.relations[-1]), *map(str, scene.relations[:1])] == [
        "person riding bicycle",
        "person without helmet",
    ]
    with pytest.raises(IndexError):
        scene.relations[2]


def test_rows_and_graph(scene):
    table, graph = pd.DataFrame(scene.to_rows()), scene.to_networkx()
    assert table.loc[1, ["subject", "predicate", "object", "object_x1"]].tolist() == [
        "person",
        "riding",
        "bicycle",
        150,
    ]
    assert list(graph.edges) == [(0, 1, "riding")]
    assert list(json.loads(graph.nodes[0]["facts"])) == ["without helmet"]


def test_from_supervision():
    found = supervision.Detections(np.array(BOX, float), np.ones((1, 4, 4), bool), np.array([0.5]), np.array([1]))
    with pytest.raises(InputError, match="pass names="):
        Objects.from_supervision(found)
    assert Objects.from_supervision(found, ["a", "b"]) == Objects(BOX, ["b"], [0.5], masks=found.mask)
    found.data["class_name"] = np.array(["cat"])
    assert Objects.from_supervision(found).masks.shape == (1, 4, 4)
    assert len(Objects.from_supervision(supervision.Detections.empty())) == 0


def test_tracker_ids_come_along():
    found = supervision.Detections(
        np.array(BOX * 3, float), class_id=np.zeros(3, int), tracker_id=np.array([7, -1, -1])
    )
    given = Objects.from_supervision(found, ["a"])
    assert (given.ids, given.tracks) == ((7, -1, -2), (7, None, None))
    code = """
import numpy as np, vrd_rules
from ultralytics.engine.results import Results
results = Results(np.zeros((9, 9, 3)), "", {0: "a"}, np.array([[0, 0, 5, 5, 41, 0.9, 0]]))
print(*(f"{item.id} {item.track}" for item in vrd_rules.Objects.from_ultralytics(results)))"""
    assert python("-c", code).stdout.split()[-2:] == ["41", "41"]


@pytest.mark.parametrize(
    "picker", [slice(1, None), np.array([False, True, True]), [False, True, True], [1, 2]], ids=str
)
def test_a_slice_or_a_mask_picks_every_column(picker):
    masks = np.eye(3, dtype=bool)[:, None]
    picked = Objects(BOX * 3, list("abc"), masks=masks, velocity=[None, (1, 2), None])[picker]
    assert picked == Objects(BOX * 2, list("bc"), masks=masks[1:], ids=[1, 2], velocity=[(1, 2), None])
    assert len(picked[:0]) == 0 and picked[-1].velocity is None


def test_equality_sees_masks():
    empty, full = (Objects(BOX, ["a"], masks=np.full((1, 2, 2), value)) for value in (False, True))
    assert empty != full and empty != Objects(BOX, ["a"]) and full == Objects(BOX, ["a"], masks=np.ones((1, 2, 2)))


def test_a_record_of_the_first_release_opens_whole():
    zone = {"id": "z", "label": "z", "score": 1.0, "box": [0.0, 0.0, 9.0, 9.0], "track": "z"}
    record = {
        "schema": 1,
        "image": "a.mp4",
        "width": 640,
        "height": 480,
        "detector": "symmetry",
        "frame": 3,
        "time": 0.1,
        "objects": [
            {
                "id": 4,
                "label": "a",
                "score": 0.5,
                "box": [1.0, 2.0, 3.0, 4.0],
                "track": 4,
                "velocity": [0.0, 0.0],
                "missed": True,
            },
            {**zone, "polygon": [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0]]},
        ],
        "axes": [[1.0, 2.0, 3.0, 4.0, 1.0]],
        "relations": [
            {
                "subject": 4,
                "predicate": "sit",
                "object": "z",
                "score": 0.9,
                "phrase": "sitting",
                "rule_score": 0.8,
                "clip_score": 0.7,
                "prompt": "p",
            },
            {"subject": 4, "predicate": "is", "object": 4, "score": 0.8},
            {"subject": 4, "predicate": "still", "object": None, "score": 0.7},
        ],
    }
    scene = Scene.from_dict(record)
    assert json.dumps(scene.to_dict()) == json.dumps(record) and scene.objects.axes.shape == (1, 5)
