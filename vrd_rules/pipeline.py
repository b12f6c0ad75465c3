"""The one road from a picture to a scene."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from vrd_rules.arrays import Pixels
from vrd_rules.detectors import Detector, Model, load_detector
from vrd_rules.errors import check_fraction
from vrd_rules.files import StrPath
from vrd_rules.media.images import ImageSource, read_image, source_name
from vrd_rules.objects import Objects
from vrd_rules.rules.loader import load_rules
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.scene import NO_OBJECT, Scene

log = logging.getLogger("vrd_rules")


class Pipeline:
    """A detector and a rule set, loaded once. Call it with a picture, from any number of threads."""

    def __init__(
        self,
        rules: StrPath | RuleSet = "default",
        model: Model | None = None,
        *,
        conf: float | None = None,
        min_score: float | None = None,
        params: Mapping[str, float] | None = None,
        device: str = "cpu",
    ) -> None:
        check_fraction("conf", conf)
        check_fraction("min_score", min_score)
        self.rules = (rules if isinstance(rules, RuleSet) else load_rules(rules)).with_params(params or {})
        self.min_score = min_score
        clear, faint = (self.rules.conf, self.rules.faint_conf) if conf is None else (conf, None)
        lowest = clear if faint is None else min(faint, clear)
        self.detector: Detector = load_detector(model, device, lowest)
        least = self.detector.least_conf if conf is None else 0.0
        self.conf, self.faint_conf = max(clear, least), max(lowest, least)
        if self.detector.labels is not None:
            for notice in self.rules.notices(
                self.detector.name, self.detector.labels, gives_masks=self.detector.gives_masks
            ):
                log.warning("%s", notice)

    def __call__(self, source: ImageSource) -> Scene:
        """Return the scene in a path, encoded bytes, a PIL image or an RGB array."""
        pixels = read_image(source)
        scene = self._relate(self.detector.detect(pixels, self.faint_conf), pixels)
        return replace(scene, image=source_name(source), detector=self.detector.name, pixels=pixels)

    def _relate(self, objects: Objects, pixels: Pixels) -> Scene:
        """Apply the rules, and drop the faint detections that no rule supports."""
        size = pixels.shape[1], pixels.shape[0]
        while True:
            scene = self.rules.apply(objects, size, min_score=self.min_score)
            keep = (objects.scores >= self.conf) | self._supported(scene)
            if keep.all():
                return scene
            # Again, because the dropped ones were rivals, and a scene must follow from the objects that it shows.
            objects = objects.select(keep, renumber=True)

    def _supported(self, scene: Scene) -> Any:
        relations = scene.relations
        counts = (relations.predicate_index < self.rules.ordinary_count) & (relations.object_index != NO_OBJECT)
        supported = np.zeros(len(scene.objects), dtype=bool)
        supported[relations.subject_index[counts]] = supported[relations.object_index[counts]] = True
        return supported


def detect(
    source: ImageSource, rules: StrPath | RuleSet = "default", model: Model | None = None, **options: Any
) -> Scene:
    """Return the scene in one picture. The arguments are `Pipeline`'s; for many pictures, keep a `Pipeline`."""
    return Pipeline(rules, model, **options)(source)
