"""The statements about teachers and their documents."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from manyfew.store.connections import Queries
from manyfew.store.families import made_by
from manyfew.store.records import HIDDEN, HOST, Document, Json, Teacher, to_text
from manyfew.store.schema import checkpoints, documents, events, rooms, settings, teachers
from manyfew.store.settings import put_setting

HAD_TEACHERS = "had_teachers"
"""This setting tells a server whose teachers have all been removed from a new one."""
BYTES_A_ROW = 100
"""What an event or a receipt takes beside its text, with its index."""


class Teachers(Queries):
    def all(self) -> list[Teacher]:
        rows = self._rows(teachers.select().order_by(teachers.c.created))
        return [Teacher(**row._asdict()) for row in rows]

    def put(self, teacher: Teacher) -> None:
        """Store a new teacher, or the change to one."""
        with self._writing() as connection:
            connection.execute(teachers.delete().filter_by(id=teacher.id))
            connection.execute(teachers.insert(), vars(teacher))

    def delete(self, teacher_id: str) -> None:
        """Remove a teacher, and give their rooms and documents to the host."""
        with self._erasing() as connection:
            for table in (rooms, documents):
                connection.execute(
                    table.update().filter_by(teacher=teacher_id).values(teacher=HOST)
                )
            _forget(connection, teacher_id)

    def erase(self, teacher_id: str) -> list[str]:
        """Remove a teacher and their documents, and hide their rooms, whose ids it returns."""
        theirs = rooms.c.parent_id.is_(None), rooms.c.teacher == teacher_id
        library = documents.delete().filter_by(teacher=teacher_id)
        self.traces.erase_from_backups(
            rooms.delete().where(*theirs), library, teachers.delete().filter_by(id=teacher_id)
        )
        hide = rooms.update().where(*theirs).values(kind=HIDDEN, code=None)
        with self._erasing() as connection:
            connection.execute(library)
            _forget(connection, teacher_id)
            ids = list(connection.scalars(sa.select(rooms.c.id).where(*theirs)))
            connection.execute(hide)
        return ids

    def oldest_unused(self, before: float) -> str | None:
        """The first teacher to have come before this moment who keeps nothing."""
        owners = sa.union(
            sa.select(rooms.c.teacher).filter_by(parent_id=None), sa.select(documents.c.teacher)
        )
        unused = teachers.c.created < before, teachers.c.id.not_in(owners)
        query = sa.select(teachers.c.id).where(*unused).order_by(teachers.c.created).limit(1)
        return next(iter(self._column(query)), None)

    def usage(self, teacher_id: str) -> tuple[int, int]:
        """The number of a teacher's lessons and games, and the bytes that they take."""
        family = sa.select(rooms.c.id).where(made_by(teacher_id))
        parents = family.filter_by(parent_id=None)
        sizes = {
            rooms.c.id: sa.func.length(rooms.c.save)
            + BYTES_A_ROW * rooms.c.version.cast(sa.BigInteger),
            events.c.room_id: sa.func.length(events.c.data) + BYTES_A_ROW,
            checkpoints.c.room_id: sa.func.length(checkpoints.c.save),
        }
        return len(self._column(parents)), sum(
            self._first(sa.select(sa.func.sum(size)).where(room.in_(family))) or 0
            for room, size in sizes.items()
        )


def _forget(connection: sa.Connection, teacher_id: str) -> None:
    connection.execute(teachers.delete().filter_by(id=teacher_id))
    put_setting(connection, HAD_TEACHERS, True)


def carry_keys_over(today: sa.Connection, restored: sa.Connection) -> None:
    """Leave exactly today's keys working in a backup that is about to be restored.

    Only on a server that has never had a teacher, as after a move, do the backup's own keys work.
    """
    staff = [row._asdict() for row in today.execute(teachers.select())]
    if staff or today.scalar(settings.select().filter_by(name=HAD_TEACHERS)):
        put_setting(restored, HAD_TEACHERS, True)
        restored.execute(teachers.update().values(key_hash=None))
        for teacher in staff:
            restored.execute(teachers.delete().filter_by(id=teacher["id"]))
            restored.execute(teachers.insert(), teacher)


class Documents(Queries):
    def open_to(self, teacher: str, kind: str, document_id: str | None = None) -> list[Document]:
        """A teacher's own documents and then those that others share, each the latest first."""
        is_own = documents.c.teacher == teacher
        query = documents.select().filter_by(kind=kind).where(is_own | documents.c.shared)
        if document_id is not None:
            query = query.filter_by(id=document_id)
        query = query.order_by(~is_own, documents.c.updated.desc(), documents.c.id)
        return [*map(_document, self._rows(query))]

    def own(self, teacher: str) -> Iterator[Document]:
        with self._reading() as connection:
            yield from map(
                _document, connection.execute(documents.select().filter_by(teacher=teacher))
            )

    def teacher_of(self, document_id: str) -> str | None:
        query = sa.select(documents.c.teacher).filter_by(id=document_id)
        return next(iter(self._column(query)), None)

    def count(self, teacher: str, kind: str) -> int:
        query = sa.select(sa.func.count()).select_from(documents)
        return self._first(query.filter_by(teacher=teacher, kind=kind)) or 0

    def add(self, document: Document) -> None:
        self._execute(documents.insert().values(_row(document)))

    def replace(self, document: Document) -> bool:
        """Store a document's next version. False if the stored one is not the one before it."""
        previous = documents.update().filter_by(id=document.id, version=document.version - 1)
        with self._erasing() as connection:
            return connection.execute(previous.values(_row(document))).rowcount == 1

    def delete(self, document_id: str) -> None:
        deletion = documents.delete().filter_by(id=document_id)
        self.traces.erase_from_backups(deletion)
        with self._erasing() as connection:
            connection.execute(deletion)


def _document(row: sa.Row[Any]) -> Document:
    return Document(**row._asdict() | {"body": json.loads(row.body)})


def _row(document: Document) -> Json:
    return vars(document) | {"body": to_text(document.body)}
