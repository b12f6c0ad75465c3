"""From objects to a scene: the rules, and CLIP where it is wanted."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import check_fraction
from vrd_rules.rules.ruleset import RuleSet

if TYPE_CHECKING:
    from vrd_rules.models.clip.scorer import Clip

ClipChoice: TypeAlias = "bool | str | Clip"


class Relater:
    def __init__(self, rules: RuleSet, min_score: float | None, clip: ClipChoice, device: str) -> None:
        check_fraction("min_score", min_score)
        self.rules, self.min_score, self.scorer = rules, min_score, None
        if clip:
            from vrd_rules.models.clip.scorer import Clip, Scorer

            settings = clip if isinstance(clip, Clip) else Clip() if clip is True else Clip(clip)
            self.scorer = Scorer(settings, rules, device)

    @property
    def identity(self) -> tuple[object, ...]:
        """Whatever can change a result."""
        return self.rules.identity, self.min_score, self.scorer and (self.scorer.settings, self.scorer.encoder.key)

    def expect(self, labels: Collection[str] | None) -> None:
        """Say which labels will come, so that all their prompts can be encoded at once."""
        if self.scorer and labels:
            self.scorer.labels = labels

    def for_picture(
        self, size: tuple[float, float], pixels: Pixels | None, *, in_video: bool = False
    ) -> Callable[[Objects], Scene]:
        """Return what relates objects of this picture; it encodes no pair twice."""
        if not self.scorer:
            return partial(self.rules.run, size=size, min_score=self.min_score, in_video=in_video)
        assert pixels is not None
        views = self.scorer.views(pixels)
        return partial(self.scorer.apply, size=size, min_score=self.min_score, views=views, in_video=in_video)
