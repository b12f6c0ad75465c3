"""The terms that conditions can use, measured over many pairs at once. NaN stands for "undefined"."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints, equal_keys
from vrd_rules.data.objects import Objects
from vrd_rules.rules.engine.known import Known
from vrd_rules.rules.engine.masks import touching_shares
from vrd_rules.rules.engine.zones import area_within

ROLES = ("subject", "object")
_OF_BOX = ("left", "top", "right", "bottom", "cx", "cy", "width", "height", "area", "aspect", "score")
_OF_MOTION = ("vx", "vy", "speed")
ATTRIBUTES = (*_OF_BOX, *_OF_MOTION)
FOOT = 0.1  # of a box's height
SMALL_SCENE = 64  # up to this many objects, a term is measured once for all pairs and shared between rules
GRID = 2.0**16


def divide(top: Any, bottom: Any) -> Any:
    has_zero = np.count_nonzero(bottom) < bottom.size  # rarely, and asking is cheaper than replacing
    return top / (np.where(bottom == 0, np.nan, bottom) if has_zero else bottom)


def in_reference_pixels(lengths: Floats, longer_side: float | Floats, reference_size: float | None) -> Floats:
    """Scale lengths, and snap them to a fine grid so that rounding cannot make a resized photo differ."""
    return np.rint(lengths * reference_size / longer_side * GRID) / GRID if reference_size else lengths


def box_columns(boxes: Floats, scores: Floats, sizes: Floats, reference_size: float | None) -> dict[str, Floats]:
    """Return each attribute for every box; `sizes` has the width and height of each box's image."""
    scaled = in_reference_pixels(np.hstack([boxes, sizes]), sizes.max(axis=1, keepdims=True), reference_size)
    left, top, right, bottom, image_width, image_height = np.ascontiguousarray(scaled.T)
    width, height = right - left, bottom - top
    centre = ((left + right) / 2, (top + bottom) / 2)
    values = (left, top, right, bottom, *centre, width, height, width * height, divide(width, height), scores)
    columns = dict(zip(_OF_BOX, values, strict=True)) | dict.fromkeys(_OF_MOTION, np.full(len(boxes), np.nan))
    return {**columns, "image.width": image_width, "image.height": image_height}


class Geometry:
    """Everything that a condition can look at. With `scenes`, the scene of each object, it holds many at once."""

    def __init__(
        self,
        columns: Mapping[str, Floats],
        known: Known,
        params: Mapping[str, float],
        masks: Bools | None = None,
        scenes: Ints | None = None,
    ) -> None:
        self.columns, self.known, self.params, self.masks, self.scenes = columns, known, params, masks, scenes
        self.polygons: dict[int, Floats] = {}
        self.count = len(columns["score"])
        self.shared_terms: dict[str, Any] | None = {} if self.count <= SMALL_SCENE and scenes is None else None

    @classmethod
    def of(
        cls, objects: Objects, size: tuple[float, float], reference_size: float | None, params: Mapping[str, float]
    ) -> "Geometry":
        sizes = np.full((len(objects), 2), size, dtype=np.float64)
        columns = box_columns(objects.boxes, objects.scores, sizes, reference_size)
        geometry = cls(columns, Known(objects.labels), params, objects.masks)
        if objects.extras:
            scaled = partial(in_reference_pixels, longer_side=max(size), reference_size=reference_size)
            vx, vy = scaled(np.array([extra.velocity or (np.nan, np.nan) for extra in objects.extras])).T
            columns.update(vx=vx, vy=vy, speed=_length(vx, vy))
            geometry.polygons = {i: scaled(np.array(e.polygon)) for i, e in enumerate(objects.extras) if e.polygon}
            for index, corners in geometry.polygons.items():
                columns["area"][index] = area_within(corners, *corners.min(axis=0), *corners.max(axis=0))
        return geometry

    @cached_property
    def everyone(self) -> tuple[Ints, Ints]:
        index = np.arange(self.count, dtype=np.int32)
        return index[:, None], index[None, :]

    def all_pairs(self) -> "Pairs":
        """Return the square of all ordered pairs of a small scene."""
        return Pairs(self, *self.everyone, self.shared_terms)

    def within_scenes(self, is_subject: Bools, is_object: Bools | None) -> "Pairs":
        """Return every subject with every other object of its scene; with no objects, with itself."""
        assert self.scenes is not None
        subjects = np.flatnonzero(is_subject)
        if is_object is None:
            return Pairs(self, subjects, subjects)
        partners = np.flatnonzero(is_object)
        left, right = equal_keys(self.scenes[subjects], self.scenes[partners])
        pairs = Pairs(self, subjects[left], partners[right])
        return pairs.take(pairs.subject != pairs.object)

    @cached_property
    def touching(self) -> Floats:
        if self.masks is None:
            return np.broadcast_to(np.nan, (self.count, self.count))
        return touching_shares(self.masks)


class Pairs:
    """Ordered pairs as two index arrays that broadcast together. `pairs["iou"]` measures a term, once."""

    __slots__ = ("geometry", "object", "subject", "terms")

    def __init__(self, geometry: Geometry, subject: Ints, object: Ints, terms: dict[str, Any] | None = None) -> None:
        self.geometry, self.subject, self.object = geometry, subject, object
        self.terms = {} if terms is None else terms

    def __getitem__(self, term: str) -> Any:
        values = self.terms.get(term)
        if values is None:
            shared = self.geometry.shared_terms
            if shared is not None and shared is not self.terms and term in PAIR_TERMS:
                square = shared[term] if term in shared else self.geometry.all_pairs()[term]
                values = square[self.subject, self.object]
            else:
                values = TERMS[term](self)
            self.terms[term] = values
        return values

    def __len__(self) -> int:
        return len(self.subject)

    def index(self, role: str) -> Ints:
        return self.subject if role == "subject" else self.object

    def where(self, keep: Bools) -> "Pairs":
        """Return the pairs that a boolean array of their shape picks, as a flat list."""
        if keep.ndim == 1:
            return self.take(keep)
        rows, columns = keep.nonzero()
        return Pairs(self.geometry, self.subject.take(rows), self.object.take(columns))

    def take(self, index: Bools | Ints | slice) -> "Pairs":
        """Return part of a flat list. Ranks go along, because they cannot be measured again without the rivals."""
        ranks = {term: values[index] for term, values in self.terms.items() if term not in TERMS}
        return Pairs(self.geometry, self.subject[index], self.object[index], ranks)


def _column(name: str, role: str, p: Pairs) -> Any:
    return p.geometry.columns[name].take(p.subject if role == "subject" else p.object)


def _shared_length(low: str, high: str, p: Pairs) -> Any:
    """Return how far two boxes overlap along an axis; negative when they are apart."""
    return np.minimum(p[f"subject.{high}"], p[f"object.{high}"]) - np.maximum(p[f"subject.{low}"], p[f"object.{low}"])


def _length(x: Any, y: Any) -> Any:
    return np.sqrt(x * x + y * y)  # several times faster than np.hypot


def _within_polygons(a: str, b: str, p: Pairs, top: Any, otherwise: Any) -> Any:
    """Where b is a zone, return the area that its polygon shares with a's box from `top` down."""
    for index, corners in p.geometry.polygons.items():
        if (is_zone := p.index(b) == index).any():
            area = area_within(corners, p[f"{a}.left"], top, p[f"{a}.right"], p[f"{a}.bottom"])
            otherwise = np.where(is_zone, area, otherwise)
    return otherwise


def _intersection(p: Pairs) -> Any:
    shared = p["overlap_x"] * p["overlap_y"]
    for a, b in (ROLES, ROLES[::-1]) if p.geometry.polygons else ():
        shared = _within_polygons(a, b, p, p[f"{a}.top"], shared)
    return shared


def _footing(a: str, b: str, p: Pairs) -> Any:
    bottom, height = p[f"{a}.bottom"], FOOT * p[f"{a}.height"]
    shared_y = np.maximum(np.minimum(bottom, p[f"{b}.bottom"]) - np.maximum(bottom - height, p[f"{b}.top"]), 0)
    return divide(_within_polygons(a, b, p, bottom - height, p["overlap_x"] * shared_y), p[f"{a}.width"] * height)


def _inside(a: str, b: str, p: Pairs) -> Any:
    return divide(p["_intersection"], p[f"{a}.area"])


def _down(a: str, b: str, p: Pairs) -> Any:
    return divide(p[f"{a}.cy"] - p[f"{b}.top"], p[f"{b}.height"])


def _touch(a: str, b: str, p: Pairs) -> Any:
    return p.geometry.touching[p.index(a), p.index(b)]


TWO_BOX_FUNCTIONS = {"inside": _inside, "footing": _footing, "down": _down, "touch": _touch}

PAIR_TERMS: dict[str, Callable[[Pairs], Any]] = {
    "_shared_x": partial(_shared_length, "left", "right"),
    "_shared_y": partial(_shared_length, "top", "bottom"),
    "_intersection": _intersection,
    "dx": lambda p: p["object.cx"] - p["subject.cx"],
    "dy": lambda p: p["object.cy"] - p["subject.cy"],
    "distance": lambda p: _length(p["dx"], p["dy"]),
    "gap": lambda p: _length(np.minimum(p["_shared_x"], 0), np.minimum(p["_shared_y"], 0)),
    "overlap_x": lambda p: np.maximum(p["_shared_x"], 0),
    "overlap_y": lambda p: np.maximum(p["_shared_y"], 0),
    "iou": lambda p: divide(p["_intersection"], p["subject.area"] + p["object.area"] - p["_intersection"]),
    **{
        f"{name}({a}, {b})": partial(function, a, b)
        for name, function in TWO_BOX_FUNCTIONS.items()
        for a, b in (ROLES, ROLES[::-1])
    },
}
PAIR_NAMES = tuple(name for name in PAIR_TERMS if name.isidentifier() and not name.startswith("_"))

TERMS: dict[str, Callable[[Pairs], Any]] = {
    **{f"{role}.{name}": partial(_column, name, role) for role in ROLES for name in ATTRIBUTES},
    **{name: partial(_column, name, "subject") for name in ("image.width", "image.height")},
    **PAIR_TERMS,
}
