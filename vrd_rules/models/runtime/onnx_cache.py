"""Models exported once to ONNX, cached by content, and run without torch."""

import hashlib
import logging
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.errors import ModelError, cause
from vrd_rules.io.files import cache_folder, write_whole
from vrd_rules.parallel import model_threads

log = logging.getLogger("vrd_rules")


def content_key(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except OSError as error:
        raise ModelError(f"{path}: {cause(error)}") from error


class CachedModel:
    """The model cached under `key`; `export` makes it if it is missing or damaged."""

    def __init__(self, key: str, name: str, export: Callable[[], bytes]) -> None:
        self._path, self._lock = cache_folder() / "onnx" / f"{key}.onnx", threading.Lock()
        self._sessions: dict[int, Any] = {}
        if not self._loads():
            model = export()
            with write_whole(self._path) as file:
                file.write(model)
            log.info("prepared %s for this processor; later runs start faster", name)
        self.about: dict[str, str] = self._session().get_modelmeta().custom_metadata_map

    def run(self, **inputs: np.ndarray) -> list[np.ndarray]:
        outputs: list[np.ndarray] = self._session().run(None, inputs)
        return outputs

    def _loads(self) -> bool:
        try:
            return self._path.is_file() and bool(self._session())
        except Exception as error:  # ONNX Runtime's errors share no base class
            log.warning("%s cannot be loaded and will be made again: %s", self._path, cause(error))
            return False

    def _session(self) -> Any:
        """A session's number of threads is fixed, so workers share one and lone callers another."""
        threads = model_threads()
        with self._lock:
            if threads not in self._sessions:
                self._sessions[threads] = _new_session(self._path, threads)
            return self._sessions[threads]


def _new_session(path: Path, threads: int) -> Any:
    if "onnxruntime" not in sys.modules:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = threads
    # Idle workers that spin take the cores that decoding and drawing need.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
