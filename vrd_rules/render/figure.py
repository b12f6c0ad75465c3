"""Lays out the two panels."""

from pathlib import PurePath

from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.fonts import line
from vrd_rules.render.graph_panel import graph_panel
from vrd_rules.render.list_panel import ROW_HEIGHT, list_panel
from vrd_rules.render.looks import looks_of
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import MUTED, Drawing, Rect
from vrd_rules.text import count

MARGIN, TITLE_HEIGHT, CAPTION_HEIGHT, GUTTER = 24, 62, 46, 36
PHOTO_SIZE, PANORAMA_WIDTH, NARROWEST_PANEL = (840, 630), 1260, 420
LIST_WIDTH, GRAPH_WIDTH = 560, 680
MAX_ROWS, VIDEO_ROWS = PHOTO_SIZE[1] // ROW_HEIGHT, 9


def first_relations(scene: Scene, rows: int) -> list[Relation]:
    """Return those that fit, leaving a row to count the rest."""
    return scene.relations[: rows if len(scene.relations) <= rows else rows - 1]


def fitted(scene: Scene, width: float, height: float) -> tuple[int, int]:
    """Return the photo's largest size within these bounds."""
    scale = min(width / scene.width, height / scene.height)
    return max(round(scene.width * scale), 1), max(round(scene.height * scale), 1)


def lay_out(scene: Scene, graph: bool = False) -> Drawing:
    in_video = scene.frame is not None
    most_rows = VIDEO_ROWS if in_video else MAX_ROWS
    listed = first_relations(scene, most_rows)  # in a video, the page keeps its size
    looks = looks_of(scene, listed)
    right_panel, right_width = (graph_panel, GRAPH_WIDTH) if graph else (list_panel, LIST_WIDTH)

    widest = PANORAMA_WIDTH if scene.width > 2.5 * scene.height else PHOTO_SIZE[0]
    photo_width, photo_height = fitted(scene, widest, PHOTO_SIZE[1])
    panel_width = max(photo_width, NARROWEST_PANEL)
    bottom = TITLE_HEIGHT + max(
        photo_height, ROW_HEIGHT * (most_rows if in_video else min(len(scene.relations) or 1, most_rows))
    )
    photo = Rect(MARGIN, TITLE_HEIGHT, MARGIN + photo_width, TITLE_HEIGHT + photo_height)
    list_left = MARGIN + panel_width + GUTTER

    shapes, untagged = photo_panel(scene, photo, listed, looks)
    shapes += right_panel(scene, Rect(list_left, TITLE_HEIGHT, list_left + right_width, bottom), listed, looks)
    caption = count(len(scene.objects), "object") + (f", {untagged:,} without a tag" if untagged else "")
    caption += f", frame {scene.frame}, {scene.time or 0:.2f} s" if in_video else ""
    title_middle, caption_middle = TITLE_HEIGHT / 2 + 2, CAPTION_HEIGHT / 2
    shapes += [
        line(PurePath(scene.image or "Objects").name, MARGIN, title_middle, 24, panel_width, bold=True),
        line("Scene graph" if graph else "Relations", list_left, title_middle, 24, right_width, bold=True),
        line(caption, MARGIN, photo.bottom + caption_middle, 17, panel_width, MUTED),
    ]
    if scene.detector:
        shapes.append(line(f"Detector: {scene.detector}", list_left, bottom + caption_middle, 17, right_width, MUTED))
    width, height = list_left + right_width + MARGIN, bottom + CAPTION_HEIGHT
    return Drawing(width + width % 2, height + height % 2, shapes)  # H.264 needs even sides
