"""What supervision's `CSVSink` and `JSONSink` write. The frame or the time is among the user's `custom_data`."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.errors import InputError, log
from vrd_rules.io.readers.box_table import BoxTable
from vrd_rules.io.readers.class_names import COCO_BY_INDEX, ClassList, class_name, plain_id, read_names
from vrd_rules.io.readers.footage import Footage, GivenFacts
from vrd_rules.io.readers.long_files import number, table_rows

_BOX = ("xmin", "ymin", "xmax", "ymax")
_FRAME = tuple(f"frame{more}" for more in ("", "index", "idx", "number", "num", "no", "id", "count"))
_TIME = ("seconds", "times", "timesec", "timems", "timestampms", "msec", "time", "timestamp", "datetime")
_USUAL_STEPS_S = (0.001, 5)  # outside them, a column that names no unit is more likely in days or milliseconds

Rows = Iterable[tuple[int, Sequence[Any]]]


def _keys(header: Iterable[Any]) -> list[str]:
    return [re.sub(r"[\W_]", "", str(name)).lower() for name in header]


def is_sink_header(header: Iterable[Any]) -> bool:
    return {*_BOX} <= {*_keys(header)}


def csv_sink(path: Path, given: GivenFacts) -> Footage:
    rows = table_rows(path)
    header = next(row for _, row in rows if is_sink_header(row))
    return _sink(path, header, ((line, row) for line, row in rows if row[1:] != header[1:]), given)


def json_sink(path: Path, records: Iterator[tuple[int, Any]], given: GivenFacts) -> Footage:
    header = list((first := next(records))[1])
    rows = ((line, [*map(r.get, header)] if isinstance(r, dict) else [r]) for line, r in chain([first], records))
    return _sink(path, header, rows, given)


def _sink(path: Path, header: list[str], rows: Rows, given: GivenFacts) -> Footage:
    keys = _keys(header)

    def place(*names: str) -> int:
        return next((keys.index(name) for name in names if name in keys), -1)

    frame, time, name, class_id = place(*_FRAME), place(*_TIME), place("classname", "label"), place("classid")
    if frame < 0 and time < 0:
        fix = 'write it with sink.append(detections, custom_data={"frame": number})'
        raise InputError(f'{path}: has no column "frame" or "time"; {fix}')
    time = -1 if frame >= 0 and given.rate else time
    places = [*map(place, _BOX), place("confidence"), place("trackerid"), frame]
    values, classes, needed = array("d"), dict[tuple[str, str], int](), max(*places, time, name, class_id) + 1
    for line, row in rows:
        if len(row) < needed or any(row[len(header) :]):
            raise InputError(f"{path}:{line}: expected {len(header)} values, as in the header, got {len(row)}")
        cells = [*row, None]  # the last is for the columns that are missing
        kind = classes.setdefault((str(cells[name] or "").strip(), str(cells[class_id]).strip()), len(classes))
        try:
            values.extend((line, kind, *[number(cells[place]) for place in places], _seconds(cells[time])))
        except ValueError as error:
            expected, cell = "a number, or a time such as 2024-03-14 10:00:01.5", str(error).partition(": ")[2]
            raise InputError(f"{path}:{line}: expected {expected}, got {cell:.60}") from None
    table = np.frombuffer(values).reshape(-1, 10)
    scores, kinds = np.where(np.isnan(table[:, 6]), 1, table[:, 6]), table[:, 1].astype(np.int64)
    labels, frames = _labels(path, list(classes), given), table[:, 8]
    if 0 not in frames and (1 in frames or (given.length or -1) in frames):  # the user's loop counted from 1
        frames = frames - 1
    boxes = BoxTable(path, table[:, 0], frames, table[:, 2:6].round(2), scores, table[:, 7], kinds, labels)
    if time >= 0 and len(table):
        is_unclear = keys[time] in _TIME[-3:] and ":" not in str(cells[time])
        boxes = _timed(
            boxes,
            table[:, 9] / (1000 if "ms" in keys[time] else 1),
            frame >= 0,
            header[time] if is_unclear else None,
            given,
        )
    return boxes.footage(given)


def _seconds(cell: Any) -> float:
    if not isinstance(cell, str) or ":" not in cell:
        return number(cell)
    if clock := re.fullmatch(r"\s*(\d+):(\d\d):(\d\d(?:[.,]\d+)?)\s*", cell):
        return int(clock[1]) * 3600 + int(clock[2]) * 60 + number(clock[3])
    moment = datetime.fromisoformat(cell.strip())
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _timed(boxes: BoxTable, times: Floats, has_frames: bool, column: str | None, given: GivenFacts) -> BoxTable:
    """Give the table its times, and frame numbers if it has none. A long pause is taken as frames without boxes.

    `column` is the name of the times, if that leaves their unit open.
    """
    boxes.expect(np.isfinite(times), "a time")
    moments, places = np.unique(times, return_inverse=True)
    step = float(np.median(np.diff(moments))) if len(moments) > 1 else 1.0
    if column and not _USUAL_STEPS_S[0] <= step <= _USUAL_STEPS_S[1]:
        fix = 'name it "seconds" or "time_ms", whichever it holds'
        raise InputError(f'{boxes.path}: frames are {step:g} apart in "{column}", whose unit is not clear; {fix}')
    if has_frames:
        return replace(boxes, times=times)
    if given.video and given.rate:
        return replace(boxes, frames=(times * given.rate).round())
    steps = np.diff(moments, prepend=moments[0]) / step
    frames = np.cumsum(np.where(steps > 2.5, steps.round(), steps > 0))
    return replace(boxes, frames=frames[places], times=times)


def _labels(path: Path, classes: list[tuple[str, str]], given: GivenFacts) -> list[str]:
    if all(name for name, _ in classes):
        return [name for name, _ in classes]
    if not given.names_file:
        log.info("%s: class names are from COCO (0 is person); --names gives others", path)
    listed = read_names(given.names_file) if given.names_file else ClassList(COCO_BY_INDEX)
    names = listed.numbered(given.class_ids) if given.class_ids else listed.names
    return [name or class_name(plain_id(id_.removesuffix(".0")), names, str(path)) for name, id_ in classes]
