"""How one era speaks of its people, money and squares in one game."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from manyfew.economy.documents.prose import (
    CONTEXT,
    MENTION,
    OURS,
    ours,
    role_phrases,
    template_of,
    titled,
)
from manyfew.economy.words import Wording
from manyfew.words import listing, say, say_as

# For each word: as the subject of a singular verb, all together, and any one of them.
PHRASES: Final = {
    "all": (say("each player"), say("all players"), say("a player")),
    "you": (say_as("rule", "you"),) * 3,
    "nobody": (say_as("rule", "nobody"),) * 3,
    "owner": (say("the owner"),) * 3,
    "bank": (say("the bank"),) * 3,
    "government": (say("the government"),) * 3,
    "landlords": (say("each player with a deed"), say("players with a deed"), say("a deed holder")),
    "poorest": (say("the poorest player"),) * 3,
    "richest": (say("the richest player"),) * 3,
    "poorer": (
        say("each player who has less cash than you"),
        say("all who have less"),
        say("a poorer player"),
    ),
    "others": (say("everyone else"),) * 3,
    "winners": (say("those who named that figure"),) * 3,
}
Words = str | Sequence[str]


def sole_roles(rules: Mapping[str, Any]) -> list[str]:
    """The roles that one player holds. The last takes the rest of the table, whatever it says."""
    return [role["id"] for role in rules["roles"][:-1] if role["seats"] == "one"]


class Voice:
    def __init__(self, rules: Mapping[str, Any], wording: Wording) -> None:
        self.rules = rules
        self.money: Callable[[int], str] = wording.money
        self.square: Callable[[int], str] = wording.square
        self.roles: dict[str, dict[str, Any]] = {role["id"]: role for role in rules["roles"]}
        self.sole = sole_roles(rules)
        self.by_lot: bool = rules["roles_dealt"] == "lot"
        if wording.group_names and rules["sensitive"] and self.by_lot and len(self.roles) == 2:
            self.roles = {
                role["id"]: role | {"plural": ours(name), "name": ours(name), "renamed": True}
                for role, name in zip(rules["roles"], wording.group_names, strict=True)
            }

    def each(self, who: Words) -> str:
        """Name a role's players singly: "each Peasant", "each of the women", "the Noble"."""
        return self._phrase(who, 0)

    def all(self, who: Words) -> str:
        """Name a role's players together: "the Peasants", "Royalty and the Noble"."""
        return self._phrase(who, 1)

    def one(self, who: Words) -> str:
        """Name any one of a role: "a Peasant", "one of the women", "Royalty or the Noble"."""
        return self._phrase(who, 2)

    def text(self, written: str) -> str:
        """An author's own text, with each role's plural for its id in braces. Nothing else in it
        has a meaning."""
        mentioned = [role for _, role in MENTION.findall(written)]
        if template_of(written) in OURS and all(role in self.roles for role in mentioned):
            plurals = {role: ours(self.roles[role]["plural"]) for role in mentioned}
            groups = {f"the_{role}": self.all(role) for role in mentioned}
            return say_as(CONTEXT, template_of(written), **plurals, **groups)

        def plural(found: re.Match[str]) -> str:
            article, role = found.groups("")
            return f"{article}{self.roles[role]['plural']}" if role in self.roles else found[0]

        return MENTION.sub(plural, written)

    def _phrase(self, who: Words, form: int) -> str:
        words = [who] if isinstance(who, str) else who or ["nobody"]
        return listing((self._form(word, form) for word in words), either=form == 2)

    def _form(self, word: str, form: int) -> str:
        if word in ("banker", "pot"):
            key = "banker_title" if word == "banker" else "pot_name"
            return ours(titled(key, self.rules[key]))
        if word not in self.roles:
            return PHRASES[word][form]
        role = self.roles[word]
        sole = word in self.sole and "renamed" not in role
        return ours(role_phrases(role, sole=sole, by_lot=self.by_lot)[form])


class TemplateVoice(Voice):
    """The voice of an era in Python, whose texts are templates: `{era.salary}` is its salary."""

    def __init__(self, era: object, rules: Mapping[str, Any], wording: Wording) -> None:
        super().__init__(rules, wording)
        self.era = era

    def text(self, written: str) -> str:
        text = super().text(written)
        return text.format(era=self.era) if "{" in text or "}" in text else text
