"""Making moves. Each ply works on a copy of the position, so nothing is ever unmade."""

import random

import numpy as np

from manyfew.chess import Board, Rules, Side
from manyfew.chess.engine.compiled.encoding import PASS, encode, origin_of, promotion_of, target_of
from manyfew.chess.engine.compiled.intrinsics import add_row, copy_record, count, each_bit
from manyfew.chess.engine.compiled.jit import entry, inline, kernel
from manyfew.chess.engine.compiled.layout import Position, State
from manyfew.chess.engine.compiled.pieces import (
    CAPITALISTS,
    EMPTY,
    LETTERS,
    MOVED,
    PIECES,
    SOCIALISTS,
    UNMOVED,
)
from manyfew.chess.outcome import DRAW_CLOCK

CODES = bytes.maketrans(LETTERS.encode(), bytes(range(PIECES)))
_random = random.Random(1848)
KEYS = np.array([_random.getrandbits(64) - 2**63 for _ in range(PIECES * 64)], np.int64)
TURN_KEY = _random.getrandbits(63)


@inline
def piece_on(position: Position, square: int) -> int:
    return int(position.squares[square] & 31)


@inline
def occupancy(position: Position) -> int:
    return int(position.sides[SOCIALISTS] | position.sides[CAPITALISTS])


@inline
def proletariat(position: Position) -> int:
    return int(position.kinds[MOVED] | position.kinds[UNMOVED])


@inline
def secretaries(position: Position) -> int:
    return int(position.sides[SOCIALISTS] & ~proletariat(position))


@inline
def is_lone(position: Position, side: int) -> bool:
    return count(position.sides[side]) < 2


@inline
def is_quiet(position: Position, move: int) -> bool:
    return move == PASS or (promotion_of(move) < 0 and piece_on(position, target_of(move)) == EMPTY)


@inline
def likely_key(position: Position, move: int) -> int:
    """The key after a move that is no pass or promotion, long before `play` would have it."""
    origin, target = origin_of(move), target_of(move)
    piece, victim = piece_on(position, origin), piece_on(position, target)
    key = position.key ^ TURN_KEY ^ KEYS[piece * 64 + origin]
    key ^= KEYS[(MOVED if piece == UNMOVED else piece) * 64 + target]
    return int(key ^ KEYS[victim * 64 + target] * (victim != EMPTY))


@inline
def _toggle(state: State, position: Position, piece: int, square: int, sign: int) -> None:
    """Put a piece down if `sign` is 1, or lift it if -1."""
    position.kinds[piece & 15] ^= 1 << square
    position.sides[piece >> 4] ^= 1 << square
    position.squares[square] = piece if sign > 0 else EMPTY
    position.key ^= KEYS[piece * 64 + square]
    position.material += sign * (1 - 2 * (piece >> 4)) * state.weights.values[piece]
    add_row(position.sums, state.weights.squares[piece * 64 + square], sign)


@kernel
def play(state: State, before: Position, after: Position, move: int) -> None:
    copy_record(after, before)
    after.turn ^= 1
    after.key ^= TURN_KEY
    after.clock += 1
    after.unbroken += 1
    if move == PASS:
        return
    origin, target = origin_of(move), target_of(move)
    piece, victim = piece_on(before, origin), piece_on(before, target)
    _toggle(state, after, piece, origin, -1)
    if victim != EMPTY:
        _toggle(state, after, victim, target, -1)
        after.clock = after.unbroken = 0
    if promotion_of(move) >= 0:
        piece = promotion_of(move) & 15
        after.clock = after.unbroken = 0
        for deposed in each_bit(0 if state.variant.keep else secretaries(before)):
            _toggle(state, after, piece_on(before, deposed), deposed, -1)
    _toggle(state, after, MOVED if piece == UNMOVED else piece, target, 1)


@entry
def set_up(state: State, turn: int, clock: int, plies: int) -> None:
    """Build the root from its `squares`, then replay the first `plies` of `state.played`."""
    root, spare = state.frames[0].position, state.frames[1].position
    for kind in range(EMPTY):
        root.kinds[kind] = 0
    root.sides[SOCIALISTS] = root.sides[CAPITALISTS] = root.material = root.unbroken = 0
    root.turn, root.clock, root.key = turn, clock, TURN_KEY * turn
    add_row(root.sums, root.sums, -1)
    for square in range(64):
        if piece_on(root, square) != EMPTY:
            _toggle(state, root, piece_on(root, square), square, 1)
    for ply in range(plies):
        state.keys[DRAW_CLOCK - plies + ply] = root.key
        play(state, root, spare, state.played[ply])
        copy_record(root, spare)


def variant_of(rules: Rules) -> tuple[bool, ...]:
    return (
        rules.bourgeoisie_jump == "any",
        rules.bourgeoisie_slide == "outward",
        rules.secretary == "each-move",
        rules.succession == "keep",
        rules.last_stand == "on",
    )


def load_board(state: State, board: Board) -> None:
    """Make `board` the root, with as much of its past as could still be repeated."""
    fields = np.asarray(state)  # far quicker than a record's attributes
    fields["variant"] = variant_of(board.rules)
    plies = min(board.clock, len(board.move_stack), DRAW_CLOCK)
    start = board.history[-1 - plies]
    codes = start.squares.encode().translate(CODES)
    fields["frames"]["position"]["squares"][0] = np.frombuffer(codes, np.int8)
    if plies:
        fields["played"][:plies] = [encode(move) for move in board.move_stack[-plies:]]
    set_up(state, int(start.turn is Side.CAPITALISTS), min(start.clock, DRAW_CLOCK), plies)
