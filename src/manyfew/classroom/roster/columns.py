"""Which row of a sheet holds the headings, and which of its columns hold the names."""

import re

from manyfew.classroom.roster.headings import NAME_COLUMNS, NAME_PARTS, Column, column_of, plain
from manyfew.classroom.roster.limits import Rows
from manyfew.classroom.roster.names import looks_like_a_name
from manyfew.words import complaint, say

TITLE_ROWS = 30  # how far down the headings may be


class UnclearColumn(ValueError):
    """The file does not say which column holds the names. `choices` label its columns in order."""

    def __init__(self, choices: list[str]) -> None:
        self.choices = choices
        shown = ", ".join(f'{n} "{choice[:30]}"' for n, choice in enumerate(choices[:12], 1))
        super().__init__(
            say(
                "it is unclear which column holds the names; the columns are {columns}",
                columns=shown,
            )
        )


def heading_row(rows: Rows) -> int | None:
    """The row that names most columns. A title such as `Students` alone names only one."""
    best, most = None, 0
    for index, row in enumerate(rows[:TITLE_ROWS]):
        columns = [column for cell in row if (column := column_of(cell))]
        if any(column in NAME_COLUMNS for column in columns) and not _is_label(row):
            # Of equals the later wins, unless it repeats the headings on a second page.
            named = sum(3 if c in (Column.GIVEN, Column.FAMILY) else 2 for c in columns)
            if named > most or (named == most and _follows_title(rows[best:index])):
                best, most = index, named
    return best


def name_columns(headings: list[str], rows: Rows) -> list[int]:
    """The columns whose cells, in this order, make a student's name."""
    kinds = {index: column_of(heading) for index, heading in enumerate(headings)}
    # `Name` or `Student` may head logins or numbers. Then another column holds the names.
    vague = (Column.WHOLE, Column.STUDENT)
    wordy = {i: kind for i, kind in kinds.items() if kind and holds_names(cells_of(rows, i))}
    if any(kind in NAME_COLUMNS for kind in wordy.values()):
        kinds = {i: kind for i, kind in kinds.items() if i in wordy or kind not in vague}
    found: dict[Column | None, list[int]] = {}
    for index, kind in kinds.items():
        found.setdefault(kind, []).append(index)
    given, family, student, whole = (
        found.get(column, [])
        for column in (Column.GIVEN, Column.FAMILY, Column.STUDENT, Column.WHOLE)
    )
    parts = {part: found[part][0] for part in NAME_PARTS if part in found}
    if given and family:
        return [*parts.values()]
    if len(student or whole) == 1 and (given or family):
        # Beside `Vorname`, `Name` is the family name; beside `Apellido`, `Nombre` is the given one.
        other = (student or whole)[0]
        if _holds_whole_names(rows, other, (given or family)[0]):
            return [other]
        parts[Column.FAMILY if given else Column.GIVEN] = other
        return [parts[part] for part in NAME_PARTS if part in parts]
    if student:
        spelled_out = [index for index in student + whole if "name" in plain(headings[index])]
        return [min(spelled_out, key=lambda index: index in whole, default=student[0])]
    if len({plain(headings[index]) for index in whole}) == len(whole) > 0:
        return whole[:1]
    if len(given) == 1:
        return given
    raise UnclearColumn(headings)


def chosen_columns(first_row: list[str], chosen: str) -> list[int]:
    """The columns that the teacher named, by heading or by number, joined by `+`."""
    keys = [plain(cell) for cell in first_row]
    columns = []
    for part in chosen.split("+")[: len(NAME_PARTS)]:
        if plain(part) and plain(part) in keys and not part.strip().isdecimal():
            columns.append(keys.index(plain(part)))
        elif re.fullmatch(r"\s*[0-9]{1,2}\s*", part) and 0 < int(part) <= len(first_row):
            columns.append(int(part) - 1)
        else:
            raise complaint('the class list has no column "{name}"', name=part)
    return columns


def cells_of(rows: Rows, column: int) -> list[str]:
    """The cells of a column that are not empty."""
    return [row[column] for row in rows if column < len(row) and row[column]]


def holds_names(cells: list[str]) -> bool:
    return sum(map(looks_like_a_name, cells)) * 2 > len(cells)


def _holds_whole_names(rows: Rows, column: int, part: int) -> bool:
    """Whether the names in `column` mostly include what stands in `part`, or that is empty."""
    pairs = [(row[column], row[part]) for row in rows if len(row) > max(column, part)]
    pairs = [(name, piece) for name, piece in pairs if name and piece]
    within = [
        set(piece.split()) < set(name.replace(",", " ").split()) or "," in name
        for name, piece in pairs
    ]
    return sum(within) * 2 > len(pairs) or not pairs


def _is_label(row: list[str]) -> bool:
    """Whether a row is a label with its value, such as `Students: 31` in a title block."""
    filled = [cell for cell in row if cell]
    return len(filled) == 2 and (filled[0].endswith(":") or filled[1].isdigit())


def _follows_title(between: Rows) -> bool:
    return sum(bool(cell) for row in between for cell in row) == 1
