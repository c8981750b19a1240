"""What pretend students do away from the board. At the board, their table plays for them."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from manyfew.features.coursework import Coursework, Ticket
from manyfew.features.coursework.writing import Draft
from manyfew.features.lesson import Lesson, conductor_of
from manyfew.features.lesson.register import Student
from manyfew.features.rehearsal.speed import Rehearsal
from manyfew.rooms import Room, RoomRegistry, keys, server_clock
from manyfew.words import ENGLISH, Catalogue, say

LOOK_SECONDS = 1

NAMES = (
    "Ada", "Ben", "Cleo", "Dev", "Elif", "Finn", "Gia", "Hugo", "Ines", "Jin", "Kofi", "Lena",
    "Mateo", "Nia", "Omar", "Pia", "Quinn", "Ravi", "Sara", "Theo", "Uma", "Vik", "Wen", "Ximena",
    "Yusuf", "Zoe",
)  # fmt: skip
ANSWERS = (
    say("It was mostly luck."),
    say("I think the rules mattered more than anything I did."),
    say("It depended on where you started. The player who was ahead early stayed ahead."),
    say(
        "My choices helped a little, but the rules decided who could act at all. When they changed,"
        " my results changed too, although I played in the same way."
    ),
    say(
        "I would change the rule that helps whoever is ahead, so that the others could catch up."
        " The leader would lose by it, and might stop trying so hard."
    ),
)


def enrol_pretend_students(lesson: Lesson, language: Catalogue) -> None:
    for number in range(lesson.plan.pretend_students):
        member, name = keys.new_id(), say("{name} (pretend)", name=NAMES[number % len(NAMES)])
        lesson.register.enrol(member, name.translated(language), nickname=False).pretend = True


def stock_answers(language: Catalogue) -> list[str]:
    return [say("(A pretend answer) {answer}", answer=one).translated(language) for one in ANSWERS]


async def pretend(registry: RoomRegistry, room: Room[Lesson]) -> None:
    """Answer polls and tickets for pretend students. Each pass does whatever is still undone."""
    if not await room.read(lambda lesson: lesson.rehearsal):
        return
    written: set[str] = set()
    owed = partial(_polls_owed, (await conductor_of(registry, room).game()).has_eras)
    while True:
        revision = room.revision
        if await room.read(lambda lesson: next(owed(lesson), None)):
            await room.change(lambda lesson: [answer() for answer in list(owed(lesson))])
        lesson = await conductor_of(registry, room).lesson()
        if lesson.finished or (lesson.has_played and not lesson.under_way):
            for student in (s for s in _pretenders(lesson) if s.id not in written):
                await _write_ticket(Coursework(registry, room), student)
                written.add(student.id)
        await room.wait_for_change(revision, LOOK_SECONDS)


def _pretenders(lesson: Lesson) -> list[Student]:
    return [student for student in lesson.students.values() if student.pretend]


def _polls_owed(has_votes: bool, lesson: Lesson) -> Iterator[Callable[[], None]]:
    """The answers still to give. They are by lot, and only fill the debrief's charts."""
    for student in _pretenders(lesson):
        rated = lesson.polls.scores_by(student.id)
        for era in lesson.eras_played(student.id).keys() - rated.keys():
            yield partial(lesson.rate, student.id, era, random.randint(1, 5))
        if (
            has_votes
            and (when := lesson.open_vote)
            and student.id not in getattr(lesson.polls, when)
        ):
            yield partial(lesson.vote, student.id, when, random.choice(lesson.plan.keys))


async def _write_ticket(coursework: Coursework, student: Student) -> None:
    asked = (await coursework.assignment()).asked
    rehearsal = await coursework.conductor.find_side_room(Rehearsal)
    answers = await rehearsal.read(lambda it: it.answers) if rehearsal else stock_answers(ENGLISH)

    def write(ticket: Ticket) -> None:
        if not ticket.answers:
            for question in asked:
                ticket.write(question.id, Draft(random.choice(answers)))
            ticket.hand_in(server_clock.now())

    await (await coursework.ticket_room(student.id, student.name)).change(write)
