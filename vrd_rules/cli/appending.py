"""`--resume >> file`: add what that file lacks, and take out the results that new ones have outdated."""

import csv
import json
import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from vrd_rules.errors import UsageError, log
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.provenance import Provenance
from vrd_rules.io.writers.forms import CSV_COLUMNS
from vrd_rules.text import count, printable

_FILE = "/dev/stdout"
_HEADING = re.compile(r"(.*): [\d,]+ objects?, [\d,]+ relations?\b")
_CAPTIONED = re.compile(r"(.*?\.\w{2,5}): |(.*?): ")  # a file's name may have a colon too
Topic = tuple[str, str]  # the image that a line is about, and the frame
_NO_TOPIC = ("", "")


class EarlierOutput:
    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._unclaimed: dict[Topic, Counter[int]] = defaultdict(Counter)  # hashes of lines that are not this run's
        self._redone: set[Topic] = set()
        self._unended: tuple[Topic, str] | None = None  # a last line with no newline: whole, or half-written
        try:
            with open(_FILE, "rb") as file:
                for topic, line in self._topics(map(_decoded, file)):
                    if line.endswith("\n"):
                        self._unclaimed[topic][_hashed(line)] += 1
                    elif kind == "json" and _is_half_a_record(line):
                        _cut_at(file.tell() - len(line.encode(sys.stdout.encoding, "surrogateescape")))
                    else:
                        self._unended = topic, line
        except OSError as error:
            raise UsageError("--resume prints the earlier results too, so write > in place of >>") from error
        self._earlier_size = os.fstat(sys.stdout.fileno()).st_size

    def lacking(self, text: str, image: str | None) -> str:
        """Return what to print of `text`. If it is the result for an `image`, other results for that are outdated."""
        by_topic, lacking = defaultdict[Topic, list[str]](list), ""
        for topic, line in self._topics(re.findall(r".*\n", text)):
            by_topic[topic].append(line)
        if image is not None:  # with no relation, a result has no rows
            self._redone.update(by_topic or [(printable(image), "")])
        for topic, lines in by_topic.items():
            old, new = self._unclaimed[topic], Counter(map(_hashed, lines))
            if len(lines) > 1 and new - old and old - new:  # another result: a few lines of it would make no sense
                lacking += "".join(lines)
                continue
            for line in lines:
                if old[_hashed(line)] > 0:
                    old[_hashed(line)] -= 1
                else:
                    lacking += line
        return self._after_unended(lacking) if lacking else ""

    def drop_outdated(self) -> None:
        """They may have been edited, so they move to a file beside this one."""
        sys.stdout.write(self._after_unended(""))
        sys.stdout.flush()
        outdated = {topic: +self._unclaimed[topic] for topic in self._redone - {_NO_TOPIC} if +self._unclaimed[topic]}
        if not outdated:
            return
        kept, dropped, offset = list[bytes](), list[bytes](), 0
        with open(_FILE, "rb") as file:
            lines = file.readlines()
        for raw, (topic, line) in zip(lines, self._topics(map(_decoded, lines)), strict=True):
            if is_outdated := offset < self._earlier_size and topic in outdated and outdated[topic][_hashed(line)] > 0:
                outdated[topic][_hashed(line)] -= 1
            (dropped if is_outdated else kept).append(raw)
            offset += len(raw)
        path = Path(os.path.realpath(_FILE))
        (aside,) = Outputs().default(path.parent, path.name, ["{stem}.outdated{number}"], Provenance())
        aside.like = path
        # In place, because the shell may have more to write to this very file. Meanwhile all is safe in the other.
        aside.write(b"".join(lines))
        _cut_at(0)
        sys.stdout.buffer.writelines(kept)
        sys.stdout.flush()
        aside.write(b"".join(dropped))
        log.info("moved %s from %s to %s", count(len(dropped), "outdated line"), path.name, aside.path.name)

    def _after_unended(self, text: str) -> str:
        if not self._unended:
            return text
        (topic, line), self._unended = self._unended, None
        if text.startswith(line):
            return text.removeprefix(line)
        self._unclaimed[topic][_hashed(line)] += 1
        return f"\n{text}"

    def _topics(self, lines: Iterable[str]) -> Iterator[tuple[Topic, str]]:
        topic = _NO_TOPIC
        for line in lines:
            if self._kind != "text":
                topic = _topic(self._kind, _bare(line))
            elif heading := _HEADING.match(line):
                topic = heading[1], ""
            yield topic, line


def _topic(kind: str, line: str) -> Topic:
    try:
        if kind == "json":
            record = json.loads(line)
            return printable(record.get("image") or ""), str(record.get("frame", ""))
        if kind == "csv":
            cells = next(csv.reader([line]))
            return cells[0].removeprefix("'"), cells[CSV_COLUMNS.index("frame")]
    except (ValueError, AttributeError, IndexError, RecursionError, csv.Error):  # a line of the user's own
        return _NO_TOPIC
    if kind == "caption" and (source := _CAPTIONED.match(line)):
        return source[1] or source[2], ""
    return line, ""


def _is_half_a_record(line: str) -> bool:
    try:
        json.JSONDecoder().raw_decode(line)
    except (ValueError, RecursionError):
        return line.startswith("{")
    return False


def _decoded(line: bytes) -> str:
    return line.decode(sys.stdout.encoding, "surrogateescape")


def _bare(line: str) -> str:
    return line.removeprefix("\ufeff").rstrip("\r\n")


def _hashed(line: str) -> int:
    return hash(_bare(line))


def _cut_at(size: int) -> None:
    os.ftruncate(sys.stdout.fileno(), size)
    os.lseek(sys.stdout.fileno(), size, os.SEEK_SET)
