"""The user's labels: scene records, saved one change at a time."""

import json
import os
import stat
import threading
from collections.abc import Sequence
from pathlib import Path

from vrd_rules.errors import InputError, OutputError, log
from vrd_rules.io.drafts import draft_for, is_stream, put_in_place
from vrd_rules.io.files import stamp
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.provenance import Provenance
from vrd_rules.io.readers.json_values import json_values
from vrd_rules.io.readers.records import is_failure, placed_records, scene_at
from vrd_rules.playground.questions import MOST_BOXES, MOST_LABELLED, Record


class LabelFile:
    """It carries no mark, so no other command takes it for an output that may be replaced."""

    def __init__(self, path: Path, photos: Sequence[str]) -> None:
        self._outputs = Outputs([*photos])
        Outputs(photos, force=True).named(path, (".jsonl", ".ndjson"))  # it is added to, never replaced
        if is_stream(path):
            raise InputError(f"{path}: expected a file for the labels")
        self.path, self._lock = path, threading.Lock()
        self._stamp, self._records = "", list[Record]()
        self._in_no_copy = set[str]()  # the images whose records were not written by this run
        self._is_as_we_write = True
        self.records()

    def records(self) -> dict[str, Record]:
        """Return them by image, as the file is now."""
        with self._lock:
            self._read()
            return {record["image"]: record for record in self._records if not is_failure(record)}

    def save(self, image: str, changes: Record | None) -> None:
        """Change, add or with None remove one image's record. All else in the file stays."""
        with self._lock:
            self._read()
            records = list(self._records)
            at = next((n for n, r in enumerate(records) if r.get("image") == image and not is_failure(r)), len(records))
            old = records[at] if at < len(records) else {"schema": 1, "image": image}
            new = None if changes is None else {k: v for k, v in (old | changes).items() if k != "wrong" or v}
            records[at : at + 1] = [new] if new else []
            if records == self._records:
                return
            self._check([(image, record) for record in records if record is new], len(records))
            if self.path.exists() and not self.path.stat().st_mode & stat.S_IWUSR:
                raise OutputError(f"{self.path}: is read-only")
            if image in self._in_no_copy or not self._is_as_we_write:
                self._keep_a_copy()
            self._write(self.path, _lines(records))
            self._stamp, self._records = stamp(self.path), records

    def _read(self) -> None:
        if (now := stamp(self.path)) == self._stamp:
            return
        exists = self.path.exists()
        placed = list(placed_records(self.path, json_values(self.path, "scene records"))) if exists else []
        self._check([(where, record) for where, record in placed if not is_failure(record)], len(placed))
        self._stamp, self._records = now, [record for _, record in placed]
        self._in_no_copy = {record.get("image", "") for record in self._records}
        self._is_as_we_write = not exists or self.path.read_bytes() == _lines(self._records)

    def _check(self, placed: list[tuple[str, Record]], count: int) -> None:
        if count > MOST_LABELLED:
            raise InputError(f"{self.path}: the playground takes at most {MOST_LABELLED:,} labelled scenes in a file")
        seen = set[str]()
        for where, record in placed:
            scene = scene_at(where, record)
            if not scene.image or scene.image in seen:
                raise InputError(f'{where}: each record needs an "image" of its own, to be labelled here')
            if len(scene.objects) > MOST_BOXES:
                raise InputError(f"{where}: the playground takes at most {MOST_BOXES} boxes in a scene")
            seen.add(scene.image)

    def _keep_a_copy(self) -> None:
        pattern = "{stem}_before{number}" + self.path.suffix
        (copy,) = self._outputs.default(self.path.parent, self.path.stem, [pattern], Provenance())
        self._write(copy.path, self.path.read_bytes())
        log.info("%s as it was is kept in %s", self.path, copy.path)
        self._in_no_copy, self._is_as_we_write = set(), True

    def _write(self, path: Path, content: bytes) -> None:
        with draft_for(path) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            put_in_place(file, path, self.path)


def _lines(records: Sequence[Record]) -> bytes:
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()
