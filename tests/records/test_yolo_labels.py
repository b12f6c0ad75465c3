import numpy as np
import pytest

from tests.records.files import column, read, refusal, write

BOX, CORNERS = "0 0.5 0.4 0.2 0.5", [256, 72, 384, 312]
SIZE = ("--size", "640x480")


def pose(third="", points=17):
    """Points that go down the box, left and right in turn."""
    return BOX + "".join(f" {0.5 + 0.05 * (-1) ** n:g} {0.2 + 0.4 * n / points:.4f} {third}" for n in range(points))


def ring(corners, end=""):
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    return "0 " + " ".join(f"{0.5 + 0.1 * np.cos(a):.4f} {0.5 + 0.1 * np.sin(a):.4f}" for a in angles) + end


@pytest.mark.parametrize(("third", "confidence"), [("", 1), ("0.97", 0.97), ("2", 1)], ids=["xy", "conf", "flag"])
@pytest.mark.parametrize(
    ("end", "score", "track"),
    [("", 1, None), (" 0.8", 0.8, None), (" 7", 1, 7), (" 0.8 7", 0.8, 7), (" 0.8 1", 0.8, 1)],
)
def test_a_pose_gives_its_box_and_keypoints(cli, third, confidence, end, score, track):
    ((person,),) = read(cli, "--detections", write("a.txt", pose(third) + end), *SIZE)
    assert (person["box"], person["score"], person.get("track")) == (CORNERS, score, track)
    assert person["keypoints"][0] == [352, 96, confidence]


def test_hidden_and_unknown_keypoints(cli):
    ((person,),) = read(cli, "--detections", write("a.txt", pose("2", 15) + " 0.5 0.5 1 0 0 0"), *SIZE)
    assert person["keypoints"][-2:] == [[320, 240, 0.5], [0, 0, 0]]


@pytest.mark.parametrize(
    ("ends", "scores", "tracks"),
    [
        (["0.9 1"], [0.9], [1]),
        (["0.9 1", "0.8 2"], [0.9, 0.8], [1, 2]),
        (["1", "2"], [1, 1], [1, 2]),
        (["1", "1"], [1, 1], [None, None]),
        (["1.0"], [1], [None]),
    ],
    ids=str,
)
def test_a_last_whole_number_is_a_track(cli, ends, scores, tracks):
    (objects,) = read(cli, "--detections", write("a.txt", "\n".join(f"{BOX} {end}" for end in ends)), *SIZE)
    assert [column(objects, key) for key in ("box", "score", "track")] == [[CORNERS] * len(ends), scores, tracks]


@pytest.mark.parametrize("corners", [19, 20, 27, 28])
def test_a_polygon_as_long_as_a_pose_stays_a_polygon(cli, corners):
    ((item,),) = read(cli, "--detections", write("a.txt", ring(corners)), *SIZE)
    assert "keypoints" not in item and item["box"] == pytest.approx([256, 192, 384, 288], abs=2)


def test_among_polygons_one_that_crosses_itself_is_a_polygon(cli):
    for corners in (8, 9, 10):
        write(f"labels/b{corners}.txt", ring(corners))
    write("labels/a.txt", pose())
    assert "keypoints" not in read(cli, "--detections", "labels", *SIZE)[0][0]


def test_a_polygon_that_may_end_in_a_track_is_settled_by_an_option_or_its_neighbours(cli):
    arguments = "--detections", write("a.txt", ring(8, " 0.9 1")), *SIZE
    assert "--columns polygon or --columns polygon,track" in refusal(cli, *arguments)
    assert read(cli, *arguments, "--columns", "polygon")[0][0]["box"] == [256, 192, 576, 480]
    told = read(cli, *arguments, "--columns", "polygon,conf,track")
    write("b.txt", ring(9, " 0.7 2"))
    assert read(cli, *arguments) == told and (told[0][0]["box"], told[0][0]["track"]) == ([256, 192, 384, 288], 1)


@pytest.mark.parametrize(("third", "shape"), [("", "21x2"), ("0.9", "21x3"), ("2", "21x3")])
def test_another_skeleton_needs_its_shape(cli, third, shape):
    arguments = "--detections", write("labels/a.txt", pose(third, 21)), *SIZE
    assert f"--columns {shape}" in refusal(cli, *arguments)
    assert column(read(cli, *arguments, "--columns", shape)[0], "box") == [CORNERS]
    write("data.yaml", f"names: [hand]\nkpt_shape: [{shape.replace('x', ', ')}]")
    assert read(cli, *arguments) == [[{"id": 0, "label": "hand", "score": 1, "box": CORNERS}]]


def test_a_wrong_columns_option_is_refused(cli):
    arguments = "--detections", write("a.txt", BOX), *SIZE, "--columns"
    assert "expected box, polygon, pose" in refusal(cli, *arguments, "xyxy")
    assert "a.txt:1: expected --columns pose" in refusal(cli, *arguments, "pose")


@pytest.mark.parametrize(
    "text",
    ["person\nhorse\ndog\n\n\n", "0 person\n1 horse\n2 dog", "2: dog\n\n0: person", '"person",\n"horse",\n"dog"'],
    ids=["blank at the end", "numbered", "numbered with gaps", "quoted"],
)
def test_lists_of_names(cli, text):
    arguments = "--detections", write("a.txt", "2 0.5 0.5 0.1 0.1"), "--names", write("my.names", text), *SIZE
    assert column(read(cli, *arguments)[0], "label") == ["dog"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("person\n\nhorse\ndog", "my.names:2: a blank line"),
        ("# mine\nperson\nhorse\ndog", "my.names:1: a comment"),
        ("person, horse, dog", "one class name a line"),
    ],
    ids=["blank", "comment", "one line"],
)
def test_a_list_that_leaves_the_numbering_open(cli, text, message):
    assert message in refusal(cli, "--detections", write("a.txt", BOX), "--names", write("my.names", text), *SIZE)


def test_a_broken_data_yaml_names_its_line(cli):
    write("data.yaml", "names:\n\t0: person")
    assert "data.yaml:2: not valid YAML" in refusal(cli, "--detections", write("a.txt", BOX), *SIZE)


def test_classes_count_from_zero_also_with_coco_categories(cli):
    write("index.json", {"categories": [{"id": 1, "name": "person"}, {"id": 2, "name": "horse"}]})
    (objects,) = read(cli, "--detections", write("a.txt", "1 0.5 0.5 0.1 0.1"), "--names", "index.json", *SIZE)
    assert column(objects, "label") == ["horse"]


def test_resume_notices_new_and_changed_names(cli):
    for name in "ab":
        write(f"set/images/{name}.jpg"), write(f"set/labels/{name}.txt", BOX)
    for label in ("person", "cat", "dog"):
        if label != "person":
            write("set/data.yaml", f"names: [{label}]")
        found = read(cli, "set/images", "--detections", "set/labels", "--resume", "--workers", "1")
        assert [column(objects, "label") for objects in found] == [[label]] * 2
