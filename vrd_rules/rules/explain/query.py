"""A relation as users type it: "person riding horse"."""

import re
from dataclasses import dataclass

from vrd_rules.data.objects import Object
from vrd_rules.data.relations import Relation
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
    keys = {normalise(rule.phrase): rule.key for rule in rules.rules} | {rule.key: rule.key for rule in rules.rules}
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
