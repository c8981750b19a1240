"""The statements that every action makes, which go straight to the database's driver.

Through SQLAlchemy's execution, an answer would cost the server 8% more CPU.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from manyfew.store.records import Json


class Prepared:
    """A statement that SQLAlchemy words once for each kind of database, and does not execute."""

    def __init__(self, statement: sa.ClauseElement) -> None:
        self._statement = statement
        self._texts: dict[str, str] = {}

    def run(self, connection: sa.Connection, rows: Sequence[Json]) -> int:
        """Execute the statement with each row's values, and count the rows that it changed."""
        dialect = connection.dialect
        if dialect.name not in self._texts:
            self._texts[dialect.name] = str(self._statement.compile(dialect=dialect))
        cursor = connection.connection.cursor()
        try:
            cursor.executemany(self._texts[dialect.name], rows)
        except dialect.loaded_dbapi.Error as error:
            raise sa.exc.DBAPIError(None, None, error) from error
        return cursor.rowcount
