"""A rule file merged with the files that it extends, before its rules are compiled."""

import keyword
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from vrd_rules.data.columns import Polygon
from vrd_rules.errors import InputError, RuleError, suggest
from vrd_rules.rules.engine.labels import ANY
from vrd_rules.rules.language import fields
from vrd_rules.rules.language.document import MAX_BYTES, Node, Scalar, Table, parse_document
from vrd_rules.rules.language.expressions import RESERVED_NAMES
from vrd_rules.rules.language.schema import FILE_KEYS, RULE_KEYS
from vrd_rules.rules.language.syntax import fold_case
from vrd_rules.rules.presets import preset_paths
from vrd_rules.rules.problems import Place, Problems, Source
from vrd_rules.text import normalise, read_text

MAX_EXTENDS = 16
ZONES, LINES = "zones", "lines"  # the groups of them all


class RuleFile(NamedTuple):
    name: str
    text: str
    is_preset: bool = False


@dataclass(frozen=True)
class RuleDraft:
    place: Place
    predicate: str
    id: Scalar | None
    values: dict[str, Node]
    problems: Problems


@dataclass
class Draft:
    settings: dict[str, float | None] = field(default_factory=dict)
    params: dict[str, float] = field(default_factory=dict)
    aliases: dict[str, Scalar] = field(default_factory=dict)
    groups: dict[str, list[Scalar]] = field(default_factory=dict)
    zones: dict[str, Polygon] = field(default_factory=dict)
    files: list[RuleFile] = field(default_factory=list)
    rules: list[RuleDraft] = field(default_factory=list)
    # Those of dropped rules too: a rule that asks about one still works, and gets "no".
    predicates: set[str] = field(default_factory=set)


def find_rule_file(name: str, folder: Path | None) -> Path:
    """Return a preset's file, or else the file of that name in `folder`."""
    presets = preset_paths()
    if name.lower() in presets:
        return presets[name.lower()]
    if folder is None:
        raise RuleError(f'"{name}" is not a preset; {suggest(name, presets)}')
    path = folder / Path(name).expanduser()
    try:
        path.stat()
    except (OSError, ValueError):
        raise RuleError(f'"{name}" is neither a file nor a preset; {suggest(name, presets)}') from None
    return path


def rule_file(path: Path) -> RuleFile:
    try:
        text = read_text(path, MAX_BYTES)
    except InputError as error:
        raise RuleError(str(error)) from error
    preset = next((name for name, preset_path in preset_paths().items() if preset_path == path), None)
    return RuleFile(preset or str(path), text, bool(preset))


def source_of(text: str, name: str, is_preset: bool = False) -> tuple[str, Source]:
    """Return the text as it is parsed, and its lines as YAML counts them."""
    text = text.replace("\xa0", " ")  # rules copied from a web page or a slide have no-break spaces
    return text, Source(name, re.split(r"\r\n|[\r\n\x85\u2028\u2029]", text), is_preset)


def read_draft(
    file: RuleFile,
    problems: Problems,
    folder: Path | None = None,
    chain: tuple[Path, ...] = (),
    inherited: Draft | None = None,
) -> Draft:
    """Read one file on top of what it extends. With no `folder` it can extend presets only."""
    text, source = source_of(file.text, file.name, file.is_preset)
    root = parse_document(text, source, problems)
    if not isinstance(root, Table):
        message = "the file is empty" if fields.is_empty(root) else "expected key: value lines at the top of the file"
        raise problems.fatal(root.place, message, 'a rule file starts with "rules:" or "extends: default"')
    values = fields.known_keys(root, "the file", FILE_KEYS, problems)
    if not values.keys() & {"rules", "extends"}:
        problems.add(root.place, "the file has no rules", 'add "rules:" or "extends: default"')
    draft = inherited or (_inherited(values["extends"], folder, problems, chain) if "extends" in values else Draft())
    draft.files.append(file._replace(text=text))
    _read_settings(values, draft, problems)
    _read_names(values, draft, problems)
    _read_places(values, draft, problems)
    _drop_rules(fields.texts(values.get("drop"), "drop", problems), draft, problems)
    _add_rules(fields.items(values.get("rules")), draft, problems)
    return draft


def _inherited(node: Node, folder: Path | None, problems: Problems, chain: tuple[Path, ...]) -> Draft:
    name = fields.text(node, "extends", problems)
    if name is None:
        raise problems.error()
    try:
        path = find_rule_file(name.value, folder)
    except RuleError as error:
        raise problems.fatal(name.place, f"extends: {error}") from None
    if any(path.samefile(earlier) for earlier in chain):
        raise problems.fatal(name.place, "extends forms a cycle: " + " -> ".join(p.name for p in (*chain, path)))
    if len(chain) >= MAX_EXTENDS:
        raise problems.fatal(name.place, f"extends goes through more than the limit of {MAX_EXTENDS} files")
    return read_draft(rule_file(path), problems, path.parent, (*chain, path))


def _read_settings(values: dict[str, Node], draft: Draft, problems: Problems) -> None:
    if "conf" in values:
        draft.settings["faint_conf"] = None  # an inherited faint_conf would let weaker boxes past this file's conf
    for key in ("conf", "faint_conf", "min_score", "detection_weight"):
        if key in values:
            draft.settings[key] = fields.number(values[key], key, problems, 0, 1)
    if "merge_twins" in values:
        draft.settings["merge_twins"] = fields.flag(values["merge_twins"], "merge_twins", problems)
    if node := values.get("reference_size"):
        size = None if fields.is_empty(node) else fields.number(node, "reference_size", problems, 1, 1e6)
        draft.settings["reference_size"] = size


def _read_names(values: dict[str, Node], draft: Draft, problems: Problems) -> None:
    for key, node in fields.entries(values.get("params"), "params", problems):
        name = fold_case(key.value)
        if name in RESERVED_NAMES or keyword.iskeyword(name):
            problems.add(key.place, f'"{key.value}" already has a meaning in conditions', f'try "{name}_limit"')
        elif not name.isidentifier():
            problems.add(key.place, f'"{key.value}" cannot name a param', "use letters, digits and _, as in near_px")
        else:
            draft.params[name] = fields.number(node, f'param "{key.value}"', problems)
    for key, node in fields.entries(values.get("aliases"), "aliases", problems):
        if usual := fields.text(node, f'alias "{key.value}"', problems):
            draft.aliases[normalise(key.value)] = usual
    for key, node in fields.entries(values.get("groups"), "groups", problems):
        if normalise(key.value) == ANY:
            problems.add(key.place, '"any" already means every label', "give the group another name")
        elif not fields.items(node):
            problems.add(key.place, f'group "{key.value}" is empty', "list its labels, as in [horse, bicycle]")
        else:
            draft.groups[normalise(key.value)] = fields.texts(node, f'a member of group "{key.value}"', problems)


def _read_places(values: dict[str, Node], draft: Draft, problems: Problems) -> None:
    for group, read in ((ZONES, fields.polygon), (LINES, fields.line)):
        of_other_kind = [name for name, corners in draft.zones.items() if (len(corners) == 2) != (group == LINES)]
        for key, node in fields.entries(values.get(group), group, problems):
            name = normalise(key.value)
            if name in (ANY, ZONES, group, *of_other_kind) or name in draft.groups or name in draft.aliases:
                hint = f"give the {group.removesuffix('s')} another name"
                problems.add(key.place, f'"{key.value}" already stands for other labels', hint)
            else:
                draft.zones[name] = read(node, key.value, problems)
                draft.groups.setdefault(group, []).append(key)


def _id_of(rule: RuleDraft) -> str | None:
    return normalise(rule.id.value) if rule.id else None


def _drop_rules(names: list[Scalar], draft: Draft, problems: Problems) -> None:
    ids = {rule_id for rule in draft.rules if (rule_id := _id_of(rule))}
    dropped = {normalise(name.value) for name in names}
    for name in names:
        if normalise(name.value) not in ids and normalise(name.value) not in draft.predicates:
            hint = suggest(name.value, ids | draft.predicates) if draft.rules else 'drop needs "extends"'
            problems.add(name.place, f'no inherited rule has the id or predicate "{name.value}"', hint)
    by_predicate = dropped - ids
    draft.rules = [r for r in draft.rules if _id_of(r) not in dropped and normalise(r.predicate) not in by_predicate]


def _add_rules(nodes: list[Node], draft: Draft, problems: Problems) -> None:
    added = [rule for node in nodes if (rule := _rule_draft(node, problems))]
    first_use: dict[str | None, Scalar] = {}
    for rule in added:
        if rule.id and (first := first_use.setdefault(_id_of(rule), rule.id)) is not rule.id:
            hint = f"it is already on line {first.place.line + 1}"
            rule.problems.add(rule.id.place, f'duplicate id "{rule.id.value}"', hint)
    draft.rules = [rule for rule in draft.rules if _id_of(rule) not in first_use] + added
    draft.predicates |= {normalise(rule.predicate) for rule in added}


def _rule_draft(node: Node, problems: Problems) -> RuleDraft | None:
    if not isinstance(node, Table):
        problems.add(node.place, "a rule must be key: value lines", 'start it with "- predicate: ..."')
        return None
    written = next((value for key, value in node.entries if normalise(key.value) == "predicate"), None)
    predicate = fields.text(written, "predicate", problems) if written else None
    problems = problems.about(f'rule "{predicate.value}"') if predicate else problems
    values = fields.known_keys(node, "a rule", RULE_KEYS, problems)
    place = node.entries[0][0].place if node.entries else node.place
    for key in ("predicate", "subject"):
        if key not in values:
            problems.add(place, f"the rule has no {key}", f'add "{key}: ..."')
    rule_id = fields.text(values["id"], "id", problems) if "id" in values else None
    return RuleDraft(place, " ".join(predicate.value.split()) if predicate else "", rule_id, values, problems)
