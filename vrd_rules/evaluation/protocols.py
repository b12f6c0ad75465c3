"""Each benchmark's own way of scoring."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from vrd_rules.data.arrays import Ints
from vrd_rules.evaluation.comparison import Comparison
from vrd_rules.evaluation.matching import NO_MATCH, Curve
from vrd_rules.evaluation.roles import role_matches
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.io.verbs import CLASSES, RARE

PROTOCOLS = ("scenes", "hico", "vcoco", "vrd")


@dataclass(frozen=True)
class Scores:
    """Figures from 0 to 1. `won` is the label that each prediction of `compared` matched."""

    title: str
    summary: dict[str, float]
    rows: dict[str, dict[str, float]]
    curves: dict[str, Curve]
    compared: Comparison
    won: Ints
    note: str = ""


def _mean(values: Iterable[float]) -> float:
    numbers = list(values)
    return sum(numbers) / max(len(numbers), 1)


def score_scenes(compared: Comparison) -> Scores:
    won = compared.matched(extra_pixel=0, second_choice=True, either_way=True)
    curves = compared.predicate_curves(won)
    rows = {name: {"labels": curve.labels, **curve.figures()} for name, curve in curves.items()}
    summary = {f"mean_{key}": _mean(row[key] for row in rows.values()) for key in ("precision", "recall", "f1", "ap")}
    return Scores(
        "precision, recall, F1 and non-interpolated AP of each predicate", summary, rows, curves, compared, won
    )


def score_vcoco(compared: Comparison) -> Scores:
    compared, won, won_leniently = role_matches(compared)
    curves, lenient = (compared.predicate_curves(answers) for answers in (won, won_leniently))
    rows = {
        name: {
            "labels": curve.labels,
            "role_ap": curve.average_precision(interpolated=True),
            "role_ap_scenario_2": lenient[name].average_precision(interpolated=True),
        }
        for name, curve in curves.items()
    }
    summary = {key: _mean(row[key] for row in rows.values()) for key in ("role_ap", "role_ap_scenario_2")}
    note = (
        "not the official figure, unless the labels list every person of COCO's and every action of theirs, "
        "also those without an object; instances_*.json does not"
    )
    return Scores("V-COCO role AP (scenario 1 unless it says otherwise)", summary, rows, curves, compared, won, note)


def _hico_class(table: SceneTable) -> Ints:
    numbers = {pair: number for number, pair in enumerate(CLASSES)}
    lookup = np.array([[numbers.get((verb, label), -1) for label in table.labels] for verb in table.predicates])
    is_person = np.array([label == "person" for label in table.labels])[table.label_of[table.links.subject]]
    return np.where(is_person, lookup[table.links.predicate, table.label_of[table.links.object]], -1)


def score_hico(compared: Comparison) -> Scores:
    compared = compared.keeping(_hico_class(compared.predicted) >= 0)
    truth, predicted = compared.truth, compared.predicted
    won = compared.matched(extra_pixel=1, second_choice=False)
    predicted_class, true_class = _hico_class(predicted), _hico_class(truth)
    # Known object: a class is judged only on the images that are labelled for its object.
    wanted, present = (
        t.image_of[t.links.object] * len(t.labels) + t.label_of[t.links.object] for t in (predicted, truth)
    )
    settings = {
        "default": compared.curves(won, predicted_class, true_class, len(CLASSES)),
        "known_object": compared.curves(
            won, np.where(np.isin(wanted, present), predicted_class, -1), true_class, len(CLASSES)
        ),
    }
    rows, curves = {}, {}
    for (verb, label), default, known in zip(CLASSES, *settings.values(), strict=True):
        if default.labels:
            curves[f"{verb} {label}"] = default
            rows[f"{verb} {label}"] = {
                "labels": default.labels,
                "rare": (verb, label) in RARE,
                "default": default.eleven_point_precision(),
                "known_object": known.eleven_point_precision(),
                "non_interpolated": default.average_precision(),
            }
    summary = {
        f"map_{setting}_{part}": _mean(row[setting] for row in rows.values() if row["rare"] in kinds)
        for setting in settings
        for part, kinds in (("full", (True, False)), ("rare", (True,)), ("non_rare", (False,)))
    }
    summary["map_non_interpolated"] = _mean(row["non_interpolated"] for row in rows.values())
    summary["map_non_interpolated_all_600"] = summary["map_non_interpolated"] * len(rows) / len(CLASSES)
    title = f"HICO-DET mAP (11-point unless it says otherwise), over the {len(rows)} classes that have labels"
    return Scores(title, summary, rows, curves, compared, won)


def _place_in_group(groups: Ints) -> Ints:
    """Return how many earlier items are in each item's group."""
    order = np.argsort(groups, kind="stable")
    places = np.empty(len(groups), dtype=np.intp)
    places[order] = np.arange(len(groups)) - groups[order].searchsorted(groups[order])
    return places


def score_vrd(compared: Comparison, per_pair: int, given_rows: Ints | None) -> Scores:
    """With `given_rows`, each predicted object's row in the labels, only the labelled pairs are asked about."""
    truth, links = compared.truth, compared.predicted.links
    if given_rows is not None:
        labelled = truth.links.subject.astype(np.int64) * len(truth.boxes) + truth.links.object
        subjects, partners = given_rows[links.subject], given_rows[links.object]
        compared = compared.keeping(np.isin(subjects * len(truth.boxes) + partners, labelled) & (partners >= 0))
        links = compared.predicted.links
    pairs = links.subject.astype(np.int64) * len(compared.predicted.boxes) + links.object
    # The paper's own files repeat some answers, as the labels do; a repeat is not another predicate.
    answers = pairs * len(truth.predicates) + links.predicate
    _, first, original = np.unique(answers, return_index=True, return_inverse=True)
    is_first = first[original] == np.arange(len(answers))
    places: Ints = np.zeros(len(answers), dtype=np.intp)
    places[is_first] = _place_in_group(pairs[is_first])
    compared = compared.keeping(places[first[original]] < per_pair)
    places = _place_in_group(compared.predicted.image_of[compared.predicted.links.subject])
    compared, places = compared.keeping(places < 100), places[places < 100]
    won = compared.matched(extra_pixel=1, second_choice=True)
    curves = compared.predicate_curves(won)
    rows: dict[str, dict[str, float]] = {name: {"labels": curve.labels} for name, curve in curves.items()}
    summary = {}
    for top in (50, 100):
        found = won[(won != NO_MATCH) & (places < top)]
        counts = np.bincount(truth.links.predicate[found], minlength=len(truth.predicates))
        hits = dict(zip(truth.predicates, counts, strict=True))
        for name, row in rows.items():
            row[f"recall_at_{top}"] = float(hits[name] / row["labels"])
        summary[f"recall_at_{top}"] = len(found) / len(truth.links)
        summary[f"mean_recall_at_{top}"] = _mean(row[f"recall_at_{top}"] for row in rows.values())
    task = "relationship" if given_rows is None else "predicate"
    return Scores(f"VRD {task} detection, predicates per pair: {per_pair}", summary, rows, curves, compared, won)
