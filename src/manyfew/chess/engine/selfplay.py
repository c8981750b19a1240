"""Games between searches, from varied openings."""

import random
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from manyfew.chess import Board, Move, Outcome, Rules, Side
from manyfew.chess.engine.engine import Engine
from manyfew.chess.engine.levels import within
from manyfew.chess.engine.warming import ready

Player = Callable[[Board], Move]

OPENING_PLIES = 6
GLANCE = 500  # nodes spent on judging an opening move
TOLERANCE = 50  # how much worse than the best an opening move may look
FINISHES, FINISHING_NODES, FINISHING_NOISE = 3, 2500, 30
POINTS = {Side.SOCIALISTS: 1.0, None: 0.5, Side.CAPITALISTS: 0.0}


def varied_opening(
    engine: Engine, rules: Rules, dice: random.Random, fen: str | None = None
) -> Board:
    """A few random moves, none of which plainly throws something away."""
    board, glance = Board(fen or rules.start_fen(dice), rules), within(GLANCE)
    for _ in range(OPENING_PLIES):
        if board.outcome():
            break
        best = engine.think(board, glance)
        moves = board.legal_moves
        dice.shuffle(moves)
        sound = (
            move
            for move in moves
            if abs(engine.think(board, replace(glance, moves=(move,))).score - best.score)
            <= TOLERANCE
        )
        board.push(next(sound, best.move))
    return board


def player(engine: Engine, nodes: int, noise: int = 0, seed: int = 0) -> Player:
    limits = replace(within(nodes), noise=noise, seed=seed)
    return lambda board: engine.think(board, limits).move


def level_player(engine: Engine, level: int, seed: int) -> Player:
    """Plays as the computer does in a game at that level."""
    return lambda board: engine.play(board, level, seed=seed + len(board.move_stack)).move


def prospects(engine: Engine, board: Board) -> float:
    """The socialists' mean result, from 0 to 1, when the engine finishes the game a few times.

    They are played with the basic network, whose own score is far too kind to the CAPITALISTS.
    The uncompiled search is too slow for this, so it does answer with its score.
    """
    if not ready():
        return engine.search(board, nodes=FINISHING_NODES).expectation
    results = []
    for seed in range(FINISHES):
        engine.forget()
        both = player(engine, FINISHING_NODES, FINISHING_NOISE, seed)
        results.append(POINTS[play_out(board.copy(), both, both).winner])
    return fmean(results)


def play_out(board: Board, socialists: Player, capitalists: Player) -> Outcome:
    """Play on `board` until the rules end the game."""
    while not (outcome := board.outcome()):
        board.push((socialists if board.turn is Side.SOCIALISTS else capitalists)(board))
    return outcome
