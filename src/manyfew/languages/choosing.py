"""Which language somebody reads, and whose turn it is to be answered."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from manyfew.languages.loading import catalogue, names
from manyfew.words import ENGLISH, Catalogue

_WISH = re.compile(r"([a-z]{2,3})((?:-[a-z0-9]+)*)\s*(?:;\s*q\s*=\s*([01](?:\.\d{0,3})?))?")
_reader: ContextVar[Catalogue] = ContextVar("reader", default=ENGLISH)


@lru_cache(maxsize=64)
def preferred(chosen: str | None, accept_language: str) -> str:
    """The code of the language that they chose, or else the best that their browser asks for."""
    codes = {code.lower(): code for code in names()}
    if chosen and chosen.lower() in codes:
        return codes[chosen.lower()]
    wishes = filter(
        None, (_WISH.fullmatch(w.strip()) for w in accept_language[:300].lower().split(","))
    )
    for wish in sorted(wishes, key=lambda wish: -float(wish[3] or 1)):
        code = codes.get(wish[1] + wish[2]) or codes.get(wish[1])
        if code and float(wish[3] or 1):
            return code
    return ENGLISH.code


def reader() -> Catalogue:
    """The language of whoever is being answered. Only the edges ask, so nothing shared keeps it."""
    return _reader.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _reader.set(catalogue(code))
    try:
        yield
    finally:
        _reader.reset(before)
