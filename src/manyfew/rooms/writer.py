"""Writes to the store one call at a time, and gathers the commits that wait."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from manyfew import runtime
from manyfew.store import Change, Store

T = TypeVar("T")

GATHERING_SECONDS = 0.04
"""After a crowd of commits, the next crowd gets this long to gather. That saves a server of 6,000
students a quarter of its CPU. Commits that come one by one never wait."""

Waiting = tuple[Change, "asyncio.Future[None]"]


class Writer:
    """Commits that arrive while the disk is busy go in together, so they wait for it only once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = runtime.current().serial_executor("commit")
        self._waiting: list[Waiting] = []
        self._is_idle = True

    async def run(self, call: Callable[..., T], *arguments: object) -> T:
        """Make any write other than a room's commit, in its turn."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, call, *arguments)

    def commit(self, change: Change) -> "asyncio.Future[None]":
        """Store a room's change. It is on disk when the future is done."""
        loop = asyncio.get_running_loop()
        self._waiting.append((change, stored := loop.create_future()))
        if self._is_idle:
            self._is_idle = False
            loop.call_soon(self._flush, loop)
        return stored

    def close(self) -> None:
        self._thread.shutdown()

    def _flush(self, loop: asyncio.AbstractEventLoop) -> None:
        batch, self._waiting = self._waiting, []
        self._is_idle = not batch

        def store() -> None:
            errors = self._commit_together([change for change, _ in batch])
            loop.call_soon_threadsafe(self._settle, loop, batch, errors)

        if batch:
            self._thread.submit(store)

    def _commit_together(self, changes: list[Change]) -> list[Exception | None]:
        """Store the changes, and give each one's error. One room's fault fails no other."""
        try:
            self._store.commit(*changes)
        except Exception as error:
            if len(changes) == 1:
                return [error]
            return [self._commit_together([one])[0] for one in changes]
        return [None] * len(changes)

    def _settle(
        self, loop: asyncio.AbstractEventLoop, batch: list[Waiting], errors: list[Exception | None]
    ) -> None:
        for (_, stored), error in zip(batch, errors, strict=True):
            if stored.cancelled():
                continue
            if error:
                stored.set_exception(error)
            else:
                stored.set_result(None)
        if len(batch) > 1:
            loop.call_later(GATHERING_SECONDS, self._flush, loop)
        else:
            self._flush(loop)
