"""Which parts of a condition depend on nothing but other relations."""

import ast
from collections.abc import Collection

from vrd_rules.rules.engine.geometry import ROLES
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
