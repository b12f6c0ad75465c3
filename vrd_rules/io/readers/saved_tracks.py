"""A video's saved boxes, in any of their formats."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, pairwise
from pathlib import Path, PurePosixPath
from statistics import median
from typing import Any, Literal

from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, log
from vrd_rules.io.readers.detections import Detections
from vrd_rules.io.readers.entries import Entry, sized_scene
from vrd_rules.io.readers.footage import Footage, GivenFacts, played_frames
from vrd_rules.io.readers.long_files import TITLE_LINES, opened, streamed_records, table_rows
from vrd_rules.io.readers.mot import is_mot_row, mot_footage
from vrd_rules.io.readers.records import is_failure
from vrd_rules.io.readers.sinks import csv_sink, is_sink_header, json_sink
from vrd_rules.io.sources import VIDEO_SUFFIXES

_FORMATS = "scene records, MOT text, supervision's CSV or JSON, or a folder with a YOLO .txt for each frame"
_ANY_VIDEO = re.compile(r"(frame|img|image)?[-_ ]?", re.IGNORECASE)  # file names that do not say which


def table_format(path: Path) -> Literal["mot", "csv", "json"] | None:
    """Name the format if it is one that only footage has."""
    with suppress(InputError):  # the reader says what is wrong
        if not path.is_file():  # a pipe can be read only once
            return None
        if (start := _start_of(path)).startswith(("[", "{")):
            return "json" if re.match(r'[\[\s]*\{[^{]*"x_min"', start) else None
        for _, row in islice(table_rows(path), TITLE_LINES):
            if is_sink_header(row) or is_mot_row(row):
                return "csv" if is_sink_header(row) else "mot"
    return None


def _start_of(path: Path) -> str:
    with opened(path) as file:
        return file.read(2000).lstrip()


def read_tracks(path: Path, given: GivenFacts) -> Footage:
    if path.is_dir():
        return _label_files(path, given)
    if (kind := table_format(path)) in ("mot", "csv"):
        return (mot_footage if kind == "mot" else csv_sink)(path, given)
    if path.is_file() and not _start_of(path).startswith(("[", "{")):
        raise InputError(f"{path}: expected {_FORMATS}, got {_start_of(path).partition(chr(10))[0]!r:.60}")
    first = next(records := streamed_records(path), None)
    if first is None:
        raise InputError(f"{path}: holds no boxes and no frames")
    if isinstance(first[1], dict) and is_sink_header(first[1]):
        return json_sink(path, chain([first], records), given)
    scenes = _recorded(path, chain([first], records), given)
    if not (start := list(islice(scenes, 10))):
        raise InputError(f"{path}: has no record of {given.video or 'a frame'}")
    steps = [step for a, b in pairwise(start) if (step := (b.time or 0) - (a.time or 0)) > 0]
    return Footage(chain(start, scenes), median(steps or [1 / (given.rate or 1)]))


def _recorded(path: Path, records: Iterator[tuple[int, Any]], given: GivenFacts) -> Iterator[Scene]:
    last: Scene | None = None
    for line, record in records:
        where = f"{path}:{line}"
        if is_failure(record):
            log.warning("%s: passing over %s, which failed: %s", where, record.get("image"), record["error"])
            continue
        if not isinstance(record, dict) or "objects" not in record:
            raise InputError(f"{where}: expected {_FORMATS}, got {record!r:.60}")
        if given.video and _video_in(record.get("image")) not in (None, Path(given.video).name):
            continue
        if not (given.size or record.get("width")):
            replace(given, rate=given.rate or record.get("time") is not None).size_and_rate(where)
        scene = sized_scene(where, record | {"relations": None}, given.size)
        frame, time = scene.frame, scene.time
        if not all(abs(value or 0) < 1e15 for value in (frame, time)):
            raise InputError(f'{where}: expected finite numbers as "frame" and "time"')
        if frame is None:
            is_placed = given.video and given.rate and time is not None
            frame = round((time or 0) * (given.rate or 0)) if is_placed else (last.frame or 0) + 1 if last else 0
        if time is None:
            time = round(frame / replace(given, size=(scene.width, scene.height)).size_and_rate(where)[1], 4)
        if last and _video_in(scene.image) != _video_in(last.image):
            raise InputError(
                f"{where}: the records of {scene.image} follow those of {last.image}; name one of the videos"
            )
        if last and time < (last.time or 0):
            raise InputError(f"{where}: time runs backward, from {last.time} to {time}")
        yield (last := replace(scene, frame=int(frame), time=time))


def _video_in(image: object) -> str | None:
    """Return the file's name, if a record is of a video file."""
    if not isinstance(image, str) or f".{image.rpartition('.')[2].lower()}" not in VIDEO_SUFFIXES:
        return None
    return image.replace("\\", "/").rpartition("/")[2]


def _label_files(folder: Path, given: GivenFacts) -> Footage:
    """Ultralytics writes clip_1.txt for the first frame, and CVAT frame_000000.txt. Empty frames may have no file."""
    videos = defaultdict[str, dict[int, Entry]](dict)
    for entry in Detections(folder, given.names_file, given.columns, given.class_ids).entries:
        numbered = re.fullmatch(r"(.*?)(\d+)", entry.image or "")
        if numbered and videos[numbered[1]].setdefault(int(numbered[2]), entry) is not entry:
            raise InputError(f"{folder}: two files are of frame {int(numbered[2])}")
    if not videos:
        raise InputError(f"{folder}: expected a file for each frame, with its number at the end, as in clip_1.txt")
    files = videos[_chosen(folder, list(videos), given.video)]
    is_from_0 = 0 in files or re.search(r"(^|/)frame_\d{6}$", files[min(files)].image or "")
    entries = {number - (not is_from_0): entry for number, entry in files.items()}
    frames, (size, rate) = played_frames(folder, sorted(entries), given), given.size_and_rate(folder)
    empty = Scene.of(Objects(), size)
    scenes = (
        replace(entries[n].scene(size) if n in entries else empty, image=None, frame=n, time=round(n / rate, 4))
        for n in frames
    )
    return Footage(scenes, frames.step / rate, len(frames))


def _chosen(folder: Path, prefixes: list[str], video: str | None) -> str:
    """Return how the names of this video's files start."""
    if video:
        own = re.compile(rf"(.*/)?{re.escape(PurePosixPath(video).stem)}(\.\w+)?([-_ /]+(frame[-_ ]?)?)", re.IGNORECASE)
        general = [prefix for prefix in prefixes if _ANY_VIDEO.fullmatch(prefix.rpartition("/")[2])]
        fitting = list(filter(own.fullmatch, prefixes)) or general
        if not fitting:
            raise InputError(f"{folder}: has no labels of {video}; its files start with {prefixes[0]}")
        prefixes = fitting
    if len(prefixes) > 1:
        fix = "name the folder of one" if video else "name one of the videos too"
        raise InputError(f"{folder}: holds the labels of several videos ({prefixes[0]}, {prefixes[1]}); {fix}")
    return prefixes[0]
