"""Many bot games of Economic Systems, summed up by era."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from operator import add
from typing import Any, Final, NamedTuple

from manyfew.economy import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    PRINTED_ERAS,
    Event,
    Settings,
    checks,
    era_infos,
    era_key,
)
from manyfew.economy.board import BOARD
from manyfew.economy.bots import TEMPERAMENTS, played
from manyfew.economy.measures import gini
from manyfew.economy.settings import DEFAULT_ROUNDS
from manyfew.runtime.split import Split
from manyfew.words import say

MAX_GAMES: Final = 100_000_000
MAX_SEED: Final = 2**128
TURNS_A_TASK: Final = 5000  # about a tenth of a second
DEFAULT_PLAYERS: Final = 4
DEFAULT_BOTS: Final = ("self-interested",)
FEWEST_TO_COMPARE: Final = 5  # fewer games often agree by chance, and so show no spread at all

# What is measured at each era's close, over every seat: one who is out counts with nothing.
MEASURES: Final = (
    *("gini", "gini_opening", "total_wealth", "poorest", "richest", "bankruptcies", "turns_lost"),
)

Row = dict[str, Any]


@dataclass(init=False, unsafe_hash=True)
class Study:
    """What to play. Bad values raise ValueError.

    `rounds` is one number for every era, or one for each. `bots` are temperaments, dealt round the
    table and repeated as needed. Any other argument is an option of `Settings`, such as `work` or
    `era_documents`, and is kept in `settings` with the eras and rounds.
    """

    games: int
    players: int
    seed: int
    bots: tuple[str, ...]
    settings: Settings

    def __init__(
        self,
        games: int,
        players: int = DEFAULT_PLAYERS,
        eras: Sequence[str] = PRINTED_ERAS,
        rounds: int | Sequence[int] = DEFAULT_ROUNDS,
        seed: int = 0,
        bots: Sequence[str] = DEFAULT_BOTS,
        **options: Any,
    ) -> None:
        checks.whole(games, "games", 1, MAX_GAMES)
        if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
            seats = {"fewest": MIN_PLAYERS, "most": MAX_PLAYERS}
            raise ValueError(say("The number of players must be from {fewest} to {most}.", **seats))
        if type(seed) is not int or abs(seed) >= MAX_SEED:
            raise ValueError("The seed must be a whole number of at most 128 bits.")
        for temperament in checks.items(bots, "bots", players) or [None]:
            checks.one_of(temperament, "A bot", TEMPERAMENTS)
        settings = Settings.from_json({"eras": eras, "rounds": rounds, **options})
        if None in settings.rounds or settings.gated or settings.play_on:
            raise ValueError(
                "A study needs a number of rounds for every era, and waits for nobody."
            )
        self.games, self.players, self.seed = games, players, seed
        self.bots, self.settings = tuple(bots), settings

    @property
    def temperaments(self) -> list[str]:
        return [self.bots[seat % len(self.bots)] for seat in range(self.players)]

    @property
    def turns_a_game(self) -> int:
        """The turns in one game, if nobody goes out."""
        return self.players * sum(rounds or 0 for rounds in self.settings.rounds)

    def to_json(self) -> dict[str, Any]:
        """The study as plain data. `rounds` has one number for each era, and `bots` one temperament
        for each seat."""
        own = {"games": self.games, "players": self.players, "seed": self.seed}
        options = self.settings.to_json()
        del options["gated"], options["play_on"]
        return own | {"bots": self.temperaments} | options


@dataclass
class Tally:
    """A running mean and spread (Welford's method), so that no game has to be kept."""

    count: int = 0
    mean: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        gap = value - self.mean
        self.mean += gap / self.count
        self.squares += gap * (value - self.mean)

    def to_json(self) -> dict[str, float]:
        """The mean and spread. `low` and `high` bound the 95% interval of the mean. No measure goes
        below 0."""
        sd = math.sqrt(self.squares / (self.count - 1)) if self.count > 1 else 0.0
        margin = _student_t(self.count - 1) * sd / math.sqrt(self.count) if sd else 0.0
        low, high = max(0.0, self.mean - margin), self.mean + margin
        return {"mean": self.mean, "low": low, "high": high, "sd": sd}


def _student_t(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for the fewest games, then by Fisher's expansion."""
    exact = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return exact.get(freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)


def enough_games(*eras: Mapping[str, Any]) -> bool:
    """Whether these entries of `Summary.to_json()["eras"]` can be compared."""
    return all(era["games"] >= FEWEST_TO_COMPARE for era in eras)


def clearly_apart(one: Mapping[str, Any], other: Mapping[str, Any], measure: str) -> bool:
    """Whether two such entries differ by more than luck: their intervals do not overlap."""
    a, b = one[measure], other[measure]
    return enough_games(one, other) and (a["low"] > b["high"] or b["low"] > a["high"])


@dataclass
class Summary:
    study: Study
    games: int = 0
    turns: int = 0
    landings: list[int] = field(default_factory=lambda: [0] * len(BOARD))
    eras: dict[str, dict[str, Tally]] = field(default_factory=dict)
    """By key: an era's name, and `name--2` if it comes again."""

    def rows(self) -> list[Row]:
        """One tidy row for each era and measure: era, measure, games, mean, low, high, sd."""
        return [
            {"era": era, "measure": measure, "games": tally.count, **tally.to_json()}
            for era, tallies in self.eras.items()
            for measure, tally in tallies.items()
        ]

    def to_json(self) -> dict[str, Any]:
        """An era that no game reached is left out, and each says how many `games` did."""
        planned = {
            key: {"era": info["name"], "key": key, "title": info["label"], "colour": info["colour"]}
            for key, info in era_infos(self.study.settings).items()
        }
        return {
            "games": self.games,
            "turns": self.turns,
            "landings": self.landings,
            "settings": self.study.to_json(),
            "planned": list(planned.values()),
            "eras": [
                planned[key]
                | {"games": tallies["gini"].count}
                | {measure: tally.to_json() for measure, tally in tallies.items()}
                for key, tallies in self.eras.items()
            ],
        }


class Outcome(NamedTuple):
    """The totals and rows of one batch of games."""

    games: int
    turns: int
    landings: list[int]
    rows: list[Row]


def simulate(
    study: Study,
    *,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    each_row: Callable[[Row], object] | None = None,
) -> Summary:
    """Play the study. The figures depend on it alone, not on where the games are played.

    `jobs` and `cluster` are as for `run_batch`. `progress` is told how many games are done, of
    how many; an exception from it stops the run. `each_row` gets a row for each game and era, in
    order: `game`, `era` and the MEASURES.
    """
    from manyfew.runtime.server.batches import run_batch  # a browser imports this module too

    outcomes = run_batch(partial(_play_batch, study), _batches(study), jobs=jobs, cluster=cluster)
    with closing(outcomes):
        return _summed_up(study, outcomes, progress, each_row)


def simulation(study: Study) -> Split[Summary]:
    """The work of `simulate(study)` in parts, for the server's queue to share out."""
    return Split(partial(_play_batch, study), list(_batches(study)), partial(_summed_up, study))


def _summed_up(
    study: Study,
    outcomes: Iterable[Outcome],
    progress: Callable[[int, int], None] | None = None,
    each_row: Callable[[Row], object] | None = None,
) -> Summary:
    summary = Summary(study)
    for outcome in outcomes:
        summary.games += outcome.games
        summary.turns += outcome.turns
        summary.landings = list(map(add, summary.landings, outcome.landings))
        for row in outcome.rows:
            if row["era"] not in summary.eras:
                summary.eras[row["era"]] = {measure: Tally() for measure in MEASURES}
            for measure, tally in summary.eras[row["era"]].items():
                tally.add(row[measure])
            if each_row:
                each_row(row)
        if progress:
            progress(summary.games, study.games)
    return summary


def games_a_task(turns_a_game: int) -> int:
    return max(1, min(TURNS_A_TASK // turns_a_game, 100))


def _batches(study: Study) -> Iterator[range]:
    size = games_a_task(study.turns_a_game)
    return (range(first, min(first + size, study.games)) for first in range(0, study.games, size))


def _play_batch(study: Study, numbers: range) -> Outcome:
    settings, temperaments = study.settings, study.temperaments
    turns, landings, rows = 0, [0] * len(BOARD), []
    for number in numbers:
        game = played(settings, study.seed * MAX_GAMES + number, temperaments, record=False)
        turns += game.turn_count
        landings = list(map(add, landings, game.table.landings))
        rows += [{"game": number + 1, **row} for row in measured(game.take_events())]
    return Outcome(len(numbers), turns, landings, rows)


def measured(standings: list[Event]) -> Iterator[Row]:
    """A row of the MEASURES for each era of one game."""
    openings = [event for event in standings if event["moment"] == "after_opening"]
    closes = [event for event in standings if event["moment"] == "close"]
    for opening, close in zip(openings, closes, strict=True):
        worths = [player["net_worth"] for player in close["players"]]
        yield {
            "era": era_key(close),
            "gini": gini(worths),
            "gini_opening": gini(player["net_worth"] for player in opening["players"]),
            "total_wealth": sum(worths),
            "poorest": min(worths),
            "richest": max(worths),
            "bankruptcies": _bankruptcies(close) - _bankruptcies(opening),
            "turns_lost": sum(player["turns_lost"] for player in close["players"]),
        }


def _bankruptcies(standings: Event) -> int:
    """The bankruptcies so far. Where players come straight back, standings count them."""
    return sum(each.get("bankruptcies", each["out"] == "bankrupt") for each in standings["players"])
