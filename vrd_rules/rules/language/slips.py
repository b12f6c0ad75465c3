"""Finds the line with the missing colon, space, dash, bracket or quote. YAML notices it only further down, or never."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vrd_rules.rules.language.schema import FILE_KEYS, RULE_KEYS
from vrd_rules.rules.problems import Place, Problem, Source

_QUOTED = r""""(?:[^"\\]|\\.)*"|'[^']*'"""
_KEY = re.compile(rf"""(?:{_QUOTED}|[^\s\[{{"'].*?) ?:(?: +|$)""")
_COMMENT = re.compile(rf"({_QUOTED})|(?:^|\s)#.*")
_CONDITION = re.compile(r"[<>]|[=!]=| in \[|\b(?:holds|has|known|was)\(|\bhas_masks\b")
_ENDS_OPEN, _GOES_ON = re.compile(r"(?:\b(?:and|or|not|in)|[-+*/<>=,(])$"), re.compile(r"(?:and|or|in)\b|[+*/<>=!)]")
_CLOSING = {"[": "]", "{": "}"}


class _Written(NamedTuple):
    """A line that holds something. `text` is without its indentation and its comment."""

    row: int
    indent: int
    text: str
    usual: int = -1  # the indentation that most people give it, if it is the first line below a key

    @property
    def has_dash(self) -> bool:
        return self.text == "-" or self.text.startswith("- ")

    @property
    def body(self) -> str:
        return self.text[1:].lstrip() if self.has_dash else self.text

    @property
    def body_column(self) -> int:
        return self.indent + len(self.text) - len(self.body)

    @property
    def key(self) -> str:
        """With its colon and the space after that."""
        return found[0] if (found := _KEY.match(self.body)) else ""

    @property
    def value(self) -> str:
        return self.body[len(self.key) :]


class _Slip(NamedTuple):
    line: _Written
    message: str
    hint: str
    start: int = 0  # in the line's text

    def problem(self, source: Source) -> Problem:
        row, indent, text, _ = self.line
        return Problem(Place(source, row, indent + self.start, len(text) - self.start), self.message, self.hint)


def slip_before(source: Source, row: int) -> Problem | None:
    """Return the first slip up to the row at which YAML gave up."""
    slip = next(_slips(_lines(source, 0, row + 50)), None)
    return slip.problem(source) if slip and slip.line.row <= row else None


def slip_in_folded(source: Source, first: int, last: int) -> Problem | None:
    """Say whether the rows that YAML has joined into one value were meant as several."""
    lines = [line for line in _lines(source, max(first - 5, 0), last + 1) if line.row >= first]
    slip = _joined(lines[0], lines[1:])
    return slip.problem(source) if slip else None


def _lines(source: Source, start: int, stop: int) -> list[_Written]:
    lines: list[_Written] = []
    for row, line in enumerate(source.lines[start:stop], start):
        line = line[:2000]
        text = (_COMMENT.sub(lambda found: found[1] or "", line) if "#" in line else line).strip()
        if text and text != "---":
            usual = lines[-1].body_column + 2 if lines and lines[-1].text.endswith(":") else -1
            lines.append(_Written(row, len(line) - len(line.lstrip(" ")), text, usual))
    return lines


def _slips(lines: list[_Written]) -> Iterator[_Slip]:
    blocks: list[tuple[int, bool, list[_Written]]] = []  # those that are open: the column, is it a list, and its lines
    at, opens = 0, True
    while at < len(lines):
        line, before = lines[at], lines[at - 1] if at else None
        end = next((n for n in range(at + 1, len(lines)) if _ends_value(line, lines[n])), len(lines))
        following = lines[at + 1] if at + 1 < len(lines) else None
        yield from _in_words(line, before, following)
        starts_list = before and before.has_dash and before.key and before.value and 0 <= before.usual < before.indent
        if before and starts_list and line.key and line.indent == before.usual + 2 and not line.has_dash:
            yield _indented(before, before.usual, line)
        closed = None
        while blocks and (blocks[-1][0], blocks[-1][1]) > (line.indent, line.has_dash):
            closed = blocks.pop()
        if blocks and blocks[-1][:2] == (line.indent, line.has_dash) and (line.has_dash or line.key):
            blocks[-1][2].append(line)
        elif opens and not closed:
            blocks.append((line.indent, line.has_dash, [line]))
        else:
            yield _misplaced(line, following, [*blocks, closed] if closed else blocks)
        if line.has_dash and line.key:
            blocks.append((line.body_column, False, [line]))
        opens = not re.sub(r"^&\S+", "", line.value)
        if line.value[:1] in ("[", "{", '"', "'"):
            end = at + 1
            while (left_open := _left_open(" ".join([line.value, *(n.text for n in lines[at + 1 : end])]))) and (
                end < min(len(lines), at + 50) and not _starts_entry(lines[end], line)
            ):
                end += 1
            if left_open and end < at + 50:
                what = "quote" if left_open in "\"'" else "bracket"
                hint = f"close it with {_CLOSING.get(left_open, left_open)}"
                start = len(line.text) - len(line.value)
                yield _Slip(line, f"not valid YAML: a {what} is opened here and never closed", hint, start)
        elif opens:
            end = at + 1
        elif line.value[0] not in "|>":
            end = next((n for n in range(at + 1, end) if lines[n].key), end)
            if slip := _joined(line, lines[at + 1 : end]):
                yield slip
        at = end


def _ends_value(line: _Written, later: _Written) -> bool:
    is_bare = not (line.key or line.has_dash)
    return not line.value or later.indent + is_bare <= (line.body_column if line.key else line.indent)


def _starts_entry(line: _Written, opener: _Written) -> bool:
    return line.has_dash or bool(line.key and (opener.value[0] != "{" or line.indent <= opener.body_column))


def _left_open(text: str) -> str:
    text = re.sub(_QUOTED, "", text)
    if quote := re.search(r"""(?:^|[\[{,:] ?)(["'])""", text):
        return quote[1]
    return next((start for start, end in _CLOSING.items() if text.count(start) > text.count(end)), "")


def _in_words(line: _Written, before: _Written | None, following: _Written | None) -> Iterator[_Slip]:
    """Yield what is wrong whatever the indentation."""
    start = line.body_column - line.indent
    if re.match(r"-[a-z_]+:", line.text):
        yield _no_space_after_dash(line)
    elif line.text.startswith("predicate:") and before and before.text == "rules:":
        yield _no_dash(line, "a rule starts with a dash")
    elif line.key or line.value[:1] in ("", "[", "{", '"', "'"):
        return
    elif tight := re.fullmatch(r"([^:]+):(\S.*)", line.body):
        yield _Slip(line, "a space is missing after the colon", f'write "{tight[1]}: {tight[2]}"', start)
    elif (word := re.fullmatch(r"(\w+)(?: *[=;])?( [^<>=]*)?", line.body)) and word[1] in {*FILE_KEYS, *RULE_KEYS}:
        if not line.has_dash or (following and following.key and following.indent == line.body_column):
            yield _Slip(line, f'a colon is missing after "{word[1]}"', f'write "{word[1]}:{word[2] or ""}"', start)
    elif not line.has_dash and following and following.key and following.indent == line.indent:
        yield _no_colon(line)
    elif not line.has_dash and following and following.indent == line.usual and following.has_dash:
        yield _lacks_dash(line)


def _misplaced(line: _Written, following: _Written | None, blocks: list[tuple[int, bool, list[_Written]]]) -> _Slip:
    if not (line.has_dash or line.key):
        return _lacks_dash(line) if blocks[-1][1] else _no_colon(line)
    is_rule_start = line.key.startswith("predicate")
    if is_rule_start and not line.has_dash and any(b[1] and b[0] <= line.indent <= b[0] + 1 for b in blocks):
        return _no_dash(line, "a rule starts with a dash")
    alike = [block for block in blocks if block[1] == line.has_dash]
    if line.has_dash:  # rules go with rules, and conditions with conditions
        alike = [block for block in alike if bool(block[2][0].key) == bool(line.key)]
    elif line.key.rstrip(": ") in RULE_KEYS:
        alike = [block for block in alike if block[2][0].has_dash] or alike
    if not alike:
        return _Slip(line, "this line does not fit under the one above", "check its indentation and its dash")
    column, _, members = min(reversed(alike), key=lambda block: abs(block[0] - line.indent))
    # A block's first line sets its indentation, but it may be the odd one itself.
    first = members[0]
    next_agrees = following and (following.indent, following.has_dash) == (line.indent, line.has_dash)
    if len(members) == 1 and first.indent != column:  # the first key of a rule, after its dash
        is_odd = (next_agrees and first.indent != first.usual) or line.indent - 2 == first.usual
        return _indented(first, line.indent - 2, line) if is_odd else _indented(line, column, first)
    if len(members) == 1 and (next_agrees or line.indent == first.usual):
        return _indented(first, line.indent, line)
    return _indented(line, column, members[-1])


def _joined(first: _Written, rest: Sequence[_Written]) -> _Slip | None:
    so_far = first.value
    has_conditions = any(_CONDITION.search(line.value) for line in (first, *rest))
    for line in rest:
        is_whole = so_far.count("(") == so_far.count(")") and not _ENDS_OPEN.search(so_far)
        are_two = _CONDITION.search(so_far) and _CONDITION.search(line.text) and not _GOES_ON.match(line.text)
        if is_whole and (are_two or (line.has_dash and not has_conditions)):
            if first.key:
                return _Slip(first, "a list starts on the line below its key", "move this value down, after a dash")
            if not first.has_dash:
                return _lacks_dash(first)
            if not line.has_dash:
                return _lacks_dash(line)
            is_flush = first.indent == first.usual - 2 and len(rest) == 1  # a list may line up with its key
            if line.indent == first.usual and not is_flush:
                return _indented(first, line.indent, line)
            return _indented(line, first.indent, first)
        so_far = f"{so_far[-2000:]} {line.text}"
    return None


def _indented(line: _Written, column: int, like: _Written) -> _Slip:
    message = f"this line is indented too {'far' if line.indent > column else 'little'}"
    return _Slip(line, message, f"start it with {column} spaces, to go with line {like.row + 1}")


def _lacks_dash(line: _Written) -> _Slip:
    return _no_space_after_dash(line) if line.text[0] == "-" else _no_dash(line, "a dash is missing")


def _no_dash(line: _Written, message: str) -> _Slip:
    return _Slip(line, message, f'write "- {line.text:.60}"')


def _no_space_after_dash(line: _Written) -> _Slip:
    return _Slip(line, "a space is missing after the dash", f'write "- {line.text[1:61]}"')


def _no_colon(line: _Written) -> _Slip:
    parts = re.fullmatch(r"(.*?\S) +(\[.*|\S+)", line.text[:200])
    return _Slip(line, "a colon is missing", f'write "{parts[1]}: {parts[2]}"' if parts else f'write "{line.text}:"')
