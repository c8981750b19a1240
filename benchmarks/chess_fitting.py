"""chess_tune.py's `fit`: piece values by logistic regression, then the network.

The network learns to predict what it goes on to believe later in the same game. Its beliefs are
brought up to date as it learns, so each epoch carries the games' results further back.
"""

import argparse

import numpy as np
from chess_lessons import lessons_from, look_ahead, read_games, sigmoid
from chess_network import Network

from manyfew.chess.engine.analysis import ODDS_SCALE
from manyfew.chess.engine.compiled.layout import EVERY_MOVEMENT, LETTERS, MOVED, PIECES, UNMOVED

BATCH, RUN = 4096, 4
LEARNING_RATE = 0.012
FIRST_FORESIGHT = 0.97  # looking far gets the odds right, and then looking near gets the details
WARM_UP = 100  # batches
HELD_OUT = 40  # one game in this many


def piece_counts(squares: np.ndarray) -> np.ndarray:
    """For each position: the proletarians, the eight CAPITALISTS, and the secretaries by kind."""
    groups = [(MOVED, UNMOVED), *((16 + kind,) for kind in range(EVERY_MOVEMENT))]
    groups += [(kind,) for kind in range(MOVED)]
    counts = [sum((squares == piece).sum(axis=1) for piece in group) for group in groups]
    return np.stack(counts, axis=1).astype(np.float32)


def regress(inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method. The last coefficient is a constant's."""
    inputs = np.column_stack([inputs, np.ones(len(inputs))])
    ridge, weights = np.eye(inputs.shape[1]), np.zeros(inputs.shape[1])
    for _ in range(10):
        belief = sigmoid(inputs @ weights)
        curvature = (inputs.T * (belief * (1 - belief))) @ inputs + ridge
        weights += np.linalg.solve(curvature, inputs.T @ (targets - belief) - weights)
    return weights


def fit_values(squares: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """In hundredths of a proletarian. A secretary is priced as the CAPITALIST that it copies."""
    worth = regress(piece_counts(squares), targets)
    print(f"a proletarian is {worth[0]:.2f} in log-odds, and the scale says {100 / ODDS_SCALE:.2f}")
    values = np.zeros(PIECES)
    values[:EVERY_MOVEMENT] = values[16:] = -worth[1:9]
    values[MOVED] = values[UNMOVED] = worth[0]
    values[EVERY_MOVEMENT] = 1.2 * values.max()
    values = np.rint(100 * values / worth[0]).astype(np.int64)
    print(*(f"{LETTERS[piece]} {values[piece]}" for piece in range(16, PIECES)), sep=", ")
    return values


def shuffled(chosen: np.ndarray, batches: int, dice: np.random.Generator) -> np.ndarray:
    """A row for each batch. Neighbours stay together in short runs, which are quicker to read."""
    runs = chosen[: batches * BATCH].reshape(-1, RUN)
    return runs[dice.permutation(len(runs))].reshape(batches, BATCH)


def fit(arguments: argparse.Namespace) -> None:
    samples, dice = read_games(arguments.games), np.random.default_rng(0)
    quiet, last = samples["quiet"] == 1, samples["plies_left"] == 0
    held_out = (np.cumsum(last) - last) % HELD_OUT == 0
    training, testing = np.flatnonzero(quiet & ~held_out), np.flatnonzero(quiet & held_out)
    print(f"{quiet.sum()} quiet positions from {last.sum()} games")

    beliefs = sigmoid(samples["score"] / np.float32(ODDS_SCALE))  # the searches', to begin with
    some = training[:: len(training) // 300_000 + 1]
    values = fit_values(samples["squares"][some], beliefs[some])
    lessons = lessons_from(samples, values)
    network, by_material = Network(lessons, arguments.decay, dice), sigmoid(lessons.baseline)

    batches = len(training) // BATCH
    steps = np.arange(arguments.epochs * batches)
    rates = LEARNING_RATE * np.minimum((steps + 1) / WARM_UP, 1) * (1 - steps / len(steps))
    foresights = np.linspace(FIRST_FORESIGHT, arguments.foresight, arguments.epochs)
    for epoch, its_rates in enumerate(rates.reshape(-1, batches)):
        targets = look_ahead(samples, beliefs, by_material, foresights[epoch], arguments.impatience)
        for batch, rate in zip(shuffled(training, batches, dice), its_rates, strict=True):
            network.learn(lessons, batch, targets, beliefs, rate)
        network.learn(lessons, testing, targets, beliefs, 0)
        errors = (beliefs - targets) ** 2
        surprise = np.mean((beliefs[testing] - samples["result"][testing] / 2) ** 2)
        print(
            f"epoch {epoch + 1}: error {errors[training].mean():.5f}, "
            f"held out {errors[testing].mean():.5f}, and against the results {surprise:.5f}"
        )
    np.savez_compressed(arguments.out, values=values, **network.fixed_point())
