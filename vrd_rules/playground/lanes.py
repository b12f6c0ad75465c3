"""Shares the cores between pages, so that one page's heavy rules hold up no other."""

import asyncio
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from vrd_rules.errors import InputError, ModelError
from vrd_rules.models.runtime.child import Child, Message

QUICK_SECONDS, MOST_SECONDS = 1, 10
HEAVY_SECONDS = 0.3  # a page whose last question took longer asks in the slow lane
REMEMBERED_PAGES = 1000


class Turns:
    """Lets only so many with one name go on at a time, in the order in which they came."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._by_name = WeakValueDictionary[object, asyncio.Semaphore]()

    @asynccontextmanager
    async def of(self, *name: object) -> AsyncIterator[None]:
        async with self._by_name.setdefault(name, asyncio.Semaphore(self._most)):
            yield


class _Lane:
    """Processes that take questions from one queue. One that overruns is stopped and replaced."""

    def __init__(self, size: int, seconds: float, *, yields: bool) -> None:
        self._seconds, self._yields = seconds, yields
        self._free = asyncio.Queue[Child | ModelError]()
        self._threads = ThreadPoolExecutor(2 * size)
        self._children, self._tasks = set[Child](), set[asyncio.Task[None]]()
        for _ in range(size):
            self._add()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for child in self._children:
            child.close()

    async def answer(self, topic: str, body: bytes) -> tuple[int, bytes, float]:
        """Return the status, the content and the seconds that it took."""
        child = await self._free.get()
        if isinstance(child, ModelError):
            self._add()
            raise child
        start = time.monotonic()
        try:
            asked = self._call(child, "answer", np.frombuffer(body, np.uint8), topic=topic)
            header, (content,) = await asyncio.wait_for(asked, self._seconds)
        except (TimeoutError, ModelError):
            self._children.discard(child)
            child.close()
            self._add()
            raise
        self._free.put_nowait(child)
        return header["status"], content.tobytes(), time.monotonic() - start

    def _add(self) -> None:
        self._tasks.add(task := asyncio.create_task(self._start()))
        task.add_done_callback(self._tasks.discard)

    async def _start(self) -> None:
        child = Child("vrd_rules.playground.engine_process", "the rule engine", {"OPENBLAS_NUM_THREADS": "1"})
        self._children.add(child)
        try:
            await self._call(child, "prepare", yields=self._yields)
            self._free.put_nowait(child)
        except ModelError as error:
            self._free.put_nowait(error)

    async def _call(self, child: Child, command: str, *arrays: np.ndarray, **arguments: Any) -> Message:
        call = partial(child.call, command, *arrays, **arguments)
        return await asyncio.get_running_loop().run_in_executor(self._threads, call)


class Lanes:
    """Key presses go in the quick lane. Scores, figures and heavy rules go in lanes that get the time left over."""

    def __init__(self, cores: int, *, shared: bool) -> None:
        # With one more than any machine may use at a time, none can take them all.
        self._quick = _Lane(cores + 1 if shared else 1, QUICK_SECONDS, yields=False)
        self._slow = _Lane(1, MOST_SECONDS, yields=True)
        self._for_heavy = _Lane(1, MOST_SECONDS, yields=True) if shared else self._slow
        self._pages, self._machines, self._machines_when_slow = Turns(1), Turns(cores), Turns(1)
        self._heavy: dict[tuple[str, str], None] = {}

    def close(self) -> None:
        for lane in (self._quick, self._slow, self._for_heavy):
            lane.close()

    async def answer(self, topic: str, body: bytes, machine: str, page: str) -> tuple[int, bytes]:
        who = machine, page
        async with self._pages.of(who, topic):
            if topic == "relate" and who not in self._heavy:
                async with self._machines.of(machine):
                    with suppress(TimeoutError):
                        return self._noted(who, *await self._quick.answer(topic, body))
                self._noted(who, 0, b"", QUICK_SECONDS)
            lane = self._for_heavy if who in self._heavy else self._slow
            try:
                async with self._machines_when_slow.of(machine, lane):
                    status, content, seconds = await lane.answer(topic, body)
            except TimeoutError:
                advice = "use fewer rules or boxes, or the command line"
                raise InputError(f"this takes longer than the limit of {MOST_SECONDS} seconds; {advice}") from None
            return self._noted(who, status, content, seconds) if topic == "relate" else (status, content)

    def _noted(self, who: tuple[str, str], status: int, content: bytes, seconds: float) -> tuple[int, bytes]:
        self._heavy.pop(who, None)
        if seconds > HEAVY_SECONDS:
            self._heavy[who] = None
            if len(self._heavy) > REMEMBERED_PAGES:
                del self._heavy[next(iter(self._heavy))]
        return status, content
