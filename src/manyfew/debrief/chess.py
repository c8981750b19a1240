"""The debrief of a class at socialists vs CAPITALISTS."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from manyfew.chess import Board, Outcome, Reason, Side
from manyfew.chess.engine import LEVELS
from manyfew.chess.odds import CURVE_RULES, curves
from manyfew.chess.pieces import CAPITALISTS, SECRETARIES
from manyfew.debrief.charts import COLOURS, Bars, Column, Line, Lines
from manyfew.debrief.spreadsheets import Rows
from manyfew.debrief.story import Chapter, Guess, Sheet
from manyfew.words import labelled, number, percent, say, sentences

MANY = "#cf2e26"
CURVE_LEVELS = (2, 4)
"""The levels that a class is set beside: one that blunders, and one that does not."""


class ClassGame(NamedTuple):
    """A game with a student in it. `outcome` is None while it is being played."""

    board: Board
    outcome: Outcome | None
    with_computer: bool = False
    names: Sequence[str] = ("", "")
    """Who played the socialists, and who the CAPITALISTS."""


def curve_chart() -> Lines:
    """How the computer fares against itself at each level, by the number of proletarians."""
    lines = [
        Line(
            labelled(str(level), LEVELS[level].name),
            [[(odds.rules.army, odds.score) for odds in curve]],
            colour,
        )
        for (level, curve), colour in zip(curves().items(), COLOURS, strict=False)
    ]
    armies = sorted({odds.rules.army for curve in curves().values() for odds in curve})
    title = say("The socialists' share of the points, by the number of proletarians")
    return Lines(title, lines, percent, ticks=armies[::2], across=title)


def chess_sheet(games: Sequence[ClassGame]) -> Rows:
    """A row for each game. A game that is still being played has the result `*`."""
    yield (
        *("socialists_player", "capitalists_player", "proletarians", "capitalists"),
        *("result", "reason", "moves", "with_computer", "secretaries", "purged"),
    )
    for game in games:
        outcome, careers = game.outcome, _careers(game.board)
        yield (
            *game.names,
            *reversed(_armies(game)),
            outcome.result() if outcome else "*",
            outcome.reason.value if outcome else None,
            *(len(game.board.move_stack), int(game.with_computer)),
            *(careers["risen"], careers["purged"]),
        )


def chess_chapters(games: Sequence[ClassGame]) -> list[Chapter]:
    played = [game for game in games if not (game.outcome and game.outcome.reason is Reason.ABORT)]
    if not games:
        return []
    finished = [game for game in played if game.outcome]
    if not finished:
        sentence = say(
            "No game has a result yet. Open games are judged when the boards are put away."
        )
        return [Chapter("chess-results", say("How many did it take?"), sentence)]
    return [_results(finished, len(played) - len(finished)), _secretaries(played)]


def _results(games: Sequence[ClassGame], still_open: int) -> Chapter:
    by_armies = {
        armies: _tally([game for game in games if _armies(game) == armies])
        for armies in sorted(set(map(_armies, games)))
    }
    labels = [say("{many} against {few}", many=many, few=few) for few, many in by_armies]
    shares = [(won + drawn / 2) / (won + drawn + lost) for won, drawn, lost in by_armies.values()]
    column = Column(say("The socialists' share of the points"), shares, MANY)
    many, drawn, few = _tally(games)
    title = say("How many proletarians did it take?")
    usual = all(capitalists == len(CAPITALISTS) for capitalists, _ in by_armies)
    rows: Sequence[str] = [str(army) for _, army in by_armies] if usual else labels
    columns = [say("Pieces"), say("socialists won"), say("Drawn"), say("CAPITALISTS won")]
    columns += [say("Computer, level {level}", level=level) for level in CURVE_LEVELS]
    figures = [
        [label, *map(str, tally), *(_expected(level, *armies) for level in CURVE_LEVELS)]
        for label, (armies, tally) in zip(labels, by_armies.items(), strict=True)
    ]
    return Chapter(
        "chess-results",
        title,
        say(
            "Games won by the socialists: {many}. By the CAPITALISTS: {few}. Drawn: {drawn}.",
            many=many,
            few=few,
            drawn=drawn,
        ),
        [Bars(title, rows, [column], percent, top=1)],
        Sheet(say("Results by the number of proletarians and of CAPITALISTS"), columns, figures),
        ask=say("What can proletarians do together that none can do alone?"),
        notes=sentences(
            say(
                "The computer’s figures are the socialists’ share of the points when it plays"
                " itself. A few games cannot show where the balance tips."
            ),
            *_cautions(games, still_open),
        ),
        guess=Guess(
            say("Which side won more of the class's games?"),
            [say("The socialists"), say("The CAPITALISTS"), say("Neither")],
            right=(0 if many > few else 1 if few > many else 2,),
        ),
    )


def _armies(game: ClassGame) -> tuple[int, int]:
    """The sizes of the armies, the CAPITALISTS first so that games with all eight sort together."""
    start = game.board.history[0]
    return start.army(Side.CAPITALISTS), start.army(Side.SOCIALISTS)


def _tally(games: Sequence[ClassGame]) -> tuple[int, int, int]:
    """How many the socialists won, drew and lost."""
    won = Counter(game.outcome.winner for game in games if game.outcome)
    return won[Side.SOCIALISTS], won[None], won[Side.CAPITALISTS]


def _expected(level: int, few: int, many: int) -> str:
    measured = (odds for odds in curves()[level] if odds.rules.army == many)
    odds = next(measured, None) if few == len(CAPITALISTS) else None
    return percent(odds.score) if odds else say("not measured")


def _cautions(games: Sequence[ClassGame], still_open: int) -> list[str]:
    def on_the_curve(game: ClassGame) -> bool:
        return replace(game.board.rules, rows=CURVE_RULES.rows, proletarians=None) == CURVE_RULES

    judged = sum(bool(game.outcome and game.outcome.reason is Reason.JUDGEMENT) for game in games)
    computer = sum(game.with_computer for game in games)
    unlike = sum(_armies(game)[0] == len(CAPITALISTS) and not on_the_curve(game) for game in games)
    cautions = [
        say("Games judged by the computer when play stopped: {count}.", count=judged),
        say("Games with the computer on one side: {count}.", count=computer),
        say("Games under other rule options than the computer's: {count}.", count=unlike),
        say("Games still open, and left out: {count}.", count=still_open),
    ]
    return [caution for caution in cautions if caution.arguments["count"]]


def _secretaries(games: Sequence[ClassGame]) -> Chapter:
    fates = sum((_careers(game.board) for game in games), Counter[str]())
    labels = {
        "risen": say("Rose to first secretary"),
        "purged": say("Purged (removed) by the next one"),
        "taken": say("Taken by a CAPITALIST"),
        "left": say("Still in office"),
    }
    fates["left"] = fates["risen"] - fates["purged"] - fates["taken"]
    counts, title = Column("", [fates[fate] for fate in labels], MANY), say("The first secretary")
    kept = any(game.board.rules.succession == "keep" for game in games)
    return Chapter(
        "chess-secretaries",
        title,
        say(
            "First secretaries who rose: {risen}. Purged (removed) by the next one: {purged}.",
            risen=fates["risen"],
            purged=fates["purged"],
        ),
        [Bars(title, [*labels.values()], [counts], number)],
        sheet=Sheet(
            say("What became of the first secretaries"),
            [say("What happened"), say("How many")],
            [[label, str(fates[fate])] for fate, label in labels.items()],
        ),
        ask=say("A proletarian gains power only by moving as a CAPITALIST does. Why?"),
        notes=sentences(
            say(
                "A proletarian that reaches the top row becomes the first secretary. By the printed"
                " rules there is only ever one: a new promotion removes the old one."
            ),
            say("Some games had a house rule that keeps the old one.") if kept else None,
        ),
    )


def _careers(board: Board) -> Counter[str]:
    careers = Counter[str]()
    for before, move in zip(board.history, board.move_stack, strict=False):
        if move.promotion:
            careers.update(risen=1, purged=len(before.purges(board.rules)))
        elif move.from_square != move.to_square and before.squares[move.to_square] in SECRETARIES:
            careers.update(taken=1)
    return careers
