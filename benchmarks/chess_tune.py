"""Fit the chess engine's network and margins to its own games.

    python benchmarks/chess_tune.py play games-1.npz --minutes 5 --seed 1
    python benchmarks/chess_tune.py fit games-*.npz --out new.npz
    python benchmarks/chess_tune.py margins
    python benchmarks/chess_tune.py duel --weights new.npz --margin futility=250

If the duel shows that it helps, copy new.npz over the engine's weights.npz, or the margins into
margins.py, and go round again.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from chess_fitting import fit
from chess_games import open_starts, play_game, random_start

from manyfew.chess import Board
from manyfew.chess.engine.compiled.searcher import Searcher
from manyfew.chess.engine.compiled.styles import BASIC, FULL, Style

MEGABYTES = 1
PROBE = 0.3  # each margin is tried this much of its size above and below where it stands
STRIDE = 0.025  # and moves this much of that distance for each half point that the trial gains


def save(path: Path | None, games: list[np.ndarray]) -> None:
    if path:
        np.savez_compressed(path, samples=np.concatenate(games))


def play(arguments: argparse.Namespace) -> None:
    engine = Searcher(MEGABYTES, style_of(arguments))
    dice, games = random.Random(arguments.seed), []
    deadline = time.monotonic() + 60 * arguments.minutes
    while time.monotonic() < deadline:
        games.append(play_game(random_start(dice), engine, engine, (arguments.nodes,) * 2))
    save(arguments.out, games)
    results = [game["result"][0] for game in games]
    tally = "/".join(str(results.count(half_points)) for half_points in (2, 1, 0))
    print(f"{sum(map(len, games))} positions from {len(games)} games, {tally}")


def style_of(arguments: argparse.Namespace) -> Style:
    changes = {name: int(value) for name, value in (text.split("=") for text in arguments.margin)}
    if unknown := changes.keys() - FULL.margins.keys():
        raise SystemExit(f"there is no margin called {min(unknown)}")
    return Style(arguments.weights, {**FULL.margins, **changes})


def both_sides(
    board: Board, styles: tuple[Style, Style], nodes: tuple[int, int], games: list[np.ndarray]
) -> int:
    """The first style's half points from two games, which are added to `games`.

    Two equal budgets are turned into equal time, so that a style pays for what slows it down.
    """
    timed = nodes[0] == nodes[1]
    first, second = (Searcher(MEGABYTES, style) for style in styles)
    games.append(play_game(board, first, second, nodes, timed=timed))
    games.append(play_game(board, second, first, nodes[::-1], timed=timed))
    return int(games[-2]["result"][0] + 2 - games[-1]["result"][0])


def elo(score: float) -> float:
    score = max(0.001, min(score, 0.999))
    return 400 * math.log10(score / (1 - score))


def duel(arguments: argparse.Namespace) -> None:
    """A pair of games is one sample, as they share an opening."""
    styles = style_of(arguments), BASIC if arguments.basic else FULL
    nodes = arguments.nodes, arguments.their_nodes or arguments.nodes
    dice, games = random.Random(arguments.seed), []
    starts = open_starts(arguments.games // 2, dice, printed=arguments.printed)
    scores = [both_sides(board, styles, nodes, games) / 4 for board in starts]
    save(arguments.out, games)
    score, margin = statistics.mean(scores), 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    print(
        f"{score:.1%} ± {margin:.1%} in {len(games)} games: "
        f"{elo(score):+.0f} Elo, from {elo(score - margin):+.0f} to {elo(score + margin):+.0f}"
    )


def tune_margins(arguments: argparse.Namespace) -> None:
    """By simultaneous perturbation: all margins are nudged at once, toward the pair's winner."""
    start, dice, games = style_of(arguments), random.Random(arguments.seed), []
    margins = {name: float(value) for name, value in start.margins.items()}

    def shifted(nudges: dict[str, float], sign: int) -> Style:
        moved = {
            name: round(value * math.exp(sign * nudges[name])) for name, value in margins.items()
        }
        return start._replace(margins=moved)

    for board in open_starts(arguments.games // 2, dice):
        nudges = {name: dice.choice([-PROBE, PROBE]) for name in margins}
        styles = shifted(nudges, 1), shifted(nudges, -1)
        lead = both_sides(board, styles, (arguments.nodes,) * 2, games) - 2
        for name in margins:
            margins[name] *= math.exp(STRIDE * lead * nudges[name])
    save(arguments.out, games)
    print(*(f"--margin {name}={round(value)}" for name, value in margins.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)

    def playing(name: str, run: Callable, nodes: int, about: str) -> argparse.ArgumentParser:
        options = commands.add_parser(name, help=about)
        options.add_argument("out", type=Path, nargs=None if run is play else "?")
        options.add_argument("--nodes", type=int, default=nodes)
        options.add_argument("--seed", type=int, default=0)
        options.add_argument("--weights", type=Path, default=FULL.weights)
        options.add_argument("--margin", action="append", default=[], metavar="NAME=VALUE")
        options.set_defaults(run=run)
        return options

    playing("play", play, 600, "record self-play").add_argument("--minutes", type=float, default=5)
    tuning = playing("margins", tune_margins, 3500, "tune the search's margins")
    tuning.add_argument("--games", type=int, default=2400)
    duelling = playing("duel", duel, 5000, "play a change against the engine as it is")
    duelling.add_argument("--games", type=int, default=400)
    duelling.add_argument("--printed", action="store_true", help="only by the default rules")
    duelling.add_argument("--basic", action="store_true", help="against the lower levels' style")
    duelling.add_argument("--their-nodes", type=int, help="instead of equal time")
    fitting = commands.add_parser("fit", help="fit weights to recorded games")
    fitting.add_argument("games", type=Path, nargs="+")
    fitting.add_argument("--out", type=Path, required=True)
    fitting.add_argument("--epochs", type=int, default=8)
    fitting.add_argument("--foresight", type=float, default=0.75, help="the last epoch's TD lambda")
    fitting.add_argument("--impatience", type=float, default=0.002, help="see chess_lessons.py")
    fitting.add_argument("--decay", type=float, default=0.3, help="weight decay of single squares")
    fitting.set_defaults(run=fit)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
