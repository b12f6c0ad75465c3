"""What CLIP sees of one photo's pairs."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from PIL import Image

from vrd_rules.arrays import Floats, Pixels
from vrd_rules.clip.crops import candidate_image
from vrd_rules.clip.encoder import Encoder
from vrd_rules.errors import InputError
from vrd_rules.relations import NO_OBJECT
from vrd_rules.scene import Scene

MAX_PAIRS = 2000


class PairViews:
    """Encodes each unordered pair once, however often it is asked for."""

    def __init__(self, encoder: Encoder, pixels: Pixels) -> None:
        self._encoder, self._pixels = encoder, pixels
        self._seen: dict[tuple[bool, frozenset[bytes]], Floats] = {}

    @cached_property
    def _photo(self) -> Image.Image:
        return Image.fromarray(self._pixels)

    def embeddings(self, scene: Scene, pairs: Sequence[tuple[int, int]], cut_out: float) -> Floats:
        """Return a row for each pair: `cut_out` parts of its picture with the background deleted, the rest with it."""
        share = 0.0 if scene.objects.masks is None else cut_out
        views = [(False, 1 - share), (True, share)]
        mixed: Floats = np.sum([part * self._one_view(scene, pairs, cut) for cut, part in views if part], axis=0)
        return mixed

    def _one_view(self, scene: Scene, pairs: Sequence[tuple[int, int]], cut_out: bool) -> Floats:
        members = [[index for index in pair if index != NO_OBJECT] for pair in pairs]
        # By box, because an object's position changes when faint ones are dropped.
        keys = [(cut_out, frozenset(box.tobytes() for box in scene.objects.boxes[pair])) for pair in members]
        new = {key: pair for key, pair in zip(keys, members, strict=True) if key not in self._seen}
        if len(new) > MAX_PAIRS:
            raise InputError(f"{len(new):,} pairs for CLIP is past the limit of {MAX_PAIRS:,}; tighten the conditions")
        if new:
            scale, size = np.divide(self._photo.size, (scene.width, scene.height)).tolist(), self._encoder.size
            crops = (candidate_image(self._photo, scene.objects, p, scale, size, cut_out=cut_out) for p in new.values())
            self._seen.update(zip(new, self._encoder.images(crops), strict=True))
        return np.array([self._seen[key] for key in keys])
