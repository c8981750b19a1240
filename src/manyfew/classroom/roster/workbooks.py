"""The cells of an xlsx workbook, each as the text that it shows."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from manyfew.classroom.roster.limits import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    Rows,
)
from manyfew.words import complaint, say

DIGIT_FORMAT = re.compile(r'(?:[0# ()-]|\\.|"[^"]*")+')
"""A number format that only pads a whole number and puts text around it, as `"S"00000` does."""


class TooMuchText(ValueError):
    """A workbook's text passed its limit, as when one long string is repeated in every cell."""


def read_workbook(data: bytes) -> list[Rows]:
    """The rows of each visible sheet."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than an entry declares, so these sizes can be trusted.
            unpacked = sum(entry.file_size for entry in archive.infolist())
        if unpacked <= MAX_UNPACKED_BYTES:
            with warnings.catch_warnings(action="ignore"):
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
                return list(_sheets(shown[:MAX_SHEETS]))
    except (TooMuchText, MemoryError):
        raise
    except Exception as error:  # openpyxl lets every kind of error out of a damaged file
        raise complaint(
            "this is not a readable .xlsx workbook: save it again, or as CSV"
        ) from error
    raise complaint(
        "the workbook unpacks to more than the limit of {limit:,} bytes", limit=MAX_UNPACKED_BYTES
    )


def _sheets(sheets: list[Any]) -> Iterator[Rows]:
    characters = 0
    for sheet in sheets:
        rows: Rows = []
        # The size that a sheet declares is often wrong, and formatting can run on for ever.
        for cells in sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS):
            characters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
            if characters > MAX_BYTES:
                raise TooMuchText(
                    say(
                        "the workbook holds more than the limit of {limit:,} characters",
                        limit=MAX_BYTES,
                    )
                )
            last = max((n for n, cell in enumerate(cells, 1) if cell.value is not None), default=0)
            rows.append([_shown(cell) for cell in cells[:last]])
        while rows and not any(rows[-1]):
            rows.pop()
        yield rows


def _shown(cell: Any) -> str:
    """A cell's text. A whole number has no decimal point, and has the zeros of its format."""
    from openpyxl.utils.escape import unescape

    value = cell.value
    if type(value) not in (int, float) or value % 1:
        return "" if value is None else unescape(str(value))
    digits, pattern = list(str(int(value))), cell.number_format[:40]
    if not DIGIT_FORMAT.fullmatch(pattern):
        return "".join(digits)
    parts = re.findall(r'\\.|"[^"]*"|.', pattern)
    shown = [part.strip('"').removeprefix("\\") for part in parts]
    places = [place for place, part in enumerate(parts) if part in ("0", "#")]
    for place in reversed(places):
        own = "".join(digits) if place == places[0] else "".join(digits[-1:])
        shown[place], digits = own or parts[place].strip("#"), digits[:-1]
    return "".join(shown)
