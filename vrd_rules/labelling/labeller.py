"""FreeA proper: labels for a photo, with no person involved."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Bools, Floats
from vrd_rules.data.explanation import ClipOpinion
from vrd_rules.data.relations import NO_OBJECT
from vrd_rules.data.scene import Scene
from vrd_rules.errors import UsageError
from vrd_rules.io.images import ImageSource, read_image, source_name
from vrd_rules.labelling.freea import FreeA, similarity
from vrd_rules.models.clip import prompts
from vrd_rules.models.clip.encoder import Encoder
from vrd_rules.models.clip.scorer import Clip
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


class Labeller:
    """Call it with a picture. A pair is a candidate when one of its rules scores `min_score`; 0 takes every pair."""

    def __init__(
        self,
        rules: StrPath | RuleSet = "hico",
        model: Model | None = None,
        *,
        clip: Clip | None = None,
        method: FreeA | None = None,
        conf: float | None = None,
        device: str = "cpu",
        **options: Any,
    ) -> None:
        self.clip, self.method = clip or Clip(), method or FreeA()
        self.encoder = Encoder(self.clip.model, device)
        conf = LABEL_CONF if conf is None else conf
        self.pipeline = Pipeline(rules, model, conf=conf, device=device, **options)
        self.rules, self.detector = self.pipeline.rules, self.pipeline.detector
        self._actions = cache(self._find_actions)

    @property
    def identity(self) -> tuple[object, ...]:
        return self.pipeline.identity, self.encoder.key, self.clip, self.method

    def __call__(self, source: ImageSource) -> Scene:
        pixels = read_image(source)
        objects = self.detector.detect(pixels, self.pipeline.conf)
        scene = self.rules.run(objects, (pixels.shape[1], pixels.shape[0]), 0, for_clip=True)
        scene = self.label(scene, PairViews(self.encoder, pixels))
        maker = f"{self.detector.name}, {MARK} by {self.encoder.name}"
        return replace(scene, image=source_name(source), detector=maker, pixels=pixels)

    def label(self, scene: Scene, views: PairViews) -> Scene:
        """Eq. 12: keep the relations, of all that the rules allow, that CLIP chooses."""
        found, labels = scene.relations, scene.objects.labels
        cut = self.rules.min_score if self.pipeline.relater.min_score is None else self.pipeline.relater.min_score
        rules, allowed = (
            [self.rules.rules[index] for index in found.predicate_index],
            defaultdict[tuple[int, int], list[int]](list),
        )
        for position, pair in enumerate(zip(found.subject_index.tolist(), found.object_index.tolist(), strict=True)):
            allowed[pair] += [position] * (rules[position].clip != "never")
        candidates = {pair: rows for pair, rows in allowed.items() if rows and found.scores[rows].max() >= cut}
        cut_out = LABEL_CUT_OUT if self.clip.cut_out is None else self.clip.cut_out
        pictures = views.embeddings(scene, list(candidates), cut_out) if candidates else ()
        scores, opinions = np.zeros(len(found)), list[ClipOpinion | None]([None] * len(found))
        for ((subject, partner), rows), picture in zip(candidates.items(), pictures, strict=True):
            actions = self._actions(labels[subject], frozenset(self.detector.labels or labels), self.method)
            columns = [
                actions.column[rules[row].key, None if partner == NO_OBJECT else labels[partner]] for row in rows
            ]
            mask = np.isin(np.arange(len(actions.prompts)), columns)[None]
            similarities = similarity(picture[None], *actions.templates)
            chosen = self.method.chosen(similarities, actions.correlated, mask)[0]
            for row, column in zip(rows, columns, strict=True):
                if chosen[column]:
                    scores[row] = score = round(max(float(similarities[0, column]) / len(actions.templates), 0), 4)
                    how = f"mean cosine, chosen from {len(rows)} allowed actions"
                    opinions[row] = ClipOpinion(actions.prompts[column], score, float(found.scores[row]), how)
        order = np.array([row for row in np.argsort(-scores, kind="stable") if opinions[row]], dtype=np.intp)
        return replace(scene, relations=replace(found, scores=scores, opinions=opinions).take(order))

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
