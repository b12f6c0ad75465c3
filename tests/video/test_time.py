"""Tracks, smoothing, durations, motion and zones, on drawn boxes."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path as Outline
from pytest import approx

import vrd_rules
from tests.helpers import SIZE, objects, said
from tests.video.clips import write_clip
from vrd_rules.rules.engine.zones import area_within

RIDER, HORSE = ("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440)
ZONES = "extends: default\nzones:\n  doorway: [[0, 0], [0.5, 0], [0, 1]]\n"


def run(frames, rules="extends: default", **options):
    """Run ten frames a second; each frame's grey value tells the detector which it is."""
    write_clip("clip.mkv", [np.full((480, 640, 3), number, np.uint8) for number in range(len(frames))], codec="ffv1")
    pipeline = vrd_rules.Pipeline(vrd_rules.parse_rules(rules), lambda pixels: objects(*frames[pixels[0, 0, 0]]))
    video = pipeline.video("clip.mkv", **options)
    return list(video), [(event.relation.numbered, event.start, event.end) for event in video.events]


def test_a_missed_frame_ends_nothing():
    scenes, events = run([[RIDER, HORSE]] * 3 + [[RIDER]] + [[RIDER, HORSE]] * 3)
    assert events == [("person 2 riding horse 1", 0, 0.6)]
    assert all(len(scene.relations) == 1 and "yes" in scene.relations[0].explain() for scene in scenes)
    record = scenes[3].to_dict()
    assert (record["frame"], record["time"], record["objects"][1]["missed"]) == (3, 0.3, True)
    assert vrd_rules.Scene.from_dict(record).to_dict() == record


def test_a_long_gap_gives_two_events_and_one_sighting_none():
    together, apart = [[RIDER, HORSE]], [[HORSE, ("person", 560, 40, 630, 301)]]
    _, events = run(together * 3 + apart * 5 + together * 3 + apart * 5 + together + apart, hold=0.3)
    assert [event[1:] for event in events] == [(0, 0.2), (0.8, 1.0)]


def test_every_keeps_the_frames_numbers_and_times():
    scenes, events = run([[RIDER, HORSE]] * 9, every=4)
    assert [(scene.frame, scene.time) for scene in scenes] == [(0, 0), (4, 0.4), (8, 0.8)] and len(events) == 1


def test_duration_and_motion(caplog):
    rules = """
rules:
  - {predicate: waiting, subject: person, duration: 0.5, when: [subject.speed < 5]}
  - {predicate: going right, subject: person, when: [subject.vx > 90]}
"""
    scenes, events = run(
        [[("person", 10 * n, 0, 80 + 10 * n, 200), ("person", 500, 0, 580, 200)] for n in range(9)], rules
    )
    assert sorted(events) == [("person 1 going right", 0.1, 0.8), ("person 2 waiting", 0.1, 0.8)]
    assert ["waiting" in str(scene) for scene in scenes] == [False] * 6 + [True] * 3
    assert scenes[-1].objects[0].velocity == (100, 0)
    assert said(rules, RIDER) == set() and "needs a video" in caplog.text


def test_a_zone_is_its_polygon_and_only_where_named():
    inside, beyond_the_slope = ("person", 20, 20, 80, 200), ("person", 240, 280, 300, 460)
    assert said(ZONES, inside, beyond_the_slope) == {"person 0 in doorway"}
    assert run([[inside]] * 3, ZONES)[1] == [("person 1 in doorway", 0, 0.2)]
    rules = vrd_rules.parse_rules(ZONES)
    record = rules.apply(objects(inside), SIZE).to_dict()
    assert rules.apply(vrd_rules.Scene.from_dict(record).objects, SIZE).to_dict() == record


@pytest.mark.parametrize(
    ("corners", "message"),
    [("[[0, 0], [1, 1]]", "3 to 200 corners"), ("[[0, 0], [1, 1], [1, 0], [0, 1]]", "crosses itself")],
)
def test_a_bad_zone(corners, message):
    with pytest.raises(vrd_rules.RuleError, match=message):
        vrd_rules.parse_rules(f"extends: default\nzones: {{door: {corners}}}")


@given(st.lists(st.floats(0.1, 1), min_size=3, max_size=9), st.lists(st.floats(-1, 1), min_size=4, max_size=4))
def test_a_polygons_area_in_a_box_is_that_of_counted_points(radii, edges):
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    corners, (left, right), (top, bottom) = (
        (radii * np.array([np.cos(angles), np.sin(angles)])).T,
        sorted(edges[:2]),
        sorted(edges[2:]),
    )
    grid = np.stack(np.meshgrid(np.linspace(left, right, 200), np.linspace(top, bottom, 200)), -1).reshape(-1, 2)
    counted = Outline(corners).contains_points(grid).mean() * (right - left) * (bottom - top)
    assert area_within(corners, left, top, right, bottom) == approx(counted, abs=0.03)
