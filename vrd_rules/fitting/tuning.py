"""Tunes the numbers of an existing rule file, by trying others in its text and running the result."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from vrd_rules.errors import InputError, RuleError, log
from vrd_rules.evaluation.comparison import Comparison, is_covered
from vrd_rules.evaluation.datasets import Dataset
from vrd_rules.evaluation.matching import NO_MATCH, Curve
from vrd_rules.evaluation.protocols import score_scenes
from vrd_rules.fitting.rule_writer import quoted
from vrd_rules.io.verbs import phrase_of
from vrd_rules.progress import progress_bar
from vrd_rules.rules.language.document import MAX_BYTES
from vrd_rules.rules.language.draft import find_rule_file
from vrd_rules.rules.language.editing import Number, RuleText
from vrd_rules.rules.language.loader import load_rules, parse_rules
from vrd_rules.rules.presets import preset_paths
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import StrPath, count, normalise, read_text

MOST_NUMBERS = 400
MOST_SCENES = 3000
ROUNDS = 3
# A change must mend the equivalent of this many wrong answers, so that a few labels cannot spoil a good rule.
LEAST_GAIN = 1.0
_WIDE_FACTORS = (1 / 16, 1 / 6, 1 / 3, 1 / 2, 0.7, 1.4, 2, 3, 6, 16)
_FINE_FACTORS = (0.75, 0.83, 0.9, 0.95, 1.05, 1.1, 1.2, 1.33)
_POINT_STEPS = (-2, -1, -0.4, 0.4, 1, 2)


def tune(dataset: Dataset, start: StrPath, folder: Path, holdout: bool, progress: bool) -> tuple[str, dict[str, float]]:
    """Return the tuned text, for a file in `folder`, and the validation F1 before and after.

    Numbers that score worse than the file's own are not used.
    """
    rules = load_rules(start)
    path = find_rule_file(start, Path()) if isinstance(start, str) else Path(start)
    text = RuleText(read_text(path, MAX_BYTES))
    labelled = {normalise(name) for predicate in dataset.truth.predicates for name in (predicate, phrase_of(predicate))}
    if not labelled & {rule.key for rule in rules.rules}:
        theirs, ours = (", ".join(names[:8]) for names in (dataset.truth.predicates, rules.predicates))
        raise InputError(f"{start}: none of its predicates is labelled: the labels have {theirs}, and the rules {ours}")
    relevant = _with_needs(rules, labelled)
    numbers = [number for number in text.numbers if number.predicate is None or number.predicate in relevant]
    if not numbers:
        raise InputError(f"{start}: it has no number of its own to tune; copy the rules into it (vrd-rules rules show)")
    if len(numbers) > MOST_NUMBERS:
        raise InputError(f"{start}: {len(numbers):,} numbers is past the limit of {MOST_NUMBERS}; fit without --from")

    search = _Search(text, path.parent, numbers, labelled, progress)
    training, validation = dataset.only(~dataset.is_validation()), dataset.only(dataset.is_validation())
    own = {number: number.value for number in numbers}
    figures, values, is_worse = {}, own, False
    if len(training.truth.links) and len(validation.truth.links):
        tuned = search.run(training)
        before, after = (search.mean_f1(validation, option) for option in (own, tuned))
        figures = {"f1_before": before, "f1_after": max(before, after)}
        if is_worse := after < before:
            scores = f"{100 * after:.2f} against {100 * before:.2f}"
            log.warning("the tuned numbers did worse on the validation split (F1 %s); yours stay as they are", scores)
        else:
            values = tuned
    if not holdout and not is_worse:
        on_all = search.run(dataset)
        parts = [dataset, validation] if figures else [dataset]
        if all(search.mean_f1(part, on_all) >= search.mean_f1(part, own) for part in parts):
            values = on_all
    changed = sum(value != number.value for number, value in values.items())
    log.info("changed %d of %s", changed, count(len(numbers), "number"))
    extends = None
    if text.extends and text.extends.value.lower() not in preset_paths() and folder.resolve() != path.parent.resolve():
        extends = quoted(Path(os.path.relpath(find_rule_file(text.extends.value, path.parent), folder)).as_posix())
    return text.text(values, extends), figures


def _with_needs(rules: RuleSet, predicates: set[str]) -> set[str]:
    """Add the predicates that these build on."""
    needed = set(predicates)
    for rule in reversed(rules.rules):
        needed |= rule.builds_on if rule.key in needed else set()
    return needed


@dataclass(frozen=True)
class _Search:
    text: RuleText
    folder: Path
    numbers: list[Number]
    labelled: set[str]
    progress: bool

    def rules(self, values: dict[Number, float]) -> RuleSet:
        return parse_rules(self.text.text(values), folder=self.folder)

    def mean_f1(self, dataset: Dataset, values: dict[Number, float]) -> float:
        """Return the mean over the labelled predicates that the rules can say."""
        rules = self.rules(values)
        rows = score_scenes(Comparison.of(dataset.truth, dataset.given.related_by(rules, rules.min_score), rules)).rows
        keys = {rule.key for rule in rules.rules}
        return float(np.mean([r["f1"] for name, r in rows.items() if is_covered(name, keys)] or [0]))

    def curve(self, dataset: Dataset, rules: RuleSet) -> Curve:
        needed = _with_needs(rules, self.labelled)
        if not any(rule.otherwise and rule.key in needed for rule in rules.rules):  # then the rest cannot matter
            rules = replace(rules, rules=tuple(rule for rule in rules.rules if rule.key in needed))
        compared = Comparison.of(dataset.truth, dataset.given.related_by(rules, 0), rules)
        right = compared.matched(extra_pixel=0, second_choice=True, either_way=True) != NO_MATCH
        keys = {rule.key for rule in rules.rules}
        sayable = np.array([is_covered(name, keys) for name in dataset.truth.predicates])
        return Curve(compared.predicted.links.score, right, int(sayable[dataset.truth.links.predicate].sum()))

    def loss(self, dataset: Dataset, values: dict[Number, float]) -> float:
        """Return the squared error of all scores, where a missed label counts 1."""
        try:
            curve = self.curve(dataset, self.rules(values))
        except RuleError:  # two evidence lines have become the same
            return np.inf
        return float(((curve.scores - curve.right) ** 2).sum() + curve.labels - curve.right.sum())

    def run(self, dataset: Dataset) -> dict[Number, float]:
        dataset = dataset.only(np.arange(len(dataset.truth.images)) % -(-len(dataset.truth.images) // MOST_SCENES) == 0)
        values = {number: number.value for number in self.numbers}
        loss = self.loss(dataset, values)
        for _ in range(ROUNDS):
            before = loss
            for number in progress_bar([n for n in self.numbers if n.kind != "min_score"], "tuning", self.progress):
                values[number], loss = self.best_value(dataset, values, number, loss)
            if before - loss < 0.01 * before + 1e-9:
                break
        for number in (n for n in self.numbers if n.kind == "min_score"):
            curve = self.curve(dataset, self.rules(values))
            if curve.labels >= 100 and (best := curve.best_threshold()):
                values[number] = round(best, 2)
        return values

    def best_value(
        self, dataset: Dataset, values: dict[Number, float], number: Number, loss: float
    ) -> tuple[float, float]:
        losses = {values[number]: loss}

        def best_of(options: list[float]) -> float:
            losses.update({o: self.loss(dataset, {**values, number: o}) for o in options if o not in losses})
            # Where a range does equally well, its middle is safest on new scenes.
            tied = sorted(option for option, value in losses.items() if value < min(losses.values()) + 1e-6)
            return tied[len(tied) // 2]

        if number.kind != "threshold":  # an evidence line keeps its sign, and so its sense
            steps = (round(values[number] + step, 2) for step in _POINT_STEPS)
            best = best_of([step for step in steps if step * number.value >= 0 or number.kind == "base"])
        else:
            best = best_of([float(f"{values[number] * factor:.2g}") for factor in _WIDE_FACTORS])
            if len({round(value, 6) for value in losses.values()}) > 1:
                best = best_of([float(f"{best * factor:.2g}") for factor in _FINE_FACTORS])
        gain_needed = LEAST_GAIN if values[number] == number.value else LEAST_GAIN / 2
        return (best, losses[best]) if loss - losses[best] > gain_needed else (values[number], loss)
