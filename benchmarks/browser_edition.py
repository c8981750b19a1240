"""What the browser edition costs in Chromium: bytes, seconds to start and to move, and memory.

uv run --group dev python -m benchmarks.browser_edition
"""

import random
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from manyfew.chess import Board
from manyfew.chess.engine import Engine
from tests.static_site import (
    LATE_PACKS,
    FileServer,
    InFrame,
    Profile,
    app_in,
    build,
    fetch,
    go,
    keep_late_packs,
)
from tests.tables import answer, new_table, next_question

CHESS_MOVES = 12
SEED = 7


@contextmanager
def timed(name, profile):
    """On a busy machine the processor's seconds, of all the browser's threads, say more."""

    def used():
        return sum(sum(process.cpu_times()[:2]) for process in profile.processes())

    began, before = time.perf_counter(), used()
    yield
    print(f"{name}: {time.perf_counter() - began:.1f} s, {used() - before:.1f} s of processor")


def memory(name, profile):
    megabytes = sum(process.memory_full_info().pss for process in profile.processes()) / 1e6
    print(f"Memory of the whole browser, {name}: {megabytes:.0f} MB")


def economy_moves(frame):
    app, seconds = InFrame(frame), []
    table, tokens = new_table(app, rounds=1)
    while asked := next_question(app, table, tokens):
        began = time.perf_counter()
        answer(app, table, asked[1], asked[0])
        seconds.append(time.perf_counter() - began)
    print(f"A stored answer: median {1000 * statistics.median(seconds):.0f} ms of {len(seconds)}")


def chess_moves(frame, level):
    """Random moves against the computer, whose replies are compared with a server's."""
    game = fetch(frame, "/api/chess/games", {"level": level, "seed": SEED})["id"]
    board, dice, seconds, equal = Board(), random.Random(level), [], 0
    for ply in range(0, 2 * CHESS_MOVES, 2):
        board.push_uci(move := dice.choice(board.legal_moves).uci())
        began = time.perf_counter()
        fetch(frame, f"/api/chess/games/{game}/moves", {"move": move, "ply": ply})
        after = ""
        while len((view := fetch(frame, f"/api/rooms/{game}?after={after}"))["plies"]) < ply + 2:
            after = view["revision"]
        seconds.append(time.perf_counter() - began)
        reply = view["plies"][-1]["uci"]
        equal += reply == Engine().play(board, level, seed=SEED + ply + 1).move.uci()
        board.push_uci(reply)
    first, *later = seconds
    print(
        f"Chess, level {level}: first reply {first:.1f} s, then median "
        f"{statistics.median(later):.1f} s and longest {max(later):.1f} s; "
        f"{equal} of {CHESS_MOVES} equal a server's"
    )


def main(playwright, folder):
    root = build(folder / "www")
    with Profile(playwright, folder / "profile", args=[]) as profile, FileServer(root) as files:
        memory("before the site", profile)
        tab = profile.context.new_page()
        with timed("First visit, to a working home page", profile):
            with timed("First visit, to the home page", profile):
                tab.goto(f"{files.url}/")
                tab.frame_locator("#preview").locator("h1").wait_for()
            frame = app_in(tab)
        keep_late_packs(frame)
        sent = [root / path[1:] for path, _ in files.requests]
        sizes = {file: file.stat().st_size for file in sent if file.is_file()}
        later = sum(size for file, size in sizes.items() if file.name.startswith(LATE_PACKS))
        first = sum(sizes.values()) - later
        print(f"Downloaded: {first / 1e6:.1f} MB to the first move, {later / 1e6:.1f} MB after it")
    for _ in range(3):
        with (
            Profile(playwright, folder / "profile", args=[]) as profile,
            timed("Offline visit", profile),
        ):
            profile.open(f"{files.url}/")
    with Profile(playwright, folder / "profile", args=[]) as profile:
        frame = profile.open(f"{files.url}/")
        economy_moves(frame)
        memory("after a game", profile)
        go(frame, "/chess").wait_for_timeout(3000)  # as somebody who reads the set-up page
        for level in (3, 4):
            chess_moves(frame, level)
        memory("with chess", profile)
        run = fetch(frame, "/api/lab/runs", {"games": 100})["id"]
        with timed("100 games in the lab, with its worker's start", profile):
            while not InFrame(frame).get(f"/api/lab/runs/{run}").is_success:
                frame.wait_for_timeout(200)
        memory("with the lab too", profile)


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        main(playwright, Path(folder))
