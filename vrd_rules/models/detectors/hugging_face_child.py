"""The only code that imports transformers. `hugging_face` runs it."""

import json
from typing import Any

import numpy as np
from PIL import Image

from vrd_rules.data.arrays import Pixels
from vrd_rules.errors import ModelError, cause
from vrd_rules.models.detectors.raw_boxes import NO_LABEL
from vrd_rules.models.runtime.child import Message, check_device, serve


class Transformers:
    processor: Any
    model: Any
    about: dict[str, Any]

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
        config = self.model.config
        names = [config.id2label.get(index, NO_LABEL) for index in range(max(config.id2label) + 1)]
        self.about = {"names": names, "model_type": config.model_type, "edges": self._edges()}
        return self.about, []

    def _edges(self) -> list[int] | None:
        """Return the limits of the input's two sides, if this is a DETR that prepares photos in the usual way."""
        processor = self.processor
        if self.model.config.model_type != "detr" or not (processor.do_resize and processor.do_normalize):
            return None
        edges = [processor.size.get(name) for name in ("shortest_edge", "longest_edge")]
        is_usual = processor.resample == Image.Resampling.BILINEAR and not processor.pad_size and processor.do_rescale
        return edges if is_usual and all(edges) else None

    def export(self) -> Message:
        import onnx
        import torch

        model, processor = self.model, self.processor

        class Whole(torch.nn.Module):  # type: ignore[misc]
            """From bytes to corners as fractions, scores and classes."""

            def __init__(self) -> None:
                super().__init__()
                self.model = model

            def forward(self, pixels: Any) -> Any:
                mean, spread = torch.tensor(processor.image_mean), torch.tensor(processor.image_std)
                values = (pixels.float() * processor.rescale_factor - mean) / spread
                outputs = self.model(pixel_values=values.permute(2, 0, 1)[None])
                centres, sides = outputs.pred_boxes[0].split(2, dim=1)
                scores, classes = outputs.logits[0].softmax(dim=1)[:, :-1].max(dim=1)
                return torch.cat([centres - sides / 2, centres + sides / 2], dim=1), scores, classes

        example, axes = torch.zeros((224, 320, 3), dtype=torch.uint8), {"pixels": {0: "height", 1: "width"}}
        torch.onnx.export(Whole().eval(), (example,), "x.onnx", dynamo=False, input_names=["pixels"], dynamic_axes=axes)
        graph = onnx.load("x.onnx")
        graph.metadata_props.add(key="about", value=json.dumps(self.about))
        return {}, [np.frombuffer(graph.SerializeToString(), dtype=np.uint8)]

    def detect(self, pixels: Pixels, conf: float) -> Message:
        import torch

        with torch.inference_mode():
            inputs = self.processor(images=Image.fromarray(pixels), return_tensors="pt").to(self.model.device)
            outputs = self.model(**inputs)
            (found,) = self.processor.post_process_object_detection(outputs, conf, [pixels.shape[:2]])
        return {}, [
            found["boxes"].float().cpu().numpy(),
            found["scores"].float().cpu().numpy(),
            found["labels"].cpu().numpy(),
        ]


if __name__ == "__main__":
    library = Transformers()
    serve(load=library.load, export=library.export, detect=library.detect)
