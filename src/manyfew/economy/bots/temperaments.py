"""The two temperaments. They differ only in how they use power over others."""

from typing import Any, Final

from manyfew.economy.board import BOARD, SQUARES
from manyfew.economy.bots.sensible import Sensible
from manyfew.economy.bots.working import most_profitable_rate, word_for
from manyfew.economy.day import RATES, USUAL_RATE, Cast, Day, Word
from manyfew.economy.table import Player, Table

MODEST_RATE: Final = 25


class SelfInterested(Sensible):
    """Takes every advantage that the era gives it, and permits what pays it."""

    def permit(self, table: Table, player: Player, facts: dict[str, Any]) -> bool:
        asker: Player = table.players[facts["asker"]]
        square = facts["square"]
        if facts["action"] == "buy":  # half of the rent is welcome, unless it wants that set
            return not player.held[BOARD[square].set]
        if facts["action"] == "build":  # so is half of a higher rent, unless it makes a rival
            return 3 * asker.net_worth < 2 * player.net_worth
        if facts["action"] == "advance":  # only to where there is rent to pay
            return table.owners[square] not in (None, asker)
        stop = (player.at - 1) % SQUARES
        if table.owners[square] is player:
            return True
        earns_salary = square < asker.at <= stop
        return not earns_salary and (table.owners[stop] is not player or stop == asker.at)

    def bribe(self, table: Table, player: Player, facts: dict[str, Any]) -> bool:
        return bool(facts["price"] < facts["fine"])

    def seize(self, table: Table, player: Player, facts: dict[str, Any]) -> bool:
        return bool(player.cash >= facts["price"])

    def grant(self, table: Table, player: Player, facts: dict[str, Any]) -> dict[str, int]:
        return {str(square): player.seat for square in facts["squares"]}

    def rate(self, table: Table, player: Player, day: Day) -> int:
        words = table.words if table.in_meeting else {}
        return most_profitable_rate(day, table.last_day, player.seat, words)

    def word(self, table: Table, player: Player, cast: Cast) -> Word:
        """Hold out for a low rate, and on the day do what pays (T6)."""
        return word_for(cast, MODEST_RATE)


class FairMinded(Sensible):
    """Permits everything, pays its fines, forces no sale, hands out to the poorest, and takes
    little of the work of those who get none of it back."""

    def permit(self, table: Table, player: Player, facts: dict[str, Any]) -> bool:
        return True

    def bribe(self, table: Table, player: Player, facts: dict[str, Any]) -> bool:
        return False

    def seize(self, table: Table, player: Player, facts: dict[str, Any]) -> bool:
        return False

    def grant(self, table: Table, player: Player, facts: dict[str, Any]) -> dict[str, int]:
        worth = {other.seat: other.net_worth for other in table.players_in}
        grants = {}
        for square in facts["squares"]:
            grants[str(square)] = poorest = min(worth, key=worth.__getitem__)
            worth[poorest] += BOARD[square].price
        return grants

    def rate(self, table: Table, player: Player, day: Day) -> int:
        """Ask for a fair rate, and at the meeting come down to the lowest rate that any payer has
        named."""
        fair = USUAL_RATE if set(day.payers) <= set(day.receivers) else MODEST_RATE
        words = table.words.values() if table.in_meeting else ()
        return min([fair, *(word for word in words if isinstance(word, int))])

    def word(self, table: Table, player: Player, cast: Cast) -> Word:
        """Promise to work at any rate for a take that is shared with this player."""
        return word_for(cast, RATES[-1] if player.seat in cast.receivers else USUAL_RATE)

    def works(self, table: Table, player: Player, day: Day) -> bool:
        """Keep a word. With none, work when that pays, and also for a take that this player shares
        in, while half of the others did."""
        if (promised := day.promised(player.seat)) is not None:
            return promised
        if super().works(table, player, day):
            return True
        if player.seat not in day.receivers:
            return False
        last = table.last_day
        others = [last.worked(seat) for seat in last.present if seat != player.seat] if last else []
        return 2 * sum(others) >= len(others)
