"""The paper's equations, on matrices small enough to work out."""

import numpy as np
import pytest
from pytest import approx

from vrd_rules import FreeA
from vrd_rules.labelling import freea
from vrd_rules.models.clip.prompts import caption, prompt_of, verb_prompt_of
from vrd_rules.rules.language.loader import parse_rules

# Columns: race, ride, wash a motorcycle, eat an apple. Racing goes with riding.
SCORES = np.array([[0.60, 0.50, 0.40, 0.10], [0.50, 0.48, 0.52, 0.70]])
CORRELATED = np.array([[0, 1, 0, 0], [0] * 4, [0] * 4, [0] * 4], dtype=bool)
MOTORCYCLE = np.array([[1, 1, 1, 0]] * 2, dtype=bool)


def test_eq_3_and_4_add_the_cosines_of_both_templates():
    pictures, with_object, verb_only = (
        np.array([[0.6, 0.8]]),
        np.array([[1, 0], [0, 1]]),
        np.array([[0.6, 0.8], [1, 0]]),
    )
    assert freea.similarity(pictures, with_object, verb_only) == approx(np.array([[0.6 + 1, 0.8 + 0.6]]))


def test_eq_5_and_6_raise_the_best_action_and_its_company():
    expected = [[0.66, 0.55, 0.40, 0.10], [0.50, 0.48, 0.52, 0.77]]
    assert freea.amplified(SCORES, CORRELATED, 1.1) == approx(np.array(expected))


def test_eq_7_to_9_zero_the_actions_of_other_objects():
    assert freea.masked(SCORES, MOTORCYCLE).tolist() == [[0.60, 0.50, 0.40, 0], [0.50, 0.48, 0.52, 0]]


def test_eq_10_as_printed_and_over_the_allowed_actions():
    scores = freea.masked(SCORES, MOTORCYCLE)
    assert freea.theta(scores, np.ones((2, 4), bool), 0.1) == approx([0.6 - 1.5 / 4 - 0.06, 0.52 - 1.5 / 4 - 0.052])
    assert freea.theta(scores, MOTORCYCLE, 0.1) == approx([0.6 - 1.5 / 3 - 0.06, 0.52 - 1.5 / 3 - 0.052])


@pytest.mark.parametrize(("omega2", "kept"), [(0, [1, 0, 0, 0]), (0.1, [1, 0, 0, 0]), (0.2, [1, 1, 0, 0])])
def test_eq_11_keeps_the_best_action_and_those_close_to_it(omega2, kept):
    assert freea.close_to_best(SCORES, omega2)[0].tolist() == kept


def test_eq_12_labels_only_the_candidate_with_a_clear_action():
    method = FreeA(scale=1.1, threshold="allowed", omega1=0.1, omega2=0.2)
    assert method.chosen(SCORES, CORRELATED, MOTORCYCLE).tolist() == [[1, 1, 0, 0], [0, 0, 0, 0]]


@pytest.mark.parametrize("words", ["an apple", "a horse", "skis", "a wine glass", "a bus", "an umbrella", "a unicycle"])
def test_prompts_are_grammatical(words):
    assert caption("person", "holding", words.removeprefix("an ").removeprefix("a ")).endswith(f"holding {words}")


def test_both_templates_and_a_rules_own_prompt():
    text = "rules:\n- {predicate: eat, phrase: eating, subject: any, object: any}\n"
    plain, own = parse_rules(
        text + "- {predicate: x, subject: any, object: any, prompt: '{subject} bites a {object}'}"
    ).rules
    assert prompt_of(plain, "person", "apple") == "a photo of a person eating an apple"
    assert verb_prompt_of(plain, "person") == "a photo of a person eating"
    assert prompt_of(own, "Dog", "orange") == "dog bites an orange"
