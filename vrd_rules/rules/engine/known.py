"""What earlier rules have found in a scene, for `holds`, `has`, `count` and `otherwise`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints, numbered
from vrd_rules.data.columns import MAX_OBJECTS
from vrd_rules.rules.engine.labels import Labels


def pair_keys(subject: Ints, partner: Ints, count: int) -> Ints:
    """Give each ordered pair one integer; for one scene it fits in 32 bits."""
    return subject * count + partner


class PairSet:
    """A set of ordered pairs that answers many questions at once."""

    def __init__(self, parts: Iterable[tuple[Ints, Ints]], count: int) -> None:
        self._count = count
        beyond_all = np.array([count * count], dtype=np.int32 if count <= MAX_OBJECTS else np.int64)
        self._keys = np.concatenate([*(pair_keys(*part, count) for part in parts), beyond_all])
        self._keys.sort()

    def contains(self, subject: Ints, partner: Ints) -> Bools:
        keys = pair_keys(subject, partner, self._count)
        found: Bools = self._keys[self._keys.searchsorted(keys)] == keys
        return found


class Known:
    """The labels of a scene's objects and the relations found so far. A fact is stored as a pair with itself."""

    def __init__(self, labels: Sequence[str]) -> None:
        self._labels, self.distinct_labels = labels, numbered(labels)
        self._found: defaultdict[str, list[tuple[Ints, Ints]]] = defaultdict(list)
        # A predicate is complete before any rule asks about it, so answers can be kept.
        self._pair_sets: dict[str, PairSet] = {}
        self._involved: dict[tuple[str, int, Labels | None], Bools] = {}
        self._counted: dict[tuple[str, int, Labels | None], Floats] = {}
        self._matches: dict[Labels, Bools] = {}

    def labelled(self, labels: Labels) -> Bools:
        """Say for every object whether its label is one of `labels`."""
        if labels not in self._matches:
            names, index = self.distinct_labels
            self._matches[labels] = np.array([name in labels for name in names], dtype=bool)[index]
        return self._matches[labels]

    def add(self, predicate: str, subject: Ints, partner: Ints, *, symmetric: bool) -> None:
        self._found[predicate] += [(subject, partner), (partner, subject)] if symmetric else [(subject, partner)]

    def holds(self, predicate: str, subject: Ints, partner: Ints) -> Bools:
        if predicate not in self._pair_sets:
            self._pair_sets[predicate] = PairSet(self._found[predicate], len(self._labels))
        return self._pair_sets[predicate].contains(subject, partner)

    def involved(self, predicate: str, end: int, other_labels: Labels | None) -> Bools:
        """Say for every object whether it is the subject (end 0) or the object (end 1) of such a relation."""
        question = (predicate, end, other_labels)
        if question not in self._involved:
            answer = np.zeros(len(self._labels), dtype=bool)
            for pair in self._found[predicate]:
                own, other = pair[end], pair[1 - end]
                answer[own if other_labels is None else own[self.labelled(other_labels)[other] & (own != other)]] = True
            self._involved[question] = answer
        return self._involved[question]

    def counted(self, predicate: str, end: int, other_labels: Labels | None) -> Floats:
        """As `involved`, with how many others."""
        question, count = (predicate, end, other_labels), len(self._labels)
        if question not in self._counted:
            keys = [pair_keys(pair[end].astype(np.int64), pair[1 - end], count) for pair in self._found[predicate]]
            own, other = np.divmod(np.unique(np.concatenate([np.empty(0, np.int64), *keys])), count)
            own = own if other_labels is None else own[self.labelled(other_labels)[other] & (own != other)]
            self._counted[question] = np.bincount(own, minlength=count).astype(float)
        return self._counted[question]
