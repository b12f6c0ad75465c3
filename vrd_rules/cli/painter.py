"""Draws one photo's figure in a second process.

matplotlib takes as long to import as the model takes to load and run, and in one interpreter they take turns.
"""

import argparse
import os
import pickle
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from vrd_rules.data.scene import Scene
from vrd_rules.io.files import cache_folder
from vrd_rules.io.naming import FORMATS
from vrd_rules.models.detectors import DEFAULT_MODEL
from vrd_rules.parallel import usable_cores
from vrd_rules.render.saving import file_bytes

LARGEST_PHOTO = 1 << 20  # bytes; the pixels of a larger one cost more to send than is gained
LARGEST_MODEL = 8 << 20


def pays_for(sources: Sequence[str]) -> bool:
    """Say whether this is one small photo, in a process that is safe to fork."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and "onnxruntime" not in sys.modules
    is_photo = len(sources) == 1 and Path(sources[0]).suffix.lower() in FORMATS and os.path.isfile(sources[0])
    return can_fork and is_photo and usable_cores() > 1 and os.path.getsize(sources[0]) <= LARGEST_PHOTO


def has_small_model(options: argparse.Namespace) -> bool:
    """Say whether the detector is done before matplotlib is, even on one core. More would only slow that down."""
    weights = Path(options.model or cache_folder() / f"{DEFAULT_MODEL}.pt")
    is_alone = not (options.clip or options.clip_model or options.pose or options.pose_model)
    return is_alone and os.path.isfile(weights) and weights.stat().st_size <= LARGEST_MODEL


class SidePainter:
    """Stands in for `file_bytes`, once. The process ends after that figure, or as soon as this one has gone."""

    def __init__(self) -> None:
        (questions, ask), (answers, answer) = os.pipe(), os.pipe()
        if not os.fork():
            try:
                os.close(ask)
                os.close(answers)
                os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a reader must not wait for this process
                import_module("vrd_rules.render.export")
                with open(questions, "rb") as question, open(answer, "wb") as reply:
                    pickle.dump(file_bytes(*pickle.load(question)), reply)
            finally:
                os._exit(0)
        os.close(questions)
        os.close(answer)
        self._ask, self._answers = ask, answers

    def __call__(self, scene: Scene, path: Path, other: Scene | None, graph: bool) -> bytes:
        shown = replace(scene, relations=replace(scene.relations, origin=None, uncut=None))  # spares sending the rules
        with suppress(OSError, EOFError, pickle.UnpicklingError), open(self._answers, "rb") as answer:
            with open(self._ask, "wb") as question:
                pickle.dump((shown, path, other, graph), question, pickle.HIGHEST_PROTOCOL)
            content: bytes = pickle.load(answer)
            return content
        return file_bytes(scene, path, other, graph)  # it failed there, so let the error be raised here
