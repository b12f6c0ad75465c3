"""From a video file to its people and their descriptors, which are cached by the clip's and the detector's content."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from vrd_rules.activity.descriptors import Descriptors, describe
from vrd_rules.activity.key_frames import key_frames
from vrd_rules.activity.people import Track, main_people
from vrd_rules.errors import InputError, ModelError
from vrd_rules.io.files import cache_folder, write_whole
from vrd_rules.models.detectors import Detector
from vrd_rules.models.runtime.onnx_cache import content_key
from vrd_rules.parallel import in_threads, usable_cores
from vrd_rules.progress import progress_bar

FEATURES_VERSION = 1  # a saved model holds features, so new ones need a new version, and the old code must stay
CONF = 0.25


@dataclass(frozen=True)
class DescribedClip:
    """`tracks` has the one who acts first, in the video's own pixels. `frames` has each key frame's number and time."""

    descriptors: Descriptors
    tracks: list[Track]
    frames: np.ndarray


def read_clips(paths: Sequence[Path], detector: Detector, progress: bool) -> Iterator[DescribedClip | InputError]:
    """Yield each clip, or why it is of no use."""

    def attempt(path: Path) -> DescribedClip | InputError:
        try:
            return read_clip(path, detector)
        except InputError as error:
            return error

    clips = in_threads(attempt, paths, min(usable_cores(), len(paths), 8))
    yield from progress_bar(clips, "describing clips", progress, len(paths))


def read_clip(path: Path, detector: Detector) -> DescribedClip:
    try:
        identity = ascii((FEATURES_VERSION, content_key(path), detector.identity))
    except ModelError as error:
        raise InputError(str(error)) from error
    cached = cache_folder() / "activity" / f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}.npz"
    arrays = None
    with suppress(OSError, ValueError, EOFError, BadZipFile, zlib.error), np.load(cached) as file:
        arrays = dict(file)
    if arrays is None:
        arrays = _measured(path, detector)
        if detector.identity:
            with write_whole(cached) as output:
                np.savez_compressed(output, allow_pickle=False, **arrays)
    tracks = [Track(rows[:, :4], rows[:, 4]) for rows in arrays.pop("tracks")]
    return DescribedClip(arrays, tracks, arrays.pop("frames"))


def _measured(path: Path, detector: Detector) -> dict[str, np.ndarray]:
    frames = key_frames(path)
    tracks, direction = main_people([detector.detect(frame.pixels, max(CONF, detector.least_conf)) for frame in frames])
    if not tracks:
        raise InputError(f"{path}: {detector.name} finds no person in it")
    return {
        **describe(frames, tracks, direction),
        "tracks": np.array([np.column_stack([track.boxes / frames[0].scale, track.scores]) for track in tracks]),
        "frames": np.array([(frame.number, frame.time) for frame in frames]),
    }
