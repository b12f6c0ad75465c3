"""The detector passes over still frames. Here it is one that finds red, so that the right answer is known."""

import numpy as np
import pytest

import vrd_rules
from tests.video.clips import write_clip

RATE = 10
RULES = vrd_rules.parse_rules("rules:\n- {predicate: right, subject: dot, when: subject.cx > 0.5 * image.width}")


class RedFinder:
    def __init__(self, scores=lambda _: 0.9):
        self.calls, self.scores = 0, scores

    def __call__(self, pixels):
        self.calls += 1
        ys, xs = np.nonzero(pixels[..., 0].astype(int) - pixels[..., 2] > 25)
        if not len(xs) or not (score := self.scores(self.calls)):
            return vrd_rules.Objects()
        return vrd_rules.Objects([[xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]], ["dot"], [score])


def frames(places, side=6, contrast=45):
    """A faint dot on a noisy ground."""
    noises = np.random.default_rng(0).integers(100, 112, (7, 360, 640, 3), np.uint8)
    for number, x in enumerate(places):
        frame = noises[number % 7].copy()
        if x is not None:
            frame[200 : 200 + side, int(x) : int(x) + side, 0] += contrast
        yield frame


def played(places, detector, skips=True):
    stream = vrd_rules.Pipeline(RULES, detector).stream()
    stream.skips_still = skips
    return stream, [stream.update(frame, number / RATE) for number, frame in enumerate(frames(places))]


def test_a_still_view_is_looked_at_twice_a_second_and_each_scene_has_its_own_frame():
    stream, scenes = played([400] * 50, detector := RedFinder())
    assert detector.calls == 11
    assert [(event.start, event.end) for event in stream.events] == [(0, 4.9)]
    assert all(np.array_equal(s.pixels, frame) for s, frame in zip(scenes, frames([400] * 50), strict=True))


@pytest.mark.parametrize(
    "places",
    [
        pytest.param([None] * 11 + [400, 402, 404] + [None] * 10, id="between two looks"),
        pytest.param([310 + number / 4 for number in range(60)], id="slow"),
    ],
)
def test_a_small_mover_is_not_missed(places):
    (skipping, scenes), (full, all_scenes) = (
        played(places, few := RedFinder()),
        played(places, many := RedFinder(), False),
    )
    (event,), (expected,) = skipping.events, full.events
    assert (event.start, event.end) == pytest.approx((expected.start, expected.end), abs=0.5)
    for scene, other in zip(scenes, all_scenes, strict=True):
        np.testing.assert_allclose(scene.objects.boxes, other.objects.boxes, atol=2)
    assert few.calls < 0.6 * many.calls


def test_one_false_box_is_not_repeated_into_an_event():
    assert played([400] * 20, RedFinder(lambda call: 0.9 * (call == 4)))[0].events == []


def test_a_score_at_the_threshold_is_not_repeated():
    played([400] * 10, detector := RedFinder(lambda _: RULES.conf + 0.001))
    assert detector.calls == 10


def test_skipping_starts_again_after_long_motion():
    played([*range(100, 600, 7), *[600] * 40], detector := RedFinder())
    assert 72 < detector.calls < 72 + 20


def test_a_frame_of_another_size_is_looked_at():
    stream = vrd_rules.Pipeline(RULES, RedFinder()).stream()
    sizes = [(360, 640)] * 3 + [(359, 640), (720, 1280), (1, 1)]
    scenes = [stream.update(np.zeros((*size, 3), np.uint8), n / 100) for n, size in enumerate(sizes)]
    assert [(scene.height, scene.width) for scene in scenes] == sizes


def test_a_video_skips_the_frames_that_a_stream_skips():
    places = [None] * 8 + [*range(300, 340, 4)] + [340] * 20
    write_clip("dot.mkv", list(frames(places)), "ffv1")
    _, expected = played(places, in_stream := RedFinder())
    scenes = list(vrd_rules.Pipeline(RULES, in_video := RedFinder()).video("dot.mkv"))
    assert [scene.objects for scene in scenes] == [scene.objects for scene in expected]
    assert in_video.calls == in_stream.calls < 25


def test_a_change_of_the_light_is_looked_at():
    stream = vrd_rules.Pipeline(RULES, detector := RedFinder()).stream()
    for grey in range(8):
        stream.update(np.full((90, 160, 3), grey, np.uint8), grey / RATE)
    assert detector.calls == 8
