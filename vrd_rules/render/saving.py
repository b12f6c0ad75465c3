"""A scene as whichever file a path's ending names. Only pictures load matplotlib."""

from pathlib import Path

from vrd_rules.data.scene import Scene
from vrd_rules.errors import OutputError, UsageError
from vrd_rules.io.files import same_file, write_whole
from vrd_rules.io.naming import FORMATS
from vrd_rules.io.writers.graphs import GRAPH_FORMATS


def file_bytes(scene: Scene, path: Path, other: Scene | None = None, graph: bool = False) -> bytes:
    """Return the figure or the graph file. A figure may show an `other` scene too, and a `graph` for the list."""
    if as_text := GRAPH_FORMATS.get(ending := path.suffix.lower()):
        if other is not None:
            raise UsageError(f"{path}: a graph file holds one scene; a comparison is a .png, .jpg, .svg or .pdf")
        return as_text(scene).encode()
    if ending not in FORMATS:
        graphs = "and a graph's in .graphml, .dot or .json"
        raise UsageError(f"{path}: a figure's name must end in .png, .jpg, .svg or .pdf, {graphs}")
    from vrd_rules.render.export import figure_bytes

    return figure_bytes(scene, FORMATS[ending], other, graph)


def save_scene(scene: Scene, path: Path, other: Scene | None = None, graph: bool = False) -> None:
    check_not_input(scene, path)
    content = file_bytes(scene, path, other, graph)
    with write_whole(path) as file:
        file.write(content)


def check_not_input(scene: Scene, path: Path) -> None:
    if scene.image and same_file(scene.image, path):
        raise OutputError(f"{path}: this is the input image, and it will not be overwritten")
