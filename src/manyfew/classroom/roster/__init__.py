"""Class lists as schools export them. Only the students' names and identifiers are read."""

from manyfew.classroom.roster.columns import UnclearColumn
from manyfew.classroom.roster.limits import MAX_BYTES, Rows
from manyfew.classroom.roster.listing import ListedStudent, Roster, Uses
from manyfew.classroom.roster.sheets import read_sheets
from manyfew.classroom.roster.students import find_students
from manyfew.words import complaint, say

__all__ = ["MAX_BYTES", "ListedStudent", "Roster", "UnclearColumn", "read_roster"]

GUESSED = say("This file does not say how its letters are stored. Check the accents.")


def read_roster(
    data: bytes, column: str | None = None, *, uses: Uses | None = None, encoding: str | None = None
) -> Roster:
    """The students in a CSV, TSV, text or xlsx file. A ValueError says what is wrong with it.

    `column` is the heading or the number of the column of names, or of several columns (given name
    first) joined by `+`. It is needed only after `UnclearColumn`. `uses` and `encoding` override
    what the reader makes of the other columns, and of the bytes.
    """
    sheets, guessed = read_sheets(data, encoding)
    roster = _best_sheet(sheets, column, uses or {})
    roster.guessed_encoding = guessed
    if guessed:
        roster.warnings.append(GUESSED)
    return roster


def _best_sheet(sheets: list[Rows], column: str | None, uses: Uses) -> Roster:
    problems: list[ValueError] = []
    guesses: list[Roster] = []
    for rows in sheets:
        try:
            roster = find_students(rows, column, uses)
        except ValueError as problem:
            problems.append(problem)
            continue
        if roster.columns:
            return roster
        guesses.append(roster)
    # No sheet has a heading that we know. A cover sheet is shorter than the class.
    unclear = [problem for problem in problems if isinstance(problem, UnclearColumn)]
    if guesses and not unclear:
        return max(guesses, key=lambda roster: len(roster.names))
    raise (unclear or problems or [complaint("the class list is empty")])[0]
