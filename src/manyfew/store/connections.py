"""What every group of queries starts from: a connection to read with, or one to write with."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import sqlalchemy as sa

from manyfew.store.claim import Claim
from manyfew.store.driver import Driver
from manyfew.store.errors import InUse, StoreError, explained
from manyfew.store.traces import Traces
from manyfew.words import say


class Queries:
    """A group of queries. Its calls block, so the server makes them from worker threads."""

    def __init__(self, engine: sa.Engine, driver: Driver, claim: Claim, traces: Traces) -> None:
        self.engine, self.driver, self.claim, self.traces = engine, driver, claim, traces

    @contextmanager
    def _reading(self) -> Iterator[sa.Connection]:
        with explained("cannot read the database"), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self._saving(), self.engine.begin() as connection:
            yield connection

    def _saving(self) -> AbstractContextManager[None]:
        """Make sure that the database is still ours, and explain what goes wrong in the block."""
        try:
            self.claim.renew()
        except InUse:
            raise StoreError(say("another server has taken over the database")) from None
        return explained("cannot save")

    @contextmanager
    def _erasing(self) -> Iterator[sa.Connection]:
        """Write, and leave none of the text that was removed in SQLite's files."""
        with self._writing() as connection:
            yield connection
        self.traces.empty_log()

    def _rows(self, query: sa.Executable) -> Sequence[Any]:
        with self._reading() as connection:
            return connection.execute(query).all()

    def _column(self, query: sa.Executable) -> list[Any]:
        with self._reading() as connection:
            return list(connection.scalars(query))

    def _first(self, query: sa.Executable) -> Any:
        """The first value that a query finds, or None."""
        return next(iter(self._column(query)), None)

    def _execute(self, statement: sa.Executable) -> None:
        with self._writing() as connection:
            connection.execute(statement)
