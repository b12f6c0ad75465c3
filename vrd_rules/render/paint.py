"""Paints a drawing with any matplotlib renderer.

Going straight to the renderer spares the import of matplotlib's figures and axes, a quarter of a whole run.
It also shares no state between threads, and never reads `$` as mathematics.
"""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image

from vrd_rules.data.arrays import Pixels
from vrd_rules.render.fonts import DPI, font_for, text_width
from vrd_rules.render.shapes import INK, WHITE, Arrow, Box, Drawing, Line, Picture, Point, Rect, Text

_EDGE = 3
_BASELINE_BELOW_MIDDLE = 0.35  # of the font size


def paint(drawing: Drawing, renderer: RendererBase) -> None:
    """Paint on a canvas of the drawing's size."""
    painter = _Painter(renderer, drawing.height)
    for shape in (Box(Rect(0, 0, drawing.width, drawing.height), WHITE), *drawing.shapes):
        match shape:
            case Box(rect, fill, edge, line_width):
                left, top, right, bottom = rect
                painter.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], fill, edge, line_width)
            case Arrow():
                painter.polygon(_outline(shape), shape.colour, INK, 1, snap=False)
            case Line(points, colour, line_width, fill):
                painter.path(Path(points), fill, colour, line_width, snap=False)
            case Text():
                painter.text(shape)
            case Picture():
                painter.picture(shape)


def _outline(arrow: Arrow) -> list[Point]:
    (x, y), length = arrow.end, math.dist(arrow.start, arrow.end) or 1
    along_x, along_y = (arrow.start[0] - x) / length, (arrow.start[1] - y) / length
    shaft, head = arrow.line_width / 2 + 0.5, min(4.5 * arrow.line_width, length)
    side = [(head, head / 2), (head, shaft), (length, shaft)]
    points = [(0.0, 0.0), *side, *((back, -aside) for back, aside in reversed(side))]
    return [(x + back * along_x - aside * along_y, y + back * along_y + aside * along_x) for back, aside in points]


@lru_cache(maxsize=1024)
def _stamp(text: str, size: float, bold: bool, colour: str) -> Pixels:
    """Return text as an image, bottom row first, with its baseline a third up. Figures repeat most of their words."""
    height = 3 * math.ceil(0.6 * size)
    renderer = RendererAgg(math.ceil(text_width(text, size, bold)) + 3 * _EDGE, height, DPI)
    renderer.draw_text(
        _Painter(renderer, height).pen(colour), _EDGE, height * 2 // 3, text, font_for(text, size, bold), 0
    )
    return np.asarray(renderer.buffer_rgba())[::-1].copy()


class _Painter:
    def __init__(self, renderer: RendererBase, height: int) -> None:
        self.renderer, self.height = renderer, height
        self.upright = Affine2D().scale(1, -1).translate(0, height).frozen()

    def pen(self, colour: str, line_width: float = 0) -> Any:
        pen = self.renderer.new_gc()
        pen.set_foreground(to_rgba(colour), isRGBA=True)
        pen.set_linewidth(line_width)
        return pen

    def polygon(self, points: list[Point], fill: str | None, edge: str | None, width: float, snap: bool = True) -> None:
        self.path(Path([*points, points[0]], closed=True), fill, edge, width, snap)

    def path(self, path: Path, fill: str | None, edge: str | None, width: float, snap: bool) -> None:
        pen = self.pen(edge or INK, width)
        pen.set_snap(snap)
        self.renderer.draw_path(pen, path, self.upright, to_rgba(fill) if fill else None)
        pen.restore()

    def text(self, shape: Text) -> None:
        baseline = round(shape.rect.centre[1] + _BASELINE_BELOW_MIDDLE * shape.size)
        pen = self.pen(shape.colour)
        if isinstance(self.renderer, RendererAgg):
            stamp = _stamp(shape.text, shape.size, shape.bold, shape.colour)
            self.renderer.draw_image(
                pen, round(shape.rect.left) - _EDGE, self.height - baseline - len(stamp) // 3, stamp
            )
        else:
            y = baseline if self.renderer.flipy() else self.height - baseline
            self.renderer.draw_text(
                pen, shape.rect.left, y, shape.text, font_for(shape.text, shape.size, shape.bold), 0
            )
        pen.restore()

    def picture(self, shape: Picture) -> None:
        size = round(shape.rect.width), round(shape.rect.height)
        # Of a huge photo, twice the samples needed are enough for a smooth result.
        step = max(min(shape.pixels.shape[1] // size[0], shape.pixels.shape[0] // size[1]) // 2, 1)
        resized = Image.fromarray(shape.pixels[::step, ::step]).resize(size, Image.Resampling.BILINEAR)
        bottom_up = np.array(resized.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGBA"))
        pen = self.pen(INK)
        self.renderer.draw_image(pen, shape.rect.left, self.height - shape.rect.bottom, bottom_up)
        pen.restore()
