"""Smooths relations over time, and sums them up as events."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Object
from vrd_rules.data.relations import Event, Links, Relation
from vrd_rules.data.scene import Scene
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.engine.run import is_displaced
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import normalise

_ROUNDING = 1e-3


@dataclass
class _Ongoing:
    """One relation between two tracks, while it lasts."""

    number: int  # of its rule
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

    def event(self) -> Event:
        # Built anew, so that it does not keep its frame's masks alive for an explanation.
        found, score = self.relation, round(self.total_score / self.sightings, 4)
        relation = Relation(found.subject, found.predicate, found.object, score, found.phrase)
        return Event(relation, self.first[0], self.last[0], self.first[1], self.last[1])


class Smoother:
    """A relation is said from its second sighting, or its rule's duration, until `hold` seconds after its last."""

    def __init__(self, rules: RuleSet, hold: float) -> None:
        self._rules, self._hold, self._frames = rules, hold, 0
        self._ongoing: dict[tuple[object, ...], _Ongoing] = {}
        self._ended: list[Event] = []
        self._last_seen: dict[ObjectId, Object] = {}
        self._company: dict[ObjectId, Container[ObjectId]] = {}  # what else was there when each was last seen

    @property
    def ongoing(self) -> list[Event]:
        return [ongoing.event() for ongoing in self._ongoing.values() if self._is_event(ongoing)]

    def _is_event(self, ongoing: _Ongoing) -> bool:
        return ongoing.is_said and ongoing.sightings >= min(2, self._frames)

    def found_again(self, scene: Scene) -> dict[ObjectId, ObjectId]:
        """Return new tracks with the lost ones that they stand for.

        A swung racket jumps too far for any tracker; but if its holder holds a racket again, it is the same one.
        """
        present, same = set(scene.objects.ids), dict[ObjectId, ObjectId]()
        lost = {
            (ongoing.rule.key, ongoing.relation.subject.id, thing.label): thing.id
            for ongoing in self._ongoing.values()
            if (thing := ongoing.relation.object) and thing.id not in present and not ongoing.rule.otherwise
        }
        busy = {item.id for ongoing in self._ongoing.values() if not ongoing.rule.otherwise for item in ongoing.ends}
        for relation in scene.relations if lost else ():
            if (thing := relation.object) and thing.id not in busy:
                old = lost.get((normalise(relation.predicate), relation.subject.id, thing.label))
                if old is not None and old not in same.values() and thing.id not in self._company[old]:
                    same.setdefault(thing.id, old)
        return same

    def __call__(self, scene: Scene, frame: int, time: float) -> Scene:
        self._frames += 1
        self._ended, before = [], {key for key, one in self._ongoing.items() if one.is_said and one.sightings > 1}
        self._note(scene, (time, frame))
        new = (one for key, one in self._ongoing.items() if one.is_said and one.sightings > 1 and key not in before)
        scene = replace(scene, started=tuple(one.event() for one in new), ended=tuple(self._ended))
        said = sorted(self._standing(self._said()), key=lambda ongoing: -ongoing.relation.score)
        seen = {item.id: item for item in scene.objects}
        needed = {item.id for ongoing in self._ongoing.values() for item in ongoing.ends}
        self._last_seen = {track: seen.get(track) or self._last_seen[track] for track in needed}
        self._company = {track: seen if track in seen else self._company[track] for track in needed}
        missed = {item.id: self._last_seen[item.id] for ongoing in said for item in ongoing.ends if item.id not in seen}
        objects = scene.objects.extended([replace(item, missed=True) for item in missed.values()])
        # A relation that outlasts its sighting is explained by that sighting.
        opinions, explainers = [one.relation.clip for one in said], [one.relation.explainer for one in said]
        links = _links(said, objects.ids)
        relations = replace(scene.relations, objects=objects, links=links, opinions=opinions, explainers=explainers)
        return replace(scene, objects=objects, relations=relations)

    def _said(self) -> list[_Ongoing]:
        return [ongoing for ongoing in self._ongoing.values() if ongoing.is_said]

    def _standing(self, relations: list[_Ongoing]) -> list[_Ongoing]:
        tracks = list({item.id for ongoing in relations for item in ongoing.ends})
        return list(compress(relations, ~is_displaced(self._rules, _links(relations, tracks), len(tracks))))

    def _note(self, scene: Scene, now: tuple[float, int]) -> None:
        numbers = scene.relations.links.predicate.tolist()
        seen = [_Ongoing(n, self._rules.rules[n], r, now, now) for n, r in zip(numbers, scene.relations, strict=True)]
        earlier = [ongoing for ongoing in self._said() if not ongoing.rule.is_fallback]
        # A rider missed for one frame is not "near" the horse.
        for new in self._standing(earlier + seen)[len(earlier) :]:
            rule, relation = new.rule, new.relation
            ends = relation.subject.id, relation.object and relation.object.id
            key: tuple[object, ...] = (rule.key, frozenset(ends) if rule.symmetric else ends, rule.duration)
            ongoing = self._ongoing.setdefault(key, new)
            ongoing.number, ongoing.relation, ongoing.last, ongoing.misses = new.number, relation, now, 0
            ongoing.sightings, ongoing.total_score = ongoing.sightings + 1, ongoing.total_score + relation.score
            has_lasted = now[0] - ongoing.first[0] >= rule.duration - _ROUNDING
            ongoing.is_said |= has_lasted and ongoing.sightings >= min(2, self._frames)
        for key, ongoing in list(self._ongoing.items()):
            ongoing.misses += ongoing.last != now
            patience = self._hold if ongoing.sightings > 1 else self._hold / 2  # one sighting may be a mistake
            if ongoing.rule.otherwise:  # a ball that flew past is not near for another second
                patience = min(patience, max(self._hold / 4, ongoing.last[0] - ongoing.first[0]))
            if now[0] - ongoing.last[0] > patience + _ROUNDING and ongoing.misses > (self._hold > 0):
                del self._ongoing[key]
                self._ended += [ongoing.event()] if self._is_event(ongoing) else []


def _links(relations: list[_Ongoing], tracks: Sequence[ObjectId]) -> Links:
    places = {track: place for place, track in enumerate(tracks)}
    rows = [(ongoing.number, places[ongoing.ends[0].id], places[ongoing.ends[-1].id]) for ongoing in relations]
    numbers, subjects, partners = np.array(rows, np.int32).reshape(-1, 3).T
    return Links(numbers, subjects, partners, np.array([ongoing.relation.score for ongoing in relations], float))
