"""Training on a table of clips, and measuring by leaving out one group at a time."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.activity.classifier import Classifier
from vrd_rules.activity.clip_table import read_examples
from vrd_rules.activity.clips import CONF, read_clips
from vrd_rules.activity.model import ActivityModel
from vrd_rules.activity.words import PARTS
from vrd_rules.data.arrays import Ints
from vrd_rules.errors import InputError, UsageError
from vrd_rules.models.detectors import Model, load_detector
from vrd_rules.progress import progress_bar
from vrd_rules.text import StrPath, count, printable


class _LabelledClips:
    def __init__(self, path: StrPath, seed: int, *, need_groups: bool) -> None:
        if not 0 <= seed < 2**31:
            raise UsageError(f"the seed must be from 0 to {2**31 - 1}, got {seed}")
        self.clips, labels, groups = zip(*read_examples(Path(path), need_groups=need_groups), strict=True)
        names, self.classes = np.unique(labels, return_inverse=True)
        self.labels: list[str] = names.tolist()
        self.groups = np.unique(groups, return_inverse=True)[1]


def train(
    labels: StrPath, model: Model | None = None, *, device: str = "cpu", seed: int = 0, progress: bool = False
) -> ActivityModel:
    """Learn the activities in a CSV table of clip, label and group. `model` finds the people."""
    table, detector = _LabelledClips(labels, seed, need_groups=False), load_detector(model, device, CONF)
    described = [clip.descriptors for clip in read_clips(table.clips, detector, progress)]
    classifier = Classifier.fit(described, table.classes, table.groups, seed)
    return ActivityModel(table.labels, detector.name, classifier, detector)


@dataclass(frozen=True)
class ActivityEvaluation:
    """`confusion` has a row for each true label and a column for each answer. `parts` has each one's own accuracy."""

    labels: list[str]
    confusion: Ints
    groups: int
    detector: str
    parts: dict[str, float]
    mistakes: list[dict[str, str]]

    @property
    def accuracy(self) -> float:
        return float(self.confusion.trace() / self.confusion.sum())

    @property
    def title(self) -> str:
        clips = count(int(self.confusion.sum()), "clip")
        return f"accuracy {self.accuracy:.1%} on {clips}, leaving out one of {self.groups} groups at a time"

    def __str__(self) -> str:
        width, rows = (
            max(map(len, self.labels)),
            zip(self.labels, self.confusion, self.confusion.diagonal(), strict=True),
        )
        lines = [f"  {label:<{width}}  {right} of {row.sum()}" for label, row, right in rows]
        lines += ["  {clip}: {label}, taken for {answer}".format(**mistake) for mistake in self.mistakes]
        return "\n".join(map(printable, [f"{self.title} ({self.detector})", *lines]))

    def to_dict(self) -> dict[str, Any]:
        return {"accuracy": self.accuracy, **vars(self), "confusion": self.confusion.tolist()}

    def save(self, path: StrPath) -> Path:
        """Draw the confusion matrix."""
        from vrd_rules.render.confusion import save_confusion

        save_confusion(self.confusion, self.labels, self.title, Path(path))
        return Path(path)


def evaluate(
    labels: StrPath, model: Model | None = None, *, device: str = "cpu", seed: int = 0, progress: bool = False
) -> ActivityEvaluation:
    """Test each group on a classifier whose codebooks, kernel widths and weights come from the other groups alone."""
    table = _LabelledClips(labels, seed, need_groups=True)
    folds = [table.groups == group for group in np.unique(table.groups)]
    if min((~held).sum() for held in folds) < 2:
        raise InputError(f"{labels}: whichever group is left out, two clips or more must remain; add groups")
    detector = load_detector(model, device, CONF)
    described = np.array([clip.descriptors for clip in read_clips(table.clips, detector, progress)])
    answers, by_part = np.empty_like(table.classes), np.empty((len(described), len(PARTS)), int)
    for held in progress_bar(folds, "leaving out groups", progress):
        known, classes = np.unique(table.classes[~held], return_inverse=True)
        classifier = Classifier.fit(list(described[~held]), classes, table.groups[~held], seed)
        margins = classifier.margins(list(described[held]))
        answers[held], by_part[held] = known[classifier.votes(margins).argmax(axis=1)], known[margins.argmax(axis=2)]
    confusion = np.zeros((len(table.labels),) * 2, int)
    np.add.at(confusion, (table.classes, answers), 1)
    parts = dict(zip(PARTS, (by_part == table.classes[:, None]).mean(axis=0).round(4).tolist(), strict=True))
    mistakes = [
        {"clip": str(clip), "label": table.labels[true], "answer": table.labels[answer]}
        for clip, true, answer in zip(table.clips, table.classes, answers, strict=True)
        if true != answer
    ]
    return ActivityEvaluation(table.labels, confusion, len(folds), detector.name, parts, mistakes)
