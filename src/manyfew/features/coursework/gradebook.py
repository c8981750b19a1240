"""The gradebook as rows, and the rows that Canvas and Moodle import. None holds anyone's wealth."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from manyfew.features.class_lists.lines import goes_by
from manyfew.features.class_lists.saved_class import SavedStudent
from manyfew.features.coursework.assignment import Assignment
from manyfew.features.coursework.roll import Person
from manyfew.features.coursework.ticket import Ticket
from manyfew.rooms.names import likeness

Row = list[str | int | None]

ID_COLUMNS = ("student_id", "login", "email", "section")
CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
# Canvas drops a column, or takes a row for its own, if these words stand in it as written here.
CANVAS_WORDS = re.compile("(Current|Final|Override) (Score|Points|Grade)|Points Possible")
MOODLE_COLUMNS = {"email": "Email address", "student_id": "ID number", "login": "Username"}


@dataclass(frozen=True)
class Gradebook:
    title: str
    """The heading of the column that a school's gradebook gains."""
    assignment: Assignment
    people: Sequence[Person]
    students: Sequence[SavedStudent] = ()
    """The class that is graded, in its list's order."""
    identities: Mapping[str, SavedStudent] = field(default_factory=dict)
    """Which of them each person is, by `Person.key`."""

    def entry(self, person: Person) -> SavedStudent:
        """A person's entry in the class, or one with only their name."""
        return self.identities.get(person.key) or SavedStudent.model_construct(name=person.name)

    def totals(self) -> list[tuple[Person, int]]:
        """The totals of those who are marked, so that importing a file never blanks a grade."""
        totals = [(p, p.ticket.total(self.assignment)) for p in self.people if p.ticket]
        return [(person, total) for person, total in totals if total is not None]

    def rows(self, participation: Mapping[str, Mapping[str, int]] = {}) -> list[Row]:
        """The headings, and a row for each person. `participation` has counts by `Person.key`."""
        ids = [c for c in ID_COLUMNS if any(getattr(each, c) for each in self.identities.values())]
        counts = list(dict.fromkeys(c for counted in participation.values() for c in counted))
        questions = self.assignment.shown([person.work.answers for person in self.people])
        headings: Row = ["student", *ids, "attendance", "played_as", *counts]
        headings += ["ticket", "total", "out_of"]
        for number in range(1, len(questions) + 1):
            headings += [f"{part}_{number}" for part in ("question", "answer", "mark", "comment")]
        rows = [headings]
        for person in self.people:
            ticket, entry = person.work, self.entry(person)
            counted = participation.get(person.key, {})
            row: Row = [person.name, *(getattr(entry, column) for column in ids)]
            row += [person.attendance, person.played_as, *(counted.get(c, 0) for c in counts)]
            row += [_progress(ticket), ticket.total(self.assignment), self.assignment.out_of]
            for question in questions:
                answer = ticket.answer(question.id)
                text = "\n\n* * *\n\n".join([answer.text, *answer.versions])
                score = None if question.withdrawn else ticket.scores.get(question.id)
                row += [question.wording, text, score, ticket.comment(question.id).text]
            rows.append(row)
        return rows

    def scores(self) -> list[tuple[str, int | None]]:
        """A name and a total for each line of the class list, or without one for each person."""
        totals = {person.key: total for person, total in self.totals()}
        if not self.students:
            return [(person.name, totals.get(person.key)) for person in self.people]
        by_id = {entry.id: totals.get(key) for key, entry in self.identities.items()}
        return [(student.name, by_id.get(student.id)) for student in self.students]

    def for_canvas(self) -> dict[str, Row]:
        """Canvas's rows, by `Person.key`. It tries the three IDs in turn, and then the name."""
        rows = dict[str, Row]()
        for person, total in self.totals():
            entry = self.entry(person)
            ids = [entry.platform_id, entry.student_id, entry.login or entry.email]
            if any(ids) or not self.has_namesake(person):
                rows[person.key] = [_not_canvas_words(entry.name), *ids, entry.section, total]
        return rows

    def has_namesake(self, person: Person) -> bool:
        """Whether somebody else in the lesson or in the class has this person's name."""
        entry = self.entry(person)
        alike = self._by_first_word[likeness(entry.name).partition(" ")[0]]
        names = [other.name for other in alike if other is not person and other is not entry]
        return any(goes_by(name, entry.name) or goes_by(entry.name, name) for name in names)

    @cached_property
    def _by_first_word(self) -> dict[str, list[Person | SavedStudent]]:
        """Everybody in the lesson or the class, so that not all names need comparing with all."""
        found = defaultdict(list)
        everybody: list[Person | SavedStudent] = [*self.people, *self.students]
        for one in everybody:
            found[likeness(one.name).partition(" ")[0]].append(one)
        return found

    def canvas_rows(self) -> list[Row]:
        possible: Row = ["    Points Possible", None, None, None, None, self.assignment.out_of]
        headings: Row = [*CANVAS_COLUMNS, _not_canvas_words(self.title)]
        return [headings, possible, *self.for_canvas().values()]

    def moodle_column(self) -> str | None:
        """The kind of ID that most of the class has, if anyone has one that Moodle knows."""
        held = Counter(c for c in MOODLE_COLUMNS for entry in self.students if getattr(entry, c))
        return held.most_common(1)[0][0] if held else None

    def for_moodle(self) -> dict[str, Row]:
        """Moodle's rows, by `Person.key`. None lacks an ID, or it would go to the row above."""
        column = self.moodle_column()
        return {
            person.key: [identifier, person.name, total, self._feedback(person)]
            for person, total in self.totals()
            if column and (identifier := getattr(self.entry(person), column))
        }

    def moodle_rows(self) -> list[Row]:
        headings: Row = [MOODLE_COLUMNS[self.moodle_column() or "email"], "Student"]
        return [[*headings, self.title, "Feedback"], *self.for_moodle().values()]

    def _feedback(self, person: Person) -> str:
        numbered = enumerate(self.assignment.asked, 1)
        comments = [(n, person.work.comment(q.id).text) for n, q in numbered]
        return "\n".join(f"({number}) {text.strip()}" for number, text in comments if text.strip())


def _progress(ticket: Ticket) -> str:
    if ticket.handed_in is not None:
        return "handed-in"
    return "started" if any(answer.written for answer in ticket.answers.values()) else "none"


def _not_canvas_words(text: str) -> str:
    return CANVAS_WORDS.sub(lambda words: words[0].capitalize(), text)
