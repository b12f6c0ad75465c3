"""What the page asks for, as plain data in and out."""

import io
import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from PIL import Image

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, ModelError
from vrd_rules.io.images import ImageSource, read_image
from vrd_rules.io.readers.class_names import COCO_LABELS
from vrd_rules.pipeline import Pipeline
from vrd_rules.render.export import figure_bytes
from vrd_rules.render.shapes import TEXT_ON
from vrd_rules.rules.explain.trials import Trials
from vrd_rules.rules.language.editing import with_param
from vrd_rules.rules.language.loader import parse_rules
from vrd_rules.rules.presets import preset_paths
from vrd_rules.rules.problems import RuleProblems
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.samples import DRAWN_SCENES, DRAWN_SIZE

MOST_BOXES, MOST_LISTED, MOST_TRIALS, KEPT_PHOTOS = 300, 100, 12, 20
SHOWN_SIZE = 1600
FIRST_RULES = "first rules"

Record = dict[str, Any]


@lru_cache(maxsize=8)
def _rules(text: str) -> RuleSet:
    return parse_rules(text, "rules.yaml")  # with no folder, `extends` can name no file


class Playground:
    """It keeps photos, and nothing else: every question brings its own rules and boxes."""

    def __init__(self, make_pipeline: Callable[[], Pipeline], own_rules: tuple[str, str] | None = None) -> None:
        self._make_pipeline, self._lock = make_pipeline, threading.Lock()
        files = {FIRST_RULES: Path(__file__).with_name("first_rules.yaml"), **preset_paths()}
        own = dict([own_rules] if own_rules else [])
        self.presets = own | {name: path.read_text(encoding="utf-8") for name, path in files.items()} | own
        self.photos: dict[str, Pixels] = {}
        self._own_scenes: list[Record] = []

    @cached_property
    def _pipeline(self) -> Pipeline:
        return self._make_pipeline()

    def open_with(self, photo: Path) -> None:
        """Start the page on this photo. Unlike a later one, it must work."""
        pixels = read_image(photo)
        self._own_scenes.append(self._kept(photo.name, pixels, self._pipeline(pixels)))

    def start(self) -> Record:
        drawn = (Scene.of(objects, DRAWN_SIZE, image=name).to_dict() for name, objects in DRAWN_SCENES.items())
        scenes = [*self._own_scenes, *drawn]
        return {"presets": list(self.presets), "scenes": scenes, "labels": COCO_LABELS, "colours": TEXT_ON}

    def add_photo(self, name: str, source: ImageSource) -> Record:
        pixels = read_image(source, name)
        with self._lock:
            try:
                return self._kept(name, pixels, self._pipeline(pixels))
            except ModelError as error:  # offline in a classroom, boxes can still be drawn
                return {**self._kept(name, pixels, None), "notice": f"No detector, so add the boxes yourself. {error}"}

    def _kept(self, name: str, pixels: Pixels, scene: Scene | None) -> Record:
        picture, key = Image.fromarray(pixels), secrets.token_urlsafe(16)
        picture.thumbnail((SHOWN_SIZE, SHOWN_SIZE))
        self.photos[key] = read_image(picture)
        if len(self.photos) > KEPT_PHOTOS:  # the first may be the one that the page starts on
            del self.photos[list(self.photos)[1]]
        objects = [item.to_dict() for item in scene.objects if not item.polygon] if scene else []
        about = {"image": name, "photo": key, "width": pixels.shape[1], "height": pixels.shape[0]}
        return {**about, "objects": objects[:MOST_BOXES], "detector": scene and scene.detector}

    def jpeg(self, key: str) -> bytes:
        if key not in self.photos:
            raise InputError("this photo is no longer kept; open it again")
        Image.fromarray(self.photos[key]).save(file := io.BytesIO(), "JPEG", quality=90)
        return file.getvalue()

    def relate(self, question: Record) -> Record:
        """Return the relations, the trials of the `chosen` boxes and the params; or the problems of the rules."""
        text = _field(question, "rules", str)
        try:
            rules = _rules(text)
        except RuleProblems as error:
            return {"problems": [problem.to_dict() for problem in error.problems]}
        for name, value in _field(question, "set", dict, {}).items():
            rules.with_params({name: value})  # which checks both
            rules = _rules(text := with_param(text, name, value))
        scene = _scene(question, rules)
        ids = scene.objects.ids
        chosen = [ids.index(item) for item in _field(question, "chosen", list, [])[:2] if item in ids]
        trials = Trials(scene).between(chosen[0], chosen[-1]) if chosen else []
        return {
            "problems": [],
            "rules": text if "set" in question else None,
            "params": rules.params,
            "zones": [item.to_dict() for item in scene.objects if item.polygon],
            "relations": [{**r.to_dict(), "sentence": r.numbered} for r in scene.relations[:MOST_LISTED]],
            "count": len(scene.relations),
            "trials": [trial.to_dict() for trial in trials[:MOST_TRIALS]],
        }

    def figure(self, question: Record) -> bytes:
        scene = _scene(question, _rules(_field(question, "rules", str)))
        return figure_bytes(replace(scene, pixels=self.photos.get(_field(question["scene"], "photo", str, ""))), "png")


def _scene(question: Record, rules: RuleSet) -> Scene:
    given = Scene.from_dict(_field(question, "scene", dict))
    if len(given.objects) > MOST_BOXES:
        raise InputError(f"the playground takes at most {MOST_BOXES} boxes")
    return Pipeline.for_given(rules).relate(given)


def _field(question: Any, key: str, kind: type, default: Any = None) -> Any:
    value = question.get(key, default) if isinstance(question, dict) else None
    if not isinstance(value, kind):
        raise InputError(f'the request needs "{key}" as {kind.__name__}')
    return value
