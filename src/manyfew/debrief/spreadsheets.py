"""Rows as files that a spreadsheet opens cleanly, with users' text kept as text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]
"""The headings come first."""

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
LIVE = {*FORMULA_STARTS, "#"}
"""What a workbook's formulas and errors begin with."""
OTHER_DELIMITERS = re.compile("[;\t]")
"""LibreOffice also splits at semicolons and tabs, which Python's `csv` leaves unquoted."""
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
SOFT_BREAKS = re.compile("\r\n?|[\x0b\x0c\x1c-\x1f]")
"""Carriage returns, Word's line and page breaks, and other white space that XML cannot hold."""
WIDEST_COLUMN = 40


def to_csv(rows: Rows, *, bom: bool = True) -> bytes:
    """Rows as a CSV file. Excel needs the byte-order mark to read accents."""
    file = io.StringIO()
    plain, quoting = csv.writer(file), csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        splits = any(isinstance(cell, str) and OTHER_DELIMITERS.search(cell) for cell in row)
        (quoting if splits else plain).writerow(map(_never_a_formula, row))
    return file.getvalue().encode("utf-8-sig" if bom else "utf-8", "replace")


def _never_a_formula(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell


def to_workbook(sheets: Mapping[str, Rows]) -> bytes:
    """An xlsx file with a sheet of each name. XlsxWriter takes half of openpyxl's time."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        stays_text = book.add_format({"quote_prefix": True})  # even when it is edited
        for name, (headings, *rows) in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows), len(headings) - 1)
            for x, column in enumerate(zip(headings, *rows, strict=True)):
                distinct = set(column)
                width = max(len(str(cell)) for cell in distinct) + 4
                sheet.set_column(x, x, min(width, WIDEST_COLUMN))
                strings = (cell for cell in distinct if isinstance(cell, str))
                texts = {cell: NOT_XML.sub("", SOFT_BREAKS.sub("\n", cell)) for cell in strings}
                for y, cell in enumerate(column):
                    if text := texts.get(cell):
                        sheet.write_string(y, x, text, stays_text if text[0] in LIVE else None)
                    elif cell is not None and cell not in texts:
                        sheet.write_number(y, x, cell)
    return file.getvalue()
