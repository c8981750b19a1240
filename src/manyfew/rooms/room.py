"""One running activity: actions take its lock, are committed, and only then become visible."""

import asyncio
import json
import logging
import math
from collections import deque
from collections.abc import Callable, Collection
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any, Generic, TypeVar

from manyfew.rooms import server_clock
from manyfew.rooms.activity import Activity, Viewer, public_event
from manyfew.rooms.errors import Conflict, Forbidden, NotFound, Refusal, TooMany
from manyfew.rooms.followers import Followers
from manyfew.rooms.grants import Grants
from manyfew.rooms.keys import digest, new_id
from manyfew.rooms.quotas import Quota
from manyfew.rooms.saves import SaveEncoder
from manyfew.rooms.views import CommonView, View
from manyfew.rooms.writer import Writer
from manyfew.runtime.clock import Cause, Outage
from manyfew.store import Access, Change, Checkpoint, Json, RoomRecord, Store, StoreError
from manyfew.words import say, sentences

A = TypeVar("A", bound=Activity)
T = TypeVar("T")

RECENT_EVENTS = 120
ROW_LIMIT = 1_000_000
"""Events and versions in one room: twice what the longest allowed game of eight needs."""
FAMILY_EVENTS = 2_000_000
"""Events in a lesson and all its children, so that its export can always be imported."""

log = logging.getLogger("manyfew")


def pending(record: RoomRecord, activity: Activity, now: float, save: str) -> Change:
    """What the activity has done since `record`, as the room's next version, with its `save`."""
    checkpoints = [replace(c, seq=record.last_seq + c.seq) for c in activity.take_checkpoints()]
    events = activity.take_events()
    record = replace(
        record,
        title=activity.title,
        version=record.version + 1,
        last_seq=record.last_seq + len(events),
        finished=activity.finished,
        updated=now,
        save=save,
    )
    return Change(record, events, checkpoints)


class Room(Generic[A]):
    record: RoomRecord
    grants: Grants
    _activity: A
    _save: str
    _recent: deque[Json]
    _encoder: SaveEncoder
    _common_view: CommonView | None

    def __init__(
        self,
        kind: type[A],
        record: RoomRecord,
        store: Store,
        writer: Writer,
        parent: "Room[Any] | None",
        stopped_at: float,
        quota: Quota | None,
    ) -> None:
        """A room reads the store as it is built, so build it off the event loop."""
        self.id = record.id
        self.kind = kind
        self.parent = parent
        self.fault: str | None = None
        """Why the last attempt to change the room failed, until one succeeds."""
        self.revision = new_id()
        """Differs whenever a view may differ, across restarts too."""
        self.shared_revision = self.revision
        """Like `revision`, except that a change that is private to one member leaves it alone."""
        self.children: dict[str, Room[Any]] = {}
        """The child rooms that are in memory."""
        self.followers = Followers()
        self.listeners: list[Callable[[Room[Any], Activity], None]] = []
        """Each is shown this room or a child, with its activity, at each new `shared_revision`."""
        self.used = server_clock.monotonic()
        """When somebody last looked at this room or a child, or changed one."""
        self.closed = False
        self._store = store
        self._writer = writer
        self._quota = quota
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._alarm_at = math.inf
        """When `wait_until_due` will look again, unless it is told to do so `_sooner`."""
        self._sooner = asyncio.Event()
        self._seen: dict[str, float] = {}
        self._in_doubt = False
        self.failed_to_save = False
        """A commit has failed since the heartbeat last looked."""
        self._unsaved = False
        """The room's timers have been moved past an outage, and that has yet to be stored."""
        self._family_events = 0 if parent else store.families.count_events(record.id)
        self._read(record, stopped_at)

    @property
    def root(self) -> "Room[Any]":
        return self.parent or self

    @property
    def timed(self) -> bool:
        """Whether a timer is running here, exactly as it is stored."""
        return not self._behind and self._activity.due() is not None

    @property
    def _behind(self) -> bool:
        return self._unsaved or bool(server_clock.outages(self._outages))

    def viewer(self, token_hash: str | None, host: bool = False) -> Viewer:
        members = self.grants.members_of(token_hash)
        if self.parent:
            members |= self.parent.grants.members_of(token_hash)
        return Viewer(members, host)

    def greet(self, viewer: Viewer) -> None:
        """Note that this viewer's device is there."""
        root = self.root
        root.used = server_clock.monotonic()
        root._seen.update(dict.fromkeys(viewer.members, root.used))

    def last_seen(self, member: str) -> float:
        """When the member's device last spoke; an open page does so every 10 seconds."""
        seen = self.root._seen.get(member)
        return 0.0 if seen is None else server_clock.now() - (server_clock.monotonic() - seen)

    def seen_within(self, seconds: float) -> set[str]:
        """The members whose devices have spoken this lately."""
        since = server_clock.monotonic() - seconds
        return {member for member, seen in self.root._seen.items() if seen > since}

    async def read(self, look: Callable[[A], T]) -> T:
        """Look at the committed state."""
        await self._store_catching_up()
        async with self._lock:
            return look(self._activity)

    async def view(self, viewer: Viewer, seen: int) -> Json:
        """The activity's view, and the events after number `seen`."""
        await self._store_catching_up()
        async with self._lock:
            activity, now = self._activity, server_clock.now()
            if self.closed:
                raise NotFound("This game is no longer here.", code="no_room")
            if not activity.admits(viewer):
                raise Forbidden("You have no place in this game.", code="no_place")
            self._common_view = self._common_view or CommonView(activity.common_view())
            own = activity.view(viewer, now) | {
                "id": self.id,
                "kind": activity.kind,
                "parent": self.record.parent_id,
                "code": self.record.code,
                "version": self.record.version,
                "finished": activity.finished,
                "events": self.events_after(seen),
                "revision": self.revision,
                "now": now,
            }
            return View(self._common_view, own)

    def events_after(self, seq: int) -> list[Json]:
        return [*takewhile(lambda event: event["seq"] > seq, reversed(self._recent))][::-1]

    async def change(
        self,
        act: Callable[[A], T],
        *,
        access: Access | None = None,
        once: str | None = None,
        repeat_conflicts: bool = False,
        rewind_to: Checkpoint | None = None,
        private_to: str | None = None,
        news_to: Collection[str] = (),
        can_wait: bool = False,
    ) -> T | None:
        """Apply `act` and commit. If either fails, the room is as it was.

        An action with the same `once` as an earlier one is skipped, and returns None. If a
        repeat is sure to raise Conflict, say so: the store is then asked only after a Conflict.

        Every follower is sent a new view. If that `can_wait`, as when somebody joins, they get it
        with other such news. If the change is `news_to` some members, only they and the host do.
        So it is with one that is `private_to` a member, of which no listener hears either.
        """
        if self._quota:
            await self._quota.admit_action()
        receipt = once and digest(once)

        async def apply() -> "T | None":
            async with self._lock:
                await self._get_ready()
                if not repeat_conflicts and await self._was_played(receipt):
                    return None
                self._require_rows()
                self._common_view = None
                try:
                    with self._quota.working() if self._quota else nullcontext():
                        result = act(self._activity)
                        save = self._encoder.encode(self._activity, bool(private_to) and not access)
                    change = pending(self.record, self._activity, server_clock.now(), save)
                    if access or change.events or save != self._save:
                        change.receipt, change.rewind_to = receipt, rewind_to
                        await self._commit(change, access)
                        self._announce(private_to, news_to, can_wait)
                        if (due := self._activity.due()) is not None and due < self._alarm_at:
                            self._sooner.set()
                except BaseException:
                    self._restore(self._save)
                    raise
                return result

        # A caller that is cancelled must not leave memory and disk apart.
        task = asyncio.ensure_future(apply())
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        try:
            return await asyncio.shield(task)
        except Conflict:
            if repeat_conflicts and await self._was_played(receipt):
                return None
            raise

    async def disclose(self) -> None:
        """Call `Activity.disclose`. If that cannot be stored, what was disclosed last stands."""
        with suppress(StoreError, TooMany):
            await self.change(lambda activity: activity.disclose(), can_wait=True)

    def notify(self) -> None:
        """Have everyone who follows the room look again."""
        self._announce(None, (), can_wait=False)
        self._sooner.set()

    async def wait_for_change(self, revision: str, timeout: float | None = None) -> None:
        """Wait until the room is past `revision`, or for `timeout` seconds. For its own tasks."""
        if revision == self.revision:
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await self._changed.wait()

    async def wait_until_due(self) -> None:
        """Wait until the activity's `tick` has something to do. Putting that off costs nothing."""
        while True:
            due = await self.read(lambda activity: activity.due())
            if due is not None and due <= server_clock.now():
                return
            self._alarm_at = math.inf if due is None else due
            self._sooner.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(due and due - server_clock.now()):
                    await self._sooner.wait()

    def report(self, fault: str) -> None:
        """Tell the host, in the terminal and on the pages."""
        if fault != self.fault:
            log.error("%s %s: %s", self.kind.kind, self.id, fault)
            self.fault = fault
            self.notify()
            self.root.notify()

    async def close(self) -> None:
        async with self._lock:
            self.closed = True
            self.notify()

    async def _get_ready(self) -> None:
        if self.closed:
            raise NotFound("This game is no longer here.", code="no_room")
        if self._in_doubt:
            await self._settle_doubt()
        await self._catch_up()

    def _require_rows(self) -> None:
        rows = self.record.last_seq + self.record.version
        if rows > ROW_LIMIT or self.root._family_events > FAMILY_EVENTS:
            raise TooMany(
                "This game has reached the limit of what one game may store.", code="game_full"
            )

    def _announce(self, private_to: str | None, news_to: Collection[str], can_wait: bool) -> None:
        self.revision = new_id()
        if private_to:
            return self.followers.tell([private_to])
        self.shared_revision = self.revision
        self._changed.set()
        self._changed.clear()
        for listener in self.root.listeners:
            listener(self, self._activity)
        if news_to:
            return self.followers.tell(news_to)
        return self.followers.tell_all_soon() if can_wait else self.followers.tell_all()

    async def _was_played(self, receipt: str | None) -> bool:
        if not receipt:
            return False
        return await asyncio.to_thread(self._store.has_receipt, self.id, receipt)

    async def _commit(self, change: Change, access: Access | None = None) -> None:
        if access:
            change.granted, change.revoked = self.grants.changes_for(access)
        try:
            await self._writer.commit(change)
        except StoreError as error:
            self._in_doubt = self.failed_to_save = True
            self.report(
                sentences(error.sentence, say("The game waits, and nothing saved is lost."))
            )
            raise
        if change.rewind_to:
            while self._recent and self._recent[-1]["seq"] > change.rewind_to.seq:
                self._recent.pop()
        numbered = enumerate(change.events, self.record.last_seq + 1)
        self._recent.extend(public_event(event) | {"seq": seq} for seq, event in numbered)
        if self._quota:
            self._quota.note_stored(change, self._save)
        self.record, self._save = change.record, change.record.save
        self.grants.update(change.granted, change.revoked)
        self._unsaved = False
        self.root.used = server_clock.monotonic()
        self.root._family_events += len(change.events)
        if self.fault:
            self.fault = None
            self.root.notify()
            self.notify()

    async def _settle_doubt(self) -> None:
        """Check the store after a commit whose answer was lost: it may have landed."""
        record = await asyncio.to_thread(self._store.room, self.id)
        if record and record.version != self.record.version:
            await asyncio.to_thread(self._read, record, record.updated, "delay")
            self.fault = None
            self.notify()
        self._in_doubt = False

    def _restore(self, save: str) -> None:
        self._activity, self._encoder = self.kind.restore(json.loads(save)), SaveEncoder()

    def _read(self, record: RoomRecord, stopped_at: float, cause: Cause = "restart") -> None:
        self._restore(record.save)
        self.grants = Grants(self._store.grants(record.id))
        recent = self._store.events(record.id, last=RECENT_EVENTS)
        self._recent = deque(map(public_event, recent), RECENT_EVENTS)
        self.record, self._outages = record, len(server_clock.outages())
        self._recover(Outage(stopped_at, server_clock.now(), cause))

    async def _store_catching_up(self) -> None:
        """Catch up before a read. The reader is served even if nothing can be stored."""
        if self._behind:
            with suppress(StoreError, Refusal):
                await self.change(lambda _: None)

    async def _catch_up(self) -> None:
        """Make up for the outages since the room was last used, as a version of its own."""
        for outage in server_clock.outages(self._outages):
            self._outages += 1
            before = self._save
            self._recover(outage)
            if outage.cause == "sleep" and not self.record.finished:
                self._unsaved |= self._save != before  # it has paused, timers or not
            self.notify()
        if self._unsaved:
            await self._commit(pending(self.record, self._activity, server_clock.now(), self._save))
            self.notify()

    def _recover(self, outage: Outage) -> None:
        self._unsaved |= self._activity.due() is not None
        self._activity.recover(outage)
        self._save, self._common_view = self._encoder.encode(self._activity), None
