"""Move generation. There is no check, so every move generated is legal.

A list holds priority << 16 | move. The frame's `targets` must be filled in first, which the
evaluation does in passing.
"""

from manyfew.chess.engine.compiled.attacks import RANK_8, corners, down, left, reach, right, up
from manyfew.chess.engine.compiled.encoding import PASS, origin_of, promotion_of, target_of
from manyfew.chess.engine.compiled.exchange import gain
from manyfew.chess.engine.compiled.history import priority_of
from manyfew.chess.engine.compiled.intrinsics import count, each_bit
from manyfew.chess.engine.compiled.jit import inline, kernel
from manyfew.chess.engine.compiled.layout import MAX_MOVES, Frame, Position, State, Variant
from manyfew.chess.engine.compiled.pieces import (
    CAPITALISTS,
    EVERY_MOVEMENT,
    MONARCHESS,
    MOVED,
    SOCIALISTS,
    UNMOVED,
)
from manyfew.chess.engine.compiled.position import occupancy, piece_on, proletariat

ALL_MOVEMENTS = (1 << EVERY_MOVEMENT) - 1
LAST_RESORT = -20000


@inline
def _individuals(position: Position) -> int:
    """The CAPITALISTS or the secretaries, whichever are to move."""
    return int(position.sides[position.turn] & ~proletariat(position))


@inline
def find_targets(variant: Variant, frame: Frame) -> None:
    position = frame.position
    movers, occupied = _individuals(position), occupancy(position)
    for origin in each_bit(movers):
        steps, strikes = reach(variant, piece_on(position, origin) & 15, origin, occupied)
        frame.targets[origin] = steps & ~occupied | strikes & position.sides[position.turn ^ 1]


@inline
def _targets(frame: Frame, origin: int) -> int:
    position, bit = frame.position, 1 << origin
    if not proletariat(position) & bit:
        return int(frame.targets[origin])
    empty = ~occupancy(position)
    double = up(up(bit & position.kinds[UNMOVED]) & empty)
    steps = up(bit) | down(bit) | left(bit) | right(bit) | double
    return int(steps & empty | corners(bit) & position.sides[CAPITALISTS])


@inline
def _add(frame: Frame, size: int, move: int, priority: int) -> int:
    """Returns the list's new size, which callers keep in a register until they are done."""
    frame.list.moves[size & MAX_MOVES - 1] = priority << 16 | move
    return size + 1


@kernel
def _add_promotions(state: State, frame: Frame, size: int, kinds: int, noisy: bool) -> int:
    """List each promotion once for each bit of `kinds`."""
    position = frame.position
    movers = position.kinds[MOVED] & down(RANK_8) | position.kinds[UNMOVED] & -1 << 40
    for origin in each_bit(movers):
        for target in each_bit(_targets(frame, origin) & RANK_8):
            for kind in each_bit(kinds):
                move = origin | target << 6 | kind + 1 << 12
                priority = 4 * gain(state, position, move) if noisy else LAST_RESORT
                size = _add(frame, size, move, priority)
    return size


@inline
def may_promote(position: Position) -> bool:
    return position.turn == SOCIALISTS and proletariat(position) >> 40 != 0


@kernel
def add_noisy(state: State, frame: Frame) -> int:
    """Promotions to the strongest movement, and captures: dear victims by cheap attackers first."""
    position, values = frame.position, state.weights.values
    enemies = position.sides[position.turn ^ 1]
    crowd = proletariat(position) & position.sides[position.turn]
    size, movers = 0, _individuals(position) | crowd & corners(enemies & ~RANK_8)
    for origin in each_bit(movers):
        victims = _targets(frame, origin) & enemies & (~RANK_8 if crowd >> origin & 1 else -1)
        for target in each_bit(victims):
            priority = 4 * values[piece_on(position, target)]
            priority -= values[piece_on(position, origin)] >> 2
            size = _add(frame, size, origin | target << 6, priority)
    if may_promote(position):
        strongest = EVERY_MOVEMENT if state.variant.each_move else MONARCHESS
        size = _add_promotions(state, frame, size, 1 << strongest, True)
    return size


@inline
def _add_steps(state: State, frame: Frame, size: int, ends: int, step: int) -> int:
    for target in each_bit(ends):
        priority = priority_of(state, frame, MOVED, target - step, target)
        size = _add(frame, size, target - step | target << 6, priority)
    return size


@kernel
def add_quiet(state: State, frame: Frame, size: int, movements: int) -> int:
    """List the moves that `add_noisy` leaves, promoting only to the kinds in `movements`."""
    position = frame.position
    movers, empty = _individuals(position), ~occupancy(position)
    for origin in each_bit(movers):
        piece = piece_on(position, origin)
        for target in each_bit(frame.targets[origin] & empty):
            priority = priority_of(state, frame, piece, origin, target)
            size = _add(frame, size, origin | target << 6, priority)
    if position.turn == SOCIALISTS:
        crowd, double = proletariat(position), up(up(position.kinds[UNMOVED]) & empty)
        size = _add_steps(state, frame, size, up(crowd) & empty & ~RANK_8, 8)
        size = _add_steps(state, frame, size, double & empty & ~RANK_8, 16)
        size = _add_steps(state, frame, size, left(crowd) & empty, -1)
        size = _add_steps(state, frame, size, right(crowd) & empty, 1)
        size = _add_steps(state, frame, size, down(crowd) & empty, -8)
    if may_promote(position) and not state.variant.each_move:
        size = _add_promotions(state, frame, size, movements & ~(1 << MONARCHESS), False)
    return size


@kernel
def count_moves(variant: Variant, frame: Frame) -> int:
    """How many moves the side to move has, a pass aside, without listing them."""
    position = frame.position
    total = 0
    for origin in each_bit(_individuals(position)):
        total += count(frame.targets[origin])
    if position.turn == SOCIALISTS:
        crowd, empty = proletariat(position), ~occupancy(position)
        west, east, enemies = left(crowd), right(crowd), position.sides[CAPITALISTS]
        extra = 0 if variant.each_move else EVERY_MOVEMENT - 1
        double = up(up(position.kinds[UNMOVED]) & empty)
        for ends in (up(crowd) & empty, double & empty, up(west) & enemies, up(east) & enemies):
            total += count(ends) + extra * count(ends & RANK_8)
        total += count(down(west) & enemies) + count(down(east) & enemies)
        total += count(west & empty) + count(east & empty) + count(down(crowd) & empty)
    return total


@kernel
def is_legal(frame: Frame, move: int) -> bool:
    """Whether a move remembered from elsewhere can be played here. A pass never counts."""
    position, origin, target = frame.position, origin_of(move), target_of(move)
    if move == PASS or not position.sides[position.turn] >> origin & 1:
        return False
    promotes = proletariat(position) >> origin & RANK_8 >> target & 1
    return (promotion_of(move) >= 0) == promotes and _targets(frame, origin) >> target & 1 == 1
