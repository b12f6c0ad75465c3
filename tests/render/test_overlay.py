import numpy as np
import pytest

import vrd_rules
from tests.helpers import SIZE, objects, python

RIDER = objects(("person", 200, 40, 310, 300), ("horse", 130, 160, 430, 440))


@pytest.fixture(scope="module")
def scene():
    return vrd_rules.load_rules("default").apply(RIDER, SIZE)


def noise(*shape):
    return np.random.default_rng(0).integers(0, 256, shape, np.uint8)


@pytest.mark.parametrize("zoom", [0.5, 1, 3])
def test_boxes_are_drawn_in_their_place_on_a_copy_of_any_size(scene, zoom):
    frame = np.full((int(480 * zoom), int(640 * zoom), 3), 90, np.uint8)
    frame.flags.writeable = False
    changed = (scene.draw(frame) != frame).any(axis=2)
    assert changed[int(400 * zoom), int(130 * zoom)]
    assert changed[int(440 * zoom), int(300 * zoom)]
    assert not changed[:, int(560 * zoom) :].any()
    assert changed.mean() < 0.15


def test_bgr_gives_the_same_picture_and_alpha_is_kept(scene):
    frame = noise(480, 640, 4)
    rgb = scene.draw(frame[..., :3])
    assert np.array_equal(scene.draw(frame[..., 2::-1], bgr=True)[..., ::-1], rgb)
    assert np.array_equal(scene.draw(np.asfortranarray(frame)), np.dstack([rgb, frame[..., 3]]))


def test_a_grey_frame_gets_colours_and_an_empty_scene_changes_nothing(scene):
    grey = noise(480, 640)
    assert np.array_equal(scene.draw(grey), scene.draw(np.dstack([grey] * 3)))
    assert np.array_equal(vrd_rules.Scene.of(objects(), SIZE).draw(grey)[..., 1], grey)


@pytest.mark.parametrize("frame", [None, np.zeros((4, 4, 3)), noise(3, 8, 8), noise(0, 4, 3)])
def test_what_is_no_frame_is_refused(scene, frame):
    with pytest.raises(vrd_rules.InputError, match="frame: expected"):
        scene.draw(frame)


def test_it_needs_neither_opencv_nor_a_figure():
    program = """
import sys, numpy, vrd_rules
vrd_rules.Scene.of(vrd_rules.Objects([[1, 1, 50, 50]], ["cat"]), (99, 99)).draw(numpy.zeros((99, 99, 3), "uint8"))
print([name for name in ("cv2", "torch", "matplotlib.figure") if name in sys.modules])"""
    assert python("-c", program).stdout == "[]\n"
