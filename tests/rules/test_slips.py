"""A slip of one character is marked on its own line, and named."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vrd_rules import RuleError, parse_rules

GOOD = """\
reference_size: 640
params:
  off_centre: 0.4
  near_px: 40  # it's in pixels
aliases: {motorbike: motorcycle}
groups:
  mounts: [horse, bicycle,
           motorcycle]

rules:
  - predicate: riding
    subject: person
    object: mounts
    when:
      - gap == 0
      - subject.cy < object.cy
      - abs(dx) < off_centre * object.width
    best_per: subject
    evidence:
      iou > 0.1: +1
      dy > 0: +2

  # Another.
  - predicate: under
    subject: [dog, cat]
    object: "*table*"
    when:
      - subject.top > object.top
      - not holds("riding")
"""


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("reference_size: ", "reference_size ", 'a colon is missing after "reference_size"'),
        ("params:", "params", "a colon is missing"),
        ("off_centre: ", "off_centre ", 'write "off_centre: 0.4"'),
        ("near_px: ", "near_px ", 'write "near_px: 40"'),
        ("rules:", "rules", "a colon is missing"),
        ("predicate: riding", "predicate riding", 'write "predicate: riding"'),
        ("subject: person", "subject person", 'write "subject: person"'),
        ("subject: person", "subject = person", 'write "subject: person"'),
        ("when:", "when", 'write "when:"'),
        ("best_per: ", "best_per ", "a colon is missing"),
        ("iou > 0.1: ", "iou > 0.1 ", 'write "iou > 0.1: +1"'),
        ("dy > 0: ", "dy > 0 ", "a colon is missing"),
        ("off_centre: ", "off_centre:", "a space is missing after the colon"),
        ("predicate: riding", "predicate:riding", "a space is missing after the colon"),
        ("subject: [dog", "subject:[dog", "a space is missing after the colon"),
        ("- predicate: riding", "-predicate: riding", "a space is missing after the dash"),
        ("- predicate: under", "-predicate: under", "a space is missing after the dash"),
        ("- gap", "-gap", "a space is missing after the dash"),
        ("- subject.cy", "-subject.cy", "a space is missing after the dash"),
        ("- predicate: riding", "  predicate: riding", "a rule starts with a dash"),
        ("- predicate: riding", "predicate: riding", "a rule starts with a dash"),
        ("- predicate: under", "  predicate: under", "a rule starts with a dash"),
        ("- predicate: under", "predicate: under", "a rule starts with a dash"),
        ("- gap", "gap", "a dash is missing"),
        ("- gap", "  gap", "a dash is missing"),
        ("- subject.cy", "subject.cy", "a dash is missing"),
        ("- subject.cy", "  subject.cy", "a dash is missing"),
        ("- not holds", "not holds", "a dash is missing"),
        ("[dog, cat]", "[dog, cat", "close it with ]"),
        ("motorcycle}", "motorcycle", "close it with }"),
        ('"*table*"', '"*table*', 'close it with "'),
        ("[dog, cat]", '["dog, cat]', 'close it with "'),
        ('"riding")', '"riding)', "a quote is not closed"),
        ("abs(dx)", "abs(dx", "the brackets do not match"),
        ("- subject.cy", "  - subject.cy", "indented too far"),
        ("- abs(dx)", " - abs(dx)", "start it with 6 spaces"),
        ("- not holds", "    - not holds", "indented too far"),
        ("- gap", "  - gap", "indented too far"),
        (" - subject.cy", "- subject.cy", "indented too little"),
        ("object: mounts", "  object: mounts", "indented too far"),
        (" object: mounts", "object: mounts", "indented too little"),
        ("- subject.top", "  - subject.top", "indented too far"),
        (" - subject.top", "- subject.top", "indented too little"),
        ("- subject.top", " subject.top", "a dash is missing"),
        ("  - predicate: riding", "- predicate: riding", "indented too little"),
        ("- predicate: riding", " - predicate: riding", "indented too far"),
        ("- predicate: riding", "  - predicate: riding", "indented too far"),
        ("best_per", "  best_per", "start it with 4 spaces"),
        ("- predicate: under", "  - predicate: under", "start it with 2 spaces"),
    ],
)
def test_a_slip_is_marked_on_its_line(right, wrong, named):
    with pytest.raises(RuleError) as caught:
        parse_rules(GOOD.replace(right, wrong, 1))
    assert [problem.place.line for problem in caught.value.problems] == [GOOD[: GOOD.index(right)].count("\n")]
    assert named in str(caught.value)


def test_a_label_that_is_indented_too_far_is_not_joined_to_the_one_above():
    with pytest.raises(RuleError, match=r":5:\d+: this line is indented too far"):
        parse_rules("rules:\n- predicate: p\n  subject:\n  - dog\n    - cat")


@pytest.mark.parametrize(
    "condition",
    ["gap == 0 or|dy > 0", "gap == 0|or dy > 0", "gap < subject.top|- object.top", "subject.top|- object.top > 0"],
)
def test_a_long_condition_may_still_go_on_in_the_next_line(condition):
    rules = parse_rules(GOOD.replace("gap == 0", condition.replace("|", "\n        ")))
    assert rules.rules[0].conditions[0].text == condition.replace("|", " ")


@settings(max_examples=300)
@given(st.integers(0, len(GOOD)), st.integers(0, 12), st.text(" \n-:[]{}\"'#&|a", max_size=4))
def test_any_edit_loads_or_gives_a_rule_error(start, length, typed):
    with suppress(RuleError):
        assert parse_rules(GOOD[:start] + typed + GOOD[start + length :]).texts
