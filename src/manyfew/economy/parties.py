"""Whom a rule is about: a document's words for people and accounts, made ready for play."""

from collections.abc import Callable, Collection, Sequence
from typing import Final

from manyfew.economy.debts import pay, pay_each
from manyfew.economy.player import Account
from manyfew.economy.table import BANK, GOVERNMENT, POT, Asking, Player, Table

# Given the table, the player whom the rule is about, and a player: whether that one is meant.
Test = Callable[[Table, Player, Player], bool]


def _is_poorest(table: Table, _: Player, player: Player) -> bool:
    worth = player.net_worth
    return all(worth <= other.net_worth for other in table.players_in)


def _is_richest(table: Table, _: Player, player: Player) -> bool:
    worth = player.net_worth
    return all(worth >= other.net_worth for other in table.players_in)


TESTS: Final[dict[str, Test]] = {
    "all": lambda table, subject, player: True,
    "you": lambda table, subject, player: player is subject,
    "owner": lambda table, subject, player: player is subject,
    "banker": lambda table, subject, player: player is table.banker,
    "landlords": lambda table, subject, player: bool(player.deeds),
    "poorer": lambda table, subject, player: player.cash < subject.cash,
    "poorest": _is_poorest,
    "richest": _is_richest,
}
SOLE: Final = ("you", "owner", "banker")


class Party:
    """Everybody whom any of its `words` means. `sole_roles` are those that one player holds."""

    def __init__(self, words: str | Sequence[str], sole_roles: Collection[str] = ()) -> None:
        self.words = (words,) if isinstance(words, str) else tuple(words)
        self.word = self.words[0] if len(self.words) == 1 else ""
        self.is_nobody = self.words in ((), ("nobody",))
        self.is_everyone = self.word == "all"
        self.is_sole = self.word in SOLE or self.word in sole_roles
        self.account = next((each for each in (BANK, GOVERNMENT, POT) if each == self.word), None)
        self._tests = [TESTS[word] for word in self.words if word in TESTS]

    def has(self, table: Table, player: Player) -> bool:
        if self.is_nobody:
            return False
        if self._tests:
            return self._means(table, player, player)
        return player.rank in self.words or player.group in self.words

    def _means(self, table: Table, subject: Player, player: Player) -> bool:
        if self.is_everyone or player.rank in self.words or player.group in self.words:
            return True
        for test in self._tests:  # noqa: SIM110 (a generator would double the time)
            if test(table, subject, player):
                return True
        return False

    def find(self, table: Table, subject: Player) -> Sequence[Player]:
        """The party's players who are in, in seat order. `subject` is who "you" or "the owner"
        is."""
        if self.is_everyone:
            return table.players_in
        if self.word == "you":
            return [] if subject.out else [subject]
        if self._tests:
            return [player for player in table.players_in if self._means(table, subject, player)]
        words = self.words
        return [
            player for player in table.players_in if player.rank in words or player.group in words
        ]

    def first(self, table: Table, subject: Player) -> Player | None:
        """The first who is in, clockwise from `subject` itself."""
        if not self.is_nobody:
            for player in table.starting_with(subject.seat):
                if self._means(table, subject, player):
                    return player
        return None

    def payees(self, table: Table, subject: Player) -> Sequence[Account]:
        """What is owed to one particular player goes to the bank while they are out (M8)."""
        if self.account:
            return (self.account,)
        if self.is_sole:
            for player in table.players:
                if self._means(table, subject, player):
                    return (BANK if player.out else player,)
        return self.find(table, subject)

    def shares(self, table: Table, subject: Player, amount: int) -> list[tuple[Account, int]]:
        """A debt in equal parts, without the odd dollars. With nobody to pay, the bank has it."""
        if self.word == "owner":
            return [(subject, amount)]
        payees = self.payees(table, subject) or (BANK,)
        return [(payee, amount // len(payees)) for payee in payees]

    def collect(
        self, table: Table, payer: Player, amount: int, reason: str, at: int | None = None
    ) -> Asking[None]:
        if self.account:
            return pay(table, payer, self.account, amount, reason, at)
        return pay_each(table, payer, self.shares(table, payer, amount), reason, at)


YOU: Final = Party("you")
EACH_PLAYER: Final = Party("all")
FINE: Final = Party("fine")
NOBODY: Final = Party("nobody")
