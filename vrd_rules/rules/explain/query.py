"""Relations as users ask for them: a sentence such as "person riding horse", or the best few of some predicates."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Self

import numpy as np

from vrd_rules.data.objects import Object
from vrd_rules.data.relations import Relation, Relations
from vrd_rules.errors import UsageError, suggest
from vrd_rules.rules.engine.labels import ANY, Labels
from vrd_rules.rules.engine.rule import CompiledRules
from vrd_rules.text import normalise


class UnknownPredicate(UsageError):
    @property
    def hint(self) -> str:
        return str(self.args[1])

    def __str__(self) -> str:
        return "; ".join(self.args)


@dataclass(frozen=True)
class Role:
    """A label, glob or group, and perhaps an object's id: "person 2"."""

    words: str
    labels: Labels
    numbered: tuple[Labels, str] | None

    def matches(self, item: Object) -> bool:
        by_id = self.numbered and item.label in self.numbered[0] and str(item.id) == self.numbered[1]
        return item.label in self.labels or bool(by_id)

    def could_be(self, label: str) -> bool:
        return label in self.labels or bool(self.numbered and label in self.numbered[0] and self.numbered[1].isdigit())


@dataclass(frozen=True)
class Query:
    """With no `object`, any object or none will do."""

    subject: Role
    predicate: str
    object: Role | None
    symmetric: bool

    def matches(self, relation: Relation) -> bool:
        ends = [(relation.subject, relation.object), *[(relation.object, relation.subject)] * self.symmetric]
        return normalise(relation.predicate) == self.predicate and any(
            a and self.subject.matches(a) and (not self.object or (b and self.object.matches(b))) for a, b in ends
        )


def parse_query(text: str, rules: CompiledRules) -> Query:
    """Split a sentence at the longest predicate or phrase of the rules that it contains."""
    sentence = f" {normalise(text)} "
    keys = _keys_by_name(rules)
    # One with a subject before it comes first: "tie" and "train" are also verbs.
    splits = [(sentence.find(f" {name} ", start), name) for name in keys for start in (0, 1)]
    splits = sorted((split for split in splits if split[0] >= 0), key=lambda s: (not s[0], -len(s[1].split()), s[0]))
    if not splits:
        hint = suggest(" ".join(sentence.split()[1:-1]) or sentence.strip(), keys)
        raise UnknownPredicate(f'"{text}" has no predicate of the rules {rules.name}', hint)
    start, name = splits[0]
    before, after = sentence[:start].strip().removesuffix(" is"), sentence[start + len(name) + 1 :].strip()
    symmetric = keys[name] in rules.symmetric_predicates
    return Query(_role(before or ANY, rules), keys[name], _role(after, rules) if after else None, symmetric)


def _role(words: str, rules: CompiledRules) -> Role:
    words = re.sub(r"^(an?|the) ", "", words)
    label, _, number = words.rpartition(" ")
    numbered = (rules.vocabulary.labels([label]), number) if label else None
    return Role(words, rules.vocabulary.labels([words]), numbered)


@dataclass(frozen=True)
class Shortlist:
    """Which relations are shown: the best `top` of those whose predicate is among `only`."""

    top: int | None
    only: tuple[str, ...]

    @classmethod
    def of(cls, rules: CompiledRules, top: int | None, only: str | Iterable[str] | None) -> Self:
        if top is not None and not (isinstance(top, Integral) and top >= 1):
            raise UsageError(f"top must be a whole number from 1 up, got {top!r}")
        keys, names = _keys_by_name(rules), [only] if isinstance(only, str) else list(only or ())
        for name in names:
            if normalise(name) not in keys:
                raise UnknownPredicate(f'"{name}" is no predicate of the rules {rules.name}', suggest(name, keys))
        return cls(top, tuple(sorted({keys[normalise(name)] for name in names})))

    def allows(self, predicate: str) -> bool:
        return not self.only or normalise(predicate) in self.only

    def __call__(self, relations: Relations) -> Relations:
        if not (self.top or self.only):
            return relations
        allowed = np.array([self.allows(wording.predicate) for wording in relations.wordings], dtype=bool)
        return replace(relations.take(np.flatnonzero(allowed[relations.links.predicate])[: self.top]), uncut=relations)


def _keys_by_name(rules: CompiledRules) -> dict[str, str]:
    return {normalise(rule.phrase): rule.key for rule in rules.rules} | {rule.key: rule.key for rule in rules.rules}
