"""Where each photo's figure goes."""

import os
from collections.abc import Callable
from pathlib import Path

from vrd_rules.io.naming import FORMATS, names_a_file
from vrd_rules.io.outputs import Output, Outputs
from vrd_rules.io.provenance import Provenance
from vrd_rules.io.sources import Photo
from vrd_rules.io.writers.graphs import GRAPH_FORMATS


class FigureNames:
    """`output` is what `-o` says. A file that it names is refused at once; a default name is found when it is due."""

    def __init__(self, outputs: Outputs, output: str | None, inputs: int) -> None:
        self._outputs, self._folder, self._file = outputs, Path(output or ""), None
        if output is not None and names_a_file(output, inputs):
            self._file = outputs.named(output, [*FORMATS, *GRAPH_FORMATS])

    def of(self, photo: Photo, is_unedited: Callable[[Path], object] = lambda _: False) -> Output:
        origin = Provenance([photo.path])
        if self._file:
            self._file.origin = origin
            return self._file
        below, name = os.path.split(photo.relative)
        stem, patterns = os.path.splitext(name)[0], ["{stem}_relations{number}.png"]
        return self._outputs.default(self._folder / below, stem, patterns, origin, is_unedited=is_unedited)[0]
