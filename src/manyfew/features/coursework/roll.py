"""Everyone who belongs in a lesson's gradebook, absent or not, each with their ticket."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from manyfew.features.coursework.ticket import Ticket
from manyfew.features.lesson import Lesson
from manyfew.rooms.names import alphabetical

LISTED, ADDED = "line-", "added-"
"""How the key begins of an absent student: on the class list, or added in version 0.2.0."""

Attendance = Literal["present", "absent", "make-up", "homework", "removed", "pretend"]


@dataclass(frozen=True)
class Person:
    key: str
    """Whose ticket they write on: `Ticket.owner`."""
    name: str
    """Their name on the class list, or else in the lesson."""
    attendance: Attendance
    line: int | None = None
    student: str | None = None
    """Their id, if they joined the lesson."""
    played_as: str | None = None
    ticket: Ticket | None = None
    in_doubt: bool = False
    """Their line could as well be a namesake's."""

    @property
    def work(self) -> Ticket:
        """Their ticket, or a blank one."""
        return self.ticket or Ticket(self.key, self.name, "")

    @property
    def players(self) -> list[str]:
        """The members that they have played as: in a make-up, and in the lesson itself."""
        make_up = self.ticket.player if self.ticket and self.ticket.game else None
        return [member for member in (make_up, self.student) if member]


def roll(lesson: Lesson, tickets: Sequence[Ticket]) -> list[Person]:
    """The people of a lesson in the order of its class list, and then the others by name."""
    owned = {ticket.owner: ticket for ticket in tickets}
    people = [row for person in _people(lesson, owned) for row in _with_tickets(person, owned)]
    return sorted(people, key=lambda p: (p.line is None, p.line or 0, alphabetical(p.name)))


def _people(lesson: Lesson, owned: dict[str, Ticket]) -> Iterator[Person]:
    register, handed = lesson.register, lesson.handed_in_by
    unclaimed = {number: line.name for number, line in enumerate(register.class_list)}
    # Those who are present come first, so that a line goes to whoever holds it now.
    for student in (*register.students.values(), *register.former.values()):
        line, name = student.listed, register.listed_name(student) or student.name
        if line is not None and unclaimed.pop(line, None) is None:
            if not (student.id in owned and owned[student.id].in_use):
                continue
            line = None
        attendance: Attendance = "pretend" if lesson.rehearsal else "present"
        if student.id in handed and handed[student.id].homework:
            attendance = "homework"
        if student.id not in register.students:
            attendance = "removed"
        in_doubt = register.is_in_doubt(student)
        yield Person(student.id, name, attendance, line, student.id, student.name, None, in_doubt)
    for line, name in unclaimed.items():
        yield Person(f"{LISTED}{line}", name, "absent", line)
    for owner, ticket in owned.items():
        if owner.startswith(ADDED):
            yield Person(owner, ticket.name, "absent")


def _with_tickets(person: Person, owned: dict[str, Ticket]) -> Iterator[Person]:
    """A person's rows. Someone who got a make-up link and then came to class has two tickets.

    The one in use is theirs. If both are, the second gets a row too, so that no work is hidden.
    """
    owners = dict.fromkeys((person.key, f"{LISTED}{person.line}"))
    theirs = [owned[owner] for owner in owners if owner in owned]
    shown = [ticket for ticket in theirs if ticket.in_use] or theirs[:1]
    if not shown:
        yield person
    for number, ticket in enumerate(shown):
        row = Person(ticket.owner, person.name, "absent") if number else person
        made_up = row.attendance == "absent" and ticket.in_use and ticket.make_up
        attendance = "make-up" if made_up else row.attendance
        yield replace(row, key=ticket.owner, attendance=attendance, ticket=ticket)
