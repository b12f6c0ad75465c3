"""Why a relation was found, as data and as text."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from vrd_rules.text import printable


@dataclass(frozen=True)
class Check:
    """One line of a rule, with the numbers that it saw. `points` is None for a condition."""

    condition: str
    measured: str
    holds: bool
    points: float | None = None
    would_pass: str = ""  # what a failed condition needs
    terms: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)  # a body point is x + iy

    @property
    def verdict(self) -> str:
        if self.points is None:
            return "yes" if self.holds else "no"
        return f"{round(self.points, 2):+}" if self.points else "0"

    def to_dict(self) -> dict[str, Any]:
        record = {name: getattr(self, name) for name in ("condition", "measured", "holds", "points")}
        return record | ({"would_pass": self.would_pass} if self.would_pass else {})


@dataclass(frozen=True)
class ClipOpinion:
    """How well CLIP finds that `prompt` fits, from 0 to 1, beside the rule's own score. `how` has the numbers."""

    prompt: str
    score: float
    rule_score: float
    how: str = field(default="", compare=False)

    @property
    def scores(self) -> str:
        return f"rule {self.rule_score:.2f}, CLIP {self.score:.2f}"


@dataclass(frozen=True)
class Explanation:
    """A rule's checks for one pair, and the sum that gave its score."""

    rule: str
    checks: tuple[Check, ...]
    base: float
    points: float
    certainty: float
    detection: float
    reference_size: float | None
    clip: ClipOpinion | None = None
    times: tuple[float, float] | None = None  # in a stream: the first sighting, and the last, which gave the checks

    @property
    def is_scored(self) -> bool:
        """Whether the pair got as far as the evidence."""
        return not math.isnan(self.points)

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.checks if check.points is None and not check.holds]

    @property
    def total(self) -> str:
        points = f"base {self.base:+g}, in all {self.points:+.2f} points"
        return f"{points}: certainty {self.certainty:.2f} x detection {self.detection:.2f}"

    def __str__(self) -> str:
        width, lines = max((len(check.condition) for check in self.checks), default=0), []
        for check in self.checks:
            lines.append(f"{check.verdict:<5} {check.condition:<{width}}   {check.measured}".rstrip())
            lines += [f"        would pass with {check.would_pass}"] * bool(check.would_pass)
        lines += [f"=     {self.total}"] * self.is_scored
        if self.clip:
            lines += [f'clip  "{self.clip.prompt}": {self.clip.how}', f"=     {self.clip.scores}"]
        if self.times:
            lines.append("time  first seen at {:.2f} s, measured at {:.2f} s".format(*self.times))
        scale = f", lengths with the longer side as {self.reference_size:g}" if self.reference_size else ""
        lines.append(f"rule  {self.rule}{scale}")
        return "\n".join(f"  {printable(line)}" for line in lines)

    def to_dict(self) -> dict[str, Any]:
        unscored = {} if self.is_scored else dict.fromkeys(("points", "certainty", "detection"))
        record = {**asdict(self), **unscored, "checks": [check.to_dict() for check in self.checks]}
        times = record.pop("times")
        return record | ({"times": list(times)} if times else {})
