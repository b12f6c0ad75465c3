"""Gives objects ids that last from frame to frame, and velocities."""

from collections import deque
from collections.abc import Mapping
from itertools import count
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Bools, Floats
from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Objects
from vrd_rules.extras import check_extra, require_extra
from vrd_rules.rules.engine.geometry import Geometry

MOTION_WINDOW_S = 0.5  # boxes jitter, so a velocity is a slope over this long


def check_tracker() -> None:
    """Say how to install the tracker if it is missing, before any work is done."""
    check_extra("trackers", "video", "tracking")
    require_extra("cv2", "video", "tracking")  # trackers is slow to import, and this is its part that can fail


class Tracker:
    """ByteTrack, one for each label. Detections below `conf` can continue a track and never start one."""

    def __init__(self, conf: float, patience: float, step: float) -> None:
        require_extra("trackers", "video", "tracking")
        self._conf, self._patience, self._step = conf, max(patience, 1.0, 2.5 * step), step
        self._trackers: dict[str, Any] = {}
        self._ids = count(1)
        self._paths: dict[ObjectId, deque[tuple[float, ...]]] = {}

    def __call__(self, objects: Objects, time: float) -> Objects:
        """Return the tracked objects, with their tracks as their ids."""
        objects = objects.select(~repeats(objects))  # each would start a track of its own
        labels, tracks = np.array(objects.labels, dtype=object), np.full(len(objects), -1)
        for label in sorted({*self._trackers, *labels[objects.scores >= self._conf]}):
            rows = np.flatnonzero(labels == label)
            tracks[rows] = self._update(label, objects.boxes[rows], objects.scores[rows], time)
        kept, ids = objects.select(tracks >= 0), tracks[tracks >= 0].tolist()
        self._paths = {track: path for track, path in self._paths.items() if time - path[-1][0] <= self._patience}
        velocity = [self._velocity(track, box, time) for track, box in zip(ids, kept.boxes, strict=True)]
        return kept.with_columns(ids=ids, tracks=ids, velocity=velocity)

    def merged(self, objects: Objects, same: Mapping[ObjectId, ObjectId]) -> Objects:
        """Go on with some tracks under the ids of lost ones, and return this frame's objects with those ids."""
        for tracker in self._trackers.values():
            tracker.tracks = [track for track in tracker.tracks if track.tracker_id not in same.values()]
            for track in tracker.tracks:
                track.tracker_id = same.get(track.tracker_id, track.tracker_id)
        self._paths |= {old: self._paths.pop(new) for new, old in same.items()}
        ids = [same.get(track, track) for track in objects.ids]
        return objects.with_columns(ids=ids, tracks=ids)

    def _update(self, label: str, boxes: Floats, scores: Floats, time: float) -> np.ndarray:
        from supervision import Detections
        from trackers import BIoU, ByteTrackTracker

        if label not in self._trackers:
            self._trackers[label] = ByteTrackTracker(
                lost_track_buffer=round(30 * self._patience),  # counted at 30 frames a second
                frame_rate=1 / self._step,
                track_activation_threshold=self._conf,
                high_conf_det_threshold=self._conf,
                minimum_consecutive_frames=1,
                iou=BIoU(0.5),  # grown boxes, because a racket moves further than its own width in a frame
            )
        tracker, tracks = self._trackers[label], np.full(len(boxes), -1)
        found = tracker.update(Detections(boxes, confidence=scores, class_id=np.arange(len(boxes))), timestamp=time)
        if len(found):
            tracks[found.class_id] = found.tracker_id
        # The library numbers a track from its second frame, and each label from zero; so they are numbered here.
        for new in (track for track in tracker.tracks if track.tracker_id == -1):
            distances = np.where(tracks < 0, np.abs(boxes - new.get_state_bbox()).sum(axis=1), np.inf)
            tracks[distances.argmin()] = new.tracker_id = next(self._ids)
        if not tracker.tracks:
            del self._trackers[label]
        return tracks

    def _velocity(self, track: int, box: Floats, time: float) -> tuple[float, float] | None:
        path = self._paths.setdefault(track, deque())
        path.append((time, *(box[:2] + box[2:]) / 2))
        while len(path) > 2 and time - path[0][0] > MOTION_WINDOW_S:
            path.popleft()
        points = np.array(path) - np.mean(path, axis=0)
        if not (spread := points[:, 0] @ points[:, 0]):
            return None
        vx, vy = (points[:, 0] @ points[:, 1:] / spread).round(1).tolist()
        return vx, vy


def repeats(objects: Objects) -> Bools:
    """Find second boxes on one object, such as a horse without its legs."""
    both, labels = Geometry(objects, (1, 1)).all_pairs(), np.array(objects.labels, dtype=object)
    with np.errstate(all="ignore"):
        is_nested = np.maximum(both["inside(subject, object)"], both["inside(object, subject)"]) > 0.85
        is_repeat = is_nested & (both["iou"] > 0.4) & (labels[:, None] == labels)
    found: Bools = (is_repeat & (both["subject.score"] < both["object.score"])).any(axis=1)
    return found
