"""Tables and JSON records that are too long to be held as text: hours of footage."""

import csv
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from vrd_rules.errors import InputError, cause

_BLOCK, _LONGEST_RECORD, _LONGEST_LINE = 1 << 20, 64 << 20, 1 << 20
_BETWEEN_RECORDS = re.compile(r"[\s\ufeff,\[\]]*")
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]$|N/A$)")  # and not a spreadsheet's error value
TITLE_LINES = 30


@contextmanager
def opened(path: Path) -> Iterator[TextIO]:
    """Open what `read_text` would read."""
    try:
        file: Any = gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")  # noqa: SIM115
        with file, io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4])) as text:
            yield text
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save the file as UTF-8") from error
    except (OSError, EOFError, zlib.error, csv.Error) as error:
        raise InputError(f"{path}: {cause(error)}") from error


def streamed_records(path: Path) -> Iterator[tuple[int, Any]]:
    """Yield each record with the line on which it starts, whether they stand in a list or not."""
    decoder, text, end, line = json.JSONDecoder(), "", 0, 1
    with opened(path) as file:
        read = file.read if path.is_file() else file.readline  # a pipe's records are wanted as they come
        while True:
            start = space.end() if (space := _BETWEEN_RECORDS.match(text, end)) else end
            line += text.count("\n", end, start)
            try:
                record, end = decoder.raw_decode(text, start)
            except json.JSONDecodeError as error:
                may_go_on = len(text) < _LONGEST_RECORD and text.find("\n", error.pos) < 0
                if may_go_on and (more := read(max(len(text) - start, _BLOCK))):
                    text, end = text[start:] + more, 0
                    continue
                if start == len(text):
                    return
                line += text.count("\n", start, error.pos)
                raise InputError(f"{path}:{line}: not valid JSON: {error.msg}") from error
            except (RecursionError, ValueError) as error:
                raise InputError(f"{path}:{line}: JSON nested too deeply, or with a number too long") from error
            yield line, record
            line += text.count("\n", start, end)


def table_rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that has a value, with its line. Commas, semicolons, tabs, bars or spaces separate the cells."""
    with opened(path) as file:
        lines = iter(lambda: file.readline(_LONGEST_LINE), "")
        first = list(islice(lines, TITLE_LINES))
        # Beside any other separator, commas may be decimal ones.
        found = (mark for mark in ";\t|," if any(line.count(mark) >= 4 for line in first))
        rows = csv.reader(chain(first, lines), delimiter=next(found, " "), skipinitialspace=True)
        for row in rows:
            if "".join(row).strip() and not _COMMENT.match(row[0]):
                yield rows.line_num, row


def number(cell: Any) -> float:
    """Return a cell's number, or NaN for an empty one."""
    try:
        return float(cell)
    except (TypeError, ValueError, OverflowError):
        text = "" if cell is None else str(cell).strip().lstrip("\ufeff")
        if text.lower() in ("", "none", "null", "na", "n/a"):
            return float("nan")
        return float(text.replace(",", "."))
