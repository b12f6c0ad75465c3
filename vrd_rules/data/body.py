"""The points of a person's body, from COCO's 17 keypoints. A point is x + iy, and NaN where it is unknown."""

from typing import Any

import numpy as np

from vrd_rules.data.arrays import Floats, divide

SIDES, PAIRED = ("left", "right"), ("eye", "ear", "shoulder", "elbow", "wrist", "hip", "knee", "ankle")
KEYPOINTS = ("nose", *(f"{side}_{part}" for part in PAIRED for side in SIDES))
NEARER = (*PAIRED, "hand")  # without a side, these mean the one that is nearer to the other box
POINTS = (*KEYPOINTS, "left_hand", "right_hand", "head", *(f"{part}s" for part in NEARER))

LEAST_CONFIDENCE = 0.3  # pose models guess at hidden points, and say so with a low confidence
HAND_BEYOND_WRIST = 0.3  # of the forearm


def body_points(x: Floats, y: Floats, confidence: Floats) -> dict[str, Any]:
    """Return each of `POINTS`, from arrays that have the 17 keypoints along their first axis."""
    points = dict(
        zip(KEYPOINTS, np.where(confidence >= LEAST_CONFIDENCE, x + 1j * y, complex("nan+nanj")), strict=True)
    )
    for side in SIDES:
        wrist, elbow = points[f"{side}_wrist"], points[f"{side}_elbow"]
        points[f"{side}_hand"] = wrist + HAND_BEYOND_WRIST * np.nan_to_num(wrist - elbow)
    middles = {f"{part}s": [f"{side}_{part}" for side in SIDES] for part in NEARER} | {"head": [*KEYPOINTS[:5]]}
    return points | {name: _middle(np.array([points[part] for part in parts])) for name, parts in middles.items()}


def _middle(points: Any) -> Any:
    """Return the mean of those that are known."""
    with np.errstate(invalid="ignore"):
        return divide(np.nansum(points, axis=0), (~np.isnan(points)).sum(axis=0))
