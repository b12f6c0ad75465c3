"""A loaded rule file."""

import logging
import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from numbers import Real

import numpy as np

from vrd_rules.data.arrays import Bools
from vrd_rules.data.objects import Objects, Polygon
from vrd_rules.data.relations import NO_OBJECT, Relations
from vrd_rules.data.scene import Scene, checked_size
from vrd_rules.errors import InputError, UsageError, check_fraction, did_you_mean, suggest
from vrd_rules.rules.engine.geometry import Geometry
from vrd_rules.rules.engine.labels import REMEMBERED_LABELS, Vocabulary
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.engine.run import Run
from vrd_rules.rules.engine.zones import with_zones
from vrd_rules.rules.language.document import Scalar
from vrd_rules.rules.language.syntax import fold_case
from vrd_rules.text import normalise

log = logging.getLogger("vrd_rules")

DEFAULT_CONF = 0.25


@dataclass(frozen=True, eq=False)
class RuleSet:
    """Rules in running order, with their settings. The first `ordinary_count` are those that `otherwise` yields to."""

    name: str
    rules: tuple[Rule, ...] = field(repr=False)
    ordinary_count: int = field(repr=False)
    params: Mapping[str, float]
    reference_size: float | None
    conf: float
    faint_conf: float | None
    min_score: float
    vocabulary: Vocabulary = field(repr=False)
    zones: Mapping[str, Polygon] = field(repr=False)
    texts: tuple[str, ...] = field(repr=False)
    group_words: tuple[Scalar, ...] = field(repr=False)
    _roles_by_label: dict[str, Bools] = field(default_factory=dict, init=False, repr=False)

    def apply(self, objects: Objects, size: tuple[float, float], *, min_score: float | None = None) -> Scene:
        """Find the relations between objects in an image of `size` (width, height)."""
        return self.run(objects, size, min_score)

    def run(
        self,
        objects: Objects,
        size: tuple[float, float],
        min_score: float | None,
        *,
        for_clip: bool = False,
        in_video: bool = False,
    ) -> Scene:
        """As `apply`, on request with the candidates of the rules that CLIP decides or that need a duration."""
        if not isinstance(objects, Objects):
            raise InputError(f"expected Objects(boxes, labels, scores), got {type(objects).__name__}")
        check_fraction("min_score", min_score)
        size = checked_size(size)
        objects = with_zones(objects, self.zones, size, in_video) if self.zones else objects
        geometry = Geometry.of(objects, size, self.reference_size, self.params)
        run = Run(
            self, geometry, self.min_score if min_score is None else min_score, for_clip=for_clip, in_video=in_video
        )
        rule, subject, partner, score = run.found()
        partner[partner == subject] = NO_OBJECT
        relations = Relations(
            objects, self.predicate_of_rule, rule, subject, partner, score, run.explain, self.phrase_of_rule, run=run
        )
        return Scene(objects, relations, *size)

    def with_params(self, params: Mapping[str, float]) -> "RuleSet":
        """Return these rules with some of their `params` changed."""
        for name, value in params.items():
            if fold_case(name) not in self.params:
                raise UsageError(f'{self.name} has no param "{name}"; {suggest(name, self.params)}')
            if not isinstance(value, Real) or not math.isfinite(value):
                raise UsageError(f'param "{name}" must be a number, got {value!r}')
        changed = {fold_case(name): float(value) for name, value in params.items()}
        return replace(self, params={**self.params, **changed}) if changed else self

    @property
    def predicates(self) -> list[str]:
        """Every predicate that these rules can give."""
        return sorted(set(self.predicate_of_rule))

    @cached_property
    def predicate_of_rule(self) -> tuple[str, ...]:
        return tuple(rule.predicate for rule in self.rules)

    @cached_property
    def phrase_of_rule(self) -> tuple[str, ...]:
        return tuple(rule.phrase for rule in self.rules)

    @cached_property
    def built_on(self) -> frozenset[str]:
        """The predicates that some rule asks about."""
        return frozenset().union(*(rule.builds_on for rule in self.rules))

    @cached_property
    def symmetric_predicates(self) -> frozenset[str]:
        return frozenset(rule.key for rule in self.rules if rule.symmetric)

    @property
    def identity(self) -> tuple[object, ...]:
        return self.texts, sorted(self.params.items())

    @cached_property
    def runs_without_clip(self) -> Bools:
        return self._all_but([rule.clip == "decides" for rule in self.rules], "CLIP decides {}, so it takes --clip")

    @cached_property
    def runs_on_photos(self) -> Bools:
        return self._all_but([rule.duration > 0 for rule in self.rules], "{} needs a duration, so it takes a video")

    def _all_but(self, is_silent: list[bool], why: str) -> Bools:
        """Say for every rule whether it runs, and give notice of those that do not."""
        if silent := sorted({f'"{rule.predicate}"' for rule in compress(self.rules, is_silent)}):
            log.warning("%s: %s to be said", self.name, why.format(", ".join(silent)))
        return ~np.array(is_silent, dtype=bool)

    def roles_of(self, label: str) -> Bools:
        """Say for every rule whether the label can be its subject (row 0) and its object (row 1)."""
        roles = self._roles_by_label.get(label)
        if roles is None:
            sides = [[rule.subject for rule in self.rules], [rule.object or rule.subject for rule in self.rules]]
            # A zone takes part only where it is named: nothing is "near doorway" through `any`.
            is_zone = label in self.zones
            roles = np.array([[label in (one.names if is_zone else one) for one in side] for side in sides], dtype=bool)
            if len(self._roles_by_label) < REMEMBERED_LABELS:
                self._roles_by_label[label] = roles
        return roles

    def notices(self, detector: str, labels: Collection[str], *, gives_masks: bool) -> list[str]:
        """Say what in the user's own files can never apply with a detector that emits `labels`."""
        labels = [*labels, *self.zones]
        own_rules = [rule for rule in self.rules if not rule.place.source.is_preset]
        found = []
        for rule in own_rules:
            if not gives_masks and any(line.uses_masks for line in rule.conditions):
                found.append(f'{rule.place}: rule "{rule.predicate}": touch needs masks, and {detector} gives none')
        words = [(word, False) for rule in own_rules for word in rule.label_words]
        # A group may list labels for several detectors, so only a likely slip in one is worth a notice.
        words += [(word, True) for word in self.group_words if not word.place.source.is_preset]
        for word, in_group in {
            (normalise(word.value), in_group): (word, in_group) for word, in_group in words
        }.values():
            wanted = self.vocabulary.labels([word.value])
            if not any(label in wanted for label in labels):
                hint = did_you_mean(normalise(word.value), labels, cutoff=0.85 if in_group else 0.7)
                if hint or not in_group:
                    found.append(f'{word.place}: {detector} never detects "{word.value}"' + (hint and f"; {hint}"))
        return found
