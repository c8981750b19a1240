"""An era's rules for rent: how much, to whom, and when the visitor may take the deed instead."""

from collections.abc import Collection, Mapping
from typing import Any

from manyfew.economy import deeds
from manyfew.economy.ledger import move_deed, transfer
from manyfew.economy.parties import Party
from manyfew.economy.player import Account
from manyfew.economy.questions import Seize, ask
from manyfew.economy.table import Asking, Player, Table


class RentRule:
    def __init__(self, data: Mapping[str, Any], sole_roles: Collection[str]) -> None:
        self.payer, self.owner = Party(data["payer"]), Party(data["owner"])
        self.percent: int = data["percent"]
        self.forced_sale: int = data["forced_sale"]
        parts = [(share["to"], share["percent"]) for share in data["shares"]]
        if data["rest"] not in dict(parts):
            parts.append((data["rest"], 0))
        self.parts = [(Party(word, sole_roles), percent) for word, percent in parts]
        self.rest_at = [word for word, _ in parts].index(data["rest"])

    def shares(self, table: Table, owner: Player, rent: int) -> list[tuple[Account, int]]:
        """A rent's shares, in the order listed. Whoever gets the rest is last, unless they are
        listed too."""
        amounts = [rent * percent // 100 for _, percent in self.parts]
        amounts[self.rest_at] += rent - sum(amounts)
        shares: list[tuple[Account, int]] = []
        for index, (party, _) in enumerate(self.parts):
            shares += party.shares(table, owner, amounts[index])
        return shares

    @property
    def shares_of_a_hundred(self) -> list[tuple[str, int]]:
        rest = 100 - sum(percent for _, percent in self.parts)
        return [
            (party.word, percent + rest * (index == self.rest_at))
            for index, (party, percent) in enumerate(self.parts)
        ]


def forces_sale(
    table: Table, player: Player, owner: Player, price: int, rent: int, due: int
) -> Asking[bool]:
    """Ask whether the player buys the deed instead of paying what is `due` of the rent (X6)."""
    square = player.at
    if player.cash + table.raisable(player) < price:
        return False
    terms = {"square": square, "owner": owner.seat, "rent": rent, "price": price}
    seized = yield from ask(Seize(table, player, {False: due}, terms))
    table.note("forced_sale", seat=player.seat, **terms, seized=seized)
    if seized:
        deeds.sell_whole_set(table, owner, square)
        transfer(table, player, owner, price, "forced_sale", square)
        move_deed(table, square, player, "forced_sale")
    return bool(seized)
