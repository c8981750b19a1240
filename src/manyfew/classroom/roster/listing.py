"""What reading a class list gives: each student once, with whatever identifies them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from manyfew.classroom.roster.headings import plain
from manyfew.words import say

IDENTIFIERS = ("student_id", "platform_id", "login", "email")
"""The fields that identify a student, from the surest to the least sure."""

SHARED_ID = say("Some students with different names have one ID. All are listed.")

Uses = Mapping[str, int | None]
"""By field of `ListedStudent`, or `role`: the number of its column from 1, or None for none."""


@dataclass(frozen=True)
class ListedStudent:
    """One student of a class list. The identifiers are empty where the file has none."""

    name: str
    student_id: str = ""
    """The school's number for them."""
    platform_id: str = ""
    """Canvas's own number for them, which its importer trusts without the name."""
    login: str = ""
    email: str = ""
    section: str = ""
    """Canvas wants it back in a file of grades."""

    @property
    def identifiers(self) -> dict[str, str]:
        return {kind: value for kind in IDENTIFIERS if (value := getattr(self, kind))}


@dataclass
class Roster:
    students: list[ListedStudent] = field(default_factory=list)  # in file order
    columns: list[str] = field(default_factory=list)  # the headings that the names stood under
    skipped: list[str] = field(default_factory=list)  # rows that are no student's
    warnings: list[str] = field(default_factory=list)  # what the teacher should check
    headings: list[str] = field(default_factory=list)  # of all columns, or their first cells
    name_columns: list[int] = field(default_factory=list)  # counted from 1
    uses: Uses = field(default_factory=dict)  # what the other columns were taken for
    guessed_encoding: bool = False

    @property
    def names(self) -> list[str]:
        """The students' names, each as `Given Family`."""
        return [student.name for student in self.students]

    def merge_repeats(self) -> None:
        """Make one student of one who stands on several rows, as in an export by section."""
        merged: list[ListedStudent] = []
        latest: dict[tuple[str, str], int] = {}
        for student in self.students:
            keys = [(kind, _key(value)) for kind, value in student.identifiers.items()]
            earlier = [latest[key] for key in keys if key in latest]
            place = next((n for n in earlier if _same_person(merged[n], student)), len(merged))
            if place < len(merged):
                known = merged[place]
                merged[place] = replace(known, **student.identifiers | known.identifiers)
            else:
                merged.append(student)
            latest.update(dict.fromkeys(keys, place))
        self.students = merged
        ids = [student.student_id for student in merged if student.student_id]
        if len(set(ids)) < len(ids):
            self.warnings.append(SHARED_ID)


def _key(identifier: str) -> str:
    return unicodedata.normalize("NFKC", identifier).casefold()


def _same_person(one: ListedStudent, other: ListedStudent) -> bool:
    """Whether two rows are one student. The name must fit too: siblings may share an address."""
    surest = next(kind for kind in one.identifiers if kind in other.identifiers)
    if _key(one.identifiers[surest]) != _key(other.identifiers[surest]):
        return False
    # Each word of the shorter name begins a word of the longer: `Sam Lee` and `Samuel J. Lee`.
    few, many = sorted(([*map(plain, s.name.split())] for s in (one, other)), key=len)
    return all(any(a.startswith(b) or b.startswith(a) for b in many if b) for a in few)
