"""What no single field can see: rules that contradict each other, or could go on for ever."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Final

from manyfew.economy.board import BOARD, SQUARES
from manyfew.economy.documents.fields import EraError
from manyfew.economy.documents.selectors import RESERVED
from manyfew.economy.luck import DECKS, JAIL_CARD
from manyfew.words import say

MOVES: Final = ("advance", "go_back", "ride", "go_to_jail")
CARD_SQUARES: Final = tuple(square.index for square in BOARD if square.kind in DECKS)
Data = Mapping[str, Any]


def check_roles(roles: list[Data]) -> None:
    if len(roles) == 1:
        cure = say("Add another, or take this one out.")
        raise EraError("roles", say("One role alone would be everybody's."), cure)
    for index, role in enumerate(roles):
        earlier, path = roles[:index], f"roles.{index}"
        for key in ("id", "name", "plural"):
            taken = {other[key].casefold() for other in earlier}
            if role[key].casefold() in taken or (key == "id" and role[key] in RESERVED):
                problem = say("The name {name} is taken.", name=role[key])
                raise EraError(f"{path}.{key}", problem, say("Choose another."))
        if role["essentials"] and any(other["essentials"] for other in earlier):
            problem = say("Two roles cannot both start with the railroads and utilities.")
            raise EraError(f"{path}.essentials", problem, say("Give them to one."))


def check_rules(document: Data) -> None:
    _check_money(document)
    _check_work(document["work"])
    for name, card in document["cards"].items():
        _check_card(name, [effect["do"] for effect in card["effects"]])
    for square in CARD_SQUARES:
        if card := _card_that_loops(document["cards"], [square]):
            problem = say("This card can lead from card to card for ever.")
            cure = say("Send it to a square that draws no card.")
            raise EraError(f"cards.{card}.effects", problem, cure)


def _check_money(document: Data) -> None:
    feeds_itself = document["commission_percent"] and document["commission_on"] == "government"
    if document["cap"] and feeds_itself and "banker" not in document["cap_exempt"]:
        problem = say("The cap would take the Banker's commission, and so earn another, in a loop.")
        cure = say("Exempt the Banker from the cap, or set the commission to 0.")
        raise EraError("cap_exempt", problem, cure)
    for index, rule in enumerate(document["rent"]):
        if (total := sum(share["percent"] for share in rule["shares"])) > 100:
            problem = say("These shares add up to {total}%.", total=total)
            raise EraError(f"rent.{index}.shares", problem, say("Bring them down to 100%."))
    for index, levy in enumerate(document["levies"]):
        path, floors = f"levies.{index}.brackets", [each["above"] for each in levy["brackets"]]
        if levy["on"] != "flat" and not floors:
            raise EraError(path, say("This levy has no rate."), say("Add one."))
        if any(low >= high for low, high in pairwise(floors)):
            cure = say("Start each one above the one before it.")
            raise EraError(path, say("These brackets are out of order."), cure)
    for index, step in enumerate(document["opening"]):
        if step["do"] == "deal" and not step["shares"]:
            problem = say("The deeds are dealt to nobody.")
            raise EraError(f"opening.{index}.shares", problem, say("Add a share."))


def _check_work(work: Data) -> None:
    if work["plot_least"] > work["plot_most"]:
        problem = say("The best plot yields less than the worst.")
        cure = say("Raise it to {least}.", least=work["plot_least"])
        raise EraError("work.plot_most", problem, cure)
    if work["rate_is"] == "fixed" and "winners" in work["receivers"]:
        problem = say("With a fixed rate, nobody's figure becomes the rate.")
        raise EraError("work.receivers", problem, say("Choose other receivers."))


def _check_card(name: str, effects: list[str]) -> None:
    path = f"cards.{name}.effects"
    if sum(effect in (*MOVES, "jail_card") for effect in effects) > 1:
        problem = say("A card can move a player once, or be kept, but no more.")
        raise EraError(path, problem, say("Keep one such effect."))
    if "jail_card" in effects and name != JAIL_CARD:
        problem = say("Only the jail card can be kept.")
        raise EraError(path, problem, say("Give this card another effect."))


def _card_that_loops(cards: Data, route: list[int]) -> str | None:
    """A card that leads back onto `route`, the card squares that one move has visited so far."""
    start = route[-1]
    onward: dict[int, str] = {}
    for name in DECKS[BOARD[start].kind]:
        for effect in cards[name]["effects"]:
            if effect["do"] == "advance":
                onward[effect["square"]] = name
            elif effect["do"] == "go_back":
                onward[(start - effect["steps"]) % SQUARES] = name
    for square, name in onward.items():
        if square in route:
            return name
        if square in CARD_SQUARES and (found := _card_that_loops(cards, [*route, square])):
            return found
    return None
