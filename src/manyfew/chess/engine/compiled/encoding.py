"""A move as a number: origin + (target << 6) + (1 + the kind promoted to << 12)."""

from functools import cache

from manyfew import chess
from manyfew.chess import Move
from manyfew.chess.engine.compiled.jit import inline
from manyfew.chess.engine.compiled.pieces import LETTERS

NO_MOVE, PASS = 0, 65


@inline
def origin_of(move: int) -> int:
    return move & 63


@inline
def target_of(move: int) -> int:
    return move >> 6 & 63


@inline
def promotion_of(move: int) -> int:
    """The kind promoted to, or -1."""
    return (move >> 12) - 1


@cache
def encode(move: Move) -> int:
    if move == chess.PASS:
        return PASS
    promotion = LETTERS.index(move.promotion.upper()) + 1 if move.promotion else 0
    return move.from_square | move.to_square << 6 | promotion << 12


@cache
def decode(move: int) -> Move:
    if move == PASS:
        return chess.PASS
    promotion = LETTERS[(move >> 12) - 1].lower() if move >> 12 else None
    return Move(move & 63, move >> 6 & 63, promotion)
