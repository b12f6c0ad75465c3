"""A pipeline with a memory."""

from dataclasses import replace

from vrd_rules.data.scene import Scene
from vrd_rules.io.images import ImageSource
from vrd_rules.pipeline import Pipeline
from vrd_rules.streams.stream import SceneStream


class FrameStream(SceneStream):
    """Rules over time on your own frames. Use it from one thread at a time."""

    def __init__(self, pipeline: Pipeline, hold: float | None, keep: int | None) -> None:
        super().__init__(pipeline.rules, pipeline.conf, pipeline.min_score, pipeline.shortlist, hold, keep)
        self.pipeline = pipeline

    def update(self, frame: ImageSource, time: float) -> Scene:
        """Return the scene in a picture, such as an RGB array, that was taken at `time` seconds."""
        self._checked(time)
        return self.advance(replace(self.detect(frame), time=time))

    def detect(self, frame: ImageSource) -> Scene:
        """Return a picture's objects, for `advance`. It needs no memory, so any thread may run it ahead."""
        return replace(self.pipeline.tidy(self.pipeline.detect(frame)), detector=self.pipeline.detector.name or None)

    def _relate(self, found: Scene) -> Scene:
        return self.pipeline.relate(found, tracked=True)
