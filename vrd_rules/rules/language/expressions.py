"""Turns the text of a condition into NumPy operations. The text is parsed and checked, never executed."""

import ast
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from operator import itemgetter
from typing import Any

import numpy as np

from vrd_rules.data.arrays import divide
from vrd_rules.data.body import NEARER, POINTS
from vrd_rules.errors import did_you_mean, suggest
from vrd_rules.rules.engine import operations as op
from vrd_rules.rules.engine.geometry import ATTRIBUTES, PAIR_NAMES, ROLES, TWO_BOX_FUNCTIONS
from vrd_rules.rules.engine.labels import ANY, Vocabulary
from vrd_rules.rules.engine.operations import Expression, Measure, Need, Recall, Rivalry, Side
from vrd_rules.rules.engine.past import DIRECTIONS
from vrd_rules.rules.language.grounds import basis_of, only_role
from vrd_rules.rules.language.syntax import Mistake, fold_case, parse
from vrd_rules.text import normalise

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: divide,
    ast.Pow: op.power,
}
# Each comparison with its opposite. `not` picks the opposite, so an undefined value is false under `not` too.
_COMPARISONS: dict[type, tuple[str, Callable[[Any, Any], Any], type]] = {
    ast.Lt: ("<", np.less, ast.GtE),
    ast.LtE: ("<=", np.less_equal, ast.Gt),
    ast.Gt: (">", np.greater, ast.LtE),
    ast.GtE: (">=", np.greater_equal, ast.Lt),
    ast.Eq: ("==", np.equal, ast.NotEq),
    ast.NotEq: ("!=", op.differ, ast.Eq),
}
_ONE_NUMBER: dict[str, Callable[[Any], Any]] = {"abs": np.abs, "sqrt": np.sqrt, "log": op.log}
_MANY_NUMBERS: dict[str, Callable[[Any, Any], Any]] = {"min": np.minimum, "max": np.maximum}
_USAGE = {
    **{name: f"{name}(dx)" for name in _ONE_NUMBER},
    **{name: f"{name}(subject.width, object.width)" for name in _MANY_NUMBERS},
    **{name: f"{name}(subject, object)" for name in TWO_BOX_FUNCTIONS},
    "rank": "rank(iou, subject)",
    "best": "best(iou, subject)",
    "rivals": "rivals(subject)",
    "holds": 'holds("riding") or holds(object, "riding", subject)',
    "has": 'has(subject, "wearing") or has(subject, "wearing", "helmet")',
}
_TRUTHS = {"true": True, "false": False}
RESERVED_NAMES = frozenset({*ROLES, *PAIR_NAMES, *_USAGE, *_TRUTHS, ANY, "image", "has_masks"})

# These are told from a param of the same name by their brackets, so they are not reserved.
_POINT_USAGE = {
    "gap": "gap(subject.hand, object)",
    "distance": "distance(subject.nose, object) or distance(subject.nose, subject.left_hand)",
    "angle": "angle(subject.left_hip, subject.left_knee, subject.left_ankle)",
    "tilt": "tilt(subject.shoulders, subject.hips)",
    "known": "known(subject.nose)",
}
_ALL_USAGE = _USAGE | _POINT_USAGE
_ALL_USAGE |= {
    "count": 'count(any, "in", subject), count("person", "in", subject) or count(subject, "holding", "cup")',
    "was": 'was(holds("carrying")), or was(gap == 0, 5) to look back 5 seconds',
    "earlier": "earlier(subject.height, 1), for the value a second ago",
    "crosses": 'crosses(subject, object) or crosses(subject, object, "left")',
}

# What people write when they mean one of ours, where the spelling gives no clue.
_MEANT = dict.fromkeys(("overlap", "overlaps"), '"iou" or "inside"') | dict.fromkeys(("conf", "confidence"), '"score"')
_MEANT |= {"x1": '"left"', "y1": '"top"', "x2": '"right"', "y2": '"bottom"'}
_MEANT |= {"x": '"cx"', "y": '"cy"', "w": '"width"', "h": '"height"'}


@dataclass(frozen=True)
class Scope:
    """The names that a rule file defines."""

    params: Collection[str]
    predicates: Collection[str]
    vocabulary: Vocabulary


def compile_expression(text: str, scope: Scope, has_object: bool, is_condition: bool) -> Expression | list[Mistake]:
    """Compile a condition or an evidence line, or return everything that is wrong with it."""
    tree = parse(text)
    if isinstance(tree, Mistake):
        return [tree]
    compiler = _Compiler(fold_case(text), scope, has_object)
    is_condition = is_condition or _is_condition(tree)
    display: tuple[str | Measure, ...]
    if is_condition:
        need, display = compiler.condition(tree, negated=False)
        measure = need.test
    else:
        need, measure = None, compiler.number(tree)
        display = (measure,)
    found = (
        need,
        tuple(compiler.rivalries),
        frozenset(compiler.predicates),
        frozenset(compiler.terms),
        (*compiler.labels,),
        (*compiler.recalls,),
    )
    return compiler.mistakes or Expression(" ".join(text.split()), measure, is_condition, display, *found)


def _is_condition(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Call(func=ast.Name(id="holds" | "has" | "known" | "was" | "crosses")):
            return True
        case ast.Name(id="has_masks" | "true" | "false"):
            return True
        case ast.Call(func=ast.Name(id="earlier"), args=[value, *_]):
            return _is_condition(value)
    return False


_Condition = tuple[Need, tuple[str | Measure, ...]]
_UNDEFINED: Measure = partial(op.constant, np.float64("nan"))


def _together(needs: list[Need], *, needs_all: bool) -> Need:
    test = partial(op.fold, np.logical_and if needs_all else np.logical_or, [need.test for need in needs])
    text, crossing = "and" if needs_all else "or", (any if needs_all else all)(need.needs_crossing for need in needs)
    return needs[0] if len(needs) == 1 else Need(test, text, parts=tuple(needs), needs_crossing=crossing)


class _Compiler:
    def __init__(self, source: str, scope: Scope, has_object: bool) -> None:
        self.source, self.scope, self.has_object = source.encode(), scope, has_object
        self.mistakes: list[Mistake] = []
        self.rivalries: list[Rivalry] = []
        self.predicates: set[str] = set()
        self.terms: set[str] = set()
        self.labels: list[str] = []
        self.recalls: list[Recall] = []

    def text(self, node: ast.expr) -> str:
        return self.source[node.col_offset : node.end_col_offset].decode()

    def term(self, name: str) -> Measure:
        self.terms.add(name)
        return itemgetter(name)

    def fail(self, node: ast.expr, message: str, hint: str = "", skip: int = 0) -> Measure:
        # The parser counts bytes; carets count characters.
        start, end = (len(self.source[:offset].decode()) for offset in (node.col_offset, node.end_col_offset))
        self.mistakes.append(Mistake(start + skip, end - start - skip, message, hint))
        return _UNDEFINED

    def unknown(self, node: ast.expr, kind: str, name: str, known: Collection[str], skip: int = 0) -> Measure:
        hint = f"did you mean {_MEANT[name]}?" if name in _MEANT else suggest(name, known)
        return self.fail(node, f'unknown {kind} "{name}"', hint, skip)

    def misused(self, node: ast.expr, function: str) -> Measure:
        return self.fail(node, f"wrong arguments for {function}", f"write it like {_ALL_USAGE[function]}")

    def need_object(self, node: ast.expr) -> None:
        if not self.has_object:
            self.fail(node, "this needs an object, and the rule has none", 'add "object:" to the rule')

    def role(self, node: ast.expr, *also: str) -> str | None:
        if not isinstance(node, ast.Name) or node.id not in (*ROLES, *also):
            return None
        if node.id == "object":
            self.need_object(node)
        return node.id

    def condition(self, node: ast.expr, negated: bool) -> _Condition:
        match node:
            case ast.UnaryOp(op=ast.Not()):
                need, display = self.condition(node.operand, not negated)
                return need, ("not (", *display, ")") if len(display) > 1 else ("not ", *display)
            case ast.BoolOp():
                return self.joined(node, negated)
            case ast.Compare(left=ast.Attribute(attr="label")):
                measure = self.label_test(node)
            case ast.Compare():
                return self.comparison(node, negated)
            case ast.Call(func=ast.Name(id="holds"), keywords=[]):
                measure = self.holds(node)
            case ast.Call(func=ast.Name(id="has"), keywords=[]):
                measure = self.has(node)
            case ast.Call(func=ast.Name(id="known"), args=[value], keywords=[]):
                measure = partial(op.is_known, self.point(value) or self.number(value))
            case ast.Call(func=ast.Name(id="known" | "holds" | "has" as function)):
                measure = self.misused(node, function)
            case ast.Call(func=ast.Name(id="was" | "earlier" as function)) if _is_condition(node):
                remembered = self.recall(node, function)  # undefined is neither 1 nor 0
                need = Need(partial(op.equals, (int(not negated),), remembered), "not " * negated + self.text(node))
                return need._replace(basis=basis_of(node, self.scope.params)), (partial(op.equals, (1,), remembered),)
            case ast.Call(func=ast.Name(id="crosses")):
                measure = self.crosses(node)
            case ast.Name(id="has_masks"):
                measure = op.has_masks
            case ast.Name(id="true" | "false"):
                measure = partial(op.constant, np.bool_(_TRUTHS[node.id]))
            case _:
                before = len(self.mistakes)
                measure = self.number(node)
                if len(self.mistakes) == before:
                    self.fail(node, "this is a number, not a condition", "compare it with something, as in: iou > 0.2")
        test = partial(op.unary, np.logical_not, measure) if negated else measure
        text, basis = "not " * negated + self.text(node), basis_of(node, self.scope.params)
        return Need(test, text, basis=basis, needs_crossing=text.startswith("crosses")), (measure,)

    def joined(self, node: ast.BoolOp, negated: bool) -> _Condition:
        is_and = isinstance(node.op, ast.And)
        needs, display = [], list[str | Measure]()
        for value in node.values:
            need, part = self.condition(value, negated)
            needs.append(need)
            display += [" and " if is_and else " or ", *(("(", *part, ")") if isinstance(value, ast.BoolOp) else part)]
        return _together(needs, needs_all=is_and != negated), tuple(display[1:])

    def comparison(self, node: ast.Compare, negated: bool) -> _Condition:
        sides = [self.side(side) for side in (node.left, *node.comparators)]
        basis = basis_of(node, self.scope.params)
        needs, display = list[Need](), list[str | Measure]([sides[0].measure])
        for operator, (left, right) in zip(node.ops, pairwise(sides), strict=True):
            if type(operator) not in _COMPARISONS:
                return Need(self.fail(node, "unknown comparison", "use <, <=, >, >=, == or !="), ""), ()
            written, _, opposite = _COMPARISONS[type(operator)]
            sign, test, _ = _COMPARISONS[opposite if negated else type(operator)]
            needs.append(Need(partial(op.binary, test, left.measure, right.measure), sign, (left, right), basis=basis))
            display += [f" {written} ", right.measure]
        return _together(needs, needs_all=not negated), tuple(display)

    def side(self, node: ast.expr) -> Side:
        text, measure = self.text(node), self.number(node)
        if not any(map(str.isalpha, text)):
            return Side(text, measure, "number")
        return Side(text, measure, "param" if text in self.scope.params else "measured")

    def label_test(self, node: ast.Compare) -> Measure:
        match node:
            case ast.Compare(ast.Attribute(one), [ast.Eq() | ast.NotEq()], [ast.Attribute(other, "label")]):
                if {self.role(one), self.role(other)} == {*ROLES}:
                    return partial(op.same_label, self.scope.vocabulary, isinstance(node.ops[0], ast.Eq))
            case ast.Compare(ast.Attribute(value=owner), [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()], [given]):
                items = given.elts if isinstance(given, ast.List | ast.Tuple) else [given]
                words = [item.value for item in items if isinstance(item, ast.Constant) and isinstance(item.value, str)]
                if len(words) == len(items) and (role := self.role(owner)):
                    test = partial(op.labelled, role, self.scope.vocabulary.labels(words))
                    return test if isinstance(node.ops[0], ast.Eq | ast.In) else partial(op.unary, np.logical_not, test)
        hint = 'as in: object.label == "horse", or object.label in ["cat", "dog"]'
        return self.fail(node, "a label can only be compared with quoted text, or with the other label", hint)

    def predicate(self, node: ast.expr) -> str:
        if not isinstance(node, ast.Constant) or not isinstance(node.value, str):
            self.fail(node, "a predicate goes in quotes", 'as in: "riding"')
            return ""
        predicate = normalise(node.value)
        if predicate not in self.scope.predicates:
            self.fail(node, f'no rule gives the predicate "{node.value}"', suggest(predicate, self.scope.predicates))
        self.predicates.add(predicate)
        return predicate

    def holds(self, node: ast.Call) -> Measure:
        match node.args:
            case [name]:
                self.need_object(node)
                return partial(op.holds, "subject", self.predicate(name), "object")
            case [left, name, right] if (first := self.role(left, ANY)) and (second := self.role(right, ANY)):
                if first != second and ANY in (first, second):
                    role, end = (second, 1) if first == ANY else (first, 0)
                    return partial(op.involved, role, self.predicate(name), end, None)
                if first != second:
                    return partial(op.holds, first, self.predicate(name), second)
        return self.misused(node, "holds")

    def has(self, node: ast.Call) -> Measure:
        match node.args:
            case [owner, name] if role := self.role(owner):
                return partial(op.involved, role, self.predicate(name), 0, None)
            case [owner, name, ast.Constant(str(label))] if role := self.role(owner):
                self.labels.append(label)
                return partial(op.involved, role, self.predicate(name), 0, self.scope.vocabulary.labels([label]))
        return self.misused(node, "has")

    def count(self, node: ast.Call) -> Measure:
        match node.args:
            case [owner, name, *other] if len(other) < 2 and (role := self.role(owner)):
                end = 0
            case [first, name, owner] if role := self.role(owner):
                end, other = 1, [first]
            case _:
                return self.misused(node, "count")
        match other:
            case [] | [ast.Name(id="any")]:
                return partial(op.counted, role, self.predicate(name), end, None)
            case [ast.Constant(str(label))]:
                self.labels.append(label)
                return partial(op.counted, role, self.predicate(name), end, self.scope.vocabulary.labels([label]))
        return self.misused(node, "count")

    def recall(self, node: ast.Call, function: str) -> Measure:
        match node.args, node.keywords:
            case [value], [] if function == "was":
                seconds: Measure = partial(op.constant, np.float64("inf"))
            case [value, ast.Constant(int(span) | float(span)) as given], [] if span > 0:
                seconds = self.number(given)
            case [value, ast.Name() as given], [] if given.id in self.scope.params:
                seconds = self.number(given)
            case [_, given], []:
                return self.fail(given, "the seconds must be a number above 0, or a param")
            case _:
                return self.misused(node, function)
        rivalries, outer, self.recalls = len(self.rivalries), self.recalls, []
        is_condition = function == "was" or _is_condition(value)
        measure = self.condition(value, negated=False)[0].test if is_condition else self.number(value)
        role = only_role(value) if function == "earlier" else None
        recall = Recall(self.text(node), function, measure, seconds, role, tuple(self.recalls))
        self.recalls = [*outer, recall]
        if len(self.rivalries) > rivalries:
            return self.fail(
                node, f"rank, best and rivals cannot be used inside {function}", "give them their own rule"
            )
        return partial(op.recalled, recall)

    def crosses(self, node: ast.Call) -> Measure:
        match node.args, node.keywords:
            case [first, second, *way], [] if (self.role(first), self.role(second)) == ROLES and len(way) < 2:
                names = [str(one.value) if isinstance(one, ast.Constant) else self.text(one) for one in way]
            case _:
                return self.misused(node, "crosses")
        if names and names[0] not in DIRECTIONS:
            return self.unknown(way[0], "direction", names[0], DIRECTIONS)
        never = partial(op.constant, np.False_)
        self.recalls.append(recall := Recall("crosses", "crosses", never, never))
        codes = tuple(1 + DIRECTIONS.index(name) for name in names or DIRECTIONS)
        return partial(op.equals, codes, partial(op.recalled, recall))

    def number(self, node: ast.expr) -> Measure:
        match node:
            case ast.Constant(int(value) | float(value)):
                return partial(op.constant, np.float64(value)) if value < 1e100 else self.fail(node, "too large")
            case ast.Name() if not _is_condition(node):
                return self.name(node)
            case ast.Attribute(value=ast.Name() as owner):
                return self.attribute(node, owner)
            case ast.Attribute(value=ast.Attribute() as part):
                return self.coordinate(node, part)
            case ast.UnaryOp(op=ast.USub()):
                return partial(op.unary, np.negative, self.number(node.operand))
            case ast.UnaryOp(op=ast.UAdd()):
                return self.number(node.operand)
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return partial(op.binary, _ARITHMETIC[type(node.op)], self.number(node.left), self.number(node.right))
            case ast.BinOp():
                return self.fail(node, "unknown operator", "use + - * / ** on numbers, and/or/not on conditions")
            case ast.Call(func=ast.Name() as function) if not _is_condition(node):
                return self.call(node, function)
            case ast.Tuple():
                return self.fail(node, "unexpected comma", "write decimals with a point, and one condition a line")
        if _is_condition(node):
            return self.fail(node, "expected a number here, not a condition", "join conditions with and/or")
        hint = "use numbers, terms, arithmetic and comparisons"
        return self.fail(node, "this is not part of the rule language", hint)

    def name(self, node: ast.Name) -> Measure:
        if node.id in self.scope.params:
            return partial(op.param, node.id)
        if node.id in PAIR_NAMES:
            self.need_object(node)
            return self.term(node.id)
        if node.id in _USAGE:
            return self.misused(node, node.id)
        if node.id in (*ROLES, "image"):
            return self.fail(node, f'"{node.id}" is not a number', f"pick a part of it, as in {node.id}.width")
        if node.id in ATTRIBUTES:
            return self.fail(node, f'unknown name "{node.id}"', f'did you mean "subject.{node.id}"?')
        return self.unknown(node, "name", node.id, [*PAIR_NAMES, *self.scope.params])

    def attribute(self, node: ast.Attribute, owner: ast.Name) -> Measure:
        if not self.role(owner, "image"):
            hint = did_you_mean(owner.id, (*ROLES, "image")) or 'the two boxes are called "subject" and "object"'
            return self.fail(owner, f'unknown name "{owner.id}"', hint)
        known = ("width", "height") if owner.id == "image" else ATTRIBUTES
        if self.point(node):
            hint = f"use {self.text(node)}.x or .y, or as in {_POINT_USAGE['gap']}"
            return self.fail(node, f'"{self.text(node)}" is a point, not a number', hint)
        if node.attr not in known:
            points = () if owner.id == "image" else (*POINTS, *NEARER)
            return self.unknown(node, "attribute", node.attr, (*known, *points), skip=len(owner.id) + 1)
        return self.term(f"{owner.id}.{node.attr}")

    def point(self, node: ast.expr) -> Measure | None:
        """Return the body point that the node names, if it names one."""
        if not isinstance(node, ast.Attribute) or node.attr not in (*POINTS, *NEARER) or not self.role(node.value):
            return None
        if node.attr in NEARER and not self.has_object:
            hint = f"write left_{node.attr} or right_{node.attr}, or {node.attr}s for their middle"
            return self.fail(node, f'"{node.attr}" is the one nearer to the object, and the rule has no object', hint)
        return self.term(f"{self.role(node.value)}.{node.attr}")

    def needed_point(self, node: ast.expr, call: ast.expr, function: str) -> Measure:
        if point := self.point(node):
            return point
        if isinstance(node, ast.Attribute) and node.attr not in ATTRIBUTES and (role := self.role(node.value)):
            return self.unknown(node, "body point", node.attr, (*POINTS, *NEARER), skip=len(role) + 1)
        return self.misused(call, function)

    def coordinate(self, node: ast.Attribute, part: ast.Attribute) -> Measure:
        if node.attr not in ("x", "y") or part.attr in ATTRIBUTES or not self.role(part.value):
            return self.fail(node, "this is not part of the rule language", "a body point has x and y: subject.nose.y")
        return partial(op.unary, np.real if node.attr == "x" else np.imag, self.needed_point(part, node, "gap"))

    def between_points(self, node: ast.Call, name: str) -> Measure:
        if node.keywords or len(node.args) != (3 if name == "angle" else 2):
            return self.misused(node, name)
        roles = [role for argument in node.args if (role := self.role(argument))]
        if len(roles) == 2 and name in PAIR_NAMES:
            return self.fail(node, f'between the two boxes, "{name}" takes no arguments', f"write just {name}")
        if name == "gap" and roles:
            point = next(argument for argument in node.args if not self.role(argument))
            return partial(op.point_gap, self.needed_point(point, node, name), roles[0])
        ends = (partial(op.centre, r) if (r := self.role(a)) else self.needed_point(a, node, name) for a in node.args)
        return partial(getattr(op, "distance" if name == "gap" else name), *ends)

    def call(self, node: ast.Call, function: ast.Name) -> Measure:
        name, arguments = function.id, node.args
        if name in _POINT_USAGE:
            return self.between_points(node, name)
        if name in PAIR_NAMES:
            return self.fail(node, f'"{name}" takes no arguments', f"write just {name}")
        if name not in _ALL_USAGE:
            return self.unknown(function, "function", name, _ALL_USAGE)
        if node.keywords:
            return self.misused(node, name)
        if name == "count":
            return self.count(node)
        if name == "earlier":
            return self.recall(node, name)
        if name in _ONE_NUMBER and len(arguments) == 1:
            return partial(op.unary, _ONE_NUMBER[name], self.number(arguments[0]))
        if name in _MANY_NUMBERS and len(arguments) > 1:
            return partial(op.fold, _MANY_NUMBERS[name], [self.number(argument) for argument in arguments])
        if name in TWO_BOX_FUNCTIONS and len(arguments) == 2 and {*(roles := [*map(self.role, arguments)])} == {*ROLES}:
            return self.term(f"{name}({roles[0]}, {roles[1]})")
        if name in ("rank", "best") and len(arguments) in (1, 2):
            return self.rivalry(node, name, arguments[0], arguments[1:])
        if name == "rivals" and len(arguments) < 2:
            return self.rivalry(node, name, ast.Constant(0), arguments)
        return self.misused(node, name)

    def rivalry(self, node: ast.Call, function: str, compared: ast.expr, sides: list[ast.expr]) -> Measure:
        role = self.role(sides[0]) if sides else None
        if sides and role is None:
            return self.misused(node, function)
        before = len(self.rivalries)
        measure = self.number(compared)
        if len(self.rivalries) > before:
            return self.fail(node, "rank, best and rivals cannot be used inside each other")
        self.rivalries.append(Rivalry(self.text(node), function, measure, role))
        return itemgetter(self.text(node))
