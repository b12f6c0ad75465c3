"""Prompt embeddings on disk, by model and text."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

import numpy as np

from vrd_rules.arrays import Floats
from vrd_rules.errors import ModelError, cause
from vrd_rules.files import cache_folder


@contextmanager
def _database(model_key: str) -> Iterator[sqlite3.Connection]:
    path = cache_folder() / "prompts" / f"{model_key}.sqlite"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            database.execute("create table if not exists prompts (text primary key, embedding)")
            yield database
    except (sqlite3.Error, OSError) as error:
        raise ModelError(f"{path}: {cause(error)}; it is only a cache, and may be deleted") from error


def read_prompts(model_key: str) -> dict[str, Floats]:
    with _database(model_key) as database:
        return {text: np.frombuffer(data, np.float32) for text, data in database.execute("select * from prompts")}


def add_prompts(model_key: str, embeddings: Mapping[str, Floats]) -> None:
    with _database(model_key) as database:
        rows = ((text, vector.tobytes()) for text, vector in embeddings.items())
        database.executemany("insert or replace into prompts values (?, ?)", rows)
