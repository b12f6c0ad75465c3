"""What a run has done so far, for `--resume`. It lives in the cache folder, and survives a killed process."""

import hashlib
import json
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from vrd_rules.batch.jobs import Job
from vrd_rules.batch.work import Outcome
from vrd_rules.errors import cause, log
from vrd_rules.io.files import cache_folder, stamp

KEPT_DAYS = 30


class Journal:
    """One for each `settings`, so that other rules or another model never find this one's results."""

    def __init__(self, settings: Sequence[object], *, resume: bool) -> None:
        folder, name = cache_folder() / "runs", hashlib.sha256(ascii([os.getcwd(), *settings]).encode()).hexdigest()
        path, self._resume = folder / f"{name[:32]}.sqlite", resume
        self._database: sqlite3.Connection | None = None
        if resume and not path.exists():
            log.info("no earlier run with these sources, rules, model and options; starting from the beginning")
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)  # it says what is in the user's photos
            _forget_old_runs(folder)
            self._database = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
            self._database.executescript(
                "pragma synchronous = off; pragma journal_mode = truncate;"
                "create table if not exists done (job primary key, photo, figure, texts)"
            )
        except (OSError, sqlite3.Error) as error:
            self._give_up(error)

    def earlier(self, job: Job) -> Outcome | None:
        """Return the job's outcome, if neither its photo nor its figure has changed since it was done."""
        query = "select figure, texts from done where job = ? and photo = ?"
        row = self._run(query, _key(job), stamp(job.photo.path)) if self._resume else None
        return Outcome(*json.loads(row[1])) if row and row[0] in ("", stamp(job.figure)) else None

    def add(self, job: Job, photo_stamp: str, outcome: Outcome) -> None:
        figure, texts = stamp(job.figure) if outcome.figure else "", json.dumps([outcome.text, outcome.rows])
        self._run("insert or replace into done values (?, ?, ?, ?)", _key(job), photo_stamp, figure, texts)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _run(self, statement: str, *values: object) -> tuple[str, str] | None:
        try:
            row: tuple[str, str] | None = (
                self._database.execute(statement, values).fetchone() if self._database else None
            )
            return row
        except sqlite3.Error as error:
            self._give_up(error)
            return None

    def _give_up(self, error: Exception) -> None:
        log.warning("cannot keep track in %s: %s; --resume will redo the rest", cache_folder(), cause(error))
        self.close()


def _key(job: Job) -> str:
    return ascii((job.photo.path, job.figure and os.fspath(job.figure), job.place))


def _forget_old_runs(folder: Path) -> None:
    for file in folder.iterdir():
        with suppress(OSError):  # another run may be quicker
            if time.time() - file.stat().st_mtime > KEPT_DAYS * 86400:
                file.unlink()
