"""What a run has done so far, for `--resume`. It lives in the cache folder, and survives a killed process."""

import hashlib
import json
import os
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from vrd_rules.batch.jobs import Job
from vrd_rules.batch.work import Outcome
from vrd_rules.errors import cause, log
from vrd_rules.io.cache import cache_folder, cache_part
from vrd_rules.io.files import stamp

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)  # the last: a garbled table


class Journal:
    """One for each `settings`, so that other rules or another model never find this one's results."""

    def __init__(self, settings: Sequence[object], *, resume: bool) -> None:
        name = hashlib.sha256(ascii([os.getcwd(), *settings]).encode()).hexdigest()
        self._path, self._resume = cache_part("runs") / f"{name[:32]}.sqlite", resume
        self._database: sqlite3.Connection | None = None
        self._may_heal = True
        if resume and not self._path.exists():
            log.info("no earlier run with these sources, rules, model and options; starting from the beginning")
        self._open()

    def earlier(self, job: Job) -> Outcome | None:
        """Return the job's outcome, if neither its photo nor its figure has changed since it was done."""
        if (row := self._row(job)) and row[0] in (b"", stamp(job.figure).encode()):
            with suppress(zlib.error, TypeError):  # SQLite does not notice damage inside a value, and zlib does
                return Outcome(*json.loads(zlib.decompress(row[1])))
        return None

    def has(self, job: Job) -> bool:
        """Say whether the job's figure is the one that was written for it."""
        return bool((row := self._row(job)) and row[0] == stamp(job.figure).encode())

    def add(self, job: Job, photo_stamp: str, outcome: Outcome) -> None:
        figure = stamp(job.figure).encode() if outcome.figure else b""
        texts = zlib.compress(json.dumps([outcome.text, outcome.rows]).encode(), 1)
        self._run("insert or replace into done values (?, ?, ?, ?)", _key(job), photo_stamp, figure, texts)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _open(self) -> None:
        try:
            self._database = sqlite3.connect(self._path, timeout=30, isolation_level=None, check_same_thread=False)
            self._database.text_factory = bytes
            self._database.executescript(
                "pragma synchronous = off; pragma journal_mode = truncate;"
                "create table if not exists done (job primary key, photo, figure, texts)"
            )
        except (sqlite3.Error, UnicodeDecodeError) as error:
            self._recover(error)

    def _row(self, job: Job) -> Any:
        query = "select figure, texts from done where job = ? and photo = ?"
        return self._run(query, _key(job), stamp(job.photo.path)) if self._resume else None

    def _run(self, statement: str, *values: object) -> Any:
        while self._database:
            try:
                return self._database.execute(statement, values).fetchone()
            except (sqlite3.Error, UnicodeDecodeError) as error:
                self._recover(error)
        return None

    def _recover(self, error: Exception) -> None:
        """Start a damaged journal anew, once; after any other error, do without."""
        self.close()
        if self._may_heal and getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
            self._may_heal = False
            if self._resume:
                log.warning("the notes of the earlier run are damaged; its photos will be done again")
            for suffix in ("-journal", ""):
                with suppress(OSError):
                    os.unlink(f"{self._path}{suffix}")
            self._open()
        else:
            log.warning("cannot keep track in %s: %s; --resume will redo the rest", cache_folder(), cause(error))


def _key(job: Job) -> str:
    return ascii((job.photo.path, job.figure and os.fspath(job.figure), job.place))
