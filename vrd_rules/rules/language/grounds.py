"""What a part of a condition depends on."""

import ast
from collections.abc import Collection

from vrd_rules.data.body import NEARER
from vrd_rules.rules.engine.geometry import PAIR_NAMES, ROLES
from vrd_rules.rules.engine.labels import ANY
from vrd_rules.rules.engine.operations import Basis

_ASKING, _RECALLING, _ARITHMETIC = {"holds", "has", "count"}, {"was", "earlier"}, {"abs", "min", "max"}


def basis_of(node: ast.expr, params: Collection[str]) -> Basis:
    """Say what one test rests on: what is said now, what was said, or anything that is measured on the boxes."""
    calls, functions = list[ast.expr](), set[str]()
    for part in ast.walk(node):  # a call comes before its name, and most tests show their box at once
        if isinstance(part, ast.Attribute) and part.attr != "label":
            return "boxes"
        if isinstance(part, ast.Call) and isinstance(part.func, ast.Name):
            if part.func.id not in _ASKING | _RECALLING | _ARITHMETIC:
                return "boxes"
            calls.append(part.func)
            functions.add(part.func.id)
        if isinstance(part, ast.Name) and part not in calls and part.id not in (*ROLES, ANY, *params):
            return "boxes"
    return "recalled" if functions & _RECALLING else "said"


def only_role(node: ast.expr) -> str | None:
    """Return the one of the two that an expression is about, unless it is about both."""
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    names |= {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}
    roles = names & {*ROLES}
    return roles.pop() if len(roles) == 1 and not names & {*PAIR_NAMES, *NEARER, "holds"} else None
