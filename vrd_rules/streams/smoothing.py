"""Smooths relations over time, and sums them up as events."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Any

from vrd_rules.data.objects import Object, ObjectId
from vrd_rules.data.relations import NO_OBJECT, Relation, Relations, Row
from vrd_rules.data.scene import Scene
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import normalise

_ROUNDING = 1e-3


@dataclass(frozen=True)
class Event:
    """A relation from its first to its last sighting, in seconds, with its mean score. Its objects' ids are tracks."""

    relation: Relation
    start: float
    end: float
    start_frame: int
    end_frame: int

    def __str__(self) -> str:
        return f"{self.start:7.2f} to {self.end:7.2f} s  {self.relation.score:.2f}  {self.relation.numbered}"

    def to_dict(self) -> dict[str, Any]:
        subject, partner = self.relation.subject, self.relation.object
        times = {name: getattr(self, name) for name in ("start", "end", "start_frame", "end_frame")}
        labels = {"subject_label": subject.label, "object_label": partner and partner.label}
        return {**self.relation.to_dict(), **times, **labels}


@dataclass
class _Spell:
    """One relation between two tracks, while it lasts."""

    rule: Rule
    relation: Relation
    first: tuple[float, int]
    last: tuple[float, int]
    sightings: int = 0
    misses: int = 0
    total_score: float = 0.0
    is_said: bool = False

    @property
    def ends(self) -> list[Object]:
        return [item for item in (self.relation.subject, self.relation.object) if item]

    @property
    def pair(self) -> frozenset[ObjectId]:
        return frozenset(item.id for item in self.ends)

    def event(self) -> Event:
        # Built anew, so that it does not keep its frame's masks alive for an explanation.
        found, score = self.relation, round(self.total_score / self.sightings, 4)
        relation = Relation(found.subject, found.predicate, found.object, score, found.phrase)
        return Event(relation, self.first[0], self.last[0], self.first[1], self.last[1])


class Smoother:
    """A relation is said from its second sighting, or its rule's duration, until `hold` seconds after its last."""

    def __init__(self, rules: RuleSet, hold: float) -> None:
        self._rules, self._hold, self._frames = rules, hold, 0
        self._spells: dict[tuple[object, ...], _Spell] = {}
        self._ended: list[Event] = []
        self._last_seen: dict[ObjectId, Object] = {}
        self._company: dict[ObjectId, Container[ObjectId]] = {}  # what else was there when each was last seen

    @property
    def events(self) -> list[Event]:
        """All so far, in the order of their starts."""
        ongoing = [spell.event() for spell in self._spells.values() if self._is_event(spell)]
        return sorted([*self._ended, *ongoing], key=lambda event: (event.start, -event.relation.score))

    def _is_event(self, spell: _Spell) -> bool:
        return spell.is_said and spell.sightings >= min(2, self._frames)

    def found_again(self, scene: Scene) -> dict[ObjectId, ObjectId]:
        """Return new tracks with the lost ones that they stand for.

        A swung racket jumps too far for any tracker; but if its holder holds a racket again, it is the same one.
        """
        present, same = set(scene.objects.ids), dict[ObjectId, ObjectId]()
        lost = {
            (spell.rule.key, spell.relation.subject.id, thing.label): thing.id
            for spell in self._spells.values()
            if (thing := spell.relation.object) and thing.id not in present and not spell.rule.otherwise
        }
        busy = {item.id for spell in self._spells.values() if not spell.rule.otherwise for item in spell.ends}
        for relation in scene.relations if lost else ():
            if (thing := relation.object) and thing.id not in busy:
                old = lost.get((normalise(relation.predicate), relation.subject.id, thing.label))
                if old is not None and old not in same.values() and thing.id not in self._company[old]:
                    same.setdefault(thing.id, old)
        return same

    def __call__(self, scene: Scene, frame: int, time: float) -> Scene:
        self._frames += 1
        self._note(scene, (time, frame))
        said = [spell for spell in self._spells.values() if spell.is_said]
        better = {spell.pair for spell in said if not spell.rule.otherwise}
        said = [spell for spell in said if not (spell.rule.otherwise and spell.pair in better)]
        seen = {item.id: item for item in scene.objects}
        needed = {item.id for spell in self._spells.values() for item in spell.ends}
        self._last_seen = {track: seen.get(track) or self._last_seen[track] for track in needed}
        self._company = {track: seen if track in seen else self._company[track] for track in needed}
        missed = {item.id: self._last_seen[item.id] for spell in said for item in spell.ends if item.id not in seen}
        objects = scene.objects.extended([replace(item, missed=True) for item in missed.values()])
        positions = {track: index for index, track in enumerate(objects.ids)}
        found = sorted((spell.relation for spell in said), key=lambda relation: -relation.score)
        rows = [
            Row(
                positions[r.subject.id],
                r.predicate,
                positions[r.object.id] if r.object else NO_OBJECT,
                r.score,
                r.phrase,
                r.clip,
            )
            for r in found
        ]
        # A relation that outlasts its sighting is explained by that sighting.
        relations = replace(Relations.from_rows(objects, rows), explainer=lambda row, *_: found[row].explanation)
        return replace(scene, objects=objects, relations=relations, frame=frame, time=time)

    def _note(self, scene: Scene, now: tuple[float, int]) -> None:
        standing = {spell.pair for spell in self._spells.values() if spell.is_said and not spell.rule.otherwise}
        for relation, index in zip(scene.relations, scene.relations.predicate_index.tolist(), strict=True):
            rule, ends = self._rules.rules[index], (relation.subject.id, relation.object and relation.object.id)
            if rule.otherwise and frozenset(ends) in standing:  # a rider missed for one frame is not "near" the horse
                continue
            key: tuple[object, ...] = (rule.key, frozenset(ends) if rule.symmetric else ends, rule.duration)
            spell = self._spells.setdefault(key, _Spell(rule, relation, now, now))
            spell.relation, spell.last, spell.misses = relation, now, 0
            spell.sightings, spell.total_score = spell.sightings + 1, spell.total_score + relation.score
            has_lasted = now[0] - spell.first[0] >= rule.duration - _ROUNDING
            spell.is_said |= has_lasted and spell.sightings >= min(2, self._frames)
        for key, spell in list(self._spells.items()):
            spell.misses += spell.last != now
            patience = self._hold if spell.sightings > 1 else self._hold / 2  # one sighting may be a mistake
            if spell.rule.otherwise:  # a ball that flew past is not near for another second
                patience = min(patience, max(self._hold / 4, spell.last[0] - spell.first[0]))
            if now[0] - spell.last[0] > patience + _ROUNDING and spell.misses > (self._hold > 0):
                del self._spells[key]
                self._ended += [spell.event()] if self._is_event(spell) else []
