"""Whole sentences with named arguments, which are put into a reader's language at the edge.

A message's English is its id, so give it as a literal, which `scripts/translations.py` can find.
"""

from manyfew.words.catalogue import ENGLISH, Catalogue
from manyfew.words.message import (
    Message,
    complaint,
    say,
    say_as,
    say_count,
    translated,
    wording,
    wordings,
)
from manyfew.words.phrases import (
    capital,
    clause,
    joined,
    labelled,
    listing,
    noted,
    number,
    ordinal,
    percent,
    sentences,
    typed,
    unlike,
)
