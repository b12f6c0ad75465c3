"""The names of output files."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from vrd_rules.errors import UsageError
from vrd_rules.io.files import same_file

FORMATS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".svg": "svg", ".pdf": "pdf"}


def format_of(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        raise UsageError(f"{path}: a figure's name must end in .png, .jpg, .svg or .pdf")
    return FORMATS[path.suffix.lower()]


def names_a_file(output: str, inputs: int) -> bool:
    """Say whether `-o` is a file, and not a folder."""
    path = Path(output)
    if (
        output.endswith(("/", os.sep))
        or os.path.isdir(path)
        or not re.fullmatch(r"\.([a-z]+|mp4)", path.suffix.lower())
    ):
        return False
    if inputs > 1 and path.suffix.lower() in (*FORMATS, ".mp4"):
        raise UsageError(f"{output}: one file cannot hold the figures of {inputs} inputs; give -o a folder")
    return inputs <= 1


class OutputNames:
    """Gives each input a name of its own for its output, which is none of the inputs."""

    def __init__(self, output: str | None, inputs: Sequence[str]) -> None:
        self.file = Path(output) if output is not None and names_a_file(output, len(inputs)) else None
        if self.file and any(same_file(source, self.file) for source in inputs):
            raise UsageError(f"{output}: this is an input, and it will not be overwritten")
        self._folder, self._root = Path(output or ""), os.path.realpath(output or "")
        # Compared without case, as macOS and Windows do.
        self._taken = {os.path.realpath(path).casefold() for path in inputs if "_relations" in path.casefold()}
        self._numbers: dict[str, Iterator[int]] = {}

    def take(self, stem: str, pattern: str) -> Path:
        """Return the `-o` file, or else `pattern` with the stem and, where that name is taken, a number."""
        name = pattern.format(stem=stem, number="")
        while (key := os.path.join(self._root, name).casefold()) in self._taken:
            name = pattern.format(stem=stem, number=f"_{next(self._numbers.setdefault(stem.casefold(), count(2)))}")
        self._taken.add(key)
        return self.file or self._folder / name
