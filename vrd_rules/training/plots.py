"""Precision against recall."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from vrd_rules.files import write_whole
from vrd_rules.render.formats import format_of
from vrd_rules.render.shapes import PALETTE
from vrd_rules.render.text import font_for, shortened
from vrd_rules.training.matching import Curve

MOST_CURVES, COLUMNS = 12, 4


def save_curves(curves: Mapping[str, Curve], title: str, path: Path) -> None:
    kind = format_of(path)
    shown = sorted(curves.items(), key=lambda item: -item[1].labels)[:MOST_CURVES]
    columns = min(max(len(shown), 2), COLUMNS)
    rows = max(-(-len(shown) // columns), 1)
    figure = Figure((3.1 * columns, 2.9 * rows + 0.7), layout="constrained")
    for position, (name, curve) in enumerate(shown, 1):
        ax = figure.add_subplot(rows, columns, position, xlim=(0, 1), ylim=(0, 1.02))
        _, precision, recall = curve.points
        ax.step([0, *recall], [*(precision[:1] if len(precision) else [0]), *precision], color=PALETTE[5])
        heading = f"{shortened(name, 10, 190)}\n{curve.labels:,} labels, area {curve.average_precision():.2f}"
        ax.set_title(heading, fontproperties=font_for(name, 10, False), parse_math=False, usetex=False)
        ax.grid(alpha=0.3)
    heading = shortened(title, 12, 215 * columns)
    figure.suptitle(heading, fontproperties=font_for(title, 12, False), parse_math=False, usetex=False)
    figure.supxlabel("recall")
    figure.supylabel("precision")
    with write_whole(path) as file:
        figure.savefig(file, format=kind, dpi=110)
