"""The table of clips, labels and groups, as a spreadsheet saves it."""

import csv
import io
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from vrd_rules.errors import InputError
from vrd_rules.text import normalise, read_text

MAX_BYTES, MAX_CLIPS, MAX_LABELS = 4 << 20, 2000, 100
_HEADINGS = {"clip": ("clip", "video", "file", "path"), "label": ("label", "activity", "class"), "group": ("group",)}
_NO_VALUE = re.compile(r"#?n/a|nan|#\w+(/0)?[!?]", re.IGNORECASE)  # as spreadsheets and pandas write a missing one


class Example(NamedTuple):
    clip: Path
    label: str
    group: str


def read_examples(path: Path, *, need_groups: bool) -> list[Example]:
    """Clips are named relative to the table. Labels that differ only in case, spacing or a full stop are one."""
    examples, lines, spellings = list[Example](), dict[Path, int](), dict[str, str]()
    for line, cells in _rows(path):
        for column in ("clip", "label", *["group"] * need_groups):
            if not cells.get(column):
                raise InputError(f"{path}:{line}: no {column}; every row needs one")
            if column != "clip" and (_NO_VALUE.fullmatch(cells[column]) or "\0" in cells[column]):
                raise InputError(f"{path}:{line}: {cells[column]!r} is no {column}; every row needs one")
        clip = path.parent / cells["clip"].replace("\\", "/")
        if not os.path.isfile(clip):
            raise InputError(f"{path}:{line}: no such clip: {clip}")
        if (first := lines.setdefault(clip.resolve(), line)) != line:  # it would be tested on itself
            raise InputError(f"{path}:{line}: {cells['clip']} is already on line {first}")
        label = spellings.setdefault(normalise(cells["label"]).rstrip("."), " ".join(cells["label"].split()))
        examples.append(Example(clip, label, _group(cells.get("group", ""))))
        if len(examples) > MAX_CLIPS or len(spellings) > MAX_LABELS:
            raise InputError(f"{path}: more than the limit of {MAX_CLIPS:,} clips or {MAX_LABELS} labels")
    if len(spellings) < 2:
        raise InputError(f"{path}: expected clips of two labels or more, and there are {len(spellings)}")
    return examples


def _group(text: str) -> str:
    """A spreadsheet may write 1 as 01 or as 1.0."""
    try:
        return repr(float(text.replace(",", ".")))
    except ValueError:
        return normalise(text)


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header. The separator is the one with which there is a header."""
    text = read_text(path, MAX_BYTES)
    for separator in ",;\t|":
        reader, columns = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True), None
        try:
            for row in reader:
                if header := _columns(row):  # also where it is repeated further down
                    columns = header
                elif columns and any(map(str.strip, row)):
                    yield reader.line_num, {name: row[at].strip() for name, at in columns.items() if at < len(row)}
        except csv.Error as error:
            raise InputError(f"{path}:{reader.line_num}: not a CSV table: {error}") from error
        if columns:
            return
    raise InputError(f"{path}: expected a CSV table with the headings clip, label and group")


def _columns(row: list[str]) -> dict[str, int] | None:
    cells = [normalise(cell) for cell in row]
    found = {name: cells.index(word) for name, words in _HEADINGS.items() for word in reversed(words) if word in cells}
    return found if found.keys() >= {"clip", "label"} else None
