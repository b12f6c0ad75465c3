"""Which record belongs to which photo."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from vrd_rules.io.readers.entries import NameKind

# Data sets keep photos and labels in twin folders, which do not tell two photos apart.
PHOTO_FOLDERS = {"labels": "images", "Annotations": "JPEGImages", "annotations": "images"}
_TWINS = {*PHOTO_FOLDERS, *PHOTO_FOLDERS.values()}
_SPLITS = {"train", "val", "valid", "test"}

Parts = tuple[str, ...]


class Pairing(NamedTuple):
    """The position of a photo's record; or why the one that bears its name is not its own; or neither."""

    position: int | None = None
    doubt: str = ""  # it may be this photo's
    owner: str = ""  # it is that photo's


class _Bid(NamedTuple):
    positions: list[int]
    strength: tuple[int, int]  # how directly the photo is named, and how many parts of its path


def pair(
    photos: Sequence[str],
    names: Sequence[tuple[str, NameKind]],
    files_of: Callable[[int], Sequence[str]] | None = None,
) -> list[Pairing]:
    """Give each photo the name that shares the longest ending with its path, and no name to two photos.

    With `files_of`, which gives the existing photos that a name leads to, the photos are files too.
    """
    index = _NameIndex(names, files_of)
    identities = [os.path.realpath(photo) if files_of else photo for photo in photos]
    bids = [index.bid(os.path.abspath(p) if files_of else p, i) for p, i in zip(photos, identities, strict=True)]
    strongest: dict[int, tuple[tuple[int, int], dict[str, str]]] = {}
    for photo, identity, bid in zip(photos, identities, bids, strict=True):
        if isinstance(bid, _Bid) and len(bid.positions) == 1:
            position = bid.positions[0]
            if position not in strongest or bid.strength > strongest[position][0]:
                strongest[position] = bid.strength, {}
            if bid.strength == strongest[position][0]:
                strongest[position][1][identity] = photo

    def settled(identity: str, bid: _Bid | Pairing) -> Pairing:
        if isinstance(bid, Pairing):
            return bid
        if len(bid.positions) > 1:
            return Pairing(doubt=f"{len(bid.positions)} records have this name")
        winners = strongest[bid.positions[0]][1]
        rival = next((photo for other, photo in winners.items() if other != identity), None)
        if rival is None:
            return Pairing(bid.positions[0])
        return Pairing(doubt=f"its record fits {rival} as well") if identity in winners else Pairing(owner=rival)

    return list(map(settled, identities, bids))


class _NameIndex:
    def __init__(self, names: Sequence[tuple[str, NameKind]], files_of: Callable[[int], Sequence[str]] | None) -> None:
        self._names, self._files_of = names, cache(files_of or (lambda _: ()))
        self._on_disk = bool(files_of)
        self._parts = [_parts(name, kind) for name, kind in names]
        self._by_leaf = defaultdict[tuple[NameKind, str], list[int]](list)
        for position, ((_, kind), parts) in enumerate(zip(names, self._parts, strict=True)):
            self._by_leaf[kind, parts[-1]].append(position)
        self._folders = {folder for parts in self._parts for folder in parts[:-1]}
        self._folders |= _SPLITS if self._folders & _SPLITS else set()
        self._namesakes = cache(self._index_namesakes)

    def _index_namesakes(self, kind: NameKind, leaf: str) -> tuple[dict[str, list[int]], dict[Parts, list[int]]]:
        """Index the names with one last part: by the file that they lead to, and the shortest by each ending."""
        by_file, by_ending = defaultdict[str, list[int]](list), dict[Parts, list[int]]()
        for position in sorted(self._by_leaf[kind, leaf], key=lambda position: len(self._parts[position])):
            for file in {*map(os.path.realpath, self._files_of(position))}:
                by_file[file].append(position)
            parts = self._parts[position]
            for start in range(len(parts)):
                shortest = by_ending.setdefault(parts[start:], [])
                if not shortest or len(self._parts[shortest[0]]) == len(parts):
                    shortest.append(position)
        return by_file, by_ending

    def bid(self, photo: str, identity: str) -> _Bid | Pairing:
        for directness, kind, parts in _spellings(photo):
            if (kind, parts[-1]) not in self._by_leaf:
                continue
            by_file, by_ending = self._namesakes(kind, parts[-1])
            if len(by_file.get(identity, ())) == 1:
                return _Bid(by_file[identity], (1, 0))
            shared = next(length for length in range(len(parts), 0, -1) if parts[-length:] in by_ending)
            positions = by_ending[parts[-shared:]]
            has_other_folder = len(self._parts[positions[0]]) > shared
            if (
                len(positions) == 1
                and identity not in by_file
                and (owner := self._owner(positions[0], photo, identity))
            ):
                return Pairing(owner=owner)
            if has_other_folder and len(parts) > shared and parts[-shared - 1] in self._folders:
                return Pairing()  # the names know the photo's folder, and this one is in another
            return _Bid(positions, (directness, shared))
        return Pairing()

    def _owner(self, position: int, photo: str, identity: str) -> str | None:
        """Return another photo that the name leads to, also from the folders above this one."""
        (name, kind), path = self._names[position], _path(photo)
        files = list(self._files_of(position))
        if self._on_disk and 1 < (depth := len(_path(name).parts)) <= len(path.parents):
            files.append(f"{path.parents[depth - 1] / _path(name)}{'' if kind == 'file' else path.suffix}")
        return next((file for file in files if os.path.isfile(file) and os.path.realpath(file) != identity), None)


def _spellings(photo: str) -> Iterator[tuple[int, NameKind, Parts]]:
    """Yield the ways in which a record may name a photo, the most direct first."""
    path = _path(photo)
    yield 0, "file", _parts(photo, "file")
    *folders, stem = _parts(without_suffix(photo), "stem")
    for kind in ("stem", "id"):
        yield 0, kind, (*folders, path.name.casefold())
        yield 0, kind, (*folders, stem)
    for depth in range(1, len(path.parts)):  # Ultralytics' validation saves a/1.jpg as a_1.txt
        yield -1, "stem", ("_".join([*path.parts[-depth - 1 : -1], stem]).casefold(),)
    if number := re.search(r"(?:^|_)0*(\d+)$", stem):  # COCO_val2014_000000000328.jpg is image 328
        yield -1, "id", (number[1],)


def without_suffix(name: str) -> str:
    return name.removesuffix(_path(name).suffix)


def _parts(name: str, kind: NameKind) -> Parts:
    # macOS spells the accents in file names as separate letters.
    *folders, leaf = _path(normalize("NFC", name)).parts or ("",)
    return *(folder for folder in folders if kind == "file" or folder not in _TWINS), leaf.casefold()


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))
