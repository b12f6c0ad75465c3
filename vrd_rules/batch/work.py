"""Doing one job."""

from dataclasses import dataclass, replace

from vrd_rules.arrays import Pixels
from vrd_rules.batch.jobs import Job
from vrd_rules.errors import InputError
from vrd_rules.media.images import read_image
from vrd_rules.pipeline import Pipeline
from vrd_rules.records.entry import Entry, Size
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.scene import Scene

_SAME_SHAPE = 0.02


@dataclass(frozen=True)
class GivenObjects:
    """Takes a pipeline's place when the objects come from a detections file."""

    rules: RuleSet
    file_name: str
    conf: float | None
    min_score: float | None
    size: Size | None
    photos_were_named: bool

    def __call__(self, job: Job, entry: Entry) -> Scene:
        size = None if entry.has_size else self.size
        needs_pixels = job.figure is not None or not (entry.has_size or size)
        pixels = self._pixels(job, entry) if needs_pixels else None
        if pixels is not None and not entry.has_size:
            size = size or (pixels.shape[1], pixels.shape[0])
        given = entry.scene(size)
        if pixels is not None and abs(pixels.shape[1] * given.height / pixels.shape[0] / given.width - 1) > _SAME_SHAPE:
            shapes = f"is {pixels.shape[1]} x {pixels.shape[0]}, but its boxes are for {given.width} x {given.height}"
            raise InputError(f"{job.photo.path}: the upright image {shapes}")
        objects = given.objects if self.conf is None else given.objects.select(given.objects.scores >= self.conf)
        scene = self.rules.apply(objects, (given.width, given.height), min_score=self.min_score)
        image = job.photo.path if self.photos_were_named else given.image
        return replace(scene, image=image, detector=given.detector or self.file_name, pixels=pixels)

    def _pixels(self, job: Job, entry: Entry) -> Pixels:
        try:
            return read_image(job.photo.path)
        except InputError as error:
            if self.photos_were_named:
                raise
            otherwise = "--no-figure" if entry.has_size else "--no-figure and --size WIDTHxHEIGHT"
            raise InputError(f"{error}; name the photos or their folder, or add {otherwise}") from error


def do_job(job: Job, finder: Pipeline | GivenObjects) -> Scene:
    """Find the job's scene and write its figure."""
    if job.photo.error:
        raise job.photo.error
    if isinstance(finder, GivenObjects):
        assert job.entry
        scene = finder(job, job.entry)
    else:
        scene = finder(job.photo.path)
    if job.figure:
        scene.save(job.figure)
    return scene
