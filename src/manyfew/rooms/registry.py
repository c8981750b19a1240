"""All the rooms of one server: finding, creating and deleting them, and keeping them running."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from manyfew import runtime
from manyfew.rooms import keys, server_clock
from manyfew.rooms.activity import Activity, Viewer
from manyfew.rooms.casual import IDLE_SECONDS, CasualGames
from manyfew.rooms.errors import Conflict, NotFound, Refusal
from manyfew.rooms.heartbeat import Heartbeat
from manyfew.rooms.quotas import Quota
from manyfew.rooms.room import A, Room, pending
from manyfew.rooms.saves import saved
from manyfew.rooms.seats import Seated
from manyfew.rooms.writer import Writer
from manyfew.runtime.tasks import JobError
from manyfew.store import HOST, Json, RoomRecord, Store, StoreError
from manyfew.store.families import EventBatch
from manyfew.words import say

RESUME_SECONDS = 24 * 3600
"""Rooms played this recently carry on at start-up; older ones when somebody opens them."""
RETRY_SECONDS = 2

Companion = Callable[["RoomRegistry", Room[Any]], Awaitable[None]]

log = logging.getLogger("manyfew")


@dataclass(frozen=True)
class Kind(Generic[A]):
    """A sort of room, with the parts of it that need the event loop."""

    activity: type[A]
    page: str
    """Where a browser shows it, with `{id}` to fill in."""
    attend: "Callable[[RoomRegistry, Room[A]], Awaitable[None]] | None" = None
    """Runs beside the room while it is in memory, and is started again if it raises."""
    extend: "Callable[[RoomRegistry, Room[A], Viewer], Awaitable[Json]] | None" = None
    """More fields for a view, from outside the activity."""
    companions: Sequence[Companion] = ()
    """What other features run beside the room, as `attend` is run."""


class RoomRegistry:
    def __init__(self, store: Store, kinds: Iterable[Kind[Any]]) -> None:
        self.store = store
        self.has_quotas = False
        """Whether each teacher but the host is held to a `Quota`."""
        self._quotas: dict[str, Quota] = {}
        self.kinds = {kind.activity.kind: kind for kind in kinds}
        self._rooms: dict[str, Room[Any]] = {}
        self._roots: dict[str | None, Room[Any]] = {}
        """The rooms without a parent, by their codes."""
        self._tasks: dict[str, list[asyncio.Task[None]]] = {}
        self._writer = Writer(store)
        self._door = asyncio.Lock()
        self._moving = asyncio.Lock()
        """Held while a family is hidden in the store, on its way in or out."""
        casual = [name for name, kind in self.kinds.items() if issubclass(kind.activity, Seated)]
        self._casual = CasualGames(store, casual)
        self._heartbeat = Heartbeat(store, self._writer)
        self._running = ExitStack()

    async def start(self) -> None:
        self._running.enter_context(runtime.current().running())
        await self._tidy_store()
        await self._heartbeat.recall()
        since = server_clock.now() - RESUME_SECONDS
        for record in await asyncio.to_thread(self.store.unfinished, since):
            try:
                with suppress(NotFound):  # its feature has been taken out of the list
                    await self.room(record.id)
            except Exception:
                log.exception("%s %s cannot be opened", record.kind, record.id)
        heartbeat = self._heartbeat.keep(lambda: list(self._rooms.values()))
        for chore in (self._sweep(), self._empty_log(), heartbeat):
            self._running.callback(asyncio.create_task(chore).cancel)

    def notify_all(self, teacher: str | None = None) -> None:
        """Have the followers of one teacher's rooms, or of all, look again. That ends their long
        polls, and checks their keys."""
        for room in self._rooms.values():
            if teacher in (None, room.record.teacher):
                room.notify()

    async def stop(self) -> None:
        self._running.close()
        await self._unload(list(self._rooms.values()))
        self._writer.close()

    async def room(self, room_id: str) -> Room[Any]:
        if room_id not in self._rooms:
            async with self._door:
                await self._load(room_id)
        return self._rooms[room_id]

    async def record(self, room_id: str) -> RoomRecord | None:
        """A room as last committed, without opening it."""
        if room := self._rooms.get(room_id):
            return room.record
        return await asyncio.to_thread(self.store.room, room_id) if keys.is_id(room_id) else None

    async def record_by_code(self, code: str) -> RoomRecord | None:
        if room := self._roots.get(code):
            return room.record
        return await asyncio.to_thread(self.store.room_by_code, code)

    def place_of(self, token_hash: str | None) -> str | None:
        """Names the place that a token has in an open lesson, if it has one."""
        for room in self._roots.values() if token_hash else ():
            members = room.grants.members_of(token_hash)
            if members and not issubclass(room.kind, Seated):
                return f"{room.id} {min(members)}"
        return None

    async def room_of(self, activity: type[A], room_id: str) -> Room[A]:
        room = await self.room(room_id)
        if not issubclass(room.kind, activity):
            raise NotFound("There is nothing of that kind at this address.", code="no_room")
        return room

    def family(self, room: Room[Any]) -> list[Room[Any]]:
        """The room and those of its children that are in memory."""
        return [room, *room.children.values()]

    async def create(
        self,
        activity: A,
        *,
        grants: Iterable[tuple[str, str]] = (),
        parent: Room[Any] | None = None,
        room_id: str | None = None,
        teacher: str = HOST,
        address: str | None = None,
    ) -> Room[A]:
        """Store a new room. A child has its parent's teacher, and any other gets a join code."""
        quota, room_id = self._quota_of(teacher), room_id or keys.new_id()
        async with quota.adding() if quota else nullcontext(), self._door:
            if parent is None and isinstance(activity, Seated):
                await self._casual.require_space()
                if address and self.has_quotas:
                    await self._casual.require_share(address, room_id)
            return await self._create(activity, grants, parent, room_id, teacher)

    async def child(
        self, parent: Room[Any], kind: type[A], room_id: str, new: Callable[[float], A]
    ) -> Room[A]:
        """The parent's room with this id. If there is none yet, `new(now)` is stored as it."""
        if room_id not in self._rooms:
            async with self._door:
                if parent.closed:
                    raise NotFound("This lesson is no longer here.", code="no_room")
                if not await self.record(room_id):
                    await self._create(new(server_clock.now()), (), parent, room_id, HOST)
        room = await self.room_of(kind, room_id)
        if room.parent is not parent:
            raise NotFound("That belongs to another lesson.", code="no_room")
        return room

    async def take_in(
        self, rooms: Sequence[RoomRecord], events: Sequence[EventBatch]
    ) -> RoomRecord:
        """Store an imported room and its children: all of them, or none. It gets a free code."""
        families, parent = self.store.families, rooms[0]
        size = sum(len(room.save) for room in rooms) + sum(batch.size for batch in events)
        quota = self._quota_of(parent.teacher)
        async with quota.adding(size) if quota else nullcontext(), self._moving:
            await self._erase_hidden()
            if await asyncio.to_thread(families.any_stored, [room.id for room in rooms]):
                raise Conflict(
                    "That is here already. To replace it with the file's, delete it first.",
                    code="already_here",
                )
            await self._write_in_steps(families.add(rooms, events))
            async with self._door:
                parent = replace(parent, code=await self._free_code(parent.code))
                await self._writer.run(families.reveal, parent)
        return parent

    async def delete(self, room: Room[Any]) -> None:
        """Remove a room and its children for good."""
        # The caller may be one of the room's own tasks, and those are cancelled on the way.
        await asyncio.shield(self.delete_stored(room.id))

    async def delete_stored(self, *room_ids: str) -> None:
        """Remove rooms and their children for good, even if they are not open or cannot be."""
        for room_id in room_ids:
            await asyncio.to_thread(self.store.families.erase_from_backups, room_id)
            async with self._door:
                await self._writer.run(self.store.families.hide, room_id)
                if room := self._rooms.get(room_id):
                    await self._unload(self.family(room))
        for quota in self._quotas.values():
            quota.note_deletion()
        await self._tidy_store()

    def give_to_host(self, teacher: str) -> None:
        """Bring open rooms in line with the store, which has removed this teacher."""
        for room in self._rooms.values():
            if room.record.teacher == teacher:
                room.record = replace(room.record, teacher=HOST)

    async def view(self, room: Room[Any], viewer: Viewer, seen: int = 0) -> Json:
        """What a viewer is sent: the room's view, with what only the registry knows."""
        view = await room.view(viewer, seen)
        family = self.family(room) if viewer.host else [room]
        view["fault"] = next((other.fault for other in family if other.fault), None)
        if extend := self.kinds[room.kind.kind].extend:
            view |= await extend(self, room, viewer)
        return view

    def page(self, record: RoomRecord) -> str:
        return self.kinds[record.kind].page.format(id=record.id)

    async def _create(
        self,
        activity: A,
        grants: Iterable[tuple[str, str]],
        parent: Room[Any] | None,
        room_id: str,
        teacher: str,
    ) -> Room[A]:
        now = server_clock.now()
        blank = RoomRecord(
            id=room_id,
            kind=activity.kind,
            parent_id=parent.id if parent else None,
            code=None if parent else await self._free_code(),
            title="",
            version=0,
            last_seq=0,
            finished=False,
            created=now,
            updated=now,
            save="",
            teacher=parent.record.teacher if parent else teacher,
        )
        first = pending(blank, activity, now, saved(activity))
        first.granted = frozenset(grants)
        await self._writer.run(self.store.create, first)
        return await self._load(room_id)

    def _quota_of(self, teacher: str) -> Quota | None:
        if self.has_quotas and teacher != HOST and teacher not in self._quotas:
            self._quotas[teacher] = Quota(self.store, teacher)
        return self._quotas.get(teacher)

    async def _write_in_steps(self, steps: Iterator[None]) -> None:
        while not await self._writer.run(next, steps, "done"):
            pass

    async def _free_code(self, wanted: str | None = None) -> str:
        code = wanted or keys.new_code()
        while (await asyncio.to_thread(self.store.room_by_code, code)) is not None:
            code = keys.new_code()
        return code

    async def _erase_hidden(self) -> None:
        for room_id in await asyncio.to_thread(self.store.families.hidden):
            await self._write_in_steps(self.store.families.erase(room_id))

    async def _tidy_store(self) -> None:
        """Finish what a crash or a full disk cut short. If it cannot be done yet, it waits."""
        with suppress(StoreError):
            async with self._moving:
                await self._erase_hidden()
            await self._casual.measure()
        await asyncio.to_thread(self.store.families.spare_space.set_aside)

    async def _load(self, room_id: str) -> Room[Any]:
        if room_id in self._rooms:
            return self._rooms[room_id]
        if not (record := await self.record(room_id)) or record.kind not in self.kinds:
            raise NotFound("There is no such game. It may have been deleted.", code="no_room")
        kind = self.kinds[record.kind]
        parent = await self._load(record.parent_id) if record.parent_id else None
        stopped_at = self._heartbeat.stopped_at(record)
        is_casual = parent is None and issubclass(kind.activity, Seated)  # those have own limits
        quota = None if is_casual else self._quota_of(record.teacher)
        room = await asyncio.to_thread(
            Room, kind.activity, record, self.store, self._writer, parent, stopped_at, quota
        )
        self._rooms[room_id] = room
        if parent:
            parent.children[room_id] = room
        else:
            self._roots[record.code] = room
        self._tasks[room_id] = [asyncio.create_task(_keep_up(room, lambda: self._tick(room)))]
        for attend in filter(None, (kind.attend, *kind.companions)):
            task = asyncio.create_task(_keep_up(room, partial(attend, self, room)))
            self._tasks[room_id].append(task)
        return room

    async def _unload(self, rooms: list[Room[Any]]) -> None:
        for room in rooms:
            for task in self._tasks.pop(room.id):
                task.cancel()
            del self._rooms[room.id]
            if room.parent:
                del room.parent.children[room.id]
            else:
                del self._roots[room.record.code]
        for room in rooms:
            await room.close()

    async def _tick(self, room: Room[Any]) -> None:
        casual = room.parent is None and issubclass(room.kind, Seated)
        while True:
            await room.wait_until_due()
            if casual:
                self._casual.require_rows()
            # Anyone can start bots, so those of casual games take turns, and rest as long as
            # they worked: together they get at most half of the event loop.
            async with self._casual.bots_turn if casual else nullcontext():
                worked = await room.change(_timed_tick)
                await asyncio.sleep(worked or 0)

    async def _empty_log(self) -> None:
        """Clear deleted text out of SQLite's log as soon as no long read holds it there."""
        while True:
            if self.store.traces.in_log:
                with suppress(StoreError):
                    await asyncio.to_thread(self.store.traces.empty_log)
            await asyncio.sleep(1)

    async def _sweep(self) -> None:
        """Let go of rooms that nobody has looked at or changed for a while."""
        while True:
            await asyncio.sleep(60)
            await self._tidy_store()
            async with self._door:
                for root in list(self._roots.values()):
                    if root.used < server_clock.monotonic() - IDLE_SECONDS:
                        family = self.family(root)
                        if not any([await room.read(lambda it: it.due()) for room in family]):
                            await self._unload(family)


def _timed_tick(activity: Activity) -> float:
    start = server_clock.monotonic()
    activity.tick(server_clock.now())
    return server_clock.monotonic() - start


async def _keep_up(room: Room[Any], work: Callable[[], Awaitable[None]]) -> None:
    """Run a room's background work. A fault is reported and retried, and stops no other room."""
    while True:
        try:
            return await work()
        except StoreError as error:
            room.report(room.fault or error.sentence)
        except (Refusal, JobError) as refusal:
            room.report(refusal.sentence)
        except Exception:
            if not room.fault:
                log.exception("%s %s failed", room.kind.kind, room.id)
            room.report(say("A fault has stopped this game. The server's log has the details."))
        await asyncio.sleep(RETRY_SECONDS)
