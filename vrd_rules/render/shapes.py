"""What a figure is made of, in pixels from its top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from vrd_rules.data.arrays import Pixels

INK, MUTED, FAINT, WHITE = "#1a1a1a", "#666666", "#e4e4e4", "#ffffff"
# Okabe and Ito's colours, which stay distinct with colour blindness, each with the text colour that reads on it.
TEXT_ON = {
    "#e69f00": INK,
    "#56b4e9": INK,
    "#009e73": WHITE,
    "#f0e442": INK,
    "#cc79a7": INK,
    "#0072b2": WHITE,
    "#d55e00": WHITE,
}
PALETTE = tuple(TEXT_ON)

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


@dataclass(frozen=True)
class Box:
    rect: Rect
    fill: str | None = None
    edge: str | None = None
    line_width: float = 0


@dataclass(frozen=True)
class Text:
    """One line of plain text, centred on the height of `rect` and starting at its left."""

    rect: Rect
    text: str
    size: float
    colour: str = INK
    bold: bool = False


@dataclass(frozen=True)
class Arrow:
    start: Point
    end: Point
    colour: str
    line_width: float


@dataclass(frozen=True)
class Line:
    """Through all its points; it is closed if the last is the first."""

    points: Sequence[Point]
    colour: str
    line_width: float
    fill: str | None = None


@dataclass(frozen=True)
class Picture:
    rect: Rect
    pixels: Pixels


Shape = Box | Text | Arrow | Line | Picture


@dataclass(frozen=True)
class Drawing:
    """Shapes from back to front."""

    width: int
    height: int
    shapes: list[Shape]
