"""What a search learns as it goes.

Of each quiet move it learns how often it has refuted something, and what it usually adds to the
evaluation. A move is known by its squares and what threatens them, by the move that it answers,
and by its context. It also learns how far the evaluation has been wrong about each formation.
"""

from manyfew.chess.engine.compiled.encoding import origin_of, target_of
from manyfew.chess.engine.compiled.evaluation import SCRAMBLE
from manyfew.chess.engine.compiled.intrinsics import shift_down, times
from manyfew.chess.engine.compiled.jit import inline, kernel
from manyfew.chess.engine.compiled.layout import CORRECTIONS, Frame, History, Position, State
from manyfew.chess.engine.compiled.marks import context_of
from manyfew.chess.engine.compiled.pieces import CAPITALISTS, MOVED, PIECES, SOCIALISTS, UNMOVED
from manyfew.chess.engine.compiled.position import piece_on

BITS = 13
GAIN_BITS, GREATEST_GAIN = 4, 128


@inline
def _slots(frame: Frame, piece: int, origin: int, target: int) -> tuple[int, int, int]:
    side, piece = piece >> 4 & 1, MOVED if piece == UNMOVED else piece
    danger = frame.attacks[side ^ 1]
    by_threat = ((side * 2 + (danger >> origin & 1)) * 64 + origin) * 128
    by_threat += (danger >> target & 1) * 64 + target
    as_reply = (frame.arrival * PIECES + piece) * 64 + target
    return by_threat, as_reply, context_of(frame, piece, origin, target)


@inline
def _slots_of(frame: Frame, move: int) -> tuple[int, int, int]:
    origin = origin_of(move)
    return _slots(frame, piece_on(frame.position, origin), origin, target_of(move))


@inline
def _gain(history: History, by_threat: int, context: int) -> int:
    return int(history.by_threat[by_threat].gain + history.in_context[context].gain)


@inline
def priority_of(state: State, frame: Frame, piece: int, origin: int, target: int) -> int:
    by_threat, as_reply, context = _slots(frame, piece, origin & 63, target & 63)
    history = state.history
    gain = _gain(history, by_threat, context) * state.margins.gain_weight >> GAIN_BITS
    credit = history.by_threat[by_threat].credit + history.in_context[context].credit
    return int(credit + history.as_reply[as_reply] + max(-8000, min(gain, 8000)))


@inline
def reputation(state: State, frame: Frame, move: int) -> int:
    origin = origin_of(move)
    return priority_of(state, frame, piece_on(frame.position, origin), origin, target_of(move))


@inline
def usual_gain(state: State, frame: Frame, move: int) -> int:
    """How much a quiet move like this one has lately added to the evaluation."""
    by_threat, _, context = _slots_of(frame, move)
    return _gain(state.history, by_threat, context) >> GAIN_BITS


@inline
def note_gain(state: State, frame: Frame, move: int, gain: int) -> None:
    """The move's own record takes most of the surprise, since it goes out of date sooner."""
    (by_threat, _, context), history = _slots_of(frame, move), state.history
    seen = max(-GREATEST_GAIN, min(gain, GREATEST_GAIN)) << GAIN_BITS
    surprise = seen - _gain(history, by_threat, context)
    history.by_threat[by_threat].gain += surprise * state.margins.own_rate + 128 >> 8
    history.in_context[context].gain += surprise * state.margins.context_rate + 128 >> 8


@inline
def _moved(credit: int, bonus: int) -> int:
    """Old results decay as new ones come, which also keeps each record within its bits."""
    return credit + bonus - (credit * abs(bonus) >> BITS)


@kernel
def reward(state: State, frame: Frame, move: int, bonus: int) -> None:
    (by_threat, as_reply, context), history = _slots_of(frame, move), state.history
    own, shared = history.by_threat[by_threat], history.in_context[context]
    own.credit = _moved(own.credit, bonus)
    shared.credit = _moved(shared.credit, bonus * state.margins.context_bonus >> 4)
    history.as_reply[as_reply] = _moved(history.as_reply[as_reply], bonus)


@inline
def _formation(position: Position, side: int) -> int:
    slot = shift_down(times(position.sides[side], SCRAMBLE), 48) & CORRECTIONS - 1
    return (slot * 2 + side) * 2 + position.turn


@inline
def corrected(state: State, position: Position, evaluation: int) -> int:
    misjudged = state.history.misjudged
    error = (
        misjudged[_formation(position, SOCIALISTS)] + misjudged[_formation(position, CAPITALISTS)]
    )
    return int(evaluation + (error * state.margins.correction >> 16))


@inline
def correct(state: State, position: Position, error: int) -> None:
    bonus, misjudged = max(-2048, min(error, 2048)), state.history.misjudged
    for side in (SOCIALISTS, CAPITALISTS):
        slot = _formation(position, side)
        misjudged[slot] = _moved(misjudged[slot], bonus)
