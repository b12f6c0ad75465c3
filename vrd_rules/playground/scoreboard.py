"""Precision and recall over the labelled scenes, as `eval` has them, and which scenes an edit mended and broke."""

import json
from contextlib import suppress
from functools import lru_cache

import numpy as np

from vrd_rules.errors import InputError, RuleError
from vrd_rules.evaluation.comparison import Comparison
from vrd_rules.evaluation.matching import NO_MATCH
from vrd_rules.evaluation.protocols import Scores, score_scenes
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.playground.live_rules import live_rules
from vrd_rules.playground.questions import MOST_LABELLED, Record, field_of, given_scene

Mistake = tuple[int, str, str, int, int]  # the scene first


def scoreboard(question: Record) -> Record:
    """Compare `rules` with the rules `before`. `labels` is JSON text, so that the same labels are read only once."""
    labels = field_of(question, "labels", str)
    if not len(_truth(labels).links):
        return {"rows": []}
    try:
        now, mistakes = _judged(field_of(question, "rules", str), labels)
    except RuleError:
        return {}
    earlier = None
    with suppress(RuleError):  # a file may have been opened with errors
        earlier = _judged(field_of(question, "before", str), labels)
    before, earlier_mistakes = earlier or (now, mistakes)
    rows = [{"predicate": name, "now": row, "before": before.rows[name]} for name, row in now.rows.items()]
    return {
        "mean": {"predicate": "mean", "now": _means(now), "before": _means(before)},
        "rows": rows,
        "lacks_before": not earlier,
        "mended": _scenes(earlier_mistakes - mistakes),
        "broke": _scenes(mistakes - earlier_mistakes),
        "mistaken": _scenes(mistakes),
    }


def _means(scores: Scores) -> Record:
    return {key.removeprefix("mean_"): value for key, value in scores.summary.items()}


def _scenes(mistakes: frozenset[Mistake]) -> list[int]:
    return sorted({mistake[0] for mistake in mistakes})


@lru_cache(maxsize=32)
def _truth(labels: str) -> SceneTable:
    if len(records := json.loads(labels)) > MOST_LABELLED:
        raise InputError(f"the playground scores at most {MOST_LABELLED:,} labelled scenes; use vrd-rules eval")
    return SceneTable.of(map(given_scene, records))


@lru_cache(maxsize=64)
def _judged(text: str, labels: str) -> tuple[Scores, frozenset[Mistake]]:
    rules, truth = live_rules(text), _truth(labels)
    scores = score_scenes(Comparison.of(truth, truth.related_by(rules, rules.min_score), rules))
    compared, is_missed = scores.compared, ~np.isin(np.arange(len(truth.links)), scores.won)
    mistakes = set[Mistake]()
    for kind, table, rows in (("wrong", compared.predicted, scores.won == NO_MATCH), ("missed", truth, is_missed)):
        for predicate, subject, partner, _ in table.links.take(rows).rows():
            scene = int(table.image_of[subject])
            first = int(table.image_of.searchsorted(scene))  # zones shift the rows from one rule file to the next
            ends = (subject - first, partner - first)
            one, other = sorted(ends) if compared.is_symmetric[predicate] else ends
            mistakes.add((scene, kind, table.predicates[predicate], one, other))
    return scores, frozenset(mistakes)
