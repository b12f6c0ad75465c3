"""An SVM for each body part, and their weighted vote (Eq. 25)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.svm import SVC

from vrd_rules.activity.descriptors import Descriptors
from vrd_rules.activity.kernel import definite_projection, string_kernel, warped_distances
from vrd_rules.activity.words import CHANNELS, PARTS, Sequences, learn_codebooks, sequences
from vrd_rules.data.arrays import Floats, Ints

PENALTY = 10.0
INNER_FOLDS = 5


@dataclass(frozen=True)
class Classifier:
    """Arrays only. Each of the last four has a row for each part."""

    codebooks: dict[str, Floats]
    examples: Sequences
    means: Floats  # by channel
    coefficients: Floats  # by example and class
    offsets: Floats  # by class
    weights: Floats

    @classmethod
    def fit(cls, clips: Sequence[Descriptors], classes: Ints, groups: Ints, seed: int) -> "Classifier":
        """`classes` counts from 0 with no gaps."""
        codebooks = learn_codebooks(clips, seed)
        examples, rows, folds = sequences(clips, codebooks), [], _folds(classes, groups)
        for part in PARTS:
            distances = _distances(examples, examples, part)
            means = distances.sum(axis=(1, 2)) / (len(clips) * (len(clips) - 1)) + 1e-6
            kernel = string_kernel(distances, means)
            rows.append((means, *_machines(kernel, classes, classes.max() + 1), _accuracy(kernel, classes, folds)))
        means, coefficients, offsets, accuracies = map(np.array, zip(*rows, strict=True))
        return cls(codebooks, examples, means, coefficients, offsets, (accuracies + 1e-6) / (accuracies + 1e-6).sum())

    def margins(self, clips: Sequence[Descriptors]) -> Floats:
        """Return each part's opinion of each class, as clip x part x class."""
        found = sequences(clips, self.codebooks)
        kernels = (
            string_kernel(_distances(found, self.examples, part), m) for part, m in zip(PARTS, self.means, strict=True)
        )
        margins: Floats = (
            np.stack([k @ c for k, c in zip(kernels, self.coefficients, strict=True)], axis=1) + self.offsets
        )
        return margins

    def votes(self, margins: Floats) -> Floats:
        """Eq. 25: each class's share of the votes. The margins only break ties."""
        chosen = np.eye(margins.shape[2])[margins.argmax(axis=2)]
        shares: Floats = self.weights @ (chosen + 1e-6 * margins)
        return shares


def _distances(found: Sequences, examples: Sequences, part: str) -> Floats:
    return np.array([warped_distances(found[f"{part}/{c}"], examples[f"{part}/{c}"]) for c in CHANNELS])


def _machines(kernel: Floats, classes: Ints, count: int) -> tuple[Floats, Floats]:
    """Fit each class against the rest, and return the SVMs as plain coefficients and offsets."""
    projection = definite_projection(kernel)
    definite = kernel @ projection
    coefficients, offsets = np.zeros((len(kernel), count)), np.full(count, -1.0)
    for number in np.unique(classes):
        if (classes == number).all():
            offsets[number] = 1
            continue
        machine = SVC(C=PENALTY, kernel="precomputed").fit(definite, classes == number)
        coefficients[machine.support_, number], offsets[number] = machine.dual_coef_[0], machine.intercept_[0]
    return projection @ coefficients, offsets


def _folds(classes: Ints, groups: Ints) -> Ints:
    """Keep groups together; with only one, deal each class's clips out in turn."""
    numbers = np.unique(groups, return_inverse=True)[1]
    return (numbers if numbers.any() else np.argsort(np.argsort(classes, kind="stable"))) % INNER_FOLDS


def _accuracy(kernel: Floats, classes: Ints, folds: Ints) -> float:
    """Eq. 25's weight, from the training clips alone: on those that it was fitted to, every SVM is perfect."""
    right = 0
    for held in (folds == fold for fold in np.unique(folds)):
        coefficients, offsets = _machines(kernel[~held][:, ~held], classes[~held], classes.max() + 1)
        right += ((kernel[held][:, ~held] @ coefficients + offsets).argmax(axis=1) == classes[held]).sum()
    return right / len(classes)
