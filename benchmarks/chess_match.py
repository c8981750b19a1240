"""Matches, with every opening played from both sides.

python benchmarks/chess_match.py fairy PATH_TO_FAIRY_STOCKFISH
python benchmarks/chess_match.py release PATH_TO_THE_PYTHON_OF_AN_EARLIER_RELEASE
python benchmarks/chess_match.py levels
"""

import argparse
import random
import statistics
import sys
from collections.abc import Callable
from functools import partial
from itertools import compress, pairwise

from chess_peers import SHARED_RULES, SHARED_START, FairyStockfish, Ours, UciEngine, shared_moves

from manyfew.chess import PASS, Board, Move, Rules, Side
from manyfew.chess.engine import LEVELS, Engine, warm_up
from manyfew.chess.engine.analysis import Limits
from manyfew.chess.engine.levels import at_level
from manyfew.chess.engine.selfplay import Player, play_out, varied_opening
from manyfew.lab.balance import POINTS

RANDOM_PLIES = 4
GLANCE, PIECE_DOWN = 3000, 400  # nodes, and a score; the shared start itself scores about 340

Referee = Callable[[Board, Player, Player], Side | None]


def by_the_rules(board: Board, socialists: Player, capitalists: Player) -> Side | None:
    return play_out(board, socialists, capitalists).winner


def match(
    name: str,
    first: Player,
    second: Player,
    openings: list[Board],
    referee: Referee = by_the_rules,
    sides: tuple[Side, ...] = tuple(Side),
) -> dict[Side, list[float]]:
    """Print the first player's score, and return its points from each opening.

    A pair of games is one sample, as they share an opening.
    """
    points: dict[Side, list[float]] = {side: [] for side in sides}
    for board in openings:
        if Side.SOCIALISTS in sides:
            points[Side.SOCIALISTS].append(POINTS[referee(board.copy(), first, second)])
        if Side.CAPITALISTS in sides:
            points[Side.CAPITALISTS].append(1 - POINTS[referee(board.copy(), second, first)])
        print(f"\r{tally(points)}", end="", file=sys.stderr)
    print(file=sys.stderr)
    scores = [statistics.mean(pair) for pair in zip(*points.values(), strict=True)]
    margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    print(
        f"{name}: {statistics.mean(scores):.1%} ± {margin:.1%} "
        f"in {len(sides) * len(scores)} games ({tally(points)})",
        flush=True,
    )
    return points


def tally(points: dict[Side, list[float]]) -> str:
    return ", ".join(
        f"as {side.label} +{each.count(1)} ={each.count(0.5)} -{each.count(0)}"
        for side, each in points.items()
    )


def against_fairy(arguments: argparse.Namespace, dice: random.Random) -> None:
    sides = (arguments.side,) if arguments.side else tuple(Side)
    openings = [Board(SHARED_START, SHARED_RULES) for _ in range(arguments.games // len(sides))]
    for board in openings:
        for _ in range(RANDOM_PLIES):
            board.push(dice.choice(shared_moves(board)))

    with Ours() as ours, FairyStockfish(arguments.program) as fairy:

        def referee(board: Board, socialists: Player, capitalists: Player) -> Side | None:
            ours.new_game()
            fairy.new_game()
            while not (outcome := board.outcome()):
                if board.legal_moves == [PASS]:  # Fairy-Stockfish cannot pass, and calls it a loss
                    return board.turn.other
                board.push((socialists if board.turn is Side.SOCIALISTS else capitalists)(board))
            return outcome.winner

        first = partial(ours.move, milliseconds=arguments.ours or arguments.milliseconds)
        second = partial(fairy.move, milliseconds=arguments.milliseconds)
        points = match("against Fairy-Stockfish", first, second, openings, referee, sides)
    report_by_opening(openings, points)
    report_speeds({"ours": ours, "Fairy-Stockfish": fairy})


def report_by_opening(openings: list[Board], points: dict[Side, list[float]]) -> None:
    """Random moves often leave a CAPITALIST to be taken."""
    judge = Engine(megabytes=1)
    blunders = [judge.search(board, nodes=GLANCE).score >= PIECE_DOWN for board in openings]
    for title, wanted in (("sound openings", False), ("openings that give a piece away", True)):
        chosen = [blunder == wanted for blunder in blunders]
        its = {side: list(compress(each, chosen)) for side, each in points.items()}
        print(f"from {title}: {tally(its)}")


def report_speeds(engines: dict[str, UciEngine]) -> None:
    for name, engine in engines.items():
        pace, speed = 1000 * engine.seconds / engine.moves, engine.nodes / engine.seconds / 1e6
        print(f"{name}: {engine.moves} moves, {pace:.1f} ms a move, {speed:.2f}M nodes/s")


def sound_openings(games: int, rules: Rules, dice: random.Random) -> list[Board]:
    engine = Engine()
    return [varied_opening(engine, rules, dice) for _ in range(games // 2)]


def against_release(arguments: argparse.Namespace, dice: random.Random) -> None:
    """At equal time, which shows whether a slower search has paid for itself."""
    rules = Rules.from_options(dict(text.split("=") for text in arguments.rule))
    openings = sound_openings(arguments.games, rules, dice)
    with Ours(rules) as ours, Ours(rules, arguments.python) as earlier:

        def referee(board: Board, socialists: Player, capitalists: Player) -> Side | None:
            ours.new_game()
            earlier.new_game()
            return by_the_rules(board, socialists, capitalists)

        players = (
            partial(engine.best_move, milliseconds=arguments.milliseconds)
            for engine in (ours, earlier)
        )
        match("against the earlier release", *players, openings, referee)
    report_speeds({"ours": ours, "the earlier release": earlier})


def between_levels(arguments: argparse.Namespace, dice: random.Random) -> None:
    engine, cap = Engine(megabytes=2), Limits(arguments.most_nodes)
    rules = Rules(succession="keep")  # by the default rules, all but the lowest levels draw

    def player(level: int) -> Player:
        def move(board: Board) -> Move:
            if level == 0:
                return dice.choice(board.legal_moves)
            engine.forget()
            return engine.think(board, at_level(board, level, dice.getrandbits(32), cap)).move

        return move

    for lower, upper in pairwise([0, *LEVELS]):
        name = f"level {upper} against {f'level {lower}' if lower else 'random moves'}"
        match(name, player(upper), player(lower), sound_openings(arguments.games, rules, dice))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)

    def command(name: str, run: Callable, games: int) -> argparse.ArgumentParser:
        options = commands.add_parser(name)
        options.add_argument("--games", type=int, default=games)
        options.add_argument("--seed", type=int, default=0)
        options.set_defaults(run=run)
        return options

    fairy = command("fairy", against_fairy, 200)
    fairy.add_argument("program", help="a native build of Fairy-Stockfish")
    fairy.add_argument("--milliseconds", type=int, default=100)
    fairy.add_argument("--ours", type=int, help="our milliseconds, if we give it odds")
    fairy.add_argument("--side", type=Side, help="play only this side")
    release = command("release", against_release, 100)
    release.add_argument("python", help="of an environment that has it installed")
    release.add_argument("--milliseconds", type=int, default=20)
    release.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")
    levels = command("levels", between_levels, 20)
    levels.add_argument("--most-nodes", type=int, help="hold the top level back, to save time")
    arguments = parser.parse_args()
    if not warm_up(wait=True):
        raise SystemExit("the compiled engine is not available")
    arguments.run(arguments, random.Random(arguments.seed))


if __name__ == "__main__":
    main()
