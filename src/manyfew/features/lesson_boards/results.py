"""What came of a lesson's chess games: for the host, for each student, and game by game."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from manyfew.chess import Reason, Side
from manyfew.features.chess import ChessGame
from manyfew.features.chess.attendant import judge_if_due
from manyfew.features.chess.state import SIDES
from manyfew.features.lesson import Lesson
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.games import Counts
from manyfew.rooms import NotFound, Room
from manyfew.store import Json

T = TypeVar("T")

COUNTED = ("games", "moves", "wins", "draws", "losses")
"""For each student. `games` includes unfinished ones."""


def host_view(lesson: Lesson, summaries: Mapping[str, Json], _projected: bool) -> Json:
    """Each pairing's boards that are open and have a student on them."""
    shown = {
        key for key, board in summaries.items() if _has_student(lesson, board.get("holders", []))
    }
    matches = [
        {"boards": [summaries[pair.id] for pair in match.pairs if pair.id in shown]}
        for match in lesson.matches
    ]
    return {"matches": matches}


async def read_boards(conductor: Conductor, look: Callable[[ChessGame], T]) -> list[T]:
    """Look at each board of each pairing that has a student on it."""
    lesson, rooms = await conductor.lesson(), await _judged_boards(conductor)
    return [
        await room.read(look) for room in rooms if _has_student(lesson, await room.read(_holders))
    ]


async def counts(conductor: Conductor, solo_games: Sequence[str]) -> Counts:
    """Each student's games, moves and results."""
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for room in await _judged_boards(conductor, solo_games):
        for member, share in await room.read(_shares):
            totals[member].update(share)
    return {
        member: {f"chess_{name}": total[name] for name in COUNTED}
        for member, total in totals.items()
    }


async def _judged_boards(conductor: Conductor, others: Sequence[str] = ()) -> list[Room[ChessGame]]:
    """The pairings' boards and any among `others`, once those that were put away are judged."""
    lesson, rooms = await conductor.lesson(), []
    for board in [*(pair.id for pair in lesson.pairs), *others]:
        with suppress(NotFound):  # it is about to be opened, or is no chess game
            room = await conductor.child(ChessGame, board)
            await judge_if_due(room)
            rooms.append(room)
    return rooms


def _holders(game: ChessGame) -> list[tuple[str, bool]]:
    return [(seat.member, seat.bot) for seat in game.seats]


def _has_student(lesson: Lesson, holders: list[tuple[str, bool]]) -> bool:
    """Where the computer has taken over both sides, the result says nothing about the class."""
    students = lesson.students
    return any(not bot or (key in students and students[key].pretend) for key, bot in holders)


def summary(game: ChessGame) -> Json:
    outcome = game.outcome
    return {
        "names": [seat["name"] for seat in game.seats_view()],
        "holders": _holders(game),
        "armies": [game.board.history[0].army(side) for side in Side],
        "aborted": outcome is not None and outcome.reason is Reason.ABORT,
        "judged": outcome is not None and outcome.reason is Reason.JUDGEMENT,
        "ply": game.ply,
        "outcome": outcome and outcome.explain(),
        "results": [*game.earlier, outcome.result() if outcome else "*"],
    }


def _shares(game: ChessGame) -> list[tuple[str, dict[str, int]]]:
    """A result that the computer reached from a student's seat is not the student's."""
    outcome, shares = game.outcome, []
    for index, seat in enumerate(game.seats):
        share = {"games": 1, "moves": game.own_moves(index)}
        if seat.bot and not share["moves"]:
            continue
        if outcome and outcome.reason is not Reason.ABORT and not seat.bot:
            result = {None: "draws", SIDES[index]: "wins"}.get(outcome.winner, "losses")
            share[result] = 1
        shares.append((seat.member, share))
    return shares
