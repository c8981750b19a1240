"""The server's CPU time for an answer at a table of six, with every student's sockets open.

python -m benchmarks.server_answers [--against SRC] [--answers 170] [--language es]

SRC is the `src` folder of another version. Its server is given the same answers at the same time.
As in `server_scaling`, what a server uses in as long a time when idle is taken off.
"""

import argparse
import asyncio
import itertools
from contextlib import ExitStack

from benchmarks.classes import LONG_PLAN, School
from benchmarks.measuring import OURS, serving
from benchmarks.server_scaling import cost, idling
from tests.lessons import Class

WARM_UP = 60


async def seconds_for_an_answer(lesson: Class, answers: int, language: str) -> float:
    async with School(lesson.server, language) as school:
        tables = itertools.cycle(await school.seat(lesson))
        for table in itertools.islice(tables, WARM_UP):
            await table.act()
        idle = await idling(school)
        return await cost(lesson.server, lambda _: next(tables).act(), answers, idle)


async def compare(lessons: dict[str, Class], answers: int, language: str) -> None:
    costs = await asyncio.gather(
        *(seconds_for_an_answer(it, answers, language) for it in lessons.values())
    )
    for source, seconds in zip(lessons, costs, strict=True):
        print(f"{source}: {1000 * seconds:.2f} ms, {seconds / costs[-1]:.2f} of the last")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="SRC", nargs="+", default=[])
    parser.add_argument("--answers", type=int, default=170)
    parser.add_argument("--language", default="en")
    options = parser.parse_args()
    with ExitStack() as stack:
        lessons = {}
        for source in (OURS, *options.against):
            lessons[source] = Class(stack.enter_context(serving(source=source)), 30, **LONG_PLAN)
            lessons[source].host("/start")
        asyncio.run(compare(lessons, options.answers, options.language))


if __name__ == "__main__":
    main()
