import gzip
import json
from pathlib import Path

import pytest

from tests.helpers import records
from tests.records.files import write

RECORD = {
    "image": "photos/ride.jpg",
    "width": 640,
    "height": 480,
    "objects": [
        {"id": 7, "label": "Horse", "box": [160, 168, 480, 432]},
        {"id": 3, "label": "person", "score": 0.9, "box": [224, 48, 352, 288]},
    ],
}
COCO = [
    {"image_id": 12, "category_id": 19, "bbox": [160, 168, 320, 264], "score": 1},
    {"image_id": 12, "category_id": 1, "bbox": [224, 48, 128, 240], "score": 0.9},
]
YOLO = "17 0.5 0.625 0.5 0.55\n0 0.45 0.35 0.2 0.5 0.9\n"


def ride(cli, *arguments):
    status, out, err = cli(*arguments, "--json")
    assert status == 0, err
    record = records(out)[0]
    assert [item["box"] for item in record["objects"]] == [item["box"] for item in RECORD["objects"]]
    assert [relation["predicate"] for relation in record["relations"]] == ["riding"]
    return record


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.jsonl", json.dumps(RECORD)),
        ("d.jsonl", f"\ufeff\r\n{json.dumps(RECORD)}\r\n\r\n"),
        ("d.jsonl", json.dumps(RECORD).encode("utf-16")),
        ("d.json", json.dumps([RECORD], indent=2)),
        ("d.json", json.dumps(RECORD, indent=2)),
        ("d.jsonl.gz", gzip.compress(json.dumps(RECORD).encode())),
    ],
    ids=["plain", "BOM and CRLF", "UTF-16", "list", "indented", "gzip"],
)
def test_records_keep_ids_order_and_labels(cli, name, content):
    record = ride(cli, "--detections", write(name, content), "--no-figure")
    assert [(item["id"], item["label"]) for item in record["objects"]] == [(7, "Horse"), (3, "person")]
    assert (record["image"], record["relations"][0]["subject"]) == ("photos/ride.jpg", 3)


def test_a_full_stop_does_not_make_another_label(cli):
    ride(cli, "--detections", write("d.jsonl", json.dumps(RECORD).replace('"person"', '"person."')), "--no-figure")


def test_the_photo_is_found_beside_the_records_and_may_be_resized(cli):
    write("set/photos/ride.jpg", (320, 240))
    ride(cli, "--detections", write("set/d.jsonl", json.dumps(RECORD)))
    assert Path("ride_relations.png").exists()


def test_photos_of_one_name_get_their_own_records(cli):
    write("d.jsonl", json.dumps({**RECORD, "image": "other/ride.jpg", "objects": []}) + "\n" + json.dumps(RECORD))
    ride(cli, write("photos/ride.jpg", (640, 480)), "--detections", "d.jsonl")
    assert "2 records" in cli(write("third/ride.jpg", (640, 480)), "--detections", "d.jsonl")[2]


def test_a_bad_record_fails_alone(cli):
    bad = {**RECORD, "objects": [{"label": "a", "box": [9, 0, 1, 1]}]}
    status, out, err = cli(
        "--detections", write("d.jsonl", f"{json.dumps(bad)}\n{json.dumps(RECORD)}"), "--json", "--no-figure"
    )
    assert (status, ["error" in record for record in records(out)]) == (1, [True, False])
    assert "d.jsonl:1: box 0: expected corners" in err


def test_coco_results_go_by_the_number_in_the_file_name(cli):
    write("coco.json", json.dumps(COCO))
    ride(cli, write("COCO_val2014_000000000012.jpg", (640, 480)), "--detections", "coco.json")
    ride(cli, "--detections", "coco.json", "--no-figure", "--size", "640x480")
    assert "--size" in cli("--detections", "coco.json", "--no-figure")[2]
    assert "has no record" in cli(write("unrelated.jpg", (9, 9)), "--detections", "coco.json")[2]


def test_coco_annotations_give_names_and_sizes(cli):
    index = {
        "images": [{"id": 12, "file_name": "ride.jpg", "width": 640, "height": 480}],
        "categories": [{"id": 1, "name": "woman"}, {"id": 19, "name": "pony"}],
    }
    write("coco.json", json.dumps(COCO))
    record = ride(cli, "--detections", "coco.json", "--names", write("index.json", json.dumps(index)), "--no-figure")
    assert record["objects"][0]["label"] == "pony"
    ride(cli, "--detections", write("all.json", json.dumps({**index, "annotations": COCO})), "--no-figure")


@pytest.mark.parametrize(
    "text",
    [
        YOLO,
        "\ufeff\r\n" + YOLO.replace("\n", "\r\n").replace(" ", "\t"),
        YOLO.replace(" ", ","),
        YOLO.replace(" ", ", "),
        YOLO.replace(" ", ";").replace(".", ","),
        "17 0.25 0.35 0.75 0.35 0.5 0.9\n0 0.35 0.1 0.55 0.1 0.55 0.6 0.9\n",
    ],
    ids=["plain", "tabs and CRLF", "commas", "commas and spaces", "decimal commas", "polygons"],
)
def test_yolo_labels(cli, text):
    assert ride(cli, write("a.jpg", (640, 480)), "--detections", write("b.txt", text))["objects"][1]["score"] == 0.9


def test_a_yolo_folder_takes_names_from_its_data_yaml(cli):
    write("set/data.yaml", "names:\n  0: man\n  17: camel\n")
    write("set/labels/a.txt", YOLO)
    write("set/images/a.jpg", (640, 480))
    write("set/images/nothing.jpg", (640, 480))
    assert ride(cli, "set/images", "--detections", "set/labels")["objects"][0]["label"] == "camel"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("d.jsonl", '{"image": "a.jpg",\n oops}', "d.jsonl:2:2: not valid JSON"),
        ("d.jsonl", "", "the file is empty"),
        ("d.jsonl", "[" * 100_000, "nested too deeply"),
        ("d.jsonl", json.dumps({**RECORD, "image": "a.jpg", "schema": 2}), "upgrade vrd-rules"),
        (
            "d.jsonl",
            json.dumps({**RECORD, "image": "a.jpg", "width": 480, "height": 640}),
            "its boxes are for 480 x 640",
        ),
        ("d.jsonl", '{"image": "a.jpg"}', 'needs "objects"'),
        ("d.json", json.dumps([{**COCO[0], "category_id": 0}]), "class 0 has no name"),
        ("a.txt", "0 320 240 50 50", "a.txt:1: expected class x y width height"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_file_names_the_cause(cli, name, content, message):
    status, _, err = cli(write("a.jpg", (640, 480)), "--detections", write(name, content))
    assert status != 0
    assert message in err
