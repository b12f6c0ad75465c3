"""V-COCO's way of matching (Gupta and Malik 2015, as in their vsrl_eval.py), which goes by the person."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from vrd_rules.data.arrays import Ints, equal_keys, overlaps
from vrd_rules.data.relations import Links
from vrd_rules.evaluation.comparison import Comparison
from vrd_rules.evaluation.matching import MIN_OVERLAP, NO_MATCH
from vrd_rules.evaluation.scene_table import SceneTable

_ROLE = re.compile(r" (obj|instr)$")


def role_matches(compared: Comparison) -> tuple[Comparison, Ints, Ints]:
    """Return the labels and predictions that count, and the label that each prediction wins in scenarios 1 and 2.

    Where an action's object is not labelled, scenario 1 wants none predicted, and scenario 2 takes any.
    """
    person, overlap = _nearest_people(compared)
    counts = (person == NO_MATCH) | np.isin(person, compared.truth.links.subject)  # people without labels are ignored
    compared = replace(compared.keeping(counts), truth=replace(compared.truth, links=_role_labels(compared.truth)))
    person = np.where(overlap >= MIN_OVERLAP, person, NO_MATCH)[counts]
    truth, predicted = compared.truth, compared.predicted
    theirs_keys = truth.links.subject.astype(np.int64) * len(truth.predicates) + truth.links.predicate
    order = np.argsort(theirs_keys, kind="stable")
    mine, theirs = equal_keys(person * len(truth.predicates) + predicted.links.predicate, theirs_keys[order])
    said, labels = predicted.links.take(mine), truth.links.take(theirs := order[theirs])
    none_said, none_labelled = said.object == said.subject, labels.object == labels.subject
    is_found = ~none_said & (overlaps(predicted.boxes[said.object], truth.boxes[labels.object], 1) >= MIN_OVERLAP)

    def won(right: np.ndarray) -> Ints:
        winners, taken = np.full(len(predicted.links), NO_MATCH), set()
        for prediction, label in zip(mine[right].tolist(), theirs[right].tolist(), strict=True):
            if label not in taken and winners[prediction] == NO_MATCH:
                winners[prediction] = label
                taken.add(label)
        return winners

    return compared, won(np.where(none_labelled, none_said, is_found)), won(none_labelled | is_found)


def _nearest_people(compared: Comparison) -> tuple[Ints, np.ndarray]:
    """Return for each prediction the labels' person that its subject overlaps most, however little, and by how much."""
    truth, predicted = compared.truth, compared.predicted
    subjects, subject_of = np.unique(predicted.links.subject, return_inverse=True)
    ours, keys = (table.image_of.astype(np.int64) * len(table.labels) + table.label_of for table in (predicted, truth))
    order = np.argsort(keys, kind="stable")
    mine, theirs = equal_keys(ours[subjects], keys[order])
    overlap = overlaps(predicted.boxes[subjects[mine]], truth.boxes[order[theirs]], 1)
    ranked = np.lexsort((-overlap, mine))
    best = ranked[np.unique(mine[ranked], return_index=True)[1]]
    person, most = np.full(len(subjects), NO_MATCH), np.zeros(len(subjects))
    person[mine[best]], most[mine[best]] = order[theirs[best]], overlap[best]
    return person[subject_of], most[subject_of]


def _role_labels(truth: SceneTable) -> Links:
    """Leave out actions that never have an object. Whoever cuts counts for both "cut obj" and "cut instr"."""
    links, roles = truth.links, defaultdict[str, list[int]](list)
    with_object = set(links.predicate[links.object != links.subject].tolist())
    for number, name in enumerate(truth.predicates):
        if number in with_object or _ROLE.search(name):
            roles[_ROLE.sub("", name)].append(number)
    parts = [links.take(np.isin(links.predicate, [number for numbers in roles.values() for number in numbers]))]
    for numbers in roles.values():
        doers = links.subject[np.isin(links.predicate, numbers)]
        for number in numbers:
            people = np.setdiff1d(doers, links.subject[links.predicate == number])
            parts.append(Links(np.full(len(people), number, np.int32), people, people, np.ones(len(people))))
    return Links.joined(parts)
