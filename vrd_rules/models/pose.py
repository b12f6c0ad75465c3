"""Gives people the keypoints that a pose model finds."""

import numpy as np

from vrd_rules.data.arrays import Pixels, overlaps
from vrd_rules.data.objects import Objects
from vrd_rules.errors import ModelError
from vrd_rules.models.detectors import Detector, Model, load_detector

DEFAULT_POSE_MODEL = "yolo11n-pose.pt"
POSE_CONF = 0.1  # low, because the detector has vouched for the person
SAME_PERSON = 0.5  # IoU


def load_pose(model: Model | bool, device: str) -> Detector:
    detector = load_detector(DEFAULT_POSE_MODEL if isinstance(model, bool) else model, device, POSE_CONF)
    if detector.labels is not None and not detector.gives_keypoints:
        raise ModelError(f"{detector.name}: expected a pose model with COCO's 17 keypoints, as {DEFAULT_POSE_MODEL} is")
    return detector


def with_keypoints(objects: Objects, is_person: list[bool], pose: Detector, pixels: Pixels, width: float) -> Objects:
    """Give each person the best-fitting pose. `width` is the image's in the boxes' pixels."""
    found, scale = pose.detect(pixels, POSE_CONF), width / pixels.shape[1]
    points = np.zeros((len(objects), 17, 3))
    if found.keypoints is not None and len(found):
        iou = overlaps(objects.boxes[:, None], scale * found.boxes[None, :]) * np.array(is_person)[:, None]
        fits = iou.max(axis=1) >= SAME_PERSON
        points[fits] = (found.keypoints[iou.argmax(axis=1)[fits]] * [scale, scale, 1]).round(4)
    return objects.with_columns(keypoints=points)
