"""How pairs compare with the other pairs of the same subject or object."""

import numpy as np

from vrd_rules.data.arrays import Floats, Ints
from vrd_rules.rules.engine.geometry import Geometry, Pairs
from vrd_rules.rules.engine.operations import Rivalry
from vrd_rules.rules.engine.rule import Rule

_FEW = 64  # up to here, comparing all with all is quicker than sorting
_ONES = np.ones(_FEW)


def measure_rivalry(rivalry: Rivalry, pairs: Pairs, values: Floats) -> None:
    """Store a `rank`, `best` or `rivals` term on the pairs, given the values that it compares."""
    geometry = pairs.geometry
    if rivalry.role:
        groups = pairs.index(rivalry.role)
    else:
        groups = np.zeros_like(pairs.subject) if geometry.scenes is None else geometry.scenes[pairs.subject]
    pairs.terms[rivalry.term] = _FUNCTIONS[rivalry.function](values, groups, geometry.count)


def _count(_: Floats, groups: Ints, __: int) -> Floats:
    return np.bincount(groups)[groups].astype(np.float64)


def _rank(values: Floats, groups: Ints, group_count: int) -> Floats:
    """1 is the highest in its group; equal values share a rank."""
    if len(values) <= _FEW:
        ranks: Floats = ((values > values[:, None]) & (groups == groups[:, None])).dot(_ONES[: len(values)]) + 1.0
    else:
        order = np.argsort(-values)  # undefined values sort last
        order = order[np.argsort(groups[order].astype(np.min_scalar_type(group_count)), kind="stable")]
        ranked, ranked_groups = values[order], groups[order]
        position, new_group = np.arange(len(values)), np.diff(ranked_groups, prepend=-1) != 0
        new_value = new_group | (ranked != np.roll(ranked, 1))
        ranks = np.empty(len(values))
        ranks[order] = np.maximum.accumulate(position * new_value) - np.maximum.accumulate(position * new_group) + 1
    ranks[np.isnan(values)] = np.nan
    return ranks


def _best(values: Floats, groups: Ints, group_count: int) -> Floats:
    best = np.full(group_count, np.nan)
    np.fmax.at(best, groups, values)
    return best[groups]


_FUNCTIONS = {"rank": _rank, "best": _best, "rivals": _count}


def best_partners(geometry: Geometry, subjects: Ints, partners: Ints, scores: Floats, rule: Rule) -> Ints:
    """Return the positions of the pairs that the rule's `best_per` keeps, in ascending order."""
    if len(scores) < 2:
        return np.arange(len(scores))
    if rule.best_per == "both":
        return _matching(_best_first(Pairs(geometry, subjects, partners), scores), subjects, partners, rule.symmetric)
    groups = subjects if rule.best_per == "subject" else partners
    leaders: Ints = (scores == _best(scores, groups, geometry.count)).nonzero()[0]
    if np.count_nonzero(np.bincount(groups[leaders])) == len(leaders):
        return leaders
    leaders = leaders[_best_first(Pairs(geometry, subjects[leaders], partners[leaders]), scores[leaders])]
    return np.sort(leaders[np.unique(groups[leaders], return_index=True)[1]])


def _best_first(pairs: Pairs, scores: Floats) -> Ints:
    """Ties go by overlap, closeness and position, so that the order of the objects cannot matter."""
    by_position = [pairs[f"{role}.{side}"] for role in ("object", "subject") for side in ("top", "left")]
    return np.lexsort((*by_position, pairs["distance"], -pairs["iou"], -scores))


def _matching(order: Ints, subjects: Ints, partners: Ints, symmetric: bool) -> Ints:
    """Pair off from the best down, so that whoever loses a first choice can still get a second."""
    taken_subjects = set[int]()
    taken_partners = taken_subjects if symmetric else set[int]()
    kept = []
    for position, subject, partner in zip(order, subjects[order], partners[order], strict=True):
        if subject not in taken_subjects and partner not in taken_partners:
            taken_subjects.add(subject)
            taken_partners.add(partner)
            kept.append(position)
    return np.sort(np.array(kept, dtype=np.intp))
