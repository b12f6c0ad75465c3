"""One compiled rule."""

from dataclasses import dataclass, field
from functools import cached_property

from vrd_rules.rules.engine.labels import Labels
from vrd_rules.rules.engine.operations import Expression, Rivalry
from vrd_rules.rules.language.document import Scalar
from vrd_rules.rules.problems import Place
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
    label_words: tuple[Scalar, ...] = field(repr=False)

    @property
    def name(self) -> str:
        return self.id or f"{self.predicate} ({self.place.source.name}:{self.place.line + 1})"

    @property
    def is_provisional(self) -> bool:
        """Whether the engine gives only candidates, for CLIP or for time to confirm."""
        return self.clip == "decides" or self.duration > 0

    @cached_property
    def key(self) -> str:
        """The predicate as `holds` and `has` know it."""
        return normalise(self.predicate)

    @cached_property
    def expressions(self) -> tuple[Expression, ...]:
        return (*self.conditions, *(expression for expression, _ in self.evidence))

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
