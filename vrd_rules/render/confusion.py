"""A confusion matrix as a picture."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex

from vrd_rules.data.arrays import Ints
from vrd_rules.render.export import save_drawing
from vrd_rules.render.fonts import line, shortened, text_width
from vrd_rules.render.shapes import INK, MUTED, WHITE, Box, Drawing, Rect, Shape, Text

MARGIN, LEFT, TOP, ROW = 24, 240, 130, 56


def save_confusion(counts: Ints, labels: Sequence[str], title: str, path: Path) -> None:
    is_large = len(labels) > 10
    column, row, size = (34, 26, 14) if is_large else (124, ROW, 19)
    width = max(LEFT + column * len(labels) + MARGIN, 900)

    def centred(text: str, x: float, y: float, colour: str = INK) -> Text:
        text = shortened(text, size, column - 4)
        return line(text, x - text_width(text, size) / 2, y, size, column, colour)

    shapes: list[Shape] = [
        line(title, MARGIN, 34, 21, width - 2 * MARGIN, bold=True),
        line("taken for", LEFT, 78, 17, 200, MUTED),
        line("true label", MARGIN, TOP - 22, 17, 200, MUTED),
    ]
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    for true, label in enumerate(labels):
        shapes.append(
            line(f"{true + 1}  " * is_large + label, MARGIN, TOP + (true + 0.5) * row, size, LEFT - 2 * MARGIN)
        )
        shapes.append(centred(str(true + 1) if is_large else label, LEFT + (true + 0.5) * column, TOP - 22))
        for answer, share in enumerate(shares[true]):
            cell = Rect(LEFT + answer * column, TOP + true * row, LEFT + (answer + 1) * column, TOP + (true + 1) * row)
            shapes.append(Box(cell, to_hex(colormaps["Blues"](0.05 + 0.9 * share)), WHITE, 2))
            shapes += [centred(str(counts[true, answer]), *cell.centre, WHITE if share > 0.5 else INK)] * bool(share)
    save_drawing(Drawing(width, TOP + row * len(labels) + MARGIN, shapes), path)
