"""Where jobs run: in threads, in processes, or on a Dask cluster."""

import logging
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from vrd_rules.batch.jobs import Job
from vrd_rules.batch.work import Outcome, Worker
from vrd_rules.errors import ModelError, UsageError, VrdError, cause, log
from vrd_rules.extras import require_extra
from vrd_rules.parallel import Pending, keep_to_one_core, thread_pool, worker_count

PATIENCE_S = 15
MOST_THREADS = 4  # more would wait for the interpreter, so they become processes
JOBS_A_PROCESS = 8  # fewer do not pay for its start
MOST_ON_WINDOWS = 61  # processes; ProcessPoolExecutor refuses more there


class Pool(NamedTuple):
    submit: Callable[[Job], Pending[Outcome]]
    ahead: int


def pool_for(
    worker: Worker, jobs: Sequence[Job], workers: int | None, scheduler: str | None, *, draws: bool
) -> AbstractContextManager[Pool]:
    """Return the pool that suits these jobs, for a program that owns its process."""
    count = min(worker_count(workers), len(jobs))
    if scheduler:
        return _cluster(worker, scheduler)
    if is_light(worker, jobs, draws=draws):
        return thread_workers(worker, 1)
    if worker.pipeline.on_this_cpu and (processes := min(count, len(jobs) // JOBS_A_PROCESS)) > MOST_THREADS:
        return _processes(worker, min(processes, MOST_ON_WINDOWS) if sys.platform == "win32" else processes)
    return thread_workers(worker, max(count, 1))


def is_light(worker: Worker, jobs: Sequence[Job], *, draws: bool) -> bool:
    """Say whether the jobs need no pixels, and so are quicker done again than shared out or noted."""
    return not (draws or worker.pipeline.needs_pixels) and all(job.entry or job.photo.error for job in jobs)


def finished(outcome: Outcome) -> Pending[Outcome]:
    future: Future[Outcome] = Future()
    future.set_result(outcome)
    return future


@contextmanager
def thread_workers(worker: Worker, count: int) -> Iterator[Pool]:
    if count == 1:
        yield Pool(lambda job: finished(worker(job)), 1)
        return
    with thread_pool(count) as pool:
        yield Pool(lambda job: pool.submit(worker, job), 3 * count)


_lock = threading.Lock()
_workers: dict[str, Worker] = {}


def _in_other_process(recipe: bytes, fingerprint: str, job: Job) -> Outcome:
    """Do a job with a worker that is unpickled once, which loads its models. The recipe is from the user's own run."""
    keep_to_one_core()
    with _lock:
        if fingerprint not in _workers:
            _workers.clear()
            made = pickle.loads(recipe)
            if made.fingerprint != fingerprint:
                raise ModelError("a worker has other weights or another version of vrd-rules than this machine")
            _workers[fingerprint] = made
        worker = _workers[fingerprint]
    return worker(job)._replace(scene=None)


_recipe = b""


def _start_process(recipe: bytes) -> None:
    import multiprocessing
    import signal

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    global _recipe
    _recipe = recipe
    log.setLevel(logging.ERROR)  # the parent gives the notices
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _in_process(fingerprint: str, job: Job) -> Outcome:
    return _in_other_process(_recipe, fingerprint, job)


@contextmanager
def _processes(worker: Worker, count: int) -> Iterator[Pool]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # only the command line, which owns its process, comes here
    pool = ProcessPoolExecutor(count, get_context("spawn"), _start_process, (pickle.dumps(replace(worker)),))
    try:
        yield Pool(lambda job: pool.submit(_in_process, worker.fingerprint, job), 3 * count)
    except BrokenExecutor as error:
        raise ModelError("a worker process was killed; add --resume to go on, with fewer --workers") from error
    finally:
        pool.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class _OnCluster:
    """A Dask future that does not wait for ever when no worker is left."""

    future: Any
    address: str

    def done(self) -> bool:
        return bool(self.future.done())

    def result(self) -> Outcome:
        deadline = None
        while True:
            try:
                outcome: Outcome = self.future.result(timeout=1)
                return outcome
            except TimeoutError:
                if self.future.status == "error":  # the job's own
                    raise
            if self.future.client.nthreads():
                deadline = None
            elif deadline is None:
                log.warning("%s: no worker is left; waiting %g s for one", self.address, PATIENCE_S)
                deadline = time.monotonic() + PATIENCE_S
            elif time.monotonic() > deadline:
                raise ModelError(f"{self.address}: all workers are gone; start one, and add --resume to go on")


@contextmanager
def _cluster(worker: Worker, address: str) -> Iterator[Pool]:
    """Photos are sent and figures come back, so the cluster needs none of this machine's folders."""
    distributed = require_extra("distributed", "dask", "--scheduler")
    try:
        client = distributed.Client(address, timeout=PATIENCE_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"{address}: no Dask scheduler answers: {cause(error)}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE_S)
            # As a task, not as scattered data, so that it can be made again when a worker dies.
            recipe = client.submit(bytes, pickle.dumps(replace(worker)))

            def submit(job: Job) -> Pending[Outcome]:
                try:
                    job = replace(job, content=Path(job.photo.path).read_bytes())
                except (OSError, ValueError):
                    if not job.entry or job.figure:
                        return finished(worker(job))  # for the same error as on one machine
                return _OnCluster(
                    client.submit(_in_other_process, recipe, worker.fingerprint, job, pure=False), address
                )

            yield Pool(submit, 3 * sum(client.nthreads().values()))
        except (VrdError, BrokenPipeError):
            raise
        except Exception as error:  # Dask's errors share no base class
            raise ModelError(f"{address}: the cluster failed: {cause(error)}; add --resume to go on") from error
