"""All that the models saw in a photo. The page keeps it, and any rules can take the usual road from it again."""

import base64
import io
import threading
import zlib
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene, checked_size
from vrd_rules.errors import InputError, ModelError
from vrd_rules.io.images import MAX_PIXELS, ImageSource, read_image
from vrd_rules.models.detectors import Detector
from vrd_rules.models.pose import POSE_CONF
from vrd_rules.pipeline import FAINTEST_GUESS, Pipeline
from vrd_rules.playground.questions import MOST_BOXES, Record, field_of
from vrd_rules.rules.ruleset import RuleSet

SHOWN_SIZE, LARGEST_MASK = 1600, 1 << 23
JPEG_URL = "data:image/jpeg;base64,"


class Viewer:
    """Shows photos to the models, which it loads when the first one comes. `conf` overrides that of all rules."""

    def __init__(self, make_pipeline: Callable[[], Pipeline], conf: float | None = None) -> None:
        self._make_pipeline, self._conf, self._lock = make_pipeline, conf, threading.Lock()
        self._pipeline: Pipeline | None = None
        self._failure = ""

    def load(self) -> Pipeline:
        with self._lock:
            self._pipeline = self._pipeline or self._make_pipeline()
        return self._pipeline

    @property
    def detector(self) -> Detector | None:
        return self._pipeline.detector if self._pipeline else None

    def look(self, source: ImageSource, name: str) -> Record:
        """Return the photo as the page shows it, and the sighting or why there is none."""
        pixels = read_image(source, name)
        picture = Image.fromarray(pixels)
        picture.thumbnail((SHOWN_SIZE, SHOWN_SIZE))
        picture.save(file := io.BytesIO(), "JPEG", quality=90)
        shown = {"width": pixels.shape[1], "height": pixels.shape[0], "picture": JPEG_URL + _text(file.getvalue())}
        if not self._failure:
            try:
                return {**shown, "sighting": self._sighting(self.load(), pixels)}
            except ModelError as error:  # offline in a classroom, boxes can still be drawn
                if self._pipeline:
                    raise
                self._failure = f"No detector, so add the boxes yourself. {error}"
        return {**shown, "notice": self._failure}

    def _sighting(self, pipeline: Pipeline, pixels: Pixels) -> Record:
        detector, pose = pipeline.detector, pipeline.pose
        lowest = max(FAINTEST_GUESS, detector.least_conf) if self._conf is None else self._conf
        return {
            "detector": detector.name,
            "labels": detector.labels and list(detector.labels),
            "masks": detector.gives_masks,
            "conf": self._conf,
            "lowest": lowest,
            "guesses": _stored(detector.detect(pixels, lowest)),
            "poses": pose and _stored(pose.detect(pixels, POSE_CONF)),
        }


def replayed(scene: Record, rules: RuleSet) -> tuple[Pipeline, Scene]:
    """Return what the command line gives for the photo, with the stored sighting in place of the models."""
    sighting = field_of(scene, "sighting", dict)
    width, height = map(int, checked_size((scene.get("width"), scene.get("height"))))
    if width * height > MAX_PIXELS:
        raise InputError(f"larger than the limit of {MAX_PIXELS // 10**6} megapixels")
    blank = np.zeros((height, width, 3), np.uint8)  # never touched, so it takes no memory
    blank.flags.writeable = False
    guesses, lowest = field_of(sighting, "guesses", list), field_of(sighting, "lowest", int | float)
    detector = Detector(field_of(sighting, "detector", str), partial(_restored, guesses), least_conf=lowest)
    poses = field_of(sighting, "poses", list | None)
    pose = None if poses is None else Detector("pose", partial(_restored, poses), gives_keypoints=True)
    pipeline = Pipeline(rules, detector, conf=field_of(sighting, "conf", int | float | None), pose=pose)
    return pipeline, pipeline(blank)


def picture_of(url: str) -> Pixels:
    return read_image(base64.b64decode(url.removeprefix(JPEG_URL)), "the photo")


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _stored(objects: Objects) -> list[Record]:
    objects = objects.select(slice(MOST_BOXES))
    items = [item.to_dict() for item in objects]
    for item, mask in zip(items, () if objects.masks is None else objects.masks, strict=False):
        item["mask"] = [*mask.shape, _text(zlib.compress(np.packbits(mask).tobytes()))]
    return items


def _restored(items: list[Record], _: Pixels, conf: float) -> Objects:
    items = [item for item in items[:MOST_BOXES] if item["score"] >= conf]
    objects = Objects.from_dicts(items).without("ids")
    return objects.with_columns(masks=[_mask(*i["mask"]) for i in items]) if items and "mask" in items[0] else objects


def _mask(rows: int, columns: int, packed: str) -> np.ndarray:
    bits = zlib.decompressobj().decompress(base64.b64decode(packed), LARGEST_MASK // 8)
    return np.unpackbits(np.frombuffer(bits, np.uint8))[: rows * columns].reshape(rows, columns).view(bool)
