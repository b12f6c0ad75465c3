"""Many scenes as one set of arrays, so that rules and metrics run over all of them at once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints
from vrd_rules.data.relations import NO_OBJECT
from vrd_rules.data.scene import Scene
from vrd_rules.rules.engine.geometry import Geometry, box_columns
from vrd_rules.rules.engine.known import Known
from vrd_rules.rules.engine.run import Run
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import normalise

PAIRS_AT_A_TIME = 200_000


def numbered(names: Iterable[str]) -> tuple[list[str], Ints]:
    """Return the distinct names, and for each given one its position among them."""
    positions: dict[str, int] = {}
    index = np.array([positions.setdefault(name, len(positions)) for name in names], dtype=np.intp)
    return list(positions), index


@dataclass(frozen=True)
class Links:
    """Relations between rows of a table's objects. A fact has its subject as its object."""

    subject: Ints
    predicate: Ints
    object: Ints
    score: Floats

    def __len__(self) -> int:
        return len(self.score)

    def take(self, index: Bools | Ints) -> "Links":
        return Links(self.subject[index], self.predicate[index], self.object[index], self.score[index])

    @classmethod
    def joined(cls, parts: Sequence[Sequence[np.ndarray]]) -> Self:
        empty = (np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0))
        return cls(*(np.concatenate(columns) for columns in zip(empty, *parts, strict=True)))


@dataclass(frozen=True, eq=False)
class SceneTable:
    """Objects are rows, in the order of their images. Labels and predicates are normalised, and stored by number."""

    images: list[str]
    sizes: Floats
    image_of: Ints
    boxes: Floats
    scores: Floats
    labels: list[str]
    label_of: Ints
    predicates: list[str]
    links: Links

    @classmethod
    def of(cls, scenes: Iterable[Scene]) -> Self:
        images, sizes, counts = list[str](), [], []
        boxes, scores = list[Floats]([np.empty((0, 4))]), list[Floats]([np.empty(0)])
        labels, links, start = list[str](), [], 0
        predicates: dict[str, int] = {}
        for scene in scenes:
            objects, relations = scene.objects, scene.relations
            images.append(scene.image or f"scene {len(images) + 1}")
            sizes.append((scene.width, scene.height))
            counts.append(len(objects))
            boxes.append(objects.boxes)
            scores.append(objects.scores)
            labels += objects.labels
            used = (normalise(relations.predicates[index]) for index in relations.predicate_index.tolist())
            predicate = np.array([predicates.setdefault(name, len(predicates)) for name in used], dtype=np.int32)
            partner = np.where(relations.object_index == NO_OBJECT, relations.subject_index, relations.object_index)
            links.append((relations.subject_index + start, predicate, partner + start, relations.scores))
            start += len(objects)
        rows = np.repeat(np.arange(len(images)), np.array(counts, dtype=int)), np.vstack(boxes), np.concatenate(scores)
        size_table = np.array(sizes, dtype=float).reshape(-1, 2)
        return cls(images, size_table, *rows, *numbered(map(normalise, labels)), list(predicates), Links.joined(links))

    def only(self, images: Bools) -> "SceneTable":
        """Return the chosen images."""
        rows = images[self.image_of]
        row_now, links = rows.cumsum() - 1, self.links.take(rows[self.links.subject])
        return replace(
            self,
            images=[name for name, keep in zip(self.images, images, strict=True) if keep],
            sizes=self.sizes[images],
            image_of=(images.cumsum() - 1)[self.image_of[rows]],
            boxes=self.boxes[rows],
            scores=self.scores[rows],
            label_of=self.label_of[rows],
            links=replace(links, subject=row_now[links.subject], object=row_now[links.object]),
        )

    def geometry(
        self, reference_size: float | None = None, params: Mapping[str, float] | None = None, rows: slice = slice(None)
    ) -> Geometry:
        """Return what the engine looks at, for all rows or for those of some consecutive images."""
        images = self.image_of[rows]
        columns = box_columns(self.boxes[rows], self.scores[rows], self.sizes[images], reference_size)
        # Numbered from zero and without gaps, as the engine expects of anything that it groups by.
        scenes = np.cumsum(np.diff(images, prepend=images[:1]) != 0)
        return Geometry(columns, Known(self._label_names[rows]), params or {}, scenes=scenes)

    @cached_property
    def _label_names(self) -> list[str]:
        return [self.labels[index] for index in self.label_of.tolist()]

    def related_by(self, rules: RuleSet, min_score: float) -> "SceneTable":
        """Return the same objects with the relations that the rules find."""
        predicates, predicate_of_rule = numbered(rule.key for rule in rules.rules)
        parts = []
        for rows, is_one_crowd in self._batches():
            geometry = self.geometry(rules.reference_size, rules.params, rows)
            if is_one_crowd:  # too many pairs to list: the engine takes one scene in blocks
                geometry = Geometry(geometry.columns, geometry.known, geometry.params)
            rule, subject, partner, score = Run(rules, geometry, min_score).found()
            columns = (subject + rows.start, predicate_of_rule[rule], partner + rows.start)
            parts.append((*(column.astype(np.int32) for column in columns), score))
        return replace(self, predicates=predicates, links=Links.joined(parts))

    def _batches(self) -> Iterator[tuple[slice, bool]]:
        start = stop = pairs = 0
        for count in np.bincount(self.image_of).tolist():
            if pairs and pairs + count * count > PAIRS_AT_A_TIME:
                yield slice(start, stop), pairs > PAIRS_AT_A_TIME
                start, pairs = stop, 0
            stop, pairs = stop + count, pairs + count * count
        if pairs:
            yield slice(start, stop), pairs > PAIRS_AT_A_TIME
