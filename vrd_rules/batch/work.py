"""Doing one job, in whichever thread, process or machine."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from vrd_rules import __version__
from vrd_rules.batch.forms import Form
from vrd_rules.batch.given import GivenObjects
from vrd_rules.batch.jobs import Job
from vrd_rules.errors import InputError, VrdError
from vrd_rules.pipeline import Pipeline
from vrd_rules.rules.query import Query, parse_query
from vrd_rules.scene import Scene

if TYPE_CHECKING:
    from vrd_rules.clip.labelling import Labeller


class Outcome(NamedTuple):
    """`text` is what to print: nothing for a photo that does not match. `rows` and `figure` go to files."""

    text: str = ""
    rows: str = ""
    figure: bytes | None = None
    error: VrdError | None = None
    scene: Scene | None = None


@dataclass(frozen=True)
class Worker:
    finder: "Pipeline | Labeller | GivenObjects"
    form: Form
    find: str | None = None
    with_rows: bool = False

    @cached_property
    def query(self) -> Query | None:
        return None if self.find is None else parse_query(self.find, self.finder.rules)

    @cached_property
    def fingerprint(self) -> str:
        """The same wherever the same job gives the same outcome."""
        settings = (__version__, self.finder.identity, self.form, self.find, self.with_rows)
        return hashlib.sha256(ascii(settings).encode()).hexdigest()

    def __call__(self, job: Job) -> Outcome:
        try:
            return self.outcome(self._scene(job), job.figure)
        except VrdError as error:
            return Outcome(self.form.failure(job.photo.path, error), error=error)

    def outcome(self, scene: Scene, figure: Path | None = None) -> Outcome:
        if self.query and not any(map(self.query.matches, scene.relations)):
            return Outcome()
        rows = Form("csv").text(scene, None, self.query) if self.with_rows else ""
        return Outcome(self.form.text(scene, figure, self.query), rows, _figure(scene, figure), scene=scene)

    def _scene(self, job: Job) -> Scene:
        if job.photo.error:
            raise job.photo.error
        if isinstance(self.finder, GivenObjects):
            return self.finder(job)
        pixels = job.pixels()
        try:
            return replace(self.finder(pixels), image=job.photo.path or None)
        except InputError as error:
            raise InputError(f"{job.photo.path or 'image'}: {error}") from error


MakeWorker = Callable[[], Worker]


def _figure(scene: Scene, path: Path | None) -> bytes | None:
    if path is None:
        return None
    from vrd_rules.render.formats import format_of
    from vrd_rules.render.output import figure_bytes

    return figure_bytes(scene, format_of(path))
