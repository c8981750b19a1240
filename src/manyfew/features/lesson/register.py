"""Who is in the class: students, the class list, and devices that ask to be let in."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from manyfew.features.class_lists.lines import (
    MAX_STUDENTS,
    ExtraTime,
    Line,
    goes_by,
    is_found_by,
    is_pet_name,
    likeness,
    numbered,
)
from manyfew.features.lesson.nicknames import BOT_NAMES, new_nickname
from manyfew.rooms import Conflict, Forbidden, NotFound, TooMany
from manyfew.rooms.names import clean_name
from manyfew.store import Json
from manyfew.words import say

MAX_CLAIMS = 600
TIME_FACTORS: dict[ExtraTime, float | None] = {"usual": 1, "1.5x": 1.5, "2x": 2, "no-timer": None}


@dataclass
class Student:
    id: str
    name: str
    listed: int | None = None
    """Their line on the class list."""
    table: int | None = None
    """The number of the table that they, or the host, chose before the start."""
    handed_over: bool = False
    """The host gave their seat to a bot, for all to see."""
    observes: str = "never"
    """When a bot plays their seat unannounced: "always", or a sensitive era for all such."""
    role: str = "lot"
    """The role that the host chose for them in a sensitive era."""
    extra_time: ExtraTime = "usual"
    """What they were given while they held no line of the class list, which otherwise keeps it."""
    late: bool = False
    """They joined after the lesson had begun."""
    pretend: bool = False
    """They are part of a rehearsal, and no person."""
    observed_earlier: list[str] = field(default_factory=list)
    """The eras that they observed, for play from before tables recorded that themselves."""
    confirmed: bool = False
    """The host gave them their line, or they picked it by the end of their ID."""


@dataclass
class Claim:
    """A device that says it is a student's. It is nobody's until the host agrees."""

    student: str
    number: int
    """Shown on that device and on the console, so that the host can tell two apart."""


@dataclass
class Latecomer:
    """Somebody who waits to be admitted. Until then they hold no name, line or seat."""

    name: str
    line: int | None = None
    table: int | None = None


@dataclass
class Register:
    class_list: list[Line] = field(default_factory=list)
    """Lines are only ever appended, so within a lesson a line's number is permanent."""
    students: dict[str, Student] = field(default_factory=dict)
    former: dict[str, Student] = field(default_factory=dict)
    """Those who played and were then removed. What they did stays theirs."""
    claims: dict[str, Claim] = field(default_factory=dict)
    latecomers: dict[str, Latecomer] = field(default_factory=dict)
    locked: bool = False
    class_id: str | None = None
    """The saved class that the lines' ids belong to."""

    @property
    def everyone(self) -> dict[str, Student]:
        return self.students | self.former

    def knows(self, member: str) -> bool:
        """Whether a token may stand for this member."""
        return member in self.students or member in self.claims or member in self.latecomers

    def student(self, student_id: str) -> Student:
        if student_id not in self.students:
            raise NotFound("That student is not in this lesson.")
        return self.students[student_id]

    def shown(self, student: Student) -> Json:
        """A student's fields, as the host sees and changes them."""
        line = {"line": student.listed, "listed": self.listed_name(student)}
        return vars(student) | line | {"extra_time": self.extra_time(student)}

    # The class list

    def line_of(self, student: Student) -> Line | None:
        return None if student.listed is None else self.class_list[student.listed]

    def listed_name(self, student: Student) -> str | None:
        return line.name if (line := self.line_of(student)) else None

    @property
    def absent(self) -> dict[int, str]:
        """The labels of the lines that nobody has picked, by their numbers."""
        picked = {student.listed for student in self.students.values()}
        return {line: label for line, label in enumerate(self.line_labels()) if line not in picked}

    def extra_time(self, student: Student) -> ExtraTime:
        """Their line's extra time, or else what they were given before they held a line."""
        line = self.line_of(student)
        return line.extra_time if line and line.extra_time != "usual" else student.extra_time

    @property
    def untimed(self) -> list[Student]:
        return [each for each in self.students.values() if self.extra_time(each) == "no-timer"]

    def give_time(self, student_id: str, extra_time: ExtraTime) -> None:
        student = self.student(student_id)
        student.extra_time = "usual"
        (self.line_of(student) or student).extra_time = extra_time

    def line_labels(self) -> list[str]:
        """The class list's names, with namesakes numbered in the list's order."""
        labels: dict[str, str] = {}
        for line in self.class_list:
            label = numbered(line.name, labels)
            labels[likeness(label)] = label
        return list(labels.values())

    def line_choices(self) -> list[str]:
        """The labels for the host to choose among. Namesakes show the ends of their IDs."""
        return [
            f"{label} (…{line.hint})" if line.hint else label
            for label, line in zip(self.line_labels(), self.class_list, strict=True)
        ]

    def is_in_doubt(self, student: Student) -> bool:
        """Whether a student's line could as well be a namesake's, and nobody has confirmed it."""
        if student.confirmed or not (line := self.line_of(student)):
            return False
        namesakes = sum(likeness(other.name) == likeness(line.name) for other in self.class_list)
        unlisted = (other for other in self.students.values() if other.listed is None)
        rivals = self._unlisted(line.name) or any(is_found_by(line.name, o.name) for o in unlisted)
        return namesakes > 1 or bool(rivals)

    def extend_list(self, more: Sequence[str]) -> None:
        """Add those who are not on the list yet, and find the students who are here already."""
        listed = Counter(likeness(line.name) for line in self.class_list)
        for name in more:
            listed[likeness(name)] -= 1
            if listed[likeness(name)] < 0:
                self.class_list.append(Line(name))
        if len(self.class_list) > MAX_STUDENTS:
            raise TooMany(say("A class list can have at most {most} students.", most=MAX_STUDENTS))
        free = self._free_lines()
        for student in self.students.values():
            if student.listed is None:
                student.listed = free.get(likeness(student.name))

    def link(self, student_id: str, line: int | None) -> None:
        """Say which line of the list a student is. Whoever had picked it gets their old one."""
        student = self.student(student_id)
        if line is not None and not 0 <= line < len(self.class_list):
            raise NotFound("The class list has no such line.")
        left = self.listed_name(student)
        holders = [s for s in self.students.values() if line is not None and s.listed == line]
        moves = [(student, line), *((s, student.listed) for s in holders if s is not student)]
        labels = self.line_labels()
        for each, to in moves:
            # A name that was picked from the list follows its line.
            if to is not None and goes_by(each.name, self.listed_name(each) or ""):
                each.name = labels[to]
            each.listed, each.confirmed = to, each is student
        for name in filter(None, (left, self.listed_name(student))):
            self._settle(name, but=student)
        for each, _ in moves:
            each.name = self._distinct(each.name, each)

    # Coming and going

    def check_room(self) -> None:
        if self.locked:
            raise Forbidden("This lesson is locked. Ask your teacher to let you in.")
        if len(self.students) + len(self.latecomers) >= MAX_STUDENTS:
            raise TooMany(say("This lesson is at its limit of {most} students.", most=MAX_STUDENTS))

    def enrol(self, student_id: str, name: str, nickname: bool, line: int | None = None) -> Student:
        """Add a new student. A name that is in use never leads to its owner's seat."""
        picked = line in self.absent
        if not picked:
            line = self._line_called(name)
        if nickname:
            name = new_nickname([student.name for student in self.everyone.values()])
        elif line is not None:
            name = self.line_labels()[line]
        student = Student(student_id, name, line)
        student.name = self._distinct(name, student)
        student.confirmed = picked and line is not None and bool(self.class_list[line].hint)
        self.students[student_id] = student
        return student

    def rename(self, student_id: str, typed: str) -> None:
        """Rename a student. A name on the class list that nobody has picked brings its line.

        Whoever was numbered because of the old name now gets that name, and its line.
        """
        student = self.former.get(student_id) or self.student(student_id)
        name, old, listed = clean_name(typed), student.name, self.listed_name(student)
        if not goes_by(name, listed or ""):
            line = self._line_called(name)
            wrong = listed and self._unlisted(listed) and not is_pet_name(name, listed)
            if line is not None or wrong:
                student.listed, student.confirmed = line, False
        student.name = self._distinct(name, student)
        for freed in (listed, old):
            if freed and not goes_by(name, freed):
                self._settle(freed, but=student)

    def remove(self, student_id: str) -> None:
        """Take a student out of the lesson. A namesake who had no line gets theirs."""
        student = self.former[student_id] = self.student(student_id)
        del self.students[student_id]
        self._drop_claims(student_id)
        if listed := self.listed_name(student):
            self._settle(listed, but=student)

    def forget(self, student_id: str) -> None:
        """Drop every trace of a removed student, which frees their name."""
        student = self.former.pop(student_id)
        self._settle(student.name, but=student)

    # Getting a seat back

    def door_names(self, nicknames: bool) -> dict[str, str]:
        """The name that each student would look for on the join page. No two are alike."""
        labels = self.line_labels()
        return {
            student.id: labels[student.listed]
            if nicknames and student.listed is not None
            else student.name
            for student in self.students.values()
        }

    def called(self, typed: str) -> str:
        """The student of that name, or else the one who picked it from the class list."""
        if not (found := self._answering_to(clean_name(typed))):
            raise NotFound("Nobody of that name has joined this lesson.")
        return found[0]

    def is_in_use(self, typed: str) -> bool:
        name = clean_name(typed)
        return bool(self._answering_to(name)) and self._line_called(name) is None

    def claim(self, claim_id: str, student_id: str) -> None:
        """Ask for a student's seat. Only the host or its own device ends a claim, never another."""
        self.student(student_id)
        if len(self.claims) >= MAX_CLAIMS:
            raise TooMany("Too many devices are asking for seats. Tell your teacher.")
        used = {claim.number for claim in self.claims.values() if claim.student == student_id}
        short, long = (
            [n for n in range(a, b) if n not in used] for a, b in [(10, 100), (100, 999)]
        )
        self.claims[claim_id] = Claim(student_id, random.choice(short or long))

    def claimed(self, claim_id: str) -> str:
        """The student whose seat a device asks for."""
        if claim_id not in self.claims:
            raise Conflict("That device is no longer asking.")
        return self.claims[claim_id].student

    def approve(self, claim_id: str, student_id: str) -> None:
        self.claimed(claim_id)
        del self.claims[claim_id]
        self._drop_claims(self.student(student_id).id)

    def turn_away(self, members: Collection[str]) -> None:
        """End the waiting of these devices, whether for a seat or for admission."""
        for member in members:
            self.claims.pop(member, None)
            self.latecomers.pop(member, None)

    def _answering_to(self, name: str) -> list[str]:
        key, labels = likeness(name), self.line_labels()
        known = [(s.id, s.name) for s in self.students.values()]
        known += [(s.id, labels[s.listed]) for s in self.students.values() if s.listed is not None]
        return [student_id for student_id, each in known if likeness(each) == key]

    def _drop_claims(self, student_id: str) -> None:
        self.claims = {key: c for key, c in self.claims.items() if c.student != student_id}

    def _free_lines(self) -> dict[str, int]:
        """The unclaimed lines of the class list, by normalised label."""
        return {likeness(label): line for line, label in self.absent.items()}

    def _line_called(self, name: str) -> int | None:
        key = likeness(name)
        namesakes = (line for line in self.absent if likeness(self.class_list[line].name) == key)
        return next(namesakes, self._free_lines().get(key))

    def _unlisted(self, name: str) -> list[Student]:
        """The students of this name who hold no line of the class list."""
        return [s for s in self.students.values() if s.listed is None and goes_by(s.name, name)]

    def _settle(self, name: str, but: Student) -> None:
        """Give the students of this name its free lines, and numbers only where still needed."""
        for student in self._unlisted(name):
            if student is not but:
                student.listed, student.confirmed = self._line_called(name), False
        labels = self.line_labels()
        wanted = {
            s.id: labels[s.listed]
            if s.listed is not None and goes_by(labels[s.listed], name)
            else name
            for s in sorted(self.students.values(), key=lambda student: student.listed is None)
            if goes_by(s.name, name)
        }
        for key in wanted:
            self.students[key].name = ""
        for key, label in wanted.items():
            self.students[key].name = self._distinct(label, self.students[key])

    def _distinct(self, name: str, student: Student) -> str:
        """The name, numbered if it is another student's or another line's of the class list."""
        others = [other.name for other in self.everyone.values() if other is not student]
        others += [label for n, label in enumerate(self.line_labels()) if n != student.listed]
        return numbered(name, {likeness(other) for other in (*others, *BOT_NAMES)})
