"""Changes numbers in the text of a rule file, and leaves its comments and layout alone."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from vrd_rules.rules.language import fields
from vrd_rules.rules.language.document import Node, Scalar, Table, parse_document
from vrd_rules.rules.language.draft import source_of
from vrd_rules.rules.problems import Place, Problems
from vrd_rules.text import normalise

# Quoted text, exponents and numbers compared for equality (`gap == 0`, a rank of 1) are part of a rule's meaning.
_IN_CONDITION = re.compile(
    r""" "[^"]*" | '[^']*' | (?:[=!]=|\*\*)\s*-?[\d.]+ | [\d.]+\s*[=!]= | [^\W\d]\w*
    | (?P<number> (?:\d+\.?\d*|\.\d+) (?:[eE][+-]?\d+)? )""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Number:
    """`kind` is threshold, base, points or min_score. `predicate` is None where it may affect any rule."""

    line: int
    column: int
    written: str
    kind: str
    predicate: str | None

    @property
    def value(self) -> float:
        return float(self.written)


class RuleText:
    """A rule file that is known to load."""

    def __init__(self, text: str) -> None:
        text, source = source_of(text, "")
        self._lines, self._problems = source.lines, Problems()
        self._values = _by_key(parse_document(text, source, self._problems))
        # A YAML alias shows one place several times.
        self.numbers = list({(n.line, n.column): n for n in self._numbers()}.values())

    @property
    def extends(self) -> Scalar | None:
        node = self._values.get("extends")
        return node if isinstance(node, Scalar) else None

    def text(self, values: Mapping[Number, float], extends: str | None = None) -> str:
        edits = [
            (n.line, n.column, len(n.written), f"{value:+g}" if n.written[0] in "+-" else f"{value:g}")
            for n, value in values.items()
            if value != n.value
        ]
        if extends and self.extends:
            edits.append((*self.extends.place[1:], extends))
        lines = list(self._lines)
        for line, column, length, new in sorted(edits, reverse=True):
            lines[line] = lines[line][:column] + new + lines[line][column + length :]
        return "\n".join(lines)

    def _numbers(self) -> Iterator[Number]:
        yield from _whole(self._values.get("min score"), "min_score", None)
        for value in _by_key(self._values.get("params")).values():
            yield from _whole(value, "threshold", None)
        for rule in map(_by_key, fields.items(self._values.get("rules"))):
            predicate = normalise(fields.texts(rule["predicate"], "", self._problems)[0].value)
            for condition in fields.texts(rule.get("when"), "", self._problems):
                yield from _within(condition, predicate)
            yield from _whole(rule.get("base"), "base", predicate)
            for table in fields.items(rule.get("evidence")):
                for line, points in table.entries if isinstance(table, Table) else ():
                    yield from _within(line, predicate)
                    yield from _whole(points, "points", predicate)


def _by_key(node: Node | None) -> dict[str, Node]:
    return {normalise(key.value): value for key, value in node.entries} if isinstance(node, Table) else {}


def _at(place: Place, written: str, kind: str, predicate: str | None) -> Iterator[Number]:
    if place.text[place.column :].startswith(written):  # not so in a condition folded over several lines
        yield Number(place.line, place.column, written, kind, predicate)


def _whole(node: Node | None, kind: str, predicate: str | None) -> Iterator[Number]:
    if isinstance(node, Scalar):
        yield from _at(node.part(0, len(node.value)), node.value, kind, predicate)


def _within(node: Scalar, predicate: str) -> Iterator[Number]:
    for match in _IN_CONDITION.finditer(node.value) if node.value in node.place.text else ():
        if match["number"] and float(match["number"]):  # zero is a direction, as in dy > 0
            yield from _at(node.part(match.start(), len(match[0])), match[0], "threshold", predicate)


def with_param(text: str, name: str, value: float) -> str:
    """Change a param of a file that loads, or add it where it is only inherited."""
    text, source = source_of(text.removeprefix("\ufeff"), "")
    root = parse_document(text, source, Problems())
    params = _by_key(root).get("params")
    if written := _by_key(params).get(normalise(name)):
        (_, row, column, length), new = written.place, f"{value:g}"
    elif params and fields.is_empty(params):
        (_, row, column, length), new = params.place, f" {{{name}: {value:g}}}"
    else:
        table, new = (params, f"{name}: {value:g}") if params else (root, f"params: {{{name}: {value:g}}}")
        assert isinstance(table, Table)
        _, row, column, _ = table.place if table.inline else table.entries[0][0].place
        column, length, new = (column + 1, 0, f"{new}, ") if table.inline else (column, 0, f"{new}\n{' ' * column}")
    lines = list(source.lines)
    lines[row] = lines[row][:column] + new + lines[row][column + length :]
    return "\n".join(lines)
