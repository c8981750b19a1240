"""chess_tune.py's `fit`: a new network from recorded games, on top of the present piece values.

The network learns to predict what it goes on to believe later in the same game. Its beliefs are
brought up to date as it learns, so each epoch carries the games' results further back.
"""

import argparse

import numpy as np
from chess_lessons import lessons_from, look_ahead, read_games, sigmoid
from chess_network import Network

from manyfew.chess.engine.analysis import ODDS_SCALE
from manyfew.chess.engine.compiled.styles import FULL

BATCH, RUN = 4096, 4
LEARNING_RATE = 0.012
FIRST_FORESIGHT = 0.97  # looking far gets the odds right, and then looking near gets the details
WARM_UP = 100  # batches
HELD_OUT = 40  # one game in this many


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
    values = np.load(FULL.weights)["values"]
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
