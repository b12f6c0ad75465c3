"""Compiled expressions, and the NumPy operations that they are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal, NamedTuple

import numpy as np

from vrd_rules.data.arrays import divide, numbered
from vrd_rules.data.body import NEARER, POINTS
from vrd_rules.rules.engine.geometry import Pairs, gap_to_box
from vrd_rules.rules.engine.labels import Labels, Vocabulary

# Built with functools.partial, not closures, so that rules and scenes can be sent to other processes.
Measure = Callable[[Pairs], Any]
Basis = Literal["boxes", "said", "recalled"]


@dataclass(frozen=True)
class Rivalry:
    """A `rank`, `best` or `rivals` call: it needs all rivals at once, so the engine stores its value as `term`."""

    term: str
    function: str
    measure: Measure
    role: str | None


@dataclass(frozen=True)
class Recall:
    """A `was`, `earlier` or `crosses` call: it needs the past, so a stream stores its value as `term`."""

    term: str
    function: str
    measure: Measure
    seconds: Measure
    role: str | None = None  # where it is about one of the two alone
    inner: tuple["Recall", ...] = ()

    def pair(self, subject: int, partner: int) -> tuple[int, int]:
        """Return the pair under which this pair's value is stored."""
        return partner if self.role == "object" else subject, subject if self.role == "subject" else partner


class Side(NamedTuple):
    text: str
    measure: Measure
    kind: Literal["number", "param", "measured"]


class Need(NamedTuple):
    """A condition taken apart, with `not` worked in. `text` is the sign between `sides`, or joins `parts`."""

    test: Measure
    text: str
    sides: tuple[Side, ...] = ()
    parts: tuple["Need", ...] = ()
    basis: Basis = "boxes"
    needs_crossing: bool = False  # it cannot pass without one

    def can_hold(self, pairs: Pairs) -> Any:
        """Say where it would pass if all that is measured on the boxes did. An object may be one that is missed."""
        if self.parts:
            return reduce(
                np.logical_and if self.text == "and" else np.logical_or, [p.can_hold(pairs) for p in self.parts]
            )
        if self.basis == "recalled":
            return self.test(pairs) | (np.maximum(pairs.subject, pairs.object) >= pairs.geometry.count)
        return self.test(pairs) if self.basis == "said" else np.True_


@dataclass(frozen=True)
class Expression:
    """One condition or measurement. `display` is its text with a measure in place of each value."""

    text: str
    measure: Measure
    is_condition: bool
    display: tuple[str | Measure, ...]
    need: Need | None
    rivalries: tuple[Rivalry, ...]
    predicates: frozenset[str]
    terms: frozenset[str]
    labels: tuple[str, ...]  # that has() and count() ask about
    recalls: tuple[Recall, ...]

    @property
    def uses_masks(self) -> bool:
        return any(term.startswith("touch(") for term in self.terms)

    @property
    def uses_keypoints(self) -> bool:
        return any(term.partition(".")[2] in (*POINTS, *NEARER) for term in self.terms)

    @property
    def needs_keypoints(self) -> bool:
        """Whether it is surely undefined or false without them: it is one measurement or comparison, of this frame."""
        return self.uses_keypoints and not self.recalls and (not self.need or bool(self.need.sides))


def constant(value: Any, _: Pairs) -> Any:
    return value


def param(name: str, pairs: Pairs) -> Any:
    return np.float64(pairs.geometry.params[name])


def unary(function: Callable[[Any], Any], operand: Measure, pairs: Pairs) -> Any:
    return function(operand(pairs))


def binary(function: Callable[[Any, Any], Any], left: Measure, right: Measure, pairs: Pairs) -> Any:
    return function(left(pairs), right(pairs))


def fold(function: Callable[[Any, Any], Any], operands: list[Measure], pairs: Pairs) -> Any:
    return reduce(function, [operand(pairs) for operand in operands])


def defined(values: Any) -> Any:
    return np.where(np.isfinite(values), values, np.nan)


def power(base: Any, exponent: Any) -> Any:
    return np.where(np.isnan(base + exponent), np.nan, defined(np.power(base, exponent)))


def log(values: Any) -> Any:
    return defined(np.log(values))


def differ(left: Any, right: Any) -> Any:
    """Like `!=`, but false where a side is undefined."""
    return (left < right) | (left > right)


def is_known(operand: Measure, pairs: Pairs) -> Any:
    return ~np.isnan(operand(pairs))


def centre(role: str, pairs: Pairs) -> Any:
    return pairs[f"{role}.cx"] + 1j * pairs[f"{role}.cy"]


def point_gap(point: Measure, role: str, pairs: Pairs) -> Any:
    return gap_to_box(point(pairs), role, pairs)


def distance(first: Measure, second: Measure, pairs: Pairs) -> Any:
    return np.abs(first(pairs) - second(pairs))


def angle(first: Measure, joint: Measure, second: Measure, pairs: Pairs) -> Any:
    """Return the degrees between two limbs: 180 is straight."""
    return np.abs(np.angle(divide(first(pairs) - joint(pairs), second(pairs) - joint(pairs)), deg=True))


def tilt(top: Measure, bottom: Measure, pairs: Pairs) -> Any:
    """Return the degrees by which a line leans: 0 where `top` is right above `bottom`, 90 level, 180 upside down."""
    return np.abs(np.angle(divide(1j, bottom(pairs) - top(pairs)), deg=True))


def has_masks(pairs: Pairs) -> Any:
    return np.bool_(pairs.geometry.objects.masks is not None)


def labelled(role: str, labels: Labels, pairs: Pairs) -> Any:
    return pairs.geometry.known.labelled(labels)[pairs.index(role)]


def same_label(vocabulary: Vocabulary, wanted: bool, pairs: Pairs) -> Any:
    names, index = pairs.geometry.known.distinct_labels
    kinds = numbered(map(vocabulary.usual_name, names))[1][index]
    return (kinds[pairs.subject] == kinds[pairs.object]) == wanted


def holds(first: str, predicate: str, second: str, pairs: Pairs) -> Any:
    return pairs.geometry.known.holds(predicate, pairs.index(first), pairs.index(second))


def involved(role: str, predicate: str, end: int, labels: Labels | None, pairs: Pairs) -> Any:
    return pairs.geometry.known.involved(predicate, end, labels)[pairs.index(role)]


def counted(role: str, predicate: str, end: int, labels: Labels | None, pairs: Pairs) -> Any:
    return pairs.geometry.known.counted(predicate, end, labels)[pairs.index(role)]


def recalled(recall: Recall, pairs: Pairs) -> Any:
    """A photo has no past: what was true is what is, nothing has crossed, and an earlier value is undefined."""
    if (past := pairs.geometry.past) is None:
        return np.float64("nan") if recall.function == "earlier" else recall.measure(pairs) * np.float64(1)
    answers, (subjects, partners) = past.recalled[recall.term], np.broadcast_arrays(pairs.subject, pairs.object)
    stored = map(recall.pair, subjects.ravel().tolist(), partners.ravel().tolist())
    return np.array([answers.get(pair, (np.nan,))[0] for pair in stored], float).reshape(subjects.shape)


def equals(wanted: tuple[int, ...], operand: Measure, pairs: Pairs) -> Any:
    values = operand(pairs)
    return reduce(np.logical_or, [values == one for one in wanted])
