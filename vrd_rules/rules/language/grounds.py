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
    calls = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
    functions = {function.id for function in calls if isinstance(function, ast.Name)}
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and part not in calls}
    attributes = {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}
    if functions - _ASKING - _RECALLING - _ARITHMETIC or names - {*ROLES, ANY, *params} or attributes - {"label"}:
        return "boxes"
    return "recalled" if functions & _RECALLING else "said"


def only_role(node: ast.expr) -> str | None:
    """Return the one of the two that an expression is about, unless it is about both."""
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    names |= {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}
    roles = names & {*ROLES}
    return roles.pop() if len(roles) == 1 and not names & {*PAIR_NAMES, *NEARER, "holds"} else None
