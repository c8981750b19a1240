"""Building, selling, mortgaging and lifting (S9, S10), and what a deed charges (S5).

Each `why_not_...` gives the sentence that forbids its action on one of the player's own deeds, if
they have the cash for it, or None. The actions themselves do not check.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from manyfew.economy.board import BOARD, HOTEL, SET_OF
from manyfew.economy.ledger import set_houses, set_mortgaged, transfer
from manyfew.economy.table import BANK, Player, Table
from manyfew.words import say


def rent(table: Table, owner: Player, square: int, roll: int) -> int:
    if square in table.mortgaged:
        return 0
    deed = BOARD[square]
    if deed.kind == "street":
        houses = table.houses[square]
        return deed.rents[houses] if houses else ground_rent(owner, square)
    charge = deed.rents[owner.held[deed.set] - 1]
    return charge * roll if deed.kind == "utility" else charge


def rent_basis(table: Table, owner: Player, square: int, roll: int, card: int) -> dict[str, Any]:
    """What `rent` goes by, for its event. `card` is the multiple that a card has put on it."""
    deed, houses = BOARD[square], table.houses[square]
    if deed.kind == "utility":
        return roll_basis(deed.rents[owner.held[deed.set] - 1], roll) | {"card": card}
    if deed.kind == "railroad":
        by, count = "railroads", owner.held[deed.set]
    elif houses:
        by, count = ("hotel", 1) if houses == HOTEL else ("houses", houses)
    else:
        by, count = "set" if SET_OF[square] in owner.sets else "street", 0
    return {"by": by, "count": count, "usual": rent(table, owner, square, roll), "card": card}


def roll_basis(times: int, roll: int) -> dict[str, Any]:
    """The `rent_basis` of a rent that is a multiple of a roll."""
    return {"by": "roll", "count": times, "roll": roll, "usual": times * roll, "card": 1}


def ground_rent(owner: Player, square: int) -> int:
    """What a street would charge with no buildings. Other deeds have no ground rent."""
    deed = BOARD[square]
    if deed.kind != "street":
        return 0
    return deed.rents[0] * 2 if SET_OF[square] in owner.sets else deed.rents[0]


def why_not_build(table: Table, player: Player, square: int) -> str | None:
    colour_set, houses = SET_OF[square], table.houses[square]
    if table.era.restricts_building and (forbidden := table.era.forbids_building(player)):
        return forbidden
    if colour_set not in player.sets:
        return say("Houses need a complete colour set of streets.")
    if player.mortgages and not table.mortgaged.isdisjoint(colour_set):
        return say("Lift every mortgage in this colour set first.")
    if houses == HOTEL:
        return say("This street already has a hotel.")
    if table.houses[table.least_built[colour_set[0]]] < houses:
        return say("Build evenly: another street of this set has fewer houses.")
    if table.has_stock_for(square):
        return None
    if houses == HOTEL - 1:
        return say("The bank has no hotel left.")
    return say("The bank has no house left.")


def build(table: Table, player: Player, square: int) -> None:
    transfer(table, player, BANK, BOARD[square].house_cost, "building", square)
    set_houses(table, square, table.houses[square] + 1, "build")


def why_not_sell(table: Table, player: Player, square: int) -> str | None:
    if not table.houses[square]:
        return say("There is no building here to sell.")
    if any(table.houses[other] > table.houses[square] for other in SET_OF[square]):
        return say("Sell evenly: another street of this set has more buildings.")
    return None


def _cannot_break_hotel(table: Table, square: int) -> bool:
    return table.houses[square] == HOTEL and table.houses_left < HOTEL - 1


def sale_price(table: Table, square: int) -> int:
    whole_set = table.built[BOARD[square].set]
    sold = whole_set if _cannot_break_hotel(table, square) else 1
    return sold * BOARD[square].house_cost // 2


def sell(table: Table, player: Player, square: int) -> None:
    if _cannot_break_hotel(table, square):
        sell_whole_set(table, player, square)
    else:
        _sell_down_to(table, player, square, table.houses[square] - 1)


def sell_whole_set(table: Table, player: Player, square: int) -> None:
    for other in SET_OF[square]:
        if table.owners[other] is player:
            _sell_down_to(table, player, other, 0)


def _sell_down_to(table: Table, player: Player, square: int, houses: int) -> None:
    proceeds = (table.houses[square] - houses) * BOARD[square].house_cost // 2
    set_houses(table, square, houses, "sell")
    transfer(table, BANK, player, proceeds, "building_sale", square)


def why_not_mortgage(table: Table, player: Player, square: int) -> str | None:
    if square in table.mortgaged:
        return say("This deed is already mortgaged.")
    if table.is_built_on(square):
        return say("Sell the buildings of this colour set first.")
    return None


def mortgage(table: Table, player: Player, square: int) -> None:
    set_mortgaged(table, square, True, "mortgage")
    transfer(table, BANK, player, BOARD[square].mortgage, "mortgage", square)


def why_not_lift(table: Table, player: Player, square: int) -> str | None:
    return None if square in table.mortgaged else say("This deed is not mortgaged.")


def lift(table: Table, player: Player, square: int) -> None:
    transfer(table, player, BANK, BOARD[square].lift_cost, "lift", square)
    set_mortgaged(table, square, False, "lift")


@dataclass(slots=True)
class Action:
    why_not: Callable[[Table, Player, int], str | None]
    apply: Callable[[Table, Player, int], None]
    amount: Callable[[Table, int], int]  # what it costs or brings
    raises_cash: bool

    def obstacle(self, table: Table, player: Player, square: int) -> str | None:
        """The sentence that forbids this action on any square, or None."""
        if table.owners[square] is not player:
            return say("You do not own {deed}.", deed=table.wording.square(square))
        why, cost = self.why_not(table, player, square), self.amount(table, square)
        if why or self.raises_cash or cost <= player.cash:
            return why
        sums = {"cost": table.wording.money(cost), "cash": table.wording.money(player.cash)}
        return say("It costs {cost}, and you have {cash}.", **sums)

    def choices(self, table: Table, player: Player) -> list[dict[str, int]]:
        """The squares with no `obstacle`, each with its amount."""
        found = []
        for square in player.deeds:
            if not self.why_not(table, player, square):
                amount = self.amount(table, square)
                if self.raises_cash or amount <= player.cash:
                    found.append({"square": square, "amount": amount})
        return found


BUILD: Final = Action(why_not_build, build, lambda _, square: BOARD[square].house_cost, False)
ACTIONS: Final = {
    "build": BUILD,
    "sell": Action(why_not_sell, sell, sale_price, True),
    "mortgage": Action(why_not_mortgage, mortgage, lambda _, square: BOARD[square].mortgage, True),
    "lift": Action(why_not_lift, lift, lambda _, square: BOARD[square].lift_cost, False),
}
