"""The photo panel as ordinary matplotlib artists, in someone else's axes."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Polygon, Rectangle
from matplotlib.patheffects import Normal, Stroke

from vrd_rules.data.scene import Scene
from vrd_rules.render.figure import MAX_ROWS, first_relations, fitted
from vrd_rules.render.fonts import font_for, shortened
from vrd_rules.render.looks import looks_of
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import INK, Arrow, Box, Dashes, Line, Picture, Point, Rect, Shape, Tag

POINT = 0.5  # of a pixel of the figure's layout, which is made for slides
_PLAIN: dict[str, Any] = {"parse_math": False, "usetex": False}


def plot(scene: Scene, ax: Axes | None, legend: bool) -> Axes:
    listed = first_relations(scene, MAX_ROWS)
    looks = looks_of(scene, listed)
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(figsize=(6.4, 4.8 + 0.2 * len(listed) * legend), layout="constrained")[1]
    if legend and listed:
        strokes = [looks[(r.object or r.subject).id].strokes[1] for r in listed]
        marks = [Line2D([], [], color=colour, **_pen(5, dashes)) for colour, _, dashes in strokes]
        texts = [f"{r.score:.2f}  {shortened(r.numbered, 20, 560)}" for r in listed]
        if rest := len(scene.relations) - len(listed):
            marks, texts = [*marks, Line2D([], [], lw=0)], [*texts, f"and {rest:,} more"]
        font = font_for("".join(texts), 10, False)
        key = ax.legend(marks, texts, loc="upper left", bbox_to_anchor=(0, 0), frameon=False, prop=font)
        for label in key.get_texts():
            label.set(**_PLAIN)
    ax.set(xlim=(0, scene.width), ylim=(scene.height, 0), aspect="equal", xticks=[], yticks=[])
    # Tags keep their size in points, so they are placed for the room that the legend leaves to the axes.
    if (figure := ax.get_figure(root=True)) and (engine := figure.get_layout_engine()):
        engine.execute(figure)
    per_pixel = 72 / ax.figure.dpi / POINT
    width, height = fitted(scene, ax.bbox.width * per_pixel, ax.bbox.height * per_pixel)
    for shape in photo_panel(scene, Rect(0, 0, width, height), listed, looks)[0]:
        _add(shape, ax, scene, scene.width / width)
    return ax


def _pen(width: float, dashes: Dashes) -> dict[str, Any]:
    """matplotlib measures dashes in line widths."""
    return {"lw": width * POINT, "ls": (0, [length / width for length in dashes]) if dashes else "-"}


def _add(shape: Shape, ax: Axes, scene: Scene, scale: float) -> None:
    def placed(point: Point) -> Point:
        return point[0] * scale, point[1] * scale

    match shape:
        case Picture():
            ax.imshow(shape.pixels, extent=(0, scene.width, scene.height, 0))
        case Box(rect, fill, edge, width, dashes):
            corner, size = placed((rect.left, rect.top)), placed((rect.width, rect.height))
            ax.add_patch(Rectangle(corner, *size, fc=fill or "none", ec=edge or "none", **_pen(width, dashes)))
        case Line(points, colour, width, fill, dashes):
            corners = list(map(placed, points))
            ax.add_patch(Polygon(corners, closed=False, fc=fill or "none", ec=colour, **_pen(width, dashes)))
        case Arrow(start, end, colour):
            style: dict[str, Any] = {
                "fc": colour,
                "ec": INK,
                "lw": 0.5,
                "mutation_scale": 14,
                "shrinkA": 0,
                "shrinkB": 0,
            }
            ax.add_patch(FancyArrowPatch(placed(start), placed(end), **style))
        case Tag(rect, text, size, colour):
            border = [
                Stroke(foreground=ink, linewidth=width * POINT, dashes=_dash_settings(dashes))
                for ink, width, dashes in shape.border
            ]
            outline = "round,pad=0.2,rounding_size=0.6" if shape.is_round else "square,pad=0.2"
            ground = {"boxstyle": outline, "fc": shape.fill, "lw": 0, "path_effects": [*border, Normal()]}
            font, place = font_for(text, size * POINT, False), placed(rect.centre)
            ax.text(*place, text, color=colour, font=font, bbox=ground, ha="center", va="center").set(**_PLAIN)


def _dash_settings(dashes: Dashes) -> dict[str, Any]:
    return {"dash_offset": 0, "dash_list": [length * POINT for length in dashes] or None}
