"""Running many photos from the command line."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing

from vrd_rules.batch import pools
from vrd_rules.batch.folders import run_jobs
from vrd_rules.batch.given import GivenObjects
from vrd_rules.batch.jobs import Job
from vrd_rules.batch.work import MakeWorker, Outcome, Worker
from vrd_rules.cli import report
from vrd_rules.parallel import worker_count
from vrd_rules.progress import progress_bar

MOST_THREADS = 4  # more would wait for the interpreter, so they become processes
JOBS_A_PROCESS = 8  # fewer do not pay for its start


def outcomes(
    jobs: Sequence[Job], worker: Worker, make: MakeWorker, options: argparse.Namespace, inputs: Sequence[object] = ()
) -> Iterator[tuple[Job, Outcome]]:
    """Do the jobs where the options say, and report the failures. `inputs` is what else their results depend on."""
    finder, count = worker.finder, min(worker_count(options.workers), len(jobs))
    is_light = isinstance(finder, GivenObjects) and not (finder.relater.scorer or any(job.figure for job in jobs))
    in_child = options.device.lower() != "cpu" or not (isinstance(finder, GivenObjects) or finder.detector.in_process)
    with ExitStack() as stack:
        if options.scheduler:
            pool = pools.cluster(worker, make, options.scheduler)
        elif not (is_light or in_child) and min(count, len(jobs) // JOBS_A_PROCESS) > MOST_THREADS:
            pool = pools.processes(worker, make, min(count, len(jobs) // JOBS_A_PROCESS))
        else:
            pool = pools.threads(worker, 1 if is_light else max(count, 1))
        journal = None
        if not is_light and (len(jobs) > 1 or options.resume):
            from vrd_rules.batch.journal import Journal

            settings = [worker.fingerprint, options.sources, *inputs]
            journal = stack.enter_context(closing(Journal(settings, resume=options.resume)))
        done = run_jobs(jobs, worker, stack.enter_context(pool), journal)
        for job, outcome in progress_bar(done, "photos", len(jobs) > 1, len(jobs)):
            if outcome.error:
                report(outcome.error)
            yield job, outcome
