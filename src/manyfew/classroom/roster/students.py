"""Finding the students among a sheet's rows."""

from manyfew.classroom.roster import labels
from manyfew.classroom.roster.columns import (
    UnclearColumn,
    chosen_columns,
    heading_row,
    holds_names,
    name_columns,
)
from manyfew.classroom.roster.headings import column_of
from manyfew.classroom.roster.limits import Rows
from manyfew.classroom.roster.listing import ListedStudent, Roster, Uses
from manyfew.classroom.roster.names import address_in, from_line, looks_like_a_name, tidy
from manyfew.classroom.roster.rows import read_rows
from manyfew.words import complaint

MAX_STUDENTS = 1000
MAX_NAME = 120


def find_students(sheet: Rows, column: str | None, uses: Uses) -> Roster:
    """The students of one sheet. A ValueError says why it has none."""
    rows = [[tidy(cell) for cell in row] for row in sheet]
    top = heading_row(rows)
    if column:
        roster = _from_chosen(rows, top, column, uses)
    elif top is not None:
        headings, *below = rows[top:]
        roster = read_rows(headings, below, name_columns(headings, below), uses)
    else:
        roster = _without_headings(rows, uses)
    if long := [name for name in roster.names if len(name) > MAX_NAME]:
        raise complaint(
            '"{start}…" is longer than the limit of {limit} for a name',
            start=long[0][:30],
            limit=MAX_NAME,
        )
    roster.merge_repeats()
    if not roster.students:
        raise complaint("the class list has no students in it")
    if len(roster.students) > MAX_STUDENTS:
        raise complaint(
            "the class list has more than the limit of {limit:,} students", limit=MAX_STUDENTS
        )
    return roster


def _from_chosen(rows: Rows, top: int | None, chosen: str, uses: Uses) -> Roster:
    rows = rows[top:] if top is not None else _table(rows)
    first = rows[0] if rows else []
    columns = chosen_columns(first, chosen)
    by_heading = not chosen.replace("+", "").replace(" ", "").isdecimal()
    if top is not None or by_heading or _has_headings(rows):
        return read_rows(first, rows[1:], columns, uses)
    return read_rows([""] * len(first), rows, columns, uses)


def _table(rows: Rows) -> Rows:
    """The rows that are not blank, from the first that is about as full as most."""
    filled = [row for row in rows if any(row)]
    sizes = sorted(sum(map(bool, row)) for row in filled)
    usual = min(sizes[len(sizes) // 2], 2) if sizes else 0
    start = next((n for n, row in enumerate(filled) if sum(map(bool, row)) >= usual), 0)
    return filled[start:]


def _has_headings(rows: Rows) -> bool:
    """Whether the first row is of another kind than the rest: words above numbers or addresses."""
    if len(rows) < 2:
        return False
    return any(column_of(cell) for cell in rows[0]) or any(
        looks_like_a_name(top) and not any(map(looks_like_a_name, below))
        for top, *below in zip(*rows, strict=False)
        if any(below) and sum(map(bool, rows[1])) > 1
    )


def _without_headings(sheet: Rows, uses: Uses) -> Roster:
    rows = _table(sheet)
    filled = [[cell for cell in row if cell] for row in rows]
    if len(rows) == 1 and len(filled[0]) > 2 and all(map(looks_like_a_name, filled[0])):
        if any(map(column_of, filled[0])):
            raise UnclearColumn(rows[0])
        return _from_lines([[cell] for cell in filled[0]])  # the whole class on one line
    if sum(len(row) > 1 for row in filled) * 2 <= len(filled) and not _has_headings(rows):
        return _from_lines([[cell for cell in row if cell] for row in sheet])
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    columns = [list(cells) for cells in zip(*rows, strict=True)]
    wordy = [index for index, cells in enumerate(columns) if holds_names(cells[1:] or cells)]
    if len(wordy) == 1 and not _has_headings(rows):
        addresses = (n for n, cells in enumerate(columns, 1) if any(map(address_in, cells)))
        roster = read_rows([""] * width, rows, wordy, {"email": next(addresses, None), **uses})
        roster.columns = []
        return roster
    while not any(columns[width - 1]):
        width -= 1
    raise UnclearColumn(rows[0][:width])


def _from_lines(lines: Rows) -> Roster:
    roster = Roster()
    texts = [", ".join(cells) for cells in lines]
    names = [from_line(text) for text in texts]
    real = [looks_like_a_name(name) and not labels.is_title(name) for name in names]
    # `Student 1`, `Student 2` ... is a list too; then only a title's own words give it away.
    mostly_real = sum(real) * 2 >= sum(map(bool, names))
    if not any(c.isalpha() for name in names for c in name) and any(texts):
        raise UnclearColumn(next(cells for cells in lines if cells))
    for text, name, is_real in zip(texts, names, real, strict=True):
        if not any(c.isalpha() for c in name) or labels.is_filler(name):
            roster.skipped += filter(None, [address_in(text)])
            continue
        is_title = labels.is_title(name) or (mostly_real and not is_real and not roster.students)
        if is_title or labels.is_gradebook_row(name):
            roster.skipped.append(text.strip())
        else:
            roster.students.append(ListedStudent(name, email=address_in(text)))
    return roster
