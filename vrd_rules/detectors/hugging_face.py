"""A Hugging Face object detector, run by transformers in a child process.

There its telemetry and its network use can be switched off without touching the user's own use of the library.
"""

import logging
import os
from pathlib import Path

from vrd_rules.arrays import Pixels
from vrd_rules.detectors.child import Child
from vrd_rules.detectors.output import detected
from vrd_rules.objects import Objects

log = logging.getLogger("vrd_rules")

_ENVIRONMENT = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_UPDATE_CHECK": "1",
    "DISABLE_SAFETENSORS_CONVERSION": "1",  # or loading asks the hub to convert the model
    "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "0",
}
# These pick one class a box with a softmax, and give near-certain scores to what is really there.
_SOFTMAX_MODELS = ("detr", "yolos", "table-transformer")
_SOFTMAX_CONF = 0.9


class HuggingFaceModel:
    def __init__(self, name: str, device: str) -> None:
        source = str(Path(name).resolve()) if Path(name, "config.json").is_file() else name
        # The child works in a scratch folder, where a relative cache folder would be lost.
        folders = {
            key: str(Path(value).expanduser().resolve())
            for key in ("HF_HOME", "HF_HUB_CACHE")
            if (value := os.environ.get(key))
        }
        module, environment = "vrd_rules.detectors.hugging_face_child", {**_ENVIRONMENT, **folders}
        self._child = Child(module, name, {**environment, "HF_HUB_OFFLINE": "1"})
        about, _ = self._child.call("load", source=source, device=device, may_be_missing=source == name)
        if not about:
            self._child.close()
            log.info("downloading %s from Hugging Face", name)
            self._child = Child(module, name, environment)
            about, _ = self._child.call("load", source=source, device=device, may_be_missing=False)
        self.labels: list[str] = about["labels"]
        self.least_conf = _SOFTMAX_CONF if about["model_type"] in _SOFTMAX_MODELS else 0.0

    def detect(self, pixels: Pixels, conf: float) -> Objects:
        about, (boxes, scores) = self._child.call("detect", pixels, conf=conf)
        return detected(pixels, boxes, about["labels"], scores)
