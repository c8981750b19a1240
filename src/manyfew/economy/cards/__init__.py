"""What a card can do, and a document's cards made ready for play."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Final

from manyfew.economy.cards import fates, moves, payments
from manyfew.economy.cards.card import Card, Effect, only_if
from manyfew.economy.cards.payments import collect
from manyfew.economy.documents import card_schema
from manyfew.economy.documents.fields import Who
from manyfew.economy.parties import EACH_PLAYER, Party

__all__ = ["EACH_PLAYER", "Card", "collect", "compile_card"]

# A document's effect is made by the function of its name, which takes the fields that it has.
EFFECTS: Final[Mapping[str, Callable[..., Effect]]] = vars(fates) | vars(moves) | vars(payments)


def compile_card(card: Mapping[str, Any], sole_roles: Collection[str] = ()) -> Card:
    return Card(card["story"], *(_effect(each, sole_roles) for each in card["effects"]))


def _effect(data: Mapping[str, Any], sole_roles: Collection[str]) -> Effect:
    arguments = {
        key: Party(data[key], sole_roles) if isinstance(field, Who) else data[key]
        for key, field in card_schema.EFFECTS[data["do"]].fields.items()
    }
    only = arguments.pop("only")
    effect = EFFECTS[data["do"]](**arguments)
    return effect if only.is_everyone else only_if(only, effect)
