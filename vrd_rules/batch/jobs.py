"""What to read and where each figure goes."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from vrd_rules.data.arrays import Pixels
from vrd_rules.errors import InputError, UsageError
from vrd_rules.io.files import same_file
from vrd_rules.io.images import ImageSource, read_image
from vrd_rules.io.naming import FORMATS, format_of
from vrd_rules.io.sources import Photo

if TYPE_CHECKING:
    from vrd_rules.io.readers.detections import Detections
    from vrd_rules.io.readers.records import Entry


@dataclass(frozen=True, slots=True)
class Job:
    """One input. With an `entry` its objects come from a file and not from the detector."""

    photo: Photo
    entry: "Entry | None" = None
    figure: Path | None = None
    place: int | None = None  # of the entry in its file
    content: ImageSource | None = None  # the picture itself, where its path cannot be opened

    def pixels(self) -> Pixels:
        return read_image(self.photo.path if self.content is None else self.content, self.photo.path)


def jobs_from_detections(detections: "Detections", photos: Sequence[Photo]) -> Iterator[Job]:
    """Pair the photos with their entries, or with no photos, every entry with the photo that it names."""
    for photo, entry in zip(photos, detections.entries_for([Path(photo.path) for photo in photos]), strict=True):
        if isinstance(entry, InputError):
            yield Job(Photo(photo.path, photo.relative, photo.error or entry))
        else:
            yield Job(photo, entry)
    for place, entry in enumerate(() if photos else detections.entries):
        name = entry.image or "scene"
        beside = os.path.join(detections.path.parent, name)
        # Only the last part names the figure: a record must not choose where files are written.
        relative = PurePath(name.replace("\\", "/")).name or "scene"
        yield Job(Photo(beside if os.path.isfile(beside) else name, relative), entry, place=place)


def with_figures(jobs: Sequence[Job], output: str | None, other_inputs: int = 0) -> Iterator[Job]:
    """Give each job a figure of its own that is none of the inputs."""
    if output is not None and names_a_file(output, len(jobs) + other_inputs):
        format_of(Path(output))
        for job in jobs:
            if same_file(job.photo.path, output):
                raise UsageError(f"{output}: this is the input image, and it will not be overwritten")
            yield replace(job, figure=Path(output))
        return
    folder = Path(output or "")
    # Compared without case, as macOS and Windows do.
    taken = {os.path.realpath(job.photo.path).casefold() for job in jobs if "_relations" in job.photo.path.casefold()}
    root = os.path.realpath(folder)
    next_number: dict[str, Iterator[int]] = {}
    for job in jobs:
        stem = os.path.splitext(job.photo.relative)[0]
        name = f"{stem}_relations.png"
        while (key := os.path.join(root, name).casefold()) in taken:
            name = f"{stem}_relations_{next(next_number.setdefault(stem.casefold(), count(2)))}.png"
        taken.add(key)
        yield replace(job, figure=folder / name)


def names_a_file(output: str, inputs: int) -> bool:
    """Say whether `-o` is a file, and not a folder."""
    path = Path(output)
    if (
        output.endswith(("/", os.sep))
        or os.path.isdir(path)
        or not re.fullmatch(r"\.([a-z]+|mp4)", path.suffix.lower())
    ):
        return False
    if inputs > 1 and path.suffix.lower() in (*FORMATS, ".mp4"):
        raise UsageError(f"{output}: one file cannot hold the figures of {inputs} inputs; give -o a folder")
    return inputs <= 1
