"""How many cores there are, and whether a thread's models may use them all."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol, TypeVar

from vrd_rules.errors import UsageError

MAX_WORKERS = 512
_thread = threading.local()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def keep_to_one_core() -> None:
    """Mark this thread as one of many workers. A model for each core does more than one model on all cores."""
    _thread.one_core = True


def model_threads() -> int:
    """Return 0, a runtime's own choice, unless this thread or process is confined."""
    if getattr(_thread, "one_core", False):
        return 1
    return 0 if usable_cores() == os.cpu_count() else usable_cores()


def worker_count(wanted: int | None) -> int:
    if wanted is not None and not 1 <= wanted <= MAX_WORKERS:
        raise UsageError(f"workers must be from 1 to {MAX_WORKERS}, got {wanted}")
    return wanted or usable_cores()


Item = TypeVar("Item")
Result = TypeVar("Result", covariant=True)


class Pending(Protocol[Result]):
    def result(self) -> Result: ...
    def done(self) -> bool: ...


def in_order(submit: Callable[[Item], Pending[Result]], items: Iterable[Item], ahead: int) -> Iterator[Result]:
    """Yield each item's result as soon as all before it are ready, with at most `ahead` items in hand."""
    waiting: deque[Pending[Result]] = deque()
    for item in items:
        waiting.append(submit(item))
        while waiting and (len(waiting) >= ahead or waiting[0].done()):
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


@contextmanager
def thread_pool(workers: int) -> Iterator[ThreadPoolExecutor]:
    pool = ThreadPoolExecutor(workers, "vrd-rules", keep_to_one_core if workers > 1 else None)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def in_threads(function: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Iterator[Result]:
    with thread_pool(workers) as pool:
        yield from in_order(lambda item: pool.submit(function, item), items, 3 * workers)
