"""A picture's objects and relations, and their JSON form."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple, Self, overload

import numpy as np

from vrd_rules.arrays import Floats, Ints, Pixels
from vrd_rules.errors import InputError, require_extra
from vrd_rules.explanation import Explanation
from vrd_rules.files import StrPath
from vrd_rules.objects import MAX_COORDINATE, Object, Objects
from vrd_rules.text import count, printable

SCHEMA = 1
NO_OBJECT = -1


@dataclass(frozen=True)
class Relation:
    """A subject, a predicate and an object; `object` is None for a fact about the subject alone."""

    subject: Object
    predicate: str
    object: Object | None
    score: float
    phrase: str = ""  # how the predicate reads in a sentence
    _explainer: Callable[[], Explanation] | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.phrase:
            object.__setattr__(self, "phrase", self.predicate)

    def __str__(self) -> str:
        return " ".join([self.subject.label, self.phrase, *([self.object.label] if self.object else [])])

    @property
    def numbered(self) -> str:
        """The sentence with the objects' ids: "person 0 riding horse 1"."""
        return printable(f"{self.subject} {self.phrase} {self.object or ''}".rstrip())

    @property
    def explanation(self) -> Explanation | None:
        """The checks behind this relation, worked out now; None for one read from a record."""
        return self._explainer() if self._explainer else None

    def explain(self) -> str:
        """Return the rule's conditions and evidence with the measured numbers."""
        return f"{self.numbered}   {self.score:.2f}\n{self.explanation or '  read from a record, not from a rule'}"

    def to_dict(self, *, explain: bool = False) -> dict[str, Any]:
        record: dict[str, Any] = {
            "subject": self.subject.id,
            "predicate": self.predicate,
            "object": self.object.id if self.object else None,
            "score": self.score,
        }
        if self.phrase != self.predicate:
            record["phrase"] = self.phrase
        if explain and (explanation := self.explanation):
            record["explanation"] = explanation.to_dict()
        return record


class Row(NamedTuple):
    """A relation by the positions of its objects."""

    subject: int
    predicate: str
    object: int
    score: float = 1.0
    phrase: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Relations(Sequence[Relation]):
    """Relations, best first. They stay arrays until one is asked for, because a crowd has millions."""

    objects: Objects
    predicates: Sequence[str]
    predicate_index: Ints
    subject_index: Ints
    object_index: Ints
    scores: Floats
    explainer: Callable[[int, int, int], Explanation] | None = None
    phrases: Sequence[str] | None = None

    @classmethod
    def from_rows(cls, objects: Objects, rows: Iterable[Row]) -> Self:
        """Build from rows in any order."""
        ranked = sorted(rows, key=lambda row: -row.score)
        subjects, predicates, partners, scores, phrases = zip(*ranked, strict=True) if ranked else [()] * 5
        ends = np.array(subjects, dtype=np.int32), np.array(partners, dtype=np.int32)
        return cls(objects, predicates, np.arange(len(ranked)), *ends, np.array(scores, dtype=float), None, phrases)

    def __len__(self) -> int:
        return len(self.scores)

    @overload
    def __getitem__(self, index: int) -> Relation: ...
    @overload
    def __getitem__(self, index: slice) -> list[Relation]: ...
    def __getitem__(self, index: int | slice) -> Relation | list[Relation]:
        if isinstance(index, slice):
            return list(self._build(index, self.objects))
        position = range(len(self))[index]
        return next(self._build(slice(position, position + 1), self.objects))

    def __iter__(self) -> Iterator[Relation]:
        objects, step = list(self.objects), 4096
        for start in range(0, len(self), step):
            yield from self._build(slice(start, start + step), objects)

    def _build(self, part: slice, objects: Objects | list[Object]) -> Iterator[Relation]:
        columns = (self.predicate_index, self.subject_index, self.object_index, self.scores)
        for predicate, subject, partner, score in zip(*(column[part].tolist() for column in columns), strict=True):
            explainer = partial(self.explainer, predicate, subject, partner) if self.explainer else None
            other = None if partner == NO_OBJECT else objects[partner]
            phrase = self.phrases[predicate] if self.phrases else ""
            yield Relation(objects[subject], self.predicates[predicate], other, score, phrase, explainer)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        shown = [relation.numbered for relation in self[:10]] + (["..."] if len(self) > 10 else [])
        return f"<Relations: {', '.join(shown) or 'none'}>"


@dataclass(frozen=True)
class Scene:
    """What was found in one picture."""

    objects: Objects
    relations: Relations
    width: float
    height: float
    image: str | None = None
    detector: str | None = None
    pixels: Pixels | None = field(default=None, repr=False, compare=False)

    def __str__(self) -> str:
        """The heading and one line a relation, as the command line prints them."""
        return self.describe()

    def describe(self, *, explain: bool = False) -> str:
        """Return the scene as text, with each relation's explanation on request."""
        found = f"{count(len(self.objects), 'object')}, {count(len(self.relations), 'relation')}"
        heading = printable(f"{self.image or 'scene'}: {found}" + (f" ({self.detector})" if self.detector else ""))
        if explain:
            return "\n".join([heading, *(relation.explain() for relation in self.relations)])
        return "\n".join([heading, *(f"  {relation.score:.2f}  {relation.numbered}" for relation in self.relations)])

    def save(self, path: StrPath) -> Path:
        """Write the two-panel figure as .png, .jpg, .svg or .pdf."""
        from vrd_rules.render.output import save_figure

        save_figure(self, Path(path))
        return Path(path)

    def to_dict(self, *, explain: bool = False) -> dict[str, Any]:
        """Return the scene record."""
        return {
            "schema": SCHEMA,
            "image": self.image,
            "width": self.width,
            "height": self.height,
            "detector": self.detector,
            "objects": [item.to_dict() for item in self.objects],
            "relations": [relation.to_dict(explain=explain) for relation in self.relations],
        }

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> Self:
        """Read a scene record."""
        schema = _field(record, "schema", Real, "a scene record", SCHEMA)
        if schema > SCHEMA:
            raise InputError(
                f"the record has schema {schema}, and this version reads up to {SCHEMA}: upgrade vrd-rules"
            )
        items = _field(record, "objects", list, "a scene record")
        objects = Objects(
            [_field(item, "box", Sequence, "an object") for item in items],
            [_field(item, "label", str, "an object") for item in items],
            [_field(item, "score", Real, "an object", 1.0) for item in items],
            ids=[_field(item, "id", object, "an object", index) for index, item in enumerate(items)],
        )
        positions = {object_id: index for index, object_id in enumerate(objects.ids)}
        rows = [_relation_row(item, positions) for item in _field(record, "relations", list, "a scene record", [])]
        width, height = checked_size([_field(record, side, Real, "a scene record") for side in ("width", "height")])
        image, detector = (_field(record, key, str, "a scene record", None) for key in ("image", "detector"))
        return cls(objects, Relations.from_rows(objects, rows), width, height, image, detector)

    def to_rows(self) -> list[dict[str, Any]]:
        """Return one flat dict a relation, ready for `pandas.DataFrame`."""
        return [
            {
                "image": self.image,
                **_columns("subject", relation.subject),
                "predicate": relation.predicate,
                **_columns("object", relation.object),
                "score": relation.score,
            }
            for relation in self.relations
        ]

    def to_networkx(self) -> Any:
        """Return a `MultiDiGraph` with a node an object and an edge a relation; a node lists its own `facts`."""
        graph = require_extra("networkx", "graph", "to_networkx()").MultiDiGraph(image=self.image)
        for item in self.objects:
            graph.add_node(item.id, label=item.label, score=item.score, box=item.box, facts={})
        for relation in self.relations:
            if relation.object is None:
                graph.nodes[relation.subject.id]["facts"][relation.predicate] = relation.score
            else:
                ends = (relation.subject.id, relation.object.id)
                graph.add_edge(*ends, key=relation.predicate, predicate=relation.predicate, score=relation.score)
        return graph


def checked_size(size: Any) -> tuple[float, float]:
    """Return an image's (width, height) as plain numbers."""
    sides = list(size) if isinstance(size, Iterable) else []
    if len(sides) != 2 or not all(isinstance(side, Real) and 0 < float(side) <= MAX_COORDINATE for side in sides):
        raise InputError(f"size: expected (width, height) as two positive numbers, got {size!r:.80}")
    width, height = (int(side) if side == int(side) else float(side) for side in sides)
    return width, height


_REQUIRED: Any = object()
_KIND_NAMES: dict[type, str] = {str: "text", list: "a list", Sequence: "a list", Real: "a number"}


def _field(record: Any, key: str, kind: type, owner: str, default: Any = _REQUIRED) -> Any:
    if not isinstance(record, Mapping):
        raise InputError(f"expected {owner} as {{...}}, got {record!r:.80}")
    value = record.get(key)
    if value is None and default is _REQUIRED:
        raise InputError(f'{owner} needs "{key}"; this one has {", ".join(map(str, record)) or "no keys"}')
    if value is None:
        return default
    if not isinstance(value, kind):
        raise InputError(f'"{key}" of {owner}: expected {_KIND_NAMES[kind]}, got {value!r:.80}')
    return value


def _relation_row(item: Any, positions: Mapping[Any, int]) -> Row:
    def position(object_id: Any) -> int:
        if not isinstance(object_id, int | float | str) or object_id not in positions:
            raise InputError(f"a relation names object {object_id!r:.80}, which the record does not have")
        return positions[object_id]

    subject = position(_field(item, "subject", object, "a relation"))
    partner = NO_OBJECT if item.get("object") is None else position(item["object"])
    score = _field(item, "score", Real, "a relation", 1.0)
    if not abs(score) < 1e300:
        raise InputError(f'"score" of a relation: expected a finite number, got {score!r:.80}')
    return Row(
        subject,
        _field(item, "predicate", str, "a relation"),
        partner,
        score,
        _field(item, "phrase", str, "a relation", ""),
    )


def _columns(role: str, item: Object | None) -> dict[str, Any]:
    names = [role, *(f"{role}_{name}" for name in ("id", "score", "x1", "y1", "x2", "y2"))]
    return dict(zip(names, (item.label, item.id, item.score, *item.box), strict=True)) if item else dict.fromkeys(names)
