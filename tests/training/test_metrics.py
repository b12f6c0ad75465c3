import json

import pytest
from pytest import approx

from tests.training.cases import A, B, C, D, record, saved
from vrd_rules import evaluate


def scored(truth, predicted, **options):
    return evaluate(saved("truth.jsonl", *truth), predictions=saved("predicted.jsonl", *predicted), **options)


RIDERS = [record("a.jpg", (A, "ride", "horse", B), (C, "ride", "horse", D)), record("b.jpg", (A, "ride", "horse", B))]
RIGHT_WRONG_RIGHT = [
    record("a.jpg", (A, "ride", "horse", B, 0.9), (A, "ride", "horse", D, 0.8), (C, "ride", "horse", D, 0.7)),
    record("b.jpg"),
]


def test_own_labels():
    row = scored(RIDERS, RIGHT_WRONG_RIGHT).rows["ride"]
    assert row == approx({"labels": 3, "precision": 2 / 3, "recall": 2 / 3, "f1": 2 / 3, "ap": (1 + 2 / 3) / 3})


def test_hico_takes_eleven_points():
    # Recall 0 to 0.3 is reached at precision 1, 0.4 to 0.6 at 2/3, and the rest never.
    assert scored(RIDERS, RIGHT_WRONG_RIGHT, protocol="hico").summary["map_default_full"] == approx(
        (4 + 3 * 2 / 3) / 11
    )


def test_vcoco_interpolates_and_ignores_the_object_label():
    predicted = [
        record("a.jpg", (A, "ride", "horse", D, 0.9), (A, "ride", "cow", B, 0.8), (C, "ride", "horse", D, 0.7)),
        record("b.jpg"),
    ]
    assert scored(RIDERS, predicted, protocol="vcoco").summary["role_ap"] == approx((2 / 3 + 2 / 3) / 3)


def test_hico_known_object_and_rare_classes():
    truth = [record("a.jpg", (A, "ride", "horse", B)), record("b.jpg", (A, "ride", "cow", B))]
    predicted = [record("a.jpg", (A, "ride", "horse", B, 0.5)), record("b.jpg", (A, "ride", "horse", B, 0.9))]
    summary = scored(truth, predicted, protocol="hico").summary
    parts = ("full", "rare", "non_rare")  # ride cow is rare
    assert [summary[f"map_default_{part}"] for part in parts] == approx([0.25, 0, 0.5])
    assert [summary[f"map_known_object_{part}"] for part in parts] == approx([0.5, 0, 1])
    assert summary["map_non_interpolated_all_600"] == approx(0.5 / 600)


@pytest.mark.parametrize(("right", "found"), [(25, 1), (24, 0)], ids=["half", "just under half"])
def test_both_boxes_must_overlap_by_half(right, found):
    predicted = [record("a.jpg", ([0, 0, right, 100], "ride", "horse", B))]
    assert scored([record("a.jpg", (A, "ride", "horse", B))], predicted).rows["ride"]["recall"] == found


def test_a_label_is_matched_once():
    predicted = [record("a.jpg", (A, "ride", "horse", B, 0.9), ([1, 0, 50, 100], "ride", "horse", B, 0.8))]
    assert scored([record("a.jpg", (A, "ride", "horse", B))], predicted).rows["ride"]["precision"] == 0.5


@pytest.mark.parametrize(("per_pair", "recall", "mean"), [(1, 1 / 3, 0.25), (2, 2 / 3, 0.75)])
def test_vrd_limits_the_predicates_of_a_pair(per_pair, recall, mean):
    truth = [record("a.jpg", (A, "on", "horse", B), (A, "ride", "horse", B), (C, "on", "horse", D))]
    predicted = [record("a.jpg", (A, "on", "horse", B, 0.9), (A, "ride", "horse", B, 0.8))]
    summary = scored(truth, predicted, protocol="vrd", per_pair=per_pair).summary
    assert (summary["recall_at_50"], summary["mean_recall_at_50"]) == approx((recall, mean))


def test_vrd_counts_only_the_best_fifty_of_an_image():
    wrong = [([x, 200, x + 5, 205], "on", "horse", B, 0.9) for x in range(50)]
    result = scored(
        [record("a.jpg", (A, "on", "horse", B))], [record("a.jpg", *wrong, (A, "on", "horse", B, 0.1))], protocol="vrd"
    )
    assert (result.summary["recall_at_50"], result.summary["recall_at_100"], result.boxes) == (0, 1, "detected")


def test_the_vrd_papers_own_predictions(data, cli):
    predictions = data / "vrd/lu2016/relationship_det_result.mat"
    status, out, _ = cli("eval", data / "vrd/annotations_test.json", "--predictions", predictions, "--json")
    result = json.loads(out)
    assert [round(100 * result["summary"][f"recall_at_{top}"], 2) for top in (50, 100)] == [14.11, 14.96]
    assert (status, result["boxes"]) == (0, "detected")


def with_extras(scene, people=(), facts=()):
    """Add people without labels, and (object id, predicate, score) without an object."""
    scene["objects"] += [{"id": f"other {n}", "label": "person", "box": box} for n, box in enumerate(people)]
    scene["relations"] += [{"subject": n, "predicate": name, "object": None, "score": s} for n, name, s in facts]
    return scene


def test_vcoco_ignores_people_without_labels():
    predicted = [record("a.jpg", (C, "ride instr", "horse", B, 0.9), (A, "ride instr", "horse", B, 0.8))]
    for facts, expected in (([], 1), ([("other 0", "stand", 1)], 0.5)):
        truth = [with_extras(record("a.jpg", (A, "ride instr", "horse", B)), [C], facts)]
        result = scored(truth, predicted, protocol="vcoco")
        assert (result.summary["role_ap"], list(result.rows)) == (expected, ["ride instr"])
    assert "not the official figure" in str(result) and "not the official figure" in result.to_dict()["metric"]


@pytest.mark.parametrize(("names_a_knife", "scenarios"), [(True, [0.5, 1]), (False, [1, 1])])
def test_vcoco_counts_a_role_without_an_object(names_a_knife, scenarios):
    truth = [record("a.jpg", (A, "cut obj", "cake", B), (C, "cut instr", "knife", D))]
    said = [(C, "cut instr", "knife", D, 0.9), (A, "cut obj", "cake", B, 0.9)]
    said += [(A, "cut instr", "knife", D, 0.5)] * names_a_knife
    predicted = [with_extras(record("a.jpg", *said), facts=[(2, "cut instr", 0.5)] * (not names_a_knife))]
    row = scored(truth, predicted, protocol="vcoco").rows["cut instr"]
    assert list(row.values()) == [2, *scenarios]
