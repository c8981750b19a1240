"""An era's hooks for money: caps, commissions, fines, bribes, taxes, levies and the pot."""

from collections.abc import Iterable, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from manyfew.economy.debts import pay_each
from manyfew.economy.eras.dues import Levy, Payout
from manyfew.economy.ledger import split, transfer
from manyfew.economy.parties import FINE, Party
from manyfew.economy.player import Account
from manyfew.economy.questions import Bribe, ask
from manyfew.economy.table import GOVERNMENT, POT, Asking, Player, Table
from manyfew.economy.voice import Voice, sole_roles
from manyfew.economy.words import Wording


@mypyc_attr(allow_interpreted_subclasses=True)
class MoneyHooks:
    def __init__(self, rules: dict[str, Any]) -> None:
        self.rules = rules
        sole = self.sole_roles = sole_roles(rules)
        self.salary: int = rules["salary"]
        self.luxury_tax: int = rules["luxury_tax"]
        self.income_tax_percent: int = rules["income_tax_percent"]
        self.income_tax_most: int = rules["income_tax_most"]
        self.fines_to = Party(rules["fines_to"], sole)
        self.taxes_to = Party(rules["taxes_to"], sole)
        self.free_parking = Party(rules["free_parking"])
        self.cap: int = rules["cap"]
        self.cap_exempt = Party(rules["cap_exempt"])
        self.commission_percent: int = rules["commission_percent"]
        self.commission_on: str = rules["commission_on"]
        self.watches_payments = bool(self.cap or self.commission_percent)
        self.bribe: int = rules["bribe"]
        self.levies = [Levy(each, index, sole) for index, each in enumerate(rules["levies"])]
        payouts = [Payout(each, index) for index, each in enumerate(rules["payouts"])]
        self.dues: list[Levy | Payout] = [*self.levies, *payouts]
        self.has_arrival_dues = any(due.when != "round" for due in self.dues)

    def voice(self, wording: Wording) -> Voice:
        return Voice(self.rules, wording)

    def after_payment(self, table: Table, payee: Account, amount: int) -> None:
        """Called straight after any money has moved."""
        if isinstance(payee, Player):
            # The first purses are dealt in full, and the opening caps them (E1).
            if self.cap and table.stage != "new":
                self._apply_cap(table, payee)
        elif self.commission_percent and payee == self.commission_on and not table.banker.out:
            commission = amount * self.commission_percent // 100
            transfer(table, payee, table.banker, commission, "commission")

    def _apply_cap(self, table: Table, player: Player) -> None:
        if 0 < self.cap < player.cash and not self.cap_exempt.has(table, player):
            transfer(table, player, GOVERNMENT, player.cash - self.cap, "confiscation")

    def fine(self, table: Table, player: Player, amount: int, reason: str) -> Asking[None]:
        """Collect a payment that names no payee, or else a bribe to the Banker (P5)."""
        if self.bribe:
            return self._fine_all(table, [player], amount, reason)
        return self.fines_to.collect(table, player, amount, reason, player.at)

    def fine_each(
        self, table: Table, players: Sequence[Player], amount: int, reason: str
    ) -> Asking[None]:
        """Fine several players by one rule."""
        if self.fines_to.account:
            for player in players:
                yield from self.fine(table, player, amount, reason)
        else:
            yield from self._fine_all(table, players, amount, reason)

    def _fine_all(
        self, table: Table, players: Sequence[Player], amount: int, reason: str
    ) -> Asking[None]:
        """Who gets the fines is settled before the first is paid (M4)."""
        bills = [(player, self.fines_to.shares(table, player, amount)) for player in players]
        for player, shares in bills:
            banker, price = table.banker, self._bribe_price(table, player, amount)
            if price is not None:
                costs = {False: owed(player, shares), True: price}
                terms = {"fine": amount, "reason": reason, "price": price, "banker": banker.seat}
                paid = yield from ask(Bribe(table, player, costs, terms))
                table.note("bribe", seat=player.seat, **terms, paid=paid)
                if paid:
                    yield from pay_each(table, player, [(banker, price)], "bribe", player.at)
                    continue
            yield from pay_each(table, player, shares, reason, player.at)

    def _bribe_price(self, table: Table, player: Player, fine: int) -> int | None:
        if not (self.bribe and fine) or table.banker.out or player.out:
            return None
        return 0 if player is table.banker else self.bribe

    def _least_cost(self, table: Table, player: Player, amount: int, to: Party = FINE) -> int:
        """The least that a payment `to` somebody can cost."""
        payee = self.fines_to if to.word == "fine" else to
        cost = amount if payee.account else owed(player, payee.shares(table, player, amount))
        price = self._bribe_price(table, player, amount) if to.word == "fine" else None
        return cost if price is None else min(cost, price)

    def tax(self, table: Table, player: Player, amount: int) -> Asking[None]:
        """Collect what a tax square demands."""
        if self.taxes_to.word == "fine":
            return self.fine(table, player, amount, "tax")
        return self.taxes_to.collect(table, player, amount, "tax", player.at)

    def pay_out_pot(self, table: Table, player: Player) -> None:
        """Pay out the pot, since this player has landed on Free Parking."""
        split(table, POT, self.free_parking.find(table, player), table.pot, "pot")

    def arrival_dues(self, table: Table, player: Player, passed_go: bool) -> Asking[None]:
        """Levies and payouts at Go, and on the square just reached."""
        at_go = [due for due in self.dues if passed_go and due.when == "go"]
        here = [due for due in self.dues if due.square == player.at]
        return _settle(table, at_go + here, [player])

    def round_dues(self, table: Table) -> Asking[None]:
        return _settle(table, [due for due in self.dues if due.when == "round"], table.players_in)


def _settle(table: Table, dues: Iterable[Levy | Payout], players: Sequence[Player]) -> Asking[None]:
    for due in dues:
        yield from due.settle(table, players) or ()


def owed(player: Player, shares: list[tuple[Account, int]]) -> int:
    """Paying yourself is no payment (M4)."""
    return sum(amount for payee, amount in shares if payee is not player)
