"""From evidence points and detection scores to a relation's score."""

from typing import Any

import numpy as np

from vrd_rules.rules.engine.geometry import Pairs
from vrd_rules.rules.engine.operations import Expression
from vrd_rules.rules.engine.rule import Rule

# Small, because a faint detection that sits just where a rule expects it is usually real.
DETECTION_WEIGHT = 0.25
DECIMALS = 6
_MAX_MEASUREMENT = 1e12


def points_of(expression: Expression, weight: float, pairs: Pairs) -> Any:
    """Return what one evidence line adds; an undefined measurement adds nothing."""
    values = expression.measure(pairs)
    return weight * (values if expression.is_condition else np.where(np.abs(values) < _MAX_MEASUREMENT, values, 0.0))


def total_points(rule: Rule, pairs: Pairs) -> Any:
    return sum([points_of(expression, weight, pairs) for expression, weight in rule.evidence], rule.base)


def certainty(points: Any) -> Any:
    """Read points as log-odds: 0 is an even chance, +2 is 88%."""
    return 1 / (1 + np.exp(-points))


def detection_factor(weight: float, pairs: Pairs) -> Any:
    return (pairs["subject.score"] * pairs["object.score"]) ** weight


def score(rule: Rule, detection_weight: float, pairs: Pairs) -> Any:
    return (certainty(total_points(rule, pairs)) * detection_factor(detection_weight, pairs)).round(DECIMALS)
