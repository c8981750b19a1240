"""The many or the few? The engine plays both sides of a setting, many times over."""

import math
import random
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final, NamedTuple

from manyfew.chess import Board, Outcome, Rules, Side
from manyfew.chess.engine import LEVELS, Engine, warm_up
from manyfew.chess.engine.selfplay import POINTS, level_player, play_out, player, varied_opening
from manyfew.economy.checks import whole
from manyfew.lab.simulate import Tally
from manyfew.runtime.server.batches import run_batch

MAX_GAMES: Final = 1_000_000
MAX_NODES: Final = 100_000_000
DEFAULT_NODES: Final = 2500
RESULTS: Final = {Side.SOCIALISTS: "socialists", None: "draws", Side.CAPITALISTS: "capitalists"}


class Played(NamedTuple):
    outcome: Outcome
    plies: int
    compiled: bool


@dataclass
class Balance:
    rules: Rules
    nodes: int
    seed: int
    level: int | None = None
    fen: str | None = None
    compiled: bool = True
    winners: Counter[Side | None] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    score: Tally = field(default_factory=Tally)
    plies: Tally = field(default_factory=Tally)

    def add(self, game: Played) -> None:
        self.winners[game.outcome.winner] += 1
        self.endings[game.outcome.reason.value] += 1
        self.score.add(POINTS[game.outcome.winner])
        self.plies.add(game.plies)
        self.lengths[game.plies] += 1
        self.compiled &= game.compiled

    def to_json(self) -> dict[str, Any]:
        """The results, with 95% intervals. `score` is the socialists', a draw being half."""
        games, score = self.plies.count, self.score.to_json()
        counts = {name: self.winners[winner] for winner, name in RESULTS.items()}
        return counts | {
            "games": games,
            "shares": {name: _share(count, games) for name, count in counts.items()},
            "score": score | {"high": min(score["high"], 1.0)},
            "plies": self.plies.to_json(),
            "endings": dict(sorted(self.endings.items())),
            "rules": self.rules.options(),
            "nodes": self.nodes,
            "level": self.level,
            "fen": self.fen,
            "seed": self.seed,
            "compiled": self.compiled,
        }


def _share(count: int, games: int) -> dict[str, float]:
    """Wilson's interval, which stays honest at 0 and at every game."""
    z = 1.96
    centre = (count + z * z / 2) / (games + z * z)
    margin = z * math.sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
    return {"mean": count / games, "low": max(centre - margin, 0), "high": min(centre + margin, 1)}


def play_game(
    rules: Rules,
    nodes: int,
    seed: int,
    number: int,
    *,
    level: int | None = None,
    fen: str | None = None,
) -> Played:
    """Play one game. Nothing carries over from another, so any worker gives the same."""
    compiled, engine = warm_up(wait=True), Engine(megabytes=1 + min(nodes // 20_000, 63))
    dice = random.Random(f"{seed} {number}")
    board = varied_opening(engine, rules, dice, fen)
    both = level_player(engine, level, dice.getrandbits(31)) if level else player(engine, nodes)
    return Played(play_out(board, both, both), len(board.move_stack), compiled)


def balance(
    rules: Rules,
    games: int,
    *,
    nodes: int = DEFAULT_NODES,
    level: int | None = None,
    fen: str | None = None,
    seed: int = 0,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Balance:
    """Play `games` games at `nodes` a move, or at a `level`, from the opening or from `fen`.

    The figures do not depend on `jobs` or `cluster`.
    """
    whole(games, "games", 1, MAX_GAMES)
    whole(nodes, "nodes", 1, MAX_NODES)
    if level is not None:
        whole(level, "level", min(LEVELS), max(LEVELS))
        nodes = LEVELS[level].nodes
    if fen is not None:
        fen = Board(fen, rules).fen()
    result = Balance(rules, nodes, seed, level, fen)
    play = partial(play_game, rules, nodes, seed, level=level, fen=fen)
    with closing(run_batch(play, range(games), jobs=jobs, cluster=cluster)) as outcomes:
        for done, game in enumerate(outcomes, 1):
            result.add(game)
            if progress:
                progress(done, games)
    return result
