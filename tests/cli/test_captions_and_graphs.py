import json
import subprocess
import sys
from pathlib import Path

import networkx
import pytest
from PIL import Image

RIDER = [{"label": "person", "box": [200, 40, 310, 300]}, {"label": "horse", "box": [130, 160, 430, 440]}]
GIVEN = ["a.jpg", "--detections", "boxes.jsonl"]


def write_boxes(**photos):
    lines = (json.dumps({"image": f"{name}.jpg", "objects": objects}) + "\n" for name, objects in photos.items())
    Path("boxes.jsonl").write_text("".join(lines))
    for name in photos:
        Image.new("RGB", (640, 480)).save(f"{name}.jpg")


@pytest.fixture(autouse=True)
def rider():
    write_boxes(a=RIDER)


def test_a_caption_is_a_line_that_names_its_photo(cli):
    assert cli(*GIVEN, "--caption", "--no-figure")[:2] == (0, "a.jpg: A person is riding a horse.\n")
    assert cli(*GIVEN, "--caption", "--json")[0] == 2


def test_graph_changes_the_right_panel(cli):
    assert cli(*GIVEN, "-o", "list.svg")[0] == cli(*GIVEN, "--graph", "-o", "graph.svg")[0] == 0
    assert ["Scene graph" in Path(name).read_text() for name in ("list.svg", "graph.svg")] == [False, True]


def test_a_graphml_file_opens_in_networkx(cli):
    assert cli(*GIVEN, "-o", "x.graphml")[0] == 0
    graph = networkx.read_graphml("x.graphml")
    edges = [
        (graph.nodes[a]["label"], about["predicate"], graph.nodes[b]["label"]) for a, b, about in graph.edges.data()
    ]
    assert edges == [("person", "riding", "horse")]


@pytest.mark.skipif(sys.platform != "linux", reason="reads its own output back")
def test_resumed_captions_are_appended_once_and_an_outdated_one_moves_out():
    def append(**photos):
        write_boxes(**photos)
        with Path("all.txt").open("a") as file:
            arguments = ["--detections", "boxes.jsonl", "--caption", "--no-figure", "--resume"]
            subprocess.run([sys.executable, "-m", "vrd_rules", *arguments], stdout=file, check=True)
        return Path("all.txt").read_text().splitlines()

    first = append(a=RIDER, b=RIDER)
    kept, *new = append(a=RIDER, b=RIDER[:1], c=RIDER)
    assert (kept, [line[:5] for line in new]) == (first[0], ["b.jpg", "c.jpg"])
    assert Path("all.txt.outdated").read_text().splitlines() == first[1:]
