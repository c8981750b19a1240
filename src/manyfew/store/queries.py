"""An open database, and every statement about rooms."""

import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from manyfew.store import database
from manyfew.store.backup import BEFORE_UPGRADE, back_up, backup_path, clear_unfinished
from manyfew.store.claim import Claim
from manyfew.store.connections import Queries
from manyfew.store.driver import Driver, Execute
from manyfew.store.errors import StoreError, explained
from manyfew.store.families import Families
from manyfew.store.records import HIDDEN, HOST, Change, Checkpoint, Json, RoomRecord, to_text
from manyfew.store.restore import check_restorable, restore
from manyfew.store.schema import checkpoints, events, grants, receipts, rooms
from manyfew.store.settings import Settings
from manyfew.store.teachers import Documents, Teachers
from manyfew.store.traces import Traces
from manyfew.words import say

CHECKPOINTS_KEPT = 40

_CHANGING = ("title", "version", "last_seq", "finished", "updated", "save")

_UPDATE_ROOM = (
    rooms.update()
    .filter_by(id=sa.bindparam("room"), version=sa.bindparam("previous"))
    .values({name: sa.bindparam(name) for name in _CHANGING})
)
_INSERTS = {table: table.insert() for table in (rooms, events, receipts, grants, checkpoints)}
_REVOKE = grants.delete().filter_by(**{name: sa.bindparam(name) for name in grants.c.keys()})  # noqa: SIM118
_UNDO_EVENTS = (
    events.update()
    .where(events.c.room_id == sa.bindparam("room"), events.c.seq > sa.bindparam("last"))
    .values(undone=sa.true())
)
_DROP_CHECKPOINTS = checkpoints.delete().filter_by(room_id=sa.bindparam("room"))
_DROP_EARLIER = _DROP_CHECKPOINTS.where(checkpoints.c.mark <= sa.bindparam("mark"))
_DROP_LATER = _DROP_CHECKPOINTS.where(checkpoints.c.mark > sa.bindparam("mark"))


class Store(Queries):
    """An open database that no other server may use until it is closed."""

    def __init__(self, folder: Path, url: str | None = None) -> None:
        address = database.database_url(folder, url)
        opening = explained(f"cannot open {database.name_of(address)}", for_terminal=True)
        with opening, ExitStack() as stack:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            engine = database.connect(address)
            stack.callback(engine.dispose)
            driver = stack.enter_context(closing(Driver(engine)))
            shared = engine, driver, Claim(engine), Traces(engine, folder)
            super().__init__(*shared)
            self.families = Families(*shared)
            self.families.spare_space.give_up_if_needed()
            self.claim.take()
            stack.callback(self.claim.release)
            clear_unfinished(backup_path(folder).parent)
            revision = database.checked_revision(self.engine)
            if revision != database.latest_revision():
                if revision is not None:
                    back_up(self.engine, backup_path(folder, f"{BEFORE_UPGRADE}-from-{revision}"))
                database.migrate(self.engine)
            self.close = stack.pop_all().close
        self.folder = folder
        self.teachers = Teachers(*shared)
        self.documents = Documents(*shared)
        self.settings = Settings(*shared)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def back_up(self) -> Path:
        """Make a new backup in the data folder."""
        back_up(self.engine, target := backup_path(self.folder))
        return target

    def restore_check(self, backup: Path) -> Callable[[], None]:
        """A task for a worker, which raises a StoreError if this file cannot be restored here."""
        return partial(check_restorable, self.engine.url, backup)

    def restore(self, backup: Path) -> None:
        self.driver.close()
        restore(self.engine, backup, self.folder)
        self.traces.empty_log()

    def create(self, change: Change) -> None:
        """Store a new room."""
        with self._saving(), self.driver.transaction() as execute:
            execute(_INSERTS[rooms], [vars(change.record)])
            _append(execute, change)

    def commit(self, *changes: Change) -> None:
        """Store the next version of each of these rooms, or of none. It returns once on disk."""
        with self._saving(), self.driver.transaction() as execute:
            for change in changes:
                record = change.record
                row = vars(record) | {"room": record.id, "previous": record.version - 1}
                if execute(_UPDATE_ROOM, [row]) != 1:
                    raise StoreError(say("the stored game is not the one in memory"))
                if to := change.rewind_to:
                    execute(_UNDO_EVENTS, [{"room": record.id, "last": to.seq}])
                    execute(_DROP_LATER, [{"room": record.id, "mark": to.mark}])
                _append(execute, change)

    def room(self, room_id: str) -> RoomRecord | None:
        return next(iter(self._rooms(rooms.c.id == room_id)), None)

    def room_by_code(self, code: str) -> RoomRecord | None:
        return next(iter(self._rooms(rooms.c.code == code)), None)

    def children(self, room_id: str, kind: str | None = None) -> list[RoomRecord]:
        return self._rooms(rooms.c.parent_id == room_id, *([rooms.c.kind == kind] if kind else []))

    def rooms_of_kind(
        self, kind: str, teacher: str | None = HOST, latest: int | None = None
    ) -> list[RoomRecord]:
        """The parentless rooms of one teacher, or of everyone, oldest first like every list."""
        whose = [rooms.c.teacher == teacher] if teacher else []
        return self._rooms(rooms.c.kind == kind, rooms.c.parent_id.is_(None), *whose, latest=latest)

    def count_by_teacher(self, kind: str) -> dict[str, int]:
        query = sa.select(rooms.c.teacher, sa.func.count()).filter_by(kind=kind)
        return dict(map(tuple, self._rows(query.group_by(rooms.c.teacher))))

    def rooms_of_token(self, token_hash: str, member: str | None = None) -> list[RoomRecord]:
        held = sa.select(grants.c.room_id).where(grants.c.token_hash == token_hash)
        if member is not None:
            held = held.where(grants.c.member == member)
        return self._rooms(rooms.c.id.in_(held))

    def unfinished(self, since: float) -> list[RoomRecord]:
        return self._rooms(~rooms.c.finished, rooms.c.updated >= since)

    def usage(
        self, kinds: Sequence[str], since: float, among: Sequence[str] | None = None
    ) -> tuple[int, int, int]:
        """Count the parentless rooms of these kinds, those played `since`, and their rows."""
        is_open = sa.and_(~rooms.c.finished, rooms.c.updated >= since)
        query = sa.select(
            sa.func.count(),
            sa.func.count().filter(is_open),
            sa.func.coalesce(sa.func.sum(rooms.c.last_seq + rooms.c.version), 0),
        ).where(rooms.c.kind.in_(kinds), rooms.c.parent_id.is_(None))
        if among is not None:
            query = query.where(rooms.c.id.in_(among))
        stored, playing, rows = self._rows(query)[0]
        return stored, playing, rows

    def events(
        self,
        room_id: str,
        *,
        types: Sequence[str] = (),
        before: int | None = None,
        last: int | None = None,
    ) -> list[Json]:
        """A room's history in order, each event with its `seq`; undone ones are left out."""
        query = sa.select(events.c.seq, events.c.data).order_by(events.c.seq.desc()).limit(last)
        query = query.where(events.c.room_id == room_id, ~events.c.undone)
        if types:
            query = query.where(events.c.type.in_(types))
        if before is not None:
            query = query.where(events.c.seq < before)
        return [json.loads(data) | {"seq": seq} for seq, data in reversed(self._rows(query))]

    def event_texts(self, room_id: str, types: Sequence[str], before: int) -> list[str]:
        """Events as their JSON, for a long history that another process is to parse."""
        wanted = (events.c.type.in_(types), events.c.seq < before, ~events.c.undone)
        query = sa.select(events.c.data).where(events.c.room_id == room_id, *wanted)
        return self._column(query.order_by(events.c.seq))

    def checkpoints(self, room_id: str) -> list[Checkpoint]:
        query = checkpoints.select().where(checkpoints.c.room_id == room_id)
        return [
            Checkpoint(row.mark, row.seq, json.loads(row.label), json.loads(row.save))
            for row in self._rows(query.order_by(checkpoints.c.mark))
        ]

    def grants(self, room_id: str) -> frozenset[tuple[str, str]]:
        query = sa.select(grants.c.token_hash, grants.c.member).where(grants.c.room_id == room_id)
        return frozenset((token, member) for token, member in self._rows(query))

    def has_receipt(self, room_id: str, digest: str) -> bool:
        query = sa.select(receipts.c.digest).filter_by(room_id=room_id, digest=digest)
        return self._first(query) is not None

    def _rooms(self, *where: sa.ColumnElement[bool], latest: int | None = None) -> list[RoomRecord]:
        query = rooms.select().where(rooms.c.kind != HIDDEN, *where).limit(latest)
        query = query.order_by(rooms.c.created.desc(), rooms.c.id.desc())
        return [RoomRecord(**row._asdict()) for row in reversed(self._rows(query))]


def _append(execute: Execute, change: Change) -> None:
    room = {"room_id": change.record.id}
    if change.events:
        numbered = enumerate(change.events, change.record.last_seq - len(change.events) + 1)
        rows = [
            {**room, "seq": seq, "type": event["type"], "undone": False, "data": to_text(event)}
            for seq, event in numbered
        ]
        execute(_INSERTS[events], rows)
    if change.receipt:
        execute(_INSERTS[receipts], [room | {"digest": change.receipt}])
    for statement, pairs in ((_INSERTS[grants], change.granted), (_REVOKE, change.revoked)):
        for token, member in pairs:
            execute(statement, [room | {"token_hash": token, "member": member}])
    for kept in change.checkpoints:
        texts = {"label": to_text(kept.label), "save": to_text(kept.save)}
        execute(_INSERTS[checkpoints], [room | vars(kept) | texts])
        execute(_DROP_EARLIER, [{"room": change.record.id, "mark": kept.mark - CHECKPOINTS_KEPT}])
