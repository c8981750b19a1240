"""What a game needs done beside its players' moves: the computer's, a verdict, and who is there."""

from functools import partial

from manyfew import runtime
from manyfew.chess import Side
from manyfew.chess.engine import thinking
from manyfew.features.chess.computer import move_if_due
from manyfew.features.chess.game import ChessGame
from manyfew.features.chess.queues import think, warm_up
from manyfew.rooms import Room, RoomRegistry, server_clock

LOOK_SECONDS = 3
AWAY_SECONDS = 15
"""An open page speaks every 10."""
WINNING = 0.66
"""A side wins on judgement if it scores two thirds when the engine finishes the game."""


async def attend(_: RoomRegistry, room: Room[ChessGame]) -> None:
    # A lesson's board will be judged, and may yet have a seat handed to the computer.
    if await room.read(lambda game: not game.finished and (game.computer or room.parent)):
        warm_up(runtime.current().jobs.chess_moves)
    began = server_clock.now()
    while True:
        revision = room.revision
        await move_if_due(room)
        await judge_if_due(room)
        await _note_who_is_away(room, began)
        closed = await room.read(lambda game: game.adjourned and game.finished)
        await room.wait_for_change(revision, None if closed else LOOK_SECONDS)


async def judge_if_due(room: Room[ChessGame]) -> None:
    board = await room.read(lambda game: game.adjourned and not game.finished and game.board.copy())
    if board:
        score = await think(runtime.current().jobs.chess_study, partial(thinking.prospects, board))
        leader = Side.SOCIALISTS if score > 0.5 else Side.CAPITALISTS
        winner = leader if max(score, 1 - score) >= WINNING else None
        await room.change(lambda game: game.judge(winner, server_clock.now()))


async def _note_who_is_away(room: Room[ChessGame], began: float) -> None:
    """Mark the seats with no page open. After a restart, all have a moment to come back."""

    def absentees(game: ChessGame) -> list[int]:
        cutoff = server_clock.now() - AWAY_SECONDS
        return [
            index
            for index, seat in enumerate(game.seats)
            if not (seat.bot or seat.open) and max(began, room.last_seen(seat.member)) < cutoff
        ]

    def note(game: ChessGame) -> None:
        game.away = absentees(game)

    if await room.read(lambda game: game.away != absentees(game)):
        await room.change(note)
        room.notify()
