"""How many cores there are, and whether a thread's models may use them all."""

import os
import threading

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
