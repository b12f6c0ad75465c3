import csv
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import vrd_rules
from tests.helpers import records
from tests.video.clips import write_clip
from vrd_rules.activity import ActivityModel, evaluate
from vrd_rules.activity.classifier import Classifier


@pytest.fixture
def rows(data, pipeline):
    with (data / "ut_interaction/labels.csv").open() as file:
        rows = [(data / "ut_interaction" / clip, label, group) for clip, label, group in list(csv.reader(file))[1:]]
    return [row for row in rows if row[1] in ("hug", "kick", "point") and row[2] in ["1", "2", "3", "4"]]


def saved(rows):
    with open("labels.csv", "w", newline="") as file:
        csv.writer(file).writerows([("clip", "label", "group"), *rows])
    return "labels.csv"


def test_eval_learns_inside_each_fold_and_shuffled_labels_give_chance(cli, rows, yolo, monkeypatch):
    seen, fit = [], Classifier.fit
    monkeypatch.setattr(Classifier, "fit", lambda *given: seen.append(len(set(given[2]))) or fit(*given))
    status, out, _ = cli("activity", "eval", saved(rows), "--model", yolo, "--json")
    assert status == 0 and json.loads(out)["accuracy"] > 0.9 and seen == [3] * 4 and Image.open("confusion.png").width
    monkeypatch.setattr("vrd_rules.activity.clips.describe", None)  # the features are cached
    labels = np.random.default_rng(0).permutation([row[1] for row in rows])
    assert (
        evaluate(
            saved((clip, label, group) for (clip, _, group), label in zip(rows, labels, strict=True)), yolo
        ).accuracy
        < 0.6
    )


def test_train_and_predict(cli, rows, yolo):
    assert cli("activity", "train", saved(rows[:9]), "--model", yolo, "-o", "my.npz")[0] == 0
    assert all(array.dtype != object for array in np.load("my.npz").values())
    write_clip("empty.mp4", np.zeros((5, 64, 64, 3), np.uint8))
    status, out, _ = cli(
        "activity", "predict", "my.npz", *(row[0] for row in rows[9:]), "empty.mp4", "--model", yolo, "--json"
    )
    *scenes, failure = records(out)
    assert status == 1 and "finds no person" in failure["error"] and len(list(Path().glob("*_relations.png"))) == 3
    assert [scene["relations"][0]["predicate"] for scene in scenes] == [row[1] for row in rows[9:]]
    hug = ActivityModel.load("my.npz", yolo)(next(row[0] for row in rows[9:] if row[1] == "hug"))
    (relation,) = hug.relations
    assert str(relation) == "person hug person" and {item.track for item in hug.objects} == {1, 2}
    assert sum(check.points for check in relation.explanation.checks) == pytest.approx(relation.score, abs=2e-3)
    assert "votes hug" in relation.explain() and cli("activity", "train", "labels.csv", "-o", "labels.csv")[0] == 2


def test_a_clip_with_no_person_is_left_out_and_the_rest_go_on(cli, rows, yolo):
    write_clip("empty.mp4", np.zeros((5, 64, 64, 3), np.uint8))
    Path("bad.mp4").write_text("no video")
    table = saved([("empty.mp4", "wave", "9"), ("bad.mp4", "hug", "1"), *rows[:6]])
    status, out, err = cli("activity", "eval", table, "--model", yolo, "--json", "--no-figure")
    result = json.loads(out)
    assert (status, result["left_out"], np.sum(result["confusion"])) == (1, ["empty.mp4", "bad.mp4"], 6)
    assert "finds no person" in err and "wave" not in result["labels"]
    assert cli("activity", "train", table, "--model", yolo)[0] == 1
    assert ActivityModel.load("activity.npz").labels == result["labels"]
    status, _, err = cli("activity", "train", saved([("empty.mp4", "wave", "9"), rows[0]]), "--model", yolo)
    assert status == 2 and "too many were left out" in err


def test_train_keeps_another_tables_model(cli, rows, yolo):
    other = Path(saved(rows[:3])).rename("other.csv")
    tables = [saved(rows[3:6]), "labels.csv", other]
    assert [cli("activity", "train", table, "--model", yolo)[0] for table in tables] == [0, 0, 2]
    assert cli("activity", "train", other, "--model", yolo, "--force")[0] == 0


@pytest.mark.parametrize(
    ("about", "message"),
    [
        (np.array({"a": "pickle"}), "not an activity model"),
        (json.dumps({"format": "vrd-rules activity model", "version": 1}), "or damaged"),
        (json.dumps({"format": "vrd-rules activity model", "version": 2}), "upgrade vrd-rules"),
    ],
)
def test_other_files_are_refused(about, message):
    np.savez("my.npz", about=about)
    with pytest.raises(vrd_rules.ModelError, match=message):
        ActivityModel.load("my.npz")
