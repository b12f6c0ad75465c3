"""MOTChallenge text: frame, track, left, top, width, height, and then perhaps a confidence, a class and more."""

import re
from array import array
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.errors import InputError, log
from vrd_rules.io.readers.box_table import BoxTable
from vrd_rules.io.readers.class_names import COCO_BY_INDEX, ClassList, class_name, read_names
from vrd_rules.io.readers.footage import Footage, GivenFacts
from vrd_rules.io.readers.long_files import number, table_rows
from vrd_rules.text import read_text

_EXPECTED = "frame, track, left, top, width, height [, confidence, class, ...]"
_LEAST, _MOST = 6, 10  # cells in a row
_BENCHMARKS = (
    "person,person,car,bicycle,motorcycle,vehicle,person,distractor,occluder,occluder,occluder,reflection,crowd"
)


def is_mot_row(row: Sequence[str]) -> bool:
    """A line of YOLO labels has fractions where this has a track and a size in pixels."""
    try:
        frame, track, _, _, width, height, *more = _numbers(row)
    except ValueError:
        return False
    return frame.is_integer() and track.is_integer() and min(width, height) > 1.5 and len(more) <= 4


def _numbers(row: Sequence[str]) -> list[float]:
    last = len(row)
    while last and not row[last - 1].strip():
        last -= 1
    return list(map(number, row[:last]))


def side_files(path: Path) -> list[Path]:
    """Return where a sequence's class names may be, and then its size and frame rate."""
    folder = path.absolute().parent
    return [folder / "labels.txt", folder / "seqinfo.ini", folder.parent / "seqinfo.ini"]


def mot_footage(path: Path, given: GivenFacts) -> Footage:
    table = _table(path)
    is_truth = bool(np.isin(table[:, 7], (0, 1)).all() and np.isnan(table[:, 10]).all() and table[:, 7].any())
    table = table[table[:, 7] == 1] if is_truth else table  # a 0 there means "ignore this box"
    lines, frames, tracks, scores = table[:, 0], table[:, 1], table[:, 2], table[:, 7]
    scores = np.where(np.isnan(scores) | (scores == -1) | (not scores.any()), 1, scores)
    if ((scores < 0) | (scores > 1)).any():
        log.info("%s: its confidences are not from 0 to 1, so all boxes count alike", path)
        scores = np.ones(len(table))
    has_classes = (table[:, 8] >= 0).all() and (
        table[:, 8] == table[:, 8].round()
    ).all()  # or else a place in the world
    numbers, classes = np.unique(table[:, 8] if has_classes else np.full(len(table), -1), return_inverse=True)
    names = _names(path, numbers.tolist(), given, is_truth)
    labels = [class_name(int(n) if n < 1e9 else n, names, str(path)) for n in numbers.tolist()]
    boxes = np.hstack([table[:, 3:5], table[:, 3:5] + table[:, 5:7]]).round(2)
    frames = frames - (0 not in frames)
    return BoxTable(path, lines, frames, boxes, scores, tracks, classes, labels).footage(_with_seqinfo(path, given))


def _table(path: Path) -> Floats:
    """Return each row's line and its numbers, filled up with NaN."""
    values, blank, length = array("d"), [np.nan] * _MOST, 0
    for line, row in table_rows(path):
        if not (values or is_mot_row(row)) and not re.match(r"\s*[-\d.]+\s*$", row[0]):
            continue  # a title, or the columns' names
        try:
            cells = _numbers(row)
        except ValueError:
            cells = []
        length = length or len(cells)
        if not _LEAST <= len(cells) <= _MOST or len(cells) != length:
            expected = f"{length} numbers, as in the first row" if values else _EXPECTED
            raise InputError(f"{path}:{line}: expected {expected}, got {','.join(row)!r:.80}")
        values.extend((line, *cells, *blank[length:]))
    return np.frombuffer(values).reshape(-1, 1 + _MOST)


def _names(path: Path, numbers: list[float], given: GivenFacts, is_truth: bool) -> dict[Any, str]:
    beside = side_files(path)[0]
    file = given.names_file or (beside if beside.is_file() else None)
    classes = read_names(file) if file else ClassList(COCO_BY_INDEX)
    if numbers == [-1]:
        if file and len(classes.names) > 1:
            raise InputError(
                f"{path}: has no class column, so {file} must hold one name, and it has {len(classes.names)}"
            )
        if not file:
            log.info("%s: has no class column, so all boxes are people; --names gives another name", path)
        return {-1: next(iter(classes.names.values()))}
    if not (file or given.class_ids) and 0 not in numbers and (is_truth or numbers == [1]):
        log.info("%s: class names are MOTChallenge's (1 is person); --names gives others", path)
        return dict(enumerate(_BENCHMARKS.split(","), 1))
    if not file:
        log.info("%s: class names are COCO's; --names gives others", path)
    is_from_1 = file and (file.name == beside.name or 0 not in classes.names or len(classes.names) in numbers)
    if class_ids := given.class_ids or ("from-0" if 0 in numbers else "from-1" if is_from_1 else None):
        return classes.numbered(class_ids)
    raise InputError(f"{path}: its classes may count from 0 or from 1; say which with --class-ids from-0 or from-1")


def _with_seqinfo(path: Path, given: GivenFacts) -> GivenFacts:
    file = next(filter(Path.is_file, side_files(path)[1:]), None)
    if file is None or given.video:
        return given
    text = read_text(file, 1 << 20).lower()
    facts = {key: number(value) for key, value in re.findall(r"(\w+)[ \t]*[=:][ \t\"']*(\d{1,7}(?:[.,]\d+)?)\b", text)}
    size = facts.get("imwidth", 0), facts.get("imheight", 0)
    return replace(
        given,
        size=given.size or (size if all(size) else None),
        rate=given.rate or facts.get("framerate"),
        length=int(facts.get("seqlength", 0)),
    )
