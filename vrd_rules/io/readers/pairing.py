"""Which record belongs to which photo."""

import re
from collections.abc import Iterable
from pathlib import PurePath, PurePosixPath


class NameIndex:
    """Finds, for a path, the names that share the longest ending with it.

    A name that is not a file's is a stem or a COCO image id. With `any_suffix`, a.gif also stands for a.jpg.
    """

    def __init__(self, names: Iterable[tuple[str, bool]], *, any_suffix: bool = False) -> None:
        # For each ending of a name: the length of the shortest names that have it, and their positions.
        self._by_ending: dict[tuple[bool, tuple[str, ...]], tuple[int, list[int]]] = {}
        for position, (name, is_file_name) in enumerate(names):
            path = _path(name)
            parts = (*path.parts[:-1], (path.stem if any_suffix and is_file_name else path.name).casefold())
            for start in range(len(parts)):
                key = (is_file_name and not any_suffix, parts[start:])
                if len(parts) < self._by_ending.get(key, (len(parts) + 1,))[0]:
                    self._by_ending[key] = len(parts), []
                if len(parts) == self._by_ending[key][0]:
                    self._by_ending[key][1].append(position)

    def matches(self, photo: str) -> list[int]:
        path = _path(photo)
        number = re.search(r"(?:^|_)0*(\d+)$", path.stem)  # COCO_val2014_000000000328.jpg is image 328
        options = [(True, path.name), (False, path.name), (False, path.stem), *([(False, number[1])] if number else [])]
        for is_file_name, name in options:
            parts = (*path.parts[:-1], name.casefold())
            for start in range(len(parts)):
                if found := self._by_ending.get((is_file_name, parts[start:])):
                    return found[1]
        return []


def _path(name: str) -> PurePath:
    return PurePosixPath(name.replace("\\", "/"))
