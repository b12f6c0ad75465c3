"""The one road from a picture to a scene."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from vrd_rules.data.arrays import Bools
from vrd_rules.data.relations import NO_OBJECT
from vrd_rules.data.scene import Scene
from vrd_rules.errors import VrdError, check_fraction
from vrd_rules.io.images import ImageSource, read_image, source_name
from vrd_rules.models.detectors import Detector, Model, load_detector
from vrd_rules.relater import ClipChoice, Relater
from vrd_rules.rules.language.loader import load_rules
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import StrPath

if TYPE_CHECKING:
    from vrd_rules.batch.video_run import VideoRun
    from vrd_rules.rules.explain.absence import WhyNot

log = logging.getLogger("vrd_rules")

FAINTEST_GUESS = 0.01


class Pipeline:
    """A detector and a rule set, loaded once. Call it with a picture, from any number of threads."""

    def __init__(
        self,
        rules: StrPath | RuleSet = "default",
        model: Model | None = None,
        *,
        clip: ClipChoice = False,
        conf: float | None = None,
        min_score: float | None = None,
        params: Mapping[str, float] | None = None,
        device: str = "cpu",
    ) -> None:
        check_fraction("conf", conf)
        self.rules = (rules if isinstance(rules, RuleSet) else load_rules(rules)).with_params(params or {})
        self.relater = Relater(self.rules, min_score, clip, device.lower())
        clear, faint = (self.rules.conf, self.rules.faint_conf) if conf is None else (conf, None)
        lowest = clear if faint is None else min(faint, clear)
        self.detector: Detector = load_detector(model, device, lowest)
        least = self.detector.least_conf if conf is None else 0.0
        self.conf, self.faint_conf = max(clear, least), max(lowest, least)
        self.relater.expect(labels := self.detector.labels)
        if labels is not None:
            for notice in self.rules.notices(self.detector.name, labels, gives_masks=self.detector.gives_masks):
                log.warning("%s", notice)

    @property
    def identity(self) -> tuple[object, ...]:
        """Whatever can change a result."""
        return self.relater.identity, self.detector.identity, self.conf, self.faint_conf

    def __call__(self, source: ImageSource) -> Scene:
        """Return the scene in a path, encoded bytes, a PIL image or an RGB array."""
        pixels = read_image(source)
        objects = self.detector.detect(pixels, self.faint_conf)
        relate = self.relater.for_picture((pixels.shape[1], pixels.shape[0]), pixels)
        while True:  # drop the faint detections that no rule supports
            scene = relate(objects)
            keep = (objects.scores >= self.conf) | self._supported(scene)[: len(objects)]
            if keep.all():
                name, stages = self.detector.name, self.detector.stages
                return replace(scene, image=source_name(source), detector=name, pixels=pixels, stages=stages)
            # Again, because the dropped ones were rivals, and a scene must follow from the objects that it shows.
            objects = objects.select(keep, renumber=True)

    def why_not(self, source: ImageSource, sentence: str) -> "WhyNot":
        """As `Scene.why_not`, and for a missing object with the detector's best guess below the threshold."""
        from vrd_rules.rules.explain.absence import Undetected, why_not

        pixels = read_image(source)
        guesses = partial(self.detector.detect, pixels, min(FAINTEST_GUESS, self.faint_conf))
        return why_not(self(pixels), sentence, Undetected(guesses, self.conf, self.detector.labels))

    def _supported(self, scene: Scene) -> Bools:
        relations, detected = scene.relations, len(scene.objects) - len(self.rules.zones)
        counts = (relations.predicate_index < self.rules.ordinary_count) & (relations.object_index != NO_OBJECT)
        counts &= np.maximum(relations.subject_index, relations.object_index) < detected  # a zone is no support
        supported = np.zeros(len(scene.objects), dtype=bool)
        supported[relations.subject_index[counts]] = supported[relations.object_index[counts]] = True
        return supported

    def map(
        self,
        sources: ImageSource | Iterable[ImageSource],
        *,
        output: StrPath | None = None,
        find: str | None = None,
        resume: bool = False,
        workers: int | None = None,
        on_error: Callable[[str | None, VrdError], object] | None = None,
    ) -> Iterator[Scene]:
        """Yield the scenes of files, folders, globs or images in order, using all cores.

        Figures go to the folder `output`. An input that fails is logged and passed over, or given to `on_error`.
        """
        from vrd_rules.batch.mapping import scenes_of

        return scenes_of(self, sources, output, find, resume, workers, on_error)

    def video(self, source: StrPath | int, *, every: int = 1, hold: float | None = None) -> "VideoRun":
        """Return an iterator of a scene a frame, for a file, a webcam's index or a stream's URL. It has `events`."""
        from vrd_rules.batch.video_run import VideoRun

        return VideoRun(self, source, every=every, hold=hold)


def detect(
    source: ImageSource, rules: StrPath | RuleSet = "default", model: Model | None = None, **options: Any
) -> Scene:
    """Return the scene in one picture. The arguments are `Pipeline`'s; for many pictures, keep a `Pipeline`."""
    return Pipeline(rules, model, **options)(source)


def why_not(
    source: ImageSource | Scene,
    sentence: str,
    rules: StrPath | RuleSet | None = None,
    model: Model | None = None,
    **options: Any,
) -> "WhyNot":
    """Say why a relation is absent from a picture, or from a scene under its own rules or under `rules`."""
    if not isinstance(source, Scene):
        return Pipeline(rules or "default", model, **options).why_not(source, sentence)
    if rules or not source.relations.run:
        rules = rules if isinstance(rules, RuleSet) else load_rules(rules or "default")
        source = rules.apply(source.objects, (source.width, source.height), **options)
    return source.why_not(sentence)
