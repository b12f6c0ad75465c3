"""The objects of one picture, as validated arrays."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from vrd_rules.data.arrays import Bools, Floats, Ints
from vrd_rules.errors import InputError

MAX_OBJECTS = 20_000
MAX_COORDINATE = 1e9

ObjectId = int | str
Polygon = tuple[tuple[float, float], ...]


class Extras(NamedTuple):
    """What only a tracked object or a zone has: the last fields of an `Object`."""

    track: ObjectId | None = None
    velocity: tuple[float, float] | None = None
    missed: bool = False
    polygon: Polygon | None = None


@dataclass(frozen=True)
class Object:
    """One object; `box` is x1, y1, x2, y2 in pixels."""

    id: ObjectId
    label: str
    score: float
    box: tuple[float, float, float, float]
    track: ObjectId | None = field(default=None, repr=False)
    velocity: tuple[float, float] | None = field(default=None, repr=False)  # of its centre, in pixels a second
    missed: bool = field(default=False, repr=False)  # not detected in this frame; the box is its last one
    polygon: Polygon | None = field(default=None, repr=False)  # of a zone

    def __str__(self) -> str:
        return self.label if self.label == self.id else f"{self.label} {self.id}"

    @property
    def extras(self) -> Extras:
        return Extras(self.track, self.velocity, self.missed, self.polygon)

    def to_dict(self) -> dict[str, Any]:
        record = {"id": self.id, "label": self.label, "score": self.score, "box": list(self.box)}
        for name, value in self.extras._asdict().items():
            if value is not None and value is not False:
                record[name] = np.array(value).tolist() if isinstance(value, tuple) else value
        return record


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Objects:
    """Boxes (x1, y1, x2, y2 in pixels) with labels and scores. Masks span the whole image, at any resolution."""

    boxes: Floats
    labels: tuple[str, ...]
    scores: Floats
    masks: Bools | None
    ids: tuple[ObjectId, ...]
    extras: tuple[Extras, ...] | None
    axes: Floats | None  # of symmetry, best first: x1, y1, x2, y2, score

    def __init__(
        self,
        boxes: ArrayLike = (),
        labels: Iterable[str] = (),
        scores: ArrayLike | None = None,
        *,
        masks: ArrayLike | None = None,
        ids: Iterable[ObjectId] | None = None,
        extras: Sequence[Extras] | None = None,
        axes: Floats | None = None,
    ) -> None:
        xyxy = _checked_boxes(boxes)
        count = len(xyxy)
        fields = {
            "boxes": xyxy,
            "labels": _checked_labels(labels, count),
            "scores": _checked_scores(np.ones(count) if scores is None else scores, count),
            "masks": None if masks is None else _checked_masks(masks, count),
            "ids": tuple(range(count)) if ids is None else _checked_ids(ids, count),
            "extras": tuple(extras) if extras and any(extra != Extras() for extra in extras) else None,
            "axes": axes,
        }
        for name, value in fields.items():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False
            object.__setattr__(self, name, value)

    @classmethod
    def from_ultralytics(cls, results: Any) -> Self:
        """Build from one ultralytics `Results`, or the list of one that `model(photo)` returns."""
        if isinstance(results, list) and len(results) == 1:
            results = results[0]
        rotated = getattr(results, "obb", None)
        found = getattr(results, "boxes", None) if rotated is None else rotated
        if found is None:
            raise InputError(f"expected the ultralytics Results of one image, with boxes, got {type(results).__name__}")
        masks = None
        if results.masks is not None:
            masks = _without_padding(_on_cpu(results.masks.data), *results.orig_shape)
        labels = [results.names[int(index)] for index in _on_cpu(found.cls)]
        return cls(_on_cpu(found.xyxy), labels, _on_cpu(found.conf), masks=masks)

    @classmethod
    def from_supervision(cls, detections: Any, names: Sequence[str] | dict[int, str] | None = None) -> Self:
        """Build from supervision `Detections`; `names` turns class ids into labels where they carry no class names."""
        if not hasattr(detections, "xyxy"):
            raise InputError(f"expected supervision Detections, got {type(detections).__name__}")
        labels = detections.data.get("class_name", ())
        if names is not None and detections.class_id is not None:
            try:
                labels = [names[int(index)] for index in detections.class_id]
            except LookupError as error:
                raise InputError(
                    f"names: expected one for each class id in {set(detections.class_id.tolist())}"
                ) from error
        if len(labels) != len(detections.xyxy):
            raise InputError('the Detections have no data["class_name"]: pass names= to label their class ids')
        return cls(detections.xyxy, labels, detections.confidence, masks=detections.mask)

    def select(self, keep: Bools | Ints, *, renumber: bool = False) -> "Objects":
        """Return the objects that a boolean or index array picks."""
        index = np.arange(len(self))[keep]
        return Objects(
            self.boxes[index],
            [self.labels[i] for i in index],
            self.scores[index],
            masks=None if self.masks is None else self.masks[index],
            ids=None if renumber else [self.ids[i] for i in index],
            extras=self.extras and [self.extras[i] for i in index],
            axes=self.axes,
        )

    def extended(self, added: Sequence[Object]) -> "Objects":
        """Return these objects and some more, which have empty masks."""
        items = [*self, *added]
        return Objects(
            *([getattr(item, name) for item in items] for name in ("box", "label", "score")),
            masks=None if self.masks is None else np.pad(self.masks, [(0, len(added)), (0, 0), (0, 0)]),
            ids=[item.id for item in items],
            extras=[item.extras for item in items],
            axes=self.axes,
        )

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, index: int) -> Object:
        x1, y1, x2, y2 = self.boxes[index].tolist()
        extras = self.extras[index] if self.extras else ()
        return Object(self.ids[index], self.labels[index], float(self.scores[index]), (x1, y1, x2, y2), *extras)

    def __iter__(self) -> Iterator[Object]:
        return map(self.__getitem__, range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Objects) and list(self) == list(other)

    def __repr__(self) -> str:
        shown = [*self.labels[:10], "..."] if len(self) > 10 else self.labels
        return f"<Objects: {', '.join(shown) or 'none'}>"


def _on_cpu(values: Any) -> Any:
    return values.detach().cpu().numpy() if hasattr(values, "detach") else values


def _without_padding(masks: Any, height: int, width: int) -> Any:
    """Cut off the border that ultralytics pads its input with, and leaves on its masks."""
    rows, columns = masks.shape[1:]
    scale = min(rows / height, columns / width)
    inner_rows, inner_columns = max(round(height * scale), 1), max(round(width * scale), 1)
    top, left = (rows - inner_rows) // 2, (columns - inner_columns) // 2
    return masks[:, top : top + inner_rows, left : left + inner_columns]


def _numbers(name: str, values: ArrayLike, expected: str) -> Floats:
    try:
        return np.array(_on_cpu(values), dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name}: expected numbers of shape {expected}, got {values!r:.80}") from error


def _checked_boxes(values: ArrayLike) -> Floats:
    boxes = _numbers("boxes", values, "(N, 4)")
    if boxes.shape == (0,):
        boxes = boxes.reshape(0, 4)
    if boxes.ndim != 2 or boxes.shape[1] != 4:
        raise InputError(f"boxes: expected shape (N, 4) as x1, y1, x2, y2, got shape {boxes.shape}")
    if len(boxes) > MAX_OBJECTS:
        raise InputError(f"boxes: expected at most {MAX_OBJECTS:,} in one scene, got {len(boxes):,}")
    for good, expected in (
        (np.abs(boxes) <= MAX_COORDINATE, "finite pixel coordinates"),
        (boxes[:, 2:] >= boxes[:, :2], "corners x1, y1, x2, y2 with x1 <= x2 and y1 <= y2"),
    ):
        if not good.all():
            index = int(good.all(axis=1).argmin())
            raise InputError(f"box {index}: expected {expected}, got {boxes[index].tolist()}")
    return boxes


def _checked_labels(values: Iterable[str], count: int) -> tuple[str, ...]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise InputError(f"labels: expected a list of {count} names, got {values!r}")
    labels = tuple(values)
    if len(labels) != count:
        raise InputError(f"labels: expected {count}, one for each box, got {len(labels)}")
    for index, label in enumerate(labels):
        if not isinstance(label, str):
            raise InputError(f'label {index}: expected a name such as "person", got {label!r:.80}')
    return tuple(map(str, labels))


def _checked_scores(values: ArrayLike, count: int) -> Floats:
    scores = _numbers("scores", values, f"({count},)")
    if scores.shape != (count,):
        raise InputError(f"scores: expected shape ({count},), one for each box, got shape {scores.shape}")
    good = (scores >= 0) & (scores <= 1)
    if not good.all():
        raise InputError(f"score {good.argmin()}: expected a number from 0 to 1, got {scores[good.argmin()]}")
    return scores


def _checked_masks(values: ArrayLike, count: int) -> Bools:
    masks = np.asarray(_on_cpu(values))
    if masks.ndim != 3 or len(masks) != count or 0 in masks.shape[1:]:
        raise InputError(f"masks: expected shape ({count}, height, width), got shape {masks.shape}")
    return masks.copy() if masks.dtype == bool else masks > 0.5


def _checked_ids(values: Iterable[ObjectId], count: int) -> tuple[ObjectId, ...]:
    ids = tuple(value.item() if isinstance(value, np.generic) else value for value in values)
    ids = tuple(int(value) if isinstance(value, float) and value.is_integer() else value for value in ids)
    if not all(isinstance(value, ObjectId) for value in ids) or not len(ids) == len(set(ids)) == count:
        raise InputError(f"ids: expected {count} different integers or strings, got {list(ids)!r:.80}")
    return ids
