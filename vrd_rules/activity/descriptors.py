"""What the people look like and how they move, on a grid over three windows: each person, and the room between.

The windows are scaled by body height and turned so that the action goes to the right.
Nothing here sees the frame's size.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from skimage.feature import hog

from vrd_rules.activity.key_frames import KeyFrame
from vrd_rules.activity.people import Track
from vrd_rules.data.arrays import Floats, Pixels

WINDOWS = ("subject", "object", "between")
CELL, CELLS = 8, 12
SIDE, GRID = CELL * CELLS, CELLS - 1  # a grid point is the middle of four cells
REACH = 1.15  # a window's side, in body heights
STILL = 0.1  # body heights a second
WORD_CHANNELS = ("sift", "flow", "boundaries")
_KEYPOINTS = [cv2.KeyPoint(CELL * (x + 1), CELL * (y + 1), CELL * 0.6, 0) for y in range(GRID) for x in range(GRID)]

Descriptors = dict[str, Any]  # by channel, and "weights": key frame x window x row x column [x value]


def describe(frames: Sequence[KeyFrame], tracks: Sequence[Track], direction: int) -> Descriptors:
    height, chances = max(track.height for track in tracks), _person_colours(frames, tracks)
    flow_finder, sift, described = cv2.DISOpticalFlow_create(cv2.DISOPTICAL_FLOW_PRESET_FAST), cv2.SIFT_create(), []
    flow_finder.setFinestScale(0)
    for number, (frame, centres) in enumerate(zip(frames, _centres(tracks, direction, height), strict=True)):
        near = _boxes_mask(frame.pixels, tracks, number, 0.1 * height)
        figure = (cv2.blur(chances[_colour_bins(frame.pixels)], (3, 3)) * 2 - 0.5).clip(0, 1) * near
        # At one size for every body, which also bounds the time.
        zoom = min(SIDE / REACH / height * 1.5, 2)
        size = np.maximum(np.rint(np.array(near.shape[::-1]) * zoom), 32).astype(int).tolist()
        grey, later = (
            cv2.resize(cv2.cvtColor(p, cv2.COLOR_RGB2GRAY), size, interpolation=cv2.INTER_AREA)
            for p in (frame.pixels, frame.later)
        )
        flow = cv2.resize(flow_finder.calc(grey, later, None), near.shape[::-1]) / (zoom * height * frame.step)
        flow -= np.median(flow[~near][::7], axis=0) if (~near).sum() > 100 else 0  # the camera's own motion
        layers = cv2.GaussianBlur(
            np.dstack([figure, cv2.resize(grey, near.shape[::-1]), flow]).astype(np.float32), (0, 0), height / SIDE / 2
        )
        facing = (direction, -direction, direction)
        described.append([_window(layers, *place, height, sift) for place in zip(centres, facing, strict=True)])
    return {
        name: np.array([[w[name] for w in windows] for windows in described], np.float16) for name in described[0][0]
    }


def _centres(tracks: Sequence[Track], direction: int, height: float) -> Floats:
    """Return x and y of each window in each key frame. With nobody there, the partner's window is out of reach."""
    first, second = (np.column_stack([t.middles, t.boxes[:, 3] - height / 2]) for t in (tracks[0], tracks[-1]))
    step = np.array([direction * height, 0])
    second = second if len(tracks) > 1 else first + 1.2 * step
    return np.stack([first + 0.1 * step, second - 0.1 * step, (first + second) / 2], axis=1)


def _boxes_mask(pixels: Pixels, tracks: Sequence[Track], number: int, margin: float) -> Any:
    mask = np.zeros(pixels.shape[:2], bool)
    for track in tracks:
        left, top, right, bottom = (track.boxes[number] + margin * np.array([-1, -1, 1, 1])).clip(0).astype(int)
        mask[top:bottom, left:right] = True
    return mask


def _colour_bins(pixels: Pixels) -> Any:
    lightness, a, b = cv2.split(cv2.cvtColor(cv2.blur(pixels, (3, 3)), cv2.COLOR_RGB2LAB))
    return (lightness >> 4).astype(np.uint16) << 12 | (a >> 2).astype(np.uint16) << 6 | b >> 2


def _person_colours(frames: Sequence[KeyFrame], tracks: Sequence[Track]) -> Floats:
    """Return each colour's chance of being a person's: it is rarer around the boxes than in them."""
    inside, around = np.zeros((2, 1 << 16))
    for number, frame in enumerate(frames):
        bins, boxed = _colour_bins(frame.pixels), _boxes_mask(frame.pixels, tracks, number, 0)
        close = _boxes_mask(frame.pixels, tracks, number, 0.4 * tracks[0].height) & ~boxed
        inside, around = (
            inside + np.bincount(bins[boxed], None, 1 << 16),
            around + np.bincount(bins[close], None, 1 << 16),
        )
    chances: Floats = (1 - 0.6 * around / max(around.sum(), 1) * inside.sum() / (inside + 1)).clip(0, 1)
    return chances.astype(np.float32)


def _window(layers: Floats, centre: Floats, facing: int, height: float, sift: Any) -> dict[str, Floats]:
    step = REACH * height / SIDE
    place = np.array([[facing * step, 0, centre[0] - facing * step * SIDE / 2], [0, step, centre[1] - step * SIDE / 2]])
    figure, grey, *flow = cv2.split(
        cv2.warpAffine(layers, place, (SIDE, SIDE), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    )
    motion, around = facing * flow[0] + 1j * flow[1], cv2.dilate(figure, None)
    # The background is deleted, and clothes count for less than shape.
    shown = (figure * (128 + grey / 2)).astype(np.uint8)
    edges = [
        cv2.Sobel(np.ascontiguousarray(part), -1, 1, 0) + 1j * cv2.Sobel(np.ascontiguousarray(part), -1, 0, 1)
        for part in (motion.real, motion.imag)
    ]
    weights = _blocks(figure[..., None]).mean(axis=2)
    shape = hog(figure, 9, (CELL, CELL), (2, 2), block_norm="L2", feature_vector=False).reshape(GRID, GRID, -1)
    return {
        "weights": weights,
        "hog": shape * np.minimum(weights * 8, 1)[..., None],
        "sift": np.sqrt(sift.compute(shown, _KEYPOINTS)[1] / 2048).reshape(GRID, GRID, -1),
        "flow": _directions(motion * around),
        "boundaries": np.dstack([_directions(edge * around) for edge in edges]),
    }


def _blocks(values: Floats) -> Floats:
    """Return, for each grid point, the means of its four cells side by side."""
    cells = values.reshape(CELLS, CELL, CELLS, CELL, -1).mean(axis=(1, 3))
    return np.dstack([cells[y : y + GRID, x : x + GRID] for y in (0, 1) for x in (0, 1)])


def _directions(vectors: Any) -> Floats:
    """Return histograms of eight directions, which fade where little moves."""
    bins = np.rint(np.angle(vectors) * 4 / np.pi).astype(int) % 8
    blocks = _blocks(np.eye(8, dtype=np.float32)[bins] * np.abs(vectors)[..., None])
    shares: Floats = np.sqrt(blocks / (blocks.sum(axis=2, keepdims=True) + 4 * STILL))
    return shares
