"""What matters in a position of this game, counted. The network learns what each is worth."""

from manyfew.chess.engine.compiled.attacks import (
    DARK,
    RANK_6,
    RANK_7,
    RANK_8,
    between_two,
    corners,
    down,
    left,
    reach,
    right,
    up,
)
from manyfew.chess.engine.compiled.intrinsics import count, each_bit, highest, lowest
from manyfew.chess.engine.compiled.jit import inline
from manyfew.chess.engine.compiled.layout import Features, Frame, Position, Variant
from manyfew.chess.engine.compiled.pieces import (
    CAPITALISTS,
    EVERY_MOVEMENT,
    FINANCIER,
    LANDOWNER,
    MONARCHESS,
    SOCIALISTS,
    UNMOVED,
)
from manyfew.chess.engine.compiled.position import (
    is_lone,
    occupancy,
    piece_on,
    proletariat,
    secretaries,
)


@inline
def _capitalists(variant: Variant, frame: Frame, guards: int, f: Features) -> tuple[int, int]:
    """Counts their safe moves by kind. Returns the squares they attack, and attack twice."""
    position = frame.position
    occupied, own = occupancy(position), position.sides[CAPITALISTS]
    once = twice = cornered = 0
    for kind in range(EVERY_MOVEMENT):
        moves = 0
        for square in each_bit(position.kinds[kind] & own):
            steps, strikes = reach(variant, kind, square, occupied)
            frame.targets[square] = steps & ~occupied | strikes & occupied & ~own
            safe = count(steps & ~occupied & ~guards)
            moves, cornered = moves + safe, cornered + (safe < 2)
            twice |= once & strikes
            once |= strikes
        f.capitalist_moves[kind] = moves
    f.cornered = cornered
    return once, twice


@inline
def _secretaries(variant: Variant, frame: Frame, danger: int, f: Features) -> int:
    """Returns the squares they attack."""
    position = frame.position
    occupied, sitting = occupancy(position), secretaries(position)
    f.secretary_attacked = count(sitting & danger)
    # While one sits, the next promotion only swaps a secretary for a secretary.
    f.promotions_spent = count(proletariat(position)) if sitting and not variant.keep else 0
    attacks = safe = 0
    for square in each_bit(sitting):
        steps, strikes = reach(variant, piece_on(position, square), square, occupied)
        frame.targets[square] = steps & ~occupied | strikes & position.sides[CAPITALISTS]
        safe |= steps & ~occupied & ~danger
        attacks |= strikes
    f.secretary_moves = count(safe)
    f.secretary_prey = count(attacks & position.sides[CAPITALISTS])
    return attacks


@inline
def _solidarity(crowd: int, danger: int, double_danger: int, f: Features) -> None:
    """Proletarians guard each other diagonally, and so only on their own colour."""
    guards, double_guards = corners(crowd), between_two(crowd)
    f.minority_colour = min(count(crowd & DARK), count(crowd & ~DARK))
    f.guarded = count(crowd & guards)
    f.guarded_twice = count(crowd & double_guards)
    f.abreast = count(crowd & left(crowd))
    f.hanging = count(crowd & danger & ~guards)
    f.outnumbered = count(crowd & double_danger & ~double_guards)
    f.guarded_far = count(crowd & guards & (down(RANK_6) | RANK_6 | RANK_7))
    f.stragglers = count(crowd & ~(guards | up(crowd) | down(crowd) | left(crowd) | right(crowd)))
    f.trades_offered = count(crowd & danger & guards)


@inline
def _raids(position: Position, attacks: int, danger: int, f: Features) -> None:
    """How freely the CAPITALISTS can get at the unguarded, and get away."""
    crowd, enemies = proletariat(position), position.sides[CAPITALISTS]
    bare, refuges = crowd & ~attacks, danger & ~attacks & ~occupancy(position)
    one_coloured = enemies & (position.kinds[FINANCIER] | position.kinds[LANDOWNER])
    f.refuges = count(refuges)
    f.bare_on_diagonals = count(bare & DARK) * count(one_coloured & DARK)
    f.bare_on_diagonals += count(bare & ~DARK) * count(one_coloured & ~DARK)
    f.open_to_attack = count(bare & (up(refuges) | down(refuges) | left(refuges) | right(refuges)))
    f.monarchess_attacked = count(enemies & position.kinds[MONARCHESS] & attacks)
    f.rear_rank = lowest(crowd | RANK_8) >> 3
    f.infiltrators = count(enemies & ~(-1 << 8 * f.leader_rank))


@inline
def _advance(position: Position, support: int, danger: int, f: Features) -> int:
    """Returns the squares that a proletarian could attack after one safe step."""
    crowd, empty = proletariat(position), ~occupancy(position)
    enemies = position.sides[CAPITALISTS]
    forward = (up(crowd) | up(up(position.kinds[UNMOVED]) & empty)) & empty
    steps = forward | (left(crowd) | right(crowd) | down(crowd)) & empty
    safe, clear = support | ~danger, empty & ~danger
    f.safe_advances = count(forward & safe)
    f.safe_threats = count(corners(steps & safe) & enemies)
    f.leader_rank = highest(crowd | 1) >> 3
    f.promoting_safely = count(up(crowd) & RANK_8 & clear)
    f.clear_runs = count(up(up(crowd & RANK_6) & empty & safe) & clear)
    f.forks = count(steps & safe & between_two(enemies))
    f.linked_advances = count(forward & support)
    f.supported_promotions = count(up(crowd) & RANK_8 & empty & support)
    f.last_rank_held = count(danger & RANK_8)
    f.safe_steps = count(steps & safe)
    f.blocked = count(up(crowd) & enemies)
    return corners(steps & safe)


@inline
def _ground(position: Position, guards: int, danger: int, f: Features) -> None:
    """How much of the board the crowd holds."""
    crowd = proletariat(position)
    ahead = up(crowd) | crowd << 16
    ahead |= ahead << 16
    ahead |= ahead << 32
    f.ground_guarded = count(guards)
    f.ground_lost = count(danger & ~guards & ~occupancy(position) & ~(-1 << 8 * f.leader_rank))
    f.files_held = count(ahead & RANK_8)
    f.in_the_way = count(ahead & position.sides[CAPITALISTS])
    f.colour_mix = count(crowd & DARK) * count(crowd & ~DARK) >> 2


@inline
def describe(variant: Variant, frame: Frame, f: Features) -> None:
    """Fill in the features of the frame's position, and the frame's attacks and targets."""
    position = frame.position
    crowd, enemies = proletariat(position), position.sides[CAPITALISTS]
    guards = corners(crowd)
    danger, double_danger = _capitalists(variant, frame, guards, f)
    attacks = guards | _secretaries(variant, frame, danger, f)
    _solidarity(crowd, danger, double_danger, f)
    frame.menaced = _advance(position, attacks, danger, f)
    _ground(position, guards, danger, f)
    _raids(position, attacks, danger, f)
    f.one, f.turn, f.clock = 1, position.turn, position.clock >> 2
    f.late_clock = max(position.clock - 50, 0) >> 1
    f.keep, f.last_stand, f.each_move = variant.keep, variant.last_stand, variant.each_move
    f.lone_capitalist = is_lone(position, CAPITALISTS)
    f.lone_socialist = is_lone(position, SOCIALISTS)
    f.defended = count(enemies & danger)
    f.harried = count(enemies & guards)
    f.loose = count(enemies & attacks & ~danger)
    frame.attacks[SOCIALISTS], frame.attacks[CAPITALISTS] = attacks, danger
