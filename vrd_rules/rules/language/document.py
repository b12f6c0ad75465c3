"""YAML text as a tree that remembers its places.

The tree is built from parser events. So every scalar stays text (`no`, `on` and `1e2` mean what the key expects),
no tag constructs anything, and the limits apply before a deep or self-multiplying file costs anything.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from vrd_rules.rules.language.slips import slip_before, slip_in_folded
from vrd_rules.rules.problems import Place, Problem, Problems, Source, Word

MAX_BYTES = 2 << 20
MAX_DEPTH = 20
MAX_VALUES = 200_000


@dataclass(slots=True)
class Scalar(Word):
    quoted: bool = False

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.value in ("", "~", "null")

    def part(self, start: int, length: int) -> Place:
        """Return the place of a part of the value; of all of it where escapes or line breaks hide the part."""
        column = self.place.text.find(self.value, self.place.column)
        return self.place if column < 0 else self.place._replace(column=column + start, length=length)


@dataclass(slots=True)
class Items:
    place: Place
    inline: bool
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    place: Place
    inline: bool
    entries: list[tuple[Scalar, "Node"]] = field(default_factory=list)


Node = Scalar | Items | Table


def parse_document(text: str, source: Source, problems: Problems) -> Node:
    """Return the file's one document."""
    try:
        return _Builder(yaml.parse(text, Loader=yaml.CSafeLoader), source, problems).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, source, problems) from None
    except yaml.reader.ReaderError as error:
        before = text.encode()[: error.position].decode(errors="ignore").split("\n")
        place = Place(source, len(before) - 1, len(before[-1]))
        raise problems.fatal(place, "a control character is not allowed in YAML", "delete it") from None


def _syntax_error(error: yaml.MarkedYAMLError, source: Source, problems: Problems) -> Exception:
    mark: Any = error.problem_mark
    if mark.line >= len(source.lines) - 1 and error.context_mark:  # ran off the end: show what was left open
        mark = error.context_mark
    place = Place(source, mark.line, mark.column)
    if "\t" in place.text[: place.column + 1]:
        hint = "indent with spaces, not tabs"
    elif re.search(r"[\s\[,]\*[\w -]*.?$", place.text[: place.column + 1]):
        hint = _GLOB_HINT
    elif place.text[: place.column].count("[") + place.text[: place.column].count("{") > 10 * MAX_DEPTH:
        hint = f"it is nested deeper than the limit of {MAX_DEPTH} levels"
    elif slip := slip_before(source, error.problem_mark.line if error.problem_mark else place.line):
        return problems.fatal(slip.place, slip.message, slip.hint)
    else:
        hint = "check the indentation, and that brackets and quotes are closed"
    return problems.fatal(place, f"not valid YAML: {error.problem}", hint)


_GLOB_HINT = 'a glob that starts with * needs quotes, as in "*table"'


class _Builder:
    def __init__(self, events: Iterator[Any], source: Source, problems: Problems) -> None:
        self.events, self.source, self.problems = events, source, problems
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = 0
        self.slip: Problem | None = None  # told last, as a syntax error further down may have a better explanation

    def document(self) -> Node:
        roots = [self.node(next(self.events), 0) for event in self.events if type(event) is yaml.DocumentStartEvent]
        roots = [root for root in roots if not (isinstance(root, Scalar) and root.is_null)]
        if self.slip:
            raise self.problems.fatal(self.slip.place, self.slip.message, self.slip.hint)
        if len(roots) > 1:
            self.problems.add(roots[1].place, "a second YAML document starts here", "remove the --- line above it")
        return roots[0] if roots else Scalar(Place(self.source, 0, 0), "")

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        place = Place(self.source, start.line, start.column, length)
        if depth > MAX_DEPTH:
            raise self.problems.fatal(place, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if type(event) is yaml.AliasEvent:
            return self.alias(str(event.anchor), place)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self.problems.add(place, "YAML tags are not allowed", 'remove it; to negate a condition, write "not"')
        size_before = self.size
        self.grow(1, place)
        node: Node
        if type(event) is yaml.ScalarEvent:
            node = Scalar(place, event.value, bool(event.style))
            if end.line > start.line and event.value and not event.style:
                self.slip = self.slip or slip_in_folded(self.source, start.line, end.line)
        elif type(event) is yaml.SequenceStartEvent:
            node = Items(place, bool(event.flow_style), self.children(depth))
        else:
            node = Table(place, event.flow_style, self.entries(self.children(depth)))
        if event.anchor:
            self.anchors[event.anchor] = (node, self.size - size_before)
        return node

    def children(self, depth: int) -> list[Node]:
        nodes = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            nodes.append(self.node(event, depth + 1))
        return nodes

    def entries(self, nodes: list[Node]) -> list[tuple[Scalar, Node]]:
        own, merged = [], []
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.add(key.place, "a key must be plain text")
            elif key.value == "<<" and isinstance(value, Table):
                merged += value.entries
            else:
                own.append((key, value))
        starts = [key for key, _ in own if key.value == "predicate"]
        if len(starts) > 1 and sum(key.value == "subject" for key, _ in own) > 1:
            self.slip = self.slip or Problem(starts[1].place, "a rule starts with a dash", 'write "- predicate: ..."')
        overridden = {key.value for key, _ in own} if merged else ()
        return [entry for entry in merged if entry[0].value not in overridden] + own

    def alias(self, anchor: str, place: Place) -> Node:
        if anchor not in self.anchors:
            self.problems.add(place, f"YAML reads *{anchor} as an alias, and no anchor has that name", _GLOB_HINT)
            return Scalar(place, f"*{anchor}")
        node, size = self.anchors[anchor]
        self.grow(size, place)
        return node

    def grow(self, size: int, place: Place) -> None:
        self.size += size
        if self.size > MAX_VALUES:
            raise self.problems.fatal(place, f"more than the limit of {MAX_VALUES:,} values, with aliases expanded")
