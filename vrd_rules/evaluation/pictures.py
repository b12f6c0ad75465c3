"""An evaluation in pictures: precision against recall, and the worst mistakes on their photos."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from vrd_rules.data.objects import Objects
from vrd_rules.data.relations import Row
from vrd_rules.data.scene import Scene
from vrd_rules.evaluation.matching import NO_MATCH, Curve
from vrd_rules.evaluation.protocols import Scores
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.io.files import write_whole
from vrd_rules.io.images import read_image
from vrd_rules.io.naming import format_of
from vrd_rules.render.export import save_drawing
from vrd_rules.render.fonts import font_for, line, shortened
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import MUTED, PALETTE, Drawing, Rect, Shape

EACH_KIND, MOST_CURVES, COLUMNS = 8, 12, 4
CELL_WIDTH, PHOTO_HEIGHT, CAPTION_HEIGHT, MARGIN = 400, 290, 56, 16


def save_gallery(scores: Scores, photos: Sequence[str | None], path: Path) -> None:
    truth, predicted = scores.compared.truth, scores.compared.predicted
    missed = np.setdiff1d(np.arange(len(truth.links)), scores.won)
    # A miss is worst where even the smaller of its boxes is large.
    shares = (truth.boxes[:, 2:] - truth.boxes[:, :2]).prod(axis=1) / truth.sizes[truth.image_of].prod(axis=1)
    missed = missed[np.argsort(-np.minimum(shares[truth.links.subject], shares[truth.links.object])[missed])]
    cells = [
        (verdict, scene)
        for verdict, table, rows in (
            ("not labelled", predicted, np.flatnonzero(scores.won == NO_MATCH)),
            ("missed", truth, missed),
        )
        for scene in islice(_scenes(table, rows, photos), EACH_KIND)
    ]
    shapes: list[Shape] = [] if cells else [line("No mistakes on these photos", MARGIN, 40, 22, 2 * CELL_WIDTH)]
    step_x, step_y = CELL_WIDTH + MARGIN, PHOTO_HEIGHT + CAPTION_HEIGHT + MARGIN
    for position, (verdict, scene) in enumerate(cells):
        shapes += _cell(verdict, scene, MARGIN + position % COLUMNS * step_x, MARGIN + position // COLUMNS * step_y)
    height = MARGIN + -(-len(cells) // COLUMNS) * step_y if cells else 80
    save_drawing(Drawing(MARGIN + COLUMNS * step_x, height, shapes), path)


def _scenes(table: SceneTable, rows: np.ndarray, photos: Sequence[str | None]) -> Iterator[Scene]:
    """Yield each relation as a scene of its own, at most one a photo."""
    links, seen = table.links, set()
    for row in map(int, rows):
        image = table.image_of[links.subject[row]]
        if (photo := photos[image]) and photo not in seen:
            seen.add(photo)
            ends = list(dict.fromkeys((links.subject[row], links.object[row])))
            objects = Objects(table.boxes[ends], [table.labels[table.label_of[end]] for end in ends])
            relation = Row(0, table.predicates[links.predicate[row]], 1 if ends[1:] else None, links.score[row])
            pixels = read_image(photo)
            width, height = table.sizes[image]
            if abs(width / height * pixels.shape[0] / pixels.shape[1] - 1) > 0.02:  # the labels had no size
                height, width = pixels.shape[:2]
            yield Scene.of(objects, (width, height), [relation], image=Path(photo).name, pixels=pixels)


def _cell(verdict: str, scene: Scene, left: int, top: int) -> list[Shape]:
    (relation,) = scene.relations
    scale = min(CELL_WIDTH / scene.width, PHOTO_HEIGHT / scene.height)
    width, height = max(round(scene.width * scale), 1), max(round(scene.height * scale), 1)
    area = Rect(left, top + CAPTION_HEIGHT, left + width, top + CAPTION_HEIGHT + height)
    score = "" if verdict == "missed" else f" {relation.score:.2f}"
    return [
        *photo_panel(scene, area, [relation], dict(enumerate(PALETTE)))[0],
        line(f"{verdict}: {relation}{score}", left, top + 14, 16, CELL_WIDTH, bold=True),
        line(scene.image or "", left, top + 38, 14, CELL_WIDTH, MUTED),
    ]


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
