"""A pipeline with a memory."""

from dataclasses import replace

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.scene import Scene
from vrd_rules.io.images import ImageSource, read_image, source_name
from vrd_rules.pipeline import Pipeline
from vrd_rules.streams.motion import Lookout
from vrd_rules.streams.stream import SceneStream


class FrameStream(SceneStream):
    """Rules over time on your own frames. Use it from one thread at a time.

    The detector passes over frames that show nothing new, unless `skips_still` is set to False.
    """

    def __init__(self, pipeline: Pipeline, hold: float | None, keep: int | None) -> None:
        super().__init__(pipeline.rules, pipeline.conf, pipeline.min_score, pipeline.shortlist, hold, keep)
        self.pipeline, self.skips_still, self.lookout = pipeline, True, Lookout(pipeline.conf)
        self._clip_from = pipeline.scorer.asks_from if pipeline.scorer else None

    def update(self, frame: ImageSource, time: float) -> Scene:
        """Return the scene in a picture, such as an RGB array, that was taken at `time` seconds."""
        seconds, pixels = self._checked(time), read_image(frame)
        seen = self.detect(pixels) if self.wants_look(pixels, seconds) else None
        return self.advance(replace(self.lookout.found(pixels, seen, self.detect), image=source_name(frame), time=time))

    def wants_look(self, pixels: Pixels, time: float) -> bool:
        return not self.skips_still or self.lookout.wants_look(pixels, time)

    def detect(self, frame: ImageSource) -> Scene:
        """Return a picture's objects, for `advance`. It needs no memory, so any thread may run it ahead."""
        return replace(self.pipeline.tidy(self.pipeline.detect(frame)), detector=self.pipeline.detector.name or None)

    def _judge(self, candidates: Scene) -> Scene:
        return self.pipeline.relate(candidates, tracked=True)
