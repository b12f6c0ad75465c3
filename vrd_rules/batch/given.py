"""Takes a pipeline's place when the objects come from a detections file."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from vrd_rules.batch.jobs import Job
from vrd_rules.data.arrays import Pixels
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError
from vrd_rules.io.readers.records import Size
from vrd_rules.relater import Relater
from vrd_rules.rules.ruleset import RuleSet

if TYPE_CHECKING:
    from vrd_rules.rules.explain.absence import WhyNot

_SAME_SHAPE = 0.02


@dataclass(frozen=True)
class GivenObjects:
    relater: Relater
    file_name: str
    conf: float | None
    size: Size | None
    photos_were_named: bool

    @property
    def rules(self) -> RuleSet:
        return self.relater.rules

    @property
    def identity(self) -> tuple[object, ...]:
        return self.relater.identity, self.file_name, self.conf, self.size, self.photos_were_named

    def __call__(self, job: Job) -> Scene:
        entry = job.entry
        assert entry
        size = None if entry.has_size else self.size
        needs_pixels = job.figure or self.relater.scorer or not (entry.has_size or size)
        pixels = self._pixels(job, entry.has_size) if needs_pixels else None
        if pixels is not None and not entry.has_size:
            size = size or (pixels.shape[1], pixels.shape[0])
        given = entry.scene(size)
        if pixels is not None and abs(pixels.shape[1] * given.height / pixels.shape[0] / given.width - 1) > _SAME_SHAPE:
            shapes = f"is {pixels.shape[1]} x {pixels.shape[0]}, but its boxes are for {given.width} x {given.height}"
            raise InputError(f"{job.photo.path}: the upright image {shapes}")
        objects = given.objects if self.conf is None else given.objects.select(given.objects.scores >= self.conf)
        scene = self.relater.for_picture((given.width, given.height), pixels)(objects)
        return replace(
            given,
            objects=scene.objects,
            relations=scene.relations,
            image=job.photo.path if self.photos_were_named else given.image,
            detector=given.detector or self.file_name,
            pixels=pixels,
        )

    def why_not(self, job: Job, sentence: str) -> "WhyNot":
        from vrd_rules.rules.explain.absence import Undetected, why_not

        scene, entry = self(job), job.entry
        assert entry
        sight = Undetected(lambda: entry.scene((scene.width, scene.height)).objects, self.conf or 0)
        return why_not(scene, sentence, sight)

    def _pixels(self, job: Job, has_size: bool) -> Pixels:
        try:
            return job.pixels()
        except InputError as error:
            if self.photos_were_named:
                raise
            otherwise = "add --no-figure" if has_size else "add --no-figure and --size WIDTHxHEIGHT"
            otherwise = "leave out --clip" if self.relater.scorer else otherwise
            raise InputError(f"{error}; name the photos or their folder, or {otherwise}") from error
