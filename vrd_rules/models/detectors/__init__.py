"""Detectors: pixels in, `Objects` out."""

import logging
import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.errors import ModelError, UsageError
from vrd_rules.extras import needing
from vrd_rules.models.detectors import weights
from vrd_rules.models.runtime.onnx_cache import content_key
from vrd_rules.text import StrPath

DEFAULT_MODEL = "yolo11n.pt"
STAND_IN_MODEL = "facebook/detr-resnet-50"
SYMMETRY = "symmetry"

log = logging.getLogger("vrd_rules")


@dataclass(frozen=True)
class Detector:
    """A loaded model. `detect(pixels, conf)` may be called from several threads."""

    name: str
    detect: Callable[[Pixels, float], Objects]
    labels: Collection[str] | None = None
    gives_masks: bool = False
    least_conf: float = 0.0  # below this its scores mean little, whatever the rules expect
    identity: str | None = None  # the same for the same weights; None where that cannot be known
    in_process: bool = False  # otherwise a child process, which takes all cores or a GPU, runs it
    reload: "Callable[[], Detector] | None" = None

    def __reduce__(self) -> tuple[Any, ...]:
        """A loaded model cannot be sent to another process, so it is loaded again there."""
        return (self.reload, ()) if self.reload else (Detector, tuple(vars(self).values()))


Model = StrPath | Detector | Callable[[Pixels], Objects]


def load_detector(model: Model | None, device: str, lowest_conf: float) -> Detector:
    """Load a checkpoint, an Ultralytics name or a Hugging Face id, or wrap the caller's own function."""
    device = device.lower()
    if not re.fullmatch(r"cpu|mps|cuda(:\d+)?", device):
        raise UsageError(f'unknown device "{device}"; choose from: cpu, cuda, cuda:N, mps')
    if isinstance(model, Detector):
        return model
    if callable(model):
        name = getattr(model, "__name__", type(model).__name__)
        return Detector(name, partial(_own_function, model, name))
    detector = _load(model, device, lowest_conf)
    source = os.path.abspath(model) if model and os.path.exists(model) else model or detector.name
    return replace(detector, reload=partial(load_detector, source, device, lowest_conf))


def no_detector(name: str) -> Detector:
    """Stand in for a detector where the objects are given; `name` says where they come from."""
    return Detector(name, _nothing, identity=name, in_process=True)


def _nothing(pixels: Pixels, conf: float) -> Objects:
    return Objects()


def _load(model: StrPath | None, device: str, lowest_conf: float) -> Detector:
    if model is None:
        try:
            return _yolo(weights.official_weights(DEFAULT_MODEL), device, lowest_conf)
        except weights.NotDownloaded as error:
            log.warning("using %s because %s", STAND_IN_MODEL, error)
            return _hugging_face(STAND_IN_MODEL, device)
    name = os.fspath(model)
    if name.lower() == SYMMETRY:
        return _symmetry()
    path = Path(name).expanduser()
    if path.is_file():
        return _yolo(path, device, lowest_conf)
    if path.is_dir() and (path / "config.json").is_file():
        return _hugging_face(str(path), device)
    if official := weights.official_name(name):
        return _yolo(weights.official_weights(official), device, lowest_conf)
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name) and path.suffix not in (".pt", ".pth", ".onnx"):
        return _hugging_face(name, device)
    expected = "a .pt file, an Ultralytics name such as yolo11s.pt, or a Hugging Face id such as " + STAND_IN_MODEL
    raise ModelError(f"{name}: {'is a folder' if path.is_dir() else 'no such file'}; expected {expected}")


def _yolo(checkpoint: Path, device: str, lowest_conf: float) -> Detector:
    if checkpoint.suffix.lower() in (".onnx", ".engine", ".torchscript", ".yaml"):
        raise ModelError(f"{checkpoint}: expected the .pt checkpoint itself, not a {checkpoint.suffix} file")
    if device == "cpu":
        from vrd_rules.models.detectors.yolo_onnx import OnnxYolo

        on_cpu = OnnxYolo(checkpoint, lowest_conf)
        return Detector(
            checkpoint.name, on_cpu.detect, on_cpu.labels, on_cpu.gives_masks, identity=on_cpu.key, in_process=True
        )
    from vrd_rules.models.detectors.yolo_process import YoloProcess

    process = YoloProcess(checkpoint, device)
    return Detector(
        checkpoint.name, process.detect, process.labels, process.gives_masks, identity=content_key(checkpoint)
    )


def _hugging_face(name: str, device: str) -> Detector:
    from vrd_rules.models.detectors.hugging_face import HuggingFaceModel

    model = HuggingFaceModel(name, device)
    return Detector(name, model.detect, model.labels, least_conf=model.least_conf, identity=model.identity)


def _symmetry() -> Detector:
    with needing(SYMMETRY, "--model symmetry"):
        from vrd_rules.models.symmetry.detector import detect

    return Detector(SYMMETRY, detect, ("object", "person"), True, identity=SYMMETRY, in_process=True)


def _own_function(function: Callable[[Pixels], Objects], name: str, pixels: Pixels, conf: float) -> Objects:
    objects = function(pixels)
    if not isinstance(objects, Objects):
        raise ModelError(f"{name}: expected it to return Objects, got {type(objects).__name__}")
    return objects.select(objects.scores >= conf)
