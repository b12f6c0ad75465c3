"""The relations that go on from frame to frame, and the objects that they need."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Objects
from vrd_rules.data.relations import Event, Links, Relations
from vrd_rules.data.scene import Scene
from vrd_rules.rules.engine.past import Past
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.streams.history import History, Recaller
from vrd_rules.streams.ongoing import Ongoing
from vrd_rules.streams.step import Ledger, Step, Verdicts

Judge = Callable[[Scene], Scene]  # CLIP: from the rules' candidates to those that it believes


class Smoother:
    def __init__(self, rules: RuleSet, hold: float, min_score: float | None) -> None:
        self._rules, self._hold, self._frames = rules, hold, 0
        self._cut = rules.min_score if min_score is None else min_score
        self._ledgers: dict[tuple[int, float], Ledger] = {}
        self._last_seen: dict[ObjectId, tuple[Objects, int]] = {}  # a frame's objects, and the row there
        self.history = History(hold)

    @property
    def ongoing(self) -> list[Event]:
        return [one.event() for one in self._said() if one.is_event or self._frames == 1]

    def __call__(self, found: Scene, now: tuple[float, int], clip_from: float | None, judge: Judge) -> Scene:
        """Return the scene of these tracked objects. With `clip_from`, CLIP has its say."""
        step = self._step(found, now, clip_from, {})
        objects = step.run.geometry.objects
        if clip_from is not None:  # again, so that the rules build on what CLIP believes
            candidates = Links.joined(step.candidates)
            candidates = candidates.take(candidates.score >= step.run.lowest_candidate)
            scene = replace(found, objects=objects, relations=Relations(objects, self._rules.wordings, candidates))
            judged = judge(scene).relations
            rows = zip(judged.links.rows(), judged.opinions, strict=True)
            step = self._step(found, now, clip_from, {row[:3]: (row[3], opinion) for row, opinion in rows})
        self._ledgers, self._frames = step.ledgers, self._frames + 1
        self.history.add(step.recaller)
        rows_now = {track: (objects, row) for row, track in enumerate(objects.ids)}
        needed = (track for one in self._all() for track in one.ends)
        self._last_seen = {track: rows_now.get(track) or self._last_seen[track] for track in needed}
        relations = self._relations(step)
        started, ended = (tuple(one.event() for one in events) for events in (step.started, step.ended))
        return replace(found, objects=relations.objects, relations=relations, started=started, ended=ended)

    def found_again(self, objects: Objects, size: tuple[float, float], has_clip: bool) -> dict[ObjectId, ObjectId]:
        """Return new tracks with the lost ones that they stand for.

        A swung racket jumps too far for any tracker; but if its holder holds a racket again, it is the same one.
        """
        present, same = {*objects.ids, *self._rules.zones}, dict[ObjectId, ObjectId]()
        firm = [one for one in self._all() if not one.rule.otherwise]
        lost = {
            (one.rule.key, one.ends[0], self._label(one.ends[1])): one.ends[1]
            for one in firm
            if one.ends[0] in present and one.ends[1] not in present
        }
        busy = {track for one in firm for track in one.ends}
        could_be = {  # not if both were there at once
            (new, old)
            for (*_, label), old in lost.items()
            for new, new_label in zip(objects.ids, objects.labels, strict=True)
            if new_label == label and new not in busy and new not in self._last_seen[old][0].ids
        }
        if not could_be:
            return same
        scene = self._rules.run(objects, size, self._cut, 1.0 if has_clip else None, True)
        ids, labels = scene.objects.ids, scene.objects.labels
        for number, subject, partner, _ in scene.relations.links.rows():
            old = lost.get((self._rules.rules[number].key, ids[subject], labels[partner]))
            if old is not None and (ids[partner], old) in could_be and old not in same.values():
                same.setdefault(ids[partner], old)
        return same

    def _step(self, found: Scene, now: tuple[float, int], clip_from: float | None, verdicts: Verdicts) -> Step:
        size = found.width, found.height
        run = self._rules.start(found.objects, size, self._cut, clip_from, True)
        run.geometry.past, present = Past(now[0]), {*run.geometry.objects.ids}
        missed = {track: self._label(track) for track in self._last_seen if track not in present}
        before = self._ledgers if self._frames else None
        return Step(run, Recaller(self.history, run.geometry, size, now[1]), now, self._hold, before, missed, verdicts)

    def _label(self, track: ObjectId) -> str:
        objects, row = self._last_seen[track]
        return objects.labels[row]

    def _all(self) -> Iterator[Ongoing]:
        return (one for ledger in self._ledgers.values() for one in ledger.values())

    def _said(self) -> list[Ongoing]:
        shown = (ledger for (_, cut), ledger in self._ledgers.items() if cut == self._cut)
        return [one for ledger in shown for one in ledger.values() if one.is_said]

    def _relations(self, step: Step) -> Relations:
        once = dict[object, Ongoing]()  # rules with different durations may say the same
        for one in sorted(self._said(), key=lambda one: -one.sighting.score):
            once.setdefault((one.rule.key, one.ends), one)
        said = list(once.values())
        objects = self._with_missed(step.run.geometry.objects, said)
        places = {track: place for place, track in enumerate(objects.ids)}
        rows = [(one.sighting.number, places[one.ends[0]], places[one.ends[1]]) for one in said]
        numbers, subjects, partners = np.array(rows, np.int32).reshape(-1, 3).T
        links = Links(numbers, subjects, partners, np.array([one.sighting.score for one in said], float))
        opinions, explainers = [one.sighting.opinion for one in said], [one.explain for one in said]
        return Relations(objects, self._rules.wordings, links, step.run, opinions, explainers)

    def _with_missed(self, objects: Objects, said: Sequence[Ongoing]) -> Objects:
        """Add, as they were last seen, the objects that a relation still needs."""
        present, frames, rows = {*objects.ids}, dict[int, Objects](), defaultdict[int, list[int]](list)
        for track in dict.fromkeys(track for one in said for track in one.ends if track not in present):
            frame, row = self._last_seen[track]
            frames[id(frame)] = frame
            rows[id(frame)].append(row)
        if not frames:
            return objects
        joined = Objects.joined([objects, *(frame.without("masks").select(rows[key]) for key, frame in frames.items())])
        return joined.with_columns(missed=[False] * len(objects) + [True] * (len(joined) - len(objects)))
