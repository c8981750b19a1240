"""Turns per CPU second of the economy engine, beside gamescomputersplay/monopoly.

    python benchmarks/economy_speed.py PATH_TO_THE_PEER

Both play four default bots for at most 200 rounds with their logs off, in alternating laps of one
process. A turn is one whole go of a player who is not out, with its extra rolls.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial

from manyfew.economy import Game, Settings
from manyfew.economy.bots import make_bot, play_out, played

ROUNDS = 200
PLAYERS = 4
BOT = "self-interested"
SETTINGS = Settings(eras=("capitalism",), rounds=(ROUNDS,))


def simulated(seed: int) -> Game:
    return played(SETTINGS, seed, [BOT] * PLAYERS, record=False)


def live(seed: int) -> Game:
    """As at a real table, every roll is asked for, every event is recorded, and the game could be
    saved at any moment."""
    game = Game(["Bot"] * PLAYERS, SETTINGS, seed)
    play_out(game, [make_bot(BOT, seed)] * PLAYERS)
    return game


def saved(seed: int) -> Game:
    """As `live`, through the checked interface, and with a save written out in every turn."""
    game, bot, turn = Game(["Bot"] * PLAYERS, SETTINGS, seed), make_bot(BOT, seed), 0
    while game.questions:
        if turn != game.turn_count:
            turn = game.turn_count
            game.save()
        question = game.questions[0]
        for seat in (question.seat, *(offer["to"] for offer in game.offers)):
            if command := bot.command(game, seat):
                game.command(seat, command)
                break
        else:
            game.answer(question.id, bot.answer(game, question))
    return game


def ours(play: Callable[[int], Game], seeds: Iterable[int]) -> tuple[int, float]:
    started = time.process_time()
    turns = sum(play(seed).turn_count for seed in seeds)
    return turns, time.process_time() - started


def load_peer(path: str) -> Callable[[Iterable[int]], tuple[int, float]]:
    sys.path.insert(0, path)
    from monopoly.core.game import monopoly_game
    from monopoly.core.player import Player
    from monopoly.log import Log
    from monopoly.log_settings import LogSettings
    from settings import SimulationSettings

    SimulationSettings.n_moves = ROUNDS
    LogSettings.KEEP_GAME_LOG = False
    Log.save = lambda log: None  # its list of bankruptcies has no switch
    make_a_move = Player.make_a_move

    def count_turns(seeds: Iterable[int]) -> int:
        turns = depth = 0

        def counting(*arguments):
            nonlocal turns, depth
            turns += depth == 0  # it calls itself again after doubles
            depth += 1
            result = make_a_move(*arguments)
            depth -= 1
            return result

        Player.make_a_move = counting
        for seed in seeds:
            monopoly_game((seed, seed))
        Player.make_a_move = make_a_move
        return turns

    def peer(seeds: Iterable[int]) -> tuple[int, float]:
        turns = count_turns(seeds)  # in a pass of its own, so that counting costs it no time
        started = time.process_time()
        for seed in seeds:
            monopoly_game((seed, seed))
        return turns, time.process_time() - started

    return peer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="a checkout of gamescomputersplay/monopoly")
    parser.add_argument("--laps", type=int, default=10)
    parser.add_argument("--games", type=int, default=40, help="in each lap")
    options = parser.parse_args()
    runners = {
        "peer": load_peer(options.peer),
        "manyfew": partial(ours, simulated),
        "manyfew, recording": partial(ours, live),
        "manyfew, saving": partial(ours, saved),
    }
    laps = {name: [] for name in runners}
    for lap in range(options.laps):
        seeds = range(lap * options.games, (lap + 1) * options.games)
        for name, run in runners.items():
            laps[name].append(run(seeds))
    for name, results in laps.items():
        turns, seconds = map(sum, zip(*results, strict=True))
        ratios = [
            (mine[0] / mine[1]) / (peers[0] / peers[1])
            for mine, peers in zip(results, laps["peer"], strict=True)
        ]
        print(
            f"{name:20}{turns:9,} turns{turns / seconds:9,.0f} a CPU second,"
            f" {statistics.median(ratios):.2f}× the peer ({min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
