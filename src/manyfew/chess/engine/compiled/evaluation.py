"""A position's worth: material, rules of thumb for the final chase, and a small network."""

from manyfew.chess.engine.compiled.features import describe
from manyfew.chess.engine.compiled.intrinsics import (
    add_rows,
    count,
    each_bit,
    lowest,
    network,
    times,
)
from manyfew.chess.engine.compiled.jit import inline, kernel
from manyfew.chess.engine.compiled.layout import OUTPUTS, Frame, Position, State, Variant
from manyfew.chess.engine.compiled.patterns import list_patterns
from manyfew.chess.engine.compiled.pieces import BANKER, CAPITALISTS, MONARCHESS, SOCIALISTS
from manyfew.chess.engine.compiled.position import is_lone, proletariat, secretaries

HIDDEN_BITS, OUTPUT_BITS = 9, 5  # fixed-point places of the network's two layers
LIMIT = 20000
# In self-play, fewer than one game in eight was won with no more proletarians than these.
TOO_FEW_FOR_MONARCHESS, TOO_FEW_FOR_BANKER = 12, 8
FEW_CAPITALISTS = 3
FADE = 5  # in 1024ths, for each ply on the clock
SCRAMBLE = 0x2545F4914F6CDD1D


@inline
def last_stander(variant: Variant, position: Position) -> int:
    """The side that `last_stand` is counting down, or -1."""
    if variant.last_stand and is_lone(position, SOCIALISTS) != is_lone(position, CAPITALISTS):
        return SOCIALISTS if is_lone(position, SOCIALISTS) else CAPITALISTS
    return -1


@kernel
def _chase(position: Position, quarry: int) -> int:
    """The hunters' bonus for driving a lone piece to the edge, and closing in."""
    square = lowest(position.sides[quarry])
    file, rank = square & 7, square >> 3
    hunters, distance = position.sides[1 - quarry], 0
    for hunter in each_bit(hunters):
        distance += abs((hunter & 7) - file) + abs((hunter >> 3) - rank)
    off_centre = max(file, 7 - file) + max(rank, 7 - rank) - 8
    return 8 * off_centre - 4 * distance // count(hunters)


@inline
def baseline(variant: Variant, position: Position) -> int:
    """The part of the socialists' score that the network has no say in."""
    score = position.material
    if score > 0 and is_lone(position, CAPITALISTS):
        score += _chase(position, CAPITALISTS)
    elif score < 0 and is_lone(position, SOCIALISTS):
        score -= _chase(position, SOCIALISTS)
    doomed = last_stander(variant, position)
    if doomed >= 0:
        score += (2 * doomed - 1) * (1500 + 50 * position.clock)
    return score


@inline
def situation(variant: Variant, position: Position) -> int:
    """Which of the network's outputs judges the position. Each has its own rows of features."""
    catchable = variant.keep | variant.last_stand
    late = count(position.sides[CAPITALISTS]) <= FEW_CAPITALISTS
    return position.turn + 2 * catchable + 4 * late + 8 * (secretaries(position) != 0) & OUTPUTS - 1


@inline
def _temper(variant: Variant, position: Position, score: int) -> int:
    """A lead means little if one secretary and a few proletarians must catch a long-range piece.

    Without this the socialists would spend promotion after promotion on resetting the clock.
    """
    if score <= 0 or variant.keep or variant.last_stand:
        return score
    crowd, enemies = count(proletariat(position)), position.sides[CAPITALISTS]
    monarchess = crowd <= TOO_FEW_FOR_MONARCHESS and enemies & position.kinds[MONARCHESS] != 0
    banker = crowd <= TOO_FEW_FOR_BANKER and enemies & position.kinds[BANKER] != 0
    if not (monarchess or banker):
        return score
    # Just short of a draw, so that they take one, but still keep their pieces.
    return min(score - 2048, 0) >> 7 if is_lone(position, CAPITALISTS) else score >> 2


@kernel
def evaluate(state: State, frame: Frame) -> int:
    """The score for the side to move. It fades as a draw by the clock nears."""
    position, weights = frame.position, state.weights
    # First: a branch between the network and its result makes LLVM copy the weights to the stack.
    score = baseline(state.variant, position)
    which = situation(state.variant, position)
    describe(state.variant, frame, state.features)
    patterns = list_patterns(frame, state.patterns)
    add_rows(state.sums, position.sums, weights.patterns, state.patterns, patterns)
    learned = network(state.sums, state.features, weights.features[which], weights.output[which])
    score += learned >> HIDDEN_BITS + OUTPUT_BITS
    score = _temper(state.variant, position, score)
    score += (times(position.key ^ state.seed, SCRAMBLE) >> 56) * state.noise >> 7
    score = max(-LIMIT, min(score, LIMIT)) * (1024 - FADE * position.clock) >> 10
    return -score if position.turn == CAPITALISTS else score
