"""The objects of one picture, as a table of checked columns."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, Self, overload

import numpy as np
from numpy.typing import ArrayLike

from vrd_rules.data.arrays import Bools, Floats, Ints, Pixels
from vrd_rules.data.columns import COLUMNS, MAX_OBJECTS, ObjectId, Polygon, numbers, on_cpu
from vrd_rules.errors import InputError

Picker = slice | Sequence[int] | Bools | Ints


@dataclass(frozen=True)
class Object:
    """One row of `Objects`; `box` is x1, y1, x2, y2 in pixels."""

    id: ObjectId
    label: str
    score: float
    box: tuple[float, float, float, float]
    keypoints: tuple[tuple[float, float, float], ...] | None = field(default=None, repr=False)
    track: ObjectId | None = field(default=None, repr=False)
    velocity: tuple[float, float] | None = field(default=None, repr=False)  # of its centre, in pixels a second
    missed: bool = field(default=False, repr=False)  # not detected in this frame; the box is its last one
    polygon: Polygon | None = field(default=None, repr=False)  # of a zone, or a line's two ends
    seen_as: str | None = field(default=None, repr=False)  # the label in this frame, where its track's vote differs

    def __str__(self) -> str:
        return self.label if self.label == self.id else f"{self.label} {self.id}"

    def to_dict(self) -> dict[str, Any]:
        return {key: _as_lists(value) for key, value in vars(self).items() if value is not None and value is not False}


class Notes(NamedTuple):
    """What a detector adds about the whole picture."""

    lines: Mapping[str, Floats] = {}  # by name, best first: x1, y1, x2, y2, score. Records and figures show them
    steps: Callable[[Pixels], Iterable[tuple[str, str, Pixels]]] | None = None  # titles, captions and pictures


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Objects:
    """Boxes (x1, y1, x2, y2 in pixels) with labels and scores. A column that was not given is None."""

    columns: Mapping[str, Any]
    notes: Notes
    boxes: Floats
    labels: tuple[str, ...]
    scores: Floats
    masks: Bools | None = None
    keypoints: Floats | None = None
    tracks: tuple[ObjectId | None, ...] | None = None
    velocity: Floats | None = None
    missed: tuple[bool, ...] | None = None
    polygons: tuple[Polygon | None, ...] | None = None
    seen_as: tuple[str | None, ...] | None = None

    def __init__(
        self,
        boxes: ArrayLike = (),
        labels: Iterable[str] = (),
        scores: ArrayLike | None = None,
        *,
        masks: ArrayLike | None = None,
        ids: Iterable[ObjectId] | None = None,
        notes: Notes | None = None,
        **more: Any,
    ) -> None:
        if unknown := more.keys() - COLUMNS.keys():
            raise InputError(f"Objects has no column {min(unknown)}; choose from: {', '.join(COLUMNS)}")
        boxes = numbers(boxes, expected := "boxes: expected shape (N, 4) as x1, y1, x2, y2")
        if boxes.shape != (0,) and boxes.shape[1:] != (4,):
            raise InputError(f"{expected}, got shape {boxes.shape}")
        if len(boxes) > MAX_OBJECTS:
            raise InputError(f"boxes: expected at most {MAX_OBJECTS:,} in one scene, got {len(boxes):,}")
        optional = {name: values for name, values in {"masks": masks, "ids": ids, **more}.items() if values is not None}
        given = {"boxes": boxes, "labels": labels, "scores": np.ones(len(boxes)) if scores is None else scores}
        checked = {name: COLUMNS[name].checked(values, len(boxes)) for name, values in (given | optional).items()}
        self._fill(checked, notes or Notes())

    def _fill(self, columns: Mapping[str, Any], notes: Notes) -> Self:
        for values in columns.values():
            if isinstance(values, np.ndarray):
                values.flags.writeable = False
        vars(self).update(columns, columns=columns, notes=notes)
        return self

    @classmethod
    def from_dicts(cls, items: Sequence[Mapping[str, Any]], notes: Notes | None = None) -> Self:
        """Build from the objects of a scene record."""
        keys = {"id", "label", "score", "box"}.union(*items)
        given: dict[str, Any] = {n: [item.get(c.key) for item in items] for n, c in COLUMNS.items() if c.key in keys}
        given["ids"] = [place if value is None else value for place, value in enumerate(given["ids"])]
        given["scores"] = [1.0 if value is None else value for value in given["scores"]]
        return cls(**given, notes=notes)

    @classmethod
    def from_ultralytics(cls, results: Any) -> Self:
        """Build from one ultralytics `Results`, or the list of one that `model(photo)` returns."""
        if isinstance(results, list) and len(results) == 1:
            results = results[0]
        rotated = getattr(results, "obb", None)
        found = getattr(results, "boxes", None) if rotated is None else rotated
        if found is None:
            raise InputError(f"expected the ultralytics Results of one image, with boxes, got {type(results).__name__}")
        masks = None if results.masks is None else _without_padding(on_cpu(results.masks.data), *results.orig_shape)
        labels = [results.names[int(index)] for index in on_cpu(found.cls)]
        points = _coco_points(getattr(results.keypoints, "data", None))
        return cls(found.xyxy, labels, found.conf, masks=masks, keypoints=points, **_tracked(on_cpu(found.id)))

    @classmethod
    def from_supervision(
        cls, detections: Any, names: Sequence[str] | dict[int, str] | None = None, keypoints: Any = None
    ) -> Self:
        """Build from supervision `Detections` with their `KeyPoints`, or from those alone. `names` labels class ids."""
        if hasattr(detections, "as_detections"):
            keypoints = detections[np.asarray(detections.xy).any(axis=(1, 2))]  # without any point there is no box
            detections = keypoints.as_detections()
        if not hasattr(detections, "xyxy"):
            raise InputError(f"expected supervision Detections, got {type(detections).__name__}")
        labels = detections.data.get("class_name", ())
        if names is not None and detections.class_id is not None:
            try:
                labels = [names[int(index)] for index in detections.class_id]
            except LookupError as error:
                raise InputError(f"names: expected one for each of {set(detections.class_id.tolist())}") from error
        if len(labels) != len(detections.xyxy):
            raise InputError('the Detections have no data["class_name"]: pass names= to label their class ids')
        more = _tracked(detections.tracker_id)
        if keypoints is not None and len(keypoints):
            confidence = keypoints.keypoint_confidence
            more["keypoints"] = _coco_points(
                keypoints.xy if confidence is None else np.dstack([keypoints.xy, confidence])
            )
        return cls(detections.xyxy, labels, detections.confidence, masks=detections.mask, **more)

    @staticmethod
    def joined(parts: Sequence["Objects"]) -> "Objects":
        """Return all the parts' objects in a row, which may be those of many scenes."""
        names, counts = {name for part in parts for name in part.columns}, [*map(len, parts)]
        columns = {name: COLUMNS[name].joined([getattr(part, name) for part in parts], counts) for name in names}
        return _table(columns, parts[0].notes) if parts else Objects()

    @cached_property
    def ids(self) -> tuple[ObjectId, ...]:
        """The ids that were given, or else the positions."""
        return tuple(range(len(self)))

    def select(self, keep: Picker) -> "Objects":
        """Return some of the objects. Given ids stay; without them, the objects are numbered again."""
        index = np.arange(len(self))[keep]
        return _table({name: COLUMNS[name].take(values, index) for name, values in self.columns.items()}, self.notes)

    def with_columns(self, **changed: Any) -> "Objects":
        checked = {name: COLUMNS[name].checked(values, len(self)) for name, values in changed.items()}
        return _table({**self.columns, **checked}, self.notes)

    def with_tracks(self, tracks: Iterable[ObjectId | None]) -> "Objects":
        """Return these objects with a track each, which is also its id."""
        tracks = tuple(tracks)
        ids = self.ids if tracks == self.ids else COLUMNS["ids"].checked(tracks, len(self))
        return _table({**self.columns, "ids": ids, "tracks": ids}, self.notes)

    def without(self, *names: str) -> "Objects":
        return _table({name: values for name, values in self.columns.items() if name not in names}, self.notes)

    def extended(self, added: Sequence[Object]) -> "Objects":
        more = Objects.from_dicts([item.to_dict() for item in added])
        return Objects.joined([self, more]).with_columns(ids=(*self.ids, *more.ids)) if added else self

    @cached_property
    def _rows(self) -> list[Object]:
        given = {"ids": self.ids, **self.columns}
        cells = {c.key: c.cells(given[name]) for name, c in COLUMNS.items() if c.key and name in given}
        return [Object(**dict(zip(cells, row, strict=True))) for row in zip(*cells.values(), strict=True)]

    def __len__(self) -> int:
        return len(self.labels)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> Object: ...
    @overload
    def __getitem__(self, index: Picker) -> "Objects": ...
    def __getitem__(self, index: int | np.integer[Any] | Picker) -> "Object | Objects":
        """Return one object; or for a slice, a mask or positions, those objects with the ids that they have here."""
        if isinstance(index, int | np.integer):
            return self._rows[index]
        return self.with_columns(ids=self.ids).select(index)

    def __iter__(self) -> Iterator[Object]:
        return iter(self._rows)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Objects) or self._rows != other._rows:
            return False
        unkeyed = (name for name, column in COLUMNS.items() if not column.key)
        return all(np.array_equal(getattr(self, name), getattr(other, name)) for name in unkeyed)

    def __reduce__(self) -> tuple[Any, ...]:
        return _table, (self.columns, self.notes)

    def __repr__(self) -> str:
        shown = [*self.labels[:10], "..."] if len(self) > 10 else self.labels
        return f"<Objects: {', '.join(shown) or 'none'}>"

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Floats:
            """A detector's `lines` go by their names."""
            if name not in self.notes.lines:
                raise AttributeError(f"Objects has no {name!r}")
            return self.notes.lines[name]


def _table(columns: Mapping[str, Any], notes: Notes) -> Objects:
    """Build from columns that are checked already."""
    return object.__new__(Objects)._fill(columns, notes)


def _as_lists(value: Any) -> Any:
    return [list(part) if isinstance(part, tuple) else part for part in value] if isinstance(value, tuple) else value


def _coco_points(points: Any) -> Any:
    """Return a library's keypoints if they are COCO's 17. Without confidences, a point at 0, 0 is unknown."""
    if np.shape(points := on_cpu(points))[1:2] != (17,):
        return None
    return points if points.shape[2] == 3 else np.dstack([points, points.any(axis=2)])


def _tracked(tracker_ids: Any) -> dict[str, Any]:
    """Return a tracker's ids as columns. Trackers mark all unconfirmed objects -1, so those count down from there."""
    if tracker_ids is None:
        return {}
    tracks, spare = [int(value) if value >= 0 else None for value in tracker_ids], count(-1, -1)
    firsts = {track: place for place, track in reversed(list(enumerate(tracks))) if track is not None}
    ids = [track if track is not None and firsts[track] == place else next(spare) for place, track in enumerate(tracks)]
    return {"tracks": tracks, "ids": ids}


def _without_padding(masks: Any, height: int, width: int) -> Any:
    """Cut off the border that ultralytics pads its input with, and leaves on its masks."""
    rows, columns = masks.shape[1:]
    scale = min(rows / height, columns / width)
    inner_rows, inner_columns = max(round(height * scale), 1), max(round(width * scale), 1)
    top, left = (rows - inner_rows) // 2, (columns - inner_columns) // 2
    return masks[:, top : top + inner_rows, left : left + inner_columns]
