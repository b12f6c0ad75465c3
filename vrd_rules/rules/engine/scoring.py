"""From evidence points and detection scores to a relation's score."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Floats
from vrd_rules.rules.engine.geometry import Pairs
from vrd_rules.rules.engine.operations import Expression
from vrd_rules.rules.engine.rule import Rule

# Small, because a faint detection that sits just where a rule expects it is usually real.
DETECTION_WEIGHT = 0.25
DECIMALS = 6
_MAX_MEASUREMENT = 1e12


def points_of(evidence: Sequence[tuple[Expression, float]], pairs: Pairs) -> Floats:
    """Return what each line (a row) adds for each of a flat list of pairs; an undefined measurement adds nothing."""
    values, weights = np.empty((len(evidence), len(pairs))), np.array([weight for _, weight in evidence])
    for row, (expression, _) in enumerate(evidence):
        values[row] = expression.measure(pairs)
    points: Floats = np.where(np.abs(values) < _MAX_MEASUREMENT, values, 0.0) * weights[:, None]
    return points


def total_points(rule: Rule, pairs: Pairs) -> Any:
    evidence = rule.box_evidence if pairs.geometry.objects.keypoints is None else rule.evidence
    return points_of(evidence, pairs).sum(axis=0, initial=rule.base) if evidence else rule.base


def certainty(points: Any) -> Any:
    """Read points as log-odds: 0 is an even chance, +2 is 88%."""
    return 1 / (1 + np.exp(-points))


def detection_factor(weight: float, pairs: Pairs) -> Any:
    return (pairs["subject.score"] * pairs["object.score"]) ** weight


def score(rule: Rule, detection_weight: float, pairs: Pairs) -> Any:
    return (certainty(total_points(rule, pairs)) * detection_factor(detection_weight, pairs)).round(DECIMALS)
