"""Makes a hand-in into ordinary students, polls and tickets of its lesson, and a stored table.

Each step can be repeated, so a hand-in that a crash cut short is completed by sending it again.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Literal
from weakref import WeakKeyDictionary

from manyfew.features.class_lists.lines import MAX_STUDENTS, goes_by, is_found_by
from manyfew.features.coursework import Coursework, Ticket
from manyfew.features.coursework.writing import TEXT_LIMIT, Draft
from manyfew.features.hand_ins.games import first_era
from manyfew.features.hand_ins.hand_in import HOMEWORK, HandIn, damaged, student_id
from manyfew.features.hand_ins.recording import HandedInTable
from manyfew.features.lesson import Lesson
from manyfew.features.lesson.polls import Rating
from manyfew.features.lesson.register import Register
from manyfew.features.lesson.seating import HandedIn
from manyfew.rooms import NotFound, Room, TooMany, keys, server_clock
from manyfew.words import say

Outcome = Literal["new", "replaced", "repeated", "older"]

_turns = WeakKeyDictionary[Room[Lesson], asyncio.Lock]()
"""A lesson takes one hand-in at a time."""


async def take(coursework: Coursework, hand_in: HandIn) -> Outcome:
    async with _turns.setdefault(coursework.room, asyncio.Lock()):
        return await _take(coursework, hand_in)


async def _take(coursework: Coursework, hand_in: HandIn) -> Outcome:
    registry, room = coursework.registry, coursework.room
    lesson = await coursework.conductor.lesson()
    earlier = next((table for table in lesson.handed_in if table.device == hand_in.device), None)
    if earlier and earlier.revision > hand_in.revision:
        return "older"
    await _require_fit(coursework, lesson, hand_in)
    game_id = keys.digest(f"{room.id} {hand_in.device} {hand_in.digest} {len(hand_in.order)}")[:16]
    await registry.child(room, HandedInTable, game_id, lambda _: HandedInTable.of(hand_in))
    await room.change(partial(_enter, hand_in, game_id), can_wait=True)
    if earlier and earlier.id != game_id:
        with suppress(NotFound):
            await registry.delete(await coursework.conductor.child(HandedInTable, earlier.id))
    for seat in sorted({*hand_in.writing, *hand_in.done}):
        owner, name = student_id(hand_in.device, seat), hand_in.names[seat] or ""
        await (await coursework.ticket_room(owner, name)).change(partial(_write, hand_in, seat))
    if not earlier:
        return "new"
    return "repeated" if earlier.revision == hand_in.revision else "replaced"


def _people(hand_in: HandIn) -> dict[str, str]:
    """The names that the students gave, by their ids."""
    named = enumerate(hand_in.names)
    return {student_id(hand_in.device, seat): name for seat, name in named if name}


async def _require_fit(coursework: Coursework, lesson: Lesson, hand_in: HandIn) -> None:
    """Refuse, before anything is stored, whatever a later step would."""
    if len({*lesson.students, *_people(hand_in)}) > MAX_STUDENTS:
        raise TooMany(say("This lesson is at its limit of {most} students.", most=MAX_STUDENTS))
    assignment = await coursework.assignment()
    for answers in hand_in.writing.values():
        for question, text in answers.items():
            assignment.require(question)
            if len(text) > TEXT_LIMIT:
                raise damaged()


def _enter(hand_in: HandIn, game_id: str, lesson: Lesson) -> None:
    register, polls, people = lesson.register, lesson.polls, _people(hand_in)
    for id, name in people.items():
        if id not in register.everyone:
            student = register.enrol(id, name, nickname=False, line=_line_of(register, name))
            student.confirmed = False
    table = next((each for each in lesson.handed_in if each.device == hand_in.device), None)
    if not table:
        homework = hand_in.number == HOMEWORK
        number = hand_in.number or 1 + sum(each.homework for each in lesson.handed_in)
        first = first_era(lesson.plan, hand_in.number, hand_in.seed)
        table = HandedIn(number, [], first_era=first, device=hand_in.device, homework=homework)
        lesson.handed_in.append(table)
    ids = [student_id(hand_in.device, seat) for seat in range(len(hand_in.names))]
    known = {*people, *table.students}
    table.seats = [id if id in known else None for id in ids] + table.seats[len(ids) :]
    table.id, table.revision = game_id, hand_in.revision
    for era, scores in hand_in.ratings.items():
        for seat, score in scores.items():
            polls.rate(Rating(ids[seat], era, score, None, seat))
    for when, vote in hand_in.votes.items():
        polls.add_totals(when, [ids[seat] for seat in vote.voters], vote.totals)


def _line_of(register: Register, name: str) -> int | None:
    """The only line of the class list that a part of a name, such as `Ada L`, can stand for.

    A whole name is left to the register, as when a student joins.
    """
    lines = [line.name for line in register.class_list]
    fitting = [number for number, listed in enumerate(lines) if is_found_by(listed, name)]
    whole = any(goes_by(name, listed) for listed in lines)
    return fitting[0] if len(fitting) == 1 and not whole else None


def _write(hand_in: HandIn, seat: int, ticket: Ticket) -> None:
    """Marks stay as they are, and an answer that has changed since its mark shows as changed."""
    for question, text in hand_in.writing.get(seat, {}).items():
        if text != ticket.answer(question).text:
            ticket.write(question, Draft(text, page=hand_in.device, number=hand_in.revision))
    if seat in hand_in.done:
        ticket.hand_in(server_clock.now())
