"""A clip as a fixed number of key frames, so that its length tells the classifier nothing."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vrd_rules.data.arrays import Pixels
from vrd_rules.errors import InputError
from vrd_rules.io.video import Video

KEY_FRAMES = 20
LONGEST_SIDE, LONGEST_S = 640, 120
FLOW_STEP_S = 1 / 15
BY_MOTION = 0.6  # the rest is by time


@dataclass(frozen=True)
class KeyFrame:
    """`later` is the picture `step` seconds on, for optical flow. Both are `scale` times the video's size."""

    number: int
    time: float
    pixels: Pixels
    later: Pixels
    step: float
    scale: float


def key_frames(path: Path) -> list[KeyFrame]:
    """Pick frames at equal steps of accumulated change. The clip is read twice, and never held whole."""
    video, changes, last = Video(path), list[float](), None
    for frame in video:
        if frame.time > LONGEST_S:
            raise InputError(f"{path}: longer than the limit of {LONGEST_S} s; cut it to one activity")
        small = cv2.resize(frame.pixels, (48, 48), interpolation=cv2.INTER_AREA)
        changes.append(0 if last is None else float(cv2.absdiff(small, last).mean()))
        last = small
    if video.damage or len(changes) < 2:
        raise InputError(f"{path}: " + (f"damaged ({video.damage})" if video.damage else "one frame shows no activity"))
    ahead = min(max(round(FLOW_STEP_S * video.rate), 1), len(changes) - 1)
    change = np.maximum(np.array(changes[ahead:]) - np.quantile(changes[1:], 0.1), 0) + 1e-6  # less the camera's own
    progress = np.cumsum(BY_MOTION * change / change.sum() + (1 - BY_MOTION) / len(change))
    numbers = progress.searchsorted(np.linspace(0, 1, KEY_FRAMES)).clip(0, len(change) - 1).tolist()
    wanted = {*numbers, *(number + ahead for number in numbers)}
    pictures, times, scale = {}, {}, 1.0
    for frame in (frame for frame in Video(path) if frame.number in wanted):
        scale = min(LONGEST_SIDE / max(frame.pixels.shape), 1)
        pictures[frame.number] = cv2.resize(frame.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        times[frame.number] = frame.time
    return [
        KeyFrame(n, times[n], pictures[n], pictures[n + ahead], times[n + ahead] - times[n], scale) for n in numbers
    ]
