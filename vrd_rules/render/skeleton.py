"""A person's body points on the page."""

import math
from collections.abc import Iterator
from itertools import groupby

from vrd_rules.data.body import HAND_BEYOND_WRIST, KEYPOINTS, SIDES
from vrd_rules.data.objects import Object
from vrd_rules.data.scene import Scene
from vrd_rules.render.shapes import Line, Point, Rect, between

Body = dict[str, Point]  # the points that are known, by name

_IN_SIGHT = 0.6  # the rules take fainter points too, such as knees behind a table; drawn, those only confuse
_CHAINS = (
    "left_wrist left_elbow left_shoulder right_shoulder right_elbow right_wrist",
    "left_shoulder left_hip left_knee left_ankle",
    "right_shoulder right_hip right_knee right_ankle",
    "left_hip right_hip",
)


def body_on_page(item: Object, scene: Scene, area: Rect) -> Body:
    body = {
        name: area.nearest((area.left + x / scene.width * area.width, area.top + y / scene.height * area.height))
        for name, (x, y, confidence) in zip(KEYPOINTS, item.keypoints or (), strict=False)
        if confidence >= _IN_SIGHT
    }
    for side in SIDES:
        if wrist := body.get(f"{side}_wrist"):
            body[f"{side}_hand"] = area.nearest(between(wrist, body.get(f"{side}_elbow", wrist), -HAND_BEYOND_WRIST))
    return body


def middle_of(body: Body, *parts: str) -> Point | None:
    """Return the mean of the known points of these parts, on both sides."""
    points = [point for name, point in body.items() if name.endswith(parts)]
    return (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)) if points else None


def skeleton(body: Body, colour: str) -> Iterator[Line]:
    """Yield thin limbs, and leave the face clear. Head and shoulders alone are no skeleton."""
    for chain in _CHAINS if body.keys() - {*KEYPOINTS[:7]} else ():
        for is_known, names in groupby(chain.split(), body.__contains__):
            if is_known and len(points := [body[name] for name in names]) > 1:
                yield from (Line(points, "#00000040", 3), Line(points, f"{colour}c0", 1.5))


def face_of(item: Object, body: Body, box: Rect) -> Rect | None:
    """Return where the face is, or for a person without body points, where it is likely to be."""
    if middle := middle_of(body, *KEYPOINTS[:5]):
        side = max(3 * max(math.dist(middle, body.get(name, middle)) for name in KEYPOINTS[:5]), box.height / 8)
        return Rect.around(middle, side, 1.2 * side)
    side = min(box.width / 2, box.height / 4)
    return Rect.around((box.centre[0], box.top + 0.6 * side), side, side) if item.label == "person" else None
