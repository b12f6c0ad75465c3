"""The columns of `Objects`: what each holds, how it is checked, and which terms it gives the rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Ints, divide
from vrd_rules.errors import InputError

MAX_OBJECTS, MAX_COORDINATE = 20_000, 1e9

ObjectId = int | str
Polygon = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Column:
    """A tuple with a plain value for each object. `key` names the value on an `Object` and in a record."""

    name: str
    key: str | None
    check: Callable[[Any], Any]
    blank: Any = None  # what an object without a value has

    def checked(self, values: Any, count: int) -> Any:
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise InputError(f"{self.name}: expected a list of {count}, got {values!r:.80}")
        if len(cells := tuple(self.check(list(values)))) != count:
            raise InputError(f"{self.name}: expected {count}, one for each box, got {len(cells)}")
        return cells

    def cells(self, values: Any) -> Sequence[Any]:
        return list(values)

    def take(self, values: Any, index: Ints) -> Any:
        return tuple(map(values.__getitem__, index.tolist()))

    def joined(self, parts: Sequence[Any], counts: Sequence[int]) -> Any:
        return tuple(chain.from_iterable(part or [self.blank] * n for part, n in zip(parts, counts, strict=True)))


@dataclass(frozen=True)
class ArrayColumn(Column):
    """An array with a row of `shape` for each object. `terms` are worked out from its rows, in reference pixels."""

    shape: tuple[int, ...] = ()
    terms: Mapping[str, Callable[[Floats], Floats]] = field(default_factory=dict)
    in_pixels: int = 0  # how many of a row's first numbers are lengths

    def checked(self, values: Any, count: int) -> Any:
        expected = f"{self.name}: expected numbers of shape {(count, *self.shape)}, one row for each box"
        if self.blank is not None and isinstance(values, list | tuple):
            values = [np.full(self.shape, self.blank) if row is None else row for row in values]
        array = numbers(values, expected)
        array = array.reshape(0, *self.shape) if array.shape == (0,) else array
        if array.shape != (count, *self.shape):
            raise InputError(f"{expected}, got shape {array.shape}")
        return self.check(array)

    def cells(self, values: Any) -> Sequence[Any]:
        rows = values.tolist()
        rows = [tuple(map(tuple, row) if values.ndim == 3 else row) for row in rows] if self.shape else rows
        if self.blank is None:
            return rows
        is_blank = (np.isnan(values) | (values == self.blank)).all(axis=tuple(range(1, values.ndim)))
        return [None if blank else row for row, blank in zip(rows, is_blank.tolist(), strict=True)]

    def take(self, values: Any, index: Ints) -> Any:
        return values[index]

    def joined(self, parts: Sequence[Any], counts: Sequence[int]) -> Any:
        model = next(part for part in parts if part is not None)
        blank = np.full((max(counts), *model.shape[1:]), self.blank or 0, model.dtype)
        return np.concatenate([blank[:n] if part is None else part for part, n in zip(parts, counts, strict=True)])


class MaskColumn(ArrayColumn):
    """Masks span the whole image, at any resolution."""

    def checked(self, values: Any, count: int) -> Any:
        masks = np.asarray(on_cpu(values))
        if masks.ndim != 3 or len(masks) != count or 0 in masks.shape[1:]:
            raise InputError(f"{self.name}: expected shape ({count}, height, width), got shape {masks.shape}")
        return self.check(masks)


def on_cpu(values: Any) -> Any:
    return values.detach().cpu().numpy() if hasattr(values, "detach") else values


def numbers(values: Any, expected: str) -> Floats:
    try:
        return np.array(on_cpu(values), dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{expected}, got {values!r:.80}") from error


def _where(good: Bools, values: Floats, key: str, expected: str) -> Floats:
    """Return the values, or name the first object whose row is not all `good`."""
    if not good.all():
        index = int(good.reshape(len(good), -1).all(axis=1).argmin())
        raise InputError(f"{key} {index}: expected {expected}, got {values[index].tolist()!r:.120}")
    return values


def _boxes(boxes: Floats) -> Floats:
    _where(np.abs(boxes) <= MAX_COORDINATE, boxes, "box", "finite pixel coordinates")
    return _where(boxes[:, 2:] >= boxes[:, :2], boxes, "box", "corners x1, y1, x2, y2 with x1 <= x2 and y1 <= y2")


def _scores(scores: Floats) -> Floats:
    return _where((scores >= 0) & (scores <= 1), scores, "score", "a number from 0 to 1")


def _velocity(velocity: Floats) -> Floats:
    return _where(~np.isinf(velocity), velocity, "velocity", "pixels a second")


def _keypoints(points: Floats) -> Floats:
    points[~(np.abs(points) <= MAX_COORDINATE).all(axis=2) | (points[..., 2] == 0)] = 0
    good = (points[..., 2] >= 0) & (points[..., 2] <= 1)
    return _where(good, points, "keypoints", "x, y and a confidence from 0 to 1 for each point")


def _labels(labels: list[Any]) -> Iterable[str]:
    for index, label in enumerate(labels):
        if not isinstance(label, str):
            raise InputError(f'label {index}: expected a name such as "person", got {label!r:.80}')
    return map(str, labels)


def _tracks(values: list[Any]) -> list[ObjectId | None]:
    plain = (value.item() if hasattr(value, "item") else value for value in values)
    ids = [int(value) if isinstance(value, float) and value.is_integer() else value for value in plain]
    if not all(value is None or isinstance(value, ObjectId) for value in ids):
        raise InputError(f"ids and tracks: expected integers or strings, got {ids!r:.80}")
    return ids


def _ids(values: list[Any]) -> list[ObjectId | None]:
    if None in (ids := _tracks(values)) or len(set(ids)) < len(ids):
        raise InputError(f"ids: expected {len(ids)} different integers or strings, got {ids!r:.80}")
    return ids


def _polygon(corners: Any) -> Polygon:
    points = numbers(corners, expected := "polygon: expected corners as [x, y]")
    if points.ndim != 2 or points.shape[1] != 2 or not (np.abs(points) <= MAX_COORDINATE).all():
        raise InputError(f"{expected}, got {corners!r:.80}")
    return tuple(map(tuple, points.tolist()))


_OF_BOX: dict[str, Callable[[Floats], Floats]] = {
    "left": lambda box: box[0],
    "top": lambda box: box[1],
    "right": lambda box: box[2],
    "bottom": lambda box: box[3],
    "cx": lambda box: (box[0] + box[2]) / 2,
    "cy": lambda box: (box[1] + box[3]) / 2,
    "width": lambda box: box[2] - box[0],
    "height": lambda box: box[3] - box[1],
    "area": lambda box: (box[2] - box[0]) * (box[3] - box[1]),
    "aspect": lambda box: divide(box[2] - box[0], box[3] - box[1]),
}
_OF_MOTION: dict[str, Callable[[Floats], Floats]] = {
    "vx": lambda velocity: velocity[0],
    "vy": lambda velocity: velocity[1],
    "speed": lambda velocity: np.hypot(*velocity),
}

COLUMNS = {
    column.name: column
    for column in (
        Column("ids", "id", _ids),
        Column("labels", "label", _labels),
        ArrayColumn("scores", "score", _scores, terms={"score": lambda scores: scores}),
        ArrayColumn("boxes", "box", _boxes, shape=(4,), terms=_OF_BOX, in_pixels=4),
        MaskColumn("masks", None, lambda masks: masks.copy() if masks.dtype == bool else masks > 0.5, False),
        ArrayColumn("keypoints", "keypoints", _keypoints, 0.0, (17, 3), in_pixels=2),
        Column("tracks", "track", _tracks),
        ArrayColumn("velocity", "velocity", _velocity, np.nan, (2,), _OF_MOTION, in_pixels=2),
        Column("missed", "missed", lambda flags: map(bool, flags), False),
        Column("polygons", "polygon", lambda cells: [None if cell is None else _polygon(cell) for cell in cells]),
        Column("seen_as", "seen_as", lambda cells: [None if cell is None else str(cell) for cell in cells]),
    )
}
