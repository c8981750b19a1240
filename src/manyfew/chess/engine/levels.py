"""The six strengths at which the computer plays."""

import random
from dataclasses import replace
from typing import NamedTuple

from manyfew import runtime
from manyfew.chess import Board
from manyfew.chess.engine import warming
from manyfew.chess.engine.analysis import Limits
from manyfew.words import say_as


class Level(NamedTuple):
    """A strength. `noise` blurs its judgement, and `whims` is its share of random moves."""

    name: str
    nodes: int
    noise: int
    whims: float


LEVELS = {
    1: Level(say_as("chess level", "Beginner"), nodes=1, noise=400, whims=0.5),
    2: Level(say_as("chess level", "Learner"), nodes=100, noise=250, whims=0.12),
    3: Level(say_as("chess level", "Club player"), nodes=600, noise=120, whims=0.02),
    4: Level(say_as("chess level", "Expert"), nodes=5_000, noise=50, whims=0),
    5: Level(say_as("chess level", "Master"), nodes=60_000, noise=15, whims=0),
    6: Level(say_as("chess level", "Full strength"), nodes=3_000_000, noise=2, whims=0),
}
LAST_BASIC_LEVEL = 4
"""Up to here the computer uses its smaller network, whose strength the lessons' odds rest on."""
LAST_BROWSER_LEVEL = 3
"""In a browser, the next one's search can take longer than a move may, and would be cut short."""


def offered_levels() -> dict[int, Level]:
    """The levels that play at their stated strength here. The highest need numba."""
    uncompiled = LAST_BASIC_LEVEL if runtime.current().is_server else LAST_BROWSER_LEVEL
    highest = max(LEVELS) if warming.possible() else uncompiled
    return {number: level for number, level in LEVELS.items() if number <= highest}


def within(nodes: int) -> Limits:
    """A bare budget, which is played with the network of the levels that it lies between."""
    return Limits(nodes, basic=nodes <= LEVELS[LAST_BASIC_LEVEL].nodes)


def at_level(board: Board, level: int, seed: int, limits: Limits) -> Limits:
    """The given limits, narrowed to how a level would treat this position."""
    if level not in LEVELS:
        raise ValueError(f"the level must be from 1 to {len(LEVELS)}, not {level!r}")
    _, nodes, noise, whims = LEVELS[level]
    dice = random.Random(f"{seed} {board.fen()}")
    moves = limits.moves
    if dice.random() < whims and board.legal_moves:
        moves = (dice.choice(moves or board.legal_moves),)
    nodes = min(nodes, limits.nodes or nodes)
    seed, basic = dice.getrandbits(63), level <= LAST_BASIC_LEVEL
    return replace(limits, nodes=nodes, moves=moves, noise=noise, seed=seed, basic=basic)
