"""What one teacher may use of an open server, so that nobody can crowd out another."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial

from manyfew.rooms.errors import TooMany
from manyfew.rooms.server_clock import monotonic
from manyfew.store import Change, Store
from manyfew.words import say

LESSONS = 300
"""The lessons and casual games that one teacher may keep."""
MEGABYTES = 500
"""With more than this stored, a teacher can open and import nothing."""
MEGABYTES_IN_PLAY = 600
"""Lessons that are there already play on up to here, so that a class is not stopped halfway."""
BYTES_AN_EVENT = 500
"""More than events take on average. The estimate only decides when storage is measured again."""

WORK_SHARE = 0.2
"""The share of the server's time that one teacher's lessons get, after their burst."""
WORK_BURST_SECONDS = 4
SECONDS_AN_ACTION = 0.004
"""What storing an action and showing it counts as, on top of the time that its rules take."""


class Quota:
    """One teacher's storage, and their share of the server's work."""

    def __init__(self, store: Store, teacher: str) -> None:
        self._usage = partial(store.teachers.usage, teacher)
        self._bytes = math.inf
        self._is_estimate = True
        self._rested_at = -math.inf
        """When the work so far will have been paid off."""
        self._line = asyncio.Lock()
        self._adding = asyncio.Lock()

    @asynccontextmanager
    async def adding(self, size: int = 0) -> AsyncIterator[None]:
        """Store one more lesson or game of `size` bytes in this block, or be refused."""
        async with self._adding:
            await self._wait_for_turn()
            if await self._measure() >= LESSONS:
                raise TooMany(
                    say(
                        "You can keep at most {limit} lessons and games here. Delete some first.",
                        limit=LESSONS,
                    ),
                    code="lesson_quota",
                )
            self._require_space(size, MEGABYTES)
            yield
            self._bytes += size

    async def admit_action(self) -> None:
        """Wait until the teacher's share of work allows an action. Refuse if storage is full."""
        async with self._line:
            await self._wait_for_turn()
            if self._is_estimate and self._bytes > MEGABYTES_IN_PLAY << 20:
                await self._measure()
            self._require_space(0, MEGABYTES_IN_PLAY)

    def note_deletion(self) -> None:
        self._is_estimate = True

    @contextmanager
    def working(self) -> Iterator[None]:
        """Count the time that this block takes against the teacher's share."""
        start = monotonic()
        try:
            yield
        finally:
            self._spend(monotonic() - start)

    def note_stored(self, change: Change, save_before: str) -> None:
        saves = len(change.record.save) * (1 + len(change.checkpoints)) - len(save_before)
        self._bytes += saves + BYTES_AN_EVENT * (1 + len(change.events))
        self._is_estimate = True

    def _spend(self, seconds: float) -> None:
        self._rested_at = max(self._rested_at, monotonic()) + seconds / WORK_SHARE

    async def _wait_for_turn(self) -> None:
        await asyncio.sleep(max(0, self._rested_at - monotonic() - WORK_BURST_SECONDS / WORK_SHARE))
        self._spend(SECONDS_AN_ACTION)

    async def _measure(self) -> int:
        """Measure the teacher's storage, and return the number of their lessons and games."""
        with self.working():
            lessons, self._bytes = await asyncio.to_thread(self._usage)
        self._is_estimate = False
        return lessons

    def _require_space(self, size: int, megabytes: int) -> None:
        if self._bytes + size > megabytes << 20:
            raise TooMany(
                say(
                    "A teacher can store at most {limit} MB here. Delete some lessons first.",
                    limit=MEGABYTES,
                ),
                code="storage_quota",
            )
