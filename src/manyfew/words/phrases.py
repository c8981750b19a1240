"""The pieces that sentences are made with: numbers, names, lists and runs of sentences.

A function that is given a message gives one back, so that it can still be put into any language.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from itertools import count
from typing import cast

from manyfew.words.catalogue import Catalogue
from manyfew.words.message import Message, say, say_as, translated

_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_SOUND_OF_I = re.compile("h?[ií](?![aeouáéóú])", re.IGNORECASE)
"""Before it Spanish has another word for "and": "Ana e Isabel"."""


def number(value: float, decimals: int = 0) -> Message:
    """A number such as "1,500" or "0.71"."""
    return Message.of(f"{{value:,.{decimals}f}}", {"value": value})


def percent(share: float, decimals: int = 0) -> Message:
    """A share of 1, such as "25%". It reads 0% or 100% only if it is exactly that."""
    step = 10**-decimals
    points = min(max(100 * share, step), 100 - step) if 0 < share < 1 else 100 * share
    return say_as("percentage", "{number}%", number=number(points, decimals))


def ordinal(place: int) -> str:
    """A place at a table, such as "2nd"."""
    first = {1: say_as("place", "1st"), 2: say_as("place", "2nd"), 3: say_as("place", "3rd")}
    return first.get(place) or say_as("place", "{number}th", number=place)


def clause(sentence: Message) -> Message:
    """A sentence without its capital, to end another one."""
    traits = {"plural": sentence.plural, "context": sentence.context, "within_sentence": True}
    return Message.of(sentence.template, sentence.arguments, **traits)


def listing(items: Iterable[str], *, either: bool = False) -> str:
    """A list such as "A, B and C", or with `either` "A, B or C"."""
    *others, last = items
    if not others:
        return last
    first = joined(others, ", ")
    if either:
        return say("{first} or {last}", first=first, last=last)
    if not isinstance(last, Message) and _SOUND_OF_I.match(str(last)):
        return say_as("before the sound of i", "{first} and {last}", first=first, last=last)
    return say("{first} and {last}", first=first, last=last)


def sentences(*said: str | None) -> str:
    """Sentences one after another, leaving out those that are empty."""
    return joined(filter(None, said), " ")


def joined(parts: Iterable[str], between: str) -> str:
    """What `between.join(parts)` gives, but still translatable."""
    named = {f"item{n}": part for n, part in enumerate(parts)}
    if len(named) == 1:
        return named["item0"]
    return Message.of(between.join(f"{{{name}}}" for name in named), dict(named))


def noted(text: str, note: object) -> str:
    return say("{text} ({note})", text=text, note=note)


def labelled(label: str, text: str) -> str:
    return say("{label}: {text}", label=label, text=text)


def unlike(taken: Collection[str], title: str) -> str:
    """The title, numbered if it is taken."""
    numbered = (noted(title, n) if n > 1 else title for n in count(1))
    return next(candidate for candidate in numbered if candidate not in taken)


def capital(text: str) -> str:
    """The text with a capital first letter."""
    return _reworked(text, _capital)


def typed(text: str) -> str:
    """A user's text. If it runs right to left, it is fenced off from the figures around it."""
    return text if text.isascii() else _reworked(text, _fenced)


class _Reworked(Message):
    def translated(self, catalogue: Catalogue) -> str:
        change = cast(Callable[[str], str], self.arguments["change"])
        return change(translated(self.arguments["text"], catalogue))


def _reworked(text: str, change: Callable[[str], str]) -> str:
    """Apply `change` to the text, and again after each translation. `change` must pickle."""
    if isinstance(text, Message):
        return _Reworked.of("", {"text": text, "change": change})
    return change(text)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _fenced(text: str) -> str:
    text = "".join(c for c in text if unicodedata.bidirectional(c) not in _DIRECTION_CONTROLS)
    reverses = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if reverses else text
