"""A runtime with no thread, no process and no file lock: everything happens on the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

import anyio.to_thread

from manyfew.runtime.interface import Runtime
from manyfew.runtime.tasks import NearbyWorker, Worker

T = TypeVar("T")


class InlineRuntime(Runtime):
    """The runtime with no lock: whoever starts it must keep other processes from its data."""

    is_server = False
    sqlite_pragmas: tuple[str, ...] = ("journal_mode=TRUNCATE", "synchronous=FULL")

    @contextmanager
    def adapting_libraries(self) -> Iterator[None]:
        """Keep on the loop the calls that asyncio, and anyio for FastAPI, would send to threads."""
        threaded = asyncio.to_thread, anyio.to_thread.run_sync
        asyncio.to_thread, anyio.to_thread.run_sync = _call, _call_for_anyio  # type: ignore[assignment]
        try:
            yield
        finally:
            asyncio.to_thread, anyio.to_thread.run_sync = threaded

    @contextmanager
    def repeating(self, call: Callable[[], object], seconds: float) -> Iterator[None]:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                call()

        task = asyncio.create_task(repeat())
        try:
            yield
        finally:
            task.cancel()

    def serial_executor(self, name: str) -> Executor:
        return _InlineExecutor()

    def new_worker(self, niceness: int) -> Worker:
        return NearbyWorker()

    def lock_file(self, path: Path) -> AbstractContextManager[object]:
        return nullcontext()


class _InlineExecutor(Executor):
    def submit(self, call: Callable[..., T], /, *given: Any, **named: Any) -> Future[T]:
        outcome: Future[T] = Future()
        try:
            outcome.set_result(call(*given, **named))
        except Exception as error:
            outcome.set_exception(error)
        return outcome


async def _call(call: Callable[..., T], /, *given: Any, **named: Any) -> T:
    await asyncio.sleep(0)  # others get their turn, as they would beside a thread
    return call(*given, **named)


async def _call_for_anyio(call: Callable[..., T], *given: Any, **_thread_options: Any) -> T:
    return await _call(call, *given)
