"""Explains one pair with the same compiled expressions that decided it."""

from typing import Any

import numpy as np

from vrd_rules.explanation import Check, Explanation
from vrd_rules.rules import scoring
from vrd_rules.rules.geometry import Pairs
from vrd_rules.rules.operations import Expression
from vrd_rules.rules.rule import Rule

_PARTNERS = {"subject": "of this subject", "object": "of this object", "both": "left for both"}


def explain_pair(rule: Rule, pair: Pairs, reference_size: float | None) -> Explanation:
    """Explain a pair that the rule kept."""
    checks = [Check(line.text, _measured(line, pair), bool(_one(line.measure(pair)))) for line in rule.conditions]
    if rule.otherwise:
        checks.append(Check("otherwise", "no other rule relates these two", True))
    if rule.best_per:
        checks.append(Check(f"best_per: {rule.best_per}", f"the best partner {_PARTNERS[rule.best_per]}", True))
    for line, weight in rule.evidence:
        points = _one(scoring.points_of(line, weight, pair)) + 0.0
        measured = _measured(line, pair) if line.is_condition else f"{_measured(line, pair)} x {weight:g}"
        holds = bool(_one(line.measure(pair))) if line.is_condition else points != 0
        checks.append(Check(line.text, measured, holds, round(points, scoring.DECIMALS)))
    total = scoring.total_points(rule, pair)
    parts = (total, scoring.certainty(total), scoring.detection_factor(pair))
    points, certainty, detection = (round(_one(part), scoring.DECIMALS) for part in parts)
    return Explanation(rule.name, tuple(checks), rule.base, points, certainty, detection, reference_size)


def _one(values: Any) -> Any:
    return np.asarray(values).item()


def _measured(expression: Expression, pair: Pairs) -> str:
    """Return the expression with values for its terms, and with enough digits to tell them apart."""
    parts = [part if isinstance(part, str) else _one(part(pair)) for part in expression.display]
    numbers = {part for part in parts if isinstance(part, float) and np.isfinite(part)}
    digits = next((d for d in range(2, 9) if len({_number(n, d) for n in numbers}) == len(numbers)), 2)
    return "".join(_shown(part, digits) for part in parts)


def _shown(part: str | bool | float, digits: int) -> str:
    if isinstance(part, str):
        return part
    if isinstance(part, bool):
        return "true" if part else "false"
    return _number(part, digits) if np.isfinite(part) else "undefined"


def _number(value: float, digits: int) -> str:
    whole_digits = len(str(int(abs(value))))
    precision = digits if abs(value) < 1 else max(digits + 1, whole_digits)
    return np.format_float_positional(value + 0.0, precision, unique=True, fractional=False, trim="-")
