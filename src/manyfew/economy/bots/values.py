"""What deeds are worth to a sensible player."""

from collections.abc import Sequence
from typing import Final

from manyfew.economy.board import BOARD, DEEDS, SET_OF
from manyfew.economy.table import Player, Table

POCKET_MONEY: Final = 60
LARGEST_RESERVE: Final = 350


def _bonuses(squares: Sequence[int]) -> list[int]:
    """What holding none, one, two... of a group adds to their prices."""
    bonuses = [40 * max(held - 1, 0) ** 2 for held in range(len(squares) + 1)]
    if BOARD[squares[0]].kind == "street":  # a complete set brings the right to build
        bonuses[-1] = 200 + sum(BOARD[square].price for square in squares)
    return bonuses


BONUSES: Final = {BOARD[square].set: _bonuses(SET_OF[square]) for square in DEEDS}


def reserve(table: Table, player: Player) -> int:
    """The cash to keep against the dearest rent on the board."""
    dearest = 0
    for other in table.players_in:
        if other.sets and other is not player:
            for colour_set in other.sets:
                square = colour_set[-1]
                rent = BOARD[square].rents[table.houses[square]]
                if rent > dearest:
                    dearest = rent
    cash = POCKET_MONEY + dearest // 2
    return cash if cash < LARGEST_RESERVE else LARGEST_RESERVE


def is_enough(table: Table, player: Player, cash: int) -> bool:
    """Whether `cash` would cover the player's reserve."""
    return cash >= LARGEST_RESERVE or cash >= reserve(table, player)


def completes_set(player: Player, square: int) -> bool:
    deed = BOARD[square]
    return deed.kind == "street" and player.held[deed.set] == len(SET_OF[square]) - 1


def worth_of_deed(table: Table, player: Player, square: int) -> int:
    """The most that the player should pay for a deed on the market."""
    deed = BOARD[square]
    held = player.held[deed.set]
    worth = deed.price + deed.price * held // 5
    if deed.kind == "street":
        all_but_one = len(SET_OF[square]) - 1
        if held == all_but_one:
            worth = deed.price * 2
        else:
            for other in table.players_in:
                if other.held[deed.set] == all_but_one:  # it blocks their set
                    worth = deed.price * 3 // 2
    return worth if table.era.deeds_at_par else _by_the_rules(table, player, worth)


def _by_the_rules(table: Table, player: Player, worth: int) -> int:
    """A deed is worth less where land is taxed or rent is taken, and more where rent is raised."""
    return worth * table.era.deed_percent(table, player) // 100


def gain(table: Table, player: Player, gets: Sequence[int], gives: Sequence[int]) -> int:
    """How much better the player's deeds would be after a trade."""
    held = player.held.copy()
    total = _change(table, held, gets, 1) + _change(table, held, gives, -1)
    return total if table.era.deeds_at_par else _by_the_rules(table, player, total)


def _change(table: Table, held: list[int], squares: Sequence[int], by: int) -> int:
    """Count these deeds into `held`, or out of it, and give what that is worth."""
    total = 0
    for square in squares:
        deed = BOARD[square]
        total += by * (deed.price - (deed.lift_cost if square in table.mortgaged else 0))
        bonuses, before = BONUSES[deed.set], held[deed.set]
        total += bonuses[before + by] - bonuses[before]
        held[deed.set] = before + by
    return total
