"""A Hugging Face object detector. transformers runs it in a child process, or for DETR on a CPU exports it once."""

import hashlib
import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub.constants import HF_HUB_CACHE
from PIL import Image

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.io.readers.class_names import COCO_LABELS
from vrd_rules.models.detectors.raw_boxes import NO_LABEL, NotExportable, detected
from vrd_rules.models.runtime.child import Child
from vrd_rules.models.runtime.hub import start_hub_model
from vrd_rules.models.runtime.onnx_cache import CachedModel

EXPORT_VERSION = 1  # raise it when the export's settings change
# These pick one class a box with a softmax, and give near-certain scores to what is really there.
_SOFTMAX_MODELS = ("detr", "yolos", "table-transformer")
_SOFTMAX_CONF = 0.9
_COCO_IDS = 91  # eleven were never labelled, so no model gives them, even where it has names for them


class HuggingFaceModel:
    def __init__(self, name: str, device: str) -> None:
        self._name, self._device, self._is_local = name, device, Path(name, "config.json").is_file()
        self._source = str(Path(name).resolve()) if self._is_local else name
        if not self._revision():
            _ = self._library  # downloads it
        self.identity, self.exported = f"{self._source} {self._revision()}", None
        if device == "cpu":
            key = f"detr{EXPORT_VERSION}-{hashlib.sha256(self.identity.encode()).hexdigest()[:32]}"
            with suppress(NotExportable):
                self.exported = CachedModel(key, name, self._export)
        self._about = json.loads(self.exported.about["about"]) if self.exported else self._library[1]
        names = self._about["names"]
        is_coco = len(names) == _COCO_IDS and {*COCO_LABELS} <= {*names}
        self.labels: list[str] = [label for label in (COCO_LABELS if is_coco else names) if label != NO_LABEL]
        self.least_conf = _SOFTMAX_CONF if self._about["model_type"] in _SOFTMAX_MODELS else 0.0

    def _revision(self) -> str:
        """Return what changes with the weights, or nothing if they are not here yet."""
        if self._is_local:
            return str([(file.name, file.stat().st_mtime_ns) for file in sorted(Path(self._source).glob("*"))])
        main = Path(HF_HUB_CACHE, f"models--{self._name.replace('/', '--')}", "refs/main")
        return main.read_text() if main.is_file() else ""

    @cached_property
    def _library(self) -> tuple[Child, dict[str, Any]]:
        module = f"{__package__}.hugging_face_child"
        return start_hub_model(module, self._name, is_local=self._is_local, source=self._source, device=self._device)

    def _export(self) -> bytes:
        child = self._library[0]
        if not self._library[1]["edges"]:
            raise NotExportable(self._name)
        _, arrays = child.call("export")
        child.close()
        return arrays[0].tobytes()

    def detect(self, pixels: Pixels, conf: float) -> Objects:
        if self.exported:
            photo = Image.fromarray(pixels)
            resized = photo.resize(_input_size(photo.size, *self._about["edges"]), Image.Resampling.BILINEAR)
            boxes, scores, classes = self.exported.run(pixels=np.asarray(resized))
            boxes = boxes * (photo.size * 2)
        else:
            _, (boxes, scores, classes) = self._library[0].call("detect", pixels, conf=conf)
        labels = np.take(self._about["names"], classes)
        keep = (scores > conf) & (labels != NO_LABEL)
        return detected(pixels, boxes[keep], labels[keep].tolist(), scores[keep])


def _input_size(size: tuple[int, int], shortest: int, longest: int) -> tuple[int, int]:
    """Return the size that transformers gives a photo: the short side is rounded, and the long one rounded down."""
    edge = min(shortest, longest * min(size) / max(size))
    short, long = max(round(edge), 1), int(edge * max(size) / min(size))
    return size if short == min(size) else (short, long) if size[0] < size[1] else (long, short)
