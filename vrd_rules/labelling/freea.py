"""FreeA's inference (section III-D), on a matrix with a row for each candidate image and a column for each action."""

from dataclasses import dataclass

import numpy as np

from vrd_rules.data.arrays import Bools, Floats
from vrd_rules.errors import UsageError, check_fraction

THRESHOLDS = ("all", "allowed", "none")


@dataclass(frozen=True)
class FreeA:
    """The method's settings. `threshold` says over which actions Eq. 10 takes its mean."""

    verb_template: bool = False
    scale: float = 1.05
    threshold: str = "none"
    omega1: float = 0.23
    omega2: float = 0.1

    def __post_init__(self) -> None:
        check_fraction("omega1", self.omega1)
        check_fraction("omega2", self.omega2)
        if self.threshold not in THRESHOLDS or not 1 <= self.scale <= 10:
            raise UsageError(f"expected a threshold of {', '.join(THRESHOLDS)} and a scale from 1 to 10, got {self}")

    def chosen(self, similarities: Floats, correlated: Bools, allowed: Bools) -> Bools:
        """Eq. 5 to 11: say which actions each candidate is labelled with."""
        scores = masked(amplified(similarities, correlated, self.scale), allowed)
        actions = close_to_best(scores, self.omega2) & allowed
        if self.threshold == "none":
            return actions
        counted = allowed if self.threshold == "allowed" else np.ones_like(allowed)
        return actions & (theta(scores, counted, self.omega1) > 0)[:, None]


def similarity(pictures: Floats, *templates: Floats) -> Floats:
    """Eq. 3 and 4, for embeddings of length one."""
    total: Floats = pictures @ np.sum(templates, axis=0).T
    return total


def amplified(scores: Floats, correlated: Bools, scale: float) -> Floats:
    """Eq. 5 and 6: raise each row's best action and those that go with it."""
    together = correlated | np.eye(len(correlated), dtype=bool)
    return np.where(together[scores.argmax(axis=1)], scores * scale, scores)


def masked(scores: Floats, allowed: Bools) -> Floats:
    """Eq. 8 and 9; the rules' labels and conditions are Eq. 7."""
    return scores * allowed


def theta(scores: Floats, counted: Bools, omega1: float) -> Floats:
    """Eq. 10: positive where the best action stands out from the mean of the `counted` ones."""
    best = scores.max(axis=1)
    margin: Floats = best - scores.sum(axis=1) / counted.sum(axis=1).clip(1) - best * omega1
    return margin


def close_to_best(scores: Floats, omega2: float) -> Bools:
    """Eq. 11, with the best action itself, which the printed one leaves out."""
    best = scores.max(axis=1, keepdims=True)
    close: Bools = (scores > best - best * omega2) | (scores == best)
    return close
