"""How pairs compare with the other pairs of the same subject or object."""

import numpy as np

from vrd_rules.arrays import Floats, Ints
from vrd_rules.rules.geometry import Pairs


def among_rivals(function: str, values: Floats, groups: Ints) -> Floats:
    """Return each value's `rank` in its group (1 is highest; equal values share a rank), or the group's `best`."""
    order = np.lexsort((-values, groups))  # undefined values sort last
    ranked, ranked_groups = values[order], groups[order]
    group_start = ranked_groups.searchsorted(ranked_groups)
    result = np.empty(len(values))
    if function == "best":
        result[order] = ranked[group_start]
        return result
    position = np.arange(len(values))
    position[1:][(ranked[1:] == ranked[:-1]) & (group_start[1:] == group_start[:-1])] = 0
    result[order] = np.maximum.accumulate(position) - group_start + 1
    result[np.isnan(values)] = np.nan
    return result


def best_partners(pairs: Pairs, scores: Floats, best_per: str, symmetric: bool) -> Ints:
    """Return the positions of the pairs that `best_per` keeps, in ascending order."""
    # Ties go by overlap, closeness and position, so that the order of the objects cannot matter.
    by_position = [pairs[f"{role}.{side}"] for role in ("object", "subject") for side in ("top", "left")]
    order = np.lexsort((*by_position, pairs["distance"], -pairs["iou"], -scores))
    if best_per != "both":
        return np.sort(order[np.unique(pairs.index(best_per)[order], return_index=True)[1]])
    subjects = set[int]()
    partners = subjects if symmetric else set[int]()
    kept = []
    for position, subject, partner in zip(order, pairs.subject[order], pairs.object[order], strict=True):
        if subject not in subjects and partner not in partners:
            subjects.add(subject)
            partners.add(partner)
            kept.append(position)
    return np.sort(np.array(kept, dtype=np.intp))
