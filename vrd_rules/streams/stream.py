"""Rules over time: `relate` with a memory."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Integral, Real
from typing import Self

import numpy as np

from vrd_rules.data.objects import Objects
from vrd_rules.data.relations import KEPT_EVENTS, Event
from vrd_rules.data.scene import Scene
from vrd_rules.data.totals import Total
from vrd_rules.errors import InputError, UsageError, check_fraction
from vrd_rules.rules.explain.query import Shortlist
from vrd_rules.rules.language.loader import load_rules
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.streams.event_log import EventLog
from vrd_rules.streams.roster import Roster
from vrd_rules.streams.smoothing import Smoother
from vrd_rules.streams.tracking import Tracker
from vrd_rules.text import StrPath

USUAL_HOLD_S = 1.0


class SceneStream:
    """What all streams share: scenes of found objects go in, in the order of their times."""

    def __init__(
        self,
        rules: RuleSet,
        conf: float,
        min_score: float | None,
        shortlist: Shortlist,
        hold: float | None,
        keep: int | None,
    ) -> None:
        hold = USUAL_HOLD_S if hold is None else hold
        if not 0 <= hold <= 3600:
            raise UsageError(f"hold must be from 0 to 3600 seconds, got {hold}")
        self.rules, self.hold, self._conf, self._min_score, self._shortlist = rules, hold, conf, min_score, shortlist
        self.time: float | None = None  # of the last update
        self.closed, self._updates, self._has_given_tracks = False, 0, False
        self._tracker: Tracker | None = None
        self._roster, self._smoother = Roster(hold), Smoother(rules, hold, min_score)
        self._log = EventLog(rules.zones, keep)
        self._clip_from: float | None = None

    @property
    def events(self) -> list[Event]:
        """The events so far, ended or not, in the order of their starts."""
        return self._log.events(self._shown(self._smoother.ongoing))

    @property
    def totals(self) -> dict[str, Total]:
        """The events so far at each line and zone, counted."""
        return self._log.totals(self._shown(self._smoother.ongoing))

    def close(self) -> tuple[Event, ...]:
        """End the events that still go on, and return them. `events` and `totals` stay."""
        self._log.add(ended := self._shown(self._smoother.ongoing))
        self.closed, self._tracker = True, None
        self._roster, self._smoother = Roster(self.hold), Smoother(self.rules, self.hold, self._min_score)
        return ended

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def advance(self, found: Scene) -> Scene:
        """Take the next scene, which has a `time`. Its objects keep their `track`s, or else are tracked."""
        time = self._checked(found.time)
        frame = self._updates if found.frame is None else found.frame
        objects = self._roster(self._tracked(found, time), time)
        found = replace(found, objects=objects, frame=frame, time=time)
        scene = self._smoother(found, (time, frame), self._clip_from, self._judge)
        self._smoother.history.forget(self._roster.forget(time))
        self.time, self._updates = time, self._updates + 1
        self._log.add(ended := self._shown(scene.ended))
        return replace(
            scene, relations=self._shortlist(scene.relations), started=self._shown(scene.started), ended=ended
        )

    def _judge(self, candidates: Scene) -> Scene:
        """Return the relations that CLIP believes, where the stream has it."""
        return candidates

    def _checked(self, time: object) -> float:
        if self.closed:
            raise UsageError("this stream is closed; start a new one")
        if not isinstance(time, Real) or not math.isfinite(seconds := float(time)):
            raise InputError(f"time: expected seconds as a finite number, got {time!r:.80}")
        if self.time is not None and seconds < self.time:
            hint = "use a clock such as time.monotonic(), and a new stream for each video"
            raise InputError(f"time runs backward, from {self.time} s to {seconds} s; {hint}")
        return seconds

    def _tracked(self, found: Scene, time: float) -> Objects:
        """Return the objects that have a track, with it as their id."""
        objects = _detected(found.objects)
        if objects.tracks:
            self._has_given_tracks, self._tracker = True, None
        if self._has_given_tracks or not (objects or self._tracker):
            return _with_given_tracks(objects)
        self._tracker = self._tracker or Tracker(self.rules, self._conf, self.hold)
        objects = self._tracker(objects, time)
        same = self._smoother.found_again(objects, (found.width, found.height), self._clip_from is not None)
        return self._tracker.merged(objects, same) if same else objects

    def _shown(self, events: Iterable[Event]) -> tuple[Event, ...]:
        return tuple(event for event in events if self._shortlist.allows(event.relation.predicate))


class Stream(SceneStream):
    """Rules over time on your own boxes, in frames of `size` (width, height). Use it from one thread at a time."""

    def __init__(
        self,
        rules: StrPath | RuleSet,
        size: tuple[float, float],
        *,
        hold: float | None = None,
        keep: int | None = KEPT_EVENTS,
        conf: float | None = None,
        min_score: float | None = None,
        params: Mapping[str, float] | None = None,
        top: int | None = None,
        only: str | Iterable[str] | None = None,
    ) -> None:
        check_fraction("conf", conf)
        check_fraction("min_score", min_score)
        rules = (rules if isinstance(rules, RuleSet) else load_rules(rules)).with_params(params or {})
        self._empty = Scene.of(Objects(), size)
        super().__init__(
            rules, rules.conf if conf is None else conf, min_score, Shortlist.of(rules, top, only), hold, keep
        )

    def update(self, objects: Objects, time: float, *, frame: int | None = None) -> Scene:
        """Return the scene at `time` seconds. Objects that have `ids` or `tracks` keep them; others are tracked."""
        if not isinstance(objects, Objects):
            raise InputError(f"expected Objects(boxes, labels, scores), got {type(objects).__name__}")
        if frame is not None and not isinstance(frame, Integral):
            raise InputError(f"frame: expected a whole number, got {frame!r:.80}")
        if objects.tracks is None and "ids" in objects.columns:
            objects = objects.with_tracks(objects.ids)
        return self.advance(
            replace(self._empty, objects=objects, frame=None if frame is None else int(frame), time=time)
        )


def _detected(objects: Objects) -> Objects:
    """Leave out what a stream added to a record: its zones, its lines and the objects that were missed."""
    if objects.missed is None and objects.polygons is None:
        return objects
    is_detected = np.array([not (item.missed or item.polygon) for item in objects], dtype=bool)
    return objects.select(is_detected).without("missed", "polygons")


def _with_given_tracks(objects: Objects) -> Objects:
    """Leave out the objects that their tracker has not confirmed, and second boxes on a track."""
    tracks = objects.tracks or ()
    rows = {track: row for row, track in reversed(list(enumerate(tracks))) if track is not None}
    if len(rows) < len(objects):
        objects = objects.select(np.array(sorted(rows.values()), dtype=int))
    return objects.with_tracks(objects.tracks or ())
