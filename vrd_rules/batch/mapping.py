"""A run over many pictures as an iterator of scenes, for `Pipeline.map`."""

import json
import os
from collections.abc import Callable, Iterable, Iterator

from vrd_rules.batch import pools
from vrd_rules.batch.figure_names import FigureNames
from vrd_rules.batch.folders import run_jobs
from vrd_rules.batch.jobs import Job
from vrd_rules.batch.work import Worker
from vrd_rules.data.scene import Scene
from vrd_rules.errors import UsageError, VrdError, log
from vrd_rules.io.images import ImageSource
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.sources import Photo, find_photos
from vrd_rules.io.writers.forms import Form
from vrd_rules.parallel import worker_count
from vrd_rules.pipeline import Pipeline
from vrd_rules.text import StrPath


def scenes_of(
    pipeline: Pipeline,
    sources: ImageSource | Iterable[ImageSource],
    output: StrPath | None,
    find: str | None,
    resume: bool,
    workers: int | None,
    on_error: Callable[[str | None, VrdError], object] | None,
) -> Iterator[Scene]:
    worker, count = Worker(pipeline, Form("json" if resume else "none"), find), worker_count(workers)
    is_one = isinstance(sources, str | os.PathLike | bytes | bytearray) or getattr(sources, "ndim", 4) < 4
    listed: Iterable[ImageSource] = [sources] if is_one or not isinstance(sources, Iterable) else sources  # type: ignore[list-item, assignment]
    if resume and pipeline.detector.identity is None:
        raise UsageError("resume cannot tell whether your own detector function has changed")
    if output is not None or resume:
        listed = list(listed)
        if not all(isinstance(source, str | os.PathLike) for source in listed):
            raise UsageError("output and resume need files, not images in memory")
    jobs: Iterable[Job] = _jobs(listed)
    figures = None
    if output is not None:
        jobs = list(jobs)
        figures = FigureNames(Outputs(job.photo.path for job in jobs), os.path.join(output, "") or None, len(jobs))
    inputs = [*map(str, listed)] if resume else None
    for job, outcome in run_jobs(jobs, worker, pools.thread_workers(worker, count), inputs, resume, figures):
        if outcome.error and on_error:
            on_error(job.photo.path or None, outcome.error)
        elif outcome.error:
            log.warning("%s", outcome.error)
        elif outcome.scene or outcome.text:
            yield outcome.scene or Scene.from_dict(json.loads(outcome.text))


def _jobs(sources: Iterable[ImageSource]) -> Iterator[Job]:
    for source in sources:
        if isinstance(source, str | os.PathLike):
            yield from map(Job, find_photos([source]))
        else:  # copied now: the caller may reuse its buffer before a worker gets to it
            yield Job(Photo("", ""), content=source if isinstance(source, bytes) else source.copy())
