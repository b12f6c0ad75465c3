"""A scene as the text that is printed for it."""

import csv
import io
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from vrd_rules.data.scene import Scene
from vrd_rules.rules.explain.query import Query
from vrd_rules.rules.explain.trials import rules_name
from vrd_rules.text import printable

_OF_OBJECT = ("", "_id", "_score", "_x1", "_y1", "_x2", "_y2")
CSV_COLUMNS = (
    *("image", "subject", "predicate", "object", "score", "rule_score", "clip_score", "frame", "time"),
    *(role + part for role in ("subject", "object") for part in _OF_OBJECT[1:]),
)


@dataclass(frozen=True)
class Form:
    kind: Literal["text", "caption", "json", "csv", "name", "none"]
    explain: bool = False

    @property
    def heading(self) -> str:
        return _csv_lines([CSV_COLUMNS]) if self.kind == "csv" else ""

    def text(
        self, scene: Scene, figure: Path | None = None, query: Query | None = None, other: Scene | None = None
    ) -> str:
        match self.kind:
            case "json":
                return json.dumps(scene.to_dict(explain=self.explain)) + "\n"
            case "csv":
                rows = zip(scene.relations, scene.to_rows(), strict=True)
                return _csv_lines(map(row.get, CSV_COLUMNS) for found, row in rows if not query or query.matches(found))
            case "caption":
                return "".join(f"{_source(s, other is not None)}{s.caption()}\n" for s in (scene, other) if s)
            case "name":
                return printable(scene.image or "scene") + "\n"
            case "text":
                where = printable(f"  figure: {figure}") + "\n" if figure else ""
                if other is None:
                    return f"{scene.describe(explain=self.explain)}\n{where}"
                parts = (
                    f"rules {printable(rules_name(s))}, {s.describe(explain=self.explain)}\n" for s in (scene, other)
                )
                return "".join(parts) + where
        return ""

    def failure(self, image: str, error: Exception) -> str:
        return json.dumps({"image": image, "error": str(error)}) + "\n" if self.kind == "json" else ""


def _source(scene: Scene, with_rules: bool) -> str:
    """Say what a caption is of, so that each line of a long run stands alone."""
    parts = [f"rules {rules_name(scene)}"] * with_rules + [scene.image or "scene"]
    parts += [] if scene.frame is None else [f"frame {scene.frame}"]
    return printable(", ".join(parts)) + ": "


def _csv_lines(rows: Iterable[Iterable[Any]]) -> str:
    lines = io.StringIO()
    csv.writer(lines, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return lines.getvalue()


def _cell(value: Any) -> Any:
    """Mark as text what a spreadsheet would run as a formula."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(("=", "+", "-", "@")) + printable(value)
