"""A CLIP model's two encoders. With warm caches on a CPU, neither needs torch."""

import hashlib
import logging
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Floats, Pixels
from vrd_rules.errors import ModelError, cause
from vrd_rules.extras import check_extra
from vrd_rules.io.files import cache_folder
from vrd_rules.models.runtime.child import Child
from vrd_rules.models.runtime.hub import start_hub_model
from vrd_rules.models.runtime.onnx_cache import CachedModel, content_key
from vrd_rules.text import count

log = logging.getLogger("vrd_rules")

DEFAULT_MODEL = "ViT-B-32-quickgelu:openai"
EXPORT_VERSION = 1  # raise it when the export's settings change
BATCH = 16
MOST_FORESEEN = 2000


class Encoder:
    """`name` is ARCHITECTURE:TAG, ARCHITECTURE:FILE, hf-hub:OWNER/NAME or local-dir:FOLDER."""

    def __init__(self, name: str, device: str) -> None:
        check_extra("open_clip", "clip", "CLIP")
        self.name = DEFAULT_MODEL if name == DEFAULT_MODEL.partition(":")[0] else name
        self._device, self._lock = device, threading.Lock()
        kind, _, rest = self.name.partition(":")
        path = Path(rest).expanduser().resolve()
        files = sorted(path.glob("*.*")) if kind == "local-dir" else [path] * (kind != "hf-hub" and path.is_file())
        self._is_local, rest = bool(files), str(path) if files else rest
        self._source = (f"{kind}:{rest}", None) if kind in ("hf-hub", "local-dir") else (kind, rest)
        identity = [kind, *map(content_key, filter(Path.is_file, files))] if files else [self.name]
        key = self.key = f"clip{EXPORT_VERSION}-{hashlib.sha256(repr(identity).encode()).hexdigest()[:32]}"
        self._model = CachedModel(key, self.name, self._export) if device == "cpu" else None
        about = self._model.about if self._model else self._library[1]
        # `scale` turns a cosine into the model's own logits, which mean much the same from model to model.
        self.size, self.scale = int(about["size"]), float(about["scale"])
        self._prompts = read_prompts(key)

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self.name, self._device)

    @cached_property
    def _library(self) -> tuple[Child, dict[str, Any]]:
        log.info("loading %s through open_clip", self.name)
        arguments = {"architecture": self._source[0], "weights": self._source[1], "device": self._device}
        return start_hub_model(f"{__package__}.open_clip_child", self.name, is_local=self._is_local, **arguments)

    def _export(self) -> bytes:
        return self._library[0].call("export")[1][0].tobytes()

    def images(self, crops: Iterable[Pixels]) -> Floats:
        """Eq. 1, scaled to length one."""
        parts, crops = [], iter(crops)
        while batch := list(islice(crops, BATCH)):
            if self._model:
                parts += self._model.run(crops=np.stack(batch))
            else:
                parts += self._library[0].call("images", np.stack(batch))[1]
        return _unit(np.vstack(parts))

    def texts(self, texts: Sequence[str], foreseen: Callable[[], Iterable[str]] = tuple) -> Floats:
        """Eq. 2, scaled to length one. A new prompt has to start torch, so the `foreseen` ones are encoded with it."""
        with self._lock:
            if missing := set(texts) - self._prompts.keys():
                wanted = sorted(missing.union(islice(foreseen(), MOST_FORESEEN)) - self._prompts.keys())
                log.info("encoding %s for later runs", count(len(wanted), "new prompt"))
                for start in range(0, len(wanted), 4 * BATCH):
                    part = wanted[start : start + 4 * BATCH]
                    found = dict(zip(part, _unit(self._library[0].call("texts", texts=part)[1][0]), strict=True))
                    add_prompts(self.key, found)
                    self._prompts |= found
        return np.array([self._prompts[text] for text in texts])


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return unit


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
