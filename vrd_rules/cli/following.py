"""What is done with each event as it happens: --follow and --snapshots."""

import io
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from vrd_rules.cli.printing import Printer
from vrd_rules.data.relations import Event, Relation
from vrd_rules.data.scene import Scene
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.provenance import Provenance
from vrd_rules.rules.explain.query import Query


@dataclass(frozen=True)
class Snapshots:
    folder: Path
    stem: str
    outputs: Outputs
    origin: Provenance

    def save(self, scene: Scene, event: Event) -> Path:
        from vrd_rules.render.export import write_drawing
        from vrd_rules.render.snapshot import snapshot

        # Labels are the user's text, and must not choose where a file goes.
        words = re.sub(r"\W+", "_", event.relation.numbered).strip("_")
        stem = f"{_cut(self.stem, 90)}_{scene.frame:06}_{_cut(words, 110)}"
        (output,) = self.outputs.default(self.folder, stem, ["{stem}{number}.png"], self.origin)
        write_drawing(snapshot(scene, event), picture := io.BytesIO(), "png")
        return output.write(picture.getvalue())


def _cut(text: str, most_bytes: int) -> str:
    return text.encode(errors="ignore")[:most_bytes].decode(errors="ignore")


@dataclass(frozen=True)
class Follower:
    source: str
    show: Printer | None
    snapshots: Snapshots | None
    query: Query | None
    explain: bool

    def step(self, scene: Scene) -> None:
        self.end(scene.ended)
        for event in self._wanted(scene.started):
            explained = replace(event, relation=_in_scene(event.relation, scene))
            more: dict[str, object] = {"snapshot": str(self.snapshots.save(scene, explained))} if self.snapshots else {}
            if self.explain and (explanation := explained.relation.explanation):
                more["explanation"] = explanation.to_dict()
            self._print("start", event, {"end": None, "end_frame": None, **more})

    def end(self, events: Iterable[Event]) -> None:
        for event in self._wanted(events):
            self._print("end", event, {})

    def _wanted(self, events: Iterable[Event]) -> list[Event]:
        is_used = self.show or self.snapshots
        return [event for event in events if is_used and (not self.query or self.query.matches(event.relation))]

    def _print(self, change: str, event: Event, more: dict[str, object]) -> None:
        if self.show:
            self.show(json.dumps({"event": change, "image": self.source, **event.to_dict(), **more}) + "\n")


def _in_scene(relation: Relation, scene: Scene) -> Relation:
    """Return an event's relation as the scene has it, with its explanation."""

    def key(one: Relation) -> tuple[object, ...]:
        return one.subject.id, one.predicate, one.object and one.object.id

    return next((found for found in scene.relations.uncut or scene.relations if key(found) == key(relation)), relation)
