"""ONNX models, which run without torch: a given file, or an export that is made once and cached."""

import hashlib
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from isal.isal_zlib import crc32

from vrd_rules.errors import ModelError, cause, log
from vrd_rules.io.files import cache_folder, write_whole
from vrd_rules.parallel import model_threads

# A cached file ends with its CRC-32, in a protobuf field that ONNX does not know and so skips.
_CRC_FIELD = b"\xc5\x3e"
_CRC_OF_A_SOUND_FILE = 0x2144DF1C  # that of any bytes followed by their own


def content_key(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except OSError as error:
        raise ModelError(f"{path}: {cause(error)}") from error


class OnnxModel:
    """An ONNX file on the CPU. `about` is its metadata."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path.absolute(), threading.Lock()
        self._sessions: dict[int, Any] = {}
        try:
            session = self._session()
            self.about: dict[str, str] = session.get_modelmeta().custom_metadata_map
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise ModelError(f"{path}: cannot be loaded as an ONNX model: {cause(error)}") from error
        self.inputs, self.outputs = session.get_inputs(), session.get_outputs()

    def run(self, /, **inputs: np.ndarray) -> list[np.ndarray]:
        try:
            outputs: list[np.ndarray] = self._session().run(None, inputs)
        except Exception as error:
            raise ModelError(f"{self._path}: cannot be run: {cause(error)}") from error
        return outputs

    def _session(self) -> Any:
        """A session's number of threads is fixed, so workers share one and lone callers another."""
        threads = model_threads()
        with self._lock:
            if threads not in self._sessions:
                self._sessions[threads] = _new_session(self._path, threads)
            return self._sessions[threads]


class CachedModel(OnnxModel):
    """The model cached under `key`; `export` makes it if it is missing or damaged."""

    def __init__(self, key: str, name: str, export: Callable[[], bytes]) -> None:
        path = cache_folder() / "onnx" / f"{key}.onnx"
        if not _is_sound(path):
            if path.exists():
                log.warning("%s is damaged or from an earlier version, and will be made again", path)
            model = export()
            with write_whole(path) as file:
                file.writelines([model, _CRC_FIELD, crc32(_CRC_FIELD, crc32(model)).to_bytes(4, "little")])
            log.info("prepared %s for this processor; later runs start faster", name)
        super().__init__(path)


def _is_sound(path: Path) -> bool:
    crc = 0
    with suppress(OSError), path.open("rb") as file:
        while block := file.read(1 << 18):
            crc = crc32(block, crc)
    return crc == _CRC_OF_A_SOUND_FILE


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
