"""The workshop's "Try it": bots play a changed era and its original, on the same dice."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from math import inf
from statistics import fmean, stdev
from typing import Any, NamedTuple

from manyfew.economy import PRINTED_ERAS, EraDocument, check_era, era_info, era_infos
from manyfew.economy.bots import play_game
from manyfew.lab.simulate import FEWEST_TO_COMPARE, Row, Study, measured
from manyfew.runtime.split import Split

GAMES = 300
GAMES_A_PART = 20
LEDGER_GAMES = 60
"""Games whose every payment is recorded, which is several times slower."""
CLEAR_ERRORS = 3
"""Standard errors. Some twenty figures are compared, so two would often point at luck."""
PLAYERS = 5
ROUNDS = 8
ROUNDS_BEFORE = 4
"""Of the first printed era, which leaves the wealth unequal."""
MEASURES = ("gini", "total_wealth", "poorest", "richest", "bankruptcies")
NAME = "trial"
"""Both eras play under it, so that equal rules make an equal study."""
STARTS = ("equal", "unequal")

ByGame = dict[int, float]


class Figures(NamedTuple):
    """One study's results game by game: its measures, and its payments by their labels."""

    measures: dict[str, ByGame]
    payments: dict[str, ByGame]


def as_later_era(era: EraDocument, name: str) -> EraDocument:
    """The era with its roles dealt by lot, since those at birth tie it to first place."""
    return check_era(era.to_json() | {"name": name, "roles_dealt": "lot"})


def trial_studies(
    era: EraDocument, original: EraDocument, options: Mapping[str, Any]
) -> list[Study]:
    """The studies of a trial: for each of the STARTS, the original's and then the era's."""

    def study(document: EraDocument, start: str) -> Study:
        first = start == STARTS[0]
        played = document.to_json() | {"name": NAME} if first else as_later_era(document, NAME)
        eras = {NAME: ROUNDS} if first else {PRINTED_ERAS[0]: ROUNDS_BEFORE, NAME: ROUNDS}
        chosen: dict[str, Any] = {**options, "era_documents": [played]}
        return Study(GAMES, PLAYERS, [*eras], [*eras.values()], **chosen)

    return [study(document, start) for start in STARTS for document in (original, era)]


def trial_games(study: Study) -> Split[Figures]:
    """The work of playing one of the `trial_studies`."""
    return Split(partial(_play, study), range(GAMES), partial(_figures, study), GAMES_A_PART)


def _play(study: Study, game: int) -> tuple[list[Row], Counter[str]]:
    """One game's measures by era and, in a ledger game from an equal start, its sums by reason."""
    record = len(study.settings.eras) == 1 and game < LEDGER_GAMES
    events = play_game(study.settings, game, study.temperaments, record=record)
    paid: Counter[str] = Counter()
    for event in events:
        if event["type"] == "money":
            paid[event["reason"]] += event["amount"]
    return list(measured([event for event in events if event["type"] == "standings"])), paid


def _figures(study: Study, games: Iterable[tuple[list[Row], Counter[str]]]) -> Figures:
    figures = Figures({measure: {} for measure in MEASURES}, {})
    labels = era_infos(study.settings)[NAME]["reasons"]
    for game, (rows, paid) in enumerate(games):
        if rows[-1]["era"] == NAME:
            for measure in MEASURES:
                figures.measures[measure][game] = rows[-1][measure]
        for reason, amount in paid.items():
            by_game = figures.payments.setdefault(labels[reason], {})
            by_game[game] = by_game.get(game, 0) + amount
    return figures


def trial_result(played: Sequence[Figures]) -> dict[str, Any]:
    """Set the `trial_studies`' figures side by side, in their order."""
    original, changed = played[0].payments, played[1].payments
    games = range(LEDGER_GAMES)
    payments: list[dict[str, Any]] = [
        {"label": label} | _compared(original.get(label, {}), changed.get(label, {}), games)
        for label in original | changed
    ]
    payments.sort(key=lambda paid: -abs(paid["changed"] - paid["original"]))
    return {
        "games": GAMES,
        "players": PLAYERS,
        "rounds": ROUNDS,
        "after": era_info(PRINTED_ERAS[0])["title"],
        "payments": [paid for paid in payments if paid["clear"]],
        "starts": list(map(_start, STARTS, played[::2], played[1::2])),
    }


def _start(name: str, original: Figures, changed: Figures) -> dict[str, Any]:
    """One start's measures, over the games that got that far under both sets of rules."""
    games = original.measures["gini"].keys() & changed.measures["gini"].keys()
    measures = {
        measure: _compared(original.measures[measure], changed.measures[measure], games)
        for measure in (MEASURES if games else ())
    }
    return {"start": name, "games": len(games), "measures": measures}


def _compared(original: ByGame, changed: ByGame, games: Collection[int]) -> dict[str, Any]:
    """Two eras' means, and whether they differ by more than luck. Like games share dice."""
    before, after = ([figure.get(game, 0) for game in games] for figure in (original, changed))
    gaps = [new - old for old, new in zip(before, after, strict=True)]
    luck = CLEAR_ERRORS * stdev(gaps) / len(gaps) ** 0.5 if len(gaps) >= FEWEST_TO_COMPARE else inf
    return {"original": fmean(before), "changed": fmean(after), "clear": abs(fmean(gaps)) > luck}
