"""How one pair fared with one rule, read off the engine's own run."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

import numpy as np

from vrd_rules.data.explanation import Explanation
from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.errors import UsageError
from vrd_rules.rules.engine.geometry import Pairs
from vrd_rules.rules.engine.past import clock
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.engine.run import Run
from vrd_rules.rules.engine.scoring import DECIMALS
from vrd_rules.text import normalise

Outcome = Literal["found", "clip", "video", "rival", "score", "otherwise", "condition"]
_CLOSEST_FIRST = get_args(Outcome)


@dataclass(frozen=True)
class Trial:
    """`relation` is what the rule would say, and `verdict` is the outcome in words."""

    relation: Relation
    outcome: Outcome
    verdict: str
    explanation: Explanation
    waited: float = 0.0  # in a stream, the seconds for which it has held unsaid

    @property
    def shortfall(self) -> tuple[int, int, float, float]:
        """Smaller for a pair that came closer to being said."""
        return _CLOSEST_FIRST.index(self.outcome), len(self.explanation.failed), -self.waited, -self.relation.score

    def __str__(self) -> str:
        return f"{self.relation.numbered}: {self.verdict}\n{self.explanation}"

    def to_dict(self) -> dict[str, Any]:
        about = {"sentence": self.relation.numbered, "outcome": self.outcome, "verdict": self.verdict}
        return {**self.relation.to_dict(), **about, "explanation": self.explanation.to_dict()}


def run_behind(scene: Scene) -> Run | None:
    """Return the run that found a scene's relations; a scene from a record has none."""
    return scene.relations.origin if isinstance(scene.relations.origin, Run) else None


def uncut(scene: Scene) -> Scene:
    """Return the scene with the relations that `top` and `only` leave out."""
    return scene if scene.relations.uncut is None else replace(scene, relations=scene.relations.uncut)


def rules_name(scene: Scene) -> str:
    return run.rules.name if (run := run_behind(scene)) else "unknown"


class Trials:
    """Asks the run behind a scene about pairs, given by their objects' positions. A fact pairs one with itself."""

    def __init__(self, scene: Scene) -> None:
        if (run := run_behind(scene)) is None:
            raise UsageError("this scene comes from a record; apply the rules to its objects, and ask the result")
        self._scene, self._run, self.rules = uncut(scene), run, run.rules
        self.seen = run.geometry.count  # in a video, the objects that this frame missed come after these

    def closest_pairs(self, subjects: Iterable[int], partners: Iterable[int], most: int) -> list[tuple[int, int]]:
        """Return the pairs with the smallest gaps: in a crowd, only they are worth an answer."""
        rows, columns = (np.array([i for i in end if i < self.seen], np.int32) for end in (subjects, partners))
        ranked = list[tuple[float, int, int]]()
        for subject in rows.tolist():
            others = columns[columns != subject]
            pairs = Pairs(self._run.geometry, np.full_like(others, subject), others)
            lengths = pairs["gap"] + pairs["distance"] / 1000
            nearest = np.argpartition(lengths, most)[:most] if len(lengths) > most else np.arange(len(lengths))
            ranked = sorted(ranked + [(float(lengths[n]), subject, int(others[n])) for n in nearest])[:most]
        return [pair[1:] for pair in ranked]

    def of_pair(self, subject: int, partner: int, predicate: str | None = None) -> list[Trial]:
        """Return, closest first, the best try of each predicate that has a rule for these labels."""
        labels = self._scene.objects.labels
        covering = self.rules.roles_of(labels[subject])[0] & self.rules.roles_of(labels[partner])[1]
        return self.closest_first(
            self._trial(position, subject, partner)
            for position in np.flatnonzero(covering).tolist()
            if predicate in (None, (rule := self.rules.rules[position]).key)
            and (rule.object is None) == (subject == partner)
            and (max(subject, partner) < self.seen or self._said(position, subject, partner))
        )

    def between(self, one: int, other: int) -> list[Trial]:
        """As `of_pair`, both ways round."""
        turned = self.of_pair(other, one) if other != one else []
        return self.closest_first(self.of_pair(one, other) + turned)

    def closest_first(self, trials: Iterable[Trial]) -> list[Trial]:
        """Sort trials, and keep one for each relation, also where it has no direction."""
        best = dict[object, Trial]()
        for trial in sorted(trials, key=lambda trial: trial.shortfall):
            relation = trial.relation
            key, ends = normalise(relation.predicate), (relation.subject, relation.object)
            best.setdefault((key, frozenset(ends) if key in self.rules.symmetric_predicates else ends), trial)
        return list(best.values())

    def _relation(self, rule: Rule, subject: int, partner: int, score: float = 0) -> Relation:
        objects = self._scene.objects
        other = None if partner == subject else objects[partner]
        return Relation(objects[subject], rule.predicate, other, score, rule.phrase)

    def _said(self, position: int, subject: int, partner: int) -> Relation | None:
        links = self._scene.relations.links
        is_pair = (links.subject == subject) & (links.object == partner)
        if self.rules.rules[position].symmetric:
            is_pair |= (links.subject == partner) & (links.object == subject)
        rows = np.flatnonzero(is_pair & (links.predicate == position))
        return self._scene.relations[int(rows[0])] if len(rows) else None

    def _trial(self, position: int, subject: int, partner: int) -> Trial:
        rule, run = self.rules.rules[position], self._run
        if (said := self._said(position, subject, partner)) and (explanation := said.explanation):
            return Trial(said, "found", f"it is said, with a score of {said.score:.2f}", explanation)
        others = [r.phrase for r in run.displacing(subject, partner, self._scene.relations.links)] * rule.otherwise
        yields_to = f"they are already related by {', '.join(others)}" if others else ""
        explanation, score = run.explain(position, subject, partner, yields_to=yields_to), 0.0
        outcome: Outcome
        if explanation.is_scored:
            score = round(explanation.certainty * explanation.detection, DECIMALS)
            if lost_to := self._better_partner(position, subject, partner, score):
                explanation = run.explain(position, subject, partner, lost_to=lost_to)
                outcome, verdict = "rival", lost_to
            else:
                outcome, verdict = self._unsaid(position, subject, partner, score)
        elif yields_to:
            outcome, verdict = "otherwise", f"it is said only of unrelated pairs, and {yields_to}"
        elif leader := self._ranked_higher(position, subject, partner, explanation):
            outcome, verdict = "rival", f"a better partner won: {leader}"
        else:
            failed = explanation.failed
            timed = {line.text for line in rule.conditions if line.recalls and not run.in_video}
            outcome = "video" if all(check.condition in timed for check in failed) else "condition"
            verdict = f"this fails: {failed[0].condition}" if len(failed) == 1 else f"{len(failed)} conditions fail"
            verdict += ", which only a video can show" * (outcome == "video")
        waited = self._waited(rule, subject, partner) or 0.0
        return Trial(self._relation(rule, subject, partner, score), outcome, verdict, explanation, waited)

    def _waited(self, rule: Rule, subject: int, partner: int) -> float | None:
        if (past := self._run.geometry.past) is None:
            return None
        since = past.waiting.get((rule.key, subject, partner))
        since = past.waiting.get((rule.key, partner, subject)) if since is None and rule.symmetric else since
        return None if since is None else past.time - since

    def _unsaid(self, position: int, subject: int, partner: int, score: float) -> tuple[Outcome, str]:
        """Say why a pair that passed everything is not in the scene."""
        rule, run = self.rules.rules[position], self._run
        was_judged = run.for_clip and rule.clip != "never" and score >= run.lowest_candidate
        if rule.duration and not run.in_video:
            return "video", f"the rule needs it to last {rule.duration:g} s, which only a video can show"
        if rule.clip == "decides" and not run.for_clip:
            return "clip", "CLIP decides this rule, so it needs --clip"
        if score < run.min_score:
            with_clip = ", and CLIP did not lift it" * was_judged
            below = f"it scores {score:.3g}, below the cut of {run.min_score:.3g}{with_clip}"
            return "score", f"{below}; a lower min_score would show it"
        if was_judged and (rule.clip == "decides" or not run.in_video):
            return "clip", f"the rule gives it {score:.2f}, and with CLIP's opinion it is not said"
        if (past := run.geometry.past) and (waited := self._waited(rule, subject, partner)) is not None:
            return "video", _waiting(rule, past.time - waited, past.time)
        return "rival", "another rule says the same with a better score"

    def _better_partner(self, position: int, subject: int, partner: int, score: float) -> str:
        rule = self.rules.rules[position]
        if not rule.best_per:
            return ""
        kept = self._run.kept_by(position)
        same_subject, same_object = kept.subject == subject, kept.object == partner
        if rule.symmetric:
            same_subject, same_object = same_subject | (kept.object == subject), same_object | (kept.subject == partner)
        is_winner = same_subject & (rule.best_per != "object") | same_object & (rule.best_per != "subject")
        winners = np.flatnonzero(is_winner)
        if not len(winners) or (same_subject & same_object).any():
            return ""
        best = winners[kept.score[winners].argmax()]
        winner = f"{self._relation(rule, kept.subject[best], kept.object[best]).numbered} scores {kept.score[best]:.2f}"
        if abs(kept.score[best] - score) < 1e-5:
            return f"it is a tie: {winner} too, and ties go to the larger overlap, then the shorter distance"
        return f"a better partner won: {winner}"

    def _ranked_higher(self, position: int, subject: int, partner: int, explanation: Explanation) -> str:
        rule, failed = self.rules.rules[position], {check.condition for check in explanation.failed}
        for rivalry in (r for line in rule.rival_conditions if line.text in failed for r in line.rivalries):
            leader = self._run.ranked_first(position, rivalry, subject, partner)
            if rivalry.function != "rivals" and leader != (subject, partner):
                return f"{self._relation(rule, *leader).numbered} comes first in {rivalry.term}"
        return ""


def _waiting(rule: Rule, since: float, now: float) -> str:
    if now - since < rule.duration:
        lasted = f"it has held for {clock(now - since)}, since {clock(since)}"
        return f"{lasted}, and must last {rule.duration:g} s, until {clock(since + rule.duration)}, before it is said"
    if since == now:
        return f"it holds in this frame, at {clock(now)}, and must be seen in a second frame before it is said"
    return f"it has held since {clock(since)}, and waits because a relation that would contradict it was just seen"
