"""Typed values out of the document tree; a wrong one becomes a problem and a harmless stand-in."""

import math
from collections.abc import Callable, Collection

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.data.columns import Polygon
from vrd_rules.errors import suggest
from vrd_rules.rules.engine.zones import area_within
from vrd_rules.rules.language.document import Items, Node, Scalar, Table
from vrd_rules.rules.problems import Problems
from vrd_rules.text import normalise

MAX_CORNERS = 200
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def is_empty(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_null)


def _wrong(node: Node, name: str, expected: str, problems: Problems, hint: str = "") -> None:
    if isinstance(node, Scalar):
        received = f'"{node.value:.40}"' if node.value else "nothing"
    else:
        received = "a list" if isinstance(node, Items) else "key: value lines"
    problems.add(node.place, f"{name} must be {expected}, got {received}", hint)


def entries(
    node: Node | None, name: str, problems: Problems, same: Callable[[str], str] = normalise
) -> list[tuple[Scalar, Node]]:
    """Return a table's entries; keys that `same` makes equal are duplicates."""
    if node is None or is_empty(node):
        return []
    if not isinstance(node, Table):
        _wrong(node, name, "key: value lines", problems)
        return []
    seen: dict[str, tuple[Scalar, Node]] = {}
    for key, value in node.entries:
        first, _ = seen.setdefault(same(key.value), (key, value))
        if first is not key:
            problems.add(key.place, f'duplicate key "{key.value}"', f"it is already on line {first.place.line + 1}")
    return list(seen.values())


def known_keys(node: Node, name: str, keys: Collection[str], problems: Problems) -> dict[str, Node]:
    """Return a table's values by key, where only `keys` are allowed."""
    values = {}
    for key, value in entries(node, name, problems):
        spelling = normalise(key.value).replace(" ", "_")
        if spelling in keys:
            values[spelling] = value
        else:
            problems.add(key.place, f'unknown key "{key.value}"', suggest(spelling, keys))
    return values


def items(node: Node | None) -> list[Node]:
    """Return a list's items; a single value counts as a list of one."""
    if isinstance(node, Items):
        return [item for item in node.items if not is_empty(item)]
    return [] if node is None or is_empty(node) else [node]


def text(node: Node, name: str, problems: Problems) -> Scalar | None:
    if isinstance(node, Scalar) and node.value.strip():
        return node
    _wrong(node, name, "text", problems)
    return None


def texts(node: Node | None, name: str, problems: Problems) -> list[Scalar]:
    return [value for item in items(node) if (value := text(item, name, problems))]


def number(node: Node, name: str, problems: Problems, low: float = -1e12, high: float = 1e12) -> float:
    value = math.nan
    if isinstance(node, Scalar):
        try:
            value = float(node.value)
        except ValueError:
            hint = "write a decimal point, not a comma" if "," in node.value else ""
            _wrong(node, name, "a number", problems, hint)
            return high
    if not low <= value <= high:
        _wrong(node, name, f"a number from {low:g} to {high:g}", problems)
        return high
    return value


def flag(node: Node | None, name: str, problems: Problems) -> bool:
    if node is None:
        return False
    if isinstance(node, Scalar) and node.value.lower() in _FLAGS:
        return _FLAGS[node.value.lower()]
    _wrong(node, name, "true or false", problems)
    return False


def choice(node: Node | None, name: str, options: Collection[str], problems: Problems) -> str | None:
    if node is None or is_empty(node):
        return None
    if isinstance(node, Scalar) and node.value.lower() in options:
        return node.value.lower()
    _wrong(node, name, " or ".join(options), problems, suggest(node.value, options) if isinstance(node, Scalar) else "")
    return None


def polygon(node: Node, name: str, problems: Problems) -> Polygon:
    about, points = f'zone "{name}"', [items(point) for point in items(node)]
    if not 3 <= len(points) <= MAX_CORNERS or any(len(point) != 2 for point in points):
        hint = "as in [[0.1, 0.2], [0.4, 0.2], [0.4, 0.9]]"
        problems.add(node.place, f"{about} must be 3 to {MAX_CORNERS} corners, each [x, y]", hint)
        return ()
    corners = tuple((number(x, about, problems, 0, 1e6), number(y, about, problems, 0, 1e6)) for x, y in points)
    if _crosses_itself(np.array(corners)) or not area_within(np.array(corners), 0, 0, 1e6, 1e6) > 1e-9:
        problems.add(node.place, f"{about} crosses itself or has no area", "list its corners in order around it")
    return corners


def line(node: Node, name: str, problems: Problems) -> Polygon:
    about, points = f'line "{name}"', [items(point) for point in items(node)]
    if [len(point) for point in points] != [2, 2]:
        problems.add(node.place, f"{about} must be two ends, each [x, y]", "as in [[0.5, 0], [0.5, 1]]")
        return ()
    ends = tuple((number(x, about, problems, 0, 1e6), number(y, about, problems, 0, 1e6)) for x, y in points)
    if ends[0] == ends[1]:
        problems.add(node.place, f"{about} has no length", "give it two different ends")
    return ends


def _crosses_itself(corners: Floats) -> bool:
    starts, ends = corners, np.roll(corners, -1, axis=0)
    along = (ends - starts)[:, None]
    sides = [(along[..., ::-1] * (points - starts[:, None])) @ [-1, 1] for points in (starts, ends)]
    straddles = sides[0] * sides[1] < 0
    return bool((straddles & straddles.T).any())
