"""The examples that need time, played on drawn boxes."""

import shutil
from pathlib import Path

import av
import numpy as np
import pytest

import vrd_rules
from tests.helpers import ROOT, python
from tests.video.plays import person, play, spans

UPRIGHT = (270, 140, 330, 300)


def example(name):
    return vrd_rules.load_rules(ROOT / f"examples/{name}.yaml")


def station(owner_stays=False, returns=False):
    """The owner brings a bag and leaves the picture. From 8 s on, a stranger stands where the owner stood."""

    def script(time):
        x = np.interp(time, [0, 3, 4, 8, 17, 21], [60, 300, 300, 700, 700, 300 if returns else 700])
        x, bag = min(x, 300) if owner_stays else x, np.interp(time, [0, 3], [60, 300])
        stranger = person(np.interp(time, [5, 8], [30, 305]), foot=402, height=150)
        return {
            "owner": x < 640 and person(x),
            "bag": ("suitcase", bag + 15, 320, bag + 60, 400),
            "stranger": not (owner_stays or returns) and time > 5 and stranger,
        }

    return script


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_stranger_beside_left_luggage_does_not_cancel_the_alarm(with_ids):
    stream, scenes = play(example("left_luggage"), station(), 22, 5, with_ids)
    ((start, end),) = spans(stream, "left behind")
    alarm = next(scene for scene in scenes if "left behind" in str(scene))
    assert 6 < start < 8 and end == 21.8 and alarm.time == pytest.approx(start + 10)
    assert "it has held for 10.00 s" in alarm.describe(explain=True)


def test_a_bag_that_is_first_seen_on_the_floor_belongs_to_who_is_with_it():
    stream, _ = play(example("left_luggage"), lambda time: station()(time + 3), 19, 5)
    assert {e.relation.subject.id for e in stream.events if e.relation.predicate == "owning"} == {"owner"}
    assert len(spans(stream, "left behind")) == 1


def test_luggage_is_not_left_while_its_owner_is_there():
    assert not spans(play(example("left_luggage"), station(owner_stays=True), 22, 5)[0], "left behind")
    ((_, end),) = spans(play(example("left_luggage"), station(returns=True), 24, 5)[0], "left behind")
    assert 18 < end < 20


@pytest.mark.parametrize(
    ("box", "seconds", "falls"),
    [
        ((270, 255, 430, 305), 0.8, 1),
        ((260, 285, 345, 385), 0.8, 1),
        ((270, 250, 330, 300), 0.8, 1),
        ((260, 220, 345, 300), 0.6, 0),
        ((255, 260, 345, 470), 1.5, 0),
        ((270, 255, 430, 305), 5, 0),
    ],
    ids=["sideways", "toward the camera", "away", "ties a shoe", "comes nearer", "lies down slowly"],
)
def test_a_fall(box, seconds, falls):
    def script(time):
        return {0: ("person", *(np.interp(time, [2, 2 + seconds], side) for side in zip(UPRIGHT, box, strict=True)))}

    stream, _ = play(example("fall"), script, 8, with_ids=False)
    assert len(spans(stream, "falling")) == len(spans(stream, "down after a fall")) == falls


def test_the_line_counter():
    def script(time):
        there_and_back = np.interp(time, [0, 3, 6], [150, 450, 150])
        return {"a": person(there_and_back), "b": person(320 + 20 * np.sin(5 * time), foot=200)}

    gate = play(example("line_counter"), script, 6, with_ids=False)[0].totals["gate"]
    assert [gate.count("crossing", direction=way) for way in ("left", "right")] == [1, 1]
    assert gate.count("entering by") == 1


def test_the_opencv_loop(data, yolo, cache):
    (cache / "onnx").mkdir(exist_ok=True)
    Path("onnx").symlink_to(cache / "onnx")
    shutil.copy(yolo, ".")
    script = ROOT / "examples/opencv_loop.py"
    result = python(
        script, data / "video/horsejump-high.mp4", ROOT / "examples/line_counter.yaml", VRD_RULES_CACHE=Path.cwd()
    )
    assert " riding horse " in result.stdout and "gate: " in result.stdout, result.stderr
    assert len(script.read_text().splitlines()) <= 25
    with av.open("drawn.mp4") as drawn:
        assert drawn.streams.video[0].frames == 50
