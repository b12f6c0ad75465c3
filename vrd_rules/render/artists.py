"""The photo panel as ordinary matplotlib artists, in someone else's axes."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Polygon, Rectangle

from vrd_rules.data.scene import Scene
from vrd_rules.render.figure import MAX_ROWS, colours_of, first_relations, fitted
from vrd_rules.render.fonts import font_for, shortened
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import INK, Arrow, Box, Line, Picture, Point, Rect, Text

POINT = 0.55  # of a pixel of the figure's layout, which is made for slides
_PLAIN: dict[str, Any] = {"parse_math": False, "usetex": False}


def plot(scene: Scene, ax: Axes | None, legend: bool) -> Axes:
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
    per_pixel = 72 / ax.figure.dpi / POINT
    width, height = fitted(scene, ax.bbox.width * per_pixel, ax.bbox.height * per_pixel)
    colours = colours_of(listed := first_relations(scene, MAX_ROWS))
    shapes, scale = photo_panel(scene, Rect(0, 0, width, height), listed, colours)[0], scene.width / width

    def placed(point: Point) -> Point:
        return point[0] * scale, point[1] * scale

    # A tag becomes text with a ground of its own, so that the two stay together when the axes are resized.
    grounds = {index + 2: shapes[index + 1] for index, shape in enumerate(shapes[2:]) if isinstance(shape, Text)}
    for index, shape in enumerate(shapes):
        match shape:
            case Picture():
                ax.imshow(shape.pixels, extent=(0, scene.width, scene.height, 0))
            case Box(rect, fill, edge, line_width) if index + 1 not in grounds and index + 2 not in grounds:
                corner, size = placed((rect.left, rect.top)), placed((rect.width, rect.height))
                ax.add_patch(Rectangle(corner, *size, fc=fill or "none", ec=edge or "none", lw=line_width * POINT))
            case Line(points, colour, line_width, fill):
                corners = list(map(placed, points))
                ax.add_patch(Polygon(corners, closed=False, fc=fill or "none", ec=colour, lw=line_width * POINT))
            case Arrow(start, end, colour):
                ax.add_patch(FancyArrowPatch(placed(start), placed(end), fc=colour, ec=INK, lw=0.5, mutation_scale=12))
            case Text(rect, text, size, colour):
                ground = {"fc": getattr(grounds[index], "fill", None), "ec": INK, "lw": 0.5, "pad": 1.5}
                font, place = font_for(text, size * POINT, False), placed(rect.centre)
                ax.text(*place, text, color=colour, font=font, bbox=ground, ha="center", va="center").set(**_PLAIN)
    ax.set(xlim=(0, scene.width), ylim=(scene.height, 0), aspect="equal", xticks=[], yticks=[])
    if legend and listed:
        marks = [Line2D([], [], lw=3, color=colours[(r.object or r.subject).id]) for r in listed]
        texts = [f"{r.score:.2f}  {shortened(r.numbered, 20, 560)}" for r in listed]
        if rest := len(scene.relations) - len(listed):
            marks, texts = [*marks, Line2D([], [], lw=0)], [*texts, f"and {rest:,} more"]
        font = font_for("".join(texts), 10, False)
        key = ax.legend(marks, texts, loc="upper left", bbox_to_anchor=(0, 0), frameon=False, prop=font)
        for label in key.get_texts():
            label.set(**_PLAIN)
    return ax
