"""Runs rules over the pairs of one scene."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from vrd_rules.arrays import Bools, Floats, Ints
from vrd_rules.errors import InputError
from vrd_rules.explanation import Explanation
from vrd_rules.objects import Objects
from vrd_rules.rules import scoring
from vrd_rules.rules.explain import explain_pair
from vrd_rules.rules.geometry import ROLES, Frame, Pairs
from vrd_rules.rules.known import PairSet, pair_keys
from vrd_rules.rules.operations import Measure
from vrd_rules.rules.rivals import among_rivals, best_partners
from vrd_rules.rules.rule import Rule
from vrd_rules.scene import NO_OBJECT, Relations

if TYPE_CHECKING:
    from vrd_rules.rules.ruleset import RuleSet

BLOCK = 1 << 16  # pairs measured at a time: their arrays stay in the processor's cache
MAX_PAIRS = 30_000_000


class Found(NamedTuple):
    """Relations as columns; `rule` is a position in the rule set. A fact has its subject as its object."""

    rule: Ints
    subject: Ints
    object: Ints
    score: Floats

    def take(self, index: Bools | Ints | slice) -> "Found":
        return Found(self.rule[index], self.subject[index], self.object[index], self.score[index])


_NOTHING = Found(np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0))


class Run:
    """One rule set on one scene. It outlives the run only to explain the results."""

    def __init__(self, rules: "RuleSet", objects: Objects, size: tuple[float, float], min_score: float) -> None:
        self.rules, self.objects, self.min_score = rules, objects, min_score
        self.frame = Frame.of(objects, size, rules.reference_size, rules.params)
        # Raising the cut only hides relations: what other rules build on is still decided by the file.
        self._floor = min(min_score, rules.min_score)
        self._ordinary: list[tuple[Ints, Ints]] = []
        self._kept_pairs = 0
        self._rivals_by_rule: dict[int, tuple[Pairs, Ints]] = {}
        names, index = self.frame.known.distinct_labels
        roles = np.array([rules.roles_of(name) for name in names], dtype=bool).reshape(len(names), 2, len(rules.rules))
        self._applicable: list[int] = np.flatnonzero(roles.any(axis=0).all(axis=0)).tolist()
        self._label_roles, self._label_index = roles, index

    def relations(self) -> Relations:
        by_predicate: defaultdict[str, list[Found]] = defaultdict(list)
        with np.errstate(all="ignore"):
            for position in self._applicable:
                if found := self._run_rule(position):
                    self._remember(position, found)
                    by_predicate[self.rules.rules[position].key].append(found)
        found = _joined([self._once_a_pair(by_predicate.pop(key)) for key in sorted(by_predicate)])
        order = np.argsort(-found.score, kind="stable")[: np.count_nonzero(found.score >= self.min_score)]
        found = found.take(order)
        found.object[found.object == found.subject] = NO_OBJECT
        return Relations(self.objects, self.rules.predicate_of_rule, *found, self.explain)

    def explain(self, position: int, subject: int, partner: int) -> Explanation:
        rule = self.rules.rules[position]
        subjects, partners = np.array([[subject], [subject if partner == NO_OBJECT else partner]], dtype=np.int32)
        pair = Pairs(self.frame, subjects, partners)
        with np.errstate(all="ignore"):
            if rule.rivalries:
                if position not in self._rivals_by_rule:
                    rivals = self._rivals(position)
                    self._rivals_by_rule[position] = rivals, self._keys(rivals)
                rivals, keys = self._rivals_by_rule[position]
                pair = rivals.take(keys.searchsorted(self._keys(pair)))
            return explain_pair(rule, pair, self.rules.reference_size)

    def _keys(self, pairs: Pairs | Found) -> Ints:
        return pair_keys(pairs.subject, pairs.object, self.frame.count)

    def _run_rule(self, position: int) -> Found | None:
        rule = self.rules.rules[position]
        pairs = self._rivals(position, room=MAX_PAIRS - self._kept_pairs)
        if not len(pairs):
            return None
        scores = _in_blocks(partial(scoring.score, rule), pairs)
        keep = scores >= self._floor
        for condition in rule.rival_conditions:
            keep &= _in_blocks(condition.measure, pairs)
        if not keep.all():
            pairs, scores = pairs.take(keep), scores[keep]
        if rule.best_per and len(pairs) > 1:
            best = best_partners(pairs, scores, rule.best_per, rule.symmetric)
            pairs, scores = pairs.take(best), scores[best]
        found = Found(np.full(len(pairs), position, np.int32), pairs.subject, pairs.object, scores)
        if rule.symmetric and len(pairs) > 1:
            found = found.take(self._better_direction(found))
        self._kept_pairs += len(found.score)
        return found if len(found.score) else None

    def _rivals(self, position: int, room: int = MAX_PAIRS) -> Pairs:
        """Return the pairs that pass the plain conditions, ordered by subject and object, with their ranks."""
        rule = self.rules.rules[position]
        parts, total = [], 0
        for block, allowed in self._candidates(position):
            parts.append(self._passing(rule, block, allowed))
            total += len(parts[-1])
            if total > room:
                raise InputError(f'rule "{rule.name}" takes this scene past the limit of {MAX_PAIRS:,} related pairs')
        pairs = parts[0]
        if len(parts) > 1:
            subjects, partners = (np.concatenate([part.index(role) for part in parts]) for role in ROLES)
            pairs = Pairs(self.frame, subjects, partners)
        for rivalry in rule.rivalries if len(pairs) else ():
            groups = pairs.index(rivalry.role) if rivalry.role else np.zeros_like(pairs.subject)
            pairs.terms[rivalry.term] = among_rivals(rivalry.function, _in_blocks(rivalry.measure, pairs), groups)
        return pairs

    def _candidates(self, position: int) -> Iterator[tuple[Pairs, Bools]]:
        """Yield blocks of pairs, each with which of them have the rule's labels."""
        is_subject, is_object = self._label_roles[self._label_index, :, position].T
        if self.rules.rules[position].object is None:
            subjects = is_subject.nonzero()[0].astype(np.int32)
            yield Pairs(self.frame, subjects, subjects), np.ones(len(subjects), dtype=bool)
        elif self.frame.shared_terms is not None:
            pairs = self.frame.all_pairs()
            yield pairs, is_subject[:, None] & is_object & (pairs.subject != pairs.object)
        else:
            subjects, partners = (mask.nonzero()[0].astype(np.int32) for mask in (is_subject, is_object))
            rows = max(BLOCK // len(partners), 1)
            for start in range(0, len(subjects), rows):
                pairs = Pairs(self.frame, subjects[start : start + rows, None], partners[None, :])
                yield pairs, pairs.subject != pairs.object

    def _passing(self, rule: Rule, pairs: Pairs, keep: Bools) -> Pairs:
        for condition in rule.plain_conditions:
            keep &= condition.measure(pairs)
            passed = np.count_nonzero(keep)
            if not passed:
                break
            if keep.size > BLOCK // 8 > passed:  # few are left: measure only those from here on
                pairs, keep = pairs.where(keep), np.ones(passed, dtype=bool)
        pairs = pairs.where(keep)
        return pairs.take(~self._related.contains(pairs.subject, pairs.object)) if rule.otherwise else pairs

    @cached_property
    def _related(self) -> PairSet:
        return PairSet([*self._ordinary, *(pair[::-1] for pair in self._ordinary)], self.frame.count)

    def _remember(self, position: int, found: Found) -> None:
        rule = self.rules.rules[position]
        if position < self.rules.ordinary_count:
            self._ordinary.append((found.subject, found.object))
        if rule.key in self.rules.built_on:
            believed = found if self._floor == self.rules.min_score else found.take(found.score >= self.rules.min_score)
            self.frame.known.add(rule.key, believed.subject, believed.object, symmetric=rule.symmetric)

    def _better_direction(self, found: Found) -> Bools:
        """Where a pair was found both ways round, pick the higher score, or else the earlier subject."""
        keys, keep = self._keys(found), np.empty(len(found.score), dtype=bool)
        for start in range(0, len(keys), BLOCK):
            _, subject, partner, score = found.take(slice(start, start + BLOCK))
            reverse_keys = pair_keys(partner, subject, self.frame.count)
            reverse = np.minimum(keys.searchsorted(reverse_keys), len(keys) - 1)
            rival = np.where(keys[reverse] == reverse_keys, found.score[reverse], -1)
            keep[start : start + BLOCK] = (score > rival) | ((score == rival) & (subject < partner))
        return keep

    def _once_a_pair(self, parts: list[Found]) -> Found:
        """Where several rules give one predicate for a pair, keep the best."""
        if len(parts) == 1:
            return parts[0]
        found = _joined(parts)
        keys = self._keys(found)
        if all(self.rules.rules[part.rule[0]].symmetric for part in parts):
            keys = np.minimum(keys, pair_keys(found.object, found.subject, self.frame.count))
        order = np.lexsort((found.subject, -found.score, keys))
        return found.take(order[np.diff(keys[order], prepend=-1) > 0])


def _joined(parts: list[Found]) -> Found:
    return Found(*(np.concatenate(columns) for columns in zip(_NOTHING, *parts, strict=True)))


def _in_blocks(measure: Measure, pairs: Pairs) -> np.ndarray:
    """Measure a flat list of pairs without holding every term for all of them."""
    if len(pairs) <= BLOCK:
        values = measure(pairs)
        return values if values.ndim else np.full(len(pairs), values)
    return np.concatenate([_in_blocks(measure, pairs.take(slice(i, i + BLOCK))) for i in range(0, len(pairs), BLOCK)])
