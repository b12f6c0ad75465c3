"""FreeA's candidate images (section III-B): two objects cut out of their photo."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from vrd_rules.arrays import Pixels
from vrd_rules.objects import Objects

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
