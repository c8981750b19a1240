"""The open pages of one room, and which of them have to be sent a new view."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from manyfew.rooms.activity import Viewer

SECONDS_A_FOLLOWER = 0.01
"""News that can wait is gathered for this long for each follower, so its cost a second is fixed."""
HEARTBEAT_SECONDS = 10
"""When a room has been quiet for this long, all its followers stop waiting."""


class Follower:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.stale = False
        """Its view has changed since it last set this to False."""
        self._waking: asyncio.Future[None] | None = None

    def nudge(self) -> None:
        self.stale = True
        self.wake()

    async def wait(self) -> None:
        """Wait until this follower's view is stale, or for its room's next heartbeat."""
        if not self.stale:
            self._waking = asyncio.get_running_loop().create_future()
            await self._waking

    def wake(self) -> None:
        if self._waking and not self._waking.done():
            self._waking.set_result(None)


class Followers:
    def __init__(self) -> None:
        self._all: set[Follower] = set()
        self._gathering: asyncio.TimerHandle | None = None
        self._heartbeat: asyncio.TimerHandle
        self._quiet_since = 0.0

    @contextmanager
    def add(self, viewer: Viewer) -> Iterator[Follower]:
        if not self._all:
            self._beat_after(asyncio.get_running_loop().time())
        self._all.add(follower := Follower(viewer))
        try:
            yield follower
        finally:
            self._all.remove(follower)
            if not self._all:
                self._heartbeat.cancel()

    def tell_all(self) -> None:
        if self._gathering:
            self._gathering.cancel()
            self._gathering = None
        for follower in self._all:
            follower.nudge()
        self._quiet_since = asyncio.get_running_loop().time()

    def tell_all_soon(self) -> None:
        if self._all and not self._gathering:
            seconds = SECONDS_A_FOLLOWER * len(self._all)
            self._gathering = asyncio.get_running_loop().call_later(seconds, self.tell_all)

    def tell(self, members: Collection[str]) -> None:
        """Wake these members' pages, and the host's."""
        for follower in self._all:
            if follower.viewer.host or not follower.viewer.members.isdisjoint(members):
                follower.nudge()

    def _beat_after(self, moment: float) -> None:
        self._quiet_since = moment
        loop = asyncio.get_running_loop()
        self._heartbeat = loop.call_at(moment + HEARTBEAT_SECONDS, self._beat, moment)

    def _beat(self, moment: float) -> None:
        """Wake everyone, unless they have had news since `moment`."""
        if self._quiet_since != moment:
            return self._beat_after(self._quiet_since)
        for follower in self._all:
            follower.wake()
        return self._beat_after(asyncio.get_running_loop().time())
