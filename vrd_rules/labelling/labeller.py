"""FreeA proper: labels for a photo, with no person involved."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Bools, Floats
from vrd_rules.data.explanation import ClipOpinion
from vrd_rules.data.scene import Scene
from vrd_rules.errors import UsageError
from vrd_rules.labelling.freea import FreeA, similarity
from vrd_rules.models.clip import prompts
from vrd_rules.models.clip.scorer import TURNED_DOWN, Clip, Scorer, rescored
from vrd_rules.models.clip.views import PairViews
from vrd_rules.models.detectors import Model
from vrd_rules.pipeline import Pipeline
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import StrPath

MARK = "model-labelled"
LABEL_CONF = 0.4  # a label is only as good as its two boxes
LABEL_CUT_OUT = 0.5
MAX_ACTIONS = 5000


@dataclass(frozen=True)
class _Actions:
    """The paper's N_T actions for one kind of subject: a predicate with an object label."""

    column: dict[tuple[str, str | None], int]
    prompts: list[str]
    templates: list[Floats]
    correlated: Bools


class Labeller(Pipeline):
    """Call it with a picture. A pair is a candidate when one of its rules scores `min_score`; 0 takes every pair."""

    def __init__(
        self,
        rules: StrPath | RuleSet = "hico",
        model: Model | None = None,
        *,
        method: FreeA | None = None,
        conf: float | None = None,
        **options: Any,
    ) -> None:
        self._method = method or FreeA()
        super().__init__(rules, model, conf=LABEL_CONF if conf is None else conf, **options)

    def _scorer(self, clip: bool | str | Clip | None, device: str) -> Scorer:
        return Chooser(clip if isinstance(clip, Clip) else Clip(), self.rules, device, self._method)

    def relate(self, found: Scene, *, tracked: bool = False) -> Scene:
        assert self.scorer
        maker = f"{self.detector.name}, {MARK} by {self.scorer.encoder.name}"
        return super().relate(replace(found, detector=maker), tracked=tracked)


class Chooser(Scorer):
    """Eq. 12: keeps the relations, of all that the rules allow, that CLIP chooses."""

    asks_from = 0.0

    def __init__(self, settings: Clip, rules: RuleSet, device: str, method: FreeA) -> None:
        super().__init__(settings, rules, device)
        self.method, self._actions = method, dict[object, _Actions]()

    @property
    def identity(self) -> tuple[object, ...]:
        return *super().identity, self.method

    def judged(self, scene: Scene, views: PairViews, cut: float) -> Scene:
        candidates = {p: claims for p, claims in self.claims(scene).items() if max(c.rule_score for c in claims) >= cut}
        cut_out = LABEL_CUT_OUT if self.settings.cut_out is None else self.settings.cut_out
        pictures = views.embeddings(scene, list(candidates), cut_out) if candidates else ()
        found = scene.relations
        scores, opinions = np.full(len(found), TURNED_DOWN), list[ClipOpinion | None]([None] * len(found))
        for claims, picture in zip(candidates.values(), pictures, strict=True):
            key = claims[0].labels[0], frozenset([*self.labels, *scene.objects.labels]), self.method
            actions = self._actions.get(key) or self._actions.setdefault(key, self._find_actions(*key))
            columns = [actions.column[claim.rule.key, claim.labels[1]] for claim in claims]
            mask = np.isin(np.arange(len(actions.prompts)), columns)[None]
            similarities = similarity(picture[None], *actions.templates)
            chosen = self.method.chosen(similarities, actions.correlated, mask)[0]
            for claim, column in zip(claims, columns, strict=True):
                if chosen[column]:
                    score = round(max(float(similarities[0, column]) / len(actions.templates), 0), 4)
                    how = f"mean cosine, chosen from {len(claims)} allowed actions"
                    scores[claim.position] = score
                    opinions[claim.position] = ClipOpinion(actions.prompts[column], score, claim.rule_score, how)
        return replace(scene, relations=rescored(found, scores, opinions, 0))

    def _find_actions(self, subject: str, labels: frozenset[str], method: FreeA) -> _Actions:
        rules = {(rule.key, item): rule for rule, _, item in prompts.possible_actions(self.rules, [subject], labels)}
        if len(rules) > MAX_ACTIONS:
            raise UsageError(f'{len(rules):,} actions for "{subject}" is past the limit of {MAX_ACTIONS:,}')
        column = {action: number for number, action in enumerate(rules)}
        texts = [[prompts.prompt_of(rule, subject, item) for (_, item), rule in rules.items()]]
        texts += [[prompts.verb_prompt_of(rule, subject) for rule in rules.values()]] * method.verb_template
        correlated = np.zeros((len(rules), len(rules)), dtype=bool)
        for row, ((_, item), rule) in zip(correlated, rules.items(), strict=True):
            row[[column[other, item] for other in rule.correlated if (other, item) in column]] = True
        return _Actions(column, texts[0], [self.encoder.texts(template) for template in texts], correlated)
