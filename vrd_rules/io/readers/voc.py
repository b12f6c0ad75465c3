"""Pascal VOC: one .xml an image."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.entries import FORMATS, Size, sized_scene, turned_box
from vrd_rules.text import read_text

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MAX_BYTES = 64 << 20
_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def voc_scene(path: Path, image: str, size: Size | None) -> Scene:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(read_text(path, _MAX_BYTES).lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"{path}: not valid XML: {error}") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    if root.tag != "annotation":
        raise InputError(f"{path}: XML of <{root.tag:.40}>, not Pascal VOC's <annotation>; expected {FORMATS}")
    objects = [_object(item, f"{path}: object {number}") for number, item in enumerate(root.iter("object"), 1)]
    sides = {side: _number(root, f"size/{side}", str(path), 0) for side in ("width", "height")}
    return sized_scene(str(path), {"image": root.findtext("filename") or image, "objects": objects, **sides}, size)


def _object(item: "Element", where: str) -> dict[str, Any]:
    if not (label := item.findtext("name", "").strip()):
        raise InputError(f"{where}: expected a <name>")
    box = [_number(item, f"bndbox/{corner}", where) for corner in _CORNERS]
    degrees = _number(item, "attributes/attribute[name='rotation']/value", where, 0)
    score = _number(item, "confidence", where, _number(item, "score", where, 1))
    return {"label": label, "score": score, "box": turned_box(box, degrees)}


def _number(parent: "Element", tags: str, where: str, default: float | None = None) -> float:
    text = parent.findtext(tags, "").strip()
    try:
        return default if not text and default is not None else float(text)
    except ValueError:
        raise InputError(f"{where}: expected a number in {tags}, got {text!r:.40}") from None
