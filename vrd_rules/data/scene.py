"""A picture's objects and relations, and their JSON form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.columns import MAX_COORDINATE
from vrd_rules.data.explanation import ClipOpinion
from vrd_rules.data.objects import Notes, Object, Objects
from vrd_rules.data.relations import Event, Relations, Row
from vrd_rules.errors import InputError
from vrd_rules.text import StrPath, count, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from vrd_rules.rules.explain.absence import WhyNot

SCHEMA = 1
_NUMBER: Any = (float, int, Real)  # the plain types first, which are far quicker to check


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
    frame: int | None = None
    time: float | None = None
    started: tuple[Event, ...] = field(default=(), repr=False, compare=False)  # in this step of a stream
    ended: tuple[Event, ...] = field(default=(), repr=False, compare=False)

    @classmethod
    def of(cls, objects: Objects, size: Any, rows: Iterable[Row] = (), **about: Any) -> Self:
        return cls(objects, Relations.from_rows(objects, rows), *checked_size(size), **about)

    def __str__(self) -> str:
        """The heading and one line a relation, as the command line prints them."""
        return self.describe()

    def describe(self, *, explain: bool = False) -> str:
        """Return the scene as text, with each relation's explanation on request."""
        found = f"{count(len(self.objects), 'object')}, {count(len(self.relations), 'relation')}"
        heading = printable(f"{self.image or 'scene'}: {found}" + (f" ({self.detector})" if self.detector else ""))
        if explain:
            return "\n".join([heading, *(relation.explain() for relation in self.relations)])
        lines = (f"  {r.score:.2f}  {r.numbered}" + (f"  ({r.clip.scores})" if r.clip else "") for r in self.relations)
        return "\n".join([heading, *lines])

    def why_not(self, sentence: str) -> "WhyNot":
        """Say why a relation such as "person riding horse" is absent."""
        from vrd_rules.rules.explain.absence import explain_absence

        return explain_absence(self, sentence)

    def caption(self) -> str:
        """Return the scene in plain sentences: "Two people are riding horses."."""
        from vrd_rules.io.writers.captions import caption_of

        return caption_of(self)

    def save(self, path: StrPath, *, compare: "Scene | None" = None, graph: bool = False) -> Path:
        """Write the figure as .png, .jpg, .svg or .pdf, or the scene graph as .graphml, .dot or Visual Genome's .json.

        A figure may show this scene beside the one to `compare`, and a node-link `graph` in place of the list.
        """
        from vrd_rules.render.saving import save_scene

        save_scene(self, Path(path), compare, graph)
        return Path(path)

    def save_steps(self, path: StrPath) -> Path:
        """Write a .gif that goes from the photo through each pair's conditions to the result."""
        from vrd_rules.render.gif import save_steps

        save_steps(self, Path(path))
        return Path(path)

    def plot(self, ax: "Axes | None" = None, *, legend: bool = True) -> "Axes":
        """Draw into matplotlib axes, in the image's pixel coordinates, with the relations as their legend."""
        from vrd_rules.render.artists import plot

        return plot(self, ax, legend)

    def draw(self, frame: Pixels, *, bgr: bool = False) -> Pixels:
        """Return a copy of an RGB array, or with `bgr` of one from OpenCV, with the scene drawn on it."""
        from vrd_rules.render.overlay import drawn_on

        return drawn_on(frame, self, bgr)

    def _repr_png_(self) -> bytes:
        from vrd_rules.render.export import figure_bytes

        return figure_bytes(self, "png")

    def to_dict(self, *, explain: bool = False) -> dict[str, Any]:
        """Return the scene record."""
        return {
            "schema": SCHEMA,
            "image": self.image,
            "width": self.width,
            "height": self.height,
            "detector": self.detector,
            **self._moment(),
            "objects": [item.to_dict() for item in self.objects],
            **{name: lines.tolist() for name, lines in self.objects.notes.lines.items()},
            "relations": [relation.to_dict(explain=explain) for relation in self.relations],
        }

    def _moment(self) -> dict[str, Any]:
        return {} if self.frame is None else {"frame": self.frame, "time": self.time}

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> Self:
        """Read a scene record."""
        schema = _field(record, "schema", _NUMBER, "a scene record", SCHEMA)
        if schema > SCHEMA:
            raise InputError(f"the record has schema {schema}, and this reads up to {SCHEMA}: upgrade vrd-rules")
        items = _field(record, "objects", list, "a scene record")
        for item in items:
            _field(item, "box", object, "an object")
            _field(item, "label", str, "an object")
        lines = {key: np.reshape(value, (-1, 5)) for key, value in record.items() if _are_lines(key, value)}
        objects = Objects.from_dicts(items, Notes(lines))
        positions = {object_id: index for index, object_id in enumerate(objects.ids)}
        rows = [_relation_row(item, positions) for item in _field(record, "relations", list, "a scene record", [])]
        size = [_field(record, side, _NUMBER, "a scene record") for side in ("width", "height")]
        image, detector = (_field(record, key, str, "a scene record", None) for key in ("image", "detector"))
        frame, time = (_field(record, key, _NUMBER, "a scene record", None) for key in ("frame", "time"))
        return cls.of(objects, size, rows, image=image, detector=detector, frame=frame, time=time)

    def to_rows(self) -> list[dict[str, Any]]:
        """Return one flat dict a relation, ready for `pandas.DataFrame`."""
        return [
            {
                "image": self.image,
                **self._moment(),
                **_columns("subject", relation.subject),
                "predicate": relation.predicate,
                **_columns("object", relation.object),
                "score": relation.score,
                "rule_score": relation.rule_score,
                "clip_score": relation.clip_score,
            }
            for relation in self.relations
        ]

    def to_networkx(self) -> Any:
        """Return a `MultiDiGraph` with a node an object and an edge a relation; a node has its `facts` as JSON."""
        from vrd_rules.io.writers.graphs import as_networkx

        return as_networkx(self)


def checked_size(size: Any) -> tuple[float, float]:
    """Return an image's (width, height) as plain numbers."""
    sides = list(size) if isinstance(size, Iterable) else []
    if len(sides) != 2 or not all(isinstance(side, _NUMBER) and 0 < float(side) <= MAX_COORDINATE for side in sides):
        raise InputError(f"size: expected (width, height) as two positive numbers, got {size!r:.80}")
    width, height = (int(side) if side == int(side) else float(side) for side in sides)
    return width, height


_REQUIRED: Any = object()
_KIND_NAMES = {str: "text", list: "a list", _NUMBER: "a number"}


def _field(record: Any, key: str, kind: Any, owner: str, default: Any = _REQUIRED) -> Any:
    if not isinstance(record, (dict, Mapping)):
        raise InputError(f"expected {owner} as {{...}}, got {record!r:.80}")
    value = record.get(key)
    if value is None and default is _REQUIRED:
        raise InputError(f'{owner} needs "{key}"; this one has {", ".join(map(str, record)) or "no keys"}')
    if value is None:
        return default
    if not isinstance(value, kind):
        raise InputError(f'"{key}" of {owner}: expected {_KIND_NAMES[kind]}, got {value!r:.80}')
    return value


def _are_lines(key: str, value: Any) -> bool:
    """A detector's lines stand in the record under their own name, as rows of five numbers."""
    if key in ("objects", "relations") or not isinstance(value, list):
        return False
    return all(isinstance(row, list) and len(row) == 5 and all(isinstance(x, Real) for x in row) for row in value)


def _relation_row(item: Any, positions: Mapping[Any, int]) -> Row:
    def position(object_id: Any) -> int:
        if not isinstance(object_id, int | float | str) or object_id not in positions:
            raise InputError(f"a relation names object {object_id!r:.80}, which the record does not have")
        return positions[object_id]

    subject = position(_field(item, "subject", object, "a relation"))
    partner = None if item.get("object") is None else position(item["object"])
    score = _field(item, "score", _NUMBER, "a relation", 1.0)
    if not abs(score) < 1e300:
        raise InputError(f'"score" of a relation: expected a finite number, got {score!r:.80}')
    predicate, phrase = _field(item, "predicate", str, "a relation"), _field(item, "phrase", str, "a relation", "")
    opinion = None
    if (clip_score := _field(item, "clip_score", _NUMBER, "a relation", None)) is not None:
        rule_score = _field(item, "rule_score", _NUMBER, "a relation", score)
        opinion = ClipOpinion(_field(item, "prompt", str, "a relation", ""), clip_score, rule_score)
    return Row(subject, predicate, partner, score, phrase, opinion)


def _columns(role: str, item: Object | None) -> dict[str, Any]:
    names = [role, *(f"{role}_{name}" for name in ("id", "score", "x1", "y1", "x2", "y2"))]
    return dict(zip(names, (item.label, item.id, item.score, *item.box), strict=True)) if item else dict.fromkeys(names)
