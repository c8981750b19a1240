"""Names and titles as people type them: made fit to show, and compared by what they look like."""

import re
import unicodedata

from manyfew.rooms.errors import Invalid
from manyfew.words import say

NAME_LIMIT = 60
TITLE_LIMIT = 120
TYPED_A_CHARACTER = 8
"""Accents, spaces and invisible marks can make typed text this much longer than it looks."""
COMPARED = 1000
"""The characters that `likeness` reads. Normalising takes time that grows as the square."""

_EMPTY = {
    "name": say("The name is empty."),
    "group's name": say("The group's name is empty."),
    "title": say("The title is empty."),
    "message": say("The message is empty."),
    "question": say("The question is empty."),
}

# Controls, surrogates and invisible formatting, such as the marks that reverse what follows.
_DROPPED = {"Cc", "Cs", "Cf"}
# Persian spelling and many emoji need the joiners.
_JOINERS = "\u200c\u200d"
_NOT_CHARACTERS = "\ufffe\uffff"  # XML, and so a workbook, cannot hold these

# Marks and letters that draw nothing: the grapheme joiner, Hangul fillers, variation selectors.
_BLANKS = dict.fromkeys(
    {0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2065, 0x3164, 0xFFA0, 0x1D159}
    | {*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)}
)
_TWINS = {
    "АВЕЅІЈКМНОРСТУХԚԜӀаеѕіјорсухһԁԛԝӏ": "ABESIJKMHOPCTYXQWIaesijopcyxhdqwl",  # Cyrillic
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαοιρ": "ABEZHIKMNOPTYXaoip",  # Greek
    "օոսɑɡ": "onuag",  # Armenian and phonetic
    "‘’‛ʼʻʹ`´′": "'" * 9,
    "“”„": '"' * 3,
    "‐‑‒–—―−": "-" * 7,
    "\u2800": " ",  # the blank in braille
}
_AS_LATIN = str.maketrans("".join(_TWINS), "".join(_TWINS.values()))
# A name in capitals must meet itself in small letters, so these follow their capitals.
_AS_SMALL = str.maketrans("вкмнтβεζηκμντυχ", "bkmhtbezhkmntyx")


def clean_name(typed: str, what: str = "name", limit: int = NAME_LIMIT) -> str:
    """One line of visible text. Markup is kept: it is escaped wherever it is shown."""
    most = limit * TYPED_A_CHARACTER
    kept = "".join(
        c
        for c in unicodedata.normalize("NFC", typed[:most])
        if c.isspace()
        or c in _JOINERS
        or (unicodedata.category(c) not in _DROPPED and c not in _NOT_CHARACTERS)
    )
    name = " ".join(kept.split())
    if len(name) > limit or len(typed) > most:
        raise Invalid(
            say(
                "“{start}…” is too long. It can have at most {limit} characters.",
                start=name[:30],
                limit=limit,
            ),
            code="text_too_long",
        )
    if not likeness(name):
        raise Invalid(_EMPTY.get(what, say("The text is empty.")), code="text_empty")
    return name


def likeness(typed: str) -> str:
    """A key that is the same for texts that look the same, whatever their case and spacing.

    Accents count: Zoë is not Zoe.
    """
    visible = "".join(
        c
        for c in typed[:COMPARED].translate(_BLANKS)
        if c.isspace() or unicodedata.category(c) not in _DROPPED
    )
    plain = unicodedata.normalize("NFKD", visible.translate(_AS_LATIN)).translate(_AS_LATIN)
    return " ".join(unicodedata.normalize("NFC", plain.casefold().translate(_AS_SMALL)).split())


def alphabetical(typed: str) -> str:
    """A key for sorting as people expect: Álvaro before Zoe, and Period 2 before Period 10."""
    letters = unicodedata.normalize("NFD", likeness(typed))
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), bare)
