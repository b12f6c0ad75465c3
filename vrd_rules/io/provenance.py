"""Which input a result is from, as two tags that give away neither its folder nor its content."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from vrd_rules.io.marks import NO_TAG, Mark, tag_of
from vrd_rules.text import StrPath

_SAMPLE = 1 << 16


@dataclass(frozen=True)
class Provenance:
    """Files, folders or globs; or with only a `name`, something built in. An empty one is never the same again."""

    sources: Sequence[StrPath] = ()
    name: str = ""

    @cached_property
    def place(self) -> str:
        """The same while the input stays where it is, even if it is edited."""
        if not (self.sources or self.name):
            return NO_TAG
        # With the folder's inode in it, the tag cannot confirm a guess at the path.
        return tag_of(self.name, [(path, _inode(os.path.dirname(path))) for path in self._paths])

    def content(self, folder: Path) -> str:
        """The same when the input is moved or copied along with the `folder` of its result."""
        try:
            start = os.path.realpath(folder)
            facts = [(os.path.relpath(path, start).replace(os.sep, "/"), _sample(path)) for path in self._paths]
        except (OSError, ValueError):
            return NO_TAG
        return tag_of(self.name, facts) if facts else NO_TAG

    def gave(self, mark: Mark, folder: Path) -> bool:
        return NO_TAG != mark.place == self.place or NO_TAG != mark.content == self.content(folder)

    @cached_property
    def _paths(self) -> list[str]:
        return [os.path.realpath(source) if "\0" not in str(source) else "" for source in self.sources]


def _inode(folder: str) -> int:
    try:
        return os.stat(folder).st_ino
    except OSError:
        return 0


def _sample(path: str) -> object:
    if os.path.isdir(path):
        with os.scandir(path) as entries:
            return sorted((entry.name, entry.is_file() and entry.stat().st_size) for entry in entries)
    if not os.path.isfile(path):  # a pipe can be read only once
        raise ValueError(path)
    with open(path, "rb") as file:
        return os.path.getsize(path), hashlib.sha256(file.read(_SAMPLE)).digest()
