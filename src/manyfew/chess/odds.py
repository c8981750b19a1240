"""How the engine's games against itself have ended. benchmarks/chess_odds.py measures them."""

import json
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from manyfew.chess.options import Rules

CURVE_RULES = Rules(last_stand="on")
"""The curve varies only the number of proletarians. Without the last stand, most games draw."""


class Odds(NamedTuple):
    """One setting's measured results. With no `level`, the engine had its default budget."""

    rules: Rules
    socialists: int
    draws: int
    capitalists: int
    level: int | None = None
    fen: str | None = None
    median_plies: int | None = None
    long_plies: int | None = None
    """Nine games in ten were no longer."""

    @property
    def games(self) -> int:
        return self.socialists + self.draws + self.capitalists

    @property
    def score(self) -> float:
        """The socialists' share of the points, a draw being half."""
        return (self.socialists + self.draws / 2) / self.games


@cache
def measured(table: Literal["rows", "presets", "curve"] = "rows") -> tuple[Odds, ...]:
    settings = json.loads((files(__package__) / "data" / f"odds-{table}.json").read_bytes())
    return tuple(Odds(**row | {"rules": Rules.from_options(row["rules"])}) for row in settings)


def curves() -> dict[int, list[Odds]]:
    """The measured results with ever more proletarians, by level."""
    levels = dict.fromkeys(odds.level for odds in measured("curve") if odds.level)
    return {level: [odds for odds in measured("curve") if odds.level == level] for level in levels}


def tipping_point(curve: list[Odds]) -> int | None:
    """The fewest proletarians from which on the socialists always scored at least half."""
    short = max((odds.rules.army for odds in curve if odds.score < 0.5), default=0)
    return min((odds.rules.army for odds in curve if odds.rules.army > short), default=None)
