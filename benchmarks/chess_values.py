"""What each piece is worth, by experiment: take pieces away at random, and see who wins.

    python benchmarks/chess_values.py

Positions met in play would mislead, since a side that is winning also takes more pieces.
Secretaries pile up here: by the default rules most games are drawn, whatever is taken away.
"""

import argparse
import random

import numpy as np
from chess_games import thinned
from chess_lessons import sigmoid

from manyfew.chess import Board, Rules
from manyfew.chess.engine import Engine, warm_up
from manyfew.chess.engine.selfplay import play_out, player
from manyfew.chess.pieces import CAPITALIST_NAMES, CAPITALISTS, UNMOVED
from manyfew.lab.balance import POINTS


def play(number: int, nodes: int) -> list[float]:
    """The pieces that a game began with, and then its result."""
    dice = random.Random(number)
    missing = dice.randrange(4)
    # About as many proletarians as make it a contest, give or take four.
    proletarians = 15 - 2 * missing + dice.randint(-4, 4)
    rules = Rules(rows=-(-proletarians // 8), order="random", succession="keep")
    board = thinned(Board(rules.start_fen(dice), rules), -proletarians % 8, missing, dice)
    armies = [board.position.squares.count(piece) for piece in UNMOVED + CAPITALISTS]
    both = player(Engine(megabytes=1), nodes)
    return [*armies, POINTS[play_out(board, both, both).winner]]


def regress(inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method. The last coefficient is a constant's."""
    inputs = np.column_stack([inputs, np.ones(len(inputs))])
    ridge, weights = np.eye(inputs.shape[1]), np.zeros(inputs.shape[1])
    for _ in range(10):
        belief = sigmoid(inputs @ weights)
        curvature = (inputs.T * (belief * (1 - belief))) @ inputs + ridge
        weights += np.linalg.solve(curvature, inputs.T @ (targets - belief) - weights)
    return weights


def in_proletarians(games: np.ndarray) -> np.ndarray:
    worth = regress(games[:, :-1], games[:, -1])
    return -worth[1:-1] / worth[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=1000)
    arguments = parser.parse_args()
    warm_up(wait=True)
    games = np.array([play(number, arguments.nodes) for number in range(arguments.games)])
    dice = np.random.default_rng(0)
    resampled = [in_proletarians(dice.choice(games, len(games))) for _ in range(400)]
    intervals = np.percentile(resampled, [2.5, 97.5], axis=0)
    rows = zip(in_proletarians(games), *intervals, CAPITALIST_NAMES.values(), strict=True)
    for value, low, high, name in sorted(rows, reverse=True):
        print(f"| {name} | {value:.1f} | {low:.1f} to {high:.1f} |")
    print(f"a proletarian is {regress(games[:, :-1], games[:, -1])[0]:.2f} in log-odds")


if __name__ == "__main__":
    main()
