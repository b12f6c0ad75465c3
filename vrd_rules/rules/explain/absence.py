"""Why a relation is absent from a scene."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import did_you_mean
from vrd_rules.rules.engine.labels import Labels
from vrd_rules.rules.engine.rule import CompiledRules, Rule
from vrd_rules.rules.explain.query import Query, Role, UnknownPredicate, parse_query
from vrd_rules.rules.explain.trials import Trial, Trials, uncut
from vrd_rules.text import count, printable

MOST_TRIED, MOST_SHOWN = 50, 3


@dataclass(frozen=True)
class DetectorGuesses:
    """All that a detector saw, the threshold that the scene's objects passed, and the labels that it knows."""

    objects: Objects = field(default_factory=Objects)
    conf: float = 0.0
    labels: Collection[str] | None = None


@dataclass(frozen=True)
class WhyNot:
    """`reason` is "not detected", "no rule", or the outcome of the first of `trials`, the pair that came closest."""

    sentence: str
    reason: str
    summary: str
    trials: tuple[Trial, ...] = field(default=(), repr=False)

    @property
    def found(self) -> bool:
        return self.reason == "found"

    def __str__(self) -> str:
        lines = [printable(f"{self.sentence}: {'yes' if self.found else 'no'}, {self.summary}")]
        lines += [f"\n{trial}" for trial in self.trials[:MOST_SHOWN]]
        if len(self.trials) > MOST_SHOWN:
            lines.append(f"\nand {count(len(self.trials) - MOST_SHOWN, 'more pair')}; add ids to pick one")
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        about = {name: getattr(self, name) for name in ("sentence", "found", "reason", "summary")}
        return {**about, "trials": [trial.to_dict() for trial in self.trials]}


def explain_absence(scene: Scene, sentence: str, guesses: DetectorGuesses | None = None) -> WhyNot:
    trials = Trials(scene := uncut(scene))
    try:
        query = parse_query(sentence, trials.rules)
    except UnknownPredicate as error:
        return WhyNot(sentence, "no rule", f"no rule of {trials.rules.name} has that predicate; {error.hint}")
    rules = [rule for rule in trials.rules.rules if rule.key == query.predicate]
    subjects, partners = (
        [index for index in range(trials.seen) if not role or role.matches(scene.objects[index])]
        for role in (query.subject, query.object)
    )
    missing = [role for role, found in ((query.subject, subjects), (query.object, partners)) if role and not found]
    lacks_second = query.object and len({*subjects, *partners}) == 1 and any(rule.object for rule in rules)
    if (missing or lacks_second) and not any(map(query.matches, scene.relations)):
        absences = _absences(missing or [query.subject], scene, guesses or DetectorGuesses(), trials.rules, trials.seen)
        return WhyNot(sentence, "not detected", "; ".join(absences))
    pairs = _pairs(trials, scene, query, rules, subjects, partners)
    ranked = tuple(trials.closest_first(trial for pair in pairs for trial in trials.of_pair(*pair, query.predicate)))
    if not ranked:
        covered = "; ".join(dict.fromkeys(map(_coverage, rules)))
        return WhyNot(sentence, "no rule", f'no rule covers those labels: "{query.predicate}" is for {covered}')
    if ranked[0].outcome == "found":
        ranked = tuple(trial for trial in ranked if trial.outcome == "found")
    return WhyNot(sentence, ranked[0].outcome, ranked[0].verdict, ranked)


def _pairs(
    trials: Trials, scene: Scene, query: Query, rules: list[Rule], subjects: list[int], partners: list[int]
) -> Iterator[tuple[int, int]]:
    """Yield the pairs that are said, and the closest of those that each rule is about."""
    labels, positions = scene.objects.labels, {id_: index for index, id_ in enumerate(scene.objects.ids)}
    if said := next(filter(query.matches, scene.relations), None):
        yield positions[said.subject.id], positions[(said.object or said.subject).id]
    for rule, ends in product(rules, [(subjects, partners), *[(partners, subjects)] * query.symmetric]):
        rows = [index for index in ends[0] if labels[index] in rule.subject]
        if rule.object:
            yield from trials.closest_pairs(rows, (i for i in ends[1] if labels[i] in rule.object), MOST_TRIED)
        elif not query.object:
            yield from ((index, index) for index in rows[:MOST_TRIED])


def _absences(
    roles: list[Role], scene: Scene, guesses: DetectorGuesses, rules: CompiledRules, seen: int
) -> Iterator[str]:
    present = list(scene.objects)[:seen]
    boxes = {item.box for item in present}
    for role in roles:
        is_second = any(map(role.matches, present))
        absent = f"{'a second ' * is_second}{role.words} was not detected"
        if score := max((g.score for g in guesses.objects if g.label in role.labels and g.box not in boxes), default=0):
            yield f"{absent}: its best score is {score:.2g}, below the threshold of {guesses.conf:g} (see --conf)"
        elif guesses.labels and not any(map(role.could_be, guesses.labels)):
            hint = did_you_mean(role.words, [*guesses.labels, *rules.zones])
            yield f"{absent}: {scene.detector} has no such class" + (hint and f"; {hint}")
        else:
            listed = ", ".join([*map(str, present[:12]), *["..."] * (len(present) > 12)])
            yield f"{absent}: the scene has {listed or 'no objects'}"


def _coverage(rule: Rule) -> str:
    return " with ".join(_listed(labels) for labels in (rule.subject, rule.object) if labels)


def _listed(labels: Labels) -> str:
    names = [*sorted(labels.names), *("anything" if glob == "*" else glob for glob in labels.globs)]
    text = ", ".join(names[:8]) + ", ..." * (len(names) > 8)
    return f"{text} but {_listed(labels.excluded)}" if labels.excluded else text
