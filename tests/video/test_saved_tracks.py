"""Saved boxes are played as their video would be, whichever tool wrote them."""

import gzip
import json
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import records
from tests.video.clips import write_clip
from vrd_rules.io.readers import long_files

RULES = """
extends: default
zones:
  door: [[0, 0], [0.5, 0], [0.5, 1], [0, 1]]
rules:
  - {predicate: waiting in, subject: person, object: door, duration: 0.5, when: "footing(subject, object) > 0.5"}
"""
SEEN = [*range(3, 13), *range(30, 40)]  # the frames with a box, from 0, at ten a second
BOX = [100.0, 120.0, 160.0, 300.0]
WAITS = [(7, "person", 0.3, 1.2), (7, "person", 3.0, 3.9)]
KNOWN = ["--size", "640x480", "--fps", "10"]
HEADER = "x_min,y_min,x_max,y_max,class_id,confidence,tracker_id,class_name"


@pytest.fixture
def play(cli):
    """Return the waits in a file, or else the error."""
    Path("rules.yaml").write_text(RULES)

    def run(path, *more):
        status, _, errors = cli(
            "--detections", path, "--rules", "rules.yaml", "--no-figure", "--events", "e.json", *more
        )
        if status:
            return errors.splitlines()[-1]
        events = json.loads(Path("e.json").read_text())
        return [
            (e["subject"], e["subject_label"], e["start"], e["end"]) for e in events if e["predicate"] == "waiting in"
        ]

    return run


def written(name, lines):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(f"{line}\n" for line in lines))
    return name


def mot(rest="0.9,-1,-1,-1", name="mot.txt"):
    return written(name, (f"{frame + 1},7,100,120,60,180,{rest}" for frame in reversed(SEEN)))


def sink(name, custom=lambda frame: {"frame_index": frame}):
    import supervision as sv

    person = sv.Detections(
        np.array([BOX]), confidence=np.array([0.9]), class_id=np.array([0]), tracker_id=np.array([7])
    )
    with (sv.CSVSink if name.endswith(".csv") else sv.JSONSink)(name) as file:
        for frame in range(40):
            file.append(person if frame in SEEN else sv.Detections.empty(), custom(frame))
    return name


def labels(pattern="labels/clip_{}.txt", first=1):
    for frame in SEEN:
        written(pattern.format(frame + first), ["0 0.203125 0.4375 0.09375 0.375 0.9 7"])
    return "labels"


def own(name="own.jsonl", image="clip.mp4", clock=lambda frame: {"frame": frame, "time": frame / 10}):
    person, about = {"label": "person", "box": BOX, "track": 7}, {"image": image, "width": 640, "height": 480}
    return written(name, (json.dumps({**about, **clock(n), "objects": [person] * (n in SEEN)}) for n in range(40)))


FILES = {
    "mot": mot,
    "mot truth": lambda: mot("1,1,0.8"),
    "mot with coco classes": lambda: mot("0.9,0,-1"),
    "csv sink": lambda: sink("sink.csv"),
    "json sink": lambda: sink("sink.json"),
    "ultralytics": labels,
    "cvat": lambda: labels("labels/frame_{:06}.txt", 0),
    "records": own,
    "records without times": lambda: own(clock=lambda frame: {"frame": frame}),
    "records without frames": lambda: own(clock=lambda frame: {"time": frame / 10}),
}


@pytest.mark.parametrize("write", FILES.values(), ids=FILES)
def test_every_format_gives_the_same_events_with_and_without_its_video(play, write):
    write_clip("clip.mp4", [np.zeros((480, 640, 3), np.uint8)] * 42)
    assert play(path := write(), *KNOWN) == play(path, "clip.mp4") == WAITS


@pytest.mark.parametrize(
    "custom",
    [
        lambda frame: {"frame": frame, "time": frame / 10},
        lambda frame: {"seconds": frame / 10},
        lambda frame: {"time_ms": frame * 100},
        lambda frame: {"timestamp": f"0:00:{frame / 10:04.1f}"},
        lambda frame: {"timestamp": f"1970-01-01 00:00:{frame / 10:04.1f}"},
    ],
)
def test_a_sinks_times_take_the_place_of_the_frame_rate(play, custom):
    assert play(sink("sink.csv", custom), "--size", "640x480") == WAITS


def test_a_spreadsheets_copy_is_read_the_same(play):
    rows = [f"100,0;120;160;300;0;0,9;7;person;{frame};" for frame in SEEN]
    text = "\r\n".join(["Camera 2", ";;;;;;;;;", f"{HEADER},frame".upper().replace(",", ";"), *rows, ""])
    Path("sheet.csv").write_text(text, "utf-16")
    Path("mot.txt.gz").write_bytes(gzip.compress(Path(mot()).read_bytes().replace(b",", b" ")))
    assert play("sheet.csv", *KNOWN) == play("mot.txt.gz", *KNOWN) == WAITS


def test_a_sequence_has_its_size_rate_and_names_beside_it_and_ignored_boxes_stay_out(play, cli):
    path = mot("1,2,1.0", "gt/gt.txt")
    Path(path).write_text(Path(path).read_text() + "20,8,100,120,60,180,0,1,1.0\n")
    written("gt/labels.txt", ["cat", "person"])
    written("seqinfo.ini", ["[Sequence]", "frameRate=10", "seqLength=45", "imWidth=640", "imHeight=480"])
    assert play(path) == WAITS
    scenes = records(cli("--detections", path, "--json", "--no-figure")[1])
    assert (len(scenes), scenes[19]["objects"]) == (45, [])


def test_frames_that_a_tool_left_out_at_a_stride_are_not_empty_ones(cli):
    path = written("mot.txt", (f"{frame},7,100,120,60,180" for frame in (6, 11, 16, 26, 31)))
    scenes = records(cli("--detections", path, *KNOWN, "--json", "--no-figure")[1])
    assert [(scene["frame"], len(scene["objects"])) for scene in scenes] == [
        (frame, frame not in (0, 20)) for frame in range(0, 31, 5)
    ]


def test_boxes_without_ids_are_tracked(play):
    path = written("det.txt", (f"{frame},-1,{100 + frame},120,60,180,0.9,-1,-1,-1" for frame in range(1, 11)))
    assert play(path, *KNOWN) == [(1, "person", 0, 0.9)]


def test_a_videos_own_records_give_its_events_again(cli, data, yolo):
    Path("rules.yaml").write_text(RULES)
    same = ["--rules", "rules.yaml", "--no-figure", "--json", "--events"]
    Path("saved.jsonl").write_text(
        cli(data / "video/horsejump-high.mp4", "--model", yolo, "--every", 4, *same, "a.json")[1]
    )
    status, _, errors = cli("--detections", "saved.jsonl", *same, "b.json")
    assert json.loads(Path("a.json").read_text()) == json.loads(Path("b.json").read_text()) != []
    assert (status, errors.count("\n")) == (0, 1)  # the door's total


def test_the_named_video_picks_its_own_among_several(play):
    write_clip("clip.mp4", [np.zeros((480, 640, 3), np.uint8)] * 42)
    both = written("both.jsonl", [Path(own(image=image)).read_text() for image in ("other.mp4", "day/clip.mp4")])
    written("labels/other_1.txt", ["0 0.5 0.5 0.1 0.1 0.9 3"])
    assert play(both, "clip.mp4") == play(labels(), "clip.mp4") == WAITS
    assert "name one of the videos" in play(both)
    assert "name one of the videos" in play("labels", *KNOWN)
    assert "has no record of clip.mp4" in play(own(image="other.mp4"), "clip.mp4")


def test_boxes_that_do_not_fit_the_video_are_refused(play):
    write_clip("clip.mp4", [np.zeros((480, 640, 3), np.uint8)] * 20)
    assert "has boxes for 40 frames, and clip.mp4 has only 20" in play(mot(), "clip.mp4")
    assert "frame 30 is past the end of clip.mp4" in play(own(), "clip.mp4")
    write_clip("clip.mp4", [np.zeros((200, 640, 3), np.uint8)] * 2)
    assert "its boxes are for 640 x 480" in play(own(), "clip.mp4")


@pytest.mark.parametrize(
    ("lines", "options", "message"),
    [
        (["1,7,1,2,30,40"], [], "holds no image size or frame rate; add --size WIDTHxHEIGHT and --fps N"),
        (["1,7,1,2,30,40"], KNOWN[:2], "holds no frame rate; add --fps N"),
        (["1,7,1,2,30,40"], ["--fps", "0"], "expected frames a second"),
        (["1,7,1,2,30,40"], [*KNOWN, "photo.jpg"], "--events is for a video"),
        (["1,7,1,2,30,40", "2,7,1,2,30"], KNOWN, ":2: expected 6 numbers"),
        (["1,7,1,2,30,40", "2,7,1,2,-30,40"], KNOWN, ":2: expected a box whose width"),
        (["1,7,1,2,30,40", "2.5,7,1,2,30,40"], KNOWN, ":2: expected a whole frame number"),
        (["1,7,1,2,30,40", "99999999999,7,1,2,30,40"], KNOWN, "past the limit"),
        (["1,7,1,2,30,40,0.9,2,-1"], KNOWN, "--class-ids from-0 or from-1"),
        ([HEADER, "1,2,30,40,0,0.9,7,person"], KNOWN, 'custom_data={"frame": number}'),
        ([f"{HEADER},frame", "1,2,30,x,0,0.9,7,person,1"], KNOWN, ":2: expected a number"),
        ([f"{HEADER},frame", "#DIV/0!,2,30,40,0,0.9,7,person,1"], KNOWN, ":2: expected a number"),
        ([f"{HEADER},time", *(f"1,2,30,40,0,1,7,cat,45365.4167{n}" for n in (1, 2))], KNOWN[:2], "unit is not clear"),
        ([f"{HEADER},frame", "1,2,30,40,0,90,7,person,1"], KNOWN, ":2: expected a confidence"),
        ([f"{HEADER},frame", "0.1,0.2,0.3,0.4,0,0.9,7,person,1"], KNOWN, "fractions of the image"),
        ([f"{HEADER},time", *(f"1,2,30,40,0,1,7,cat,{n}" for n in (0, 40))], KNOWN[:2], "unit is not clear"),
        (['{"time": 2, "objects": []}', '{"time": 1, "objects": []}'], KNOWN, ":2: time runs backward"),
        (['{"time": 2, "objects": []}'], [], "holds no image size; add --size"),
        (['{"objects": []}'], KNOWN[:2], "holds no frame rate"),
        (['{"time": 2, "objects": []}', '{"time": 3, "obj'], KNOWN, ":2: not valid JSON"),
        (["some notes"], KNOWN, "expected scene records, MOT text"),
        ([f"{HEADER},frame"], KNOWN, "holds no boxes"),
        (["[]"], KNOWN, "holds no boxes"),
    ],
)
def test_what_is_missing_or_wrong_is_named(play, lines, options, message):
    assert message in play(written("boxes.txt", lines), *options)


def test_records_are_read_a_block_at_a_time(monkeypatch):
    monkeypatch.setattr(long_files, "_BLOCK", 7)
    items = [{"a": "],[" * number} for number in range(9)]
    path = Path(written("list.json", [json.dumps(items, indent=1)]))
    assert list(long_files.streamed_records(path)) == [(2 + 3 * number, item) for number, item in enumerate(items)]
