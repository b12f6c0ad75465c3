"""The frame in which an event starts, beside the reasons for it."""

from dataclasses import replace
from pathlib import PurePath

from vrd_rules.data.relations import Event, Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.figure import CAPTION_HEIGHT, GUTTER, MARGIN, NARROWEST_PANEL, PHOTO_SIZE, TITLE_HEIGHT, fitted
from vrd_rules.render.fonts import line, wrapped
from vrd_rules.render.list_panel import ROW_HEIGHT, relation_row
from vrd_rules.render.looks import looks_of
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import INK, MUTED, Drawing, Rect, Shape

_WIDTH, _VERDICT_WIDTH, _SIZE, _LINE_HEIGHT, _MOST_LINES = 640, 64, 16, 22, 80

TextRow = tuple[str, str, str]  # a verdict, the text beside it and their colour


def snapshot(scene: Scene, event: Event) -> Drawing:
    """The event's relation must be able to explain itself, as those of `scene.relations` can."""
    relation, (width, height) = event.relation, fitted(scene, *PHOTO_SIZE)
    ends = [item for item in (relation.subject, relation.object) if item and item.id not in scene.objects.ids]
    scene = replace(scene, objects=scene.objects.extended(ends))
    looks, panel = looks_of(scene, [relation]), max(width, NARROWEST_PANEL)
    photo, left = Rect(MARGIN, TITLE_HEIGHT, MARGIN + width, TITLE_HEIGHT + height), MARGIN + panel + GUTTER
    shapes: list[Shape] = photo_panel(scene, photo, [relation], looks)[0]
    shapes += relation_row(relation, Rect(left, TITLE_HEIGHT, left + _WIDTH, TITLE_HEIGHT + ROW_HEIGHT), looks)
    middle = TITLE_HEIGHT + ROW_HEIGHT
    for verdict, text, colour in _reasons(relation)[:_MOST_LINES]:
        middle += _LINE_HEIGHT + 8 * bool(verdict)
        shapes += [line(verdict, left, middle, _SIZE, _VERDICT_WIDTH, colour, bold=True)] if verdict else []
        shapes.append(line(text, left + _VERDICT_WIDTH, middle, _SIZE, _WIDTH - _VERDICT_WIDTH, colour))
    title = f"From {event.start:.2f} s" + (f", going {event.direction}" if event.direction else "")
    shapes += [
        line(PurePath(scene.image or "Objects").name, MARGIN, TITLE_HEIGHT / 2 + 2, 24, panel, bold=True),
        line(title, left, TITLE_HEIGHT / 2 + 2, 24, _WIDTH, bold=True),
        line(
            f"frame {scene.frame}, {scene.time or 0:.2f} s", MARGIN, photo.bottom + CAPTION_HEIGHT / 2, 17, panel, MUTED
        ),
    ]
    return Drawing(left + _WIDTH + MARGIN, max(TITLE_HEIGHT + height, middle) + CAPTION_HEIGHT, shapes)


def _reasons(relation: Relation) -> list[TextRow]:
    if not (explanation := relation.explanation):
        return []
    parts = [
        part
        for check in explanation.checks
        if check.points != 0
        for part in ((check.verdict, check.condition, INK), ("", check.measured, MUTED))
    ]
    parts += [("=", explanation.total, INK)] * explanation.is_scored
    parts += [("clip", f'"{explanation.clip.prompt}": {explanation.clip.scores}', INK)] if explanation.clip else []
    parts.append(("rule", explanation.rule, MUTED))
    return [
        (verdict * (not number), row, colour)
        for verdict, text, colour in parts
        for number, row in enumerate(wrapped(text, _SIZE, _WIDTH - _VERDICT_WIDTH))
        if row
    ]
