"""The right panel as a node-link picture: each object once, left or right, and the predicates down the middle."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.fonts import shortened, tag_size
from vrd_rules.render.list_panel import ROW_HEIGHT, closing_line, row_middle
from vrd_rules.render.looks import Look, by_pair, predicate_tag, predicates_of
from vrd_rules.render.shapes import INK, SHADE, WHITE, Arrow, Line, Point, Rect, Shape

_NODE_SIZE, _EDGE_SIZE, _NODE_SHARE, _EDGE_SHARE = 20, 17, 0.24, 0.3

Edge = list[Relation]  # all that one pair has, or one object's facts


def graph_panel(
    scene: Scene,
    area: Rect,
    listed: Sequence[Relation],
    looks: Mapping[ObjectId, Look],
    shaded: Collection[Relation] = (),
) -> list[Shape]:
    edges, is_right, rows = list[Edge](), dict[ObjectId, bool](), dict[ObjectId, float]()
    for walked, sides in _parts(by_pair(listed)):
        part = _untangled(walked, sides)
        rows |= {node: len(edges) + row for node, row in _node_rows(part, sides).items()}
        edges, is_right = edges + part, is_right | sides
    # A few edges spread out over the panel.
    stretch = min((area.height / ROW_HEIGHT - (len(listed) < len(scene.relations))) / max(len(edges), 1), 2)

    def level(row: float) -> float:
        return row_middle(area, (row + 0.5) * stretch - 0.5)

    names = {item.id: str(item) for relation in listed for item in (relation.subject, relation.object) if item}
    names = {node: shortened(name, _NODE_SIZE, _NODE_SHARE * area.width) for node, name in names.items()}
    sizes = {node: tag_size(name, _NODE_SIZE) for node, name in names.items()}
    left, right = (max((sizes[n][0] for n in names if is_right[n] == side), default=0) for side in (False, True))
    inner, nodes = Rect(area.left + left, area.top, area.right - right, area.bottom), dict[ObjectId, Rect]()
    for node, (width, height) in sizes.items():
        x = inner.right + width / 2 if is_right[node] else inner.left - width / 2
        nodes[node] = Rect.around((x, level(rows[node])), width, height)

    links, tags = list[Shape](), list[Shape]()
    texts = [shortened(predicates_of(edge, _EDGE_SIZE), _EDGE_SIZE, _EDGE_SHARE * area.width) for edge in edges]
    widest = max((tag_size(text, _EDGE_SIZE)[0] + 8 for text in texts), default=0)
    for row, (edge, text) in enumerate(zip(edges, texts, strict=True)):
        (width, height), middle = tag_size(text, _EDGE_SIZE), (inner.centre[0], level(row))
        colour, points = looks[_ends(edge)[-1]].colour, list[list[Point]]()
        is_turn = len({is_right[end] for end in _ends(edge)}) < len(_ends(edge))  # it goes back to the same side
        for end in _ends(edge):
            # Links run level until they are clear of every predicate, and meet a node in the order of their rows.
            bend = middle[0] + (widest / 2 + 4) * (1 if is_right[end] else -1)
            y = middle[1] + is_turn * (6 if rows[end] > _mean(map(rows.__getitem__, _ends(edge))) else -6)
            own = [number for number, other in enumerate(edges) if end in _ends(other)]
            spread = (own.index(row) - (len(own) - 1) / 2) * min(12, 30 / len(own))
            port = (inner.right - 3 if is_right[end] else inner.left + 3, nodes[end].centre[1] + spread)
            points.append([port, (bend, y), (middle[0], y)])
        path = [*points[0], *(point for back in points[1:] for point in back[:0:-1])]
        links += [Line(path, INK, 4.6), *(Arrow(back[1], back[0], colour, 2.6) for back in points[1:])]
        links.append(Line(path, colour, 2.4))
        fill = SHADE if any(relation in shaded for relation in edge) else WHITE
        rect = Rect.around(middle, width + 8, height + 2)
        tags.append(predicate_tag(text, rect, _EDGE_SIZE, looks[edge[0].subject.id].colour, fill))
    tags += [looks[node].tag(names[node], rect, _NODE_SIZE) for node, rect in nodes.items()]
    return links + tags + closing_line(scene, area, len(listed), len(edges) * stretch)


def _ends(edge: Edge) -> list[ObjectId]:
    return [item.id for item in (edge[0].subject, edge[0].object) if item]


def _parts(edges: list[Edge]) -> list[tuple[list[Edge], dict[ObjectId, bool]]]:
    """Return each connected part, with whether a node is on the right. Most links cross from left to right."""
    parts, waiting = [], list(edges)

    def walk(node: ObjectId, side: bool, part: list[Edge], sides: dict[ObjectId, bool]) -> None:
        sides[node] = side
        while edge := next((edge for edge in waiting if node in _ends(edge)), None):
            waiting.remove(edge)
            part.append(edge)
            for end in _ends(edge):
                if end not in sides:
                    walk(end, not side, part, sides)

    while waiting:
        part, sides = list[Edge](), dict[ObjectId, bool]()
        walk(_ends(waiting[0])[0], False, part, sides)
        turned = sum(sides[_ends(edge)[0]] - sides[_ends(edge)[-1]] for edge in part) > 0
        parts.append((part, {node: side != turned for node, side in sides.items()}))
    return parts


def _untangled(part: list[Edge], sides: Mapping[ObjectId, bool]) -> list[Edge]:
    """Move each edge towards its nodes, of which one with few edges pulls harder. Then try swapping neighbours."""
    degrees = Counter(end for edge in part for end in _ends(edge))
    for _ in range(6):
        rows = _node_rows(part, sides)
        pulls = [[(rows[end], degrees[end] ** -1) for end in _ends(edge)] for edge in part]
        wanted = [sum(row * pull for row, pull in ends) / sum(pull for _, pull in ends) for ends in pulls]
        part = [part[row] for row in sorted(range(len(part)), key=wanted.__getitem__)]

    def slant(order: list[Edge]) -> float:
        rows = _node_rows(order, sides)
        return sum((rows[end] - row) ** 2 for row, edge in enumerate(order) for end in _ends(edge))

    for row in [*range(len(part) - 1)] * 2:
        part = min(part, [*part[:row], part[row + 1], part[row], *part[row + 2 :]], key=slant)
    return part


def _node_rows(part: list[Edge], sides: Mapping[ObjectId, bool]) -> dict[ObjectId, float]:
    """Put each node level with the middle of its edges, and at least a row from the next."""
    own, places = defaultdict(list), dict[ObjectId, float]()
    for row, edge in enumerate(part):
        for end in _ends(edge):
            own[end].append(row)
    for side in (False, True):
        column, last = sorted((node for node in own if sides[node] == side), key=lambda node: _mean(own[node])), -1.0
        for number, node in enumerate(column):
            last = places[node] = min(max(_mean(own[node]), last + 1), len(part) - len(column) + number)
    return places


def _mean(values: Iterable[float]) -> float:
    return sum(numbers := list(values)) / len(numbers)
