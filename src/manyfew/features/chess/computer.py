"""The computer's seat: it thinks without the room's lock, and moves if nothing has changed."""

import asyncio
import math
from functools import partial

from manyfew import runtime
from manyfew.chess import Side
from manyfew.chess.engine import Analysis
from manyfew.chess.engine.thinking import Turn
from manyfew.features.chess.game import ChessGame
from manyfew.features.chess.queues import SHORTEST_SECONDS, think
from manyfew.rooms import Room, server_clock

PAUSE_SECONDS = 0.4
"""The least time a reply takes, so that the eye can follow it."""
MOVES_TO_PLAN_FOR = 30


async def move_if_due(room: Room[ChessGame]) -> None:
    if turn := await room.read(_turn):
        thought = think(runtime.current().jobs.chess_moves, turn.play)
        found, _ = await asyncio.gather(thought, asyncio.sleep(min(PAUSE_SECONDS, turn.spare)))
        await room.change(partial(_move, turn, found))


def _turn(game: ChessGame) -> Turn | None:
    if not (game.computer and game.phase == "playing" and game.seats[game.mover].bot):
        return None
    seconds = math.inf
    if clock := game.clock:
        left = clock.remaining(game.mover, server_clock.now())
        share = min(left / 2, left / MOVES_TO_PLAN_FOR + clock.increment / 2)
        seconds = max(SHORTEST_SECONDS, share)
    return Turn(game.board.copy(), game.computer.level, game.computer.seed + game.ply, seconds)


def _move(turn: Turn, found: Analysis, game: ChessGame) -> None:
    if game.computer and _turn(game) and game.board.history == turn.board.history:
        socialist = game.board.turn is Side.SOCIALISTS
        game.computer.hope = round(found.expectation if socialist else 1 - found.expectation, 3)
        game.computer.weakened = found.weakened
        game.play(found.move, server_clock.now())
