"""An era's hooks for moving, and for jail."""

from typing import Any

from mypy_extensions import mypyc_attr

from manyfew.economy import turn
from manyfew.economy.board import SQUARES, distance
from manyfew.economy.eras.deed_hooks import DeedHooks
from manyfew.economy.ledger import return_jail_cards
from manyfew.economy.luck import JAIL_CARD
from manyfew.economy.parties import Party
from manyfew.economy.questions import Jail, ask
from manyfew.economy.table import Asking, Player, Table


@mypyc_attr(allow_interpreted_subclasses=True)
class MoveHooks(DeedHooks):
    def __init__(self, rules: dict[str, Any]) -> None:
        super().__init__(rules)
        sole = self.sole_roles
        rights = rules["rights"]
        self.on_doubles = Party(rights["move"]["needs_doubles"])
        self.held_back, self.ahead = Party(rights["pass"]["who"]), Party(rights["pass"]["past"])
        self.restricts_moves = not (self.on_doubles.is_nobody and self.held_back.is_nobody)

        self.jail_turns: int = rules["jail_turns"]
        self.jail_kind: str = rules["jail_kind"]
        self.bail: int = rules["bail"]
        self.labour_times: int = rules["labour_times"]
        self.jail_immune = Party(rules["jail_immune"])
        self.jail_card_fee: int = rules["jail_card_fee"]
        self.jail_card_fee_to = Party(rules["jail_card_fee_to"], sole)
        effects = rules["cards"][JAIL_CARD]["effects"]
        self.has_jail_card = any(effect["do"] == "jail_card" for effect in effects)

    def needs_doubles(self, player: Player) -> bool:
        """Whether the player moves only on doubles."""
        return not self.on_doubles.is_nobody and self.on_doubles.has(player.table, player)

    def travel(self, table: Table, player: Player, first: int, second: int) -> Asking[None]:
        """Move by these dice, and resolve the square."""
        if self.needs_doubles(player) or self.held_back.has(table, player):
            return self._travel_if_allowed(table, player, first, second)
        return turn.advance(table, player, first + second, first + second)

    def _travel_if_allowed(
        self, table: Table, player: Player, first: int, second: int
    ) -> Asking[None]:
        """Some move only on doubles (F3), and some may not pass others freely (F4, X7)."""
        if first != second and self.needs_doubles(player):
            if table.recording:
                table.note("stay", seat=player.seat, reason="peasant")
            return
        roll = steps = first + second
        destination = (player.at + roll) % SQUARES
        ahead = self.ahead.find(table, player) if self.held_back.has(table, player) else []
        for other in turn.in_the_way(player, roll, ahead) if ahead else ():
            if self.rules["rights"]["pass"]["then"] == "jail":
                turn.send_to_jail(table, player, "passing")
                return
            if not (yield from turn.permitted(table, other, player, "pass", destination)):
                steps = distance(player.at, other.at) - 1
                break
        if steps:
            yield from turn.advance(table, player, steps, roll)
        else:
            table.note("stay", seat=player.seat, reason="blocked")

    # Jail

    def is_immune(self, table: Table, player: Player) -> bool:
        """Whether jail never takes this player."""
        return self.jail_immune.has(table, player)

    def sentence(self, table: Table, player: Player) -> int:
        """A new prisoner's term. Where there is no bail, a jail card is used at once and cuts it
        (K7)."""
        if player.jail_cards and self.has_jail_card and self.jail_kind != "bail":
            return_jail_cards(table, player, 1, "used")
            return 1
        return self.jail_turns

    def pay_for_jail_card(self, table: Table, player: Player) -> Asking[None]:
        if self.jail_card_fee_to.word == "fine":
            return self.fine(table, player, self.jail_card_fee, "bail")
        reason = "bail" if self.jail_card_fee_to.account else "bribe"
        return self.jail_card_fee_to.collect(table, player, self.jail_card_fee, reason)

    def jail_turn(self, table: Table, player: Player) -> Asking[bool]:
        """A prisoner's turn. True if they now take a normal one."""
        if self.jail_kind == "bail":
            return (yield from self._seek_release(table, player))
        if self.jail_kind == "labour":
            dues = self.labour_times * sum((yield from turn.roll_dice(table, player, "labour")))
            yield from self.fines_to.collect(table, player, dues, "labour")
            table.landings[player.at] += 1
        if not player.out:
            turn.serve_a_turn(table, player)
        return False

    def _seek_release(self, table: Table, player: Player) -> Asking[bool]:
        """The prisoner pays bail, uses a card, or rolls for doubles (S8)."""
        costs = {
            "pay": self._least_cost(table, player, self.bail),
            "card": self._least_cost(table, player, self.jail_card_fee, self.jail_card_fee_to),
        }
        terms = {"turns_left": player.jail, "bail": self.bail, "card_fee": self.jail_card_fee}
        bribe = self._bribe_price(table, player, self.bail)
        choice = yield from ask(Jail(table, player, costs, {**terms, "bribe": bribe}))
        if choice == "roll":
            yield from self._roll_for_freedom(table, player)
            table.landings[player.at] += 1
            return False
        if choice == "card":
            return_jail_cards(table, player, 1, "used")
            yield from self.pay_for_jail_card(table, player)
        else:
            yield from self.fine(table, player, self.bail, "bail")
        if player.out:
            return False
        turn.free(table, player, "card" if choice == "card" else "bail")
        return True

    def _roll_for_freedom(self, table: Table, player: Player) -> Asking[None]:
        first, second = yield from turn.roll_dice(table, player, "jail")
        if first != second:
            if player.jail > 1:
                turn.serve_a_turn(table, player)
                return
            yield from self.fine(table, player, self.bail, "bail")
        if not player.out:
            turn.free(table, player, "doubles" if first == second else "bail")
            yield from self.travel(table, player, first, second)
