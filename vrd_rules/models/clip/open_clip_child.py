"""The only code that imports open_clip. `encoder` runs it in a scratch folder."""

from pathlib import Path
from typing import Any

import numpy as np
import open_clip
import torch

from vrd_rules.data.arrays import Pixels
from vrd_rules.errors import ModelError, cause, suggest
from vrd_rules.models.runtime.child import Message, check_device, serve


class _ImageTower(torch.nn.Module):  # type: ignore[misc]
    """Takes bytes, so that the exported file carries the preprocessing that belongs to its weights."""

    def __init__(self, visual: Any) -> None:
        super().__init__()
        self.visual = visual
        for name in ("mean", "std"):
            self.register_buffer(name, 255 * torch.tensor(visual.preprocess_cfg[name]).reshape(3, 1, 1))

    def forward(self, crops: Any) -> Any:
        features = self.visual((crops.permute(0, 3, 1, 2).float() - self.mean) / self.std)
        return features[0] if isinstance(features, tuple) else features


class OpenClip:
    model: Any

    def load(self, architecture: str, weights: str | None, device: str, may_be_missing: bool) -> Message:
        check_device(device)
        quick_gelu = _is_quick_gelu(architecture, weights)
        try:
            self.model = open_clip.create_model(
                architecture, weights, force_quick_gelu=quick_gelu, require_pretrained=True, weights_only=True
            )
            self.tokenizer = open_clip.get_tokenizer(architecture)
        except Exception as error:
            if may_be_missing:
                return {}, []
            raise ModelError(f"its weights cannot be loaded: {cause(error)}") from error
        self.device, self.tower = device, _ImageTower(self.model.visual).to(device).eval()
        self.model.to(device).eval()
        self.size = int(np.max(self.model.visual.preprocess_cfg["size"]))
        self.scale = self.model.logit_scale.exp().item()
        return {"size": self.size, "scale": self.scale}, []

    def texts(self, texts: list[str]) -> Message:
        with torch.inference_mode():
            return {}, [self.model.encode_text(self.tokenizer(texts).to(self.device)).float().cpu().numpy()]

    def images(self, crops: Pixels) -> Message:
        with torch.inference_mode():
            return {}, [self.tower(torch.from_numpy(crops).to(self.device)).float().cpu().numpy()]

    def export(self) -> Message:
        from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

        example = torch.zeros((2, self.size, self.size, 3), dtype=torch.uint8)
        names = {"input_names": ["crops"], "output_names": ["features"]}
        axes = {"crops": {0: "batch"}, "features": {0: "batch"}}
        torch.onnx.export(self.tower, (example,), "float.onnx", dynamo=False, dynamic_axes=axes, **names)
        # Eight bits in blocks: one scale for a whole tensor would make a crop's score depend on its batch.
        quantizer = MatMulNBitsQuantizer("float.onnx", bits=8, block_size=128, is_symmetric=True, accuracy_level=4)
        quantizer.process()
        for key, value in (("size", self.size), ("scale", self.scale)):
            quantizer.model.model.metadata_props.add(key=key, value=str(value))
        return {}, [np.frombuffer(quantizer.model.model.SerializeToString(), dtype=np.uint8)]


def _is_quick_gelu(architecture: str, weights: str | None) -> bool:
    """Say whether the weights need QuickGELU, a mismatch of which open_clip only warns. Refuse unknown names."""
    if ":" in architecture:  # hf-hub: and local-dir: bring their own configuration
        return False
    if architecture not in open_clip.list_models():
        raise ModelError(f'unknown open_clip model "{architecture}"; {suggest(architecture, open_clip.list_models())}')
    tags = open_clip.list_pretrained_tags_by_model(architecture)
    if not weights or not (weights in tags or Path(weights).is_file()):
        raise ModelError(f"expected {architecture}:WEIGHTS, with a file or a tag; {suggest(weights or '', tags)}")
    return bool(weights in tags and open_clip.get_pretrained_cfg(architecture, weights).get("quick_gelu"))


if __name__ == "__main__":
    library = OpenClip()
    serve(load=library.load, texts=library.texts, images=library.images, export=library.export)
