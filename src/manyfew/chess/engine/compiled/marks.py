"""A quiet move's context: what it leaves and what it finds, wherever on the board that is.

`history` learns by it that saving an attacked piece or attacking an unguarded one tends to work,
without having seen that very move before.
"""

import numpy as np

from manyfew.chess.engine.compiled.attacks import (
    KNIGHT_JUMPS,
    LANDOWNER_LEAPS,
    NEIGHBOURS,
    between_two,
    corners,
    diagonal,
    straight,
    up,
)
from manyfew.chess.engine.compiled.intrinsics import add_mark, each_bit
from manyfew.chess.engine.compiled.jit import inline, kernel
from manyfew.chess.engine.compiled.layout import Frame
from manyfew.chess.engine.compiled.pieces import CAPITALISTS, MOVED, PIECES, SOCIALISTS
from manyfew.chess.engine.compiled.position import occupancy, proletariat

# For a CAPITALIST's turn, the top five marks tell by which gaits a square attacks the unguarded.
STRAIGHT, DIAGONAL, KNIGHT, STEP, LEAP = 128, 64, 32, 16, 8
GAITS = np.array([STRAIGHT, DIAGONAL, KNIGHT, STEP, STRAIGHT | DIAGONAL, LEAP, LEAP, 0], np.int64)


@inline
def _mark_for_socialists(frame: Frame) -> None:
    position, marks, danger = frame.position, frame.marks, frame.attacks[CAPITALISTS]
    crowd, enemies = proletariat(position), position.sides[CAPITALISTS]
    guards, double_guards = corners(crowd), between_two(crowd)
    add_mark(marks, 0)  # six marks are enough
    add_mark(marks, 0)
    add_mark(marks, corners(crowd & ~guards))
    add_mark(marks, corners(crowd & danger & ~double_guards))
    add_mark(marks, corners(enemies))
    add_mark(marks, double_guards)
    add_mark(marks, guards)
    add_mark(marks, danger)


@inline
def _mark_for_capitalists(frame: Frame) -> None:
    position, marks, attacks = frame.position, frame.marks, frame.attacks[SOCIALISTS]
    bare, occupied = position.sides[SOCIALISTS] & ~attacks, occupancy(position)
    lines = diagonals = jumps = steps = leaps = 0
    for square in each_bit(bare):
        lines |= straight(square, occupied)
        diagonals |= diagonal(square, occupied)
        jumps |= KNIGHT_JUMPS[square]
        steps |= NEIGHBOURS[square]
        leaps |= LANDOWNER_LEAPS[square]
    add_mark(marks, lines)
    add_mark(marks, diagonals)
    add_mark(marks, jumps)
    add_mark(marks, steps)
    add_mark(marks, leaps)
    add_mark(marks, up(proletariat(position)))
    add_mark(marks, frame.menaced)
    add_mark(marks, attacks)


@kernel
def mark_squares(frame: Frame) -> None:
    """The frame must have been evaluated."""
    if frame.position.turn == SOCIALISTS:
        _mark_for_socialists(frame)
    else:
        _mark_for_capitalists(frame)


@inline
def context_of(frame: Frame, piece: int, origin: int, target: int) -> int:
    left, found = frame.marks.squares[origin], frame.marks.squares[target]
    ranks = (target >> 3) - (origin >> 3)
    if piece < 16:
        mover = PIECES + (ranks + 1 & 3) if piece == MOVED else piece
        return int((mover * 64 + left) * 64 + found)
    gaits, heading = GAITS[piece & 7], (ranks > 0) - (ranks < 0) + 1
    attacking = (left & gaits != 0) * 2 + (found & gaits != 0)
    return int(((piece * 16 + heading * 4 + attacking) * 16 + (left & 7)) * 16 + (found & 7))
