"""What the app asks of the place where it runs."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

from manyfew.runtime.clock import READING_SECONDS, Clock
from manyfew.runtime.queues import Queues
from manyfew.runtime.tasks import Worker


class Locked(OSError):
    """Another process holds the lock on a file."""


class Runtime(ABC):
    """Short blocking calls go through `asyncio.to_thread`, and waits through the event loop, on
    every runtime. Everything else that needs a thread, a process, a lock or the time is here."""

    is_server: bool
    """Whether it can run the features that say `NEEDS_SERVER`."""
    has_network = True
    """Whether other devices can reach the same rooms. If not, pages offer no join codes."""
    sqlite_pragmas: tuple[str, ...]
    """How a commit is made durable."""
    spare_cores = 1
    jobs: Queues
    """The queues for long work. They are there while the runtime is `running`."""

    def __init__(self) -> None:
        self.clock = Clock(self.time)

    def time(self) -> float:
        """The system's seconds since the epoch. Rooms are told the time by `clock` instead."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds for measuring how long something takes."""
        return time.monotonic()

    @property
    def shared_url(self) -> str | None:
        """The address for other devices, if they can connect."""
        return None

    def entrance(self, path: str) -> str:
        """What follows the app's root in a link that opens `path` on a device that is new to it."""
        return path

    @contextmanager
    def running(self) -> Iterator[None]:
        """Watch the clock and take jobs. Enter this on the event loop."""
        self.jobs = Queues(self.new_worker, self.spare_cores)
        with self.clock.watched(), self.repeating(self.clock.now, READING_SECONDS):  # noqa: SIM117
            with closing(self.jobs):
                yield

    def adapting_libraries(self) -> AbstractContextManager[object]:
        """Whatever libraries need in order to work on this runtime."""
        return nullcontext()

    @abstractmethod
    def repeating(self, call: Callable[[], object], seconds: float) -> AbstractContextManager[None]:
        """Make a call every so many seconds."""

    @abstractmethod
    def serial_executor(self, name: str) -> Executor:
        """An executor that makes blocking calls one after another."""

    @abstractmethod
    def new_worker(self, niceness: int) -> Worker:
        """A place for long tasks. The higher its niceness, the more it gives way to others."""

    @abstractmethod
    def lock_file(self, path: Path) -> AbstractContextManager[object]:
        """Take a lock now, or raise Locked. It is held until the block or the process ends."""
