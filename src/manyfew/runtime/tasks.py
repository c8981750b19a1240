"""A task is a picklable call, which a worker makes away from the games. These are its terms."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from manyfew.words import say

T = TypeVar("T")


class Cap(NamedTuple):
    """The most processor time, and the most extra memory, that a task may use."""

    seconds: float
    megabytes: float


class Worker(Protocol):
    async def run(self, task: Callable[[], T], cap: Cap | None) -> T:
        """What `task()` returns or raises. Cancelling this call stops the task."""

    def stop(self) -> None:
        """Give back the worker's memory, whatever it is doing. The next task starts it again."""


class NearbyWorker:
    """A worker inside the app's own process, which cannot stop a task or hold it to a cap."""

    async def run(self, task: Callable[[], T], cap: Cap | None) -> T:
        return await asyncio.to_thread(task)

    def stop(self) -> None:
        """Do nothing, since this worker holds no memory of its own."""


class JobError(Exception):
    """A job has no result, through no fault of its task. Routes answer with these three fields."""

    status, code = 503, "unavailable"
    sentence = say("That could not be made. The app's log says why.")


class Cancelled(JobError):
    """Nobody wants the job's result any more."""


class Busy(JobError):
    """The queue has no place for this asker."""

    status, code = 429, "too_many"
    sentence = say("The app is busy with other work. Try again shortly.")


class OutOfTime(JobError):
    """A task went past the seconds of its cap."""

    status, code = 413, "too_slow"
    sentence = say("That file takes too long to read. Try a smaller or simpler one.")


class OutOfMemory(JobError):
    """A task went past the megabytes of its cap, or the computer had no more."""

    status, code = 413, "out_of_memory"
    sentence = say("There is not enough memory for that. Nothing was changed.")
