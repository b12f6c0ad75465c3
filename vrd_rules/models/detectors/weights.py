"""Finds Ultralytics' official weights in the cache, or downloads them there."""

import hashlib
import os
import re
from functools import partial
from pathlib import Path

from vrd_rules.errors import ModelError, OutputError, cause, log
from vrd_rules.io.files import cache_folder, write_whole

RELEASE_URL = "https://github.com/ultralytics/assets/releases/download/v8.4.0"
SHA256 = {
    "yolo11n.onnx": "634279b40c07c6391472c51ad45b81ebc48706a9a1fe72dd3396322acd0c053b",
    "yolo11n-pose.onnx": "93e2866b0ce678f99b4dd88af0c12e9ea2edf079a361dc2ecbc6226b77ff6408",
}


class NotDownloaded(ModelError):
    """Official weights are neither cached nor to be had."""


def official_name(name: str) -> str | None:
    """Return the file name in Ultralytics' releases, if `name` looks like one of theirs."""
    if name in SHA256:
        return name
    match = re.fullmatch(r"((?:yolo(?:v?\d|e-)|rtdetr-|FastSAM-)[\w-]*)(?:\.pt)?", name)
    # Their YOLOv3 and YOLOv5 files end in u, and ultralytics accepts the names without it.
    return re.sub(r"^(yolov5[nsmlx]6?|yolov3(-tiny|-spp)?)$", r"\1u", match[1]) + ".pt" if match else None


def official_weights(name: str) -> Path:
    path, url, state = cache_folder() / name, f"{RELEASE_URL}/{name}", "is not cached"
    try:
        if path.is_file():
            if not (fault := _fault(name, path.read_bytes())):
                return path
            state = f"in the cache {fault}"
        if os.environ.get("YOLO_OFFLINE", "").strip().lower() in ("1", "true", "yes", "on", "y", "t"):
            raise OSError("YOLO_OFFLINE is set")
        from vrd_rules.models.runtime.download import download

        content = download(url, partial(_fault, name), partial(log.info, "downloading %s to %s", name, path.parent))
        with write_whole(path) as file:
            file.write(content)
    except (OSError, OutputError) as error:
        advice = f"to get it, save {url} as {path}"
        raise NotDownloaded(f"{name} {state} and cannot be downloaded ({cause(error)}); {advice}") from error
    return path


def _fault(name: str, content: bytes) -> str | None:
    if name in SHA256:
        return None if hashlib.sha256(content).hexdigest() == SHA256[name] else "has the wrong SHA-256"
    # A checkpoint is a zip file, which ends with this record; a cut one does not, nor does a proxy's page.
    return None if b"PK\5\6" in content[-1024:] else "is not a whole checkpoint"
