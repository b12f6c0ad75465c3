"""Progress bars, on standard error and only on a terminal."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def progress_bar(items: Iterable[Item], about: str, wanted: bool = True, total: int | None = None) -> Iterable[Item]:
    if not (wanted and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    bar: Iterable[Item] = tqdm(items, about, total, leave=False, delay=0.5, unit="")
    return bar
