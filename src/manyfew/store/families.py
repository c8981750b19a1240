"""A room and its children at once: reading them out, storing them, and erasing them.

A family may hold millions of events, and every game waits while one transaction writes. So it is
written in small steps, and hidden meanwhile. What is still hidden after a crash is erased.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, TypeVar

import sqlalchemy as sa

from manyfew.store.claim import Claim
from manyfew.store.connections import Queries
from manyfew.store.database import sqlite_file
from manyfew.store.driver import Driver
from manyfew.store.errors import StoreError
from manyfew.store.records import HIDDEN, Json, RoomRecord, to_text
from manyfew.store.schema import documents, events, rooms
from manyfew.store.spare_space import SpareSpace
from manyfew.store.traces import Traces

T = TypeVar("T")

EVENTS_A_STEP = 500
ROOMS_A_STEP = 20

_PARENT = sa.func.coalesce(rooms.c.parent_id, rooms.c.id)
_ADD_EVENTS = events.insert()


@dataclass(frozen=True)
class EventBatch:
    """Events as the store wants them. They are compressed, so that imports take little memory."""

    count: int
    size: int
    """The bytes that they will take."""
    packed: bytes
    room_id: str = ""
    first_seq: int = 1

    @classmethod
    def of(cls, history: Sequence[Json]) -> Self:
        lines = "\n".join(f"{event['type']} {to_text(event)}" for event in history).encode()
        return cls(len(history), len(lines), zlib.compress(lines, 1))

    def rows(self) -> list[Json]:
        lines = (line.split(" ", 1) for line in zlib.decompress(self.packed).decode().split("\n"))
        return [
            {"room_id": self.room_id, "seq": seq, "type": type, "undone": False, "data": data}
            for seq, (type, data) in enumerate(lines, self.first_seq)
        ]


class Families(Queries):
    def __init__(self, engine: sa.Engine, driver: Driver, claim: Claim, traces: Traces) -> None:
        super().__init__(engine, driver, claim, traces)
        self.spare_space = SpareSpace(sqlite_file(engine.url))

    def histories(self, room_id: str) -> Iterator[tuple[RoomRecord, Iterator[Sequence[str]]]]:
        """A room and then its children, as of one moment, each with its events' JSON in batches."""
        family = rooms.select().where(_in_family(room_id), rooms.c.kind != HIDDEN)
        family = family.order_by(rooms.c.parent_id.is_not(None), rooms.c.created, rooms.c.id)
        history = sa.select(events.c.data).where(~events.c.undone).order_by(events.c.seq)
        with self._reading() as connection:
            connection.execution_options(isolation_level="SERIALIZABLE")
            for record in [RoomRecord(**row._asdict()) for row in connection.execute(family)]:
                texts = connection.scalars(history.where(events.c.room_id == record.id))
                yield record, texts.partitions(EVENTS_A_STEP)

    def count_events(self, room_id: str) -> int:
        query = sa.select(sa.func.sum(rooms.c.last_seq)).where(_in_family(room_id))
        return self._first(query) or 0

    def any_stored(self, ids: Sequence[str]) -> bool:
        return any(
            self._first(sa.select(rooms.c.id).where(rooms.c.id.in_(ids[at : at + 500])))
            for at in range(0, len(ids), 500)
        )

    def unchanged_since(self, moment: float) -> list[str]:
        """The parents of the families in which no room has changed after this moment."""
        return self._column(_unchanged_since(moment))

    def last_changes(self, teacher: str | None) -> dict[str, float]:
        """When each family of one teacher, or of all, last changed, by its parent's id."""
        wanted = made_by(teacher) if teacher else sa.true()
        query = sa.select(_PARENT, sa.func.max(rooms.c.updated)).where(wanted).group_by(_PARENT)
        return dict(map(tuple, self._rows(query)))

    def erase_from_backups(self, room_id: str) -> None:
        """Take a family out of the unasked backups. A child stays: its lesson there needs it."""
        self.traces.erase_from_backups(rooms.delete().filter_by(id=room_id, parent_id=None))

    def erase_old_from_backups(self, moment: float) -> None:
        """Take out of the unasked backups each family that was old there and is no longer here."""
        old = rooms.c.id.in_(_unchanged_since(moment))
        self.traces.erase_from_backups(rooms.delete().where(old, self._is_gone(rooms)))

    def erase_deleted_from(self, backups: Sequence[Path]) -> None:
        """Take out of these backups each family and document that is no longer here."""
        families = rooms.delete().where(rooms.c.parent_id.is_(None), self._is_gone(rooms))
        library = documents.delete().where(self._is_gone(documents))
        self.traces.erase_from_backups(families, library, files=backups)

    def _is_gone(self, table: sa.Table) -> sa.ColumnElement[bool]:
        """A condition for a backup's rows: that this database has none with their id."""
        kept = self._column(sa.select(table.c.id))
        here = sa.select(sa.column("value", sa.Text)).select_from(sa.func.json_each(to_text(kept)))
        return table.c.id.not_in(here)

    def add(self, records: Sequence[RoomRecord], batches: Sequence[EventBatch]) -> Iterator[None]:
        """Store a room, hidden until `reveal`, and its children. Each `next` takes a small step."""
        parent, *children = records
        for some in _steps([replace(parent, kind=HIDDEN, code=None), *children], lambda _: 0):
            with self._writing() as connection:
                connection.execute(rooms.insert(), [vars(record) for record in some])
            yield
        for step in _steps(batches, lambda batch: batch.count):
            with self._saving(), self.driver.transaction() as execute:
                execute(_ADD_EVENTS, [row for batch in step for row in batch.rows()])
            yield

    def reveal(self, record: RoomRecord) -> None:
        self._execute(
            rooms.update().filter_by(id=record.id).values(kind=record.kind, code=record.code)
        )

    def hide(self, room_id: str) -> None:
        """Make the room count as deleted from now on. This works on a full disk too."""
        self._free_space(rooms.update().filter_by(id=room_id).values(kind=HIDDEN, code=None))

    def hidden(self) -> list[str]:
        return self._column(sa.select(rooms.c.id).filter_by(kind=HIDDEN))

    def erase(self, room_id: str) -> Iterator[None]:
        """Remove a hidden room and its children. Each `next` takes a small step."""
        query = sa.select(rooms.c.id, rooms.c.last_seq).where(_in_family(room_id))
        family = self._rows(query.order_by(rooms.c.parent_id.is_(None)))
        for some in _steps(family, lambda room: room.last_seq):
            for room in some:
                for seq in range(EVENTS_A_STEP, room.last_seq, EVENTS_A_STEP):
                    earliest = (events.c.room_id == room.id, events.c.seq < seq)
                    self._free_space(events.delete().where(*earliest))
                    yield
            self._free_space(rooms.delete().where(rooms.c.id.in_([room.id for room in some])))
            yield
        self.traces.empty_log()

    def _free_space(self, statement: sa.Executable) -> None:
        try:
            self._execute(statement)
        except StoreError:
            self.spare_space.give_up()
            with suppress(StoreError):
                self.traces.empty_log()
            self._execute(statement)


def _steps(items: Sequence[T], events_in: Callable[[T], int]) -> Iterator[list[T]]:
    """Split the items, in order, into groups that one transaction writes quickly."""
    group: list[T] = []
    for item in items:
        group.append(item)
        if len(group) == ROOMS_A_STEP or sum(map(events_in, group)) >= EVENTS_A_STEP:
            yield group
            group = []
    if group:
        yield group


def made_by(teacher: str) -> sa.ColumnElement[bool]:
    """Selects a teacher's rooms through their parents, which have an index."""
    parents = sa.select(rooms.c.id).filter_by(parent_id=None, teacher=teacher)
    parents = parents.where(rooms.c.kind != HIDDEN)
    return sa.or_(rooms.c.id.in_(parents), rooms.c.parent_id.in_(parents))


def _unchanged_since(moment: float) -> sa.Select[tuple[str]]:
    return sa.select(_PARENT).group_by(_PARENT).having(sa.func.max(rooms.c.updated) < moment)


def _in_family(room_id: str) -> sa.ColumnElement[bool]:
    return sa.or_(rooms.c.id == room_id, rooms.c.parent_id == room_id)
