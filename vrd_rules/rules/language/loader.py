"""From a rule file to a `RuleSet`."""

import os
import re
from collections.abc import Mapping
from functools import lru_cache, partial
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from vrd_rules.errors import RuleError, suggest
from vrd_rules.rules.engine.labels import ANY, Labels, Vocabulary
from vrd_rules.rules.engine.operations import Expression
from vrd_rules.rules.engine.rule import DEFAULT_BASE, Rule
from vrd_rules.rules.engine.scoring import DETECTION_WEIGHT
from vrd_rules.rules.language import fields
from vrd_rules.rules.language.document import MAX_BYTES, MAX_VALUES, Items, Node, Scalar, Table
from vrd_rules.rules.language.draft import Draft, RuleDraft, RuleFile, find_rule_file, read_draft, rule_file
from vrd_rules.rules.language.expressions import Scope, compile_expression
from vrd_rules.rules.language.ordering import order_rules
from vrd_rules.rules.language.schema import BEST_PER, CLIP_ROLES
from vrd_rules.rules.language.syntax import Mistake, fold_case
from vrd_rules.rules.presets import preset_paths
from vrd_rules.rules.problems import Problems, Word
from vrd_rules.rules.ruleset import DEFAULT_CONF, RuleSet
from vrd_rules.text import StrPath, normalise

MAX_POINTS = 1000


def load_rules(source: StrPath = "default", *, params: Mapping[str, float] | None = None) -> RuleSet:
    """Load a preset by name, or a rule file by path."""
    problems = Problems()
    path = find_rule_file(source, Path()) if isinstance(source, str) else Path(source)
    return compile_draft(
        read_draft(rule_file(path), problems, path.parent, (path,)), os.fspath(source), problems
    ).with_params(params or {})


def parse_rules(text: str, name: str = "<rules>", *, folder: Path | None = None) -> RuleSet:
    """Load rules from YAML text. It may extend a preset, and a file only if given the `folder` to look in."""
    if len(text) > MAX_BYTES:
        raise RuleError(f"{name}: larger than the limit of {MAX_BYTES >> 20} MiB")
    problems = Problems()
    text = text.removeprefix("\ufeff").encode(errors="replace").decode()
    return compile_draft(read_draft(RuleFile(name, text), problems, folder), name, problems)


@lru_cache(maxsize=8)
def _recompile(name: str, files: tuple[RuleFile, ...]) -> RuleSet:
    """Compile rules again, for unpickling. Presets come by name alone."""
    draft, problems = None, Problems()
    for file in files:
        file = rule_file(preset_paths()[file.name]) if file.is_preset else file
        draft = read_draft(file, problems, inherited=draft)
    assert draft
    return compile_draft(draft, name, problems)


def compile_draft(draft: Draft, name: str, problems: Problems) -> RuleSet:
    vocabulary = Vocabulary(_usual_names(draft.aliases, problems), _flat_groups(draft.groups, problems))
    compiler = _RuleCompiler(Scope(draft.params, draft.predicates, vocabulary))
    rules = order_rules(map(compiler.rule, draft.rules), problems)
    problems.raise_any()
    conf, weight = draft.settings.get("conf"), draft.settings.get("detection_weight")
    return RuleSet(
        name=name,
        rules=rules,
        params=draft.params,
        reference_size=draft.settings.get("reference_size"),
        conf=DEFAULT_CONF if conf is None else conf,
        faint_conf=draft.settings.get("faint_conf"),
        min_score=draft.settings.get("min_score") or 0.0,
        detection_weight=DETECTION_WEIGHT if weight is None else weight,
        merge_twins=bool(draft.settings.get("merge_twins")),
        vocabulary=vocabulary,
        zones=draft.zones,
        texts=tuple(file.text for file in draft.files),
        recompile=partial(_recompile, name, tuple(f._replace(text="") if f.is_preset else f for f in draft.files)),
        group_words=tuple(word for words in draft.groups.values() for word in words),
    )


def _in_order(definitions: Mapping[str, list[Scalar]], kind: str, problems: Problems) -> list[str]:
    """Return the names with each after those that it mentions. A name that mentions itself means the label."""
    needs = {
        name: sorted({key for word in words if (key := normalise(word.value)) in definitions} - {name})
        for name, words in definitions.items()
    }
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        word = next(word for word in definitions[cycle[0]] if normalise(word.value) == cycle[1])
        problems.add(word.place, f"{kind} form a cycle: " + " -> ".join(cycle), "remove one of them")
        return []


def _usual_names(aliases: Mapping[str, Scalar], problems: Problems) -> dict[str, str]:
    usual: dict[str, str] = {}
    for name in _in_order({name: [word] for name, word in aliases.items()}, "aliases", problems):
        target = normalise(aliases[name].value)
        usual[name] = usual.get(target, target)
    return usual


def _flat_groups(groups: Mapping[str, list[Scalar]], problems: Problems) -> dict[str, frozenset[str]]:
    flat: dict[str, frozenset[str]] = {}
    size = 0
    for name in _in_order(groups, "groups", problems):
        members = [flat.get(key, (key,)) for key in {normalise(word.value) for word in groups[name]}]
        size += sum(map(len, members))
        if size > MAX_VALUES:
            raise problems.fatal(groups[name][0].place, f"groups expand past the limit of {MAX_VALUES:,} labels")
        flat[name] = frozenset().union(*members)
    return flat


class _RuleCompiler:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        # Large files repeat the same few lines and labels.
        self.expressions: dict[tuple[str, bool, bool], Expression | list[Mistake]] = {}
        self.label_sets: dict[tuple[bool, frozenset[str]], Labels] = {}

    def rule(self, draft: RuleDraft) -> Rule:
        values, problems = draft.values, draft.problems
        has_object = "object" in values
        subject, subject_words = self.labels(values.get("subject"), "subject", problems)
        partner, object_words = self.labels(values.get("object"), "object", problems)
        for key in ("symmetric", "otherwise", "best_per"):
            if key in values and not has_object:
                problems.add(values[key].place, f"{key} needs an object, and the rule has none", 'add "object: ..."')
        self.asked_labels: list[Word] = []
        base, duration = values.get("base"), values.get("duration")
        phrase = fields.text(values["phrase"], "phrase", problems) if "phrase" in values else None
        conditions = self.conditions(values.get("when"), has_object, problems)
        is_instant = any(line.need and line.need.needs_crossing for line in conditions)
        if is_instant and duration:
            hint = "build on it in another rule, with was(crosses(subject, object))"
            problems.add(duration.place, "a crossing takes one moment, so it cannot have a duration", hint)
        return Rule(
            predicate=draft.predicate,
            phrase=phrase.value if phrase else draft.predicate,
            id=draft.id.value if draft.id else None,
            subject=subject,
            object=partner if has_object else None,
            conditions=conditions,
            evidence=self.evidence(values.get("evidence"), has_object, problems),
            base=fields.number(base, "base", problems, -MAX_POINTS, MAX_POINTS) if base else DEFAULT_BASE,
            symmetric=fields.flag(values.get("symmetric"), "symmetric", problems),
            otherwise=fields.flag(values.get("otherwise"), "otherwise", problems),
            best_per=fields.choice(values.get("best_per"), "best_per", BEST_PER, problems),
            duration=fields.number(duration, "duration", problems, 0, 1e6) if duration else 0.0,
            clip=fields.choice(values.get("clip"), "clip", CLIP_ROLES, problems) or CLIP_ROLES[0],
            prompt=_prompt(values["prompt"], has_object, problems) if "prompt" in values else None,
            correlated=self.correlated(values.get("correlated"), problems),
            place=draft.place,
            label_words=(*subject_words, *object_words, *self.asked_labels),
            is_instant=is_instant,
        )

    def labels(self, node: Node | None, name: str, problems: Problems) -> tuple[Labels, list[Scalar]]:
        inverted = isinstance(node, Table)
        if isinstance(node, Table):
            node = fields.known_keys(node, name, ["except"], problems).get("except")
        if node is not None and not fields.items(node):
            problems.add(node.place, f"{name} is empty", "give a label, a group, or any")
        words = fields.texts(node, name, problems)
        for word in words:
            if "," in word.value and not word.quoted:
                hint = "write several labels as [horse, bicycle], or quote a label that has a comma"
                problems.add(word.place, f"{name} has a comma", hint)
        key = (inverted, frozenset(word.value for word in words))
        if key not in self.label_sets:
            labels = self.scope.vocabulary.labels(key[1])
            self.label_sets[key] = self.scope.vocabulary.labels([ANY], excluded=labels) if inverted else labels
        return self.label_sets[key], [] if inverted else words

    def correlated(self, node: Node | None, problems: Problems) -> frozenset[str]:
        words = fields.texts(node, "correlated", problems)
        for word in words:
            if normalise(word.value) not in self.scope.predicates:
                hint = suggest(word.value, self.scope.predicates)
                problems.add(word.place, f'no rule gives the predicate "{word.value}"', hint)
        return frozenset(normalise(word.value) for word in words)

    def conditions(self, node: Node | None, has_object: bool, problems: Problems) -> tuple[Expression, ...]:
        lines = fields.texts(node, "a condition", problems)
        if isinstance(node, Items) and _was_split(node, lines, problems):
            return ()
        return tuple(found for line in lines if (found := self.expression(line, has_object, True, problems)))

    def evidence(self, node: Node | None, has_object: bool, problems: Problems) -> tuple[tuple[Expression, float], ...]:
        lines = []
        for table in fields.items(node):  # a list of "- condition: points" reads the same as a plain table
            if isinstance(table, Table) and _was_split(table, [key for key, _ in table.entries], problems):
                continue
            for key, value in fields.entries(table, "evidence", problems, same=lambda text: "".join(text.split())):
                points = fields.number(value, "points", problems, -MAX_POINTS, MAX_POINTS)
                if expression := self.expression(key, has_object, False, problems):
                    lines.append((expression, points))
        return tuple(lines)

    def expression(self, line: Scalar, has_object: bool, is_condition: bool, problems: Problems) -> Expression | None:
        text = line.value.strip()
        key = (text, has_object, is_condition)
        if key not in self.expressions:
            self.expressions[key] = compile_expression(text, self.scope, has_object, is_condition)
        result = self.expressions[key]
        if isinstance(result, Expression):
            starts = ((fold_case(line.value).rfind(label), label) for label in result.labels)
            self.asked_labels += [Word(line.part(max(start, 0), len(label)), label) for start, label in starts]
            return result
        for mistake in result:
            place = line.part(line.value.index(text) + mistake.start, mistake.length)
            problems.add(place, mistake.message, mistake.hint)
        return None


def _prompt(node: Node, has_object: bool, problems: Problems) -> str | None:
    text, known = fields.text(node, "prompt", problems), ["{subject}", *["{object}"] * has_object]
    for blank in re.finditer(r"\{[^{}]*\}", text.value) if text else ():
        if text and blank[0] not in known:
            place = text.part(blank.start(), len(blank[0]))
            problems.add(place, f"the prompt cannot fill in {blank[0]}", f"use {' or '.join(known)}")
    return text.value if text else None


def _was_split(node: Items | Table, lines: list[Scalar], problems: Problems) -> bool:
    cut = next((line for line in lines if line.value.count("(") > line.value.count(")")), None)
    if not node.inline or cut is None or cut is lines[-1]:
        return False
    form, fix = (
        ("[a, b]", "a block list, one a line after a dash") if isinstance(node, Items) else ("{a, b}", "one a line")
    )
    problems.add(cut.place, f"in {form} form YAML splits a condition at its commas", f"write the conditions as {fix}")
    return True
