"""Scenes for the labels' images, from a predictions file, a detections file or photos."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import numpy as np

from vrd_rules.data.arrays import Ints
from vrd_rules.data.objects import Objects
from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError, cause, log
from vrd_rules.evaluation.datasets import Dataset, image_key, scene_of, vrd_names
from vrd_rules.evaluation.scene_table import SceneTable
from vrd_rules.extras import needing
from vrd_rules.io.images import upright_size
from vrd_rules.io.readers.detections import Detections
from vrd_rules.io.readers.entries import Entry, NoSizeError, Size
from vrd_rules.io.readers.pairing import Pairing, pair, without_suffix
from vrd_rules.io.readers.records import read_scenes
from vrd_rules.io.sources import find_photos


def positions_in(names: Sequence[str], wanted: Sequence[str], where: Path) -> list[int | None]:
    """Find each wanted image among `names`, whose folders and even endings may differ."""
    pairings = pair(wanted, [(without_suffix(name), "stem") for name in names])
    _check_clear(wanted, pairings, where)
    found = [pairing.position for pairing in pairings]
    if found.count(None) == len(found):
        example = f", and this has {names[0]}" if names else ""
        raise InputError(f"{where}: none of the labelled images is here; the labels have {wanted[0]}{example}")
    return found


def _check_clear(wanted: Sequence[str], pairings: Sequence[Pairing], where: Path) -> None:
    for name, pairing in zip(wanted, pairings, strict=True):
        if pairing.doubt:
            raise InputError(f"{where}: cannot tell which is the labels' {name}: {pairing.doubt}")


def find_labelled_photos(dataset: Dataset, folder: Path) -> list[str | None]:
    paths = [photo.path for photo in find_photos([folder]) if not photo.error]
    return [None if at is None else paths[at] for at in positions_in(paths, dataset.truth.images, folder)]


def aligned(dataset: Dataset, scenes: Iterable[Scene | None], where: Path) -> SceneTable:
    """Return one scene for each labelled image; a missing one is empty."""
    nothing = Scene.of(Objects(), (1, 1))
    missing = []

    def filled() -> Iterator[Scene]:
        for name, scene in zip(dataset.truth.images, scenes, strict=True):
            missing.extend([] if scene else [name])
            yield scene or nothing

    table = SceneTable.of(filled())
    if missing:
        log.warning(
            "%s has nothing for %d labelled images, such as %s; they count as missed", where, len(missing), missing[0]
        )
    return table


def in_labels_pixels(dataset: Dataset, table: SceneTable) -> SceneTable:
    if not dataset.has_sizes:
        return table
    scale = np.tile(dataset.truth.sizes / table.sizes, 2)[table.image_of]
    return replace(table, objects=table.objects.with_columns(boxes=table.boxes * scale), sizes=dataset.truth.sizes)


def saved_predictions(dataset: Dataset, path: Path, labels: Path) -> SceneTable:
    scenes = _matlab_results(dataset, path, labels) if path.suffix.lower() == ".mat" else list(read_scenes(path))
    positions = positions_in([scene.image or "" for scene in scenes], dataset.truth.images, path)
    return aligned(dataset, (None if at is None else scenes[at] for at in positions), path)


def saved_detections(
    dataset: Dataset, detections: Detections, photos: Sequence[str | None] | None, conf: float | None
) -> SceneTable:
    images, path = dataset.truth.images, detections.path
    _check_clear(images, pairings := detections.pairings(images, on_disk=False), path)
    entries = detections.entries_for(images, pairings)
    if all(isinstance(entry, InputError) for entry in entries):
        raise InputError(f"{path}: none of the labelled images is here; the labels have {images[0]}")

    def scene(entry: Entry, size: Size, photo: str | None) -> Scene:
        try:
            found = entry.scene(size if dataset.has_sizes else upright_size(photo)[0] if photo else None)
        except NoSizeError as error:
            if error.in_shares:  # a guess from the labels' boxes would move every one of these
                raise InputError(
                    f"{error}, and nor do the labels; name the folder of the photos with --photos"
                ) from error
            found = entry.scene(size)
        return replace(found, objects=found.objects.select(found.objects.scores >= (conf or 0)))

    columns = zip(entries, dataset.truth.sizes.tolist(), photos or [None] * len(images), strict=True)
    return aligned(
        dataset, (None if isinstance(e, InputError) else scene(e, (w, h), p) for e, (w, h), p in columns), path
    )


def rows_in_labels(predicted: SceneTable, given: SceneTable) -> Ints | None:
    """If every predicted object is one of the labels' own boxes, return which; otherwise None. A zone may be -1."""
    if predicted.label_of is given.label_of:
        return np.arange(len(given.boxes))

    def identities(table: SceneTable) -> Iterator[tuple[object, ...]]:
        columns = zip(table.image_of.tolist(), table.label_of.tolist(), table.boxes.round(1).tolist(), strict=True)
        return ((image, table.labels[label], *box) for image, label, box in columns)

    rows = {identity: row for row, identity in enumerate(identities(given))}
    found = [rows.get(identity, -1) for identity in identities(predicted)]
    is_given = (row >= 0 or zone for row, zone in zip_longest(found, predicted.objects.polygons or ()))
    return np.array(found) if found and all(is_given) else None


def _matlab_results(dataset: Dataset, path: Path, labels: Path) -> list[Scene]:
    """Read results in the layout of the VRD paper's code (Lu et al. 2016), whose ids start at 1."""
    with needing("fit", "reading a .mat file"):
        from scipy.io import loadmat

    objects, predicates = vrd_names([labels.parent, path.parent])
    sizes = dict(zip(map(image_key, dataset.truth.images), dataset.truth.sizes.tolist(), strict=True))
    keys = ("rlp_labels_ours", "rlp_confs_ours", "sub_bboxes_ours", "obj_bboxes_ours")
    try:
        results, names = loadmat(path), loadmat(path.with_name("imagePath.mat"))["imagePath"].ravel()
        scenes = []
        for (name,), ids, scores, subjects, partners in zip(
            names, *(results[key].ravel() for key in keys), strict=True
        ):
            columns = zip(ids.astype(int).tolist(), subjects.tolist(), partners.tolist(), strict=True)
            triples = [((objects[s - 1], a), predicates[p - 1], (objects[o - 1], b)) for (s, p, o), a, b in columns]
            scenes.append(scene_of(str(name), sizes.get(image_key(name)), triples, scores.ravel().tolist()))
    except Exception as error:  # SciPy raises many types for a file that is not MATLAB's
        expected = f"a MATLAB file with {', '.join(keys)}, and imagePath.mat beside it"
        raise InputError(f"{path}: expected {expected}: {cause(error)}") from error
    return scenes
