"""Finds Ultralytics' official weights in the cache, or downloads them there."""

import hashlib
import logging
import os
import re
import threading
from pathlib import Path
from typing import Any

from vrd_rules.errors import ModelError, OutputError, cause
from vrd_rules.io.files import cache_folder, write_whole
from vrd_rules.models.runtime.onnx_cache import content_key

RELEASE_URL = "https://github.com/ultralytics/assets/releases/download/v8.4.0"
PATIENCE_S = 4.0
SHA256 = {
    "yolo11n.onnx": "634279b40c07c6391472c51ad45b81ebc48706a9a1fe72dd3396322acd0c053b",
    "yolo11n-pose.onnx": "93e2866b0ce678f99b4dd88af0c12e9ea2edf079a361dc2ecbc6226b77ff6408",
}

log = logging.getLogger("vrd_rules")


class NotDownloaded(ModelError):
    """Official weights are neither cached nor to be had."""


def official_name(name: str) -> str | None:
    """Return the file name in Ultralytics' releases, if `name` looks like one of theirs."""
    if name in SHA256:
        return name
    match = re.fullmatch(r"((?:yolo(?:v?\d|e-)|rtdetr-|FastSAM-)[\w-]*)(?:\.pt)?", name)
    # Their YOLOv5 files end in u, and ultralytics accepts the names without it.
    return re.sub(r"^(yolov5[nsmlx]6?)$", r"\1u", match[1]) + ".pt" if match else None


def official_weights(name: str) -> Path:
    path, state = cache_folder() / name, "is not cached"
    if path.is_file():
        if name not in SHA256 or SHA256[name].startswith(content_key(path)):
            return path
        state = "is cached with the wrong SHA-256"
    from http.client import HTTPException

    url = f"{RELEASE_URL}/{name}"
    if os.environ.get("YOLO_OFFLINE", "").strip().lower() in ("1", "true", "yes", "on", "y", "t"):
        reason = "YOLO_OFFLINE is set"
    else:
        try:
            _download(url, path)
            return path
        except (OSError, HTTPException, OutputError) as error:
            reason = cause(error)
    raise NotDownloaded(f"{name} {state} and cannot be downloaded ({reason}); to get it, save {url} as {path}")


def _download(url: str, path: Path) -> None:
    with _connect(url) as response:
        log.info("downloading %s to %s", path.name, path.parent)
        data = response.read()  # raises if the connection ends early
    if path.name in SHA256:
        if hashlib.sha256(data).hexdigest() != SHA256[path.name]:
            raise OSError("the answer had the wrong SHA-256")
    elif not data.startswith(b"PK"):  # checkpoints are zip files; a blocking proxy answers with a page
        raise OSError("the answer was not a checkpoint")
    with write_whole(path) as file:
        file.write(data)


def _connect(url: str) -> Any:
    """Open a URL within one deadline; urlopen's own timeout misses name look-ups and restarts for each address."""
    from concurrent.futures import Future
    from urllib.request import urlopen

    answer: Future[Any] = Future()

    def connect() -> None:
        try:
            answer.set_result(urlopen(url, timeout=2 * PATIENCE_S))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=connect, daemon=True).start()
    try:
        return answer.result(PATIENCE_S)
    except TimeoutError:
        raise OSError(f"no answer in {PATIENCE_S:g} s") from None
