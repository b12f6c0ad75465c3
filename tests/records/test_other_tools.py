"""Files as ultralytics and supervision write them."""

import json
import os
from contextlib import chdir
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from tests.helpers import BUS, ROOT, python
from tests.records.files import column, read, write

TASKS = [task + tracked for task in ("detect", "segment", "pose", "obb") for tracked in ("", " track")]


@pytest.fixture(scope="module")
def saved(data, tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("saved")):
        run = python(ROOT / "tests/records/written.py", data / "models", BUS, YOLO_AUTOINSTALL="false")
    assert run.returncode == 0, run.stderr
    return folder


def check(cli, saved, task, file):
    truth = json.loads((saved / task / "truth.json").read_text())
    (objects,) = read(cli, BUS, "--detections", saved / task / file)
    boxes = (file.endswith(".txt") and truth["outlines"]) or truth["boxes"]
    assert len(objects) > 1 and column(objects, "label") == truth["labels"]
    assert np.array(column(objects, "box")) == approx(np.array(boxes), abs=0.05)
    assert column(objects, "score") == approx([1] * len(objects) if "plain" in file else truth["scores"], abs=1e-4)
    assert column(objects, "track") == (truth["tracks"] or [None] * len(objects))
    if truth["keypoints"]:
        assert np.array(column(objects, "keypoints")) == approx(np.array(truth["keypoints"]), abs=0.05)


def test_what_ultralytics_saves(cli, saved, subtests):  # one test, so that parallel runs need ultralytics once
    for task in TASKS:
        for file in ("plain/photo.txt", "conf/photo.txt", "pixels.json", "shares.json"):
            with subtests.test(f"{task} {file}"):
                check(cli, saved, task, file)
    photo = saved / "images/photo.jpg"
    for names in ([], ["--names", saved / "detect.yaml"]):
        (objects,) = read(cli, photo, "--detections", saved / "detect/val/predictions.json", *names)
        assert set(column(objects, "label")) == {"person", "bus"}
    (people,) = read(cli, photo, "--detections", saved / "pose/val/predictions.json", "--names", saved / "pose.yaml")
    for person in people:
        (left, top, right, bottom), (x, y, _) = person["box"], max(person["keypoints"], key=lambda point: point[2])
        assert person["label"] == "person" and left <= x <= right and top <= y <= bottom
    assert len(people) > 1


@pytest.mark.parametrize("with_masks", [False, True], ids=["boxes", "masks"])
def test_what_supervision_saves(cli, with_masks):
    import supervision

    boxes, masks = np.array([[200, 40, 310, 300], [130, 160, 430, 440]]), np.zeros((2, 480, 640), bool)
    for mask, (left, top, right, bottom) in zip(masks, boxes, strict=True):
        mask[top:bottom, left:right] = True
    found = supervision.Detections(boxes.astype(float), masks if with_masks else None, class_id=np.array([1, 0]))
    photo = os.path.abspath(write("images/a.jpg"))
    dataset = supervision.DetectionDataset(["horse", "person", "dog"], [photo], {photo: found})
    dataset.as_yolo(annotations_directory_path="yolo/labels", data_yaml_path="yolo/data.yaml")
    dataset.as_pascal_voc(annotations_directory_path="voc")
    dataset.as_coco(annotations_path="coco.json")
    for source in ("yolo/labels", "voc", "voc/a.xml", "coco.json"):
        (objects,) = read(cli, Path("images"), "--detections", source)
        assert column(objects, "label") == ["person", "horse"], source
        assert np.array(column(objects, "box")) == approx(boxes, abs=1.01), source
