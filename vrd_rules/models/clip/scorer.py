"""Re-ranks what the rules found, and decides what they cannot."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from vrd_rules.data.arrays import Floats, Pixels
from vrd_rules.data.explanation import ClipOpinion
from vrd_rules.data.relations import Relations
from vrd_rules.data.scene import Scene
from vrd_rules.errors import UsageError, check_fraction
from vrd_rules.io.readers.class_names import COCO_LABELS
from vrd_rules.models.clip import prompts
from vrd_rules.models.clip.encoder import DEFAULT_MODEL, Encoder
from vrd_rules.models.clip.views import PairViews
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.engine.run import is_displaced
from vrd_rules.rules.engine.scoring import DECIMALS, certainty
from vrd_rules.rules.ruleset import RuleSet

# Some pictures are close to every sentence, so a prompt counts by its lead over the mean of these.
PLAIN_CAPTIONS = [prompts.caption(label) for label in COCO_LABELS]
TURNED_DOWN = -1.0


@dataclass(frozen=True)
class Clip:
    """Settings. Each logit by which a prompt's lead passes `usual_lead` adds `weight` points to a relation."""

    model: str = DEFAULT_MODEL
    cut_out: float | None = None
    weight: float = 0.35
    usual_lead: float = 7.0

    def __post_init__(self) -> None:
        check_fraction("cut_out", self.cut_out)
        if not (0 <= self.weight <= 100 and abs(self.usual_lead) <= 100):
            raise UsageError(f"expected a weight from 0 to 100 and a usual lead within 100 of 0, got {self}")


@dataclass(frozen=True)
class Claim:
    position: int
    rule: Rule
    rule_score: float
    labels: tuple[str, str | None]

    @property
    def prompt(self) -> str:
        return prompts.prompt_of(self.rule, *self.labels)


class Scorer:
    asks_from = 1 / 3  # of the cut: relations this far below it still get CLIP's opinion

    def __init__(self, settings: Clip, rules: RuleSet, device: str) -> None:
        self.settings, self.rules, self.encoder = settings, rules, Encoder(settings.model, device)
        self.labels: Collection[str] = COCO_LABELS  # those to expect, so that all their prompts can be encoded at once

    @property
    def identity(self) -> tuple[object, ...]:
        return self.settings, self.encoder.key

    @cached_property
    def _plain(self) -> Floats:
        mean: Floats = self.encoder.texts(PLAIN_CAPTIONS, self._foreseen).mean(axis=0)
        return mean

    def views(self, pixels: Pixels) -> PairViews:
        return PairViews(self.encoder, pixels)

    def _foreseen(self) -> Iterator[str]:
        yield from PLAIN_CAPTIONS
        for rule, subject, partner in prompts.possible_actions(self.rules, self.labels, self.labels):
            yield prompts.prompt_of(rule, subject, partner)
            yield from prompts.neutral_prompts(subject, partner) if rule.clip == "decides" else ()

    def judged(self, scene: Scene, views: PairViews, cut: float) -> Scene:
        """Return what is said of the rules' candidates, with CLIP's opinion in each score."""
        found, claims = scene.relations, self.claims(scene)
        scores, opinions = found.links.score.copy(), list[ClipOpinion | None]([None] * len(found))
        pictures = views.embeddings(scene, list(claims), self.settings.cut_out or 0) if claims else ()
        for picture, rivals in zip(pictures, claims.values(), strict=True):
            for claim in rivals:
                judge = self._decide if claim.rule.clip == "decides" else self._rerank
                score, opinions[claim.position] = judge(claim, rivals, self.encoder.scale * picture)
                scores[claim.position] = round(score, DECIMALS)
        said = rescored(found, scores, opinions, cut)
        keys = [(self.rules.rules[rule].key, subject, partner) for rule, subject, partner, _ in said.links.rows()]
        firsts = {key: row for row, key in reversed(list(enumerate(keys)))}  # a predicate is said once of a pair
        stands = np.flatnonzero(~is_displaced(self.rules, said.links, len(scene.objects)))
        return replace(scene, relations=said.take(np.intersect1d(stands, list(firsts.values())).astype(int)))

    def claims(self, scene: Scene) -> dict[tuple[int, int], list[Claim]]:
        """Return, by pair, the relations in which CLIP has a say."""
        labels, claims = scene.objects.labels, defaultdict(list)
        for position, (number, subject, partner, score) in enumerate(scene.relations.links.rows()):
            if (rule := self.rules.rules[number]).clip != "never":
                names = labels[subject], labels[partner] if rule.object else None
                claims[subject, partner].append(Claim(position, rule, score, names))
        return claims

    def _rerank(self, claim: Claim, _: list[Claim], picture: Floats) -> tuple[float, ClipOpinion]:
        lead = float(picture @ (self.encoder.texts([claim.prompt], self._foreseen)[0] - self._plain))
        points = float(np.clip(self.settings.weight * (lead - self.settings.usual_lead), -30, 30))
        how = f"{lead:.1f} above plain captions, where {self.settings.usual_lead:g} is usual: {points:+.2f} points"
        odds = claim.rule_score * np.exp(points)
        score, floor = odds / (odds + 1 - claim.rule_score), self.rules.min_score
        # A low lead is too weak a reason to hide a relation, so it takes only from the part above the file's cut.
        if score < claim.rule_score and 0 < floor <= claim.rule_score:
            score = floor + (claim.rule_score - floor) * score / claim.rule_score
            how += f", on the part above {floor:g}"
        return score, ClipOpinion(claim.prompt, round(float(certainty(points)), DECIMALS), claim.rule_score, how)

    def _decide(self, claim: Claim, claims: list[Claim], picture: Floats) -> tuple[float, ClipOpinion]:
        """Let the prompt compete with the neutral ones, and with the others that CLIP decides for this pair."""
        others = [
            other.prompt
            for other in claims
            if other.rule.clip == "decides"
            and other.rule.key not in (claim.rule.key, *claim.rule.correlated)
            and claim.rule.key not in other.rule.correlated
        ]
        texts = [claim.prompt, *others, *prompts.neutral_prompts(*claim.labels)]
        logits = self.encoder.texts(texts, self._foreseen) @ picture
        best = int(logits[1:].argmax()) + 1
        chance = round(float(certainty(float(logits[0] - logits[best]))), DECIMALS)
        how = f'{logits[0]:.1f} against {logits[best]:.1f} for "{texts[best]}"'
        score = claim.rule_score * chance if chance > 0.5 else TURNED_DOWN
        return score, ClipOpinion(claim.prompt, chance, claim.rule_score, how)


def rescored(found: Relations, scores: Floats, opinions: list[ClipOpinion | None], cut: float) -> Relations:
    """Return the relations whose new scores reach the cut, best first."""
    order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores >= cut)]
    return replace(found, links=replace(found.links, score=scores), opinions=opinions).take(order)
