"""Loads rule text again after each key press, and compiles only the rules that have changed."""

import re
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.language.document import MAX_BYTES
from vrd_rules.rules.language.draft import Draft, RuleFile, read_draft, rule_file
from vrd_rules.rules.language.loader import compile_draft, parse_rules
from vrd_rules.rules.language.ordering import order_rules
from vrd_rules.rules.presets import preset_paths
from vrd_rules.rules.problems import Place, Problems, RuleProblems, Word
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import normalise

NAME = "rules.yaml"
KEPT_RULES = 3000  # for each set of names
_LIST = re.compile(r"^rules: *(?:#.*)?\n(?: *(?:#.*)?\n)*( *)- ", re.MULTILINE)
_AFTER_LIST = re.compile(r"\n[^\s#-]")
_EXTENDS = re.compile(r"^extends: +(\w+) *(?:#.*)?$", re.MULTILINE)
_TIES_RULES_TOGETHER = re.compile(r"&\w")  # a YAML anchor


@dataclass
class _CompiledBefore:
    """Compiled rules: a file's own by their text, and inherited ones by their place."""

    own: dict[str, Rule] = field(default_factory=dict)
    inherited: dict[Place, Rule] = field(default_factory=dict)


@lru_cache(maxsize=64)
def live_rules(text: str) -> RuleSet:
    """Return what `parse_rules` does, or raise its problems. The result is for this process only."""
    is_plain = len(text) <= MAX_BYTES and not any(mark in text for mark in "\r\x85\u2028\u2029\ufeff")
    if is_plain and not _TIES_RULES_TOGETHER.search(text) and (rules := _from_parts(text)):
        return rules
    return parse_rules(text, NAME)  # with no folder, `extends` can name no file


def _from_parts(text: str) -> RuleSet | None:
    head, parts, tail = _split(text.encode(errors="replace").decode())
    gap = "\n" * sum(part.count("\n") for part in parts.values()) if tail else ""
    if (outside := _outside_rules(head + gap + tail, bool(tail))) is None:
        return None
    draft, known = _copied(outside[0]), outside[1]
    kept = {row: rule for row, part in parts.items() if (rule := known.own.get(part))}
    changed = "".join("\n" * part.count("\n") if row in kept else part for row, part in parts.items())
    problems, texts = Problems(), [file.text for file in draft.files[:-1]]
    read_draft(RuleFile(NAME, "\n" * (min(parts, default=1) - 1) + f"rules:\n{changed}"), problems, inherited=draft)
    draft.predicates |= {rule.key for rule in kept.values()}
    own = [rule for rule in draft.rules if not rule.place.source.is_preset]
    names = [*(rule.id for rule in kept.values()), *(rule.id and rule.id.value for rule in own)]
    ids = [normalise(name) for name in names if name]
    are_met = all(rule.builds_on | rule.correlated <= draft.predicates for rule in kept.values())
    if len(replacing := set(ids)) < len(ids) or not are_met:
        return None  # a problem in a rule that has not changed
    inherited = [r for r in draft.rules if r.place.source.is_preset]
    inherited = [r for r in inherited if not (r.id and normalise(r.id.value) in replacing)]
    draft.rules = [rule for rule in inherited if rule.place not in known.inherited] + own
    rules = compile_draft(draft, NAME, problems)

    compiled = [replace(rule, is_fallback=False) for rule in rules.rules]
    known.inherited |= {rule.place: rule for rule in compiled if rule.place.source.is_preset}
    new = {rule.place.line: rule for rule in compiled if not rule.place.source.is_preset}
    if len(new) != len(own) or new.keys() != {row for row in parts.keys() - kept.keys() if parts[row].strip() != "-"}:
        return None  # the text was not cut where YAML cuts it
    by_row = new | {row: _moved(rule, row) for row, rule in kept.items()}
    if len(known.own) > KEPT_RULES:
        known.own.clear()
    known.own |= {parts[row]: rule for row, rule in by_row.items()}
    in_order = [*(known.inherited[rule.place] for rule in inherited), *(by_row[row] for row in sorted(by_row))]
    with suppress(RuleProblems):
        ordered = order_rules(in_order, problems)
        problems.raise_any()
        return replace(rules, rules=ordered, texts=(*texts, text))
    return None


def _split(text: str) -> tuple[str, dict[int, str], str]:
    """Return what is above the rules, each rule's text by its first row, and what is below."""
    if not (found := _LIST.search(text)):
        return text, {}, ""
    start, dash = found.start(1), f"\n{found[1]}- "
    stop = after.start() + 1 if (after := _AFTER_LIST.search(text, start)) else len(text)
    row, parts = text.count("\n", 0, start), {}
    for body in f"\n{text[start:stop]}".removesuffix("\n").split(dash)[1:]:
        parts[row] = f"{dash[1:]}{body}\n"
        row += body.count("\n") + 1
    return text[:start], parts, text[stop:]


@lru_cache(maxsize=64)
def _outside_rules(text: str, has_tail: bool) -> tuple[Draft, _CompiledBefore] | None:
    """Read a file whose rules were cut out. A compiled rule depends on the names in it, and not on its numbers."""
    extends, problems = found[1].lower() if (found := _EXTENDS.search(text)) else "", Problems()
    inherited = _copied(_preset(extends)) if extends in preset_paths() else None
    try:
        draft = read_draft(RuleFile(NAME, text), problems, inherited=inherited)
    except RuleProblems:
        return None
    try:
        problems.raise_any()
    except RuleProblems:
        if has_tail:  # which may be the rest of a rule
            return None
        raise
    if (len(draft.files) > 1 and not inherited) or not all(rule.place.source.is_preset for rule in draft.rules):
        return None
    aliases = tuple((name, word.value) for name, word in draft.aliases.items())
    groups = tuple((name, *(word.value for word in words)) for name, words in draft.groups.items())
    return draft, _known(frozenset(draft.params), aliases, groups)


@lru_cache(maxsize=48)
def _known(*names: object) -> _CompiledBefore:
    return _CompiledBefore()


@cache
def _preset(name: str) -> Draft:
    return read_draft(rule_file(preset_paths()[name]), Problems())


def _copied(original: Draft) -> Draft:
    draft = Draft(**{key: copy(value) for key, value in vars(original).items()})
    draft.groups = {group: list(words) for group, words in draft.groups.items()}
    return draft


def _moved(rule: Rule, row: int) -> Rule:
    if not (down := row - rule.place.line):
        return rule
    words = tuple(Word(word.place._replace(line=word.place.line + down), word.value) for word in rule.label_words)
    moved = copy(rule)  # unlike `replace`, this keeps what the rule has worked out about itself
    vars(moved).update(place=rule.place._replace(line=row), label_words=words)
    return moved
