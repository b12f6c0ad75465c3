"""The right panel: the relations with their scores."""

from collections.abc import Mapping, Sequence

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.fonts import line, shortened, tag, tag_size, text_width
from vrd_rules.render.shapes import FAINT, INK, MUTED, Arrow, Box, Rect, Shape

ROW_HEIGHT = 52
_SIZES = (22, 20, 18, 16)
_SCORE_WIDTH, _ARROW_WIDTH, _SPACE = 56, 30, 9


def list_panel(scene: Scene, area: Rect, listed: Sequence[Relation], colours: Mapping[ObjectId, str]) -> list[Shape]:
    shapes = list[Shape]()
    room = area.width - _SCORE_WIDTH - _ARROW_WIDTH - 4 * _SPACE
    size = next((s for s in _SIZES if all(sum(_widths(r, s, room)) <= room for r in listed)), _SIZES[-1])
    middle = area.top + ROW_HEIGHT / 2 - 8
    for relation in listed:
        shapes += _row(relation, area, middle, size, room, colours)
        middle += ROW_HEIGHT
    if len(scene.relations) > len(listed):
        shapes.append(
            line(f"and {len(scene.relations) - len(listed):,} more", area.left, middle, 22, area.width, MUTED)
        )
    elif not listed:
        message = "No relations found" if len(scene.objects) else "No objects detected"
        shapes.append(line(message, area.left, middle, 22, area.width, MUTED))
    return shapes


def _words(relation: Relation) -> list[str]:
    return [str(relation.subject), relation.phrase, *([str(relation.object)] if relation.object else [])]


def _widths(relation: Relation, size: float, room: float) -> list[float]:
    return [tag_size(shortened(word, size, room), size)[0] for word in _words(relation)]


def _shares(widths: list[float], room: float) -> list[float]:
    """Split the room so that only the longest words are cut."""
    shares = list(widths)
    for done, index in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        shares[index] = min(widths[index], room / (len(widths) - done))
        room -= shares[index]
    return shares


def _row(
    relation: Relation, area: Rect, middle: float, size: float, room: float, colours: Mapping[ObjectId, str]
) -> list[Shape]:
    shapes, left = list[Shape](), area.left
    shares = _shares(_widths(relation, size, room), room)
    for word, share, item in zip(_words(relation), shares, (relation.subject, None, relation.object), strict=False):
        text = shortened(word, size, share - 0.6 * size + 0.01)
        if item is None:
            shapes.append(line(text, left, middle, size, share))
            left += text_width(text, size) + _SPACE
            if relation.object:
                shapes.append(Arrow((left, middle), (left + _ARROW_WIDTH, middle), colours[relation.object.id], 3))
                left += _ARROW_WIDTH + _SPACE
        else:
            width, height = tag_size(text, size)
            shapes += tag(
                text, Rect(left, middle - height / 2, left + width, middle + height / 2), size, colours[item.id]
            )
            left += width + _SPACE
    bar = Rect(area.right - _SCORE_WIDTH, middle + 12, area.right, middle + 17)
    filled = bar._replace(right=bar.left + bar.width * min(max(relation.score, 0), 1))
    score = line(f"{relation.score:.2f}", bar.left + 3, middle - 3, 22, _SCORE_WIDTH)
    if relation.clip:
        shapes.append(line(relation.clip.scores, area.left, middle + 25, 14, area.width, MUTED))
    return [*shapes, score, Box(bar, FAINT), Box(filled, INK)]
