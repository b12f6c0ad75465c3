"""One photo under two rule sets, side by side."""

from pathlib import PurePath

from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.figure import CAPTION_HEIGHT, GUTTER, MARGIN, TITLE_HEIGHT, first_relations, fitted
from vrd_rules.render.fonts import line
from vrd_rules.render.graph_panel import graph_panel
from vrd_rules.render.list_panel import ROW_HEIGHT, list_panel
from vrd_rules.render.looks import shared_looks
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import MUTED, Drawing, Rect, Shape
from vrd_rules.rules.explain.trials import rules_name, run_behind
from vrd_rules.text import count, normalise

COLUMN, PHOTO_HEIGHT, MOST_ROWS = 680, 510, 8


def side_by_side(left: Scene, right: Scene, graph: bool = False) -> Drawing:
    scenes = (left, right)
    listed = [first_relations(scene, MOST_ROWS) for scene in scenes]
    looks, shapes = shared_looks(*listed), list[Shape]()
    top = TITLE_HEIGHT + max(fitted(scene, COLUMN, PHOTO_HEIGHT)[1] for scene in scenes) + 26
    bottom = top + ROW_HEIGHT * min(max(len(left.relations), len(right.relations), 1), MOST_ROWS)
    for side, (scene, rows) in enumerate(zip(scenes, listed, strict=True)):
        x, (width, height) = MARGIN + side * (COLUMN + GUTTER), fitted(scene, COLUMN, PHOTO_HEIGHT)
        title = f"{PurePath(rules_name(scene)).name}: {count(len(scene.relations), 'relation')}"
        shapes.append(line(title, x, TITLE_HEIGHT / 2 + 2, 24, COLUMN, bold=True))
        shapes += photo_panel(scene, Rect(x, TITLE_HEIGHT, x + width, TITLE_HEIGHT + height), rows, looks[side])[0]
        agreed = {claim for relation in scenes[1 - side].relations for claim in _claims(relation, scenes[1 - side])}
        disputed = [relation for relation in rows if agreed.isdisjoint(_claims(relation, scene))]
        panel = graph_panel if graph else list_panel
        shapes += panel(scene, Rect(x, top, x + COLUMN, bottom), rows, looks[side], disputed)
    caption = ". ".join(filter(None, ["Shaded: said by one side only", PurePath(left.image or "").name, left.detector]))
    shapes.append(line(caption, MARGIN, bottom + CAPTION_HEIGHT / 2, 17, 2 * COLUMN, MUTED))
    return Drawing(2 * (MARGIN + COLUMN) + GUTTER, bottom + CAPTION_HEIGHT, shapes)


def _claims(relation: Relation, scene: Scene) -> list[tuple[object, ...]]:
    """Name a relation by its boxes, since two confidences number the objects differently."""
    ends, run = (relation.subject.box, relation.object and relation.object.box), run_behind(scene)
    is_symmetric = bool(run and normalise(relation.predicate) in run.rules.symmetric_predicates)
    return [(normalise(relation.phrase), *pair) for pair in (ends, *[ends[::-1]] * is_symmetric)]
