"""Learned rules as an ordinary rule file."""

import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

import numpy as np

from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.fitting.learning import LearnedRule
from vrd_rules.fitting.scorecard import LabelTest, Line
from vrd_rules.io.verbs import phrase_of
from vrd_rules.text import normalise

LONGEST_INLINE = 60  # letters; a longer list of labels becomes a named group


def quoted(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in json.dumps(text, ensure_ascii=False))


def scalar(text: str) -> str:
    """Return a label as YAML that every reader takes as text."""
    is_plain = re.fullmatch(r"(?!(?:null|true|false|yes|no|on|off)$)[^\W\d_][\w -]*\w", text)
    return text if is_plain else quoted(text)


class _Writer:
    def __init__(self, table: SceneTable) -> None:
        self.table = table
        self.frequency = np.bincount(table.label_of, minlength=len(table.labels))
        self.groups: dict[tuple[str, ...], str] = {}
        self.taken = set(table.labels)

    def words(self, labels: Sequence[int], group_name: str) -> list[str]:
        """Return the labels, most frequent first, or the name of a group that holds them."""
        names = tuple(self.table.labels[label] for label in sorted(labels, key=lambda n: (-self.frequency[n], n)))
        if len(names) == 1 or len(", ".join(names)) <= LONGEST_INLINE:
            return list(names)
        if names not in self.groups:
            stem = re.sub(r"\W+", "_", group_name)
            options = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
            self.groups[names] = next(name for name in options if normalise(name) not in self.taken)
            self.taken.add(normalise(self.groups[names]))
        return [self.groups[names]]

    def labels(self, labels: Sequence[int], group_name: str) -> str:
        words = [scalar(word) for word in self.words(labels, group_name)]
        return words[0] if len(words) == 1 else f"[{', '.join(words)}]"

    def line(self, line: Line, points: float, predicate: str) -> str:
        if not isinstance(line, LabelTest):
            return line
        group_name = f"{predicate} {'likely' if points > 0 else 'unlikely'} {line.role}s"
        words = [quoted(word) for word in self.words(line.labels, group_name)]
        text = f"{line.role}.label " + (f"== {words[0]}" if len(words) == 1 else f"in [{', '.join(words)}]")
        return quoted(text) if re.search(r":\s|\s#", text) else text

    def rule(self, rule: LearnedRule, comment: str) -> list[str]:
        predicate = self.table.predicates[rule.predicate]
        rule_id = f"{predicate} {self.table.labels[rule.objects[0]]}" if rule.objects else f"{predicate} (fact)"
        rule_id = f"{predicate} (others)" if rule.objects and len(rule.objects) > 1 else rule_id
        lines = ["", f"  # {comment}", f"  - predicate: {scalar(predicate)}"]
        if (phrase := phrase_of(predicate)) != predicate:
            lines.append(f"    phrase: {scalar(phrase)}")
        while normalise(f"id {rule_id}") in self.taken:
            rule_id += "'"
        self.taken.add(normalise(f"id {rule_id}"))
        lines += [f"    id: {scalar(rule_id)}", f"    subject: {self.labels(rule.subjects, f'{predicate} subjects')}"]
        if rule.objects:
            lines.append(f"    object: {self.labels(rule.objects, f'{predicate} objects')}")
        if predicate == "no interaction":  # no sentence describes it
            lines.append("    clip: never")
        if rule.correlated:
            lines.append(f"    correlated: [{', '.join(scalar(self.table.predicates[n]) for n in rule.correlated)}]")
        if rule.conditions:
            lines += ["    when:", *(f"      - {condition}" for condition in rule.conditions)]
        lines.append(f"    base: {rule.scorecard.base:g}")
        if rule.scorecard.evidence:
            lines.append("    evidence:")
            lines += [f"      {self.line(line, p, predicate)}: {p:+g}" for line, p in rule.scorecard.evidence]
        return lines


def write_rules(
    table: SceneTable, rules: Sequence[LearnedRule], heading: Sequence[str], min_score: float, notes: Mapping[int, str]
) -> str:
    """Return the file. `notes` has something to add to the comment of the rule at each position."""
    writer, body = _Writer(table), []
    for position in sorted(range(len(rules)), key=lambda at: (table.predicates[rules[at].predicate], at)):
        support = rules[position].support
        body += writer.rule(rules[position], f"{support:,} label{'s' * (support != 1)}" + notes.get(position, ""))
    lists = (_wrapped(f"  {scalar(name)}: [", [*map(scalar, names)]) for names, name in writer.groups.items())
    groups = [line for lines in lists for line in lines]
    head = [*(f"# {line}".rstrip() for line in heading), f"min_score: {min_score:g}", "", *_zones(table)]
    return "\n".join([*head, *(["groups:", *groups, ""] if groups else []), "rules:", *body[1:], ""])


def _zones(table: SceneTable) -> list[str]:
    """Return the zones and lines that are the same in all the labels, so that rules find them in new pictures too."""
    outlines = defaultdict(set)
    for label, polygon in zip(table.label_of.tolist(), table.objects.polygons or (), strict=False):
        outlines[table.labels[label]].add(polygon)
    text: list[str] = []
    fixed = {name: corners for name, (corners, *others) in outlines.items() if corners and not others}
    for key in ("zones", "lines"):
        own = [name for name, corners in fixed.items() if (len(corners) == 2) == (key == "lines")]
        text += [f"{key}:", *(f"  {scalar(name)}: {json.dumps(fixed[name])}" for name in own), ""] if own else []
    return text


def _wrapped(start: str, words: list[str]) -> list[str]:
    """Break a list between its items, never inside one."""
    text = ", ".join(word.replace(" ", "\0") for word in words) + "]"
    lines = textwrap.wrap(start + text, 120, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]
