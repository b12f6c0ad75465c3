"""The relations of one picture."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Self, overload

import numpy as np

from vrd_rules.data.arrays import Floats, Ints
from vrd_rules.data.explanation import ClipOpinion, Explanation
from vrd_rules.data.objects import Object, Objects
from vrd_rules.text import printable

if TYPE_CHECKING:
    from vrd_rules.rules.engine.run import Run

NO_OBJECT = -1


@dataclass(frozen=True)
class Relation:
    """A subject, a predicate and an object; `object` is None for a fact about the subject alone."""

    subject: Object
    predicate: str
    object: Object | None
    score: float
    phrase: str = ""  # how the predicate reads in a sentence
    clip: ClipOpinion | None = None
    _explainer: Callable[[], Explanation | None] | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.phrase:
            object.__setattr__(self, "phrase", self.predicate)

    def __str__(self) -> str:
        return " ".join([self.subject.label, self.phrase, *([self.object.label] if self.object else [])])

    @property
    def rule_score(self) -> float:
        """The score before CLIP had its say."""
        return self.clip.rule_score if self.clip else self.score

    @property
    def clip_score(self) -> float | None:
        return self.clip.score if self.clip else None

    @property
    def numbered(self) -> str:
        """The sentence with the objects' ids: "person 0 riding horse 1"."""
        return printable(f"{self.subject} {self.phrase} {self.object or ''}".rstrip())

    @property
    def explanation(self) -> Explanation | None:
        """The checks behind this relation, worked out now; None for one read from a record."""
        found = self._explainer() if self._explainer else None
        return found and replace(found, clip=self.clip)

    def explain(self) -> str:
        """Return the rule's conditions and evidence with the measured numbers."""
        return f"{self.numbered}   {self.score:.2f}\n{self.explanation or '  read from a record, not from a rule'}"

    def to_dict(self, *, explain: bool = False) -> dict[str, Any]:
        record: dict[str, Any] = {
            "subject": self.subject.id,
            "predicate": self.predicate,
            "object": self.object.id if self.object else None,
            "score": self.score,
        }
        if self.phrase != self.predicate:
            record["phrase"] = self.phrase
        if self.clip:
            record |= {"rule_score": self.clip.rule_score, "clip_score": self.clip.score, "prompt": self.clip.prompt}
        if explain and (explanation := self.explanation):
            record["explanation"] = explanation.to_dict()
        return record


class Row(NamedTuple):
    """A relation by the positions of its objects."""

    subject: int
    predicate: str
    object: int
    score: float = 1.0
    phrase: str = ""
    clip: ClipOpinion | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Relations(Sequence[Relation]):
    """Relations, best first. They stay arrays until one is asked for, because a crowd has millions."""

    objects: Objects
    predicates: Sequence[str]
    predicate_index: Ints
    subject_index: Ints
    object_index: Ints
    scores: Floats
    explainer: Callable[[int, int, int], Explanation | None] | None = None
    phrases: Sequence[str] | None = None
    opinions: Sequence[ClipOpinion | None] | None = None
    run: "Run | None" = None  # what found them, which can also say why others are absent

    @classmethod
    def from_rows(cls, objects: Objects, rows: Iterable[Row]) -> Self:
        """Build from rows in any order."""
        ranked = sorted(rows, key=lambda row: -row.score)
        subjects, predicates, partners, scores, phrases, opinions = zip(*ranked, strict=True) if ranked else [()] * 6
        columns = np.arange(len(ranked)), np.array(subjects, np.int32), np.array(partners, np.int32)
        return cls(objects, predicates, *columns, np.array(scores, dtype=float), None, phrases, opinions)

    def take(self, index: Ints) -> "Relations":
        """Return the relations at these positions, in that order."""
        names = ("predicate_index", "subject_index", "object_index", "scores")
        opinions = self.opinions and [self.opinions[position] for position in index]
        return replace(self, **{name: getattr(self, name)[index] for name in names}, opinions=opinions)

    def __len__(self) -> int:
        return len(self.scores)

    @overload
    def __getitem__(self, index: int) -> Relation: ...
    @overload
    def __getitem__(self, index: slice) -> list[Relation]: ...
    def __getitem__(self, index: int | slice) -> Relation | list[Relation]:
        if isinstance(index, slice):
            return list(self._build(index, self.objects))
        position = range(len(self))[index]
        return next(self._build(slice(position, position + 1), self.objects))

    def __iter__(self) -> Iterator[Relation]:
        objects, step = list(self.objects), 4096
        for start in range(0, len(self), step):
            yield from self._build(slice(start, start + step), objects)

    def _build(self, part: slice, objects: Objects | list[Object]) -> Iterator[Relation]:
        columns = (self.predicate_index, self.subject_index, self.object_index, self.scores)
        opinions = iter(self.opinions[part] if self.opinions else ())
        for predicate, subject, partner, score in zip(*(column[part].tolist() for column in columns), strict=True):
            explainer = partial(self.explainer, predicate, subject, partner) if self.explainer else None
            other = None if partner == NO_OBJECT else objects[partner]
            phrase = self.phrases[predicate] if self.phrases else ""
            opinion = next(opinions, None)
            yield Relation(objects[subject], self.predicates[predicate], other, score, phrase, opinion, explainer)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        shown = [relation.numbered for relation in self[:10]] + (["..."] if len(self) > 10 else [])
        return f"<Relations: {', '.join(shown) or 'none'}>"
