"""Doing one job, in whichever thread, process or machine."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from vrd_rules import __version__
from vrd_rules.batch.jobs import Job
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, VrdError
from vrd_rules.io.writers.forms import Form
from vrd_rules.pipeline import Pipeline
from vrd_rules.render.saving import file_bytes
from vrd_rules.rules.explain.query import Query, parse_query


class Outcome(NamedTuple):
    """`text` is what to print: nothing for a photo that does not match. `rows` and `figure` go to files."""

    text: str = ""
    rows: str = ""
    figure: bytes | None = None
    error: VrdError | None = None
    scene: Scene | None = None


@dataclass(frozen=True)
class Worker:
    pipeline: Pipeline
    form: Form
    find: str | None = None
    with_rows: bool = False
    compared: Pipeline | None = None  # the same objects under other rules
    graph: bool = False  # a node-link picture in place of the list
    draw: Callable[[Scene, Path, Scene | None, bool], bytes] | None = None  # in place of `file_bytes`

    @cached_property
    def query(self) -> Query | None:
        return None if self.find is None else parse_query(self.find, self.pipeline.rules)

    @cached_property
    def fingerprint(self) -> str:
        """The same wherever the same job gives the same outcome."""
        identities = self.pipeline.identity, self.compared and self.compared.identity
        settings = __version__, identities, self.form, self.find, self.with_rows, self.graph
        return hashlib.sha256(ascii(settings).encode()).hexdigest()

    def __call__(self, job: Job) -> Outcome:
        try:
            found = job.found(self.pipeline, self.compared.faint_conf if self.compared else 1.0)
            try:
                scene, other = self.pipeline.relate(found), self.compared.relate(found) if self.compared else None
            except InputError as error:
                raise InputError(f"{job.photo.path or 'image'}: {error}") from error
            return self.outcome(scene, job.figure, other)
        except VrdError as error:
            return self.failure(job, error)

    def failure(self, job: Job, error: VrdError) -> Outcome:
        return Outcome(self.form.failure(job.photo.path, error), error=error)

    def outcome(self, scene: Scene, figure: Path | None = None, other: Scene | None = None) -> Outcome:
        if self.query and not any(map(self.query.matches, scene.relations)):
            return Outcome()
        rows = Form("csv").text(scene, None, self.query) if self.with_rows else ""
        text = self.form.text(scene, figure, self.query, other)
        content = (self.draw or file_bytes)(scene, figure, other, self.graph) if figure else None
        return Outcome(text, rows, content, scene=scene)
