"""The connection that actions are committed on, which goes straight to the database's driver.

Through SQLAlchemy's pool and execution, an answer would cost the server a fifth more CPU.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from typing import cast

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPIConnection, DBAPICursor

from manyfew.store.records import Json

Execute = Callable[[sa.ClauseElement, Sequence[Json]], int]
"""Executes a constant statement with each row's values, and counts the rows that it changed."""


class Driver:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine, self._error = engine, engine.dialect.loaded_dbapi.Error
        self._worded = cache(lambda statement: str(statement.compile(dialect=engine.dialect)))
        self._connection: DBAPIConnection | None = None
        self._in_use = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[Execute]:
        def execute(statement: sa.ClauseElement, rows: Sequence[Json]) -> int:
            cursor.executemany(self._worded(statement), rows)
            return cursor.rowcount

        with self._in_use:
            try:
                cursor = self._begin()
                yield execute
                cursor.execute("COMMIT")
            except BaseException as error:
                self.close()
                if isinstance(error, self._error):
                    raise sa.exc.DBAPIError(None, None, error) from error
                raise

    def close(self) -> None:
        if connection := self._connection:
            self._connection = None
            with closing(connection), suppress(self._error):
                connection.rollback()

    def _begin(self) -> DBAPICursor:
        if self._connection:
            with suppress(self._error):  # PostgreSQL may have restarted
                (cursor := self._connection.cursor()).execute("BEGIN")
                return cursor
            self.close()
        pooled = self._engine.raw_connection()
        pooled.detach()
        self._connection = connection = cast(DBAPIConnection, pooled.dbapi_connection)
        self._engine.dialect.set_isolation_level(connection, "AUTOCOMMIT")
        (cursor := connection.cursor()).execute("BEGIN")
        return cursor
