"""The statements about what the server remembers of itself."""

import json
from typing import Any

import sqlalchemy as sa

from manyfew.store.connections import Queries
from manyfew.store.records import to_text
from manyfew.store.schema import settings


class Settings(Queries):
    def get(self, name: str) -> Any:
        """A setting's value, or None if it has never been set."""
        text = self._first(sa.select(settings.c.value).filter_by(name=name))
        return text and json.loads(text)

    def has(self, name: str) -> bool:
        return bool(self._first(sa.select(settings.c.name).filter_by(name=name)))

    def set(self, name: str, value: Any) -> None:
        with self._writing() as connection:
            put_setting(connection, name, value)


def put_setting(connection: sa.Connection, name: str, value: Any) -> None:
    row = {"name": name, "value": to_text(value)}
    if not connection.execute(settings.update().filter_by(name=name).values(row)).rowcount:
        connection.execute(settings.insert(), row)
