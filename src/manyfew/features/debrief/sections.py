"""Several of one teacher's lessons as one subject, to compare them or pool them."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from manyfew.debrief.evidence import Evidence
from manyfew.features.debrief import gathering
from manyfew.features.debrief.subject import GatheredTable, Subject
from manyfew.features.lesson import Lesson
from manyfew.rooms import Invalid, Room
from manyfew.store import RoomRecord
from manyfew.web.callers import Caller
from manyfew.words import labelled, unlike

MOST_SECTIONS = 8
MOST_OFFERED = 40


async def candidates(caller: Caller, room: Room[Lesson]) -> list[RoomRecord]:
    """The same teacher's latest other lessons that have played Economic Systems for real."""

    store, teacher = caller.site.registry.store, room.record.teacher

    def find() -> list[RoomRecord]:
        records = store.rooms_of_kind(Lesson.kind, teacher, latest=MOST_OFFERED + 1)
        others = [record for record in reversed(records) if record.id != room.id]
        saved = ((one, Lesson.restore(json.loads(one.save))) for one in others[:MOST_OFFERED])
        return [one for one, lesson in saved if lesson.class_tables and not lesson.rehearsal]

    return await asyncio.to_thread(find)


async def together(caller: Caller, room: Room[Lesson], others: Sequence[str]) -> Subject:
    """One subject from the tables and polls of this lesson and of the `others`."""
    titles: list[str] = []
    tables, ratings = [], []
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    students: dict[str, str] = {}
    observed: dict[str, Sequence[str]] = {}
    documents: dict[str, object] = {}
    for lesson in [await caller.hosted(Lesson, id) for id in dict.fromkeys([room.id, *others])]:
        if await lesson.read(lambda lesson: lesson.rehearsal):
            raise Invalid("A rehearsal never counts in a comparison.", code="rehearsal")
        section = await gathering.of_lesson(caller.site, lesson)
        facts, keys = section.facts, _shared_keys(section, documents)
        titles.append(unlike(titles, facts.title))
        tables += [_in_section(table, titles[-1], keys) for table in section.tables]
        ratings += [replace(one, era=keys.get(one.era, one.era)) for one in facts.ratings]
        for when, totals in facts.votes.items():
            votes[when].update({keys.get(era, era): total for era, total in totals.items()})
        students |= facts.students or {}
        observed |= facts.observed_earlier
    facts = Evidence(" + ".join(titles), [], ratings, dict(votes), students, observed)
    return Subject(caller.site, tables, facts)


def _shared_keys(subject: Subject, documents: dict[str, object]) -> dict[str, str]:
    """Two classes' eras share a key only if their rules are the same, whatever they are called.

    `documents` holds those of the keys given out so far.
    """
    keys = {}
    for table in subject.tables:
        for own, key in table.log.class_keys.items():
            document = table.log.settings.era(own).document
            variants = (f"{key}--v{n}" if n > 1 else key for n in count(1))
            keys[key] = next(v for v in variants if documents.setdefault(v, document) == document)
    return keys


def _in_section(table: GatheredTable, title: str, keys: dict[str, str]) -> GatheredTable:
    shared = [keys[key] for key in table.log.class_keys.values()]
    log = replace(table.log, name=labelled(title, table.log.name), section=title, keys=shared)
    setup = table.setup and replace(table.setup, keys=tuple(keys[key] for key in table.setup.keys))
    return replace(table, log=log, setup=setup)
