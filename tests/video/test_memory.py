"""The rule language over time: what is said, was, earlier, count and lines."""

import gc
import json
import math
import pickle
from pathlib import Path

import numpy as np
import pytest

import vrd_rules
from tests.helpers import SIZE, objects, said
from tests.video.plays import person, play, predicates, spans

HEAD, HELMET = person(300), ("helmet", 282, 232, 318, 262)
BARE = """
extends: default
rules:
  - {predicate: without helmet, subject: person, when: 'subject.height > 9 and not has(subject, "wearing", "helmet")'}
"""
GATE = "extends: default\nlines: {gate: [[0.5, 0], [0.5, 1]]}\n"


@pytest.mark.parametrize("arrival", [0, 1.2])
def test_a_helmet_in_one_frame_of_three_is_worn(arrival):
    stream, _ = play(
        BARE, lambda t: {0: t >= arrival and HEAD, 1: t >= arrival and round(t * 10) % 3 == 0 and HELMET}, 6
    )
    assert spans(stream, "wearing") == [(arrival, 5.7)] and not spans(stream, "without helmet")


@pytest.mark.parametrize("min_score", [None, 0.1])
def test_a_negation_gives_way_at_once_and_waits_for_the_hold(min_score):
    stream, scenes = play(BARE, lambda t: {0: HEAD, 1: 2 <= t < 4 and HELMET}, 7, min_score=min_score)
    assert [scene.time for scene in scenes if len(predicates(scene)) != 1] == [5]
    assert spans(stream, "without helmet") == [(0, 2), (5, 6.9)]


def test_a_raised_cut_hides_a_relation_and_creates_no_negation():
    stream, scenes = play(BARE, lambda _: {0: HEAD, 1: (*HELMET, 0.3)}, 2, min_score=0.8)
    assert not stream.events and not any(scene.relations for scene in scenes)
    assert spans(play(BARE, lambda _: {0: HEAD}, 2, min_score=0.8)[0], "without helmet") == [(0, 1.9)]


def test_a_rule_builds_on_one_with_a_duration_and_both_explain_themselves():
    rules = """
rules:
  - {predicate: waiting, subject: person, duration: 2, when: subject.cx < 200}
  - {predicate: served, subject: person, when: 'was(has(subject, "waiting"), 3) and not has(subject, "waiting")'}
"""
    stream, scenes = play(rules, lambda t: {0: person(100 if 1 <= t < 5 else 400)}, 11)
    assert spans(stream, "waiting") == [(1, 4.9)] and spans(stream, "served") == [(6, 8.9)]
    assert "held for 1.50 s, since 1.00 s, and must last 2 s, until 3.00 s" in str(scenes[25].why_not("person waiting"))
    assert "never while tracked" in str(scenes[25].why_not("person served"))
    assert "it has held for 3.00 s" in (text := scenes[40].describe(explain=True)) and "first seen at 1.00 s" in text
    assert "last true at 5.90 s" in pickle.loads(pickle.dumps(scenes[70])).describe(explain=True)
    assert "served" not in predicates(scenes[90])


def test_why_not_finds_the_closest_moment_of_saved_tracks_or_takes_one(cli):
    rules = "rules: [{predicate: waiting, subject: person, duration: 5, when: subject.cx < 200}]"
    scenes = play(rules, lambda t: {0: person(100 if t < 1 or 3 <= t <= 6 else 400)}, 8, 5)[1]
    Path("my.yaml").write_text(rules)
    Path("tracks.jsonl").write_text("".join(json.dumps(scene.to_dict()) + "\n" for scene in scenes))

    def ask(*more):
        return cli("why-not", "--detections", "tracks.jsonl", "--rules", "my.yaml", "person waiting", *more)

    assert "at 6.00 s (frame 30): person waiting: no, it has held for 3.00 s, since 3.00 s" in ask("--hold", "1")[1]
    answer = json.loads(ask("--at", "2.5", "--json")[1])
    assert (answer["time"], answer["reason"]) == (2.6, "condition")
    assert "past the last frame of tracks.jsonl, at 7.80 s" in ask("--at", "9")[2]
    assert ask("--at", "1", "photo.jpg")[0] == 2


def test_was_remembers_a_pair_that_failed_the_other_conditions_then():
    rules = "rules: [{predicate: parted from, subject: person, object: person, when: [gap > 99, was(gap == 0)]}]"
    stream, _ = play(rules, lambda t: {"a": person(50), "b": person(60 + 100 * t), "c": person(600, 200)}, 3)
    assert {event.relation.numbered for event in stream.events} == {
        "person a parted from person b",
        "person b parted from person a",
    }


def test_earlier_is_undefined_until_tracked_and_follows_uneven_times():
    rules = """
params: {ago: 1}
rules:
  - {predicate: shrunk, subject: person, when: 'subject.height < 0.6 * earlier(subject.height, ago)'}
  - {predicate: steady, subject: person, when: 'not subject.height < 0.6 * earlier(subject.height, ago)'}
  - {predicate: not small then, subject: person, when: 'not earlier(subject.height < 99, 1)'}
"""
    stream, answers = vrd_rules.Stream(vrd_rules.parse_rules(rules), SIZE, hold=0), {}
    for time in (100, 100.4, 100.45, 101.3, 101.35, 102.1, 102.2, 103.5, 103.6):
        scene = stream.update(objects(person(100, height=160 if time < 102 else 60)).with_columns(ids=[1]), time)
        answers[time] = predicates(scene), str(scene.why_not("person shrunk"))
    assert answers[100.45][0] == set() and "not tracked for that long" in answers[100.45][1]
    assert answers[101.35][0] == {"steady", "not small then"} and answers[103.6][0] == {"steady"}
    assert "60 < 96 (102.20 s against 100.45 s)" in answers[102.2][1]


def test_earlier_of_one_object_does_not_wait_for_the_other():
    rules = "rules: [{predicate: came to, subject: person, object: dog, when: 'subject.cx > earlier(subject.cx, 2)'}]"
    stream, _ = play(rules, lambda t: {0: person(50 + 20 * t), 1: t >= 3 and ("dog", 0, 0, 9, 9)}, 4)
    assert spans(stream, "came to") == [(3, 3.9)]


CROWD = """
extends: default
zones: {hall: [[0, 0], [1, 0], [1, 1], [0, 1]]}
rules:
  - {predicate: crowded, subject: zones, when: 'count(any, "in", subject) >= 3'}
  - {predicate: two people, subject: zones, when: 'count("person", "in", subject) == 2'}
  - {predicate: placed, subject: dog, when: 'count(subject, "in", "hall") == count(subject, "in") == 1'}
"""


def test_count_on_a_photo_and_through_missed_frames():
    dog = ("dog", 500, 50, 560, 90)
    assert said(CROWD, person(50), person(300), dog) >= {"hall crowded", "hall two people", "dog 2 placed"}
    assert "hall crowded" not in said(CROWD, person(50), dog)
    stream, _ = play(CROWD, lambda t: {0: person(50), 1: round(t * 10) % 2 == 0 and person(300), 2: t < 3 and dog}, 6)
    assert spans(stream, "crowded") == [(0, 3.9)] and spans(stream, "two people") == [(0, 5.9)]


def crossings(path, rules=GATE, **options):
    stream, _ = play(rules, lambda t: {0: path(t)}, 6, **options)
    return [event.direction for event in stream.events if event.relation.predicate == "crossing"]


@pytest.mark.parametrize("with_ids", [True, False])
@pytest.mark.parametrize(
    ("xs", "expected"),
    [
        ([100, 540], ["right"]),
        ([200, 440, 200], ["right", "left"]),
        ([200, 300, 345, 295, 345, 295, 345, 200], []),
        ([200, 300, 345, 295, 345, 295, 345, 440], ["right"]),
        ([320, 325, 440], []),
    ],
    ids=["once", "and back", "sways and turns", "sways and goes on", "starts on it"],
)
def test_a_crossing_counts_once(xs, expected, with_ids):
    assert crossings(lambda t: person(np.interp(t, np.linspace(0, 5, len(xs)), xs)), with_ids=with_ids) == expected


def test_quick_returns_slow_frames_ends_of_lines_and_edges_of_frames():
    assert crossings(lambda t: person(400 if t in (1, 1.2) else 200)) == ["right", "left"] * 2
    assert crossings(lambda t: person(40 + 110 * t), rate=1, with_ids=False) == ["right"]
    assert not crossings(lambda t: person(40 + 110 * t), GATE.replace("1]]", "0.5]]"))
    sill = "extends: default\nlines: {sill: [[640, 460], [0, 460]]}"
    assert crossings(lambda t: person(99, foot=min(400 + 30 * t, 480)), sill) == ["down"]


def test_a_rule_may_ask_for_a_direction_and_totals_tell_them_apart():
    rules = (
        GATE
        + """rules: [{predicate: leaving by, subject: any, object: gate, when: 'crosses(subject, object, "left")'}]"""
    )
    stream, scenes = play(rules, lambda t: {0: person(320 - 100 * math.cos(t))}, 7)
    assert (
        str(stream.totals["gate"])
        == "gate: 1 crossing left (person 1), 1 crossing right (person 1), 1 leaving by left (person 1)"
    )
    first = next(scene for scene in scenes if scene.started)
    assert first.started[0].to_dict()["direction"] == "right" and "going right at 1.60 s" in first.describe(
        explain=True
    )
    assert (first.started[0].start_frame, first.started[0].end_frame) == (16, 19)
    photo = vrd_rules.parse_rules(GATE).apply(objects(person(320)), SIZE)
    assert not photo.relations and photo.why_not("person crossing gate").reason == "video"


def test_the_new_words_are_still_free_as_names():
    rules = """
extends: default
params: {count: 2, was: 3, earlier: 4, crosses: 5, lines: 6}
groups: {lines: [person]}
rules: [{predicate: crossing, subject: lines, when: count + was + earlier + crosses + lines == 20}]
"""
    assert said(rules, HEAD, person(600)) == {"person 0 crossing", "person 1 crossing"}
    assert {e.direction for e in play(rules, lambda t: {0: HEAD, 1: person(100 * t)}, 6)[0].events} == {None}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("when: 'earlier(dx) > 1'", "wrong arguments for earlier"),
        ("when: 'earlier(dx, -1) > 1'", "seconds must be a number above 0"),
        ("when: 'was(dx)'", "a number, not a condition"),
        ("when: 'was(rank(dx) == 1)'", "cannot be used inside was"),
        ("when: 'count(any, \"near\", any) > 1'", "wrong arguments for count"),
        ("when: 'count(subject, \"neer\") > 1'", 'did you mean "near"'),
        ("when: 'crosses(subject, object, \"rigth\")'", 'did you mean "right"'),
        ("when: 'crosses(subject, object)', duration: 2", "cannot have a duration"),
        ("base: 1}]\nlines: {a: [[0, 0], [1, 1], [1, 0]]}\n#", "must be two ends"),
        ("base: 1}]\nlines: {a: [[1, 1], [1, 1]]}\n#", "has no length"),
        ("base: 1}]\nlines: {a: [[0, 0], [1, 1]]}\nzones: {a: [[0, 0], [1, 1], [1, 0]]}\n#", "another name"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(vrd_rules.RuleError, match=message):
        vrd_rules.parse_rules(f"extends: default\nrules: [{{predicate: x, subject: any, object: any, {text}}}]")


def test_tracks_that_are_gone_leave_nothing_behind():
    rules = GATE + "rules: [{predicate: x, subject: any, object: any, when: 'was(earlier(gap, 9) > dx)'}]"
    stream, sizes = vrd_rules.Stream(vrd_rules.parse_rules(rules), SIZE, keep=5), []
    for step in range(400):
        boxes = objects(person(100 + 100 * (step % 5)), HEAD, HELMET)
        stream.update(boxes.with_columns(ids=[step // 5, "stays", f"helmet {step // 10}"]), 2.0 * step)
        if step % 200 == 199:
            gc.collect()
            sizes.append(len(gc.get_objects()))
    assert sizes[1] - sizes[0] < 20 and stream.totals["gate"].count() == 80
