"""A detections file in any of its formats, and which part of it belongs to which photo."""

from functools import partial
from pathlib import Path
from typing import Any

from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.coco import coco_entries, is_coco, sized_scene
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.io.readers.pairing import NameIndex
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
        index = NameIndex((entry.image or "", entry.is_file_name) for entry in self.entries if photos)
        matches = [index.matches(str(photo.absolute())) for photo in photos]
        # If no photo at all is mentioned, the names do not fit, and "nothing detected" would be a wrong answer.
        may_be_empty = self._omits_empty and (any(matches) or not self.entries)
        results: list[Entry | InputError] = []
        for photo, found in zip(photos, matches, strict=True):
            if len(found) > 1:
                results.append(InputError(f"{photo}: {len(found)} records in {self.path} have this name"))
            elif found or may_be_empty:
                results.append(self.entries[found[0]] if found else Entry(photo.name, False, _empty_scene))
            else:
                results.append(InputError(f"{photo}: {self.path} has no record of this image"))
        return results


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
    return Scene.of(Objects(), size)
