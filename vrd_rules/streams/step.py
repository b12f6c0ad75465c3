"""One frame through the rules. Each relation is smoothed before the rules that build on it run."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from copy import copy

import numpy as np

from vrd_rules.data.arrays import Ints
from vrd_rules.data.columns import ObjectId
from vrd_rules.data.explanation import ClipOpinion
from vrd_rules.data.relations import Links
from vrd_rules.errors import InputError
from vrd_rules.rules.engine.geometry import Geometry, Pairs
from vrd_rules.rules.engine.known import Known
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.engine.run import Run
from vrd_rules.streams.history import ROUNDING_S, Recaller
from vrd_rules.streams.ongoing import Ongoing, Sighting

MAX_RECALLED_PAIRS = 1_000_000

Ledger = dict[object, Ongoing]  # by its ends
Verdicts = Mapping[tuple[int, int, int], tuple[float, ClipOpinion | None]]  # CLIP's, by rule, subject and object


class Step:
    """It changes nothing in the stream: `ledgers`, `started` and `ended` are what would follow from this frame.

    A relation is said from its second sighting, or its rule's duration, until `hold` seconds after its last.
    It ends sooner when a relation that is said contradicts its rule.
    """

    def __init__(
        self,
        run: Run,
        recaller: Recaller,
        now: tuple[float, int],
        hold: float,
        before: Mapping[tuple[int, float], Ledger] | None,  # by group of rules and cut; None before the first frame
        missed: Mapping[ObjectId, str],  # the labels of the tracks that this frame lacks
        verdicts: Verdicts,
    ) -> None:
        self.run, self.recaller, self._now, self._hold, self._verdicts = run, recaller, now, hold, verdicts
        self._before, self._is_first = before or {}, before is None
        objects = run.geometry.objects
        self._ids, self._labels = objects.ids, (*objects.labels, *missed.values())
        self._rows = {track: row for row, track in enumerate((*objects.ids, *missed))}
        run.geometry.known = Known(self._labels)
        # Raising the cut only hides relations, so those between the two cuts are followed too, unseen.
        self._cuts = sorted({min(run.min_score, run.rules.min_score), run.min_score})
        self._asked_about: defaultdict[str, list[tuple[Rule, Ledger]]] = defaultdict(list)
        self._related: set[tuple[ObjectId, ObjectId]] = set()  # by what `otherwise` yields to
        self.ledgers: dict[tuple[int, float], Ledger] = {}
        self.candidates: list[Links] = []
        self.started: list[Ongoing] = []
        self.ended: list[Ongoing] = []
        applicable = {*run.applicable}
        with np.errstate(all="ignore"):
            for group, numbers in enumerate(run.rules.alike):
                for number in numbers:
                    if run.rules.rules[number].recalls:
                        self._recall(number)
                sightings = [one for number in numbers if number in applicable for one in self._sightings(number)]
                for cut in self._cuts:
                    if sightings or (group, cut) in self._before:
                        self._settle(group, cut, sightings)

    def _sightings(self, number: int) -> list[Sighting]:
        rule = self.run.rules.rules[number]
        if not (found := self.run.kept_by(number)):
            return []
        self.candidates.append(found)
        if not self.run.for_clip:
            return [Sighting(*row) for row in found.rows()]
        unjudged = -1.0 if rule.clip == "decides" else None
        return [Sighting(*row[:3], *self._verdicts.get(row[:3], (unjudged or row[3], None))) for row in found.rows()]

    def _recall(self, number: int) -> None:
        """Look at every pair that has the rule's labels: one that fails today may pass tomorrow, and need its past."""
        rule = self.run.rules.rules[number]
        subjects, partners = (np.flatnonzero(is_in).tolist() for is_in in self.run.roles(number))
        if rule.object and len(subjects) * len(partners) > MAX_RECALLED_PAIRS:
            raise InputError(f'rule "{rule.name}" would remember more than the limit of {MAX_RECALLED_PAIRS:,} pairs')
        rows = [(a, b) for a in subjects for b in partners if a != b] if rule.object else [(a, a) for a in subjects]
        for recall in rule.recalls:
            self.recaller.recall(recall, rows, {"subject": subjects, "object": partners})

    def _settle(self, group: int, cut: float, sightings: list[Sighting]) -> None:
        rule = self.run.rules.rules[self.run.rules.alike[group][0]]
        before, ledger = self._before.get((group, cut), {}), Ledger()
        for sighting in sorted(sightings, key=lambda sighting: -sighting.score):
            ends = self._ids[sighting.subject], self._ids[sighting.object]
            key: object = frozenset(ends) if rule.symmetric else ends
            if sighting.score >= cut and key not in ledger:
                ledger[key] = self._sighted(rule, ends, sighting, None if rule.is_instant else before.get(key))
        due = {key: one for key, one in ledger.items() if not one.is_said and self._is_due(rule, one)}
        for key in due.keys() - self._contradicted(due, is_wary=True):
            ledger[key] = due[key]._replace(is_said=True)
        renewed = [one for key, one in before.items() if key in ledger] if rule.is_instant else []
        started = [
            one
            for key, one in ledger.items()
            if one.is_event and (rule.is_instant or key not in before or not before[key].is_event)
        ]
        held = {key: one for key, one in before.items() if key not in ledger and not self._has_lapsed(one)}
        for key in self._contradicted(held, is_wary=False):
            del held[key]
        ledger |= {key: one._replace(misses=one.misses + 1) for key, one in held.items()}
        if ledger:
            self.ledgers[group, cut] = ledger
        if cut == self._cuts[-1]:
            self.started += started
            self.ended += renewed + [one for key, one in before.items() if key not in ledger and one.is_event]
            self._note_waiting(rule, ledger.values())
        if cut == self._cuts[0] and ledger:
            self._publish(rule, ledger)

    def _sighted(self, rule: Rule, ends: tuple[ObjectId, ObjectId], new: Sighting, old: Ongoing | None) -> Ongoing:
        now, run = self._now, self.run
        if old:
            return Ongoing(ends, old.first, now, run, new, old.sightings + 1, old.total_score + new.score, old.is_said)
        if rule.is_instant:
            passed, direction = self.recaller.crossings[new.subject, new.object]
            return Ongoing(ends, passed, now, run, new, 1, new.score, True, 0, direction)
        return Ongoing(ends, now, now, run, new, 1, new.score, False)

    def _is_due(self, rule: Rule, one: Ongoing) -> bool:
        return (one.sightings > 1 or self._is_first) and self._now[0] - one.first[0] >= rule.duration - ROUNDING_S

    def _has_lapsed(self, one: Ongoing) -> bool:
        patience = self._hold if one.sightings > 1 or one.direction else self._hold / 2  # one sighting may be a mistake
        if one.rule.otherwise:  # a ball that flew past is not near for another second
            patience = min(patience, max(self._hold / 4, one.last[0] - one.first[0]))
        # However slow the frames, it takes two misses.
        return self._now[0] - one.last[0] > patience + ROUNDING_S and (one.misses > 0 or not self._hold)

    def _contradicted(self, ledger: Ledger, *, is_wary: bool) -> set[object]:
        """Return those whose rule cannot hold beside what is said; if wary, beside what is about to be said too."""
        found, by_rule = set[object](), defaultdict[Rule, list[object]](list)
        for key, one in ledger.items():
            rule = one.rule
            if rule.otherwise and one.ends in self._related:
                found.add(key)
            elif rule.grounds:
                by_rule[rule].append(key)
        for rule, keys in by_rule.items():
            geometry = self._wary_geometry(rule) if is_wary else self.run.geometry
            ends = self._columns(ledger[key] for key in keys)
            can_hold = rule.can_hold(Pairs(geometry, *ends))
            if rule.symmetric:
                can_hold = can_hold | rule.can_hold(Pairs(geometry, *ends[::-1]))
            found.update(key for key, is_fine in zip(keys, can_hold.tolist(), strict=True) if not is_fine)
        return found

    def _wary_geometry(self, rule: Rule) -> Geometry:
        """One glimpse of a helmet is not yet "wearing", but it is a reason to wait with "without helmet"."""
        geometry = copy(self.run.geometry)
        geometry.known = Known(self._labels)
        for giver, ledger in (found for key in rule.builds_on for found in self._asked_about[key]):
            likely = (one for one in ledger.values() if one.is_said or not giver.duration)
            geometry.known.add(giver.key, *self._columns(likely), symmetric=giver.symmetric)
        return geometry

    def _publish(self, rule: Rule, ledger: Ledger) -> None:
        """Tell the rules that are yet to run."""
        said = [one for one in ledger.values() if one.is_said]
        if rule.key in self.run.rules.built_on and rule.clip != "decides":
            self._asked_about[rule.key].append((rule, ledger))
            self.run.geometry.known.add(rule.key, *self._columns(said), symmetric=rule.symmetric)
        if rule.object and not rule.is_fallback:
            self._related.update(ends for one in said for ends in (one.ends, one.ends[::-1]))
            rows, seen = self._rows, len(self._ids)
            for one in ledger.values():
                subject, partner = rows[one.ends[0]], rows[one.ends[1]]
                if (one.is_said or not (one.misses or rule.duration)) and subject < seen and partner < seen:
                    self.run.smoothed.append((one.sighting.number, subject, partner))

    def _note_waiting(self, rule: Rule, relations: Iterable[Ongoing]) -> None:
        if past := self.run.geometry.past:
            for one in relations:
                if not (one.is_said or one.misses):
                    past.waiting[rule.key, one.sighting.subject, one.sighting.object] = one.first[0]

    def _columns(self, relations: Iterable[Ongoing]) -> tuple[Ints, Ints]:
        rows = np.array([self._rows[track] for one in relations for track in one.ends], np.int32)
        return rows[::2], rows[1::2]
