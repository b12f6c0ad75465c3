"""Where a run's text goes."""

import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from vrd_rules.io.outputs import Output
from vrd_rules.io.writers.forms import Form
from vrd_rules.progress import above_bar

Printer = Callable[[str], object]


@contextmanager
def file_printer(output: Output | None) -> Iterator[Printer]:
    """Print to a file that appears once the run has ended; with no output, to nowhere."""
    with output.open() if output else open(os.devnull, "wb") as file:
        if output and output.path.suffix.lower() == ".csv":
            file.write("\ufeff".encode())  # without it Excel does not read UTF-8
        yield lambda text: file.write(text.encode(errors="backslashreplace"))


@contextmanager
def screen_printer(form: Form, *, resume: bool) -> Iterator[Callable[[str, str | None], None]]:
    """Give a function that prints a text. Its second argument names the image of which this is the whole result."""
    earlier = None
    if resume and _is_appended():
        from vrd_rules.cli.appending import EarlierOutput

        earlier = EarlierOutput(form.kind)

    def show(text: str, image: str | None) -> None:
        with above_bar():
            sys.stdout.write(earlier.lacking(text, image) if earlier else text)
            sys.stdout.flush()

    yield show
    if earlier:
        earlier.drop_outdated()


def _is_appended() -> bool:
    with suppress(OSError):
        status = os.fstat(sys.stdout.fileno())
        return stat.S_ISREG(status.st_mode) and status.st_size > 0
    return False
