"""One thing is one track, whatever it is called and however seldom it is looked at."""

import numpy as np
import pytest

from tests.video.plays import person, play, spans

RIDER, HORSE = ("person", 160, 100, 460, 430), ("horse", 150, 160, 471, 440)
MOVING = "extends: default\nrules: [{predicate: there, subject: any}]"


def tracks(scenes):
    return {item.id: item.label for scene in scenes for item in scene.objects}


@pytest.mark.parametrize("with_ids", [False, True])
@pytest.mark.parametrize("rate", [25, 5, 1])
def test_cars_that_are_sometimes_called_trucks_stay_cars(rate, with_ids):
    random = np.random.default_rng(0)

    def script(time):
        labels = random.choice(["car", "truck", "bus"], 4, p=[0.7, 0.2, 0.1])
        corners = [(30 * time + 130 * (n // 2), 100 + 70 * (n % 2)) for n in range(4)]
        return {n: (labels[n], x, y, x + 100, y + 60, 0.8) for n, (x, y) in enumerate(corners)}

    stream, scenes = play(MOVING, script, 12, rate, with_ids)
    assert list(tracks(scenes).values()) == ["car"] * 4 and len(spans(stream, "there")) == 4
    assert {item.seen_as for scene in scenes[-8:] for item in scene.objects} >= {None, "truck"}


def test_a_second_label_on_one_box_starts_no_track():
    car, truck = ("car", 100, 100, 200, 160, 0.8), ("truck", 101, 99, 202, 161, 0.6)
    _, scenes = play(MOVING, lambda t: {1: car if t < 1 or t > 1.3 else None, 2: t > 0.5 and truck}, 2, with_ids=False)
    assert tracks(scenes) == {1: "car"}


def test_a_rider_and_his_horse_stay_two_when_they_are_seen_in_turns():
    _, scenes = play(MOVING, lambda t: {0: RIDER if round(t * 10) % 2 else HORSE}, 3, with_ids=False)
    assert tracks(scenes) == {1: "horse", 2: "person"}


@pytest.mark.parametrize("rate", [1, 2, 3, 30])
def test_walkers_keep_their_ids_at_any_rate(rate):
    def script(time):
        return {"a": person(40 + 110 * time), "b": person(600 - 110 * time, foot=330, width=50, height=140)}

    _, scenes = play(MOVING, script, 6, rate, with_ids=False)
    assert {scene.objects.ids for scene in scenes} == {(1, 2)}


def test_a_file_of_walkers_is_counted_at_one_look_a_second():
    def script(time):
        return {n: 0 < (x := 30 + 100 * time - 250 * n) < 640 and person(x) for n in range(5)}

    stream, _ = play("extends: default\nlines: {gate: [[0.5, 0], [0.5, 1]]}", script, 17, 1, with_ids=False)
    assert str(stream.totals["gate"]) == "gate: 5 crossing right (person 5)"


def test_a_newcomer_far_away_is_not_the_one_who_left():
    _, scenes = play(MOVING, lambda t: {0: person(600 if t < 3 else 40)}, 6, 1, with_ids=False)
    assert len(tracks(scenes)) == 2


def test_a_bag_that_was_hidden_for_a_while_is_the_same_bag():
    _, scenes = play(MOVING, lambda t: {0: not 2 < t < 8 and ("suitcase", 100, 300, 160, 380)}, 10, with_ids=False)
    assert tracks(scenes) == {1: "suitcase"}


def test_frames_too_far_apart_get_one_notice(caplog):
    play(MOVING, lambda _: {0: person(100)}, 20, 0.2, with_ids=False)
    assert caplog.text.count("frames are 5.0 s apart") == 1
