"""Reads what a debrief is about from the rooms. It checks nobody's access."""

import asyncio
from collections.abc import Awaitable, Callable, Container, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from manyfew.debrief.evidence import Evidence, Holder, Rating, TableLog
from manyfew.features.debrief.subject import GatheredTable, Subject
from manyfew.features.lesson import Lesson, conductor_of
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.seating import HandedIn, LessonTable
from manyfew.features.table import EconomyTable
from manyfew.lab import compare
from manyfew.rooms import NotFound, Room
from manyfew.web.feature import Slot
from manyfew.web.site import Site
from manyfew.words import say, unlike

ADDITIONS = Slot[Callable[[Conductor, Evidence], Awaitable[Evidence]]]("debrief")
"""Each gives back a whole class's facts with its own added: chapters, sheets, expectations, or
tables that have no room."""


async def of_casual_game(site: Site, room: Room[Any]) -> Subject:
    table = await _table(site, room, say("Table"))
    return Subject(site, [table], Evidence(say("Economic Systems"), []))


async def of_class(site: Site, room: Room[Lesson]) -> Subject:
    """The class's tables and polls, with whatever other features add."""
    subject = await of_lesson(site, room)
    for add in site.features.filling(ADDITIONS):
        subject = replace(
            subject, facts=await add(conductor_of(site.registry, room), subject.facts)
        )
    return subject


async def of_lesson(
    site: Site,
    room: Room[Lesson],
    wanted: Callable[[LessonTable], bool] | None = None,
    extra_tables: Sequence[str] = (),
) -> Subject:
    """The `wanted` tables with their ratings, or else the class's, and its votes too.

    `extra_tables` are ids of the lesson's child rooms that are not among its tables.
    """
    if not wanted:
        await room.disclose()
    conductor = conductor_of(site.registry, room)
    lesson, tables = await conductor.lesson(), []
    chosen = (
        [*filter(wanted, (*lesson.tables, *lesson.handed_in))] if wanted else lesson.class_tables
    )
    names = table_names(chosen)
    for table in chosen:
        with suppress(NotFound):  # the lesson has yet to make this table
            child = await conductor.child(EconomyTable, table.id)
            # The class does not wait for a table that has stopped, and nor does its debrief.
            stopped = table.retired or table.id in conductor.faults
            keys = [lesson.plan.keys[place] for place in lesson.plan.sequence(table.first_era)]
            tables.append(await _table(site, child, names[table.id], keys, stopped))
    for id in extra_tables:
        tables.append(await _table(site, await conductor.child(EconomyTable, id), say("Own table")))
    subject = Subject(site, tables, _facts(lesson, names))
    # One table's totals would all but name its voters.
    return subject if wanted else subject.having(votes=dict(lesson.polls.disclosed))


def table_names(tables: Sequence[LessonTable]) -> dict[str, str]:
    """The names of these tables by their ids. No two are alike."""
    names: dict[str, str] = {}
    for table in tables:
        name = say("Table {number}", number=table.number)
        if isinstance(table, HandedIn) and table.homework:
            name = say("Homework {number}", number=table.number)
        names[table.id] = unlike(names.values(), name)
    return names


def _facts(lesson: Lesson, tables: Container[str]) -> Evidence:
    everyone, polls = lesson.register.everyone, lesson.polls
    handed = lesson.handed_in_by
    given = (
        (r, handed[r.student] if r.table is None else lesson.tables[r.table])
        for r in polls.fairness
        if r.student in everyone
    )
    ratings = [
        Rating(r.student, r.era, r.score, at.id, r.seat) for r, at in given if at.id in tables
    ]
    names = {id: student.name for id, student in everyone.items()}
    observed = {id: s.observed_earlier for id, s in everyone.items() if s.observed_earlier}
    return Evidence(lesson.title, [], ratings, students=names, observed_earlier=observed)


async def _table(
    site: Site, room: Room[EconomyTable], name: str, keys: Sequence[str] = (), stopped: bool = False
) -> GatheredTable:
    def look(table: EconomyTable) -> GatheredTable:
        earlier = [Holder(**holder) for holder in table.earlier_holders or ()]
        settings, finished = table.game.settings, table.finished or stopped
        log = TableLog(room.id, name, earlier, settings, (), finished, keys[: len(settings.eras)])
        holders = [Holder(**holder) for holder in table.holders()]
        return GatheredTable(log, holders, room.record.last_seq)

    def with_closes(table: GatheredTable) -> GatheredTable:
        store, log = site.registry.store, table.log
        events = store.events(log.id, types=compare.EVENT_TYPES, before=table.last_event + 1)
        closes = [event["seq"] for event in events if event["type"] == "era_closed"]
        setup = compare.Setup.of(log.settings, events, log.class_keys)
        return replace(table, last_close=max(closes, default=0), setup=setup)

    return await asyncio.to_thread(with_closes, await room.read(look))
