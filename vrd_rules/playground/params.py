"""Writes a slider's value into the text of a rule file, so that the text stays the only state."""

from vrd_rules.rules import fields
from vrd_rules.rules.document import Node, Table, parse_document
from vrd_rules.rules.draft import source_of
from vrd_rules.rules.problems import Problems
from vrd_rules.text import normalise


def with_param(text: str, name: str, value: float) -> str:
    """Change a param of a file that loads, or add it where it is only inherited."""
    text, source = source_of(text.removeprefix("\ufeff"), "")
    root = parse_document(text, source, Problems())
    params = _value(root, "params")
    if written := _value(params, name):
        (_, row, column, length), new = written.place, f"{value:g}"
    elif params and fields.is_empty(params):
        (_, row, column, length), new = params.place, f" {{{name}: {value:g}}}"
    else:
        table, new = (params, f"{name}: {value:g}") if params else (root, f"params: {{{name}: {value:g}}}")
        assert isinstance(table, Table)
        _, row, column, _ = table.place if table.inline else table.entries[0][0].place
        column, length, new = (column + 1, 0, f"{new}, ") if table.inline else (column, 0, f"{new}\n{' ' * column}")
    lines = list(source.lines)
    lines[row] = lines[row][:column] + new + lines[row][column + length :]
    return "\n".join(lines)


def _value(table: Node | None, name: str) -> Node | None:
    entries = table.entries if isinstance(table, Table) else ()
    return next((value for key, value in entries if normalise(key.value) == normalise(name)), None)
