"""Which move to try next. Moves are generated in stages, since most nodes need only the first."""

from manyfew.chess.engine.compiled.encoding import NO_MOVE
from manyfew.chess.engine.compiled.exchange import wins_at_least
from manyfew.chess.engine.compiled.intrinsics import greatest_below
from manyfew.chess.engine.compiled.jit import inline
from manyfew.chess.engine.compiled.layout import Frame, State
from manyfew.chess.engine.compiled.moves import add_noisy, add_quiet, is_legal, may_promote
from manyfew.chess.engine.compiled.position import is_quiet

HINT, LIST_NOISY, GOOD_NOISY, LIST_QUIET, QUIET, BAD_NOISY = range(6)
FAIR_TRADE = -40


@inline
def take_best(frame: Frame) -> int:
    """The move of highest priority among those `left`. Nothing is sorted or swapped."""
    frame.left -= 1
    frame.taken = greatest_below(frame.list, frame.size, frame.taken)
    return frame.taken & 0xFFFF


@inline
def _start_list(frame: Frame, size: int) -> None:
    frame.size, frame.left, frame.taken = size, size, 2**31 - 1


@inline
def list_noisy(state: State, frame: Frame) -> None:
    position = frame.position
    in_reach = frame.attacks[position.turn] & position.sides[position.turn ^ 1]
    _start_list(frame, add_noisy(state, frame) if in_reach or may_promote(position) else 0)


@inline
def next_move(state: State, frame: Frame, quiet_too: bool, movements: int) -> int:
    """NO_MOVE once there is none left. Start with `frame.stage = HINT`."""
    if frame.stage == HINT:
        frame.stage = LIST_NOISY
        if frame.hinted and is_legal(frame, frame.hinted):
            return frame.hinted
    if frame.stage == LIST_NOISY:
        frame.stage, frame.postponed, frame.resumed = GOOD_NOISY, 0, 0
        list_noisy(state, frame)
    if frame.stage == GOOD_NOISY:
        while frame.left:
            move = take_best(frame)
            if move == frame.hinted:
                continue
            if frame.postponed == len(frame.losing) or wins_at_least(
                state, frame, move, FAIR_TRADE
            ):
                return move
            frame.losing[frame.postponed] = move
            frame.postponed += 1
        frame.stage = LIST_QUIET
        killer = frame.killer
        untried = quiet_too and killer != NO_MOVE and killer != frame.hinted
        if untried and is_quiet(frame.position, killer) and is_legal(frame, killer):
            return killer
    if frame.stage == LIST_QUIET:
        frame.stage = QUIET
        if quiet_too:
            _start_list(frame, add_quiet(state, frame, 0, movements))
    if frame.stage == QUIET:
        while quiet_too and frame.left:
            move = take_best(frame)
            if move != frame.hinted and move != frame.killer:
                return move
        frame.stage = BAD_NOISY
    if frame.resumed < frame.postponed:
        frame.resumed += 1
        return int(frame.losing[frame.resumed - 1])
    return NO_MOVE
