"""What a debrief is about, and how the worker is asked to make something of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self, TypeVar

from manyfew.debrief.evidence import EVENT_TYPES, LEDGER, Evidence, Holder, TableLog
from manyfew.features.debrief.reports import in_language, with_events
from manyfew.lab.compare import Setup
from manyfew.languages import reader
from manyfew.runtime.jobs import job_id
from manyfew.runtime.turns import Asker
from manyfew.web.site import Site

T = TypeVar("T")


@dataclass(frozen=True)
class GatheredTable:
    log: TableLog
    """The log without its events, which are read only if a result is not cached."""
    holders: Sequence[Holder]
    """Who holds its seats now."""
    last_event: int
    last_close: int = 0
    """The numbers of its latest event, and of the one that closed its latest era."""
    setup: Setup | None = None


@dataclass(frozen=True)
class Subject:
    """A casual game, some of a lesson's tables, a whole lesson, or several."""

    site: Site
    tables: Sequence[GatheredTable]
    facts: Evidence
    """All but the tables that have rooms."""

    @property
    def finished(self) -> bool:
        return bool(self.tables) and all(table.log.finished for table in self.tables)

    def having(self, **facts: Any) -> Self:
        return replace(self, facts=replace(self.facts, **facts))

    async def made(
        self, make: Callable[[Evidence], T], asker: Asker, *key: object, ledger: bool = True
    ) -> T:
        """Have the worker call `make` on the evidence. With a `key`, the result is kept until an
        era closes or any of the facts change."""
        store, language = self.site.registry.store, reader().code
        types = [type for type in EVENT_TYPES if ledger or type not in LEDGER]
        of = replace(self.facts, tables=[*(one.log for one in self.tables), *self.facts.tables])

        def prepare() -> Callable[[], T]:
            texts = {
                one.log.id: ",".join(store.event_texts(one.log.id, types, one.last_event + 1))
                for one in self.tables
            }
            return partial(in_language, language, partial(with_events, make, of, texts))

        # Bot games follow from the closed eras, so only whether they have arrived matters.
        outline = replace(of, births={}) if isinstance(of.births, dict) else of
        closes = [table.last_close for table in self.tables]
        id = job_id(key, language, outline, closes) if key else None
        return await self.site.jobs.pages.run_job(prepare, asker=asker, id=id)
