"""A video through a pipeline."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from vrd_rules.data.relations import Event
from vrd_rules.data.scene import Scene
from vrd_rules.errors import OutputError, UsageError, log
from vrd_rules.extras import require_extra
from vrd_rules.io.files import same_file
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.video import Frame, Video
from vrd_rules.parallel import in_threads, worker_count
from vrd_rules.pipeline import Pipeline
from vrd_rules.streams.smoothing import Smoother
from vrd_rules.streams.tracking import Tracker
from vrd_rules.text import StrPath

USUAL_HOLD_S = 1.0


def _import_early() -> None:
    with suppress(ImportError):  # reported where it is needed, in one line
        import_module("trackers")


class VideoRun:
    """An iterator of scenes, one for each frame that is looked at."""

    def __init__(
        self, pipeline: Pipeline, source: StrPath | int, *, every: int, hold: float | None, workers: int | None = None
    ) -> None:
        hold = USUAL_HOLD_S if hold is None else hold
        if not 0 <= hold <= 3600:
            raise UsageError(f"hold must be from 0 to 3600 seconds, got {hold}")
        self._pipeline, self._workers = pipeline, worker_count(workers)
        self.video, self.detector = Video(source, every), pipeline.detector.name
        self.step, self.time = every / self.video.rate, 0.0
        self._tracker, self._smoother = Tracker(pipeline.conf, hold, self.step), Smoother(pipeline.rules, hold)
        self._scenes = self._run()

    def __iter__(self) -> Iterator[Scene]:
        return self._scenes

    def __next__(self) -> Scene:
        return next(self._scenes)

    @property
    def events(self) -> list[Event]:
        """The events of the frames so far."""
        return [event for event in self._smoother.events if self._pipeline.shortlist.allows(event.relation.predicate)]

    def save(self, path: StrPath) -> Path:
        """Run the remaining frames, and write them as a two-panel MP4."""
        from vrd_rules.render.movie import movie

        if same_file(self.video.name, path):
            raise OutputError(f"{path}: this is the input video, and it will not be overwritten")
        with movie(Outputs(force=True).named(path, [".mp4"]), self.step, is_live=self.video.is_live) as add:
            for scene in self:
                add(scene)
        return Path(path)

    def save_timeline(self, path: StrPath) -> Path:
        """Draw the events so far as bars along time."""
        from vrd_rules.render.timeline import save_timeline

        save_timeline(self.events, self.video.name, self.time + self.step, self.step, Path(path))
        return Path(path)

    def _detect(self, frame: Frame) -> Scene:
        found = self._pipeline.tidy(self._pipeline.detect(frame.pixels))
        return replace(found, image=self.video.name, frame=frame.number, time=frame.time)

    def _run(self) -> Iterator[Scene]:
        pipeline, video = self._pipeline, self.video
        importing = threading.Thread(target=_import_early)  # slow; the first frames need not wait
        if video.is_live:  # frames in hand would be old by the time they are done
            _import_early()
            frames: Iterator[Scene] = map(self._detect, video)
        else:
            importing.start()
            frames = in_threads(self._detect, video, self._workers)
        for found in frames:
            if importing.is_alive():
                importing.join()
            require_extra("trackers", "video", "tracking")
            self.time = found.time or 0.0
            tracked = self._tracker(found.objects, self.time)
            scene = pipeline.relate(replace(found, objects=tracked), tracked=True)
            if same := self._smoother.found_again(scene):
                scene = pipeline.relate(replace(found, objects=self._tracker.merged(tracked, same)), tracked=True)
            scene = self._smoother(scene, found.frame or 0, self.time)
            yield replace(scene, relations=pipeline.shortlist(scene.relations))
        if video.damage:
            log.warning("%s: damaged (%s); what could be read is kept", video.name, video.damage)
