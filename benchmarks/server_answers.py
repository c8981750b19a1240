"""The server's CPU time for an answer at a table of six, with every student's sockets open.

python -m benchmarks.server_answers [--against SRC] [--lessons 1] [--gap 0.5] [--language es]

Each table acts every `--gap` seconds. SRC is the `src` folder of another version, whose server is
given the same answers at the same time. What a server uses when idle is taken off.
"""

import argparse
import asyncio
import gc
import time
from contextlib import ExitStack

from benchmarks.classes import LONG_PLAN, School, allow_many_sockets, play_in_turn
from benchmarks.measuring import OURS, cpu_seconds, serving
from benchmarks.server_scaling import WINDOW_SECONDS, idling
from tests.lessons import Class

WARM_UP_SECONDS = 8
SECONDS = 2 * WINDOW_SECONDS


async def seconds_for_an_answer(
    lessons: list[Class], together: asyncio.Barrier, options: argparse.Namespace
) -> float:
    server = lessons[0].server
    async with School(server, options.language) as school:
        tables = [table for lesson in lessons for table in await school.seat(lesson)]
        await together.wait()
        await play_in_turn(tables, options.gap, time.perf_counter() + WARM_UP_SECONDS)
        idle = await idling(school)
        before, start = cpu_seconds(server), time.perf_counter()
        answers = len(await play_in_turn(tables, options.gap, start + SECONDS))
        return (cpu_seconds(server) - before - idle * (time.perf_counter() - start)) / answers


async def compare(lessons: dict[str, list[Class]], options: argparse.Namespace) -> None:
    together = asyncio.Barrier(len(lessons))
    costs = await asyncio.gather(
        *(seconds_for_an_answer(each, together, options) for each in lessons.values())
    )
    for source, seconds in zip(lessons, costs, strict=True):
        print(f"{source}: {1000 * seconds:.2f} ms, {seconds / costs[-1]:.2f} of the last")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="SRC", nargs="+", default=[])
    parser.add_argument("--lessons", type=int, choices=range(1, 101), default=1, metavar="1-100")
    parser.add_argument("--gap", type=float, default=0.5)
    parser.add_argument("--language", default="en")
    options = parser.parse_args()
    allow_many_sockets()
    plan = LONG_PLAN | {"pause_when_empty": False}
    with ExitStack() as stack:
        lessons = {}
        for source in (OURS, *options.against):
            server = stack.enter_context(serving(source=source))
            lessons[source] = [Class(server, 30, **plan) for _ in range(options.lessons)]
            for lesson in lessons[source]:
                lesson.host("/start")
        gc.disable()  # after a pause on this side, answers would come in a bunch
        asyncio.run(compare(lessons, options))


if __name__ == "__main__":
    main()
