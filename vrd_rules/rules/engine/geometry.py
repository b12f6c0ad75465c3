"""The terms that conditions can use, measured over many pairs at once. NaN stands for "undefined"."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from vrd_rules.data.arrays import Bools, Floats, Ints, divide, equal_keys
from vrd_rules.data.body import NEARER, POINTS, SIDES, body_points
from vrd_rules.data.columns import COLUMNS, ArrayColumn
from vrd_rules.data.objects import Objects
from vrd_rules.rules.engine.known import Known
from vrd_rules.rules.engine.masks import touching_shares
from vrd_rules.rules.engine.past import Past
from vrd_rules.rules.engine.zones import Zones

ROLES = ("subject", "object")
_COLUMN_OF = {term: column for column in COLUMNS.values() if isinstance(column, ArrayColumn) for term in column.terms}
ATTRIBUTES = tuple(_COLUMN_OF)
_KEYPOINTS: Any = COLUMNS["keypoints"]
FOOT = 0.1  # of a box's height
SMALL_SCENE = 64  # up to this many objects, a term is measured once for all pairs and shared between rules
GRID = 2.0**16


class Geometry:
    """Everything that a condition can look at. With `scenes`, the scene of each object, it holds many at once."""

    def __init__(
        self,
        objects: Objects,
        sizes: ArrayLike,  # the width and height of the image, or of each object's
        reference_size: float | None = None,
        params: Mapping[str, float] | None = None,
        scenes: Ints | None = None,
    ) -> None:
        self.objects, self.count, self.params, self.scenes = objects, len(objects), params or {}, scenes
        self._sizes, self._reference_size = np.full((self.count, 2), sizes, dtype=np.float64).T, reference_size
        self._longer_side = np.maximum(*self._sizes)
        self.known = Known(objects.labels)
        self.past: Past | None = None  # in a stream
        self.shared_terms: dict[str, Any] | None = {} if self.count <= SMALL_SCENE and scenes is None else None
        width, height = self._scaled(self._sizes)
        self._values: dict[str, Floats] = {"image.width": width, "image.height": height}
        self.zones = Zones(objects.polygons, self._scaled) if any(objects.polygons or ()) else None
        if self.zones:
            self.attribute("area")[self.zones.rows] = self.zones.areas

    def _scaled(self, lengths: Floats, rows: Ints | slice = slice(None)) -> Floats:
        """Scale lengths, and snap them to a fine grid so that rounding cannot make a resized photo differ."""
        if not self._reference_size:
            return lengths
        scaled: Floats = np.rint(lengths * self._reference_size / self._longer_side[rows] * GRID) / GRID
        return scaled

    def column(self, column: ArrayColumn) -> Floats:
        """Return a column in reference pixels, with its axes reversed: the objects run along the last."""
        if column.name not in self._values:
            given = getattr(self.objects, column.name)
            values = np.full((*column.shape[::-1], self.count), column.blank) if given is None else given.T.copy()
            if column.in_pixels:
                values[: column.in_pixels] = self._scaled(values[: column.in_pixels])
            self._values[column.name] = values
        return self._values[column.name]

    def attribute(self, name: str) -> Floats:
        """Return a term such as "width" for every object."""
        if name not in self._values:
            self._values[name] = _COLUMN_OF[name].terms[name](self.column(_COLUMN_OF[name]))
        return self._values[name]

    @cached_property
    def body(self) -> dict[str, Any]:
        """The points of every object's body."""
        if self.objects.keypoints is None:
            return dict.fromkeys(POINTS, np.full(self.count, complex("nan+nanj")))
        return body_points(*self.column(_KEYPOINTS))

    @cached_property
    def everyone(self) -> tuple[Ints, Ints]:
        index = np.arange(self.count, dtype=np.int32)
        return index[:, None], index[None, :]

    def all_pairs(self) -> "Pairs":
        """Return the square of all ordered pairs."""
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
        if self.objects.masks is None:
            return np.broadcast_to(np.nan, (self.count, self.count))
        return touching_shares(self.objects.masks)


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
    return p.geometry.attribute(name).take(p.subject if role == "subject" else p.object)


def _shared_length(low: str, high: str, p: Pairs) -> Any:
    """Return how far two boxes overlap along an axis; negative when they are apart."""
    return np.minimum(p[f"subject.{high}"], p[f"object.{high}"]) - np.maximum(p[f"subject.{low}"], p[f"object.{low}"])


def _length(x: Any, y: Any) -> Any:
    return np.sqrt(x * x + y * y)  # several times faster than np.hypot


def _within_polygons(a: str, b: str, p: Pairs, top: Any, otherwise: Any) -> Any:
    """Where b is a zone, return the area that its polygon shares with a's box from `top` down."""
    zones = p.geometry.zones
    if zones is None or not zones.is_zone[p.index(b)].any():
        return otherwise
    rows, *box = np.broadcast_arrays(p.index(b), p[f"{a}.left"], top, p[f"{a}.right"], p[f"{a}.bottom"])
    areas, is_zone = np.array(np.broadcast_to(otherwise, rows.shape)), zones.is_zone[rows]
    areas[is_zone] = zones.areas_within(rows[is_zone], *(side[is_zone] for side in box))
    return areas


def _intersection(p: Pairs) -> Any:
    shared = p["overlap_x"] * p["overlap_y"]
    for a, b in (ROLES, ROLES[::-1]) if p.geometry.zones else ():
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


def gap_to_box(point: Any, role: str, p: Pairs) -> Any:
    x = point.real.clip(p[f"{role}.left"], p[f"{role}.right"])
    return _length(point.real - x, point.imag - point.imag.clip(p[f"{role}.top"], p[f"{role}.bottom"]))


def _point(name: str, role: str, p: Pairs) -> Any:
    return p.geometry.body[name].take(p.index(role))


def _nearer(part: str, a: str, b: str, p: Pairs) -> Any:
    """Return a's left or right `part`, whichever is nearer to b's box; or if both are in it, to its centre."""
    left, right = (p[f"{a}.{side}_{part}"] for side in SIDES)
    if p.geometry.objects.keypoints is None:
        return left + p[f"{b}.left"]  # unknown, in the pairs' shape
    centre = p[f"{b}.cx"] + 1j * p[f"{b}.cy"]
    to_left, to_right = (gap_to_box(point, b, p) + 1e-6 * np.abs(point - centre) for point in (left, right))
    return np.where((to_left <= to_right) | np.isnan(to_right), left, right)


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
    **{f"{a}.{part}": partial(_nearer, part, a, b) for part in NEARER for a, b in (ROLES, ROLES[::-1])},
}
PAIR_NAMES = tuple(name for name in PAIR_TERMS if name.isidentifier() and not name.startswith("_"))

TERMS: dict[str, Callable[[Pairs], Any]] = {
    **{f"{role}.{name}": partial(_column, name, role) for role in ROLES for name in ATTRIBUTES},
    **{name: partial(_column, name, "subject") for name in ("image.width", "image.height")},
    **{f"{role}.{name}": partial(_point, name, role) for role in ROLES for name in POINTS},
    **PAIR_TERMS,
}
