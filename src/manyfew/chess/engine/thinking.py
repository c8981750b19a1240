"""The engine's tasks. They run in a worker, which keeps one engine and what it has learnt."""

from functools import cache
from typing import NamedTuple

from manyfew.chess import Board
from manyfew.chess.engine import Analysis, Engine, selfplay, warming


@cache
def engine() -> Engine:
    return Engine()


class Turn(NamedTuple):
    """A move that the computer has to make, and the seconds that its clock can spare."""

    board: Board
    level: int
    seed: int
    spare: float

    def play(self, seconds: float) -> Analysis:
        seconds = min(seconds, self.spare)
        return engine().play(self.board, self.level, seed=self.seed, seconds=seconds)


def prospects(board: Board, _seconds: float) -> float:
    """The socialists' expected result when the engine finishes the game."""
    warming.compiling()  # a moment's wait for the cache, so that the verdict is the compiled one
    return selfplay.prospects(Engine(megabytes=1), board)
