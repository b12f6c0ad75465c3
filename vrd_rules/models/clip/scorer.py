"""Re-ranks what the rules found, and decides what they cannot."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from vrd_rules.data.arrays import Floats, Pixels
from vrd_rules.data.explanation import ClipOpinion
from vrd_rules.data.objects import Objects
from vrd_rules.data.relations import NO_OBJECT
from vrd_rules.data.scene import Scene
from vrd_rules.errors import UsageError, check_fraction
from vrd_rules.io.readers.class_names import COCO_LABELS
from vrd_rules.models.clip import prompts
from vrd_rules.models.clip.encoder import DEFAULT_MODEL, Encoder
from vrd_rules.models.clip.views import PairViews
from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.engine.scoring import DECIMALS, certainty
from vrd_rules.rules.ruleset import RuleSet

# Some pictures are close to every sentence, so a prompt counts by its lead over the mean of these.
PLAIN_CAPTIONS = [prompts.caption(label) for label in COCO_LABELS]
LIFTED_FROM = 1 / 3  # of the cut: relations this far below it still get CLIP's opinion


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
class _Claim:
    position: int
    rule: Rule
    rule_score: float
    labels: tuple[str, str | None]

    @property
    def prompt(self) -> str:
        return prompts.prompt_of(self.rule, *self.labels)


class Scorer:
    def __init__(self, settings: Clip, rules: RuleSet, device: str) -> None:
        self.settings, self.rules, self.encoder = settings, rules, Encoder(settings.model, device)
        self.labels: Collection[str] = COCO_LABELS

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

    def apply(
        self, objects: Objects, size: tuple[float, float], min_score: float | None, views: PairViews, in_video: bool
    ) -> Scene:
        """As `RuleSet.apply`, with CLIP's opinion in each score."""
        cut = self.rules.min_score if min_score is None else min_score
        scene = self.rules.run(objects, size, cut * LIFTED_FROM, for_clip=True, in_video=in_video)
        found, claims = scene.relations, self._claims(scene)
        scores, opinions = found.scores.copy(), list[ClipOpinion | None]([None] * len(found))
        pictures = views.embeddings(scene, list(claims), self.settings.cut_out or 0) if claims else ()
        for picture, rivals in zip(pictures, claims.values(), strict=True):
            for claim in rivals:
                judge = self._decide if claim.rule.clip == "decides" else self._rerank
                scores[claim.position], opinions[claim.position] = judge(claim, rivals, self.encoder.scale * picture)
        scores = scores.round(DECIMALS)
        order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores >= cut)]
        found = replace(found, scores=scores, opinions=opinions).take(order)
        scene = replace(scene, relations=found)
        return replace(scene, relations=found.take(np.flatnonzero(list(self._still_said(scene)))))

    def _claims(self, scene: Scene) -> dict[tuple[int, int], list[_Claim]]:
        found, labels, claims = scene.relations, scene.objects.labels, defaultdict(list)
        is_asked = np.array([rule.clip != "never" for rule in self.rules.rules], dtype=bool)[found.predicate_index]
        for position in np.flatnonzero(is_asked).tolist():
            subject, partner = int(found.subject_index[position]), int(found.object_index[position])
            rule, names = self.rules.rules[found.predicate_index[position]], [labels[subject], labels[partner]]
            pair = (names[0], None if partner == NO_OBJECT else names[1])
            claims[subject, partner].append(_Claim(position, rule, float(found.scores[position]), pair))
        return claims

    def _rerank(self, claim: _Claim, _: list[_Claim], picture: Floats) -> tuple[float, ClipOpinion]:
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

    def _decide(self, claim: _Claim, claims: list[_Claim], picture: Floats) -> tuple[float, ClipOpinion]:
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
        return claim.rule_score * chance, ClipOpinion(claim.prompt, chance, claim.rule_score, how)

    def _still_said(self, scene: Scene) -> Iterator[bool]:
        """Drop what CLIP turned down, a predicate's repeats, and `otherwise` for pairs that CLIP has related."""
        found = scene.relations
        rules = [self.rules.rules[index] for index in found.predicate_index.tolist()]
        pairs = list(zip(found.subject_index.tolist(), found.object_index.tolist(), strict=True))
        opinions = found.opinions or ()
        stands = [r.clip != "decides" or bool(o and o.score > 0.5) for r, o in zip(rules, opinions, strict=True)]
        related = {
            frozenset(pair)
            for rule, pair, opinion, is_said in zip(rules, pairs, opinions, stands, strict=True)
            if opinion and is_said and not rule.otherwise
        }
        seen = set()
        for rule, pair, is_said in zip(rules, pairs, stands, strict=True):
            yield is_said and (rule.key, pair) not in seen and not (rule.otherwise and frozenset(pair) in related)
            seen.add((rule.key, pair))
