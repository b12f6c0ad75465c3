"""What the page starts with: rule texts, drawn scenes, and the photos and labels that the command named."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from vrd_rules.data.body import POINTS
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.marks import tag_of
from vrd_rules.io.readers.class_names import COCO_LABELS
from vrd_rules.io.readers.pairing import pair, without_suffix
from vrd_rules.io.sources import Photo
from vrd_rules.playground.label_file import LabelFile
from vrd_rules.playground.questions import MOST_BOXES, Record
from vrd_rules.playground.sightings import Viewer
from vrd_rules.rules.engine.geometry import ATTRIBUTES
from vrd_rules.rules.language.expressions import RESERVED_NAMES
from vrd_rules.rules.language.schema import FILE_KEYS, RULE_KEYS
from vrd_rules.rules.presets import preset_paths
from vrd_rules.samples import DRAWN_SCENES, DRAWN_SIZE

FIRST_RULES = "first rules"
MOST_PHOTOS, KEPT_PHOTOS = 10_000, 64


class Materials:
    """`models` is whatever tells these models from those of another start."""

    def __init__(
        self,
        viewer: Viewer,
        photos: Sequence[Photo] = (),
        labels: Path | None = None,
        own_rules: tuple[str, str] | None = None,
        models: object = None,
    ) -> None:
        if len(photos) > MOST_PHOTOS:
            raise InputError(f"the playground takes at most {MOST_PHOTOS:,} photos; name a smaller folder")
        files = {FIRST_RULES: Path(__file__).with_name("first_rules.yaml"), **preset_paths()}
        own = dict([own_rules] if own_rules else [])
        self.presets = own | {name: path.read_text(encoding="utf-8") for name, path in files.items()} | own
        self.viewer, self._models = viewer, tag_of(models)
        self.labels = LabelFile(labels, [photo.path for photo in photos]) if labels else None
        self._place = os.path.realpath(labels) if labels else ""
        self._photos = {self._key(os.path.realpath(photo.path), _size(photo.path)): photo for photo in photos}
        self._names = self._names_in_labels()
        self.look = lru_cache(KEPT_PHOTOS)(self._look)

    def check_photos(self) -> None:
        """Fail now if there is no detector, or if the only photo cannot be read."""
        self.viewer.load()
        if len(self._photos) == 1:
            self.look(*self._photos)

    def start(self, *, may_save: bool) -> Record:
        records, detector = self.labels.records() if self.labels else {}, self.viewer.detector
        scenes = [
            {"key": key, "image": name, "is_photo": True, "record": records.pop(name, None)}
            for key, name in self._names.items()
        ]
        scenes += [{"key": self._key(name), "image": name, "record": record} for name, record in records.items()]
        if not (self.labels and scenes):
            drawn = (Scene.of(objects, DRAWN_SIZE, image=name).to_dict() for name, objects in DRAWN_SCENES.items())
            scenes += [{"key": self._key(r["image"]), "image": r["image"], "drawn": r} for r in drawn]
        described = {key: about["description"] for key, about in (FILE_KEYS | RULE_KEYS).items()}
        return {
            "setting": tag_of(next(iter(self.presets)), scenes[0]["key"]),
            "models": self._models,
            "presets": list(self.presets),
            "scenes": scenes,
            "labels_file": self.labels.path.name if self.labels and may_save else None,
            "detector": {"name": detector.name, "masks": detector.gives_masks} if detector else {},
            "labels": list((detector and detector.labels) or COCO_LABELS),
            "most_boxes": MOST_BOXES,
            "words": {
                "file": list(FILE_KEYS),
                "rule": list(RULE_KEYS),
                "about": described,
                "terms": sorted(RESERVED_NAMES),
                "parts": [*ATTRIBUTES, "label", *POINTS],
            },
        }

    def _key(self, *facts: str) -> str:
        """The browser keeps a scene's work under this."""
        return tag_of(self._place, facts) + tag_of(facts, self._place)

    def _look(self, key: str) -> Record:
        if key not in self._photos:
            raise InputError("this photo is not among those that the playground was started with")
        return self.viewer.look(self._photos[key].path, self._names[key])

    def _names_in_labels(self) -> dict[str, str]:
        """Give each photo the name that its record has already, found as `eval` finds it; or else its own."""
        names = {key: photo.relative.replace(os.sep, "/") for key, photo in self._photos.items()}
        if len(set(names.values())) < len(names):  # namesakes in several of the folders that were named
            names = {key: photo.path.replace(os.sep, "/") for key, photo in self._photos.items()}
        records = self.labels.records() if self.labels else {}
        unnamed = [key for key, name in names.items() if name not in records]
        unclaimed = sorted(records.keys() - set(names.values()))
        pairings = pair(unclaimed, [(without_suffix(self._photos[key].path), "stem") for key in unnamed])
        for image, pairing in zip(unclaimed, pairings, strict=True):
            if pairing.doubt:
                raise InputError(f"cannot tell which photo is the labels' {image}: {pairing.doubt}")
            if pairing.position is not None:
                names[unnamed[pairing.position]] = image
        return names


def _size(path: str) -> str:
    """Another photo under the same name must not get this one's boxes. Its times change too easily to tell."""
    return str(os.path.getsize(path)) if os.path.isfile(path) else ""
