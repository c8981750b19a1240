"""Does an action cost the server more in a class of 300 than in one of 30? Linux only.

python -m benchmarks.server_scaling [--only lobby|late|seated|console|play|end]

Two servers each run one class at the same time, with every student's sockets open. An action's cost
is the CPU time of the server's whole process, less what it uses in as long a time when idle.
"""

import argparse
import asyncio
import itertools
import math
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from functools import partial

from benchmarks.classes import LONG_PLAN, CountedSocket, School, bearer
from benchmarks.measuring import cpu_seconds, serving
from manyfew.economy import PRINTED_ERAS
from manyfew.store import Json
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, Server, until

SIZES = (30, 300)
ERAS = ["capitalism", "socialism"]
ACTIONS, JOINS, LOOKS, SLIDES = 120, 25, 20, 6
GAP_SECONDS = 0.1
"""Long enough for what an action sets off to happen before the next."""
WINDOW_SECONDS = 20
"""Every socket is pinged once in this time, and sent two heartbeats."""

Measure = Callable[[Server, Class], Awaitable[dict[str, float]]]


async def window(server: Server, act: Callable[[int], Awaitable[object]], count: int) -> float:
    """The CPU time of a whole number of windows, in which `act` is done `count` times."""
    before, start = cpu_seconds(server), time.perf_counter()
    for number in range(count):
        await act(number)
        await asyncio.sleep(GAP_SECONDS)
    await asyncio.sleep(WINDOW_SECONDS - (time.perf_counter() - start) % WINDOW_SECONDS)
    return cpu_seconds(server) - before


async def cost(
    server: Server, act: Callable[[int], Awaitable[object]], count: int, idle: float
) -> float:
    start = time.perf_counter()
    used = await window(server, act, count)
    return (used - idle * (time.perf_counter() - start)) / count


async def idling(school: School) -> float:
    idle = await window(school.server, asyncio.sleep, 0) / WINDOW_SECONDS
    print(f"Idle, with {len(school.listening)} sockets: {1000 * idle:.1f} ms a second")
    return idle


async def in_play(server: Server, lesson: Class) -> dict[str, float]:
    async with School(server) as school:
        http, tokens = await school.client(), list(lesson.tokens.values())

        async def post(path: str, body: object, student: int) -> dict[str, str]:
            token = tokens[student % len(tokens)]
            return ok(await http.post(path, json=body, headers=bearer(token)))

        tables = itertools.cycle((await school.seat(lesson))[:5])
        tickets = [(await post(f"{lesson.path}/tickets", {}, n))["id"] for n in range(len(tokens))]
        for ticket, token in zip(tickets, tokens, strict=True):
            await school.follow(ticket, token)

        async def vote(number: int) -> None:
            era = ERAS[number // len(tokens) % 2]
            await post(f"{lesson.path}/votes", {"when": "before", "era": era}, number)

        async def write(number: int) -> None:
            draft = {"question": "q1", "text": "Luck. " * number, "page": "a", "number": number}
            await post(f"/api/tickets/{tickets[number % len(tickets)]}/answers", draft, number)

        idle = await idling(school)
        return {
            "An answer": await cost(server, lambda _: next(tables).act(), ACTIONS, idle),
            "A poll answer": await cost(server, vote, ACTIONS, idle),
            "A ticket's save": await cost(server, write, ACTIONS, idle),
        }


async def at_the_console(server: Server, lesson: Class) -> dict[str, float]:
    """The console looks once a second, and names the revision that it has, as its page does.

    A look is so cheap that only its own moment is counted, or the noise of idling would drown it.
    """
    async with School(server) as school:
        tables = itertools.cycle(await school.seat(lesson))
        http, view = await school.client(), lesson.console()

        async def look(moves: int) -> float:
            for table in itertools.islice(tables, moves):
                await table.act()
            await asyncio.sleep(1)
            before, path = cpu_seconds(server), f"{lesson.path}?after={view['revision']}"
            view.update(ok(await http.get(path, headers=bearer(HOST_KEY))))
            return cpu_seconds(server) - before

        return {
            f"A look at the console, with {moves} moves since": statistics.mean(
                [await look(moves) for _ in range(LOOKS)]
            )
            for moves in (0, 1)
        }


async def at_the_end(server: Server, lesson: Class) -> dict[str, float]:
    """The last of a class's ratings of six eras, of its votes, and of its guesses at six slides."""
    async with School(server) as school:
        http, tokens = await school.client(), list(lesson.tokens.values())

        async def post(path: str, bodies: Sequence[Json], number: int) -> None:
            """The whole class sends the first body, then the second, and so on."""
            lap, student = divmod(number, len(tokens))
            headers = bearer(tokens[student])
            ok(await http.post(lesson.path + path, json=bodies[lap], headers=headers))

        async def poll(path: str, bodies: Sequence[Json], measured: int = 0) -> float:
            """The cost of each of the last answers, so many of which are `measured`."""
            first = len(bodies) * len(tokens) - measured
            for number in range(first):
                await post(path, bodies, number)
            act = partial(post, path, bodies)
            return measured and await cost(server, lambda n: act(first + n), measured, idle)

        def show(slide: int) -> str:
            words = {"en": {"title": "Gini", "question": "Which?", "options": ["This"] * 12}}
            shown = {"id": f"slide-{slide}", "stage": "guess", "words": words}
            return lesson.host("/discussion", slide=shown)["id"]

        await poll("/votes", [{"when": "before", "era": ERAS[0]}])
        await asyncio.to_thread(_play_to_the_end, lesson)
        for slide in range(SLIDES):
            discussion = show(slide)
            await poll("/discussion/guesses", [{"slide": f"slide-{slide}", "option": 0}])
        for token in tokens:
            await school.follow(lesson.id, token)
            await school.follow(discussion, token)
        idle = await idling(school)
        # A small class has to change its mind. Like a first answer, each changes the save's length.
        laps = range(math.ceil(ACTIONS / len(tokens)))
        ratings = [{"era": era, "score": 3} for era in PRINTED_ERAS]
        votes = [{"when": "after", "era": ERAS[lap % 2]} for lap in laps]
        guesses = [{"slide": f"slide-{slide}", "option": (11, 1)[lap % 2]} for lap in laps]
        return {
            "A rating at the end": await poll("/ratings", ratings, ACTIONS),
            "A vote at the end": await poll("/votes", votes, ACTIONS),
            "A guess at the end": await poll("/discussion/guesses", guesses, ACTIONS),
        }


def _play_to_the_end(lesson: Class) -> None:
    """The students let their timers run out, and bots cover for them."""
    lesson.host("/start")
    name = next(iter(lesson.tokens))
    until(lambda: time.sleep(1) or lesson.own_view(name)["finished"], 600)


async def joining(name: str, server: Server, lesson: Class) -> dict[str, float]:
    async with School(server) as school:
        http = await school.client()
        for token in lesson.tokens.values():
            await school.follow(lesson.id, token)

        async def join(number: int) -> None:
            reply = await http.post("/api/join", json={"code": lesson.code, "name": f"N{number}"})
            await school.follow(lesson.id, ok(reply)["token"])

        return {name: await cost(server, join, JOINS, await idling(school))}


async def bytes_for_an_answer(server: Server, lesson: Class) -> float:
    async with School(server) as school:
        table, *_ = await school.seat(lesson)
        await table.act()
        before = CountedSocket.received
        for _ in range(500):
            await table.act()
        return (CountedSocket.received - before) / 500


async def compare(measure: Measure, servers: list[Server], lessons: list[Class]) -> None:
    few, many = await asyncio.gather(*map(measure, servers, lessons))
    for name in few:
        costs = f"{1000 * few[name]:.1f} ms at 30, {1000 * many[name]:.1f} ms at 300"
        print(f"{name}: {costs}, ratio {many[name] / few[name]:.2f}")


def _started(server: Server, students: int, plan: Json) -> Class:
    lesson = Class(server, students, **plan)
    lesson.host("/start")
    return lesson


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only",
        choices=("lobby", "late", "seated", "console", "play", "end"),
        help="one part of a lesson",
    )
    only = parser.parse_args().only
    with ExitStack() as stack:
        servers = [stack.enter_context(serving()) for _ in SIZES]
        sized = list(zip(servers, SIZES, strict=True))
        if only in (None, "lobby"):
            lessons = [Class(server, size - JOINS) for server, size in sized]
            asyncio.run(compare(partial(joining, "A join, with its socket"), servers, lessons))
        for part, name in (("late", "A latecomer who waits"), ("seated", "A latecomer who sits")):
            if only in (None, part):
                plan = LONG_PLAN | {"admit_latecomers": part == "late"}
                lessons = [_started(server, size - JOINS, plan) for server, size in sized]
                asyncio.run(compare(partial(joining, name), servers, lessons))
        if only in (None, "console"):
            lessons = [_started(server, size, LONG_PLAN) for server, size in sized]
            asyncio.run(compare(at_the_console, servers, lessons))
        if only in (None, "end"):
            lessons = [Class(server, size, rounds=1, timer=0.1) for server, size in sized]
            asyncio.run(compare(at_the_end, servers, lessons))
        if only in (None, "play"):
            lessons = [_started(server, size, LONG_PLAN | {"eras": ERAS}) for server, size in sized]
            asyncio.run(compare(in_play, servers, lessons))
            pushed = asyncio.run(bytes_for_an_answer(servers[0], lessons[0]))
            print(f"An answer pushes {pushed:,.0f} bytes to its table of six")


if __name__ == "__main__":
    main()
