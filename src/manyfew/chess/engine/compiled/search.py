"""Principal variation search, with the usual pruning and a quiescence search at the leaves."""

from manyfew.chess.engine.analysis import DECIDED, WIN
from manyfew.chess.engine.compiled import table
from manyfew.chess.engine.compiled.encoding import NO_MOVE, PASS, origin_of, target_of
from manyfew.chess.engine.compiled.endings import UNDECIDED, verdict
from manyfew.chess.engine.compiled.evaluation import evaluate, last_stander
from manyfew.chess.engine.compiled.exchange import gain, wins_at_least
from manyfew.chess.engine.compiled.history import correct, corrected, note_gain, reward
from manyfew.chess.engine.compiled.intrinsics import count
from manyfew.chess.engine.compiled.jit import entry, inline, kernel
from manyfew.chess.engine.compiled.layout import INFINITE, MAX_PLY, Frame, State
from manyfew.chess.engine.compiled.marks import mark_squares
from manyfew.chess.engine.compiled.moves import ALL_MOVEMENTS
from manyfew.chess.engine.compiled.ordering import (
    FAIR_TRADE,
    HINT,
    list_noisy,
    next_move,
    take_best,
)
from manyfew.chess.engine.compiled.pieces import ARISTOCRAT, BOURGEOISIE, EMPTY
from manyfew.chess.engine.compiled.position import is_lone, is_quiet, likely_key, piece_on, play
from manyfew.chess.engine.compiled.pruning import loses_material, reduction_of, unpromising
from manyfew.chess.outcome import DRAW_CLOCK

# Below the root, only movements that can do what THE MONARCHESS cannot are worth a look.
RIVAL_MOVEMENTS = 1 << ARISTOCRAT | 1 << BOURGEOISIE
FIRST_LOOK = 20_000  # nodes that depth 1 may take, however small the budget
CLOCK_KEY = 0x0123456789ABCDE


@inline
def _step(state: State, ply: int, move: int) -> None:
    position, child = state.frames[ply].position, state.frames[ply + 1]
    mover = EMPTY if move == PASS else piece_on(position, origin_of(move))
    child.arrival = mover * 64 + target_of(move)
    child.line_length = child.evaluation = 0
    play(state, position, child.position, move)
    state.nodes += 1
    if state.nodes >= state.node_limit and (state.depth or state.nodes >= FIRST_LOOK):
        state.stop = 1


@kernel
def _quiesce(state: State, ply: int, alpha: int, beta: int) -> int:
    frame = state.frames[ply]
    position = frame.position
    if not position.sides[position.turn]:
        return ply - WIN
    frame.evaluation = best = standing = corrected(state, position, evaluate(state, frame))
    if best >= beta or ply >= MAX_PLY:
        return best
    list_noisy(state, frame)
    finishing = is_lone(position, position.turn ^ 1)
    while frame.left and not state.stop:
        alpha, move = max(alpha, best), take_best(frame)
        if not finishing:
            if standing + 2 * gain(state, position, move) + state.margins.hopeless_capture < alpha:
                continue
            if not wins_at_least(state, frame, move, FAIR_TRADE):
                continue
        _step(state, ply, move)
        best = max(best, -_quiesce(state, ply + 1, -beta, -alpha))
        if best >= beta:
            break
    return best


@inline
def _table_key(state: State, frame: Frame) -> int:
    """Where the clock is about to decide the game, it is part of the position."""
    position = frame.position
    if position.clock >= DRAW_CLOCK - 16 or last_stander(state.variant, position) >= 0:
        return position.key ^ CLOCK_KEY * (position.clock + 1)
    return position.key


@inline
def _is_candidate(state: State, move: int) -> bool:
    for index in range(state.candidate_count):
        if state.candidates[index] == move:
            return True
    return state.candidate_count == 0


@kernel
def _extend_line(state: State, ply: int, move: int, score: int) -> None:
    frame, child = state.frames[ply], state.frames[ply + 1]
    frame.line[0], frame.line_length = move, child.line_length + 1
    for index in range(child.line_length):
        frame.line[index + 1] = child.line[index]
    if ply == 0:
        state.score, state.line_length = score, frame.line_length
        for index in range(frame.line_length):
            state.line[index] = frame.line[index]


@inline
def _learn(state: State, frame: Frame, refutation: int, depth: int, failures: int) -> None:
    bonus = min(state.margins.bonus_step * depth - 50, 1400)
    frame.killer = refutation
    reward(state, frame, refutation, bonus)
    for index in range(failures):
        reward(state, frame, frame.failed[index], -bonus)


@inline
def _looks_best(known: int, depth: int) -> bool:
    """Whether the table's move did well in a search that was nearly this deep."""
    return (
        table.stored_depth(known) >= depth - 3
        and table.stored_move(known) != NO_MOVE
        and table.settles(known, 0, -DECIDED)
        and abs(table.stored_score(known, 0)) < DECIDED
    )


@kernel
def _search(state: State, ply: int, alpha: int, beta: int, depth: int, expect_cut: bool) -> int:
    frame, margins = state.frames[ply], state.margins
    position, excluded = frame.position, frame.excluded
    principal = beta - alpha > 1
    if ply:
        score = verdict(state, ply)
        if score != UNDECIDED:
            return score
        if alpha >= WIN - ply - 1:
            return alpha
    if depth <= 0 or ply >= MAX_PLY:
        return _quiesce(state, ply, alpha, beta)

    key = _table_key(state, frame)
    table.expect(state, key)
    estimate = evaluate(state, frame)  # while the table's entry is on its way
    frame.evaluation = estimate = corrected(state, position, estimate)
    known = 0 if excluded else table.probe(state, key)
    if not principal and table.stored_depth(known) >= depth and table.settles(known, ply, beta):
        return table.stored_score(known, ply)
    state.keys[DRAW_CLOCK + ply] = position.key
    if table.settles(known, ply, estimate):
        estimate = table.stored_score(known, ply)
    improving = ply >= 2 and frame.evaluation > state.frames[ply - 2].evaluation
    # A lone piece is caught by having to move, which no static estimate can see.
    chase = is_lone(position, 0) or is_lone(position, 1)
    prunable = not principal and abs(beta) < DECIDED and abs(estimate) < DECIDED

    if prunable and not chase and not excluded:
        if depth <= 7 and estimate - margins.standing_step * (depth - improving) - 10 >= beta:
            return (estimate + beta) >> 1
        may_pass = position.unbroken > 0 or position.clock == 0
        if (
            depth >= 3
            and estimate >= beta
            and may_pass
            and count(position.sides[position.turn]) > 2
        ):
            _step(state, ply, PASS)
            state.frames[ply + 1].position.unbroken = 0
            shallower = depth - (margins.null_reduction + 256 * depth >> 10)
            shallower -= min((estimate - beta) // 128, 3)
            score = -_search(state, ply + 1, -beta, 1 - beta, shallower, not expect_cut)
            if score >= beta:
                return min(score, DECIDED - 1)

    # If every other move falls short of the table's in a shallow search, that one goes deeper.
    singular = False
    if depth >= margins.singular_depth and 0 < ply < 2 * state.depth and _looks_best(known, depth):
        bar = table.stored_score(known, ply) - 2 * depth
        frame.excluded = table.stored_move(known)
        score = _search(state, ply, bar - 1, bar, depth - 1 >> 1, expect_cut)
        frame.excluded, frame.line_length, singular = NO_MOVE, 0, score < bar
        if not singular and bar >= beta and not principal:
            return bar  # two moves are good enough

    mark_squares(frame)
    frame.stage, frame.hinted = HINT, table.stored_move(known)
    if ply == 0 and state.line_length:
        frame.hinted = state.line[0]
    if depth >= 4 and not frame.hinted and (principal or expect_cut):
        depth -= 1
    state.frames[ply + 1].killer = NO_MOVE
    movements = RIVAL_MOVEMENTS if ply else ALL_MOVEMENTS
    best, best_move, tried, failures, quiet_too = -INFINITE, NO_MOVE, 0, 0, True
    while best < beta:
        move = next_move(state, frame, quiet_too, movements)
        if move == NO_MOVE:
            if tried:
                break
            if excluded:
                return alpha
            move = PASS
        elif move == excluded or (ply == 0 and not _is_candidate(state, move)):
            continue
        if depth > 1:
            table.expect(state, likely_key(position, move))
        quiet = is_quiet(position, move)
        if ply and best > -DECIDED and not chase:
            enough = margins.late_moves + (margins.late_growth * depth * depth >> 4)
            hope = frame.evaluation + margins.futility + margins.futility_step * depth
            if tried >= enough >> (not improving) or (depth <= 6 and hope <= alpha):
                quiet_too = False
                if quiet:
                    continue
            if quiet and unpromising(state, frame, move, depth, alpha):
                continue
            if loses_material(state, frame, move, depth):
                continue

        reduction, onward = 0, depth - 1 + (singular and move == frame.hinted)
        if depth >= 3 and tried > principal:
            reduction = reduction_of(state, frame, move, depth, tried)
            reduction += margins.cut_reduction * (expect_cut - principal)
            reduction += margins.worsening_reduction * (not improving)
            reduction = max(0, min(reduction >> 10 + chase, depth - 2))
        _step(state, ply, move)
        tried += 1
        score = alpha + 1
        if reduction:
            score = -_search(state, ply + 1, -alpha - 1, -alpha, onward - reduction, tried > 0)
        if score > alpha and (tried > 1 or not principal):
            score = -_search(state, ply + 1, -alpha - 1, -alpha, onward, not expect_cut)
        if score > alpha and principal:
            score = -_search(state, ply + 1, -beta, -alpha, onward, not principal)
        if state.stop:
            return 0

        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
            if principal:
                _extend_line(state, ply, move, score)
        if quiet and move != PASS:
            note_gain(state, frame, move, -state.frames[ply + 1].evaluation - frame.evaluation)
            if score >= beta:
                _learn(state, frame, move, depth, failures)
            elif failures < len(frame.failed):
                frame.failed[failures] = move
                failures += 1

    if excluded:
        return best
    bound = table.AT_LEAST if best >= beta else table.EXACT if best_move else table.AT_MOST
    table.store(state, key, ply, depth, bound, best, best_move)
    surprise = bound & (table.AT_LEAST if best > frame.evaluation else table.AT_MOST)
    if surprise and (not best_move or is_quiet(position, best_move)):
        correct(state, position, (best - frame.evaluation) * depth)
    return best


@entry
def deepen(state: State, last_depth: int) -> None:
    """Search ever deeper, each time in a window round the last score, until told to stop."""
    while state.depth < last_depth and not state.stop:
        width = state.margins.window if state.depth >= 4 else 2 * INFINITE
        alpha, beta = max(state.score - width, -INFINITE), min(state.score + width, INFINITE)
        while not state.stop:
            score = _search(state, 0, alpha, beta, state.depth + 1, False)
            width *= 2
            if state.stop:
                return
            if score <= alpha:
                alpha = max(score - width, -INFINITE)
            elif score >= beta:
                beta = min(score + width, INFINITE)
            else:
                break
        state.depth += 1
        # A win or loss well inside the horizon will not change.
        if 2 * (WIN - abs(state.score)) + 4 < state.depth:
            state.stop = 1
