"""Counting move sequences, to check the move generator and to time it."""

from concurrent.futures import ThreadPoolExecutor

from manyfew.chess.board import Board
from manyfew.chess.engine.compiled.encoding import PASS
from manyfew.chess.engine.compiled.jit import entry, kernel, load
from manyfew.chess.engine.compiled.layout import State
from manyfew.chess.engine.compiled.moves import (
    ALL_MOVEMENTS,
    add_noisy,
    add_quiet,
    count_moves,
    find_targets,
)
from manyfew.chess.engine.compiled.position import load_board, play, set_up


@kernel
def _count(state: State, ply: int, depth: int) -> int:
    frame = state.frames[ply]
    position = frame.position
    if not position.sides[0] or not position.sides[1] or state.stop:
        return 0
    find_targets(state.variant, frame)
    if depth == 1:
        return max(count_moves(state.variant, frame), 1)
    frame.list.moves[0] = PASS
    size = add_quiet(state, frame, add_noisy(state, frame), ALL_MOVEMENTS)
    total = 0
    for index in range(max(size, 1)):
        play(state, position, state.frames[ply + 1].position, frame.list.moves[index] & 0xFFFF)
        total += _count(state, ply + 1, depth - 1)
    return total


@entry
def _count_from_root(state: State, depth: int) -> int:
    return _count(state, 0, depth) if depth else 1


def perft(board: Board, depth: int) -> int:
    load(set_up, _count_from_root, may_compile=True)
    state = State.zeros()
    load_board(state, board)
    # Counted on a thread, since compiled code cannot hear Ctrl-C.
    with ThreadPoolExecutor(1) as counter:
        try:
            return counter.submit(_count_from_root, state, depth).result()
        finally:
            state.stop = 1
