"""Why a relation is absent from a scene."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import did_you_mean
from vrd_rules.rules.engine.labels import Labels
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.explain.query import Query, Role, UnknownPredicate, parse_query
from vrd_rules.rules.explain.trials import Trial, Trials
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import count, printable

MOST_TRIED, MOST_SHOWN = 50, 3


@dataclass(frozen=True)
class Undetected:
    """What a detector saw besides the scene's objects. `guesses` is called only if an object is missing."""

    guesses: Callable[[], Objects] = Objects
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


def why_not(scene: Scene, sentence: str, sight: Undetected | None = None) -> WhyNot:
    trials = Trials(scene)
    try:
        query = parse_query(sentence, trials.rules)
    except UnknownPredicate as error:
        return WhyNot(sentence, "no rule", f"no rule of {trials.rules.name} has that predicate; {error.hint}")
    rules = [rule for rule in trials.rules.rules if rule.key == query.predicate]
    subjects, partners = (
        [index for index, item in enumerate(scene.objects) if not role or role.matches(item)]
        for role in (query.subject, query.object)
    )
    missing = [role for role, found in ((query.subject, subjects), (query.object, partners)) if role and not found]
    if missing or (query.object and len({*subjects, *partners}) == 1 and any(rule.object for rule in rules)):
        absences = _absences(missing or [query.subject], scene, sight or Undetected(), trials.rules)
        return WhyNot(sentence, "not detected", "; ".join(absences))
    tried = (
        trial
        for pair in _pairs(trials, scene, query, rules, subjects, partners)
        for trial in trials.of_pair(*pair, query.predicate)
    )
    ranked = tuple(trials.closest_first(tried))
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


def _absences(roles: list[Role], scene: Scene, sight: Undetected, rules: RuleSet) -> Iterator[str]:
    guesses, seen = sight.guesses(), {item.box for item in scene.objects}
    for role in roles:
        is_second = any(map(role.matches, scene.objects))
        absent = f"{'a second ' * is_second}{role.words} was not detected"
        if score := max((g.score for g in guesses if g.label in role.labels and g.box not in seen), default=0):
            yield f"{absent}: its best score is {score:.2g}, below the threshold of {sight.conf:g} (see --conf)"
        elif sight.labels and not any(map(role.could_be, sight.labels)):
            hint = did_you_mean(role.words, [*sight.labels, *rules.zones])
            yield f"{absent}: {scene.detector} has no such class" + (hint and f"; {hint}")
        else:
            yield f"{absent}: the scene has {', '.join(map(str, list(scene.objects)[:12])) or 'no objects'}" + (
                ", ..." * (len(scene.objects) > 12)
            )


def _coverage(rule: Rule) -> str:
    return " with ".join(_listed(labels) for labels in (rule.subject, rule.object) if labels)


def _listed(labels: Labels) -> str:
    names = [*sorted(labels.names), *("anything" if glob == "*" else glob for glob in labels.globs)]
    text = ", ".join(names[:8]) + ", ..." * (len(names) > 8)
    return f"{text} but {_listed(labels.excluded)}" if labels.excluded else text
