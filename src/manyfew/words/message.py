"""A message: English text that can say itself again in another language."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from manyfew.words.catalogue import ENGLISH, Catalogue


class Message(str):
    """Arguments are never read as templates, so they may be anybody's text.

    Whatever is made of it with `+`, an f-string or a method of `str` is plain English for good.
    """

    template: str
    arguments: dict[str, object]
    plural: str | None = None
    context: str | None = None
    within_sentence: bool = False

    @classmethod
    def of(cls, template: str, arguments: dict[str, object], **traits: Any) -> Self:
        recipe = {"template": template, "arguments": arguments} | traits
        blank = cls()
        vars(blank).update(recipe)
        message = cls(blank.translated(ENGLISH))
        vars(message).update(recipe)
        return message

    def __str__(self) -> str:
        """Stay a message, so that `str(error)` can still be translated."""
        return self

    def translated(self, catalogue: Catalogue) -> str:
        count = self.arguments.get("count")
        if self.plural and isinstance(count, int | float):
            template = catalogue.counted(self.template, self.plural, count)
        else:
            template = catalogue.text(self.template, self.context)
        arguments = self.arguments
        if catalogue is not ENGLISH:
            arguments = {name: _argument(value, catalogue) for name, value in arguments.items()}
            if catalogue.contractions:
                ours = [
                    name for name, value in self.arguments.items() if isinstance(value, Message)
                ]
                template = _contracted(template, arguments, ours, catalogue)
        if self.within_sentence:
            return (template[:1].lower() + template[1:]).format_map(arguments)
        text = template.format_map(arguments)
        # A phrase of ours takes a capital at the start of a sentence. A person's name stays as is.
        opening = template[1:].partition("}")[0] if template.startswith("{") else ""
        if isinstance(self.arguments.get(opening), Message) and template.endswith("."):
            return text[:1].upper() + text[1:]
        return text


def say(template: str, /, **arguments: object) -> Message:
    return Message.of(template, arguments) if arguments else _without_arguments(template)


@lru_cache(maxsize=4096)
def _without_arguments(template: str) -> Message:
    """Each view of a table finds dozens of reasons against building, selling and mortgaging."""
    return Message.of(template, {})


def say_count(one: str, many: str, count: float, /, **arguments: object) -> Message:
    """The message that fits `count`, which it may show as `{count}`."""
    return Message.of(one, {"count": count, **arguments}, plural=many)


def say_as(context: str, template: str, /, **arguments: object) -> Message:
    """A message whose English has several meanings, such as "Play", told apart by `context`."""
    return Message.of(template, arguments, context=context)


def complaint(template: str, /, **arguments: object) -> ValueError:
    """A ValueError whose text is a message."""
    return ValueError(say(template, **arguments))


def wording(template: str) -> str:
    """Mark for the catalogues a template that is chosen first, and given to `say` later."""
    return template


def wordings(one: str, many: str) -> tuple[str, str]:
    """Mark for the catalogues two templates that are given to `say_count` later."""
    return one, many


def translated(data: Any, catalogue: Catalogue) -> Any:
    """A copy of JSON-like data with every message in it put into that language."""
    if catalogue is ENGLISH:
        return data
    if isinstance(data, Message):
        return data.translated(catalogue)
    if isinstance(data, dict):
        return {key: translated(value, catalogue) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [translated(item, catalogue) for item in data]
    return data


CONTRACTIONS = say_as("contractions", "word word=merged; word word=merged")
"""It is here to be extracted: see `Catalogue.contractions`."""
_WORD_BEFORE_ARGUMENT = re.compile(r"\b(\w+) \{(\w+)\}")


def _contracted(
    template: str, arguments: dict[str, object], ours: list[str], catalogue: Catalogue
) -> str:
    """Merge a word of the template with the first word of a phrase of `ours` that follows it.

    The shortened phrase is added to `arguments`.
    """

    def merge(found: re.Match[str]) -> str:
        word, name = found.groups()
        first, _, rest = str(arguments[name] if name in ours else "").partition(" ")
        if not (merged := catalogue.contractions.get(f"{word.lower()} {first}")):
            return found[0]
        arguments[f"{name} shortened"] = rest and f" {rest}"
        return f"{merged.capitalize() if word[0].isupper() else merged}{{{name} shortened}}"

    return _WORD_BEFORE_ARGUMENT.sub(merge, template)


@dataclass(frozen=True)
class _Figure:
    """A number that takes a template's format, and then the language's own separators."""

    value: float
    catalogue: Catalogue

    def __format__(self, spec: str) -> str:
        return format(self.value, spec).translate(self.catalogue.separators)


def _argument(value: object, catalogue: Catalogue) -> object:
    if isinstance(value, Message):
        return value.translated(catalogue)
    return _Figure(value, catalogue) if isinstance(value, int | float) else value
