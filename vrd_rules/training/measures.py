"""What the fit may look at: expressions of the rule language, measured by the engine itself."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from vrd_rules.arrays import Floats
from vrd_rules.rules.expressions import Scope, compile_expression
from vrd_rules.rules.geometry import Pairs
from vrd_rules.rules.labels import Vocabulary
from vrd_rules.rules.operations import Expression
from vrd_rules.rules.rivals import measure_rivalry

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
_RANKS = tuple(f"rank({x}, {role})" for x in ("iou", "-distance", "-abs(dx)") for role in ("subject", "object"))
_SCOPE = Scope((), (), Vocabulary({}, {}))


@dataclass(frozen=True)
class Measure:
    text: str
    kind: str
    expression: Expression


@cache
def measures(*, has_object: bool, has_sizes: bool) -> tuple[Measure, ...]:
    kinds = {"bounded": _BOUNDED, "capped": _NEVER_NEGATIVE, "signed": _SIGNED, "rank": _RANKS}
    found = []
    for kind, texts in kinds.items():
        for text in texts:
            compiled = compile_expression(text, _SCOPE, has_object=has_object, must_be_condition=False)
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
