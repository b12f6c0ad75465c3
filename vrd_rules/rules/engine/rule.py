"""Compiled rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

import numpy as np

from vrd_rules.data.arrays import Bools
from vrd_rules.data.columns import Polygon
from vrd_rules.data.relations import Wording
from vrd_rules.errors import log
from vrd_rules.rules.engine.geometry import Pairs
from vrd_rules.rules.engine.labels import REMEMBERED_LABELS, Labels, Vocabulary
from vrd_rules.rules.engine.operations import Expression, Need, Recall, Rivalry
from vrd_rules.rules.problems import Place, Word
from vrd_rules.text import normalise

DEFAULT_BASE = 2.0


@dataclass(frozen=True, eq=False)
class Rule:
    """When a predicate holds between two kinds of object, or of one where `object` is None."""

    predicate: str
    phrase: str
    id: str | None
    subject: Labels
    object: Labels | None
    conditions: tuple[Expression, ...]
    evidence: tuple[tuple[Expression, float], ...]
    base: float
    symmetric: bool
    otherwise: bool
    best_per: str | None
    duration: float
    clip: str
    prompt: str | None
    correlated: frozenset[str]
    place: Place = field(repr=False)
    label_words: tuple[Word, ...] = field(repr=False)
    is_instant: bool  # it needs a crossing, which one frame shows, so each sighting is an event
    is_fallback: bool = False  # it has `otherwise`, or builds on a rule that has

    @property
    def name(self) -> str:
        return self.id or f"{self.predicate} ({self.place.source.name}:{self.place.line + 1})"

    @property
    def is_provisional(self) -> bool:
        """Whether the engine gives only candidates, for CLIP or for time to confirm."""
        return self.clip == "decides" or self.duration > 0

    @property
    def is_ordinary(self) -> bool:
        """Whether `otherwise` yields to it as soon as it has run."""
        return not (self.is_fallback or self.is_provisional)

    @cached_property
    def key(self) -> str:
        """The predicate as `holds` and `has` know it."""
        return normalise(self.predicate)

    @cached_property
    def expressions(self) -> tuple[Expression, ...]:
        return (*self.conditions, *(expression for expression, _ in self.evidence))

    @cached_property
    def uses_keypoints(self) -> bool:
        return any(expression.uses_keypoints for expression in self.expressions)

    @cached_property
    def box_evidence(self) -> tuple[tuple[Expression, float], ...]:
        """The evidence that can give points where nobody has keypoints."""
        return tuple((line, points) for line, points in self.evidence if not line.needs_keypoints)

    @cached_property
    def plain_conditions(self) -> tuple[Expression, ...]:
        """The conditions that need no rivals; the pairs that pass them are each other's rivals."""
        return tuple(condition for condition in self.conditions if not condition.rivalries)

    @cached_property
    def rival_conditions(self) -> tuple[Expression, ...]:
        return tuple(condition for condition in self.conditions if condition.rivalries)

    @cached_property
    def rivalries(self) -> tuple[Rivalry, ...]:
        return tuple({rivalry.term: rivalry for line in self.expressions for rivalry in line.rivalries}.values())

    @cached_property
    def rivals_share_subject(self) -> bool:
        """Whether each subject can be decided without looking at the others."""
        return all(rivalry.role == "subject" for rivalry in self.rivalries)

    @cached_property
    def builds_on(self) -> frozenset[str]:
        return frozenset().union(*(expression.predicates for expression in self.expressions))

    @cached_property
    def recalls(self) -> tuple[Recall, ...]:
        return tuple({recall.term: recall for line in self.expressions for recall in line.recalls}.values())

    @cached_property
    def grounds(self) -> tuple[Need, ...]:
        """The conditions that ask about other relations."""
        return tuple(line.need for line in self.conditions if line.predicates and line.need)

    def can_hold(self, pairs: Pairs) -> Bools:
        """Say of a flat list of pairs which of them the other relations allow."""
        allowed = np.ones(len(pairs), dtype=bool)
        for need in self.grounds:
            allowed &= need.can_hold(pairs)
        return allowed


@dataclass(frozen=True, eq=False)
class CompiledRules:
    """What the engine needs of a rule file: its rules in running order, and its settings."""

    name: str
    rules: tuple[Rule, ...] = field(repr=False)
    params: Mapping[str, float]
    reference_size: float | None
    min_score: float
    detection_weight: float
    vocabulary: Vocabulary = field(repr=False)
    zones: Mapping[str, Polygon] = field(repr=False)  # and lines, which have two corners
    _roles_by_label: dict[str, Bools] = field(default_factory=dict, init=False, repr=False)

    def mask(self, attribute: str) -> Bools:
        """Say for every rule whether it has this attribute."""
        return np.array([getattr(rule, attribute) for rule in self.rules], dtype=bool)

    @property
    def predicates(self) -> list[str]:
        """Every predicate that these rules can give."""
        return sorted({rule.predicate for rule in self.rules})

    @cached_property
    def wordings(self) -> tuple[Wording, ...]:
        return tuple(Wording(rule.predicate, rule.phrase, rule.object is None) for rule in self.rules)

    @cached_property
    def built_on(self) -> frozenset[str]:
        """The predicates that some rule asks about."""
        return frozenset().union(*(rule.builds_on for rule in self.rules))

    @cached_property
    def alike(self) -> list[list[int]]:
        """The positions of the rules whose finds a stream follows as one relation, in running order."""
        groups: dict[object, list[int]] = {}
        for position, r in enumerate(self.rules):
            kind = r.key, r.duration, r.symmetric, r.is_fallback, r.is_instant, r.clip == "decides", r.object is None
            groups.setdefault(kind, []).append(position)
        return list(groups.values())

    @cached_property
    def symmetric_predicates(self) -> frozenset[str]:
        return frozenset(rule.key for rule in self.rules if rule.symmetric)

    @cached_property
    def runs_without_clip(self) -> Bools:
        return self._all_but([rule.clip == "decides" for rule in self.rules], "it needs --clip")

    @cached_property
    def runs_on_photos(self) -> Bools:
        return self._all_but([rule.duration > 0 for rule in self.rules], "a duration needs a video")

    def _all_but(self, is_silent: list[bool], why: str) -> Bools:
        """Say for every rule whether it runs, and give notice of those that do not."""
        if silent := sorted({f'"{rule.predicate}"' for rule in compress(self.rules, is_silent)}):
            log.warning("%s: %s is left out, because %s", self.name, ", ".join(silent), why)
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
