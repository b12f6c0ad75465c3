"""Where a run's text goes."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from vrd_rules.errors import UsageError
from vrd_rules.io.files import write_whole
from vrd_rules.progress import above_bar

Printer = Callable[[str], object]


@contextmanager
def file_printer(path: Path | None) -> Iterator[Printer]:
    """Print to a file that appears once the run is complete; with no path, to nowhere."""
    with write_whole(path) if path else open(os.devnull, "wb") as file:
        if path and path.suffix.lower() == ".csv":
            file.write("\ufeff".encode())  # without it Excel does not read UTF-8
        yield lambda text: file.write(text.encode(errors="backslashreplace"))


def screen_printer(*, resume: bool) -> Printer:
    already = _appended_to() if resume else Counter()

    def show(text: str) -> None:
        with above_bar():
            sys.stdout.writelines(filter(is_new, text.splitlines(keepends=True)) if already else [text])
            sys.stdout.flush()

    def is_new(line: str) -> bool:
        already[hash(line)] -= 1
        return already[hash(line)] < 0

    return show


def _appended_to() -> Counter[int]:
    """With `>> file`, count the lines that the interrupted run left there, and remove a half-written one."""
    lines = Counter[int]()
    try:
        status = os.fstat(sys.stdout.fileno())
    except OSError:
        return lines
    if stat.S_ISREG(status.st_mode) and status.st_size:
        try:
            with open("/dev/stdout", "rb") as file:
                for line in file:
                    if line.endswith(b"\n"):
                        lines[hash(line.decode(sys.stdout.encoding, "replace"))] += 1
                    else:
                        os.ftruncate(sys.stdout.fileno(), status.st_size - len(line))
        except OSError as error:
            raise UsageError("--resume prints the earlier results too, so write > in place of >>") from error
    return lines
