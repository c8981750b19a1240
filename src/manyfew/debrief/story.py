"""The shape of a debrief or a lab report: chapters, each a sentence over its chart and table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from manyfew.debrief.charts import Bars, Chart, Write
from manyfew.economy import Settings


@dataclass(frozen=True)
class Sheet:
    """A chart's figures as a table. Each row starts with its heading."""

    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]

    @classmethod
    def of(cls, caption: str, heading: str, bars: Bars) -> Self:
        """A bar chart's figures, with a `heading` above the labels of its rows."""
        columns = ([written(bars.write, value) for value in c.values] for c in bars.columns)
        rows = [list(row) for row in zip(bars.rows, *columns, strict=True)]
        return cls(caption, [heading, *(column.name for column in bars.columns)], rows)


def written(write: Write, value: float | None) -> str:
    """A figure as a table shows it."""
    return "–" if value is None else write(value)


@dataclass(frozen=True)
class Pending:
    """Bot games that are not there yet."""

    note: str
    jobs: tuple[str, ...] = ()
    """The ids of the jobs to wait for; none if waiting will not help."""


@dataclass(frozen=True)
class Guess:
    """What students are asked to predict before they see a chart."""

    question: str
    options: Sequence[str]
    right: Sequence[int]
    """The indexes of the options that the headline bears out."""


@dataclass(frozen=True)
class Chapter:
    """One slide. Its `sheet`, `notes` and `names` are one tap away, and the rest is on show."""

    id: str
    title: str
    sentence: str
    """The headline."""
    charts: Sequence[Chart] = ()
    sheet: Sheet | None = None
    ask: str = ""
    """A question for the class."""
    notes: str = ""
    """How to read the chart, and which rules are behind it."""
    guess: Guess | None = None
    table: Sheet | None = None
    """Figures to show in place of a chart."""
    names: Sequence[str] = ()
    """Who made which choice, if that was asked for."""
    bots: bool = False
    pending: Pending | None = None


@dataclass(frozen=True)
class Story:
    title: str
    summary: str
    chapters: Sequence[Chapter]
    games: Sequence[Settings] = ()
    """What was played, which decides what the story says that it cannot show."""
    overview: Sheet | None = None
    eras: Sequence[str] = ()
    """The keys of the eras that it tells of."""
