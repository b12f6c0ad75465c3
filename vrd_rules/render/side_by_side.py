"""One photo under two rule sets, side by side."""

from pathlib import PurePath

from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.figure import CAPTION_HEIGHT, GUTTER, MARGIN, TITLE_HEIGHT, colours_of, first_relations, fitted
from vrd_rules.render.fonts import line
from vrd_rules.render.list_panel import ROW_HEIGHT, list_panel
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import MUTED, Box, Drawing, Rect, Shape
from vrd_rules.rules.explain.trials import rules_name, run_behind
from vrd_rules.text import count, normalise

COLUMN, PHOTO_HEIGHT, MOST_ROWS = 680, 510, 8
SHADE = "#fff3c9"


def side_by_side(left: Scene, right: Scene) -> Drawing:
    scenes = (left, right)
    listed = [first_relations(scene, MOST_ROWS) for scene in scenes]
    colours, shapes = colours_of([*listed[0], *listed[1]]), list[Shape]()
    top = TITLE_HEIGHT + max(fitted(scene, COLUMN, PHOTO_HEIGHT)[1] for scene in scenes) + 26
    bottom = top + ROW_HEIGHT * min(max(len(left.relations), len(right.relations), 1), MOST_ROWS)
    for side, (scene, rows) in enumerate(zip(scenes, listed, strict=True)):
        x, (width, height) = MARGIN + side * (COLUMN + GUTTER), fitted(scene, COLUMN, PHOTO_HEIGHT)
        title = f"{PurePath(rules_name(scene)).name}: {count(len(scene.relations), 'relation')}"
        shapes.append(line(title, x, TITLE_HEIGHT / 2 + 2, 24, COLUMN, bold=True))
        shapes += photo_panel(scene, Rect(x, TITLE_HEIGHT, x + width, TITLE_HEIGHT + height), rows, colours)[0]
        agreed = {claim for relation in scenes[1 - side].relations for claim in _claims(relation, scenes[1 - side])}
        for row, relation in enumerate(rows):
            if agreed.isdisjoint(_claims(relation, scene)):
                y = top + row * ROW_HEIGHT
                shapes.append(Box(Rect(x - 8, y - 6, x + COLUMN + 8, y + ROW_HEIGHT - 8), SHADE))
        shapes += list_panel(scene, Rect(x, top, x + COLUMN, bottom), rows, colours)
    caption = ". ".join(filter(None, ["Shaded: said by one side only", PurePath(left.image or "").name, left.detector]))
    shapes.append(line(caption, MARGIN, bottom + CAPTION_HEIGHT / 2, 17, 2 * COLUMN, MUTED))
    return Drawing(2 * (MARGIN + COLUMN) + GUTTER, bottom + CAPTION_HEIGHT, shapes)


def _claims(relation: Relation, scene: Scene) -> list[tuple[object, ...]]:
    """Name a relation by its boxes, since two confidences number the objects differently."""
    ends, run = (relation.subject.box, relation.object and relation.object.box), run_behind(scene)
    is_symmetric = bool(run and normalise(relation.predicate) in run.rules.symmetric_predicates)
    return [(normalise(relation.phrase), *pair) for pair in (ends, *[ends[::-1]] * is_symmetric)]
