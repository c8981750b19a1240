"""The CPU time of every feature, at its usual size and at ten times that, as a Markdown table.

python -m benchmarks.every_feature [--against SRC] [--only PART ...] [--times 1 10]

SRC is the `src` folder of another version, which is measured in the same run. A page is timed as
far as the server's reply. Workers' time counts, and each server has been warmed by a tiny lesson.
"""

import argparse
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import httpx

from benchmarks.debrief_costs import ONE_PERIOD, played, read_whole
from benchmarks.measuring import OURS, cpu_seconds, python_of, serving
from tests.coursework import Pen
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, Server, until
from tests.table_devices import Device, hand_in, links_of
from tests.tables import new_table, play_until

STUDENTS = 29
"""Ten times as many still leave room for a latecomer."""

Cases = Iterator[tuple[str, Callable[[], object]]]
"""Each case's name and what is timed. Whatever a part does between its cases is not timed."""


def get(server: Server, path: str, token: str = HOST_KEY) -> Callable[[], httpx.Response]:
    return lambda: server.get(path, token).raise_for_status()


def post(server: Server, path: str, **request: object) -> Callable[[], httpx.Response]:
    return lambda: server.request("POST", path, HOST_KEY, **request).raise_for_status()


def class_list(times: int) -> bytes:
    rows = (f"Last{n},First{n},{1000 + n},s{n}@school.example" for n in range(STUDENTS * times))
    return "\n".join(["Last name,First name,Student ID,Email", *rows]).encode()


def pages(server: Server, _times: int) -> Cases:
    """These have no size."""
    for path in ("/", "/join", "/host", "/guide", "/economy", "/economy/rules", "/eras"):
        yield f"The page `{path}`", get(server, path)
    for path in ("/lab", "/teachers", "/pack", "/paper"):
        yield f"The page `{path}`", get(server, path)
    script = get(server, re.findall(r'src="(/static/.+?\.js)"', get(server, "/join")().text)[0])
    yield "A static file, 100 times", lambda: [script() for _ in range(100)]
    for path in ("/chess/rules", "/chess", "/chess/analysis"):  # these start the engine's workers
        yield f"The page `{path}`", get(server, path)


def lessons(server: Server, times: int) -> Cases:
    yield "Read a class list", post(server, "/api/class-lists", content=class_list(times))
    yield "Estimate a lesson", post(server, "/api/estimates", json={})
    lesson = Class(server, admit_latecomers=True, timer=3600)
    yield "The class joins", lambda: [lesson.join(f"S{n}") for n in range(STUDENTS * times)]
    yield "The console, in the lobby", lesson.console
    yield "Start a lesson", partial(lesson.host, "/start")
    yield "The console, in play", lesson.console
    yield "The projector", get(server, f"{lesson.path}/projector")
    yield "A student's view of the lesson", partial(lesson.own_view, "S0")
    yield "An answer at every table", lesson.step
    yield "A latecomer joins", partial(lesson.join, "Late")
    yield "Send the class a message", partial(lesson.host, "/message", text="Look up")
    yield "Pause and resume", lambda: [lesson.host(path) for path in ("/pause", "/resume")]
    yield "Turn to chess", partial(lesson.host, "/chess")
    yield (
        "Delete a lesson",
        lambda: ok(server.request("DELETE", f"/api/rooms/{lesson.id}", HOST_KEY)),
    )


def afterwards(server: Server, times: int) -> Cases:
    finished: list[Class] = []
    yield "Bots play a whole lesson", lambda: finished.append(played(server, STUDENTS * times))
    lesson = finished[0]
    debrief, files = f"/debrief/{lesson.id}", f"/api/debriefs/{lesson.id}"
    yield "The debrief's first reply", get(server, debrief)
    yield "The debrief's bot games", partial(read_whole, server, debrief, HOST_KEY)
    yield "The report", get(server, f"{files}/report.html")
    yield "The workbook", get(server, f"{files}/workbook.xlsx")
    yield "A student's story", partial(read_whole, server, f"{debrief}/me", lesson.tokens["S0"])
    yield "Every story, to print", get(server, f"/host/{lesson.id}/stories")
    yield (
        "The class writes a ticket",
        lambda: [Pen.of(lesson, name).write("q1", "Luck. " * 40) for name in lesson.tokens],
    )
    yield "The marking view", get(server, f"{lesson.path}/marking")
    yield "The gradebook", get(server, f"{lesson.path}/gradebook.xlsx")
    yield "Open “Design a system”", partial(lesson.host, "/design", stage="drafting")
    yield "The proposals", get(server, f"{lesson.path}/design/proposals")
    export = get(server, f"/api/rooms/{lesson.id}/export")
    yield "Export a lesson", export
    file = export().content
    ok(server.request("DELETE", f"/api/rooms/{lesson.id}", HOST_KEY))
    yield "Import a lesson", post(server, "/api/imports", content=file)


def away(server: Server, times: int) -> Cases:
    """Lessons whose class is not on the server: on paper, on tables' own devices, or pretend."""
    paper, tables = Class(server, paper=True, preset="one-period"), 3 * times
    eras = paper.console()["eras"]
    players = [
        {"name": f"S{seat}", "worths": dict.fromkeys(eras, str(900 + 100 * seat))}
        for seat in range(5)
    ]
    rows = (f"{n // 5 + 1},S{n}" + ",1200" * len(eras) for n in range(5 * tables))
    cells = "\n".join([",".join(["Table", "Name", *eras]), *rows]).encode()
    yield (
        "Paste 3 tables' results from paper",
        post(server, f"{paper.path}/paper/pasted", content=cells),
    )
    yield "Save those results", partial(paper.host, "/paper", tables=[players] * tables, version=0)
    yield "The debrief of those results", get(server, f"/debrief/{paper.id}")
    lesson = Class(server, table_devices=True, **ONE_PERIOD | {"rounds": 2})
    link, names = links_of(lesson)["tables"], [f"S{n}" for n in range(5 * tables)]
    codes = [
        Device(server, link, number + 1, *names[number::tables]).play().code()
        for number in range(tables)
    ]
    yield (
        "Take in 3 tables' hand-ins, of 12 rounds",
        lambda: [hand_in(lesson, code) for code in codes],
    )

    def rehearse() -> None:
        rehearsal = Class(server, pretend_students=STUDENTS * times, **ONE_PERIOD)
        rehearsal.host("/start")
        until(lambda: server.sleep(0.5) or rehearsal.console()["stage"] == "finished", 600)

    yield "A rehearsal, to its end", rehearse


def games(server: Server, times: int) -> Cases:
    table, tokens = new_table(server, people=1, bots=3, rounds=2 * times)
    yield "A table with three bots, 12 rounds", partial(play_until, server, table, tokens[:1])
    moves = _chess_moves(server, 10 * times)
    yield "A chess position, 10 plies in", post(server, "/api/chess/position", json=moves)
    pgn = ok(server.post("/api/chess/write", moves))["pgn"]
    yield "Read that game's PGN", post(server, "/api/chess/read", content=pgn.encode())

    def lab_run() -> None:
        run = ok(server.post("/api/lab/runs", {"games": 100 * times}, HOST_KEY))["id"]
        until(lambda: server.sleep(0.3) or server.get(f"/api/lab/runs/{run}").status_code == 200)

    yield "A lab run of 100 games", lab_run
    original = ok(server.get("/api/eras/capitalism"))
    era = {"name": "changed", "title": "Changed", "based_on": "capitalism", "salary": 250}

    def trial() -> None:
        job = ok(server.post("/api/eras/trials", {"era": era, "original": original}))["id"]
        until(lambda: server.sleep(0.3) or ok(server.get(f"/api/eras/trials/{job}"))["result"])

    if times == 1:
        yield "Check an era", post(server, "/api/eras/check", json={"era": era})
        yield "The workshop's “Try it”", trial


def _chess_moves(server: Server, plies: int) -> dict[str, list[str]]:
    moves: list[str] = []
    for ply in range(plies):
        legal = sorted(ok(server.post("/api/chess/position", {"moves": moves}))["moves"])
        moves += [legal[ply * 7 % len(legal)]] if legal else []
    return {"moves": moves}


def programs(server: Server, times: int) -> Cases:
    """The command line and Python, start-up included."""
    python = server.command[: server.command.index("-m")]

    def run(*words: object) -> Callable[[], object]:
        return partial(subprocess.run, [*python, *map(str, words)], check=True, capture_output=True)

    manyfew = partial(run, "-m", "manyfew")
    with tempfile.TemporaryDirectory() as folder:
        (names := Path(folder, "class.csv")).write_bytes(class_list(times))
        yield "`manyfew roster`", manyfew("roster", names)
        yield "`manyfew backup`", manyfew("backup", Path(folder, "copy"), "--data", server.data)
    yield (
        "`manyfew economy simulate`, 100 games",
        manyfew("economy", "simulate", "--games", 100 * times, "--jobs", 1),
    )
    yield (
        "`manyfew chess balance`, 2 games",
        manyfew("chess", "balance", "--games", 2 * times, "--jobs", 1),
    )
    code = (
        "from manyfew.economy import Settings; from manyfew.economy.bots import play_game\n"
        f"for seed in range({20 * times}): play_game(Settings(), seed, ['self-interested'] * 4)"
    )
    yield "`play_game` in Python, 20 games", run("-c", code)
    if times == 1:
        yield "`manyfew --help`", manyfew("--help")
        yield "`manyfew economy era`", manyfew("economy", "era", "feudalism")


PARTS = {part.__name__: part for part in (pages, lessons, afterwards, games, programs, away)}
"""`away` is last, so that every version has the same lessons to back up."""


def spent(server: Server) -> float:
    """By the server, and by the programs that have been run."""
    return cpu_seconds(server) + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def is_idle(server: Server) -> bool:
    """Whether the work that an earlier part left running is over, so that no case pays for it."""
    before = cpu_seconds(server)
    time.sleep(0.3)
    return cpu_seconds(server) - before < 0.02


def measure(source: str, parts: list[str], sizes: list[int]) -> Iterator[tuple[str, int, float]]:
    """Each case's name, size and CPU seconds. Another version may lack a page or a part."""
    # Otherwise a server would compile the chess engine beside whatever is being timed.
    subprocess.run([*python_of(source), "-m", "manyfew.chess.engine.compiled"], check=True)
    with serving(source=source) as server:
        read_whole(server, f"/debrief/{played(server, 3, rounds=1).id}", HOST_KEY)
        for part in parts:
            if part == "away" and server.get("/paper").status_code == 404:
                continue
            for times in [1] if part == "pages" else sizes:
                until(partial(is_idle, server))
                for name, act in PARTS[part](server, times):
                    before = spent(server)
                    try:
                        act()
                    except httpx.HTTPStatusError as error:
                        if source == OURS or error.response.status_code != 404:
                            raise
                    else:
                        yield name, times, spent(server) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="SRC")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--times", nargs="+", type=int, choices=(1, 10), default=[1, 10])
    options = parser.parse_args()
    sources = {"Now": OURS} | ({"Before": options.against} if options.against else {})
    rows: dict[str, dict[tuple[int, str], str]] = defaultdict(dict)
    for label, source in sources.items():
        for name, times, seconds in measure(source, options.only, options.times):
            rows[name][times, label] = f"{1000 * seconds:,.0f}"
            print(f"{label}, ×{times}: {name}: {seconds:.3f} s", file=sys.stderr)
    columns = [(times, label) for times in options.times for label in sources]
    print("| Milliseconds of CPU |", *(f"{label}, ×{times} |" for times, label in columns))
    print("|---|" + "--:|" * len(columns))
    for name, cells in rows.items():
        print(f"| {name} |", *(f"{cells.get(column, '')} |" for column in columns))


if __name__ == "__main__":
    main()
