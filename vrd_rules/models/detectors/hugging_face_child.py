"""The only code that imports transformers. `hugging_face` runs it."""

from pathlib import Path
from typing import Any

from PIL import Image

from vrd_rules.data.arrays import Pixels
from vrd_rules.errors import ModelError, cause
from vrd_rules.models.runtime.child import Message, check_device, serve

_NO_LABEL = "N/A"  # the gaps in COCO's numbering


class Transformers:
    processor: Any
    model: Any

    def load(self, source: str, device: str, may_be_missing: bool) -> Message:
        from huggingface_hub import try_to_load_from_cache

        if may_be_missing and not try_to_load_from_cache(source, "config.json"):
            return {}, []  # said before the slow import
        from transformers import AutoImageProcessor, AutoModelForObjectDetection

        check_device(device)
        try:
            self.processor = AutoImageProcessor.from_pretrained(source, trust_remote_code=False)
            self.model, report = AutoModelForObjectDetection.from_pretrained(
                source, trust_remote_code=False, weights_only=True, output_loading_info=True
            )
        except (OSError, ValueError) as error:
            if may_be_missing and isinstance(error, OSError):
                return {}, []
            raise ModelError(f"cannot be loaded as a Hugging Face object detector: {cause(error)}") from error
        if report["missing_keys"]:  # transformers would fill them with random numbers
            raise ModelError(f"not a trained detector: it has no weights for {min(report['missing_keys'])}")
        self.model.to(device).eval()
        labels = [label for label in self.model.config.id2label.values() if label != _NO_LABEL]
        snapshot = None if Path(source).is_dir() else try_to_load_from_cache(source, "config.json")
        revision = Path(snapshot).parent.name if isinstance(snapshot, str) else ""
        return {"labels": labels, "model_type": self.model.config.model_type, "revision": revision}, []

    def detect(self, pixels: Pixels, conf: float) -> Message:
        import torch

        with torch.inference_mode():
            inputs = self.processor(images=Image.fromarray(pixels), return_tensors="pt").to(self.model.device)
            outputs = self.model(**inputs)
            (found,) = self.processor.post_process_object_detection(outputs, conf, [pixels.shape[:2]])
        labels = [self.model.config.id2label.get(index, _NO_LABEL) for index in found["labels"].tolist()]
        keep = [position for position, label in enumerate(labels) if label != _NO_LABEL]
        arrays = [found[name][keep].float().cpu().numpy() for name in ("boxes", "scores")]
        return {"labels": [labels[position] for position in keep]}, arrays


if __name__ == "__main__":
    library = Transformers()
    serve(load=library.load, detect=library.detect)
