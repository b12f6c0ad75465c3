"""`--fast`: a YOLO export whose layers compute in 8 bits."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from vrd_rules.data.arrays import Floats

_SAMPLE_SIZE = 512
_CROPS = ((0, 0, 1, 1), (0, 0, 2 / 3, 2 / 3), (1 / 3, 1 / 3, 1, 1), (0.25, 0.25, 0.75, 0.75))
_JOINS = ("Add", "Concat", "Split", "MaxPool", "Resize")


def processor_gains() -> bool:
    """Whether it has VNNI, which adds up 8-bit products in one step. Without that they are slow, and can overflow."""
    extensions = np.show_config(mode="dicts")["SIMD Extensions"]
    return not {"AVX512_CLX", "AVX512_ICL"}.isdisjoint([*extensions.get("baseline", ()), *extensions.get("found", ())])


def quantise(path: str, photos: Iterable[Path], head: int) -> None:
    """Rewrite the export. The photos show how large each layer's values get; `head` is the last module's number."""
    import onnx
    from onnxruntime import quantization

    graph = onnx.load(path).graph
    inputs = ({graph.input[0].name: sample} for sample in _samples(photos))

    class Samples(quantization.CalibrationDataReader):  # type: ignore[misc]
        def get_next(self) -> dict[str, Floats] | None:
            return next(inputs, None)

    quantization.quantize_static(
        path,
        path,
        Samples(),
        nodes_to_quantize=[node.name for node in graph.node if _bears_it(node, head)],
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
    )


def _bears_it(node: Any, head: int) -> bool:
    """Attention, the last layers and the arithmetic on boxes need their precision."""
    if not (module := re.search(r"/model\.(\d+)/", node.name)) or "/dfl/" in node.name:
        return False
    is_layer = node.name.endswith("conv/Conv") or "/act/" in node.name
    return is_layer or (node.op_type in _JOINS and int(module[1]) != head and "/attn/" not in node.name)


def _samples(photos: Iterable[Path]) -> Iterator[Floats]:
    for path in photos:
        with Image.open(path) as photo:
            for crop in _CROPS:
                left, top, right, bottom = np.multiply(crop, photo.size * 2).astype(int).tolist()
                part = photo.crop((left, top, right, bottom)).resize((_SAMPLE_SIZE, _SAMPLE_SIZE))
                yield (np.asarray(part, np.float32) / 255).transpose(2, 0, 1)[None]
