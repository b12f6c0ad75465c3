"""The events that have ended: the latest ones in full, and all of them as totals."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from numbers import Integral

from vrd_rules.data.relations import Event
from vrd_rules.data.totals import EventKind, Total
from vrd_rules.errors import UsageError, log


class EventLog:
    def __init__(self, places: Iterable[str], keep: int | None) -> None:
        if keep is not None and not (isinstance(keep, Integral) and keep >= 0):
            raise UsageError(f"keep must be a whole number from 0 up, or None for all, got {keep!r}")
        self._latest: deque[Event] = deque(maxlen=None if keep is None else int(keep))
        self._counts = {place: Counter[EventKind]() for place in places}
        self._needs_notice = bool(keep)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if self._needs_notice and len(self._latest) == self._latest.maxlen:
                self._needs_notice = False
                log.warning("from here on, only the latest %d events are kept; the totals count all", len(self._latest))
            self._latest.append(event)
            for place, kind in self._kinds(event):
                self._counts[place][kind] += 1

    def events(self, ongoing: Iterable[Event]) -> list[Event]:
        return sorted([*self._latest, *ongoing], key=lambda event: (event.start, -event.relation.score))

    def totals(self, ongoing: Iterable[Event]) -> dict[str, Total]:
        counts = {place: counted.copy() for place, counted in self._counts.items()}
        for place, kind in (found for event in ongoing for found in self._kinds(event)):
            counts[place][kind] += 1
        return {place: Total(place, dict(counted)) for place, counted in counts.items()}

    def _kinds(self, event: Event) -> Iterator[tuple[str, EventKind]]:
        relation = event.relation
        for place, other in ((relation.subject, relation.object), (relation.object, relation.subject)):
            if place and place.polygon:
                yield place.label, EventKind(relation.predicate, event.direction, other.label if other else None)
