"""How each piece moves: a table of gaits, and one walk that reads it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from manyfew.chess.options import Rules
from manyfew.chess.pieces import CAPITALISTS, EMPTY, EVERY_MOVEMENT, side_of
from manyfew.chess.squares import Direction, ray

STRAIGHT = ((0, 1), (0, -1), (-1, 0), (1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
TWO_DIAGONAL = ((2, 2), (2, -2), (-2, 2), (-2, -2))
WIDE_JUMPS = ((2, 1), (2, -1), (-2, 1), (-2, -1))
KNIGHT_JUMPS = (*WIDE_JUMPS, (1, 2), (1, -2), (-1, 2), (-1, -2))
FORWARD = ((0, 1),)
FAR = 7


class Gait(NamedTuple):
    """Up to `length` steps in any one of `directions`, stopped by the first piece landed on."""

    directions: tuple[Direction, ...]
    length: int = 1
    moves: bool = True
    captures: bool = True


DIAGONAL_CAPTURE = Gait(DIAGONAL, moves=False)
PROLETARIAN = (Gait(STRAIGHT, captures=False), DIAGONAL_CAPTURE)
GAITS = {
    "r": (Gait(STRAIGHT, FAR),),
    "b": (Gait(DIAGONAL, FAR),),
    "n": (Gait(KNIGHT_JUMPS),),
    "k": (Gait(STRAIGHT + DIAGONAL),),
    "q": (Gait(STRAIGHT + DIAGONAL, FAR),),
    "l": (Gait(DIAGONAL + TWO_DIAGONAL),),
    "i": (Gait(STRAIGHT + DIAGONAL, 2, captures=False), DIAGONAL_CAPTURE),
    "m": PROLETARIAN,
    "p": (*PROLETARIAN, Gait(FORWARD, 2, captures=False)),
}


def movements_of(piece: str) -> str:
    return CAPITALISTS if piece.lower() == EVERY_MOVEMENT else piece.lower()


def bourgeoisie_legs(rules: Rules) -> Iterator[tuple[Gait, Gait]]:
    """THE BOURGEOISIE's jumps, each with the slide that may follow it."""
    for files, ranks in WIDE_JUMPS if rules.bourgeoisie_jump == "wide" else KNIGHT_JUMPS:
        outward = ((1 if files > 0 else -1, 1 if ranks > 0 else -1),)
        slide = Gait(DIAGONAL if rules.bourgeoisie_slide == "any" else outward, FAR)
        yield Gait(((files, ranks),), captures=False), slide


def paths(squares: str, origin: int, rules: Rules) -> Iterator[tuple[int, int | None]]:
    """Each square that the piece on `origin` can end on, with where THE BOURGEOISIE landed first if
    it slid on from there. Several paths may end on one square."""
    piece = squares[origin]
    enemies = side_of(piece).other.pieces
    for movement in movements_of(piece):
        for gait in GAITS.get(movement, ()):
            yield from ((target, None) for target in _walk(squares, origin, gait, enemies))
    if "g" in movements_of(piece):
        for jump, slide in bourgeoisie_legs(rules):
            for landing in _walk(squares, origin, jump, enemies):
                yield landing, None
                yield from ((target, landing) for target in _walk(squares, landing, slide, enemies))


def ambushes(squares: str, origin: int) -> list[int]:
    """Empty squares on which the piece on `origin` would capture with a gait that only captures."""
    if DIAGONAL_CAPTURE not in GAITS.get(squares[origin].lower(), ()):
        return []
    return list(_walk(squares, origin, Gait(DIAGONAL), enemies=""))


def _walk(squares: str, origin: int, gait: Gait, enemies: str) -> Iterator[int]:
    for line in _lines(origin, gait):
        for square in line:
            if squares[square] != EMPTY:
                if gait.captures and squares[square] in enemies:
                    yield square
                break
            if gait.moves:
                yield square


@cache
def _lines(origin: int, gait: Gait) -> tuple[tuple[int, ...], ...]:
    return tuple(ray(origin, direction, gait.length) for direction in gait.directions)
