"""Reads a JSON file one value at a time, since parsing it whole takes ten times its size."""

import json
import math
from collections.abc import Iterator
from typing import Any, TextIO

CHUNK = 1 << 16
LONGEST_NUMBER = 32
"""A value that ends this close to the end of what has been read may be a number cut short."""


class Malformed(ValueError):
    """The text is not the JSON that was expected, from the character at `place` on."""

    def __init__(self, place: int) -> None:
        self.place = place


class JsonReader:
    """The caller walks the outer objects and lists, and takes what is in them with `value`."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._decoder = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
        self._text, self._at, self._passed = "", 0, 0

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except (ValueError, RecursionError) as error:
                if not self._read_more():
                    raise Malformed(self._passed + getattr(error, "pos", self._at)) from None
            else:
                if end + LONGEST_NUMBER < len(self._text) or not self._read_more():
                    self._at = end
                    return value

    def items(self, brackets: str = "[]") -> Iterator[None]:
        """Enter a list. At each step, the caller reads one item."""
        self.expect(brackets[0])
        if self.peek() != brackets[1]:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self.expect(brackets[1])

    def members(self) -> Iterator[str]:
        """Enter an object. After each key, the caller reads its value."""
        for _ in self.items("{}"):
            key = str(self.value())
            self.expect(":")
            yield key

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end."""
        while (mark := self._text[self._at : self._at + 1]) in " \t\r\n":
            if mark:
                self._at += 1
            elif not self._read_more():
                break
        return mark

    def expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise Malformed(self._passed + self._at)
        self._at += 1

    def _read_more(self) -> bool:
        if more := self._file.read(max(CHUNK, len(self._text) - self._at)):
            self._passed += self._at
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
