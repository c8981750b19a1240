"""Each piece's own circumstances, numbered. The network has a row for each number.

They say nothing of where on the board a piece is, so what is learnt in one place holds in all.
`layout` gives the shape of each kind of pattern.
"""

import math
from itertools import accumulate

import numpy as np

from manyfew.chess.engine.compiled.attacks import NEIGHBOURS, WITHIN_TWO
from manyfew.chess.engine.compiled.intrinsics import (
    count,
    each_bit,
    rotate_down,
    shift_down,
    times,
)
from manyfew.chess.engine.compiled.jit import inline
from manyfew.chess.engine.compiled.layout import MAX_PATTERNS, PATTERN_SHAPES, Frame, Patterns
from manyfew.chess.engine.compiled.pieces import CAPITALISTS, SOCIALISTS
from manyfew.chess.engine.compiled.position import occupancy, piece_on, proletariat

FIRST_FREEDOM, FIRST_PREY, FIRST_COMPANY, FIRST_PLACE, _ = accumulate(
    map(math.prod, PATTERN_SHAPES)
)
GRADES = np.searchsorted([1, 2, 3, 4, 6, 8, 12], range(65), side="right").astype(np.uint8)
GATHER = 1 << 61 | 1 << 50 | 1 << 39  # multiplies the corner a1 to c3 into the top nine bits


@inline
def _company(crowd: int, square: int, middle: int) -> int:
    """The proletarians round a square, as nine bits. The bitboard `middle` gives its own."""
    near = rotate_down(crowd & NEIGHBOURS[square] | middle, square - 9)
    return shift_down(times(near, GATHER), 55)


@inline
def _put(patterns: Patterns, index: int, number: int) -> None:
    patterns.numbers[index & MAX_PATTERNS - 1] = number


@inline
def list_patterns(frame: Frame, patterns: Patterns) -> int:
    """List a pattern for each proletarian and four for each CAPITALIST, and count them."""
    position, size = frame.position, 0
    attacks, danger = frame.attacks[SOCIALISTS], frame.attacks[CAPITALISTS]
    crowd, safe = proletariat(position), ~attacks & ~occupancy(position)
    for square in each_bit(crowd):
        _put(patterns, size, _company(crowd, square, danger & 1 << square))
        size += 1
    for square in each_bit(position.sides[CAPITALISTS]):
        kind, targets = piece_on(position, square) & 7, frame.targets[square]
        who = kind * 2 + position.turn
        freedom = (who * 8 + GRADES[count(targets & safe)]) * 2 + (attacks >> square & 1)
        _put(patterns, size, FIRST_FREEDOM + freedom * 2 + (frame.menaced >> square & 1))
        prey = (who * 3 + min(count(targets & crowd & ~attacks), 2)) * 4
        prey += min(count(targets & crowd & attacks), 3)
        _put(patterns, size + 1, FIRST_PREY + prey * 2 + (danger >> square & 1))
        _put(patterns, size + 2, FIRST_COMPANY + _company(crowd, square, position.turn << square))
        place = (kind * 8 + GRADES[count(crowd >> (square & 56))]) * 8
        _put(patterns, size + 3, FIRST_PLACE + place + min(count(crowd & WITHIN_TWO[square]), 7))
        size += 4
    return size
