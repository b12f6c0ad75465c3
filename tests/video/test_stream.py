"""A stream in the user's own loop."""

import gc
import threading

import numpy as np
import psutil
import pytest

import vrd_rules
from tests.helpers import SIZE, objects, python
from tests.video.clips import write_clip
from vrd_rules import InputError, Objects, Stream, UsageError

RIDER, HORSE = ("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440)
YARD = "extends: default\nzones: {yard: [[0, 0], [1, 0], [1, 1], [0, 1]], corner: [[0, 0], [0.1, 0], [0, 0.1]]}"


def named(**items):
    return objects(*items.values()).with_columns(ids=items)


def sentences(events):
    return [event.relation.numbered for event in events]


def test_given_ids_are_kept_and_each_event_starts_and_ends_once():
    stream, times = Stream("default", SIZE), [0, 0.03, 0.5, 0.51, 1.2, 1.4, 2.9, 3]
    scenes = [stream.update(named(ann=RIDER, bay=HORSE) if time < 1 else Objects(), time) for time in times]
    ride = ["person ann riding horse bay"]
    assert [sentences(scene.started) for scene in scenes] == [[], ride, [], [], [], [], [], []]
    assert [sentences(scene.ended) for scene in scenes] == [[], [], [], [], [], [], ride, []]
    assert [(e.start, e.end, e.start_frame, e.end_frame) for e in stream.events] == [(0, 0.51, 0, 3)]


def test_given_ids_need_no_tracker():
    code = """
import sys, vrd_rules
stream = vrd_rules.Stream("default", (640, 480))
stream.update(vrd_rules.Objects(), 0)
stream.update(vrd_rules.Objects([(0, 0, 9, 9)], ["cat"], ids=[4]), 1)
print({"trackers", "supervision", "cv2", "av", "scipy", "torch", "matplotlib"} & {*sys.modules})
"""
    assert python("-c", code).stdout == "set()\n"


def test_what_a_users_tracker_has_not_confirmed_is_left_out():
    stream = Stream("default", SIZE)
    assert stream.update(objects(RIDER, HORSE, HORSE).with_columns(tracks=[None, 7, 7]), 0).objects.ids == (7,)
    assert not stream.update(objects(RIDER), 0.1).objects


@pytest.mark.parametrize(
    ("time", "message"), [(4.9, "backward, from 5.0 s to 4.9"), (np.nan, "finite"), ("6", "finite")]
)
def test_a_bad_time_is_refused_and_the_stream_goes_on(time, message):
    stream = Stream("default", SIZE)
    stream.update(objects(RIDER, HORSE), 5)
    with pytest.raises(InputError, match=message):
        stream.update(objects(RIDER, HORSE), time)
    assert stream.update(objects(RIDER, HORSE), 5).started


def test_closing_ends_the_events_and_keeps_them():
    with vrd_rules.Pipeline(model=lambda _: objects(RIDER, HORSE)).stream() as stream:
        for time in (0, 0.1, 0.2):
            stream.update(np.zeros((480, 640, 3), np.uint8), time)
        assert list(stream.close()) == stream.events and len(stream.events) == 1
    with pytest.raises(UsageError, match="closed"):
        stream.update(np.zeros((480, 640, 3), np.uint8), 1)


def test_totals_outlast_the_events_that_are_kept(caplog):
    stream = Stream(vrd_rules.parse_rules(YARD), SIZE, keep=2, hold=0)
    for step in range(12):
        stream.update(objects(HORSE).with_columns(ids=[step // 2]), step)
    assert len(stream.events) == 3 and caplog.text.count("only the latest 2 events") == 1
    assert [str(total) for total in stream.totals.values()] == ["yard: 6 in (horse 6)", "corner: nothing"]
    assert stream.totals["yard"].count("in", label="horse") == 6 and not stream.totals["yard"].count(label="cat")


@pytest.mark.parametrize("is_closed", [True, False], ids=["closed", "dropped"])
def test_a_video_that_is_left_half_way_frees_its_threads_and_its_file(is_closed):
    def in_use():
        files = [file for file in psutil.Process().open_files() if file.path.endswith("clip.mp4")]
        return len(files), sum(thread.name.startswith("vrd-rules") for thread in threading.enumerate())

    write_clip("clip.mp4", [np.zeros((48, 64, 3), np.uint8)] * 200)
    before = in_use()
    gc.disable()
    try:
        next(video := vrd_rules.Pipeline(model=lambda _: objects(RIDER)).video("clip.mp4"))
        assert in_use() > before
        if is_closed:
            video.close()
        else:
            del video
        assert in_use() == before
    finally:
        gc.enable()


def test_clip_has_its_say_in_a_stream(data, yolo, caplog):
    rules = vrd_rules.parse_rules("""
extends: default
rules:
  - {predicate: playing tennis, subject: person, clip: decides, when: subject.score > 0.6}
  - {predicate: riding a bicycle, subject: person, clip: decides, when: subject.score > 0.6}
  - {predicate: empty handed, subject: person, clip: never, when: 'not has(subject, "holding")'}
""")
    scenes = list(video := vrd_rules.Pipeline(rules, yolo, clip=True).video(data / "video/tennis.mp4", every=20))
    assert {event.relation.predicate for event in video.events} == {"holding", "playing tennis"}
    assert all(relation.clip for relation in scenes[-1].relations) and "--clip" not in caplog.text
