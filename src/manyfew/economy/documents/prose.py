"""The prose in documents. What a built-in era says can be translated, in a copy of it too; what
anybody else has written stays as they wrote it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final

from manyfew.economy.documents.card_schema import STANDARD_CARDS
from manyfew.economy.documents.library import DOCUMENTS, SHEETS
from manyfew.words import say, say_as

CONTEXT: Final = "era"
PROSE_KEYS: Final = (
    *("title", "aim", "note", "questions", "story", "label", "reason"),
    *("banker_title", "pot_name", "adds", "ruling", "card_ruling", "description", "goals"),
)
# A role's id in braces, with its article if it has one: other languages' articles vary.
MENTION: Final = re.compile(r"(\b[Tt]he )?\{([a-z0-9_-]+)\}")
# Names for a sensitive era's two groups that stand for no real people. They are translated.
INVENTED_GROUPS: Final = (say_as("era", "Circles"), say_as("era", "Triangles"))
# What the schema's defaults say.
DEFAULTS: Final = (
    *(say_as("era", "Banker"), say_as("era", "the Banker")),
    *(say_as("era", "pot"), say_as("era", "the pot")),
    *(say_as("era", "Levy"), say_as("era", "Payout")),
)


def role_phrases(role: Mapping[str, Any], *, sole: bool, by_lot: bool) -> tuple[str, str, str]:
    """A role's three phrases: as the subject of a singular verb, all together, and any one of
    them."""
    name, plural = role["name"], role["plural"]
    if sole:
        # A name that is its own plural, as "Royalty" is, takes no article.
        only = say("{name}", name=name) if name == plural else titled("banker_title", name)
        return only, only, only
    together = say("the {plural}", plural=plural)
    if by_lot:
        each = say("each of the {plural}", plural=plural)
        return each, together, say("one of the {plural}", plural=plural)
    one = say("an {name}", name=name) if name[0] in "AEIOUaeiou" else say("a {name}", name=name)
    return say("each {name}", name=name), together, one


def titled(key: str, name: str) -> str:
    """The pot, or the one holder of a title."""
    if key == "pot_name":
        return say_as("fund", "the {name}", name=name)
    return say_as("person", "the {name}", name=name)


def template_of(text: str) -> str:
    """The id of a built-in text's message."""
    return MENTION.sub(lambda found: f"{{the_{found[2]}}}" if found[1] else found[0], text)


def templates_in(data: object) -> Iterator[str]:
    """The ids of all the prose in a document, or in any part of one."""
    if isinstance(data, list):
        for item in data:
            yield from templates_in(item)
    if not isinstance(data, Mapping):
        return
    for key, value in data.items():
        if key not in PROSE_KEYS:
            yield from templates_in(value)
            continue
        texts = [value] if isinstance(value, str) else value.values() if key == "goals" else value
        yield from map(template_of, filter(None, texts))
        if key in ("banker_title", "pot_name"):
            yield titled(key, value)
    for role in data.get("roles", ()):
        sole, by_lot = role.get("seats") == "one", data.get("roles_dealt") != "dice"
        yield from (role["name"], role["plural"], *role_phrases(role, sole=sole, by_lot=by_lot))


OURS: Final = frozenset(
    [
        *DEFAULTS,
        *INVENTED_GROUPS,
        *templates_in([*DOCUMENTS.values(), *SHEETS.values(), STANDARD_CARDS]),
    ]
)


def ours(text: str) -> str:
    """A name or a phrase, as a message of its own if a built-in era has it."""
    return say_as(CONTEXT, text) if text in OURS and "{" not in text else text
