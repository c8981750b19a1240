"""From a file's bytes to rows of text, whatever spreadsheet saved it."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice
from typing import Any

from manyfew.classroom.roster.headings import column_of
from manyfew.classroom.roster.labels import is_gradebook_row
from manyfew.classroom.roster.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, Rows
from manyfew.classroom.roster.names import SUFFIX, looks_like_a_name
from manyfew.classroom.roster.workbooks import read_workbook
from manyfew.files import decode, encoding_of
from manyfew.words import complaint, say

SEPARATORS = "\t;|,"
"""In order of preference, since a comma may also stand inside a name."""
SEPARATOR = re.compile(f"[{SEPARATORS}]")
SNIFFED_LINES = 30
NAMED_ADDRESS = re.compile(r"<[^\s<>@]{1,80}@[^\s<>@]{1,255}>")
AFTER_ADDRESS = re.compile(r"(@[^\s,;<>@]{1,255}>?) ?,")
RECIPIENT_FIELD = re.compile(r"^(to|b?cc|para|an|à) ?:", re.IGNORECASE | re.MULTILINE)
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": say("an old .xls file, or a workbook with a password"),
    b"%PDF": say("a PDF"),
    b"{\\rtf": say("a rich-text document"),
}


def read_sheets(data: bytes, encoding: str | None = None) -> tuple[list[Rows], bool]:
    """Each sheet's rows, and whether their encoding was guessed. A text file is one sheet."""
    if len(data) > MAX_BYTES:
        raise complaint(
            "the class list is larger than the limit of {limit:,} bytes", limit=MAX_BYTES
        )
    for start, kind in OTHER_FORMATS.items():
        if data.startswith(start):
            raise complaint(
                "this is {kind}: save it as .xlsx or CSV, or paste the names", kind=kind
            )
    if data.startswith(b"PK\x03\x04"):
        sheets, guessed = read_workbook(data), False
    else:
        found = encoding or encoding_of(data)
        sheets = [_delimited(decode(data, found))]
        guessed = not (encoding or data.isascii() or found.lower().startswith("utf"))
    if any(len(rows) > MAX_ROWS for rows in sheets):
        raise complaint("the class list has more than the limit of {limit:,} rows", limit=MAX_ROWS)
    return sheets, guessed


def _delimited(text: str) -> Rows:
    if re.match(r"\s*(<(\?xml|!doctype|html|table|meta)|\{\s*\"|\[\s*[{\"])", text, re.IGNORECASE):
        raise complaint("this is a web page or a data file, not a list: save it as .xlsx or CSV")
    if hint := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):  # Excel's own convention
        return _split(text[hint.end() :], hint[1])
    if _is_recipient_list(text):
        entries = AFTER_ADDRESS.sub("\\1\n", RECIPIENT_FIELD.sub("", text)).replace(";", "\n")
        return [[entry] for entry in entries.split("\n", MAX_ROWS)]
    separator = _separator(text)
    rows = _split(text, separator)
    if separator == "," and _is_typed_list(text, rows):
        return [[", ".join(row)] for row in rows]
    return rows


def _is_recipient_list(text: str) -> bool:
    """Whether the text is an e-mail's recipients, as in `Ada Reed <a@example.org>; Bo Chen`."""
    start = text[:2000]
    has_headings = any(map(column_of, re.split("[\n;,]", start)))
    return bool(NAMED_ADDRESS.search(start)) and "\t" not in start and not has_headings


def _is_typed_list(text: str, rows: Rows) -> bool:
    """Whether the commas stand inside names: people type a space in `Lovelace, Ada`."""
    split = [row for row in rows if len(row) > 1]
    return (
        not re.search(r",\S", text)
        and not any(column_of(row[0]) and not is_gradebook_row(" ".join(row)) for row in split)
        and not any(column_of(row[1]) for row in split)
        and all(len(row) == 2 or any(map(SUFFIX.fullmatch, row)) for row in split)
        and sum(looks_like_a_name(row[1]) for row in split) * 2 > len(split)
    )


def _split(text: str, separator: str) -> Rows:
    def read(**dialect: Any) -> Rows:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, **dialect)
        return [row[:MAX_COLUMNS] for row in islice(rows, MAX_ROWS + 1)]

    with suppress(csv.Error):
        return read(strict=True)
    with suppress(csv.Error):
        # A stray quotation mark must not swallow the students below it.
        rows = read()
        swallowed = any(cell.count("\n") > 1 for row in rows for cell in row)
        return read(quoting=csv.QUOTE_NONE) if swallowed or text.count('"') % 2 else rows
    raise complaint("this is not a list of names: a line in it is far too long")


def _separator(text: str) -> str:
    """What `csv` finds between the columns, from the headings down or else in one line."""
    # The sniffer's search for quotation marks is slow on long text, so it is shown none.
    bare = re.sub(r'"[^"]*"', lambda quoted: SEPARATOR.sub(" ", quoted[0]), text[:100_000])
    split = filter(SEPARATOR.search, re.sub("[\"']", "", bare).split("\n"))
    lines = list(islice(split, SNIFFED_LINES))
    headings = [len([*filter(column_of, SEPARATOR.split(line))]) for line in lines]
    table = lines[headings.index(max(headings)) :] if lines else []
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    for sample in (table, table[:1] if any(headings) else table[-1:]):
        with suppress(csv.Error):
            return sniffer.sniff("\n".join(sample), SEPARATORS).delimiter
    return ","
