"""A video, its saved records and a stream tell the same, and never contradict themselves."""

import json

import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import vrd_rules
from tests.helpers import SIZE
from tests.video.clips import write_clip
from vrd_rules import Objects, Scene, Stream

RULES = vrd_rules.parse_rules("""
extends: default
merge_twins: false
conf: 0.25
zones: {left half: [[0, 0], [0.5, 0], [0.5, 1], [0, 1]]}
lines: {gate: [[0.5, 0], [0.5, 1]]}
rules:
  - {predicate: waiting, subject: person, duration: 0.4, when: subject.speed < 120}
  - {predicate: not waiting, subject: person, when: 'not has(subject, "waiting")'}
  - {predicate: not wearing, subject: person, when: 'subject.score > 0.5 and not has(subject, "wearing")'}
  - {predicate: not near, subject: any, object: any, symmetric: true, when: [not holds("near"), gap < 90]}
  - {predicate: not in, subject: any, when: 'count(subject, "in") == 0'}
  - {predicate: not crossing, subject: any, object: gate, when: 'not was(holds("crossing"))'}
  - {predicate: growing, subject: any, when: 'subject.area > 1.05 * earlier(subject.area, 0.3)'}
""")
CAST = [  # labels, and a box around the point that it follows
    (["person"], (-30, -80, 30, 80)),
    (["helmet", "hat"], (-18, -88, 18, -58)),
    (["person"], (-35, -90, 35, 90)),
    (["dog", "dog", "cat"], (-40, -30, 40, 30)),
]


def footage(seed, count):
    """Things wander, jitter, change their labels and go unseen."""
    random = np.random.default_rng(seed)
    steps = random.normal(0, 6, (count, 3, 2)) + random.normal(0, (10, 1), (3, 2))
    paths, chances = random.uniform((220, 200), (420, 300), (3, 2)) + steps.cumsum(axis=0), random.uniform(0.3, 1, 4)
    for points in paths[:, [0, 0, 1, 2]]:
        boxes = np.tile(points, 2) + [box for _, box in CAST] + random.normal(0, 1.5, (4, 4))
        seen = Objects(boxes, [random.choice(labels) for labels, _ in CAST], random.uniform(0.3, 1, 4))
        yield seen.select(random.random(4) < chances)


def assert_no_contradiction(scene):
    for denial in (r for r in scene.relations if r.predicate.startswith("not ")):
        ends = {item.id for item in (denial.subject, denial.object) if item}
        for other in (r for r in scene.relations if r.predicate == denial.predicate[4:]):
            assert ({other.subject.id, other.object.id} if denial.object else {other.subject.id}) != ends, scene


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=10)
@given(seed=st.integers(0, 10**6), hold=st.sampled_from([0, 0.3, 1]))
def test_a_video_its_records_and_a_stream_give_the_same_events(seed, hold):
    frames = list(footage(seed, 30))
    write_clip("clip.mkv", [np.full((480, 640, 3), 8 * number, np.uint8) for number in range(30)], codec="ffv1")
    video = vrd_rules.Pipeline(RULES, lambda pixels: frames[pixels[0, 0, 0] // 8]).video("clip.mkv", hold=hold)
    scenes, from_boxes, from_records = list(video), Stream(RULES, SIZE, hold=hold), Stream(RULES, SIZE, hold=hold)
    for boxes, scene in zip(frames, scenes, strict=True):
        record = Scene.from_dict(json.loads(json.dumps(scene.to_dict())))
        assert from_records.update(record.objects, record.time).relations == scene.relations
        assert from_boxes.update(boxes, scene.time).relations == scene.relations
    assert video.events and video.events == from_boxes.events == from_records.events
    assert video.totals == from_boxes.totals == from_records.totals


@given(seed=st.integers(0, 10**6), hold=st.sampled_from([0, 0.3, 1]), min_score=st.sampled_from([None, 0.1, 0.6]))
def test_nothing_is_said_with_its_negation_and_each_event_starts_and_ends_once(seed, hold, min_score):
    stream, started, ended = Stream(RULES, SIZE, hold=hold, min_score=min_score), [], []
    times = np.random.default_rng(seed).choice([0, 0.03, 0.1, 0.2, 0.9], 25).cumsum()
    for boxes, time in zip(footage(seed, 25), times, strict=True):
        assert_no_contradiction(scene := stream.update(boxes, time))
        started += scene.started
        ended += scene.ended
    ended += stream.close()
    told = [sorted((e.start_frame, e.relation.predicate) for e in events) for events in (started, ended, stream.events)]
    assert told[0] == told[1] == told[2]
