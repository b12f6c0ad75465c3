"""YOLO label files: one .txt an image, one object a line, in shares of the image's size."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np

from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.class_names import class_name, plain_id
from vrd_rules.io.readers.entries import FORMATS, Size, body_keypoints, box_around, needed, sized_scene
from vrd_rules.io.readers.yolo_columns import LabelLine, Layout, Shape, are_outlines, likeliest, named_layouts, readings
from vrd_rules.text import read_text

_MAX_BYTES = 64 << 20
_EXPECTED = (
    "class x y width height [keypoints] [confidence] [track], or class and a polygon, with coordinates from 0 to 1"
)


@dataclass(frozen=True)
class YoloReader:
    names: dict[Any, str]
    keypoint_shape: Shape | None
    columns: str | None
    usual: Layout | None = None  # in the folder, for a file that is too short to tell
    among_outlines: bool = False

    def beside(self, neighbours: Sequence[Path]) -> Self:
        """Return a reader that knows the layout of these files, if they have one."""
        files = []
        for path in () if self.columns else neighbours:
            with suppress(InputError):  # it fails when its turn comes
                files.append(_lines(path)[:20])
        found = readings([*filter(None, files)], self.keypoint_shape) if any(files) else []
        if len(found) != 1:
            return self
        return replace(self, usual=found[0], among_outlines=are_outlines(found[0], list(chain(*files))))

    def scene(self, path: Path, image: str, size: Size | None) -> Scene:
        objects = []
        if lines := _lines(path):
            layout, scale = self._layout(path, lines), needed(size, path, in_shares=True)
            for line in lines:
                label = class_name(plain_id(line.category), self.names, f"{path}:{line.number}")
                objects.append({"label": label, **_object(layout, line, scale)})
        return sized_scene(str(path), {"image": image, "objects": objects}, size)

    def _layout(self, path: Path, lines: list[LabelLine]) -> Layout:
        if self.usual and self.among_outlines and self.usual.fits(lines):
            return self.usual
        if self.columns:
            allowed = named_layouts(self.columns)
            found = [layout for layout in allowed if layout.fits(lines)]
        else:
            found = readings([lines], self.keypoint_shape)
            allowed = [
                Layout(shape, tracked) for shape in (None, self.keypoint_shape, (17, 3)) for tracked in (False, True)
            ]
        if not found:
            # The line at fault is the first that does not fit the layout that fits the most.
            misfits = min(([line for line in lines if not way.split(line.values)] for way in allowed), key=len)
            if not misfits:
                raise InputError(f"{path}: the last column is no confidence from 0 to 1, and no track id: it repeats")
            expected = f"--columns {self.columns}" if self.columns else _EXPECTED
            line, more = misfits[0], f"; the formats that are read are {FORMATS}" * (len(misfits) == len(lines))
            if len(line.values) > 9 and not self.columns:
                more = "; for keypoints other than COCO's, give their shape, as in --columns 21x3"
            raise InputError(f"{path}:{line.number}: expected {expected}, got {line.text!r:.80}{more}")
        if chosen := found[0] if len(found) == 1 else self.usual if self.usual in found else likeliest(found, lines):
            return chosen
        options = " or ".join(f"--columns {layout}" for layout in found)
        raise InputError(f"{path}: the numbers can be read in more than one way; say which with {options}")


def _lines(path: Path) -> list[LabelLine]:
    lines: list[LabelLine] = []
    for number, line in enumerate(read_text(path, _MAX_BYTES).splitlines(), 1):
        if not (text := line.partition("#")[0].strip("\ufeff,; \t").strip()):
            continue
        # Where spaces or semicolons separate the numbers, a comma between digits is a decimal comma.
        spaced = re.sub(r"(?<=\d),(?=\d)", ".", text) if re.search(r"[\s;]", text) else text
        try:
            category, *values = map(float, re.split(r"\s*[,;]\s*|\s+", spaced))
        except ValueError:
            others = "" if lines else f"; the formats that are read are {FORMATS}"
            raise InputError(f"{path}:{number}: expected {_EXPECTED}, got {text!r:.80}{others}") from None
        lines.append(LabelLine(number, text, category, np.array(values)))
    return lines


def _object(layout: Layout, line: LabelLine, size: Size) -> dict[str, Any]:
    fields = layout.split(line.values)
    assert fields
    place = fields.place.reshape(-1, 2) * size
    box = np.ravel([place[0] - place[1] / 2, place[0] + place[1] / 2] if len(place) == 2 else box_around(place))
    item = {"score": fields.score, "box": box.round(2).tolist()} | ({"track": fields.track} if fields.track else {})
    if fields.points is not None:
        has_flags = bool((fields.points[:, 2:] == 2).any())
        item["keypoints"] = body_keypoints(fields.points * (*size, 1)[: fields.points.shape[1]], flags=has_flags)
    return item
