"""Progress bars, on standard error and only on a terminal."""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

Item = TypeVar("Item")


def progress_bar(items: Iterable[Item], about: str, wanted: bool = True, total: int | None = None) -> Iterable[Item]:
    if not (wanted and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    bar: Iterable[Item] = tqdm(items, about, total, leave=False, unit="")
    return bar


def above_bar() -> AbstractContextManager[object]:
    """Lift any bar while something is printed."""
    library = sys.modules.get("tqdm") if sys.stderr.isatty() else None
    return library.tqdm.external_write_mode() if hasattr(library, "tqdm") and library else nullcontext()
