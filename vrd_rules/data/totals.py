"""How many events each line and zone has had."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from vrd_rules.text import printable


class EventKind(NamedTuple):
    predicate: str
    direction: str | None
    label: str | None  # of the thing that crossed or came in; None for a fact about the place itself


@dataclass(frozen=True)
class Total:
    """The events at one line or zone, counted by kind."""

    place: str
    counts: Mapping[EventKind, int]

    def count(self, predicate: str | None = None, *, direction: str | None = None, label: str | None = None) -> int:
        """Return how many events there were, of all kinds or of those named."""
        wanted = (predicate, direction, label)
        return sum(
            n for kind, n in self.counts.items() if all(w in (None, k) for w, k in zip(wanted, kind, strict=True))
        )

    def __str__(self) -> str:
        """As in "gate: 3 crossing right (person 2, dog 1), 1 crossing left (person 1)"."""
        by_wording: dict[str, Counter[str | None]] = {}
        for (predicate, direction, label), number in self.counts.items():
            by_wording.setdefault(f"{predicate} {direction or ''}".rstrip(), Counter())[label] += number
        parts = []
        for wording, labels in sorted(by_wording.items()):
            listed = ", ".join(f"{label} {number}" for label, number in labels.most_common() if label)
            parts.append(f"{labels.total()} {wording}" + (listed and f" ({listed})"))
        return printable(f"{self.place}: {', '.join(parts) or 'nothing'}")

    def to_dict(self) -> dict[str, Any]:
        return {"place": self.place, "counts": [{**kind._asdict(), "count": n} for kind, n in self.counts.items()]}
