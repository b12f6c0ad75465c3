"""Explains one pair with the same compiled expressions that decided it."""

from typing import Any

import numpy as np

from vrd_rules.data.explanation import Check, Explanation
from vrd_rules.rules.engine import scoring
from vrd_rules.rules.engine.geometry import Pairs
from vrd_rules.rules.engine.operations import Expression, Need, Recall
from vrd_rules.rules.engine.past import DIRECTIONS, Recalled, clock
from vrd_rules.rules.engine.rule import CompiledRules, Rule

_PARTNERS = {"subject": "of this subject", "object": "of this object", "both": "left for both"}
_IN_WORDS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least", "==": "exactly", "!=": "other than"}
_MIRRORED = str.maketrans("<>", "><")


def explain_pair(
    rule: Rule, pair: Pairs, rules: CompiledRules, *, yields_to: str = "", lost_to: str = ""
) -> Explanation:
    """Explain a pair as far as it got. `yields_to` and `lost_to` name what `otherwise` and `best_per` preferred."""
    # A pair that fails before the rivals are compared has no rank.
    lines = [line for line in rule.conditions if all(rivalry.term in pair.terms for rivalry in line.rivalries)]
    checks = [_condition(line, pair) for line in lines]
    if rule.otherwise:
        checks.append(Check("otherwise", yields_to or "no other rule relates these two", not yields_to))
    if not all(check.holds for check in checks):
        return Explanation(rule.name, tuple(checks), rule.base, np.nan, np.nan, np.nan, rules.reference_size)
    if rule.best_per:
        outcome = lost_to or f"the best partner {_PARTNERS[rule.best_per]}"
        checks.append(Check(f"best_per: {rule.best_per}", outcome, not lost_to))
    for line, weight in rule.evidence:
        points = _one(scoring.points_of([(line, weight)], pair)) + 0.0
        measured = _measured(line, pair) if line.is_condition else f"{_measured(line, pair)} x {weight:g}"
        holds = bool(_one(line.measure(pair))) if line.is_condition else points != 0
        checks.append(Check(line.text, measured, holds, round(points, scoring.DECIMALS)))
    total = scoring.total_points(rule, pair)
    parts = (total, scoring.certainty(total), scoring.detection_factor(rules.detection_weight, pair))
    points, certainty, detection = (round(_one(part), scoring.DECIMALS) for part in parts)
    return Explanation(rule.name, tuple(checks), rule.base, points, certainty, detection, rules.reference_size)


def _one(values: Any) -> Any:
    return np.asarray(values).item()


def _condition(line: Expression, pair: Pairs) -> Check:
    holds = bool(_one(line.measure(pair)))
    would_pass = "" if holds or not line.need else _wanted(line.need, pair)
    terms = {term: _one(pair[term]) for term in sorted(line.terms)}
    return Check(line.text, _measured(line, pair), holds, None, would_pass, terms)


def _wanted(need: Need, pair: Pairs) -> str:
    """Say what would make a failed condition pass."""
    if need.parts:
        failed = [part for part in need.parts if not _one(part.test(pair))]
        texts = (f"({_wanted(part, pair)})" if part.parts else _wanted(part, pair) for part in failed)
        return f" {need.text} ".join(texts)
    if not need.sides:
        return need.text
    (changed, other), sign = need.sides, need.text
    if changed.kind != "measured" and other.kind != "number":
        changed, other, sign = other, changed, sign.translate(_MIRRORED)
    values = [_one(side.measure(pair)) for side in (changed, other)]
    if undefined := [side.text for side, value in zip((changed, other), values, strict=True) if np.isnan(value)]:
        return f"a value for {' and '.join(undefined)}, which is undefined here"
    now, limit = _told_apart(values)
    wanted = f"{changed.text} {_IN_WORDS[sign]} {limit} (it is {now})"
    if other.kind == "param":
        wanted += f", or {other.text} {_IN_WORDS[sign.translate(_MIRRORED)]} {now}"
    return wanted


def _measured(expression: Expression, pair: Pairs) -> str:
    """Return the expression with values for its terms."""
    text = "".join(_told_apart([part if isinstance(part, str) else _one(part(pair)) for part in expression.display]))
    times = "; ".join(dict.fromkeys(_when(recall, pair) for recall in expression.recalls))
    return f"{text} ({times})" if times else text


def _when(recall: Recall, pair: Pairs) -> str:
    """Say from what time a remembered value is."""
    if (past := pair.geometry.past) is None:
        return "a photo has no past"
    value, time = past.recalled[recall.term].get(recall.pair(_one(pair.subject), _one(pair.object)), Recalled(0))
    if recall.function == "earlier":
        return "not tracked for that long" if time is None else f"{clock(past.time)} against {clock(time)}"
    if recall.function == "was":
        return "never while tracked" if time is None else f"last true at {clock(time)}"
    return "no crossing ends here" if time is None else f"going {DIRECTIONS[int(value) - 1]} at {clock(time)}"


def _told_apart(parts: list[Any]) -> list[str]:
    """Return the parts as text, with enough digits to tell the numbers apart."""
    numbers = {part for part in parts if isinstance(part, float) and np.isfinite(part)}
    digits = next((d for d in range(2, 9) if len({_number(n, d) for n in numbers}) == len(numbers)), 2)
    return [_shown(part, digits) for part in parts]


def _shown(part: str | bool | float, digits: int) -> str:
    if isinstance(part, str | bool):
        return str(part).lower() if isinstance(part, bool) else part
    return _number(part, digits) if np.isfinite(part) else "undefined"


def _number(value: float, digits: int) -> str:
    whole_digits = len(str(int(abs(value))))
    precision = digits if abs(value) < 1 else max(digits + 1, whole_digits)
    return np.format_float_positional(value + 0.0, precision, unique=True, fractional=False, trim="-")
