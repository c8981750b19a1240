"""Lessons of 30 students with their sockets open, against a real server on loopback.

python -m benchmarks.server_load [--lessons 10] [--gap 0.5] [--seconds 60] [--database URL]

Each table of six acts every `--gap` seconds; a district is `--lessons 200 --gap 4 --seconds 900`.
The delay is from sending an answer until the last of the table's six sockets has the new version.
Unless `--alone`, a debrief, a backup and a full garbage collection fall at the run's quarters.
"""

import argparse
import asyncio
import gc
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import httpx
import psutil

from benchmarks.classes import (
    LONG_PLAN,
    LoadedTable,
    School,
    allow_many_sockets,
    bearer,
    every,
    play_in_turn,
)
from benchmarks.debrief_costs import played, read_whole
from manyfew.chess.engine import warm_up
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, Server, until

STUDENTS = 30
COLLECTED = "collected all garbage"
COLLECTING_SERVER = f"""
import gc, signal
from manyfew.cli import main
signal.signal(signal.SIGUSR1, lambda *_: print(gc.collect(), {COLLECTED!r}, flush=True))
main()
"""

Beside = Callable[[float], Awaitable[str]]
"""Other work, which is given the time at which the run ends, and says what it did."""


async def think(http: httpx.AsyncClient, end: float) -> str:
    """Keep the strongest chess level thinking, by starting a new game after each of its moves."""
    moves = 0
    while time.perf_counter() < end:
        game = ok(await http.post("/api/chess/games", json={"level": 6, "side": "capitalists"}))
        path, shown = f"/api/rooms/{game['id']}", {"version": 1, "revision": ""}
        while shown["version"] == 1:
            after = {"after": shown["revision"]}
            shown = ok(await http.get(path, params=after, headers=bearer(game["token"])))
        moves += 1
    return f"the chess engine made {moves} moves"


async def once(name: str, share: float, work: Callable[[], object], end: float) -> str:
    """Do blocking work when this share of the run has passed."""
    await asyncio.sleep(share * (end - time.perf_counter()))
    start = time.perf_counter()
    await asyncio.to_thread(work)
    return f"{name} took {time.perf_counter() - start:.1f} s"


def debrief(lesson: Class) -> None:
    read_whole(lesson.server, f"/debrief/{lesson.id}", HOST_KEY)
    for file in ("report.html", "workbook.xlsx"):
        lesson.server.get(f"/api/debriefs/{lesson.id}/{file}", HOST_KEY).raise_for_status()


def back_up(server: Server, database: list[str]) -> None:
    command = [sys.executable, "-m", "manyfew", "backup", "--data", server.data, *database]
    subprocess.run(command, check=True, capture_output=True)


def collect_garbage(server: Server) -> None:
    server.process.send_signal(signal.SIGUSR1)
    until(lambda: COLLECTED in server.output)


async def measure(
    server: Server, lessons: list[Class], beside: list[Beside], options: argparse.Namespace
) -> None:
    async with School(server) as school:
        tables = [table for lesson in lessons for table in await school.seat(lesson)]
        if options.chess:
            beside = [*beside, partial(think, await school.client())]
        gc.disable()  # pauses on this side are no delay of the server's
        print(f"{len(school.listening):,} sockets are open", flush=True)
        await play(server, tables, options.gap, options.seconds, beside)
        assert not any(task.done() for task in school.listening), "a socket was dropped"


async def play(
    server: Server, tables: list[LoadedTable], gap: float, seconds: float, beside: list[Beside]
) -> None:
    process = psutil.Process(server.process.pid)
    start, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    end = start + seconds
    others = asyncio.gather(
        every(1, start, end, partial(asyncio.to_thread, megabytes, process)),
        asyncio.to_thread(bare_syncs, server.data, end),
        *(work(end) for work in beside),
    )
    delays = await play_in_turn(tables, gap, end)
    elapsed = time.perf_counter() - start
    share = (sum(process.cpu_times()[:2]) - cpu) / elapsed
    memory, syncs, *done = await others
    own, whole = (max(column) for column in zip(*memory, strict=True))
    print(f"{len(delays):,} answers, {len(delays) / elapsed:.0f} a second: {spread(delays)}")
    print(f"A bare write and sync to the same disk meanwhile: {spread(syncs)}")
    print(f"{share:.0%} of a core; {own:.0f} MB, with its workers {whole:.0f} MB", *done, sep="; ")


def spread(seconds: list[float]) -> str:
    ordered = sorted(1000 * each for each in seconds)
    p50, p99 = (ordered[int(len(ordered) * share)] for share in (0.5, 0.99))
    return f"p50 {p50:.0f} ms, p99 {p99:.0f} ms, slowest {ordered[-1]:.0f} ms"


def bare_syncs(folder: Path, end: float) -> list[float]:
    times = []
    with (folder / "probe").open("wb", buffering=0) as file:
        while (start := time.perf_counter()) < end:
            os.pwrite(file.fileno(), bytes(4096), 0)
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
            time.sleep(0.02)
    return times


def megabytes(process: psutil.Process) -> tuple[float, float]:
    sizes = [p.memory_info().rss / 1e6 for p in (process, *process.children(recursive=True))]
    return sizes[0], sum(sizes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, choices=range(1, 901), default=60, metavar="1-900")
    parser.add_argument("--lessons", type=int, choices=range(1, 201), default=10, metavar="1-200")
    parser.add_argument("--gap", type=float, default=0.5)
    parser.add_argument("--alone", action="store_true", help="with nothing but play")
    parser.add_argument("--chess", action="store_true", help="beside the strongest chess level")
    parser.add_argument("--database")
    options = parser.parse_args()
    database = ["--database", options.database] if options.database else []
    allow_many_sockets()
    if options.chess:
        warm_up(wait=True)
    command = (sys.executable, "-c", COLLECTING_SERVER)
    with tempfile.TemporaryDirectory() as data, Server(data, *database, command=command) as server:
        beside: list[Beside] = []
        if not options.alone:
            beside = [
                partial(once, "the debrief", 0.25, partial(debrief, played(server, 31))),
                partial(once, "the backup", 0.5, partial(back_up, server, database)),
                partial(once, "the full collection", 0.75, partial(collect_garbage, server)),
            ]
        # Each would otherwise pause as an empty room, while the later ones are still joining.
        plan = LONG_PLAN | {"pause_when_empty": False}
        lessons = [Class(server, STUDENTS, **plan) for _ in range(options.lessons)]
        for lesson in lessons:
            lesson.host("/start")
        asyncio.run(measure(server, lessons, beside, options))


if __name__ == "__main__":
    main()
