"""Gives objects ids that last from frame to frame."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Bools, Ints, overlaps
from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Objects
from vrd_rules.errors import log
from vrd_rules.extras import check_extra, require_extra
from vrd_rules.rules.engine.geometry import Geometry
from vrd_rules.rules.engine.labels import PEOPLE
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.streams.linking import Affinities, Thing

LONGEST_OVERLAP_S = 0.35  # after a longer step a walker's boxes do not overlap, and the library mixes people up
LONGEST_SURE_S = 2.0
PATIENCE_S = 1.5
STILL_PATIENCE_S = 15.0  # a bag that stands still is the same bag when the crowd in front of it has passed
TWIN_IOU = 0.75


def check_tracker() -> None:
    """Say how to install the tracker if it is missing, before any work is done."""
    check_extra("trackers", "video", "tracking")
    require_extra("cv2", "video", "tracking")  # trackers is slow to import, and this is its part that can fail


class Tracker:
    """ByteTrack for each label, with its short tracks linked into things.

    Detections below `conf` can continue a track and never start one.
    """

    def __init__(self, rules: RuleSet, conf: float, hold: float) -> None:
        require_extra("trackers", "video", "tracking")
        self._conf, self._patience = conf, max(hold, PATIENCE_S)
        self._people, self._merges_twins = rules.vocabulary.labels(PEOPLE), rules.merge_twins
        self._trackers: dict[str, Any] = {}
        self._things: list[Thing] = []
        self._ids, self._clock, self._has_warned = count(1), 0.0, False
        self._time: float | None = None

    def __call__(self, objects: Objects, time: float) -> Objects:
        """Return the tracked objects, with their tracks as their ids."""
        objects = objects.select(~repeats(objects))  # each would start a track of its own
        step, self._time = time - (time if self._time is None else self._time), time
        patience = max(self._patience, 3.5 * step)
        things = self._things = [thing for thing in self._things if _is_awaited(thing, time - thing.time, patience)]
        self._notice_long(step)
        is_person = np.array([label in self._people for label in objects.labels], dtype=bool)
        affinities = Affinities(things, objects.boxes, objects.labels, is_person, time, patience)
        families = list(objects.labels)
        for place, row in affinities.overlapping():
            families[row] = things[place].family
        tracklets = self._tracklets(objects, families, step)
        by_tracklet = {(thing.family, thing.tracklet): thing for thing in things}
        found = {
            row: by_tracklet[key]
            for row, key in enumerate(zip(families, tracklets.tolist(), strict=True))
            if key in by_tracklet
        }
        if len(found) < len(objects):
            found |= self._linked(affinities, found, tracklets, objects.scores >= self._conf, step)
            found |= self._started(objects, found, is_person, time)
        for row, thing in found.items():
            thing.move(objects.boxes[row].copy(), time)
            thing.labels.add(objects.labels[row])
            thing.tracklet = int(tracklets[row]) if tracklets[row] >= 0 and families[row] == thing.family else None
        rows = sorted(found)
        return objects.select(np.array(rows, dtype=int)).with_tracks(found[row].id for row in rows)

    def merged(self, objects: Objects, same: Mapping[ObjectId, ObjectId]) -> Objects:
        """Go on with some tracks under the ids of lost ones, and return this frame's objects with those ids."""
        self._things = [thing for thing in self._things if thing.id not in same.values()]
        for thing in self._things:
            thing.id = same.get(thing.id, thing.id)
        return objects.with_tracks(same.get(track, track) for track in objects.ids)

    def _notice_long(self, step: float) -> None:
        if step > LONGEST_SURE_S and self._things and not self._has_warned:
            self._has_warned = True
            log.warning("frames are %.1f s apart: a thing that moves may get a new id, or another's", step)

    def _tracklets(self, objects: Objects, families: Sequence[str], step: float) -> Ints:
        """Return the library's number for each box: -1 until its second frame, and from zero for each family."""
        from supervision import Detections
        from trackers import BIoU, ByteTrackTracker

        numbers, names = np.full(len(objects), -1), np.array(families, dtype=object)
        if step > LONGEST_OVERLAP_S:
            self._trackers.clear()
            for thing in self._things:
                thing.tracklet = None
            return numbers
        self._clock += max(step, 1e-3)  # it refuses the same time twice
        wanted = {*(thing.family for thing in self._things), *names[objects.scores >= self._conf]}
        self._trackers = {family: tracker for family, tracker in self._trackers.items() if family in wanted}
        for family in wanted:
            if family not in self._trackers:
                self._trackers[family] = ByteTrackTracker(
                    lost_track_buffer=round(30 * self._patience),  # counted at 30 frames a second
                    track_activation_threshold=self._conf,
                    high_conf_det_threshold=self._conf,
                    minimum_consecutive_frames=1,
                    iou=BIoU(0.5),  # grown boxes, because a racket moves further than its own width in a frame
                )
            rows = np.flatnonzero(names == family)
            given = Detections(objects.boxes[rows], confidence=objects.scores[rows], class_id=rows)
            if len(answer := self._trackers[family].update(given, timestamp=self._clock)):
                numbers[answer.class_id] = answer.tracker_id
        return numbers

    def _linked(
        self, affinities: Affinities, found: Mapping[int, Thing], tracklets: Ints, is_clear: Bools, step: float
    ) -> dict[int, Thing]:
        things, taken = self._things, {*found.values()}
        is_lost = np.array([thing not in taken for thing in things], dtype=bool)[:, None]
        is_left = np.array([row not in found for row in range(len(tracklets))], dtype=bool)
        # A number that is new continues a box of the last frame that had none.
        latest = max((thing.time for thing in things), default=0)
        awaits_number = np.array([thing.tracklet is None and thing.time == latest for thing in things], dtype=bool)
        is_vouched = awaits_number[:, None] & (tracklets >= 0)
        is_clear = is_clear | (tracklets >= 0) | (step > LONGEST_OVERLAP_S)
        return {row: things[place] for place, row in affinities.nearest(is_lost & is_left, is_clear, step, is_vouched)}

    def _started(self, objects: Objects, found: Mapping[int, Thing], is_person: Bools, time: float) -> dict[int, Thing]:
        boxes, labels, kept = objects.boxes, objects.labels, list(found)
        for row in np.argsort(-objects.scores, kind="stable")[
            : np.count_nonzero(objects.scores >= self._conf)
        ].tolist():
            # A car that one frame also calls a truck is no second vehicle.
            rivals = [other for other in kept if not (is_person[row] or is_person[other])] * self._merges_twins
            if row not in found and not (overlaps(boxes[row], boxes[rivals]) > TWIN_IOU).any():
                kept.append(row)
        rows = sorted(kept[len(found) :], key=lambda row: (labels[row], row))
        new = {row: Thing(next(self._ids), labels[row], bool(is_person[row]), boxes[row], time) for row in rows}
        self._things = [*self._things, *new.values()]
        return new


def _is_awaited(thing: Thing, unseen: float, patience: float) -> bool:
    return unseen <= patience or (unseen <= STILL_PATIENCE_S and not thing.is_person and thing.is_still)


def repeats(objects: Objects) -> Bools:
    """Find second boxes on one object, such as a horse without its legs."""
    both, labels = Geometry(objects, (1, 1)).all_pairs(), np.array(objects.labels, dtype=object)
    with np.errstate(all="ignore"):
        is_nested = np.maximum(both["inside(subject, object)"], both["inside(object, subject)"]) > 0.85
        is_repeat = is_nested & (both["iou"] > 0.4) & (labels[:, None] == labels)
    found: Bools = (is_repeat & (both["subject.score"] < both["object.score"])).any(axis=1)
    return found
