"""Many jobs: their outcomes in order, each figure written and each job noted before it is reported."""

import errno
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import replace
from typing import TYPE_CHECKING

from vrd_rules.batch.figure_names import FigureNames
from vrd_rules.batch.jobs import Job
from vrd_rules.batch.pools import Pool, finished
from vrd_rules.batch.work import Outcome, Worker
from vrd_rules.errors import OutputError
from vrd_rules.io.files import stamp
from vrd_rules.io.outputs import Output
from vrd_rules.parallel import Pending, in_order

if TYPE_CHECKING:
    from vrd_rules.batch.journal import Journal


def run_jobs(
    jobs: Iterable[Job],
    worker: Worker,
    pool: AbstractContextManager[Pool],
    inputs: Sequence[object] | None,
    resume: bool,
    figures: FigureNames | None,
) -> Iterator[tuple[Job, Outcome]]:
    """With `inputs`, which is what else the results depend on, the run is noted so that it can be resumed."""
    with ExitStack() as stack:
        journal = None
        if inputs is not None:
            from vrd_rules.batch.journal import Journal  # SQLite is slow to import, and one photo needs none

            journal = stack.enter_context(closing(Journal([worker.fingerprint, *inputs], resume=resume)))
        yield from _outcomes(jobs, worker, stack.enter_context(pool), journal, figures)


def _outcomes(
    jobs: Iterable[Job], worker: Worker, pool: Pool, journal: "Journal | None", figures: FigureNames | None
) -> Iterator[tuple[Job, Outcome]]:
    started: deque[tuple[Job, Output | None, str | None]] = deque()

    def submit(job: Job) -> Pending[Outcome]:
        figure = None
        if figures:  # the journal knows an untouched figure, so resuming need not read them all
            figure = figures.of(job.photo, lambda path: journal and journal.has(replace(job, figure=path)))
            job = replace(job, figure=figure.path)
        earlier = journal.earlier(job) if journal else None
        # Stamped before it is read, so that a photo that changes meanwhile is done again.
        started.append((job, figure, stamp(job.photo.path) if journal and not earlier else None))
        return finished(earlier) if earlier else pool.submit(job)

    for outcome in in_order(submit, jobs, pool.ahead):
        job, figure, photo_stamp = started.popleft()
        try:
            if outcome.figure and figure and figure.write(outcome.figure) != job.figure:  # another run took the name
                text = outcome.text.replace(f"figure: {job.figure}", f"figure: {figure.path}")
                job, outcome = replace(job, figure=figure.path), outcome._replace(text=text)
        except OutputError as error:
            if getattr(error.__cause__, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
                raise OutputError(f"{error}; make room, and add --resume to go on") from error
            outcome = worker.failure(job, error)
        if journal and photo_stamp and not outcome.error:
            journal.add(job, photo_stamp, outcome)
        yield job, outcome
