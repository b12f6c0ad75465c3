"""Reads the text of a condition as a tree, within the limits of length and depth. It is never executed."""

import ast
import string
from dataclasses import dataclass

MAX_LENGTH = 1000
MAX_NESTING = 40

_LOWER_CASE = str.maketrans(string.ascii_uppercase + "\n\t", string.ascii_lowercase + "  ")


def fold_case(text: str) -> str:
    """Lower the case without moving any character."""
    return text.translate(_LOWER_CASE)


@dataclass(frozen=True)
class Mistake:
    """A problem in a span of an expression's text."""

    start: int
    length: int
    message: str
    hint: str = ""


def parse(text: str) -> ast.expr | Mistake:
    if len(text) > MAX_LENGTH:
        return Mistake(0, len(text), f"longer than the limit of {MAX_LENGTH} characters", "split it into lines")
    too_deep = Mistake(0, len(text), f"nested deeper than the limit of {MAX_NESTING} levels")
    source = fold_case(text)
    try:
        tree = ast.parse(source, mode="eval").body
    except SyntaxError as error:
        start = min((error.offset or len(text)) - 1, len(text) - 1)
        return Mistake(start, 1, "cannot read this condition", _syntax_hint(source))
    except (RecursionError, MemoryError):
        return too_deep
    if len(text) > MAX_NESTING and _too_deep(tree):
        return too_deep
    return tree


def _syntax_hint(source: str) -> str:
    if source.count('"') % 2:
        return "a quote is not closed"
    if source.count("[") != source.count("]") or source.count("(") != source.count(")"):
        return "the brackets do not match"
    for wrong, right in (("&&", "and"), ("||", "or"), ("=>", ">="), ("=<", "<="), (" = ", "=="), ("\u201c", '"')):
        if wrong in source:
            return f"write {right} in place of {wrong.strip()}"
    return "a condition looks like: abs(dx) < 0.4 * object.width"


def _too_deep(tree: ast.AST) -> bool:
    level = [tree]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return False
    return True
