"""A detections file in any of its formats, and which part of it belongs to which photo."""

import re
from collections import defaultdict
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import Any

from vrd_rules.data.objects import Objects
from vrd_rules.data.relations import Relations
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.coco import coco_entries, is_coco, sized_scene
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.io.readers.records import Entry, Size, is_failure, placed_records
from vrd_rules.io.readers.yolo_labels import yolo_entries


class Detections:
    """Scene records, COCO results, or YOLO labels as a .txt file or a folder of them."""

    def __init__(self, path: Path, names_file: Path | None = None) -> None:
        self.path = path
        # Those two formats leave out a photo in which nothing was detected.
        self._omits_empty = True
        if path.is_dir() or path.suffix.lower() == ".txt":
            self.entries = yolo_entries(path, names_file)
            self._omits_empty = path.is_dir()
            return
        values = list(json_values(path))
        if len(values) == 1 and is_coco(values[0][1]):
            self.entries = coco_entries(path, values[0][1], names_file)
        elif values:
            self.entries = [_record_entry(*placed) for placed in placed_records(path, values)]
            self._omits_empty = False
        else:
            raise InputError(f"{path}: the file is empty")

    def entries_for(self, photos: list[Path]) -> list[Entry | InputError]:
        """Return each photo's entry, or the reason why it has none."""
        if len(photos) == len(self.entries) == 1 and (self.path.suffix.lower() == ".txt" or not self.entries[0].image):
            return [self.entries[0]]  # named side by side, so they belong together
        matches = [self._matches(photo) for photo in photos]
        # If no photo at all is mentioned, the names do not fit, and "nothing detected" would be a wrong answer.
        may_be_empty = self._omits_empty and (any(matches) or not self.entries)
        results: list[Entry | InputError] = []
        for photo, found in zip(photos, matches, strict=True):
            if len(found) > 1:
                results.append(InputError(f"{photo}: {len(found)} records in {self.path} have this name"))
            elif found or may_be_empty:
                results.append(found[0] if found else Entry(photo.name, False, _empty_scene))
            else:
                results.append(InputError(f"{photo}: {self.path} has no record of this image"))
        return results

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[tuple[str, ...], Entry]]]:
        index = defaultdict(list)
        for entry in self.entries:
            if parts := PurePosixPath((entry.image or "").replace("\\", "/")).parts:
                index[parts[-1].casefold()].append((parts, entry))
        return index

    def _matches(self, photo: Path) -> list[Entry]:
        """Return the entries whose path shares the longest ending with the photo's."""
        number = re.search(r"(?:^|_)0*(\d+)$", photo.stem)  # COCO_val2014_000000000328.jpg is image 328
        for name in (photo.name, photo.stem, *([number[1]] if number else [])):
            own = (*photo.absolute().parent.parts, name)
            fits = [
                ((_shared_ending(parts, own), -len(parts)), entry)
                for parts, entry in self._by_name.get(name.casefold(), ())
                if name == photo.name or not entry.is_file_name
            ]
            if fits:
                best = max(fit for fit, _ in fits)
                return [entry for fit, entry in fits if fit == best]
        return []


def _shared_ending(a: tuple[str, ...], b: tuple[str, ...]) -> int:
    return next((i for i, (x, y) in enumerate(zip(a[::-1], b[::-1], strict=False)) if x != y), min(len(a), len(b)))


def _record_entry(where: str, record: Any) -> Entry:
    if not isinstance(record, dict):
        raise InputError(
            f'{where}: expected a scene record such as {{"image": ..., "objects": [...]}}, got {record!r:.60}'
        )
    image = record["image"] if isinstance(record.get("image"), str) else None
    if is_failure(record):
        return Entry(image, True, partial(_failed, f"{where}: the record is of a failure: {record['error']}"))
    has_size = "width" in record or "objects" not in record
    return Entry(image, has_size, partial(sized_scene, where, {**record, "relations": None}))


def _failed(message: str, _: Size | None) -> Scene:
    raise InputError(message)


def _empty_scene(size: Size | None) -> Scene:
    assert size
    return Scene(Objects(), Relations.from_rows(Objects(), []), *size)
