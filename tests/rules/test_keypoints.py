import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import supervision

import vrd_rules
from tests.helpers import BUS, ROOT, SIZE, ZIDANE, python, records
from tests.training.cases import saved
from vrd_rules import InputError, ModelError, Objects, Pipeline, RuleError, load_rules, parse_rules
from vrd_rules.data.body import KEYPOINTS

ARMS = {"left_shoulder": (120, 100), "left_elbow": (120, 160), "left_wrist": (180, 160), "right_wrist": (40, 200)}
BODY = {**ARMS, "nose": (100, 60), "left_ear": (110, 60), "right_shoulder": (80, 100), "left_hip": (200, 200)}
QUESTION, HELMETS = vrd_rules.read_scenes(ROOT / "examples/poses.jsonl")


def keypoints(points, confidence=1):
    return [(*points[name], confidence) if name in points else (0, 0, 0) for name in KEYPOINTS]


def holds(condition, points=BODY, confidence=1, scale=1):
    rule = f"reference_size: 640\nrules:\n- predicate: p\n  subject: person\n  object: cup\n  when: {condition}"
    person = points and np.multiply(keypoints(points, confidence), (scale, scale, 1))
    boxes = np.multiply([(30, 40, 210, 400), (228, 150, 268, 190)], scale)
    given = Objects(boxes, ["person", "cup"], keypoints=points and [person, None])
    return bool(parse_rules(rule).apply(given, np.multiply(SIZE, scale)).relations)


@pytest.mark.parametrize(
    "condition",
    [
        "subject.nose.x == 100 and subject.left_wrist.y == 160",
        "subject.left_hand.x == 198 and subject.right_hand.x == 40",
        "subject.hand.x == 198 and subject.wrist.x == 180 and subject.ear.x == 110",
        "subject.shoulders.x == 100 and subject.hips.x == 200 and subject.head.x == 105",
        "gap(subject.hand, object) == 30 == gap(object, subject.hand) and gap(subject.nose, subject) == 0",
        "distance(subject.left_shoulder, subject.left_elbow) == 60",
        "abs(distance(subject.left_hand, object) - sqrt(50 ** 2 + 10 ** 2)) < 1e-6",
        "angle(subject.left_shoulder, subject.left_elbow, subject.left_wrist) == 90",
        "tilt(subject.shoulders, subject.hips) == 45 and tilt(subject.left_elbow, subject.left_shoulder) == 180",
        "rank(-gap(subject.hand, object), subject) == 1",
    ],
)
def test_terms_are_measured_at_any_size_and_are_undefined_without_their_points(condition):
    assert holds(condition) and holds(condition, scale=3) and not holds(f"not ({condition})")
    for lacking in ({"points": None}, {"confidence": 0}, {"confidence": 0.1}):
        assert not holds(condition, **lacking) and not holds(f"not ({condition})", **lacking)


def test_known():
    assert holds("known(subject.nose) and not known(subject.knee) and not known(object.nose) and not known(dx / 0)")
    assert holds("not known(subject.nose)", None)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("subject.nose < 3", "is a point, not a number"),
        ("subject.left_wirst.y < 3", 'did you mean "left_wrist"'),
        ("subject.hand.y < 3", "write left_hand or right_hand"),
        ("subject.nose.z < 3", "a body point has x and y"),
        ("angle(subject.nose, subject.head) < 3", "write it like angle"),
        ("gap(subject.cx, subject) < 3", "write it like gap"),
    ],
)
def test_a_slip_is_named(condition, message):
    with pytest.raises(RuleError, match=message):
        parse_rules(f"rules:\n- predicate: p\n  subject: person\n  when: {condition}")


@pytest.mark.parametrize("points", [[[[1, 2, 1]] * 16], [[[1, 2, 2]] * 17], [["a"]]], ids=["16", "visibility", "text"])
def test_bad_keypoints_are_refused(points):
    with pytest.raises(InputError, match="keypoints"):
        Objects([(0, 0, 9, 9)], ["person"], keypoints=points)


def sentences(rules, scene):
    return {r.numbered for r in load_rules(rules).apply(scene.objects, SIZE).relations}


def test_the_examples():
    assert sentences(ROOT / "examples/raised_hand.yaml", QUESTION) == {"person 0 raising a hand"}
    expected = {"person 0 wearing helmet 1", "person 2 holding helmet 3", "person 2 without helmet"}
    assert sentences(ROOT / "examples/helmet_on_head.yaml", HELMETS) == expected


def test_the_default_rules_use_keypoints_and_explain_them():
    blind = replace(HELMETS, objects=HELMETS.objects.without("keypoints"))
    assert sentences("default", blind) - sentences("default", HELMETS) == {"person 2 wearing helmet 3"}
    record = load_rules().apply(HELMETS.objects, SIZE).to_dict(explain=True)
    checks = {check["condition"]: check for check in record["relations"][0]["explanation"]["checks"]}
    assert checks["gap(subject.head, object) > 0.5 * object.height"]["measured"] == "5 > 17"
    assert vrd_rules.Scene.from_dict(json.loads(json.dumps(record))).objects == HELMETS.objects


def test_supervision_key_points_come_alone_or_with_detections():
    points = np.array([keypoints(BODY), keypoints({})], np.float32)
    found = supervision.KeyPoints(points[..., :2], np.array([0, 0]), points[..., 2])
    (alone,) = Objects.from_supervision(found, ["person"])
    boxes = supervision.Detections(np.array([[0, 0, 300, 300]] * 2), class_id=np.array([0, 0]))
    first, second = Objects.from_supervision(boxes, ["person"], found)
    assert alone.keypoints == first.keypoints == tuple(keypoints(BODY)) and second.keypoints is None


@pytest.fixture(scope="module")
def pose(data):
    return data / "models/yolov8n-pose.pt"


def test_ultralytics_results_and_a_pose_model_give_the_same_keypoints(pose):
    code = "import sys, ultralytics, vrd_rules; results = ultralytics.YOLO(sys.argv[1])(sys.argv[2], verbose=False)"
    done = python("-c", f"{code}; print(vrd_rules.Objects.from_ultralytics(results).keypoints[0].tolist())", pose, BUS)
    ours = Pipeline("matlab", pose)(BUS).objects.keypoints[0]
    assert ours == pytest.approx(np.array(json.loads(done.stdout.splitlines()[-1])), abs=0.5)


def test_pose_runs_only_where_a_rule_can_use_it(cli, data, yolo, pose):
    out = cli(
        *(data / f"photos/coco/000000000{n}.jpg" for n in ("431", "025")),
        "--model",
        yolo,
        "--pose-model",
        pose,
        "--json",
        "--no-figure",
    )[1]
    people, giraffes = records(out)
    assert [item["label"] for item in people["objects"] if "keypoints" in item] == ["person"]
    assert giraffes["objects"] and "keypoints" not in json.dumps(giraffes)
    assert Pipeline(model=yolo, pose=pose)(ZIDANE).objects.keypoints is None


def test_given_boxes_get_keypoints_and_stay_as_they_are(cli, yolo, pose):
    given = Pipeline("matlab", yolo)(BUS).to_dict()
    Path("bus.json").write_text(json.dumps(given))
    arguments = ("--detections", "bus.json", "--rules", ROOT / "examples/raised_hand.yaml", "--json", "--no-figure")
    (record,) = records(cli(BUS, *arguments, "--pose-model", pose)[1])
    assert [item["box"] for item in record["objects"]] == [item["box"] for item in given["objects"]]
    assert sum("keypoints" in item for item in record["objects"]) >= 3


def test_a_model_without_keypoints_is_no_pose_model(yolo):
    with pytest.raises(ModelError, match="expected a pose model"):
        Pipeline(model=yolo, pose=yolo)


def test_fit_learns_from_keypoints():
    def scenes(seed):
        for number, (x, y) in enumerate(np.random.default_rng(seed).uniform((60, 60), (200, 300), (300, 2))):
            person = {
                "label": "person",
                "box": (30, 40, 210, 400),
                "keypoints": keypoints({**BODY, "left_wrist": (x, y), "left_elbow": (x, y)}),
            }
            said = [{"subject": 0, "predicate": "touching", "object": 1}] * bool(np.hypot(x - 150, y - 170) < 60)
            items = [person, {"label": "cup", "box": (140, 160, 160, 180)}]
            yield {"image": f"{number}.jpg", "width": 640, "height": 480, "objects": items, "relations": said}

    assert "subject.hand" in vrd_rules.fit(saved("labels.jsonl", *scenes(0)), "my.yaml").text
    assert vrd_rules.evaluate(saved("unseen.jsonl", *scenes(1)), "my.yaml").rows["touching"]["f1"] > 0.9
