"""Bar charts and line charts, and the one way that they are drawn: as SVG text.

Every bar and line carries its own label, so no chart needs a legend or depends on colour.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import count, cycle
from math import ceil, floor, log10

from manyfew.words import ENGLISH, Catalogue, translated

INK, GRID, CARD = "#2a2118", "#e3d6b8", "#fffaee"
FELT, SAND, RUST = "#1d4640", "#b5a482", "#b8431f"
COLOURS = ("#c4401c", "#1f5fbf", "#2a7a2e", "#946600", "#7a3fb0", "#087784", "#b8307c", INK)
DASHES = ("none", "16 8", "3 8", "16 7 3 7")

WIDE, NARROW = 900, 560
"""The widths to draw at, in units of which the type is 24 high: for a projector, and a phone."""
TYPE, ROW, GAP = 24, 30, 12
LETTER = 0.56 * TYPE
"""The mean width of a letter, a little overestimated."""
LINES_HEIGHT = 430

Write = Callable[[float], str]
Point = tuple[float, float]


@dataclass(frozen=True)
class Column:
    """One bar for each row of a chart. A value of None is drawn as a dash."""

    name: str
    values: Sequence[float | None]
    colour: str | Sequence[str] = FELT
    """One for the column, or one for each row."""
    intervals: Sequence[Point] = ()
    """For each row, the ends of a whisker."""


@dataclass(frozen=True)
class Bars:
    """Named columns of bars side by side, on one scale from 0 to `top` or the largest value."""

    title: str
    rows: Sequence[str]
    columns: Sequence[Column]
    write: Write
    top: float = 0


@dataclass(frozen=True)
class Line:
    """Points joined up within each of `runs`. A line with no name is drawn faintly."""

    name: str
    runs: Sequence[Sequence[Point]]
    colour: str = SAND


@dataclass(frozen=True)
class Band:
    """A named stretch of the horizontal axis, such as an era."""

    name: str
    start: float
    end: float
    colour: str


@dataclass(frozen=True)
class Lines:
    """Lines over a horizontal axis that is marked by `bands`, or by `ticks` and a name."""

    title: str
    lines: Sequence[Line]
    write: Write
    bands: Sequence[Band] = ()
    ticks: Sequence[int] = ()
    across: str = ""


Chart = Bars | Lines


def draw(chart: Chart, language: Catalogue = ENGLISH, width: int = WIDE) -> str:
    """The chart as an `<svg>` element, which is also a whole SVG file. Its text is escaped."""
    canvas = _Canvas(language, width)
    height = _draw_bars(canvas, chart) if isinstance(chart, Bars) else _draw_lines(canvas, chart)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="img" aria-label="{escape(canvas.said(chart.title))}"'
        f' font-family="sans-serif" font-size="{TYPE}" fill="{INK}">'
        f'<rect width="100%" height="100%" fill="{CARD}"/>'
        f"{''.join(canvas.shapes + canvas.texts)}</svg>"
    )


class _Canvas:
    """Collects a chart's shapes, and the texts that lie over them."""

    def __init__(self, language: Catalogue, width: int) -> None:
        self.language, self.width = language, width
        self.shapes: list[str] = []
        self.texts: list[str] = []

    def said(self, text: str) -> str:
        """The text in the reader's language, without the control characters that XML refuses."""
        return re.sub("[\x00-\x1f]", " ", translated(text, self.language))

    def room_for(self, *texts: str) -> float:
        return LETTER * max((len(self.said(text)) + 1 for text in texts), default=0)

    def text(self, x: float, y: float, text: str, room: float = WIDE, **style: object) -> None:
        """Write a text whose middle is at the height `y`, cut short if it exceeds `room`."""
        said, letters = self.said(text), max(2, round(room / LETTER))
        shown = said if len(said) <= letters else f"{said[: letters - 1]}…"
        placed = _attributes({"x": x, "y": y + 0.35 * TYPE} | style)
        self.texts.append(f"<text{placed}>{escape(shown, quote=False)}</text>")

    def shape(self, name: str, **attributes: object) -> None:
        self.shapes.append(f"<{name}{_attributes(attributes)}/>")

    def stroke(self, points: Sequence[Point], colour: str, width: float, **style: object) -> None:
        path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        self.shape("polyline", points=path, fill="none", stroke=colour, stroke_width=width, **style)


def _attributes(attributes: Mapping[str, object]) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{escape(str(round(v) if isinstance(v, float) else v))}"'
        for name, v in attributes.items()
    )


def _draw_bars(canvas: _Canvas, chart: Bars) -> int:
    """Draw the bars, and return their height. On a phone, a row's label has a line of its own."""
    stacked = canvas.width < WIDE
    labels = canvas.width if stacked else min(canvas.room_for(*chart.rows), 0.4 * canvas.width)
    left = GAP if stacked else labels + 2 * GAP
    span = (canvas.width - left) / len(chart.columns)
    values = [value for column in chart.columns for value in column.values if value is not None]
    top = max(chart.top, *values, *(high for c in chart.columns for _, high in c.intervals), 0) or 1
    scale = (span - canvas.room_for(*map(chart.write, values)) - 2 * GAP) / top
    heading = ROW + GAP if any(column.name for column in chart.columns) else GAP
    pitch = 2 * ROW + GAP if stacked else max(ROW + GAP, min(2 * ROW, 360 // len(chart.rows)))
    for place, column in enumerate(chart.columns):
        if column.name:
            canvas.text(left + place * span, ROW * 0.7, column.name, span - GAP, font_weight=700)
    for row, label in enumerate(chart.rows):
        y = heading + pitch * (row + 0.5) + stacked * ROW / 2
        canvas.text(GAP, y - stacked * ROW, label, labels)
        for place, column in enumerate(chart.columns):
            x, value = left + place * span, column.values[row]
            if value is None:
                canvas.text(x, y, "–")
                continue
            colour = column.colour if isinstance(column.colour, str) else column.colour[row]
            length = max(2.0, value * scale)
            canvas.shape("rect", x=x, y=y - 14, width=length, height=28, fill=colour)
            if column.intervals:
                low, high = (max(0, end) * scale for end in column.intervals[row])
                canvas.stroke([(x + low, y), (x + high, y)], CARD, 8)
                canvas.stroke([(x + low, y), (x + high, y)], INK, 4)
                length = max(length, high)
            canvas.text(x + length + GAP / 2, y, chart.write(value), font_weight=700)
    return heading + pitch * len(chart.rows) + GAP


def _draw_lines(canvas: _Canvas, chart: Lines) -> int:
    """Draw the lines over their axes, and return the chart's height."""
    points = [point for line in chart.lines for run in line.runs for point in run]
    levels = _levels([y for _, y in points])
    xs = [*(x for x, _ in points), *(x for band in chart.bands for x in (band.start, band.end))]
    names = min(canvas.room_for(*(line.name for line in chart.lines)), 0.27 * canvas.width)
    left = canvas.room_for(*map(chart.write, levels)) + 2 * GAP
    right, top, bottom = canvas.width - names - 3 * GAP, ROW * 0.7, LINES_HEIGHT - 2 * ROW - GAP
    first, last = min(xs), max(xs)

    def at(x: float, y: float = 0) -> Point:
        across = left + (right - left) * (x - first) / (last - first or 1)
        return across, bottom - (bottom - top) * (y - levels[0]) / (levels[-1] - levels[0])

    ends: list[float] = []  # of each row of the bands' names
    for band in chart.bands:
        (start, _), (end, _) = at(band.start), at(band.end)
        room = min(canvas.room_for(band.name), canvas.width - start - GAP, 0.4 * canvas.width)
        row = next((row for row, taken in enumerate(ends) if taken <= start), len(ends))
        ends[row : row + 1] = [start + room + GAP / 2]
        y = bottom + ROW * (row + 0.7)
        size = {"width": end - start, "height": bottom - top}
        canvas.shape("rect", x=start, y=top, fill=band.colour, opacity="0.1", **size)
        # The edge is broken off where other names lie between the axis and its own.
        canvas.stroke([(start, top), (start, bottom)], band.colour, 2)
        canvas.stroke([(start, y - GAP if row else bottom), (start, y + GAP)], band.colour, 2)
        canvas.text(start + 5, y, band.name, room)
    for level in levels:
        _, y = at(first, level)
        canvas.stroke([(left, y), (right, y)], GRID, 2)
        canvas.text(left - GAP, y, chart.write(level), text_anchor="end")
    for tick in chart.ticks:
        canvas.text(at(tick)[0], bottom + ROW * 0.7, str(tick), text_anchor="middle")
    if chart.across:
        canvas.text(canvas.width / 2, bottom + ROW * 1.7, chart.across, text_anchor="middle")

    dashes, tips = cycle(DASHES), []
    for line in sorted(chart.lines, key=lambda line: bool(line.name)):
        thickness, dash = (5, next(dashes)) if line.name else (2, "none")
        runs = [[at(*point) for point in run] for run in line.runs if run]
        for run in runs:
            canvas.stroke(run, line.colour, thickness, stroke_dasharray=dash)
            canvas.shape("circle", cx=run[-1][0], cy=run[-1][1], r=thickness + 2, fill=line.colour)
        if line.name and runs:
            tips.append((runs[-1][-1], line, dash))
    tips.sort(key=lambda tip: tip[0][1])
    heights = _spread_out([y for (_, y), *_ in tips], bottom)
    for (tip, line, dash), y in zip(tips, heights, strict=True):
        canvas.stroke([tip, (right + 2 * GAP - 4, y)], line.colour, 2, stroke_dasharray=dash)
        canvas.text(right + 2 * GAP, y, line.name, names, font_weight=700)
    return bottom + ROW * max(2, len(ends)) + GAP


def _levels(values: Sequence[float]) -> list[float]:
    """At most five round numbers that include 0 and span the values."""
    low, high = min(0, *values), max(0, *values) or 1
    size = floor(log10((high - low) / 4))
    for step in (digit * 10**power for power in count(size) for digit in (1, 2, 2.5, 5)):
        if (last := ceil(high / step)) - (first := floor(low / step)) <= 4:
            break
    return [step * n for n in range(first, last + 1)]


def _spread_out(heights: Sequence[float], lowest: float) -> Iterator[float]:
    """Ascending heights of labels, moved until none overlaps the next or falls below `lowest`."""
    taken = -ROW / 2
    for below, height in zip(range(len(heights) - 1, -1, -1), heights, strict=True):
        taken = max(taken + ROW, min(height, lowest - ROW * below))
        yield taken
