"""The runtime of a real computer, with threads, processes and file locks."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import filelock

from manyfew.runtime.interface import Locked, Runtime
from manyfew.runtime.server import cores
from manyfew.runtime.server.computer import Computer
from manyfew.runtime.server.worker import ProcessWorker
from manyfew.runtime.tasks import Worker


class ServerRuntime(Runtime):
    is_server = True
    sqlite_pragmas = (
        "fullfsync=ON",  # on macOS, a plain fsync leaves the data in the drive's cache
        "journal_mode=WAL",
        "synchronous=FULL",
    )

    def __init__(self, computer: Computer | None = None) -> None:
        """Without a `computer`, as for a command that serves nothing, no device can connect."""
        super().__init__()
        self.spare_cores = cores.spare_cores()
        self._computer = computer

    @property
    def shared_url(self) -> str | None:
        return self._computer.shared_url if self._computer else None

    @contextmanager
    def repeating(self, call: Callable[[], object], seconds: float) -> Iterator[None]:
        done = threading.Event()

        def repeat() -> None:
            while not done.wait(seconds):
                call()

        (thread := threading.Thread(target=repeat, name="clock", daemon=True)).start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def serial_executor(self, name: str) -> Executor:
        return ThreadPoolExecutor(1, name)

    def new_worker(self, niceness: int) -> Worker:
        return ProcessWorker(niceness)

    def lock_file(self, path: Path) -> AbstractContextManager[object]:
        try:
            return filelock.FileLock(path, thread_local=False).acquire(timeout=0)
        except filelock.Timeout:
            raise Locked(path) from None
