"""COCO, Pascal VOC, and files that are none of the formats."""

import pytest

from tests.records.files import column, read, refusal, write
from vrd_rules import InputError, read_scenes
from vrd_rules.data.body import KEYPOINTS

SIZE = ("--size", "640x480")
BBOX, CORNERS = [290, 130, 60, 240], [290, 130, 350, 370]


def annotations(*changes, **category):
    return {
        "images": [{"id": 0, "file_name": "a.jpg", "width": 640, "height": 480}],
        "categories": [{"id": 0, "name": "person", **category}, {"id": 1, "name": "horse"}],
        "annotations": [{"image_id": 0, "category_id": 0, "bbox": BBOX, **change} for change in changes],
    }


def results(ids, name=None):
    """With a name, as Ultralytics' validation saves them."""
    image = {"image_id": int(name) if name.isdecimal() else name, "file_name": f"{name}.jpg"} if name else {}
    return [{"image_id": 5, **image, "category_id": number, "bbox": BBOX, "score": 0.9} for number in ids]


@pytest.mark.parametrize(
    ("change", "key", "expected"),
    [
        ({"attributes": {"rotation": 90.0}}, "box", [[200, 220, 440, 280]]),
        ({"attributes": {"rotation": 0, "track_id": 4}}, "track", [4]),
        ({"category_id": "1", "image_id": "0"}, "label", ["horse"]),
        ({"bbox": [*map(str, BBOX)]}, "box", [CORNERS]),
        ({"iscrowd": 1}, "box", []),
        ({"poly": [10, 50, 30, 20, 60, 40, 40, 70]}, "box", [[10, 20, 60, 70]]),
        ({"keypoints": [1, 2, 2, 3, 4, 1] + [0] * 45}, "keypoints", [[[1, 2, 1], [3, 4, 0.5]] + [[0, 0, 0]] * 15]),
        ({"keypoints": [1, 2, 0.7] * 17, "score": 0.9}, "keypoints", [[[1, 2, 0.7]] * 17]),
        ({"keypoints": [1, 2, 2] * 4}, "keypoints", [None]),
    ],
    ids=["rotated", "track", "ids as text", "box as text", "crowd", "oriented", "flags", "confidences", "four points"],
)
def test_coco_fields(cli, change, key, expected):
    (objects,) = read(cli, "--detections", write("d.json", annotations(change)))
    assert column(objects, key) == expected


def test_keypoints_go_by_their_names(cli):
    points = {"keypoints": [value for n in range(17) for value in (n, n, 2)]}
    ((turned,),) = read(cli, "--detections", write("d.json", annotations(points, keypoints=KEYPOINTS[::-1])))
    ((animal,),) = read(cli, "--detections", write("d.json", annotations(points, keypoints=["tail", *KEYPOINTS[1:]])))
    assert turned["keypoints"][0] == [16, 16, 1] and "keypoints" not in animal


@pytest.mark.parametrize(
    ("content", "options", "labels"),
    [
        (results([2, 1], "a"), [], ["person", "helmet"]),
        (results([2, 3], "a"), [], ["person", "vest"]),
        (results([0, 1]), [], ["helmet", "person"]),
        (results([3, 1]), [], ["vest", "helmet"]),
        (results([2, 1]), ["--class-ids", "from-0"], ["vest", "person"]),
    ],
    ids=["validation", "its last class", "has 0", "has the last", "told"],
)
def test_results_with_a_list_of_names(cli, content, options, labels):
    names = write("my.yaml", "names: [helmet, person, vest]")
    (objects,) = read(cli, "--detections", write("d.json", content), "--names", names, *options, *SIZE)
    assert column(objects, "label") == labels


def test_a_numbering_that_is_open_names_the_option(cli):
    names = write("my.yaml", "names: [helmet, person, vest]")
    message = refusal(cli, "--detections", write("d.json", results([1])), "--names", names, *SIZE)
    assert '"person" (--class-ids from-0) or "helmet" (--class-ids from-1)' in message
    message = refusal(cli, "--detections", write("d.json", results([18], "000000000036")), *SIZE)
    assert '"horse" (--class-ids from-1) or "dog" (--class-ids coco)' in message


def test_validation_results_need_no_names_option(cli):
    def labels(*arguments):
        return column(read(cli, "--detections", write("d.json", results(*arguments)), *SIZE)[0], "label")

    assert labels([18], "mine") == ["horse"] and labels([18, 90], "000000000036") == ["dog", "toothbrush"]
    write("data.yaml", "names: [helmet, person]")
    assert labels([2], "mine") == ["person"]


def test_other_names_keep_the_annotations_images(cli):
    arguments = "--detections", write("d.json", annotations({})), "--names", write("n.txt", "rider\npony")
    assert column(read(cli, write("a.jpg"), *arguments)[0], "label") == ["rider"]


def voc(more="", size="<size><width>640</width><height>480</height></size>"):
    box = "<bndbox><xmin>290</xmin><ymin>130</ymin><xmax>350</xmax><ymax>370.0</ymax></bndbox>"
    return (
        f"<annotation><filename>old.jpg</filename>{size}<object><name> person </name>{more}{box}</object></annotation>"
    )


@pytest.mark.parametrize(
    ("text", "box"),
    [
        (voc(), CORNERS),
        ('\ufeff\r\n<?xml version="1.0" encoding="utf-8"?>' + voc(), CORNERS),
        (voc(size="<size><width>0</width><height>0</height></size>"), CORNERS),
        (voc("<part><name>head</name><bndbox><xmin>1</xmin></bndbox></part>"), CORNERS),
        (
            voc("<attributes><attribute><name>rotation</name><value>90</value></attribute></attributes>"),
            [200, 220, 440, 280],
        ),
    ],
    ids=["plain", "BOM", "no size", "parts", "rotated"],
)
def test_pascal_voc(cli, text, box):
    expected = [[{"id": 0, "label": "person", "score": 1, "box": box}]]
    write("set/Annotations/a.xml", text), write("set/JPEGImages/a.jpg")
    assert read(cli, write("a.jpg"), "--detections", "set/Annotations/a.xml") == expected
    assert read(cli, "set/JPEGImages", "--detections", "set/Annotations") == expected
    assert read(cli, "--detections", "set/Annotations") == expected


def test_a_folder_of_ultralytics_summaries(cli):
    write("found/a.json", [{"name": "dog", "class": 16, "box": {"x1": 1, "y1": 2, "x2": 30, "y2": 40}}])
    write("found/b.json", [])
    first, second = read(cli, write("a.jpg"), write("b.jpg"), "--detections", "found")
    assert (column(first, "box"), second) == ([[1, 2, 30, 40]], [])


def test_fractions_are_not_taken_for_pixels(cli):
    record = {"width": 640, "height": 480, "objects": [{"label": "car", "box": [0.8, 0.8, 0.99, 1.01]}]}
    assert "fractions of the image, not pixels" in refusal(cli, "--detections", write("d.jsonl", record))
    assert "fractions" in refusal(cli, "--detections", write("d.json", annotations({"bbox": [0.1, 0.1, 0.5, 0.5]})))
    with pytest.raises(InputError, match="fractions"):
        list(read_scenes("d.jsonl"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.csv", "image,xmin,ymin\na.jpg,1,2"),
        ("d.json", {"shapes": [], "imagePath": "a.jpg"}),
        ("d.json", [{"image": "a.jpg", "annotations": []}]),
        ("d.xml", "<annotations><image/></annotations>"),
        ("d.txt", "Car 0.00 0 -1.58 587.01 173.33 614.12 200.12"),
    ],
    ids=["table", "LabelMe", "CreateML", "CVAT", "KITTI"],
)
def test_a_refusal_names_the_formats(cli, name, content):
    assert "YOLO .txt labels, Pascal VOC .xml" in refusal(cli, write("a.jpg"), "--detections", write(name, content))
