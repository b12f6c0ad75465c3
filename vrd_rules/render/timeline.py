"""A video's events as bars along time."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePath

from matplotlib.ticker import MaxNLocator

from vrd_rules.data.relations import Event
from vrd_rules.render.export import save_drawing
from vrd_rules.render.fonts import line
from vrd_rules.render.shapes import FAINT, MUTED, PALETTE, Box, Drawing, Rect, Shape

WIDTH, NAMES_WIDTH, MARGIN, TOP, ROW_HEIGHT = 1400, 420, 24, 70, 30
MOST_ROWS = 40


def save_timeline(events: Sequence[Event], name: str, span: tuple[float, float], step: float, path: Path) -> None:
    (first, last), rows = span, defaultdict(list)
    length = max(last - first, 1e-3)
    for event in events:
        rows[event.relation.numbered].append(event)
    longest = set(sorted(rows, key=lambda row: -sum(event.end - event.start for event in rows[row]))[:MOST_ROWS])
    shown, colours = [row for row in rows if row in longest], dict[str, str]()
    left, bottom = MARGIN + NAMES_WIDTH, TOP + ROW_HEIGHT * max(len(shown), 1)
    scale = (WIDTH - 2 * MARGIN - left) / length
    title = PurePath(name).name + (f", from {first:.2f} s" if first else "")
    shapes: list[Shape] = [line(title, MARGIN, TOP / 2, 24, WIDTH - 2 * MARGIN, bold=True)]
    for tick in (tick for tick in MaxNLocator(10, steps=[1, 2, 5, 10]).tick_values(0, length) if 0 <= tick <= length):
        x = left + tick * scale
        shapes += [
            Box(Rect(x, TOP - 6, x + 1, bottom + 6), FAINT),
            line(f"{tick:g} s", x - 8, bottom + 20, 15, 90, MUTED),
        ]
    for position, row in enumerate(shown):
        middle = TOP + (position + 0.5) * ROW_HEIGHT
        shapes.append(line(row, MARGIN, middle, 18, NAMES_WIDTH - 12))
        for event in rows[row]:
            colour = colours.setdefault(event.relation.predicate, PALETTE[len(colours) % len(PALETTE)])
            start, end = left + (event.start - first) * scale, left + (event.end + step - first) * scale
            shapes.append(Box(Rect(start, middle - 10, max(end, start + 2), middle + 10), colour))
    if not shown:
        shapes.append(line("No events", MARGIN, TOP + ROW_HEIGHT / 2, 18, NAMES_WIDTH, MUTED))
    if len(rows) > len(shown):
        shapes.append(line(f"and {len(rows) - len(shown):,} shorter ones", MARGIN, bottom + 20, 18, NAMES_WIDTH, MUTED))
    save_drawing(Drawing(WIDTH, bottom + 48, shapes), path)
