"""Telling the students from the other rows below a sheet's headings."""

import re
from dataclasses import dataclass

from manyfew.classroom.roster import labels
from manyfew.classroom.roster.columns import cells_of, holds_names
from manyfew.classroom.roster.headings import NAME_COLUMNS, Column, column_of, plain
from manyfew.classroom.roster.limits import Rows
from manyfew.classroom.roster.listing import IDENTIFIERS, ListedStudent, Roster, Uses
from manyfew.classroom.roster.names import from_line
from manyfew.words import say

USED_COLUMNS = {field: Column[field.upper()] for field in (*IDENTIFIERS, "section", "role")}
MAX_IDENTIFIER = 254  # the longest e-mail address
NO_ROLES = say(
    "This export does not say who is a student, so teachers and parents may be listed too."
    " Remove any adults."
)


@dataclass(frozen=True)
class Entry:
    """A row that has something in its name columns."""

    student: ListedStudent
    role: str
    is_label: bool
    in_parts: bool
    """Its name fills two columns, or is written `Family, Given`."""


def read_rows(headings: list[str], rows: Rows, columns: list[int], chosen: Uses) -> Roster:
    """The students whose names stand in `columns`. `chosen` overrides what the headings say."""
    roster = Roster(
        columns=[headings[index] for index in columns],
        headings=_labels(headings, rows),
        name_columns=[index + 1 for index in columns],
        uses=_uses(headings, rows, columns) | dict(chosen),
    )
    entries = _entries(headings, rows, columns, roster.uses)
    by_role = _students_by_role([entry.role for entry in entries if not entry.is_label])
    body = _body(entries)
    for index, entry in enumerate(entries):
        if index in body and not entry.is_label and entry.role in by_role:
            roster.students.append(entry.student)
        else:
            roster.skipped.append(entry.student.name)
    if _may_list_adults(headings, by_role):
        roster.warnings.append(NO_ROLES)
    if unread := _unread_names(headings, rows, roster):
        roster.warnings.append(
            say(
                'Every name is a single word. The column "{name}" was not read as names.',
                name=unread,
            )
        )
    return roster


def _labels(headings: list[str], rows: Rows) -> list[str]:
    width = max(map(len, [headings, *rows]))
    return [next(iter(cells_of([headings, *rows], index)), "") for index in range(width)]


def _uses(headings: list[str], rows: Rows, names: list[int]) -> dict[str, int | None]:
    """The column of each identifier and of the role, as far as the sheet says."""
    kinds = [Column.OTHER if n in names else column_of(text) for n, text in enumerate(headings)]
    if Column.SOME_ID in kinds:
        # A bare `ID` is Canvas's own only in Canvas's gradebook, which has this other column too.
        is_canvas = "sisloginid" in map(plain, headings)
        meant = Column.PLATFORM_ID if is_canvas else Column.STUDENT_ID
        kinds[kinds.index(Column.SOME_ID)] = None if meant in kinds else meant
    for index, kind in enumerate(kinds):
        if not kind and Column.ROLE not in kinds and labels.are_roles(cells_of(rows, index)):
            kinds[index] = Column.ROLE
    uses: dict[str, int | None] = {}
    for field, wanted in USED_COLUMNS.items():
        found = [index for index, kind in enumerate(kinds) if kind is wanted]
        filled = [index for index in found if not all(map(labels.is_filler, cells_of(rows, index)))]
        uses[field] = (filled or found)[0] + 1 if found else None
    return uses


def _entries(headings: list[str], rows: Rows, columns: list[int], uses: Uses) -> list[Entry]:
    entries, present = [], headings
    named = [headings[index] for index in columns]
    one_column = columns == [0] and bool(headings[0]) and not any(headings[1:])
    for row in rows:
        row = row + [""] * (len(headings) - len(row))
        if _repeats_headings([row[index] for index in columns], named, row):
            if [*map(plain, row)] != [*map(plain, present)]:  # a second page may differ
                present, uses = row, _uses(row, [], columns)
            continue
        # In a single column, `Family, Given` may lack its quotation marks.
        cells = [", ".join(filter(None, row))] if one_column else [row[index] for index in columns]
        cells = [cell for cell in cells if not labels.is_filler(cell)]
        name = from_line(cells[0]) if len(columns) == len(cells) == 1 else " ".join(cells)
        if any(c.isalpha() for c in name):
            entries.append(_entry(name, len(cells) > 1 or "," in cells[0], row, present, uses))
    return entries


def _entry(name: str, in_parts: bool, row: list[str], headings: list[str], uses: Uses) -> Entry:
    def value(number: int | None) -> str:
        cell = row[number - 1] if number and number <= len(row) else ""
        whole = re.fullmatch(r"(\d+)\.0", cell)  # a number, as programs write it into a CSV
        return "" if labels.is_filler(cell) else whole[1] if whole else cell[:MAX_IDENTIFIER]

    filled = [cell for cell in row if cell]
    numbered_part = len(headings) > 1 and filled[0][0].isdigit()  # `3. Activities`, in a report
    is_label = (
        labels.is_gradebook_row(name)
        or (len(filled) == 1 and (labels.is_title(name) or numbered_part))
        or "tobedeleted" in map(str.casefold, filled)  # OneRoster's status
    )
    kept = {field: value(number) for field, number in uses.items()}
    role = kept.pop("role")
    return Entry(ListedStudent(name, **kept), role, is_label, in_parts)


def _repeats_headings(cells: list[str], named: list[str], row: list[str]) -> bool:
    if [*map(plain, cells)] == [*map(plain, named)] and any(named):
        return True
    kinds = [column_of(cell) for cell in row if cell]
    return len(kinds) > 1 and all(kinds) and any(kind in NAME_COLUMNS for kind in kinds)


def _body(entries: list[Entry]) -> range:
    """The rows from the first student to the last, in whatever language the others are.

    Where students have an identifier and a name in parts, a row with neither above or below them
    all is a gradebook's own: its dates, its points or its averages.
    """
    whole = [n for n, entry in enumerate(entries) if entry.in_parts or entry.student.identifiers]
    both = sum(entries[n].in_parts and bool(entries[n].student.identifiers) for n in whole)
    return range(whole[0], whole[-1] + 1) if both * 2 >= len(whole) > 0 else range(len(entries))


def _students_by_role(roles: list[str]) -> set[str]:
    """The roles that count. Where none says `student`, all do that are not plainly an adult's."""
    if students := set(filter(labels.is_student_role, roles)):
        return students
    return {role for role in roles if not labels.is_adult_role(role)}


def _may_list_adults(headings: list[str], roles: set[str]) -> bool:
    # OneRoster lists everybody, and since version 1.2 keeps their roles in another file.
    lists_everybody = "sourcedid" in map(plain, headings)
    unknown = [r for r in roles if not (labels.is_student_role(r) or labels.is_member_role(r))]
    return any(role or lists_everybody for role in unknown)


def _unread_names(headings: list[str], rows: Rows, roster: Roster) -> str | None:
    """The heading of a column that may hold the rest of each name, under a word we do not know."""
    if len(roster.columns) > 1 or any(" " in name for name in roster.names):
        return None
    for index, heading in enumerate(headings):
        cells = cells_of(rows, index)
        is_unknown = heading and heading not in roster.columns and not column_of(heading)
        if is_unknown and holds_names(cells) and len(set(cells)) * 2 > len(cells):
            return heading[:30]
    return None
