"""Runs rules over the pairs of one scene."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, partial

import numpy as np

from vrd_rules.data.arrays import Bools, Ints
from vrd_rules.data.explanation import Explanation
from vrd_rules.data.relations import NO_LINKS, Links
from vrd_rules.errors import InputError
from vrd_rules.rules.engine import scoring
from vrd_rules.rules.engine.checks import explain_pair
from vrd_rules.rules.engine.geometry import ROLES, Geometry, Pairs
from vrd_rules.rules.engine.known import PairSet, pair_keys
from vrd_rules.rules.engine.operations import Measure, Rivalry
from vrd_rules.rules.engine.rivals import best_partners, measure_rivalry
from vrd_rules.rules.engine.rule import CompiledRules, Rule

BLOCK = 1 << 16  # pairs measured at a time: their arrays stay in the processor's cache
MAX_PAIRS = 30_000_000


class Run:
    """One rule set on one scene. It outlives the run only to explain the results.

    With `clip_from`, a share of the cut, it also gives what CLIP may lift over the cut, and what CLIP decides.
    `in_video` adds the rules that have a duration.
    """

    def __init__(
        self,
        rules: CompiledRules,
        geometry: Geometry,
        min_score: float | None,
        clip_from: float | None = None,
        in_video: bool = False,
    ) -> None:
        self.rules, self.geometry, self.for_clip, self.in_video = rules, geometry, clip_from is not None, in_video
        self.min_score = rules.min_score if min_score is None else min_score
        self.lowest_candidate = self.min_score * (1 if clip_from is None else clip_from)
        # Raising the cut only hides relations: what other rules build on is still decided by the file.
        self._floor = min(self.lowest_candidate, rules.min_score)
        self._ordinary: list[Links] = []
        self.smoothed: list[tuple[int, int, int]] = []  # as `_ordinary`, from a stream: a rule and its pair
        self._kept_pairs = 0
        self._rivals_by_rule: dict[int, Pairs | None] = {}
        self._kept_by_rule: dict[int, Links] = {}
        names, index = self.geometry.known.distinct_labels
        roles = np.array([rules.roles_of(name) for name in names], dtype=bool).reshape(len(names), 2, len(rules.rules))
        is_covered = roles.any(axis=0).all(axis=0)
        runs = is_covered & (self.for_clip or rules.runs_without_clip) & (in_video or rules.runs_on_photos)
        self._covered, self.applicable = np.flatnonzero(is_covered), np.flatnonzero(runs).tolist()
        self._label_roles, self._label_index = roles, index

    def found(self) -> Links:
        """Return the relations, best first."""
        by_predicate: defaultdict[tuple[str, bool], list[Links]] = defaultdict(list)
        with np.errstate(all="ignore"):
            for position in self.applicable:
                if found := self._run_rule(position):
                    self._remember(position, found)
                    rule = self.rules.rules[position]
                    by_predicate[rule.key, rule.is_provisional].append(found)  # CLIP or time may yet turn one down
        found = Links.joined([self._once_a_pair(by_predicate.pop(key)) for key in sorted(by_predicate)])
        order = np.argsort(-found.score, kind="stable")[: np.count_nonzero(found.score >= self.lowest_candidate)]
        return found.take(order)

    def explain(self, position: int, subject: int, partner: int, **setbacks: str) -> Explanation:
        """Explain any pair that has the rule's labels, kept or not."""
        rule = self.rules.rules[position]
        subjects, partners = np.array([[subject], [partner]], dtype=np.int32)
        pair = Pairs(self.geometry, subjects, partners)
        with np.errstate(all="ignore"):
            if rule.rivalries and (rivals := self._rivals_of(position, subject)):
                start, stop = rivals.subject.searchsorted([subjects[0], subjects[0] + np.int32(1)])
                pair = rivals.take(start + np.flatnonzero(rivals.object[start:stop] == pair.object)) or pair
            return explain_pair(rule, pair, self.rules, **setbacks)

    def candidates(self, position: int) -> Pairs:
        """Return the pairs that pass a rule's conditions that need no rivals. Ask after `found`."""
        rule = self.rules.rules[position]
        with np.errstate(all="ignore"):
            return self._gathered(rule, (self._passing(rule, *block) for block in self._blocks(position, None)))

    def kept_by(self, position: int) -> Links:
        """Return what one rule keeps. Ask after `found`, or after all that it builds on is known."""
        if position not in self._kept_by_rule:
            self._kept_pairs = 0
            with np.errstate(all="ignore"):
                self._kept_by_rule[position] = self._run_rule(position)
        return self._kept_by_rule[position]

    def roles(self, position: int) -> Bools:
        """Say for every object whether it can be a rule's subject (row 0) and its object (row 1)."""
        return self._label_roles[:, :, position].T.take(self._label_index, axis=1)

    def displacing(self, one: int, other: int, said: Links) -> list[Rule]:
        """Return the rules that `otherwise` yields to for these two, in this run or among what is `said`."""
        links = Links.joined([*self._yielded_to(), said])
        is_pair = np.isin(links.subject, (one, other)) & (links.subject + links.object == one + other)
        rules = (self.rules.rules[position] for position in np.unique(links.predicate[is_pair]))
        return [rule for rule in rules if not rule.is_fallback]

    def ranked_first(self, position: int, rivalry: Rivalry, subject: int, partner: int) -> tuple[int, int]:
        """Return the pair that leads a `rank` or `best` comparison which this pair is part of."""
        with np.errstate(all="ignore"):
            rivals = self._rivals_of(position, subject)
            assert rivals
            if rivalry.role:
                rivals = rivals.take(rivals.index(rivalry.role) == (subject if rivalry.role == "subject" else partner))
            first = np.nan_to_num(_in_blocks(rivalry.measure, rivals), nan=-np.inf).argmax()
        return int(rivals.subject[first]), int(rivals.object[first])

    def _rivals_of(self, position: int, subject: int) -> Pairs | None:
        if self.rules.rules[position].rivals_share_subject:
            return next(self._rivals(position, only_subject=subject), None)
        if position not in self._rivals_by_rule:
            self._rivals_by_rule[position] = next(self._rivals(position), None)
        return self._rivals_by_rule[position]

    def _keys(self, found: Links) -> Ints:
        return pair_keys(found.subject, found.object, self.geometry.count)

    def _run_rule(self, position: int) -> Links:
        rule = self.rules.rules[position]
        parts = []
        for pairs in self._rivals(position):
            for condition in rule.rival_conditions:
                pairs = pairs.take(_in_blocks(condition.measure, pairs))
            scores = _in_blocks(partial(scoring.score, rule, self.rules.detection_weight), pairs)
            keep = (scores >= self._floor).nonzero()[0]
            if not len(keep):
                continue
            if rule.best_per == "subject":  # for each block, so that a crowd's losers do not fill the memory
                keep = keep[best_partners(self.geometry, pairs.subject[keep], pairs.object[keep], scores[keep], rule)]
            rules = np.full(len(keep), position, np.int32)
            parts.append(Links(rules, pairs.subject[keep], pairs.object[keep], scores[keep]))
            self._kept_pairs += len(keep)
            _check_limit(rule, self._kept_pairs)
        found = Links.joined(parts)
        if rule.best_per in ("object", "both"):
            found = found.take(best_partners(self.geometry, found.subject, found.object, found.score, rule))
        if rule.symmetric and len(found.score) > 1:
            found = found.take(self._better_direction(found))
        return found

    def _rivals(self, position: int, only_subject: int | None = None) -> Iterator[Pairs]:
        """Yield the pairs that pass the plain conditions, with their ranks, in groups that keep rivals together."""
        rule = self.rules.rules[position]
        blocks = (self._passing(rule, *block) for block in self._blocks(position, only_subject))
        for pairs in blocks if rule.rivals_share_subject else [self._gathered(rule, blocks)]:
            if len(pairs):
                for rivalry in rule.rivalries:
                    measure_rivalry(rivalry, pairs, _in_blocks(rivalry.measure, pairs))
                yield pairs

    def _gathered(self, rule: Rule, blocks: Iterator[Pairs]) -> Pairs:
        parts, total = [], 0
        for pairs in blocks:
            parts.append(pairs)
            _check_limit(rule, total := total + len(pairs))
        if len(parts) == 1:
            return parts[0]
        subjects, partners = (np.concatenate([part.index(role) for part in parts]) for role in ROLES)
        return Pairs(self.geometry, subjects, partners)

    def _blocks(self, position: int, only_subject: int | None) -> Iterator[tuple[Pairs, Bools]]:
        """Yield blocks of pairs, ordered by subject and object, each with which of them have the rule's labels."""
        is_fact = self.rules.rules[position].object is None
        if self.geometry.shared_terms is not None and not is_fact:
            yield self.geometry.all_pairs(), self._labelled_pairs[position].copy()
            return
        is_subject, is_object = self.roles(position)
        if only_subject is not None:
            is_subject = np.arange(self.geometry.count) == only_subject
        if self.geometry.scenes is not None:
            pairs = self.geometry.within_scenes(is_subject, None if is_fact else is_object)
            yield pairs, np.ones(len(pairs), dtype=bool)
        elif is_fact:
            subjects = is_subject.nonzero()[0].astype(np.int32)
            yield Pairs(self.geometry, subjects, subjects), np.ones(len(subjects), dtype=bool)
        else:
            subjects, partners = (mask.nonzero()[0].astype(np.int32) for mask in (is_subject, is_object))
            rows = max(BLOCK // len(partners), 1)
            for start in range(0, len(subjects), rows):
                pairs = Pairs(self.geometry, subjects[start : start + rows, None], partners[None, :])
                yield pairs, pairs.subject != pairs.object

    @cached_property
    def _labelled_pairs(self) -> dict[int, Bools]:
        """For a small scene: which pairs have each rule's labels, worked out for all rules at once."""
        is_subject, is_object = self._label_roles[:, :, self._covered][self._label_index].transpose(1, 2, 0).copy()
        squares = is_subject[:, :, None] & is_object[:, None, :] & np.not_equal(*self.geometry.everyone)
        return dict(zip(self._covered.tolist(), squares, strict=True))

    def _passing(self, rule: Rule, pairs: Pairs, keep: Bools) -> Pairs:
        for condition in rule.plain_conditions:
            keep &= condition.measure(pairs)
            passed = np.count_nonzero(keep)
            if not passed:
                return Pairs(self.geometry, NO_LINKS.subject, NO_LINKS.object)
            if keep.size > BLOCK // 8 > passed:  # few are left: measure only those from here on
                pairs, keep = pairs.where(keep), np.ones(passed, dtype=bool)
        pairs = pairs.where(keep)
        return pairs.take(~self._related.contains(pairs.subject, pairs.object)) if rule.otherwise else pairs

    @cached_property
    def _related(self) -> PairSet:
        return _related(self._yielded_to(), self.geometry.count)

    def _yielded_to(self) -> list[Links]:
        if not self.smoothed:
            return self._ordinary
        numbers, subjects, partners = np.array(self.smoothed, np.int32).reshape(-1, 3).T
        return [*self._ordinary, Links(numbers, subjects, partners, np.ones(len(numbers)))]

    def _remember(self, position: int, found: Links) -> None:
        rule = self.rules.rules[position]
        believed = found if self._floor == self.rules.min_score else found.take(found.score >= self.rules.min_score)
        if rule.is_ordinary:  # the pairs that CLIP may lift are not related yet
            self._ordinary.append(believed if self.for_clip else found)
        if rule.key in self.rules.built_on and not rule.is_provisional:
            self.geometry.known.add(rule.key, believed.subject, believed.object, symmetric=rule.symmetric)

    def _better_direction(self, found: Links) -> Bools:
        """Where a pair was found both ways round, pick the higher score, or else the earlier subject."""
        keys, keep = self._keys(found), np.empty(len(found.score), dtype=bool)
        for start in range(0, len(keys), BLOCK):
            part = found.take(slice(start, start + BLOCK))
            subject, partner, score = part.subject, part.object, part.score
            reverse_keys = pair_keys(partner, subject, self.geometry.count)
            reverse = np.minimum(keys.searchsorted(reverse_keys), len(keys) - 1)
            rival = np.where(keys[reverse] == reverse_keys, found.score[reverse], -1)
            keep[start : start + BLOCK] = (score > rival) | ((score == rival) & (subject < partner))
        return keep

    def _once_a_pair(self, parts: list[Links]) -> Links:
        """Where several rules give one predicate for a pair, keep the best."""
        if len(parts) == 1:
            return parts[0]
        found = Links.joined(parts)
        keys = self._keys(found)
        if all(self.rules.rules[part.predicate[0]].symmetric for part in parts):
            keys = np.minimum(keys, pair_keys(found.object, found.subject, self.geometry.count))
        order = np.lexsort((found.subject, -found.score, keys))
        return found.take(order[np.diff(keys[order], prepend=-1) > 0])


def _check_limit(rule: Rule, pairs: int) -> None:
    if pairs > MAX_PAIRS:
        raise InputError(f'rule "{rule.name}" takes this scene past the limit of {MAX_PAIRS:,} related pairs')


def _related(parts: list[Links], count: int) -> PairSet:
    """Return the pairs for which `otherwise` rules stay silent."""
    ends = [(part.subject, part.object) for part in parts]
    return PairSet([*ends, *(pair[::-1] for pair in ends)], count)


def is_displaced(rules: CompiledRules, said: Links, count: int) -> Bools:
    """Apply `otherwise` again, once CLIP has settled what is said of `count` objects."""
    related = _related([said.take(~rules.mask("is_fallback")[said.predicate])], count)
    displaced: Bools = rules.mask("otherwise")[said.predicate] & related.contains(said.subject, said.object)
    return displaced


def _in_blocks(measure: Measure, pairs: Pairs) -> np.ndarray:
    """Measure a flat list of pairs without holding every term for all of them."""
    if len(pairs) <= BLOCK:
        values = measure(pairs)
        return values if values.ndim else np.full(len(pairs), values)
    return np.concatenate([_in_blocks(measure, pairs.take(slice(i, i + BLOCK))) for i in range(0, len(pairs), BLOCK)])
