"""What to read and where each figure goes."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.images import ImageSource, read_image
from vrd_rules.io.readers.detections import Detections
from vrd_rules.io.readers.records import Entry, Size
from vrd_rules.io.sources import Photo
from vrd_rules.pipeline import Pipeline

_SAME_SHAPE = 0.02


@dataclass(frozen=True, slots=True)
class Job:
    """One input. With an `entry` its objects come from a file and not from the detector."""

    photo: Photo
    entry: Entry | None = None
    figure: Path | None = None
    place: int | None = None  # of the entry in its file, where the user named no photos
    size: Size | None = None  # for an entry that has none
    content: ImageSource | None = None  # the picture itself, where its path cannot be opened

    def pixels(self) -> Pixels:
        return read_image(self.photo.path if self.content is None else self.content, self.photo.path)

    def found(self, pipeline: Pipeline, conf: float = 1.0) -> Scene:
        """Return the input's objects, ready for `relate`; `conf` is as for `Pipeline.detect`."""
        if self.photo.error:
            raise self.photo.error
        if not self.entry:
            return replace(pipeline.detect(self.pixels(), conf), image=self.photo.path or None)
        size, pixels = None if self.entry.has_size else self.size, None
        lacks_size = not (self.entry.has_size or size)
        try:
            pixels = self.pixels() if self.figure or pipeline.needs_pixels or lacks_size else None
        except InputError as error:
            if self.place is None:
                raise
            no_figure = "add --no-figure" + " and --size WIDTHxHEIGHT" * lacks_size
            fix = "leave out --clip and --pose" if pipeline.needs_pixels else no_figure
            raise InputError(f"{error}; name the photos or their folder, or {fix}") from error
        given = self.entry.scene(pixels.shape[1::-1] if lacks_size and pixels is not None else size)
        if pixels is not None and abs(pixels.shape[1] * given.height / pixels.shape[0] / given.width - 1) > _SAME_SHAPE:
            shapes = f"is {pixels.shape[1]} x {pixels.shape[0]}, but its boxes are for {given.width} x {given.height}"
            raise InputError(f"{self.photo.path}: the upright image {shapes}")
        return replace(given, image=self.photo.path if self.place is None else given.image, pixels=pixels)


def jobs_from_detections(detections: Detections, photos: Sequence[Photo], size: Size | None) -> Iterator[Job]:
    """Pair the photos with their entries, or with no photos, every entry with the photo that it names."""
    for photo, entry in zip(photos, detections.entries_for([Path(photo.path) for photo in photos]), strict=True):
        if isinstance(entry, InputError):
            yield Job(Photo(photo.path, photo.relative, photo.error or entry))
        else:
            yield Job(photo, entry, size=size)
    for place, entry in enumerate(() if photos else detections.entries):
        name = entry.image or "scene"
        beside = os.path.join(detections.path.parent, name)
        # Only the last part names the figure: a record must not choose where files are written.
        relative = PurePath(name.replace("\\", "/")).name or "scene"
        yield Job(Photo(beside if os.path.isfile(beside) else name, relative), entry, place=place, size=size)
