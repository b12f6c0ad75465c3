"""What a video and saved tracks share: their scenes, one after another, and the events so far."""

from collections.abc import Generator
from pathlib import Path
from typing import Self

from vrd_rules.batch.frame_stream import FrameStream
from vrd_rules.data.relations import Event
from vrd_rules.data.scene import Scene
from vrd_rules.data.totals import Total
from vrd_rules.text import StrPath


class Playback:
    """An iterator of scenes that are about `step` seconds apart."""

    is_live = False
    expected: int | None = None  # how many
    _scenes: Generator[Scene, None, None]

    def __init__(self, stream: FrameStream, name: str, step: float) -> None:
        self.stream, self.name, self.step = stream, name, step
        self._start: float | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Scene:
        scene = next(self._scenes)
        self._start = scene.time if self._start is None else self._start
        return scene

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> tuple[Event, ...]:
        """Stop reading and free the threads. Return the events that still went on, which end here."""
        self._scenes.close()
        return self.stream.close()

    @property
    def time(self) -> float:
        """Of the last frame so far."""
        return self.stream.time or 0.0

    @property
    def events(self) -> list[Event]:
        """The events of the frames so far."""
        return self.stream.events

    @property
    def totals(self) -> dict[str, Total]:
        """The events so far at each line and zone, counted."""
        return self.stream.totals

    @property
    def damage(self) -> str | None:
        """What could not be read, if anything."""
        return None

    def save_timeline(self, path: StrPath) -> Path:
        """Draw the events so far as bars along time."""
        from vrd_rules.render.timeline import save_timeline

        save_timeline(self.events, self.name, (self._start or 0, self.time + self.step), self.step, Path(path))
        return Path(path)
