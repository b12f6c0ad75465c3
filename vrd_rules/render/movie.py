"""Scenes as an MP4 that browsers play: H.264, 4:2:0, with its index first."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

import numpy as np

from vrd_rules.data.scene import Scene
from vrd_rules.errors import OutputError, UsageError, VrdError, cause
from vrd_rules.extras import needing
from vrd_rules.io.outputs import Output
from vrd_rules.parallel import thread_pool
from vrd_rules.render.export import canvas_of
from vrd_rules.render.figure import lay_out

with needing("video", "writing video"):
    import av

_TICK = Fraction(1, 90_000)


class _MovieWriter:
    def __init__(self, container: Any, step: float, graph: bool) -> None:
        self.container, self.graph, self.last_tick = container, graph, -1
        self.rate = max(Fraction(1 / step).limit_denominator(1001), Fraction(1, 1001))
        self.stream: Any = None

    def add(self, scene: Scene) -> None:
        canvas = canvas_of(lay_out(scene, self.graph))
        frame = av.VideoFrame.from_numpy_buffer(np.asarray(canvas), format="rgba")
        if not self.stream:
            self.stream = self.container.add_stream("libx264", self.rate, {"preset": "superfast", "crf": "24"})
            codec = self.stream.codec_context
            codec.width, codec.height, codec.pix_fmt, codec.time_base = frame.width, frame.height, "yuv420p", _TICK
        self.last_tick = max(round((scene.time or 0) / _TICK), self.last_tick + 1)
        frame.pts, frame.time_base = self.last_tick, _TICK
        self.container.mux(self.stream.encode(frame))


@contextmanager
def movie(output: Output, step: float, *, is_live: bool, graph: bool = False) -> Iterator[Callable[[Scene], None]]:
    """Give a function that adds a frame, about `step` seconds after the last. An interrupted movie is ended well."""
    stopped: BaseException | None = None
    try:
        # By name, because moving the index to the front reads the file again.
        with (
            output.open() as file,
            av.open(f"file:{file.name}", "w", "mp4", {"movflags": "faststart"}) as container,
        ):
            encoder, drawing = _MovieWriter(container, step, graph), list[Future[None]]()
            with thread_pool(1) as pool:

                def add(scene: Scene) -> None:
                    drawing.append(pool.submit(encoder.add, scene))
                    if len(drawing) > 2:
                        drawing.pop(0).result()

                try:
                    yield add
                except (KeyboardInterrupt, VrdError, BrokenPipeError) as error:
                    if not drawing:
                        raise
                    stopped = error
                    output.stopped_by(error, is_live=is_live)
                for frame in drawing:
                    frame.result()
            if not encoder.stream:
                raise UsageError(f"{output.path}: there is no frame left to write")
            container.mux(encoder.stream.encode())
    except av.FFmpegError as error:
        raise OutputError(f"{output.path}: cannot write: {cause(error)}") from error
    if stopped:
        raise stopped
