"""FreeA's candidate images (section III-B): two objects cut out of their photo."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from PIL import Image

from vrd_rules.data.arrays import Floats, Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.models.clip.encoder import Encoder

PADDING = (123, 117, 104)  # CLIP's mean colour


def candidate_image(
    photo: Image.Image, objects: Objects, members: Sequence[int], scale: Sequence[float], size: int, *, cut_out: bool
) -> Pixels:
    """Return the members' joint box as a padded square, since CLIP's centre crop would cut the ends off a long pair.

    `scale` turns the boxes' x and y into the photo's. With `cut_out`, all but the members' masks is deleted.
    """
    boxes, corner = objects.boxes[list(members)], np.array(photo.size)
    low = (boxes[:, :2].min(axis=0) * scale).clip(0, corner - 1)
    high = (boxes[:, 2:].max(axis=0) * scale).clip(low + 1, corner)
    width, height = ((high - low) * size / (high - low).max()).round().clip(1).astype(int).tolist()
    crop = photo.resize((width, height), Image.Resampling.BICUBIC, (*low, *high), reducing_gap=3)
    mask = None
    if cut_out and objects.masks is not None:
        mask = Image.fromarray(objects.masks[list(members)].any(axis=0)).convert("L")
        box = (np.concatenate([low / corner, high / corner]) * (mask.size * 2)).tolist()
        mask = mask.resize((width, height), Image.Resampling.BILINEAR, tuple(box))
    square = Image.new("RGB", (size, size), PADDING)
    square.paste(crop, ((size - width) // 2, (size - height) // 2), mask)
    return np.asarray(square)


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
        # By box, because an object's position changes when faint ones are dropped.
        keys = [(cut_out, frozenset(box.tobytes() for box in scene.objects.boxes[pair])) for pair in map(list, pairs)]
        new = {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in self._seen}
        if len(new) > MAX_PAIRS:
            raise InputError(f"{len(new):,} pairs for CLIP is past the limit of {MAX_PAIRS:,}; tighten the conditions")
        if new:
            scale, size = np.divide(self._photo.size, (scene.width, scene.height)).tolist(), self._encoder.size
            crops = (candidate_image(self._photo, scene.objects, p, scale, size, cut_out=cut_out) for p in new.values())
            self._seen.update(zip(new, self._encoder.images(crops), strict=True))
        return np.array([self._seen[key] for key in keys])
