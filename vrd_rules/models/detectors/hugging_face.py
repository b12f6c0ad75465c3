"""A Hugging Face object detector, run by transformers in a child process."""

from pathlib import Path

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.models.detectors.raw_boxes import detected
from vrd_rules.models.runtime.hub import start_hub_model

# These pick one class a box with a softmax, and give near-certain scores to what is really there.
_SOFTMAX_MODELS = ("detr", "yolos", "table-transformer")
_SOFTMAX_CONF = 0.9


class HuggingFaceModel:
    def __init__(self, name: str, device: str) -> None:
        is_local = Path(name, "config.json").is_file()
        module, source = (
            "vrd_rules.models.detectors.hugging_face_child",
            str(Path(name).resolve()) if is_local else name,
        )
        self._child, about = start_hub_model(module, name, is_local=is_local, source=source, device=device)
        files = [(file.name, file.stat().st_mtime_ns) for file in sorted(Path(name).glob("*"))] if is_local else []
        self.identity = f"{source} {about['revision']} {files}"
        self.labels: list[str] = about["labels"]
        self.least_conf = _SOFTMAX_CONF if about["model_type"] in _SOFTMAX_MODELS else 0.0

    def detect(self, pixels: Pixels, conf: float) -> Objects:
        about, (boxes, scores) = self._child.call("detect", pixels, conf=conf)
        return detected(pixels, boxes, about["labels"], scores)
