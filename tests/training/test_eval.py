import gzip
import json
from pathlib import Path

import pytest
from PIL import Image

from tests.records.files import write
from tests.training.cases import record, saved
from vrd_rules import evaluate
from vrd_rules.io.verbs import CLASSES, RARE

RIDER, HORSE = [212, 40, 330, 301], [150, 160, 471, 440]


def vrd_box(box):
    return [box[1], box[3], box[0], box[2]]


LAYOUTS = {
    "scenes": record("a.jpg", (RIDER, "riding", "horse", HORSE)),
    "hico": {
        "filenames": ["a.jpg"],
        "size": [[640, 480]],
        "verbs": ["feed", "ride"],
        "objects": ["cow", "horse"],
        "annotation": [{"boxes_h": [RIDER], "boxes_o": [HORSE], "verb": [1], "object": [1]}],
    },
    "qpic": [
        {
            "file_name": "a.jpg",
            "annotations": [{"bbox": RIDER, "category_id": 1}, {"bbox": HORSE, "category_id": 19}],
            "hoi_annotation": [{"subject_id": 0, "object_id": 1, "category_id": 77}],
        }
    ],
    "vcoco": {
        "classes": ["hold obj", "ride instr"],
        "objects": ["background", "horse"],
        "annotations": [{"file_name": "a.jpg", "boxes_h": [RIDER], "boxes_o": [HORSE], "actions": [1], "objects": [1]}],
    },
    "vrd": {
        "a.jpg": [
            {
                "predicate": 1,
                "subject": {"category": 0, "bbox": vrd_box(RIDER)},
                "object": {"category": 1, "bbox": vrd_box(HORSE)},
            }
        ]
    },
}


@pytest.mark.parametrize("name", ["labels.json", "labels.json.gz"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_finds_the_rider(layout, name):
    saved("objects.json", ["person", "horse"]), saved("predicates.json", ["on", "ride"])
    content = b"\xef\xbb\xbf" + json.dumps(LAYOUTS[layout], indent=1).replace("\n", "\r\n").encode()
    Path(name).write_bytes(gzip.compress(content) if name.endswith("gz") else content)
    result = evaluate(name)
    assert (result.protocol, result.boxes) == (layout.replace("qpic", "hico"), "given")
    assert next(iter(result.summary.values())) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"images": [], "categories": []}, "expected scene records, HICO-DET or V-COCO"),
        ([1, 2], "expected scene records"),
        (LAYOUTS["vrd"], "objects.json: expected VRD's list of names"),
        ({**LAYOUTS["hico"], "annotation": [{}]}, "image 1 does not fit the hico layout"),
        ({**LAYOUTS["hico"], "size": [[None, 480]]}, "labels.json: image 1"),
        ({**LAYOUTS["vcoco"], "classes": ["hold obj"]}, "class 1 is not a number from 0 to 0"),
        (record("a.jpg"), "no labelled relation"),
    ],
    ids=["COCO", "numbers", "VRD without names", "damaged HICO", "no size", "unknown class", "no relations"],
)
def test_a_wrong_file_says_what_was_expected(cli, content, message):
    status, out, err = cli("eval", saved("labels.json", content))
    assert (status, out) == (2, "") and message in err


def test_the_class_table_is_the_data_sets(data):
    content = json.loads(gzip.decompress((data / "hico_det/instances_train2015.json.gz").read_bytes()))
    names = [(content["verbs"][verb], content["objects"][item]) for _, item, verb in content["correspondence"]]
    classes = [tuple(word.replace("_", " ") for word in pair) for pair in names]
    assert classes == CLASSES and {classes[number] for number in content["rare"]} == RARE


def test_from_photos_with_plot_and_gallery(cli, data, yolo):
    folder = data / "photos/vcoco"
    pictures = ["--plot", "curves.png", "--gallery", "worst.png"]
    status, out, _ = cli("eval", folder / "truth.jsonl", "--photos", folder, "--model", yolo, *pictures)
    assert status == 0 and "boxes: detected" in out and "yolo11n.pt" in out
    assert all(len(Image.open(name).getcolors(1 << 24)) > 100 for name in pictures[1::2])


def test_saved_output_scores_as_the_rules_do(cli, data):
    truth = data / "photos/vcoco/truth.jsonl"
    Path("found.jsonl").write_text(cli("--detections", truth, "--no-figure", "--json")[1])
    assert evaluate(truth, predictions="found.jsonl").rows == evaluate(truth).rows
    assert evaluate(truth, detections=truth).rows == evaluate(truth).rows


def test_predicates_that_no_rule_says_are_shown_apart(cli):
    labels = saved("labels.jsonl", record("a.jpg", (RIDER, "ride", "horse", HORSE), (RIDER, "groom", "horse", HORSE)))
    result, out = evaluate(labels).to_dict(), cli("eval", labels)[1]
    assert (result["summary"]["mean_f1"], result["covered"]["mean_f1"], result["uncovered"]) == (0.5, 1, ["groom"])
    assert result["rows"]["groom"]["f1"] == 0 and out.index("100.00") < out.index("groom (1)") < out.index("50.00")


def test_a_prediction_serves_one_labelled_image():
    scenes = [record(f"{split}/1.jpg", (RIDER, "ride", "horse", HORSE)) for split in ("day1", "day2")]
    for option in ("predictions", "detections"):
        result = evaluate(saved("labels.jsonl", *scenes), **{option: saved("found.jsonl", scenes[0])})
        assert result.summary["mean_recall"] == 0.5


def test_yolo_labels_take_the_size_from_the_photos_where_the_labels_have_none(cli):
    write("found/a.txt", "1 0.4234 0.3552 0.1844 0.5437 0.9 1\n18 0.4852 0.625 0.5016 0.5833 0.9 2")
    arguments = "eval", saved("labels.json", LAYOUTS["vcoco"]), "--detections", "found", "--json"
    assert "--photos" in cli(*arguments, "--class-ids", "from-1")[2]
    write("photos/a.jpg")
    out = cli(*arguments, "--photos", "photos", "--class-ids", "from-1", "--columns", "box,track")[1]
    assert json.loads(out)["summary"]["role_ap"] == 1
