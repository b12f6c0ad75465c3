"""Run as a script, so that ultralytics stays out of the test process: compares its boxes with the fast path's.

Usage: parity.py CHECKPOINT CONF SCALE PHOTO...
"""

import json
import sys

import numpy as np
from PIL import Image
from ultralytics import YOLO

from vrd_rules import Objects, Pipeline


def iou(box, boxes):
    shared = (np.minimum(box[2:], boxes[:, 2:]) - np.maximum(box[:2], boxes[:, :2])).clip(0).prod(axis=1)
    return shared / ((box[2:] - box[:2]).prod() + (boxes[:, 2:] - boxes[:, :2]).prod(axis=1) - shared)


checkpoint, conf, scale, *photos = sys.argv[1:]
library, fast = YOLO(checkpoint), Pipeline(model=checkpoint, conf=float(conf))
matched, mask_ious = [], []
for photo in photos:
    image = Image.open(photo).convert("RGB")
    image = image.resize((round(image.width * float(scale)), round(image.height * float(scale))))
    theirs, ours = Objects.from_ultralytics(library(image, conf=float(conf), verbose=False)), fast(image).objects
    for index, item in enumerate(theirs):
        alike = (np.array(ours.labels) == item.label) & (np.abs(ours.scores - item.score) <= 0.02)
        overlap = iou(np.array(item.box).clip(0, image.size * 2), ours.boxes) * alike
        matched.append(overlap.max(initial=0) > 0.95)
        if matched[-1] and theirs.masks is not None:
            a, b = theirs.masks[index], ours.masks[overlap.argmax()]
            mask_ious.append((a & b).sum() / (a | b).sum())
print(json.dumps({"boxes": len(matched), "matched": np.mean(matched), "mask_iou": np.mean(mask_ious or [0])}))
