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


def timeline(eras: Mapping[Era, Sequence[TableEra]]) -> list[Step]:
    """The steps of these eras in turn. A table that played fewer rounds stays where it closed."""
    steps, start = [], 0
    for era, table_eras in eras.items():
        last = max(max(table_era.rounds, default=0) for table_era in table_eras)
        for number in (*range(0, last, last // MOST_STEPS + 1), last):
            tables = [
                (one.rounds.get(number) if number else one.after) or one.close for one in table_eras
            ]
            steps.append(Step(era, number, start + number, tables))
        start += last + 1
    return steps


def era_bands(steps: Sequence[Step]) -> list[Band]:
    firsts = {step.era: step for step in reversed(steps)}
    lasts = {step.era: step for step in steps}
    return [
        Band(era.title, firsts[era].x - 0.5, last.x + 0.5, era.colour)
        for era, last in lasts.items()
    ]
