"""The right panel: the relations with their scores."""

from collections.abc import Collection, Mapping, Sequence

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.fonts import TAG_PADDING, line, shortened, tag_size
from vrd_rules.render.looks import Look
from vrd_rules.render.shapes import FAINT, INK, MUTED, SHADE, Arrow, Box, Rect, Shape

ROW_HEIGHT = 52
_SIZES = (22, 20, 18, 16)
_SCORE_WIDTH, _ARROW_WIDTH, _SPACE = 56, 26, 10
_BESIDE_WORDS = _SCORE_WIDTH + _ARROW_WIDTH + 3 * _SPACE


def list_panel(
    scene: Scene,
    area: Rect,
    listed: Sequence[Relation],
    looks: Mapping[ObjectId, Look],
    shaded: Collection[Relation] = (),
) -> list[Shape]:
    shapes = list[Shape]()
    size, widths = _columns(listed, area.width - _BESIDE_WORDS)
    for row, relation in enumerate(listed):
        middle = row_middle(area, row)
        if relation in shaded:
            shapes.append(Box(Rect.around((area.centre[0], middle + 1), area.width + 16, ROW_HEIGHT - 2), SHADE))
        shapes += _row(relation, area, middle, size, widths[row], looks)
    return shapes + closing_line(scene, area, len(listed), len(listed))


def relation_row(relation: Relation, area: Rect, looks: Mapping[ObjectId, Look]) -> list[Shape]:
    """Return one relation, as the first row of a list."""
    size, (widths,) = _columns([relation], area.width - _BESIDE_WORDS)
    return _row(relation, area, row_middle(area, 0), size, widths, looks)


def row_middle(area: Rect, row: float) -> float:
    return area.top + (row + 0.5) * ROW_HEIGHT - 8


def closing_line(scene: Scene, area: Rect, listed: int, row: float) -> list[Shape]:
    """Count the relations that are not listed, or say that there are none."""
    if rest := len(scene.relations) - listed:
        message = f"and {rest:,} more"
    else:
        message = "" if listed else "No relations found" if len(scene.objects) else "No objects detected"
    return [line(message, area.left, row_middle(area, row), 22, area.width, MUTED)] if message else []


def _words(relation: Relation) -> list[str]:
    return [str(relation.subject), relation.phrase, *([str(relation.object)] if relation.object else [])]


def _columns(listed: Sequence[Relation], room: float) -> tuple[float, list[list[float]]]:
    """Return the font size and the room for each row's words, which line up where they can."""
    for size in _SIZES:
        rows = [[tag_size(shortened(word, size, room), size)[0] for word in _words(r)] for r in listed]
        widest = [max((row[column] for row in rows if row[2:]), default=0) for column in range(3)]
        lined_up = [widest if row[2:] else [max(row[0], widest[0]), row[1]] for row in rows]
        if all(sum(row) <= room for row in lined_up):
            return size, lined_up
        if size < _SIZES[1] and all(sum(row) <= room for row in rows):
            break
    return size, [_shares(row, room) for row in rows]


def _shares(widths: list[float], room: float) -> list[float]:
    """Split the room so that only the longest words are cut."""
    shares = list(widths)
    for done, index in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        shares[index] = min(widths[index], room / (len(widths) - done))
        room -= shares[index]
    return shares


def _row(
    relation: Relation, area: Rect, middle: float, size: float, shares: list[float], looks: Mapping[ObjectId, Look]
) -> list[Shape]:
    shapes, left = list[Shape](), area.left
    for word, share, item in zip(_words(relation), shares, (relation.subject, None, relation.object), strict=False):
        text = shortened(word, size, share - TAG_PADDING * size + 0.01)
        if item is None:
            shapes.append(line(text, left, middle, size, share))
            left += share - TAG_PADDING * size + _SPACE
            if relation.object:
                shapes.append(Arrow((left, middle), (left + _ARROW_WIDTH, middle), looks[relation.object.id].colour, 3))
                left += _ARROW_WIDTH + _SPACE
        else:
            width, height = tag_size(text, size)
            shapes.append(looks[item.id].tag(text, Rect.around((left + width / 2, middle), width, height), size))
            left += share + _SPACE
    bar = Rect(area.right - _SCORE_WIDTH, middle + 12, area.right, middle + 17)
    filled = bar._replace(right=bar.left + bar.width * min(max(relation.score, 0), 1))
    score = line(f"{relation.score:.2f}", bar.left + 3, middle - 3, 22, _SCORE_WIDTH)
    if relation.clip:
        shapes.append(line(relation.clip.scores, area.left, middle + 26, 14, area.width, MUTED))
    return [*shapes, score, Box(bar, FAINT), Box(filled, INK)]
