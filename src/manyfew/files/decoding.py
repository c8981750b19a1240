"""Text files as people really save them, in whatever encoding their editor chose."""

import re
import sys
from contextlib import suppress
from pathlib import Path

from manyfew.words import complaint

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
OTHER_SCRIPTS = (
    *("cp1251", "koi8-r", "cp1253", "cp1255", "cp1256"),
    *("cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
"""A short Western text may be taken for one of these, but then has no whole name in its script."""
NAME_IN_OTHER_SCRIPT = re.compile(r"\b[^\W\x00-\u036f]\s?[^\W\x00-\u036f]+\b")


def encoding_of(data: bytes) -> str:
    """The name of the encoding that `data` seems to be in."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():  # UTF-16 with no mark can pass for UTF-8, but for its zeros
            return "utf-8"
    found = _likeliest(data, (*ENCODINGS, *OTHER_SCRIPTS))
    if found.lower().startswith("utf") or NAME_IN_OTHER_SCRIPT.search(data.decode(found, "ignore")):
        return found
    return _likeliest(data, ENCODINGS)


def _likeliest(data: bytes, encodings: tuple[str, ...]) -> str:
    import chardet  # the browser edition downloads it last

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=encodings)
    return found["encoding"] or "utf-8"


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text in `data`, with no byte-order mark and with `\\n` ending every line."""
    try:
        text = data.decode(encoding or encoding_of(data))
    except UnicodeDecodeError as error:
        raise complaint(
            "byte {place} is not text: save the file as UTF-8", place=error.start
        ) from None
    except LookupError:
        raise complaint('there is no encoding "{name}"', name=encoding) from None
    if "\0" in text:
        raise complaint("this is not a text file: it holds a zero byte")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_bytes(path: Path, limit: int) -> bytes:
    """A file of at most `limit` bytes; `-` is standard input."""
    if str(path) == "-":
        data = sys.stdin.buffer.read(limit + 1)
    else:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"{path} is larger than the limit of {limit:,} bytes")
    return data


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit))
