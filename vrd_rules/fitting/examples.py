"""Labelled scenes as candidate pairs, and the expressions of the rule language that the fit measures on them."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints
from vrd_rules.data.relations import Links
from vrd_rules.errors import InputError
from vrd_rules.evaluation.datasets import Dataset
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.rules.engine.geometry import Pairs
from vrd_rules.rules.engine.known import pair_keys
from vrd_rules.rules.engine.labels import Vocabulary
from vrd_rules.rules.engine.operations import Expression
from vrd_rules.rules.engine.rivals import measure_rivalry
from vrd_rules.rules.language.expressions import Scope, compile_expression

# All are ratios, so that fitted rules do not depend on the image's resolution.
# Bounded ones may give points for each unit; those that are never negative may do so up to a cap.
_BOUNDED = (
    "iou",
    "inside(subject, object)",
    "inside(object, subject)",
    "overlap_x / subject.width",
    "overlap_x / object.width",
    "overlap_y / subject.height",
    "overlap_y / object.height",
    "log(object.area / subject.area)",
    "log(subject.aspect)",
    "log(object.aspect)",
    *(f"{role}.{side} / image.{side}" for role in ("subject", "object") for side in ("width", "height")),
    *(f"{role}.{edge} / image.height" for role in ("subject", "object") for edge in ("top", "bottom")),
    "abs(subject.cx / image.width - 0.5)",
    "abs(object.cx / image.width - 0.5)",
    "iou / best(iou, subject)",
    "iou / best(iou, object)",
    "subject.area / best(subject.area, object)",
    "object.area / best(object.area, subject)",
    "log(rivals(subject))",
    "log(rivals(object))",
    "log(rivals())",
)
_NEVER_NEGATIVE = (
    "gap / subject.height",
    "distance / subject.height",
    "abs(dx) / subject.width",
    "abs(dx) / object.width",
    "object.width / subject.width",
    "object.height / subject.height",
    "object.area / subject.area",
    "subject.aspect",
    "object.aspect",
    "abs(object.bottom - subject.bottom) / subject.height",
)
_SIGNED = (
    "down(object, subject)",
    "down(subject, object)",
    "dx / (subject.width + object.width)",
    "dy / (subject.height + object.height)",
    "(object.top - subject.top) / subject.height",
    "(object.bottom - subject.bottom) / subject.height",
    "(subject.bottom - object.top) / object.height",
)
_OF_BODY = {
    **{f"gap(subject.{point}, object) / subject.height": "capped" for point in ("hand", "head", "hips", "ankle")},
    **{f"rank(-gap(subject.hand, object), {role})": "rank" for role in ("subject", "object")},
    **{f"(subject.{side}_hand.y - subject.shoulders.y) / subject.height": "signed" for side in ("left", "right")},
    "tilt(subject.shoulders, subject.hips) / 90": "capped",
    "tilt(subject.hips, subject.knees) / 90": "capped",
}
_OF_MOTION = {
    "subject.speed / subject.height": "capped",
    "object.speed / object.height": "capped",
    "subject.vx / subject.height": "signed",
    "subject.vy / subject.height": "signed",
}
_BY_COLUMN = {"keypoints": _OF_BODY, "velocity": _OF_MOTION}  # used where the labels have that column
_RANKS = tuple(f"rank({x}, {role})" for x in ("iou", "-distance", "-abs(dx)") for role in ("subject", "object"))
_SCOPE = Scope((), (), Vocabulary({}, {}))


@dataclass(frozen=True)
class Measure:
    text: str
    kind: str
    expression: Expression


@cache
def measures(*, has_object: bool, has_sizes: bool, columns: frozenset[str]) -> tuple[Measure, ...]:
    kinds = {"bounded": _BOUNDED, "capped": _NEVER_NEGATIVE, "signed": _SIGNED, "rank": _RANKS}
    found, wanted = [], {text: kind for kind, texts in kinds.items() for text in texts}
    for name in sorted(columns & _BY_COLUMN.keys()):
        wanted |= _BY_COLUMN[name]
    for text, kind in wanted.items():
        compiled = compile_expression(text, _SCOPE, has_object=has_object, is_condition=False)
        if isinstance(compiled, Expression) and (has_sizes or "image." not in text):
            found.append(Measure(text, kind, compiled))
    return tuple(found)


def measure_all(wanted: tuple[Measure, ...], pairs: Pairs) -> Floats:
    """Return a row for each measure and a column for each pair; the pairs are each other's rivals."""
    values = np.empty((len(wanted), len(pairs)))
    with np.errstate(all="ignore"):
        for row, measure in zip(values, wanted, strict=True):
            for rivalry in measure.expression.rivalries:
                measure_rivalry(rivalry, pairs, np.broadcast_to(rivalry.measure(pairs), len(pairs)))
            row[:] = measure.expression.measure(pairs)
    return values


MAX_PAIRS = 5_000_000


@dataclass(frozen=True)
class Examples:
    """Either pairs or, for facts, each object with itself. `links` are the labels, and `rows` their pairs."""

    table: SceneTable
    pairs: Pairs
    links: Links
    rows: Ints
    measures: tuple[Measure, ...]
    has_object: bool

    @classmethod
    def of(cls, dataset: Dataset, *, has_object: bool) -> Self | None:
        table = dataset.given
        links = table.links.take((table.links.subject != table.links.object) == has_object)
        if not len(links):
            return None
        is_subject, is_object = (np.isin(table.label_of, table.label_of[end]) for end in (links.subject, links.object))
        per_image = [np.bincount(table.image_of, weights) for weights in (is_subject, is_object)]
        if has_object and (total := int(per_image[0] @ per_image[1])) > MAX_PAIRS:
            raise InputError(f"{dataset.name}: {total:,} pairs is past the limit of {MAX_PAIRS:,}; fit on a part")
        pairs = table.geometry().within_scenes(is_subject, is_object if has_object else None)
        keys = [pair_keys(ends.subject.astype(np.int64), ends.object, len(table.boxes)) for ends in (pairs, links)]
        rows = keys[0].searchsorted(keys[1])
        _, once = np.unique(rows * len(table.predicates) + links.predicate, return_index=True)
        wanted = measures(has_object=has_object, has_sizes=dataset.has_sizes, columns=frozenset(table.objects.columns))
        return cls(table, pairs, links.take(once), rows[once], wanted, has_object)

    @cached_property
    def subject_label(self) -> Ints:
        return self.table.label_of[self.pairs.subject]

    @cached_property
    def object_label(self) -> Ints:
        return self.table.label_of[self.pairs.object]

    @cached_property
    def is_labelled(self) -> Bools:
        return np.bincount(self.rows, minlength=len(self.pairs)) > 0

    def having(self, predicate: int) -> Bools:
        answer = np.zeros(len(self.pairs), dtype=bool)
        answer[self.rows[self.links.predicate == predicate]] = True
        return answer
