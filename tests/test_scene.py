import dataclasses
import json

import numpy as np
import pandas as pd
import pytest
import supervision

from tests.helpers import ROOT, SIZE, objects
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
        (([[0, 0, 1, 1], [0, 0]], ["a", "b"]), "expected numbers"),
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
    assert list(graph.nodes[0]["facts"]) == ["without helmet"]


def test_from_supervision():
    found = supervision.Detections(np.array(BOX, float), np.ones((1, 4, 4), bool), np.array([0.5]), np.array([1]))
    with pytest.raises(InputError, match="pass names="):
        Objects.from_supervision(found)
    assert Objects.from_supervision(found, ["a", "b"]) == Objects(BOX, ["b"], [0.5])
    found.data["class_name"] = np.array(["cat"])
    assert Objects.from_supervision(found).masks.shape == (1, 4, 4)
    assert len(Objects.from_supervision(supervision.Detections.empty())) == 0
