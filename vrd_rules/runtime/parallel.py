"""Work done ahead by a pool, with the results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol, TypeVar

from vrd_rules.runtime.cores import keep_to_one_core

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
