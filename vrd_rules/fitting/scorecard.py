"""A short list of evidence lines with round points: logistic regression that adds one line at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from vrd_rules.data.arrays import Floats, Ints
from vrd_rules.rules.engine.scoring import certainty

RIDGE = 0.3
MOST_LABELS = 40  # in one evidence line
LEAST_GAIN = 0.5  # in log-likelihood; a line that gains less is noise


@dataclass(frozen=True)
class LabelTest:
    """An evidence line about labels: the `role`'s label is one of `labels`."""

    role: str
    labels: tuple[int, ...]


Line = str | LabelTest


@dataclass(frozen=True)
class Scorecard:
    base: float
    evidence: list[tuple[Line, float]]


class _Model:
    """The lines so far as rows of `design`, the first being the base, fitted to targets from 0 to 1."""

    def __init__(self, targets: Floats, weights: Floats) -> None:
        self.targets, self.weights = targets, weights
        self.design = np.ones((1, len(targets)))
        share = (weights @ targets + 0.5) / (weights.sum() + 1)
        self.points = np.array([np.log(share / (1 - share))])

    def loss(self, points: Floats) -> float:
        total = points @ self.design
        return float(
            self.weights @ (np.logaddexp(0, total) - self.targets * total) + RIDGE / 2 * points[1:] @ points[1:]
        )

    def slopes(self) -> tuple[Floats, Floats, Floats]:
        """Return each pair's error and curvature, and the Hessian."""
        chance = certainty((self.points @ self.design).clip(-60))
        curvature = self.weights * chance * (1 - chance)
        ridge = np.diag([1e-3] + [RIDGE] * (len(self.points) - 1))
        return self.weights * (self.targets - chance), curvature, (self.design * curvature) @ self.design.T + ridge

    def refit(self, free: slice = slice(None)) -> float:
        """Take Newton steps in the free points, halved while they overshoot."""
        loss = self.loss(self.points)
        for _ in range(8):
            error, _, hessian = self.slopes()
            gradient = self.design @ error - RIDGE * np.append(0, self.points[1:])
            step = np.zeros(len(self.points))
            step[free] = np.linalg.solve(hessian[free, free], gradient[free])
            while (new_loss := self.loss(self.points + step)) > loss + 1e-9:
                step /= 2
            self.points, loss, gain = self.points + step, new_loss, loss - new_loss
            if gain < 0.01:
                break
        return loss

    def gains(self, candidates: Floats, squares: Floats) -> Floats:
        """Return how much each candidate would lower the loss, allowing for the lines that it overlaps with."""
        error, curvature, hessian = self.slopes()
        products = (candidates @ np.vstack([error, self.design * curvature]).T.astype(np.float32)).astype(float)
        overlap = products[:, 1:]
        own = squares @ curvature.astype(np.float32) - (overlap * np.linalg.solve(hessian, overlap.T).T).sum(axis=1)
        gains: Floats = products[:, 0] ** 2 / (own.clip(0) + RIDGE) / 2
        return gains

    def best_labels(self, labels: Ints) -> list[Ints]:
        """Return the few labels that most want more points, and the few that most want fewer."""
        error, curvature, _ = self.slopes()
        wanted, room = np.bincount(labels, error), np.bincount(labels, curvature)
        order = np.flatnonzero(np.bincount(labels))
        order = order[np.argsort(wanted[order] / (room[order] + 1), kind="stable")]
        sets: list[Ints] = []
        for ranked in (order, order[::-1]) if len(order) > 1 else ():
            ranked = ranked[: min(MOST_LABELS, len(order) - 1)]
            held = room[ranked].cumsum()
            gains = wanted[ranked].cumsum() ** 2 / (held * (1 - held / room.sum()) + RIDGE)
            shortest = int(np.argmax(gains >= 0.95 * gains.max())) + 1  # that is nearly as good as the best
            sets.append(ranked[:shortest])
        return sets


def fit_scorecard(
    lines: Sequence[str], values: Floats, labels: Mapping[str, Ints], targets: Floats, weights: Floats, most_lines: int
) -> Scorecard:
    """Choose up to `most_lines` of `lines`, whose values are rows of `values`, and as many tests of `labels`."""
    model, chosen, squares = _Model(targets, weights), list[Line](), values * values
    loss = model.refit()
    while True:
        options: list[tuple[Line, np.ndarray, float]] = []
        label_tests = sum(isinstance(line, LabelTest) for line in chosen)
        if len(chosen) - label_tests < most_lines:
            gains = model.gains(values, squares)
            gains[[lines.index(line) for line in chosen if isinstance(line, str)]] = 0
            best = int(gains.argmax())
            options.append((lines[best], values[best], gains[best]))
        for role, label in labels.items() if label_tests < most_lines else ():
            for members in model.best_labels(label):
                test = LabelTest(role, tuple(sorted(members.tolist())))
                column = np.isin(label, members).astype(np.float32)
                options += [] if test in chosen else [(test, column, model.gains(column[None], column[None])[0])]
        if not options:
            break
        line, column, _ = max(options, key=lambda option: option[2])
        before = model.design, model.points
        model.design, model.points = np.vstack([model.design, column]), np.append(model.points, 0)
        new_loss = model.refit()
        if loss - new_loss < LEAST_GAIN:
            model.design, model.points = before
            break
        chosen.append(line)
        loss = new_loss
    model.points = model.points.round(1)
    model.refit(free=slice(0, 1))  # the base makes up for the rounding
    evidence = [(line, float(points)) for line, points in zip(chosen, model.points[1:], strict=True) if points]
    return Scorecard(round(float(model.points[0]), 1) + 0.0, evidence)
