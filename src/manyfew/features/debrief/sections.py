"""Several of one teacher's lessons as one subject, to compare them or pool them."""

import asyncio
import json
from collections import Counter
from collections.abc import Mapping, Sequence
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

    def find() -> list[RoomRecord]:
        records = caller.site.registry.store.rooms_of_kind(
            Lesson.kind, room.record.teacher, latest=MOST_OFFERED + 1
        )
        others = [record for record in reversed(records) if record.id != room.id]
        return [r for r in others[:MOST_OFFERED] if _counts(Lesson.restore(json.loads(r.save)))]

    return await asyncio.to_thread(find)


def _counts(lesson: Lesson) -> bool:
    return bool(lesson.class_tables) and not lesson.rehearsal


async def together(caller: Caller, room: Room[Lesson], others: Sequence[str]) -> Subject:
    rooms = [await caller.hosted(Lesson, id) for id in dict.fromkeys([room.id, *others])]
    titles: list[str] = []
    documents: dict[str, object] = {}
    sections = []
    for lesson in rooms:
        if await lesson.read(lambda lesson: lesson.rehearsal):
            raise Invalid("A rehearsal never counts in a comparison.", code="rehearsal")
        subject = await gathering.of_lesson(caller.site, lesson)
        titles.append(unlike(titles, subject.facts.title))
        sections.append(_as_section(subject, titles[-1], _shared_keys(subject, documents)))
    every = [section.facts for section in sections]
    facts = Evidence(
        " + ".join(titles),
        [],
        [rating for one in every for rating in one.ratings],
        {
            when: sum((Counter(one.votes.get(when, {})) for one in every), Counter[str]())
            for when in ("before", "after")
        },
        {id: name for one in every for id, name in (one.students or {}).items()},
        {id: eras for one in every for id, eras in one.observed_earlier.items()},
    )
    return Subject(caller.site, [table for one in sections for table in one.tables], facts)


def _shared_keys(subject: Subject, documents: dict[str, object]) -> dict[str, str]:
    """Two classes' eras share a key only if their rules are the same, whatever they are called.

    `documents` holds those of the keys given out so far.
    """
    keys = {}
    for log in (table.log for table in subject.tables):
        for own, key in log.class_keys.items():
            document = log.settings.era(own).document
            variants = (f"{key}--v{n}" if n > 1 else key for n in count(1))
            keys[key] = next(v for v in variants if documents.setdefault(v, document) == document)
    return keys


def _as_section(subject: Subject, title: str, keys: Mapping[str, str]) -> Subject:
    def table(one: GatheredTable) -> GatheredTable:
        shared = [keys[key] for key in one.log.class_keys.values()]
        log = replace(one.log, name=labelled(title, one.log.name), section=title, keys=shared)
        setup = one.setup and replace(one.setup, keys=tuple(keys[key] for key in one.setup.keys))
        return replace(one, log=log, setup=setup)

    facts = subject.facts
    ratings = [replace(rating, era=keys.get(rating.era, rating.era)) for rating in facts.ratings]
    votes = {
        when: {keys.get(era, era): total for era, total in totals.items()}
        for when, totals in facts.votes.items()
    }
    return replace(
        subject.having(ratings=ratings, votes=votes), tables=[*map(table, subject.tables)]
    )
