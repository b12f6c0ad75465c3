"""A video through a pipeline."""

import threading
import weakref
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import replace
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from vrd_rules.batch.frame_stream import FrameStream
from vrd_rules.batch.playback import Playback
from vrd_rules.data.arrays import Pixels
from vrd_rules.data.relations import Event
from vrd_rules.data.scene import Scene
from vrd_rules.errors import OutputError, log
from vrd_rules.io.files import same_file
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.video import Frame, Video
from vrd_rules.parallel import in_order, thread_pool, worker_count
from vrd_rules.pipeline import Pipeline
from vrd_rules.streams.tracking import check_tracker
from vrd_rules.text import StrPath

KEPT_LIVE_EVENTS = 100_000  # a file ends, so all of its events are kept
_BYTES_IN_HAND = 64 << 20


def _import_early() -> None:
    with suppress(ImportError):  # reported where it is needed, in one line
        import_module("trackers")


class VideoRun(Playback):
    """An iterator of scenes, one for each frame that is looked at."""

    def __init__(
        self, pipeline: Pipeline, source: StrPath | int, *, every: int, hold: float | None, workers: int | None = None
    ) -> None:
        self._workers = worker_count(workers)
        self.video, self.detector = Video(source, every), pipeline.detector.name
        check_tracker()
        self.is_live, self.expected = self.video.is_live, self.video.expected
        stream = pipeline.stream(hold=hold, keep=KEPT_LIVE_EVENTS if self.is_live else None)
        super().__init__(stream, self.video.name, every / self.video.rate)
        self._scenes = self._run()
        self._free = weakref.finalize(self, self.video.close_unread)

    def close(self) -> tuple[Event, ...]:
        self._free()
        return super().close()

    @property
    def damage(self) -> str | None:
        return self.video.damage

    def save(self, path: StrPath) -> Path:
        """Run the remaining frames, and write them as a two-panel MP4."""
        from vrd_rules.render.movie import movie

        if same_file(self.video.name, path):
            raise OutputError(f"{path}: this is the input video, and it will not be overwritten")
        with movie(Outputs(force=True).named(path, [".mp4"]), self.step, is_live=self.video.is_live) as add:
            for scene in self:
                add(scene)
        return Path(path)

    def _run(self) -> Generator[Scene, None, None]:
        # The loop does not refer to this object, so dropping this object ends the loop and its threads at once.
        return _scenes(self.stream, self.video, self._workers)


class _FrameInHand(NamedTuple):
    """A frame, with the detector's work on it if there is any."""

    frame: Frame
    work: Future[Scene] | None

    def done(self) -> bool:
        return not self.work or self.work.done()

    def result(self) -> tuple[Frame, Scene | None]:
        return self.frame, self.work.result() if self.work else None


def _found(stream: FrameStream, video: Video, workers: int) -> Generator[Scene, None, None]:
    """Hand the frames that show something new to the detector."""
    first = list(islice(frames := iter(video), 1))
    # Most still frames need no work, so many must be in hand to keep the cores busy.
    ahead = min(max(_BYTES_IN_HAND // first[0].pixels.nbytes, 3 * workers), 16 * workers)
    with thread_pool(1 if video.is_live else workers) as pool:

        def submit(frame: Frame) -> _FrameInHand:
            is_wanted = stream.wants_look(frame.pixels, frame.time)
            return _FrameInHand(frame, pool.submit(stream.detect, frame.pixels) if is_wanted else None)

        def look(pixels: Pixels) -> Scene:
            return pool.submit(stream.detect, pixels).result()

        # Of a live source, frames in hand would be old by the time they are done.
        for frame, seen in in_order(submit, chain(first, frames), 1 if video.is_live else ahead):
            found = stream.lookout.found(frame.pixels, seen, look)
            yield replace(found, image=video.name, frame=frame.number, time=frame.time)


def _scenes(stream: FrameStream, video: Video, workers: int) -> Generator[Scene, None, None]:
    importing = threading.Thread(target=_import_early)  # slow; a file's first frames need not wait
    importing.start()
    if video.is_live:
        importing.join()
    with closing(_found(stream, video, workers)) as frames:
        for found in frames:
            importing.join()
            yield stream.advance(found)
    if video.damage:
        log.warning("%s: damaged (%s); what could be read is kept", video.name, video.damage)
