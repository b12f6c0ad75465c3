"""JSON as people save it: one value a line, one indented value, or several in a row."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vrd_rules.errors import InputError
from vrd_rules.text import read_text

MAX_BYTES = 1 << 30
_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")  # files joined with cat keep their byte order marks


def json_values(path: Path, expected: str = "") -> Iterator[tuple[int, Any]]:
    """Yield each top-level value with the line on which it starts. `expected` is for a file that is no JSON at all."""
    text, decoder = read_text(path, MAX_BYTES).replace("\r\n", "\n").replace("\r", "\n"), json.JSONDecoder()
    line, counted, end = 1, 0, 0
    while (space := _BETWEEN_VALUES.match(text, end)) and (start := space.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            found = text[error.pos : error.pos + 30].partition("\n")[0]
            where = f"at {found!r}" if found else "where the line ends"
            why = f"expected {expected}" if expected and text.lstrip()[0] not in "[{" else error.msg
            raise InputError(f"{path}:{error.lineno}:{error.colno}: not valid JSON {where}: {why}") from error
        except (RecursionError, ValueError) as error:
            raise InputError(f"{path}:{line}: JSON nested too deeply, or with a number too long") from error
        yield line, value
