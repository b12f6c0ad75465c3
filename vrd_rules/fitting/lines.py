"""The conditions and evidence lines that a rule may be given, with round numbers taken from its examples."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from vrd_rules.data.arrays import Bools, Floats
from vrd_rules.fitting.examples import Measure

_QUANTILES = (0.03, 0.1, 0.25, 0.5, 0.75, 0.9, 0.97)
FEWEST_FOR_A_CONDITION = 15
LEAST_REMOVED = 0.1


def round_number(value: float, spread: float) -> float:
    """Round to a step of 1, 2 or 5 times a power of ten that is small beside `spread`."""
    power = 10.0 ** np.floor(np.log10(max(spread, 1e-3) / 5))
    step = max(size * power for size in (1, 2, 5) if size * power <= max(spread, 1e-3) / 5 * 1.001)
    return float(f"{round(value / step) * step:.4g}") + 0.0


def _quantiles(values: Floats, weights: Floats, shares: tuple[float, ...]) -> Floats:
    order = np.argsort(values)[: np.count_nonzero(np.isfinite(values))]
    if not len(order):
        return np.zeros(len(shares))
    mass = weights[order].cumsum()
    marks: Floats = np.take(values[order], mass.searchsorted(np.multiply(shares, mass[-1])))
    return marks


def evidence_lines(wanted: tuple[Measure, ...], values: Floats, emphasis: Floats) -> Iterator[tuple[str, np.ndarray]]:
    """Yield each possible line with its value for every pair. Thresholds lie where `emphasis` is."""
    for measure, row in zip(wanted, values, strict=True):
        text = measure.text
        if measure.kind == "rank":
            yield from ((f"{text} == 1", row == 1), (f"{text} <= 2", row <= 2))
            continue
        if measure.kind == "bounded":
            yield text, np.nan_to_num(row)
        if text.startswith("log("):
            continue
        marks = _quantiles(row, emphasis, _QUANTILES)
        cuts = sorted({round_number(mark, min(marks[-2] - marks[1], max(abs(mark), 0.25) * 2)) for mark in marks})
        for cut in cuts:
            yield (f"{text} > {cut:g}", row > cut) if cut >= marks[3] else (f"{text} < {cut:g}", row < cut)
        if measure.kind == "signed":
            yield from ((f"{a:g} < {text} < {b:g}", (a < row) & (row < b)) for a, b in combinations(cuts, 2))
        else:
            yield from ((f"min({text}, {cut:g})", np.nan_to_num(np.minimum(row, cut))) for cut in cuts[1::2] if cut > 0)


def best_condition(wanted: tuple[Measure, ...], values: Floats, is_true: Bools) -> tuple[str, Bools] | None:
    """Return the bound that removes most false pairs and leaves every true one a margin, if it removes enough."""
    positives = int(is_true.sum())
    if positives < FEWEST_FOR_A_CONDITION:
        return None
    options = []
    for measure, row in zip(wanted, values, strict=True):
        if (
            measure.expression.rivalries
            or measure.expression.uses_keypoints
            or "image." in measure.text
            or measure.text.startswith("log(")
        ):
            continue
        true = row[is_true]
        if not np.isfinite(true).all():
            continue
        # One label in a thousand is a slip; the fewer the examples, the wider the margin.
        low, high = np.quantile(true, [0.001, 0.999])
        margin = (high - low) * max(12 / positives, 0.05)
        low, high = (round_number(bound, 2 * margin + 0.05) for bound in (low - margin, high + margin))
        options += [(f"{measure.text} > {low:g}", row > low), (f"{measure.text} <= {high:g}", row <= high)]
    safe = [(text, keep) for text, keep in options if keep[is_true].mean() >= 0.997]
    text, keep = min(safe, key=lambda option: np.count_nonzero(option[1]), default=("", is_true | True))
    return (text, keep) if np.count_nonzero(~keep) > LEAST_REMOVED * np.count_nonzero(~is_true) else None
