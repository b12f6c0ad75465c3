"""Many scenes as one set of arrays, so that rules and metrics run over all of them at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints, numbered
from vrd_rules.data.objects import Objects
from vrd_rules.data.relations import NO_LINKS, Links
from vrd_rules.data.scene import Scene
from vrd_rules.rules.engine.geometry import Geometry
from vrd_rules.rules.engine.run import Run
from vrd_rules.rules.engine.zones import with_zones
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import normalise

PAIRS_AT_A_TIME = 200_000


@dataclass(frozen=True, eq=False)
class SceneTable:
    """Objects are rows, in the order of their images. Labels and predicates are normalised, and stored by number."""

    images: list[str]
    sizes: Floats
    image_of: Ints
    objects: Objects
    labels: list[str]
    label_of: Ints
    predicates: list[str]
    links: Links

    @classmethod
    def of(cls, scenes: Iterable[Scene]) -> Self:
        images, sizes, parts, links = list[str](), [], list[Objects](), []
        predicates, start = dict[str, int](), 0
        for scene in scenes:
            images.append(scene.image or f"scene {len(images) + 1}")
            sizes.append((scene.width, scene.height))
            parts.append(scene.objects.without("ids", "masks"))
            own, wordings = scene.relations.links, scene.relations.wordings
            used = (normalise(wordings[number].predicate) for number in own.predicate.tolist())
            predicate = np.array([predicates.setdefault(name, len(predicates)) for name in used], dtype=np.int32)
            links.append(Links(predicate, own.subject + start, own.object + start, own.score))
            start += len(scene.objects)
        rows = _rows(parts)
        return cls(images, np.array(sizes, float).reshape(-1, 2), *rows, list(predicates), Links.joined(links))

    @property
    def boxes(self) -> Floats:
        return self.objects.boxes

    def only(self, images: Bools) -> "SceneTable":
        """Return the chosen images."""
        rows = images[self.image_of]
        row_now, links = rows.cumsum() - 1, self.links.take(rows[self.links.subject])
        return replace(
            self,
            images=[name for name, keep in zip(self.images, images, strict=True) if keep],
            sizes=self.sizes[images],
            image_of=(images.cumsum() - 1)[self.image_of[rows]],
            objects=self.objects.select(rows),
            label_of=self.label_of[rows],
            links=replace(links, subject=row_now[links.subject], object=row_now[links.object]),
        )

    def geometry(self, rules: RuleSet | None = None, rows: slice = slice(None)) -> Geometry:
        """Return what the engine looks at, for all rows or for those of some consecutive images."""
        images = self.image_of[rows]
        # Numbered from zero and without gaps, as the engine expects. It takes a single scene, or a crowd, in blocks.
        scenes = None if rules and images[0] == images[-1] else np.cumsum(np.diff(images, prepend=images[:1]) != 0)
        reference_size, params = (rules.reference_size, rules.params) if rules else (None, None)
        return Geometry(self.objects.select(rows), self.sizes[images], reference_size, params, scenes)

    def related_by(self, rules: RuleSet, min_score: float) -> "SceneTable":
        """Return what `rules.apply` gives for each scene, worked out for many at a time."""
        table = self._with_zones(rules) if rules.zones else self
        (predicates, predicate_of_rule), found = (
            numbered(rule.key for rule in rules.rules),
            table.found_by(rules, min_score),
        )
        links = replace(found, predicate=predicate_of_rule[found.predicate].astype(np.int32))
        return replace(table, predicates=predicates, links=links)

    def found_by(self, rules: RuleSet, min_score: float | None) -> Links:
        """Return the relations between the rows as they are, with a rule's position as each one's predicate."""
        parts = []
        for rows in self._batches():
            found = Run(rules, self.geometry(rules, rows), min_score).found()
            subject, partner = ((end + rows.start).astype(np.int32) for end in (found.subject, found.object))
            parts.append(replace(found, subject=subject, object=partner))
        return Links.joined(parts)

    def _with_zones(self, rules: RuleSet) -> "SceneTable":
        bounds = pairwise(self.image_of.searchsorted(np.arange(len(self.images) + 1)))
        scenes = zip((self.objects.select(slice(*rows)) for rows in bounds), self.sizes.tolist(), strict=True)
        rows = _rows([with_zones(objects, rules.zones, size, False).without("ids") for objects, size in scenes])
        return SceneTable(self.images, self.sizes, *rows, [], NO_LINKS)

    def _batches(self) -> Iterator[slice]:
        start = stop = pairs = 0
        for count in np.bincount(self.image_of).tolist():
            if pairs and pairs + count * count > PAIRS_AT_A_TIME:
                yield slice(start, stop)
                start, pairs = stop, 0
            stop, pairs = stop + count, pairs + count * count
        if pairs:
            yield slice(start, stop)


def _rows(parts: list[Objects]) -> tuple[Ints, Objects, list[str], Ints]:
    objects = Objects.joined(parts)
    image_of = np.repeat(np.arange(len(parts)), np.array([len(part) for part in parts], dtype=int))
    return image_of, objects, *numbered(map(normalise, objects.labels))
