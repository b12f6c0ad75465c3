"""Compiling only what has changed gives what compiling all of it gives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ROOT, SIZE, random_objects
from vrd_rules import parse_rules
from vrd_rules.playground.live_rules import NAME, live_rules
from vrd_rules.rules.presets import preset_paths
from vrd_rules.rules.problems import RuleProblems

OBJECTS = random_objects(1, 12, ["person", "person", "horse", "dog", "dining table", "cup"])
FIRST = (ROOT / "vrd_rules/playground/first_rules.yaml").read_text()
OWN = """extends: matlab
groups: {pet: [dog]}
rules:
- {predicate: by, id: near, subject: any, object: pet, otherwise: true, when: gap < near_px}
- predicate: rider
  id: rider
  subject: person
  when: has(subject, "riding")
- {predicate: led, subject: pet, when: 'holds(any, "by", subject)'}
min_score: 0.1
"""
TYPED = ["", "\n", "#", " ", "x", "1", "- ", "  - ", ":", '"', "[", "\n  id: rider\n", "\ndrop: near\n", "dog"]


def outcome(load, text):
    try:
        rules = load(text)
    except RuleProblems:
        return "problems"
    places = [(r.name, r.is_fallback, [(w.value, *w.place[1:]) for w in r.label_words]) for r in rules.rules]
    return places, rules.params, rules.apply(OBJECTS, SIZE).to_dict()


@settings(max_examples=250)
@given(st.sampled_from([FIRST, OWN]), st.data())
def test_any_edit_gives_the_same(text, data):
    live_rules(text)
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.sampled_from([0, 0, 1, 3, 40]))
    text = text[:start] + data.draw(st.sampled_from(TYPED)) + text[start + length :]
    assert outcome(live_rules, text) == outcome(lambda text: parse_rules(text, NAME), text)


@pytest.mark.parametrize("preset", preset_paths())
def test_a_key_press_compiles_one_rule_of_a_preset(preset):
    own = preset_paths()[preset].read_text()
    extending = f"extends: {preset}\nrules:\n  - predicate: p\n    subject: person\n"
    for text in (own, extending):
        start, _, end = text.rpartition("    subject:")
        before, edited = live_rules(text), f"# note\n{start}    # note\n    subject:{end}"
        known = {id(rule.subject) for rule in before.rules}
        assert sum(id(rule.subject) not in known for rule in live_rules(edited).rules) == 1
        assert outcome(live_rules, edited) == outcome(lambda text: parse_rules(text, NAME), edited)


def test_no_key_of_a_new_rule_loads_the_whole_file(monkeypatch):
    monkeypatch.setattr("vrd_rules.playground.live_rules.parse_rules", None)
    typed = "  - predicate: on\n    subject: [dog]\n    when:\n      - subject.top > 0\n"
    outcomes = [outcome(live_rules, FIRST + typed[:end]) for end in range(len(typed))]
    assert "problems" in outcomes and "dog" in str(outcomes[-1][0])
