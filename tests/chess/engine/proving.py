"""Whether a position is a puzzle: whether exactly one move wins material, or wins in time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from manyfew.chess import Board, Move, Rules, Side
from manyfew.chess.engine.analysis import Analysis, Limits
from manyfew.chess.engine.engine import Engine
from manyfew.chess.position import Position
from manyfew.chess.puzzles import puzzles

PROOF_NODES = 300_000
MARGIN = 100
"""How far the solution must score above every other move: about one proletarian."""
HOPELESS, WON_ANYWAY = -250, 600
"""The solution must score above the first, and the next best move below the second."""
LONGEST_SOLUTION = 4
"""In moves of the solver."""
PLIES_TO_PAY = 6
WORTH = {"p": 1, "m": 1, "q": 4}
WORTH_OF_OTHERS = 2

Goal = Literal["material", "finish"]


class Puzzle(NamedTuple):
    """A puzzle by the printed rules. `line` is the solver's moves and the replies, in UCI."""

    fen: str
    goal: Goal
    line: str
    grade: int


PUZZLES = [Puzzle(**row) for row in puzzles()]


def winning_material(engine: Engine, start: Board, nodes: int = PROOF_NODES) -> list[Move] | None:
    """Only moves, with the engine's best replies between them, that win material.

    The line ends once the gain is made and kept, or when the solver has several ways to make it.
    """
    board, solver = start.copy(), start.turn
    line: list[Move] | None = None
    for _ in range(LONGEST_SOLUTION):
        if board.outcome() or not (found := only_move(engine, board, nodes)):
            break
        if _lead(board, found.pv[:PLIES_TO_PAY], solver) <= _lead(start, (), solver):
            break
        board.push(found.move)
        line = board.move_stack[len(start.move_stack) :]
        if not board.outcome():
            board.push(_afresh(engine, board, Limits(nodes)).move)
        if _lead(board, (), solver) > _lead(start, (), solver):
            break
    return line


def only_move(engine: Engine, board: Board, nodes: int) -> Analysis | None:
    """The best move, if a second search of all the other moves finds nothing near it."""
    sign = 1 if board.turn is Side.SOCIALISTS else -1
    best = _afresh(engine, board, Limits(nodes))
    others = tuple(move for move in board.legal_moves if move != best.move)
    if not others or sign * best.score <= HOPELESS:
        return None
    second = sign * _afresh(engine, board, Limits(nodes, moves=others)).score
    return best if second < WON_ANYWAY and second + MARGIN <= sign * best.score else None


def finishing(position: Position, rules: Rules, moves: int) -> list[Move] | None:
    """The one way to take every enemy piece in just that many moves, against a longest defence.

    Every move of both sides is tried, by the plain rules, so nothing rests on a judgement.
    """
    wins = [move for move in position.moves(rules) if _wins(position, move, rules, moves)]
    if len(wins) != 1 or _wins(position, wins[0], rules, moves - 1):
        return None
    if moves == 1:
        return wins
    after = position.after(wins[0], rules)
    for reply in after.moves(rules):
        if rest := finishing(after.after(reply, rules), rules, moves - 1):
            return [wins[0], reply, *rest]
    return None


def _wins(position: Position, move: Move, rules: Rules, moves: int) -> bool:
    """Whether `move` begins a forced win in at most that many moves."""
    after = position.after(move, rules)
    won = not after.army(after.turn)
    if won or moves <= 1:
        return won and moves >= 1
    replies = (after.after(reply, rules) for reply in after.moves(rules))
    return all(
        any(_wins(then, again, rules, moves - 1) for again in then.moves(rules)) for then in replies
    )


def _lead(board: Board, line: Sequence[Move], side: Side) -> int:
    """In round figures, after whole turns of a line: THE MONARCHESS is 4, a proletarian 1."""
    position = board.position
    for move in line[: max(len(line) // 2 * 2, 1)]:
        position = position.after(move, board.rules)
    return sum(
        WORTH.get(piece.lower(), WORTH_OF_OTHERS) * (1 if piece in side.pieces else -1)
        for piece in position.squares
        if piece.isalpha()
    )


def _afresh(engine: Engine, board: Board, limits: Limits) -> Analysis:
    """With the basic network, so that a puzzle's proof outlasts each new fitting of the other."""
    engine.forget()
    return engine.think(board, replace(limits, basic=True))
