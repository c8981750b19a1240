"""Static exchange evaluation: who profits if both sides keep capturing on one square."""

from manyfew.chess.engine.compiled.attacks import CORNERS, reach
from manyfew.chess.engine.compiled.encoding import origin_of, promotion_of, target_of
from manyfew.chess.engine.compiled.intrinsics import each_bit, lowest
from manyfew.chess.engine.compiled.jit import inline, kernel
from manyfew.chess.engine.compiled.layout import Frame, Position, State
from manyfew.chess.engine.compiled.pieces import BOURGEOISIE, EVERY_MOVEMENT, SOCIALISTS
from manyfew.chess.engine.compiled.position import occupancy, piece_on, proletariat, secretaries


@inline
def _cheapest_attacker(
    state: State, position: Position, side: int, square: int, occupied: int
) -> int:
    """The square of a side's cheapest piece that attacks `square`, or -1."""
    own, kinds = position.sides[side] & occupied, position.kinds
    if side == SOCIALISTS:
        if proletariat(position) & own & CORNERS[square]:
            return lowest(proletariat(position) & own & CORNERS[square])
        own &= secretaries(position)
        if not own:
            return -1
    attackers = 0
    for kind in range(BOURGEOISIE):
        attackers |= own & kinds[kind] & reach(state.variant, kind, square, occupied)[1]
    # A move of two legs cannot be traced back from its end.
    for origin in each_bit(own & (kinds[BOURGEOISIE] | kinds[EVERY_MOVEMENT])):
        _, strikes = reach(state.variant, piece_on(position, origin) & 15, origin, occupied)
        attackers |= (strikes >> square & 1) << origin
    cheapest, price = -1, 1 << 20
    for origin in each_bit(attackers):
        if state.weights.values[piece_on(position, origin)] < price:
            cheapest, price = origin, state.weights.values[piece_on(position, origin)]
    return cheapest


@inline
def gain(state: State, position: Position, move: int) -> int:
    """The material that a move wins before any reply."""
    values = state.weights.values
    total = values[piece_on(position, target_of(move))]
    if promotion_of(move) >= 0:
        total += values[promotion_of(move)] - values[piece_on(position, origin_of(move))]
        if secretaries(position) and not state.variant.keep:
            total -= values[piece_on(position, lowest(secretaries(position)))]
    return int(total)


@kernel
def _survives(state: State, position: Position, move: int, balance: int) -> bool:
    """Whether the exchanges that may follow a move cost its side no more than `balance`."""
    values, origin, square = state.weights.values, origin_of(move), target_of(move)
    at_stake = values[promotion_of(move) if promotion_of(move) >= 0 else piece_on(position, origin)]
    occupied = occupancy(position) & ~(1 << square)
    side = position.turn & 1
    # `side` has just captured, and is content with `balance` if nothing takes back.
    while balance < at_stake:
        occupied &= ~(1 << origin)
        origin = _cheapest_attacker(state, position, 1 - side, square, occupied)
        if origin < 0:
            break
        side, balance = 1 - side, at_stake - balance - 1
        at_stake = values[piece_on(position, origin)]
    return side == position.turn


@inline
def wins_at_least(state: State, frame: Frame, move: int, threshold: int) -> bool:
    position = frame.position
    balance = gain(state, position, move) - threshold
    contested = frame.attacks[position.turn ^ 1] >> target_of(move) & 1
    return balance >= 0 and (not contested or _survives(state, position, move, balance))
