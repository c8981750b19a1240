"""Eras laid end to end, for a chart of net worth by round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from manyfew.debrief.charts import Band
from manyfew.debrief.eras import Era, Standings, TableEra

MOST_STEPS = 30
"""An era with more rounds is drawn from every second round, or third, and so on."""


@dataclass(frozen=True)
class Step:
    """Every table's standings at one moment of an era."""

    era: Era
    round: int
    """0 is just after the opening, or the close of an era that has no other figures."""
    x: int
    tables: Sequence[Standings]


def timeline(eras: Mapping[Era, Sequence[TableEra]]) -> tuple[list[Step], list[Band]]:
    """The steps of these eras in turn, and a band for each era.

    A table that played fewer rounds stays where it closed.
    """
    steps, bands, start = [], [], 0
    for era, played in eras.items():
        last = max(max(one.rounds, default=0) for one in played)
        for n in (*range(0, last, last // MOST_STEPS + 1), last):
            tables = [(one.rounds.get(n) if n else one.after) or one.close for one in played]
            steps.append(Step(era, n, start + n, tables))
        bands.append(Band(era.title, start - 0.5, start + last + 0.5, era.colour))
        start += last + 1
    return steps, bands
