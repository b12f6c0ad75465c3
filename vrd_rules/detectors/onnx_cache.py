"""Models exported once to ONNX, cached by content, and run without torch."""

import hashlib
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from vrd_rules.errors import ModelError, cause
from vrd_rules.files import cache_folder, write_whole

log = logging.getLogger("vrd_rules")


def content_key(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except OSError as error:
        raise ModelError(f"{path}: {cause(error)}") from error


def cached_session(key: str, name: str, export: Callable[[], bytes]) -> Any:
    """Return a session for the model cached under `key`; `export` makes it if it is missing or damaged."""
    path = cache_folder() / "onnx" / f"{key}.onnx"
    if path.is_file():
        try:
            return _session(path)
        except Exception as error:  # ONNX Runtime's errors share no base class
            log.warning("%s cannot be loaded and will be made again: %s", path, cause(error))
    model = export()
    with write_whole(path) as file:
        file.write(model)
    log.info("prepared %s for this processor; later runs start faster", name)
    return _session(path)


def _session(path: Path) -> Any:
    if "onnxruntime" not in sys.modules:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = _threads()
    # Idle workers that spin take the cores that decoding and drawing need.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _threads() -> int:
    """Return 0, ONNX Runtime's own choice, unless this process is confined to some of the cores."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    return 0 if allowed == os.cpu_count() else allowed
