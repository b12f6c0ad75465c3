"""One relation between two tracks, while it lasts."""

from dataclasses import replace
from typing import NamedTuple

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.explanation import Check, ClipOpinion, Explanation
from vrd_rules.data.relations import Event, Relation
from vrd_rules.rules.engine.past import clock
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.engine.run import Run


class Sighting(NamedTuple):
    """A rule's find in one frame. `number` is its position, and `subject` and `object` are rows of that frame."""

    number: int
    subject: int
    object: int
    score: float
    opinion: ClipOpinion | None = None


class Ongoing(NamedTuple):
    ends: tuple[ObjectId, ObjectId]  # a fact has its subject twice
    first: tuple[float, int]  # a time and a frame
    last: tuple[float, int]
    run: Run  # of the last sighting, which explains the relation for as long as it is said
    sighting: Sighting
    sightings: int
    total_score: float
    is_said: bool
    misses: int = 0
    direction: str | None = None

    @property
    def rule(self) -> Rule:
        return self.run.rules.rules[self.sighting.number]

    @property
    def is_event(self) -> bool:
        """What the very first frame shows is said at once, but is no event before its second sighting."""
        return self.is_said and (self.sightings > 1 or self.direction is not None)

    def event(self) -> Event:
        # With no explainer, so that it does not keep its frame alive.
        rule, objects = self.rule, self.run.geometry.objects
        partner = objects[self.sighting.object] if rule.object else None
        score = round(self.total_score / self.sightings, 4)
        relation = Relation(objects[self.sighting.subject], rule.predicate, partner, score, rule.phrase)
        return Event(relation, self.first[0], self.last[0], self.first[1], self.last[1], self.direction)

    def explain(self) -> Explanation:
        found, start, end = self.run.explain(*self.sighting[:3]), self.first[0], self.last[0]
        if duration := self.rule.duration:
            lasted = Check(f"duration: {duration:g}", f"it has held for {clock(end - start)}", True)
            conditions = sum(check.points is None for check in found.checks)
            found = replace(found, checks=(*found.checks[:conditions], lasted, *found.checks[conditions:]))
        return replace(found, times=(start, end))
