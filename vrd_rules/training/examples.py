"""Labelled scenes as candidate pairs, each with the predicates that it has."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from vrd_rules.arrays import Bools, Ints
from vrd_rules.errors import InputError
from vrd_rules.rules.geometry import Pairs
from vrd_rules.training.datasets import Dataset
from vrd_rules.training.measures import Measure, measures
from vrd_rules.training.table import Links, SceneTable

MAX_PAIRS = 5_000_000


@dataclass(frozen=True)
class Examples:
    """Either pairs or, for facts, each object with itself. `links` are the labels, and `rows` their pairs."""

    table: SceneTable
    pairs: Pairs
    links: Links
    rows: Ints
    measures: tuple[Measure, ...]
    has_object: bool

    @classmethod
    def of(cls, dataset: Dataset, *, has_object: bool) -> Self | None:
        table = dataset.given
        links = table.links.take((table.links.subject != table.links.object) == has_object)
        if not len(links):
            return None
        is_subject, is_object = (np.isin(table.label_of, table.label_of[end]) for end in (links.subject, links.object))
        per_image = [np.bincount(table.image_of, weights) for weights in (is_subject, is_object)]
        if has_object and (total := int(per_image[0] @ per_image[1])) > MAX_PAIRS:
            raise InputError(
                f"{dataset.name}: {total:,} candidate pairs is past the limit of {MAX_PAIRS:,}; fit on a part"
            )
        pairs = table.frame().within_scenes(is_subject, is_object if has_object else None)
        count = len(table.boxes)
        rows = (pairs.subject * count + pairs.object).searchsorted(
            links.subject.astype(np.int64) * count + links.object
        )
        _, once = np.unique(rows * len(table.predicates) + links.predicate, return_index=True)
        wanted = measures(has_object=has_object, has_sizes=dataset.has_sizes)
        return cls(table, pairs, links.take(once), rows[once], wanted, has_object)

    @cached_property
    def subject_label(self) -> Ints:
        return self.table.label_of[self.pairs.subject]

    @cached_property
    def object_label(self) -> Ints:
        return self.table.label_of[self.pairs.object]

    @cached_property
    def is_labelled(self) -> Bools:
        return np.bincount(self.rows, minlength=len(self.pairs)) > 0

    def having(self, predicate: int) -> Bools:
        answer = np.zeros(len(self.pairs), dtype=bool)
        answer[self.rows[self.links.predicate == predicate]] = True
        return answer
