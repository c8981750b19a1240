"""Levies and payouts: money that moves at Go, on a square or at the end of each round."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

from manyfew.economy.board import BOARD, SQUARES
from manyfew.economy.debts import pay_each
from manyfew.economy.ledger import transfer
from manyfew.economy.parties import Party
from manyfew.economy.table import GOVERNMENT, POT, Asking, Player, Table

# How often each occasion comes to a player in a round. A turn moves about eight squares.
TIMES_A_ROUND: Final = {"round": 1.0, "go": 8 / SQUARES, "square": 1 / SQUARES}


class Due:
    def __init__(self, data: Mapping[str, Any], reason: str) -> None:
        self.reason = reason  # how the ledger names it
        self.label: str = data["label"]
        self.when: str = data["when"]
        self.square: int | None = data["square"] if self.when == "square" else None
        self.who = Party(data["who"])


class Levy(Due):
    def __init__(self, data: Mapping[str, Any], index: int, sole_roles: Collection[str]) -> None:
        super().__init__(data, f"levy_{index + 1}")
        self.on: str = data["on"]
        self.amount: int = data["amount"]
        self.brackets: list[tuple[int, int]] = [
            (each["above"], each["percent"]) for each in data["brackets"]
        ]
        self.to = Party(data["to"], sole_roles)

    def base(self, table: Table, player: Player) -> int:
        if self.on == "land":
            return sum(BOARD[square].price for square in player.deeds)
        return player.cash if self.on == "cash" else player.net_worth

    def charge(self, base: int) -> int:
        """The levy on this base. Each bracket's rate is on the part between its own floor and the
        next."""
        if self.on == "flat":
            return self.amount
        hundredths = 0
        for floor, percent in reversed(self.brackets):
            if base > floor:
                hundredths += (base - floor) * percent
                base = floor
        return hundredths // 100

    def land_percent(self, table: Table, player: Player) -> float:
        """What it takes in an average round, as a percentage of the price of one more deed."""
        if self.on != "land" or not self.who.has(table, player):
            return 0.0
        base, typical = self.base(table, player), 200
        more = self.charge(base + typical) - self.charge(base)
        return 100 * more / typical * TIMES_A_ROUND[self.when]

    def settle(self, table: Table, players: Sequence[Player]) -> Asking[None]:
        """Who of `players` pays, who is paid and how much are settled before anyone pays (M4)."""
        bills = [
            (payer, self.to.shares(table, payer, self.charge(self.base(table, payer))))
            for payer in players
            if self.who.has(table, payer)
        ]
        for payer, shares in bills:
            yield from pay_each(table, payer, shares, self.reason, self.square)


class Payout(Due):
    def __init__(self, data: Mapping[str, Any], index: int) -> None:
        super().__init__(data, f"payout_{index + 1}")
        self.amount: int = data["amount"]
        self.pot_percent: int = data["pot_percent"]

    def settle(self, table: Table, players: Sequence[Player]) -> None:
        payees = [player for player in players if not player.out and self.who.has(table, player)]
        share = table.pot * self.pot_percent // 100 // max(len(payees), 1)
        for payee in payees:
            transfer(table, GOVERNMENT, payee, self.amount, self.reason, self.square)
            transfer(table, POT, payee, share, self.reason, self.square)
