"""Where pieces reach, as bitboards: bit 0 is a1 and bit 63 is h8."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from manyfew.chess import movement
from manyfew.chess.engine.compiled.intrinsics import each_bit, shift_down, times
from manyfew.chess.engine.compiled.jit import inline
from manyfew.chess.engine.compiled.layout import Array, Variant
from manyfew.chess.engine.compiled.pieces import (
    ARISTOCRAT,
    BANKER,
    BOURGEOISIE,
    FINANCIER,
    INDUSTRIALIST,
    LANDOWNER,
    MONARCHESS,
    TYCOON,
)
from manyfew.chess.squares import Direction, ray


def _bitboard(squares: Iterable[int]) -> int:
    bits = sum(1 << square for square in squares)
    return bits - (bits >> 63 << 64)


def _table(steps: Sequence[Direction], length: int = 1) -> Array:
    """A bitboard for each square, of the squares that up to `length` of any one step lead to."""
    reached = ({end for step in steps for end in ray(square, step, length)} for square in range(64))
    return np.array([*map(_bitboard, reached)], np.int64)


def _seen(place: int, blockers: int) -> Iterator[int]:
    """The places in sight on a line of eight whose middle six are taken as `blockers` says."""
    for onward in (range(place + 1, 8), range(place - 1, -1, -1)):
        for other in onward:
            yield other
            if blockers << 1 >> other & 1:
                break


def _sights(squares_at: Callable[[int], Iterable[int]]) -> Array:
    """A bitboard of the squares in sight, by place on a line and by set of blockers."""
    bits = [_bitboard(squares_at(place)) for place in range(8)]
    sights = [[sum(bits[p] for p in _seen(place, b)) for b in range(64)] for place in range(8)]
    return np.array(sights, np.int64)


A_FILE = _bitboard(range(0, 64, 8))
NOT_A_FILE = ~A_FILE
NOT_H_FILE = ~_bitboard(range(7, 64, 8))
RANK_6, RANK_7, RANK_8 = (_bitboard(range(start, start + 8)) for start in (40, 48, 56))
DARK = _bitboard(square for square in range(64) if (square + square // 8) % 2 == 0)

CORNERS = _table(movement.DIAGONAL)
NEIGHBOURS = _table(movement.STRAIGHT + movement.DIAGONAL)
WITHIN_TWO = _table(movement.STRAIGHT + movement.DIAGONAL, 2)
LANDOWNER_LEAPS = _table(movement.DIAGONAL, 2)
WIDE_JUMPS = _table(movement.WIDE_JUMPS)
KNIGHT_JUMPS = _table(movement.KNIGHT_JUMPS)

# Rays by square and direction. Direction d + 4 is the opposite of d, and leads to lower squares.
EAST, NORTH, NORTH_WEST, NORTH_EAST, WEST, SOUTH, SOUTH_EAST, SOUTH_WEST = range(8)
_UPWARD = [(1, 0), (0, 1), (-1, 1), (1, 1)]
_DIRECTIONS = _UPWARD + [(-files, -ranks) for files, ranks in _UPWARD]
RAYS = np.stack([_table([step], 7) for step in _DIRECTIONS], axis=1)
LINES = RAYS[:, :4] | RAYS[:, 4:]

# One multiplication gathers a line's middle six squares into the top six bits, which index a table.
B_FILE, FILE_TO_RANK = A_FILE << 1, _bitboard(range(15, 51, 7))
FILES_SEEN = _sights(lambda file: range(file, 64, 8))
RANKS_SEEN = _sights(lambda rank: [8 * rank])


@inline
def up(bits: int) -> int:
    return bits << 8


@inline
def down(bits: int) -> int:
    return shift_down(bits, 8)


@inline
def left(bits: int) -> int:
    return shift_down(bits & NOT_A_FILE, 1)


@inline
def right(bits: int) -> int:
    return (bits & NOT_H_FILE) << 1


@inline
def corners(bits: int) -> int:
    """The squares that proletarians on `bits` attack."""
    beside = left(bits) | right(bits)
    return up(beside) | down(beside)


@inline
def between_two(bits: int) -> int:
    """The squares that have two or more of `bits` at their corners."""
    beside, flanked = left(bits) | right(bits), left(bits) & right(bits)
    return up(flanked) | down(flanked) | up(beside) & down(beside)


@inline
def _across(square: int, direction: int, occupied: int) -> int:
    """Along a rank or a diagonal."""
    line = LINES[square, direction]
    return int(line & FILES_SEEN[square & 7, shift_down(times(line & occupied, B_FILE), 58)])


@inline
def straight(square: int, occupied: int) -> int:
    file = square & 7
    blockers = shift_down(times(occupied >> file & A_FILE, FILE_TO_RANK), 58)
    return _across(square, EAST, occupied) | int(RANKS_SEEN[square >> 3, blockers] << file)


@inline
def diagonal(square: int, occupied: int) -> int:
    return _across(square, NORTH_WEST, occupied) | _across(square, NORTH_EAST, occupied)


@inline
def bourgeoisie(variant: Variant, square: int, occupied: int) -> tuple[int, int]:
    landings = (KNIGHT_JUMPS[square] if variant.any_jump else WIDE_JUMPS[square]) & ~occupied
    slides = 0
    for landing in each_bit(landings):
        slide = diagonal(landing, occupied)
        if variant.outward:
            eastward = landing & 7 > square & 7
            if landing > square:
                slide &= RAYS[landing, NORTH_EAST if eastward else NORTH_WEST]
            else:
                slide &= RAYS[landing, SOUTH_EAST if eastward else SOUTH_WEST]
        slides |= slide
    return landings | slides, slides


@inline
def reach(variant: Variant, kind: int, square: int, occupied: int) -> tuple[int, int]:
    """Where a CAPITALIST or secretary could go if the square were empty, and if an enemy's."""
    if kind == BANKER:
        both = straight(square, occupied)
    elif kind == FINANCIER:
        both = diagonal(square, occupied)
    elif kind == ARISTOCRAT:
        both = KNIGHT_JUMPS[square]
    elif kind == TYCOON:
        both = NEIGHBOURS[square]
    elif kind == LANDOWNER:
        both = LANDOWNER_LEAPS[square]
    elif kind == BOURGEOISIE:
        return bourgeoisie(variant, square, occupied)
    else:
        both = straight(square, occupied) | diagonal(square, occupied)
        if kind == INDUSTRIALIST:
            return both & WITHIN_TWO[square], CORNERS[square]
        if kind != MONARCHESS:
            both |= KNIGHT_JUMPS[square] | LANDOWNER_LEAPS[square]
            steps, strikes = bourgeoisie(variant, square, occupied)
            return both | steps, both | strikes
    return both, both
