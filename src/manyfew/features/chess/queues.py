"""Putting chess on the runtime's queues, which keep all of it within a share of one core."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from manyfew import runtime
from manyfew.chess.engine import warming
from manyfew.runtime.jobs import JobQueue
from manyfew.runtime.tasks import Busy
from manyfew.runtime.turns import Asker, Rank

T = TypeVar("T")

ROUND_SECONDS = 4.0
"""Shared out among everyone in the queue, so a crowd gets quicker thoughts and not long waits."""
SHORTEST_SECONDS = 0.02
EVERYBODY = Asker(Rank.STRANGER, "chess")


async def think(queue: JobQueue, search: Callable[[float], T]) -> T:
    """Run a picklable search with the seconds that it may use."""

    def with_its_seconds() -> Callable[[], T]:
        seconds = min(ROUND_SECONDS, queue.strangers_seconds) / max(1, queue.unfinished)
        return partial(search, max(SHORTEST_SECONDS, seconds))

    return await queue.run_job(with_its_seconds, asker=EVERYBODY)


async def apply_rules(task: Callable[[], T]) -> T:
    """Run a task with no search. A crowded position costs twenty times what a usual one does."""
    return await runtime.current().jobs.chess_rules.run_job(lambda: task, asker=EVERYBODY)


def warm_up(queue: JobQueue) -> None:
    """Have the queue's worker start loading the engine, and wait for nothing."""
    with suppress(Busy):
        queue.submit("warm-up", lambda: warming.warm_up, asker=EVERYBODY)
