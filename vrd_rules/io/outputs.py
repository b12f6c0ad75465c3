"""The one place that decides whether a file may be replaced."""

import os
import stat
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import BinaryIO

from vrd_rules.errors import OutputError, UsageError, cause, log
from vrd_rules.io.drafts import draft_for, is_stream, put_in_place, swept
from vrd_rules.io.files import stamp
from vrd_rules.io.marks import NO_TAG, Mark, add_mark, read_mark, tag_of
from vrd_rules.io.provenance import Provenance
from vrd_rules.text import StrPath

_UNKNOWN = Provenance()


@dataclass
class Output:
    """A file that a run may write. Before it is closed, the run may say that the result is not whole.

    With `gaps`, which says what inputs failed, it goes beside an earlier result that had other gaps or none. If
    `is_cut_off`, it is kept only where there is no earlier result. `path` then says where it went.
    """

    path: Path
    origin: Provenance
    outputs: "Outputs"
    gaps: str = ""
    is_cut_off: bool = False
    like: Path | None = None  # a file whose mode it takes, in place of the earlier result's
    _allowed: str = field(init=False)  # the stamp of the file that may be replaced

    def __post_init__(self) -> None:
        self._allowed = stamp(self.path)

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """Open a draft that takes its place at the end, unless an error is raised."""
        with draft_for(wanted := self.path) as file:
            yield file
            gaps = tag_of(self.gaps, self.is_cut_off) if self.gaps or self.is_cut_off else NO_TAG
            if not is_stream(wanted):
                if _holds_something(wanted) and not self._makes_way(gaps):
                    return
                add_mark(file, wanted.suffix, Mark(self.origin.place, self.origin.content(wanted.parent), gaps))
            put_in_place(file, self.path, self.like or wanted)
            self._allowed = stamp(self.path)

    def write(self, content: bytes) -> Path:
        with self.open() as file:
            file.write(content)
        return self.path

    def save(self, write: Callable[[Path], object]) -> Path:
        """Write it with a function that takes a path, such as `Scene.save`."""
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as folder:
            write(path := Path(folder, self.path.name))
            return self.write(path.read_bytes())

    def stopped_by(self, error: BaseException, *, is_live: bool) -> None:
        """A live source cannot be played again, so what it gave is always kept; and Ctrl-C is its usual end."""
        self.is_cut_off = not is_live
        if not isinstance(error, KeyboardInterrupt):
            self.gaps = os.urandom(4).hex()  # like no other run's

    def _makes_way(self, gaps: str) -> bool:
        """Settle where the result goes, given that there is a file. Say whether it goes anywhere."""
        if self.is_cut_off or self.outputs.force:
            return not self.is_cut_off
        if stamp(self.path) != self._allowed and not self.origin.gave(read_mark(self.path) or Mark(), self.path.parent):
            reason, stem = "has changed during this run", self.path.stem
        elif gaps != NO_TAG and (read_mark(self.path, verify=False) or Mark()).gaps != gaps:
            reason, stem = "is kept, because some input of this run failed", f"{self.path.stem}_incomplete"
        else:
            return True
        beside = self.outputs.default(self.path.parent, stem, ["{stem}{number}" + self.path.suffix], self.origin)
        log.warning("%s %s; the new result is in %s", self.path, reason, beside[0].path)
        self.path = beside[0].path
        return True


class Outputs:
    """Hands out the files of one run. None is an input or is handed out twice, whatever `force` says."""

    def __init__(self, inputs: Iterable[StrPath | None] = (), *, force: bool = False) -> None:
        self.force = force
        self._inputs = {_identity(path) for path in inputs if path}
        self._taken: set[str] = set()
        self._numbers: dict[tuple[str, ...], Iterator[int]] = defaultdict(lambda: count(1))
        # The numbers that were passed over, by the tags in their files: so each name is looked at only once.
        self._passed: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
        swept.clear()

    def named(
        self, name: StrPath, endings: Sequence[str] = (), origin: Provenance = _UNKNOWN, *, same_origin: bool = False
    ) -> Output:
        """Return the file that the user named, or refuse. With `same_origin`, another input's result is refused too."""
        path = Path(name)
        if is_stream(path):
            return Output(path, origin, self)
        if os.path.isdir(path):
            raise UsageError(f"{path}: is a folder; name the file to write")
        if _identity(path) in self._inputs:
            raise UsageError(f"{path}: this is an input, and it will not be overwritten")
        if endings and path.suffix.lower() not in endings:
            raise UsageError(f"{path}: this output's name must end in {' or '.join(endings)}")
        if _key(path) in self._taken:
            raise UsageError(f"{path}: two outputs cannot share this name")
        _check_writable(path)
        if objection := self._objection(path, lambda mark: not same_origin or origin.gave(mark, path.parent)):
            raise UsageError(f"{path}: {objection}; add --force to replace it")
        self._taken.add(_key(path))
        return Output(path, origin, self)

    def folder(self, name: StrPath) -> Path:
        """Return a folder that the user named, for `default` to name files in, or refuse."""
        if os.path.lexists(path := Path(name)) and not os.path.isdir(path):
            raise UsageError(f"{path}: is a file; name a folder")
        _check_writable(path / "any")
        return path

    def default(
        self,
        folder: Path,
        stem: str,
        patterns: Sequence[str],
        origin: Provenance,
        *,
        also: Mark | None = None,
        is_unedited: Callable[[Path], object] = lambda _: False,
    ) -> list[Output]:
        """Return a file for each pattern, with the first number at which none holds anything but this input's result.

        `also` is the mark of another result that may go. `is_unedited` may spare reading a whole file.
        """

        def is_free(path: Path) -> bool:
            def is_own(mark: Mark) -> bool:
                return origin.gave(mark, path.parent) or (also is not None and also.place == mark.place)

            if _key(path) in self._taken or _identity(path) in self._inputs:
                return False
            if not os.path.lexists(path):
                return True
            return os.path.isfile(path) and not self._objection(path, is_own, is_unedited)

        series = (_key(folder), stem.casefold(), *patterns)
        while True:
            known = self._passed_for(series, origin, folder)
            number = known or next(self._numbers[series])
            names = (pattern.format(stem=stem, number=f"_{number}" * (number > 1)) for pattern in patterns)
            paths = [folder / name for name in names]
            if all(map(is_free, paths)):
                self._taken.update(map(_key, paths))
                return [Output(path, origin, self) for path in paths]
            if not known and os.path.isfile(paths[0]) and (mark := read_mark(paths[0], verify=False)):
                for tag in {mark.place, mark.content} - {NO_TAG}:
                    self._passed[*series, tag].append(number)

    def _passed_for(self, series: tuple[str, ...], origin: Provenance, folder: Path) -> int | None:
        if series not in self._numbers:
            return None
        numbers = self._passed.get((*series, origin.place)) or self._passed.get((*series, origin.content(folder)))
        return numbers.popleft() if numbers else None

    def _objection(
        self, path: Path, is_own: Callable[[Mark], bool], is_unedited: Callable[[Path], object] = lambda _: False
    ) -> str | None:
        if self.force or not _holds_something(path):
            return None
        if not path.stat().st_mode & stat.S_IWUSR:
            return "is read-only"
        mark = read_mark(path, verify=False)
        if mark and not is_own(mark):
            return "holds the result of another input"
        if not mark or not (is_unedited(path) or read_mark(path)):
            return "exists, and is not known as an unedited output of vrd-rules"
        return None


def _holds_something(path: Path) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _key(path: StrPath) -> str:
    """Names are compared without case, as macOS and Windows do."""
    return os.path.abspath(path).casefold()


def _identity(path: StrPath) -> object:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return _key(path)
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path).casefold()


def _check_writable(path: Path) -> None:
    """Fail now, and not after the long work."""
    try:
        path.stat()
    except FileNotFoundError:
        pass
    except OSError as error:
        raise OutputError(f"{path}: cannot write: {cause(error)}") from error
    folder = next((parent for parent in Path(os.path.realpath(path)).parents if parent.exists()), None)
    if folder and not os.access(folder, os.W_OK):
        raise OutputError(f"{path}: cannot write: permission denied")
