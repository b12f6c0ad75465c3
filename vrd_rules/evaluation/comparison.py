"""Predictions set against labels: one numbering for their images, labels and predicates, and who matches whom."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Bools, Ints, numbered
from vrd_rules.data.relations import Links
from vrd_rules.errors import InputError
from vrd_rules.evaluation.matching import NO_MATCH, Claims, Curve, match
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.io.verbs import phrase_of
from vrd_rules.rules.engine.rule import CompiledRules
from vrd_rules.text import normalise


def is_covered(labelled: str, said: Collection[str]) -> bool:
    """Say whether a predicate of the labels is among the normalised ones that rules or predictions have."""
    return labelled in said or normalise(phrase_of(labelled)) in said


@dataclass(frozen=True)
class Comparison:
    """Two tables of the same images that share `labels` and `predicates`. Predictions are best first."""

    truth: SceneTable
    predicted: SceneTable
    is_symmetric: Bools

    @classmethod
    def of(cls, truth: SceneTable, predicted: SceneTable, rules: CompiledRules) -> "Comparison":
        if not len(truth.links):
            raise InputError("these images have no labelled relation")
        aliases = rules.vocabulary.aliases
        # The labels' own spelling wins, so that "sofa" stays "sofa" in a report on VRD.
        spelling = {aliases.get(name, name): name for name in reversed(truth.labels)}
        detected = (n if n in truth.labels else spelling.get(aliases.get(n, n), n) for n in predicted.labels)
        labels, index = numbered([*truth.labels, *detected])
        predicted = replace(predicted, labels=labels, label_of=index[len(truth.labels) :][predicted.label_of])
        truth = replace(truth, labels=labels)
        ours = {name: number for number, name in enumerate(predicted.predicates)}
        parts, is_symmetric = [], []
        for number, name in enumerate(truth.predicates):
            said = name if name in ours else normalise(phrase_of(name))
            rows = np.flatnonzero(predicted.links.predicate == ours.get(said, -1))
            if said != name:  # "riding" stands for V-COCO's "ski instr" only where the object is skis
                seen = truth.label_of[truth.links.object[truth.links.predicate == number]]
                rows = rows[np.isin(predicted.label_of[predicted.links.object[rows]], seen)]
            parts.append(rows)
            is_symmetric.append(said in rules.symmetric_predicates)
        rows, predicate = np.concatenate(parts), np.repeat(np.arange(len(parts)), [len(part) for part in parts])
        order = np.lexsort((rows, -predicted.links.score[rows]))  # equal scores stay in their own order
        links = replace(predicted.links.take(rows[order]), predicate=predicate[order])
        return cls(truth, replace(predicted, predicates=truth.predicates, links=links), np.array(is_symmetric))

    def keeping(self, predictions: Bools) -> "Comparison":
        return replace(self, predicted=replace(self.predicted, links=self.predicted.links.take(predictions)))

    def matched(self, *, extra_pixel: int, second_choice: bool, either_way: bool = False) -> Ints:
        """Return for each prediction the label that it wins."""
        links, ids = self.truth.links, np.arange(len(self.truth.links))
        if either_way:
            turned = links.take(self.is_symmetric[links.predicate])
            ids = np.concatenate([ids, ids[self.is_symmetric[links.predicate]]])
            links = Links.joined([links, replace(turned, subject=turned.object, object=turned.subject)])
        sides = ((self.predicted, self.predicted.links), (self.truth, links))
        predicted, truth = (self._claims(*side) for side in sides)
        return match(predicted, truth, ids, extra_pixel=extra_pixel, second_choice=second_choice)

    def _claims(self, table: SceneTable, links: Links) -> Claims:
        partner = np.where(links.object == links.subject, 0, table.label_of[links.object] + 1)
        key: Any = table.image_of[links.subject] * len(table.predicates) + links.predicate
        key = (key * len(table.labels) + table.label_of[links.subject]) * (len(table.labels) + 1) + partner
        return Claims(key, table.boxes, links.subject, links.object)

    def curves(self, won: Ints, predicted_class: Ints, true_class: Ints, count: int) -> list[Curve]:
        """Return a curve for each class from 0 to `count`; predictions of class -1 are left out."""
        order = np.argsort(predicted_class, kind="stable")
        bounds = predicted_class[order].searchsorted(np.arange(count + 1))
        labels = np.bincount(true_class[true_class >= 0], minlength=count)
        members = (order[bounds[number] : bounds[number + 1]] for number in range(count))
        scores = self.predicted.links.score
        return [Curve(scores[rows], won[rows] != NO_MATCH, int(n)) for rows, n in zip(members, labels, strict=True)]

    def predicate_curves(self, won: Ints) -> dict[str, Curve]:
        """Return a curve for each predicate that has labels, by name."""
        names = self.truth.predicates
        curves = self.curves(won, self.predicted.links.predicate, self.truth.links.predicate, len(names))
        return {name: curve for name, curve in sorted(zip(names, curves, strict=True)) if curve.labels}
