"""Payments that a player must make, whether they have the cash or not (M6 to M8)."""

from typing import Any, Final

from manyfew.economy import deeds
from manyfew.economy.board import BOARD, DEEDS
from manyfew.economy.ledger import move_deed, return_jail_cards, set_mortgaged, transfer
from manyfew.economy.player import Account, label
from manyfew.economy.questions import Debt
from manyfew.economy.table import BANK, DONE, Asking, Player, Table

CHEAPEST_FIRST: Final = sorted(DEEDS, key=lambda square: BOARD[square].price)


def pay(
    table: Table, payer: Player, payee: Account, amount: int, reason: str, at: int | None = None
) -> Asking[None]:
    if payer.out or payer is payee:
        return DONE
    if payer.cash < amount:
        return _pay_debt(table, payer, payee, amount, reason, at)
    transfer(table, payer, payee, amount, reason, at)
    return DONE


def pay_each(
    table: Table, payer: Player, shares: list[tuple[Account, int]], reason: str, at: int | None
) -> Asking[None]:
    """Pay several payees, one at a time (M4)."""
    for payee, amount in shares:
        yield from pay(table, payer, payee, amount, reason, at)


def _pay_debt(
    table: Table, payer: Player, payee: Account, amount: int, reason: str, at: int | None
) -> Asking[None]:
    yield from _pay_when_short(table, payer, payee, amount, reason, at)


def pay_rent(
    table: Table,
    player: Player,
    owner: Player,
    shares: list[tuple[Account, int]],
    percent: int = 100,
) -> Asking[None]:
    """Announce one bill, at `percent` of the usual rent, then pay its shares in order (M4). If it
    bankrupts, say what was paid."""
    if table.recording and (bill := _bill(player, owner, shares))["amount"]:
        bill["basis"] = table.rent_basis | {"percent": percent}
        table.events.append(table.dated("rent", bill))
    payee, amount = shares[0]
    if len(shares) > 1 or player.cash < amount:
        return _pay_shares(table, player, owner, shares)
    transfer(table, player, payee, amount, "rent", player.at)
    return DONE


def _pay_shares(
    table: Table, player: Player, owner: Player, shares: list[tuple[Account, int]]
) -> Asking[None]:
    square = player.at
    for index, (payee, amount) in enumerate(shares):
        if player.cash >= amount or payee is player:
            transfer(table, player, payee, amount, "rent", square)
            continue
        last = yield from _pay_when_short(table, player, payee, amount, "rent", square)
        if player.out:
            if table.recording:
                paid = [share for share in shares[:index] if share[0] is not player]
                part = _bill(player, owner, [*paid, (payee, last)])
                due = sum(amount for _, amount in shares)
                table.note("rent_unpaid", **part | {"amount": due, "paid": part["amount"]})
            return


def _bill(player: Player, owner: Player, shares: list[tuple[Account, int]]) -> dict[str, Any]:
    total, listed = 0, []
    for payee, amount in shares:
        if amount:
            total += amount
            listed.append({"to": label(payee), "amount": amount})
    seat, square = player.seat, player.at
    return {"seat": seat, "square": square, "owner": owner.seat, "amount": total, "shares": listed}


def _pay_when_short(
    table: Table, payer: Player, payee: Account, amount: int, reason: str, at: int | None
) -> Asking[int]:
    """Raise the cash for a debt, or go bankrupt. Gives what was paid."""
    if isinstance(payee, Player) and payee.out:
        payee = BANK
    if payer.cash + table.raisable(payer) >= amount:
        facts = {"amount": amount, "to": label(payee), "reason": reason, "square": at}
        yield [Debt(table, payer, facts)]
        _raise_cash(table, payer, amount)
    if payer.cash < amount:
        return _go_bankrupt(table, payer, payee, reason, at)
    transfer(table, payer, payee, amount, reason, at)
    return amount


def _raise_cash(table: Table, player: Player, amount: int) -> None:
    """Mortgage the cheapest deed, or else sell where most is built; of equals, the first (M6)."""
    for square in CHEAPEST_FIRST:
        is_free = table.owners[square] is player and square not in table.mortgaged
        if is_free and not table.is_built_on(square):
            if player.cash >= amount:
                return
            deeds.mortgage(table, player, square)
    while player.cash < amount and (most_built := _most_built(table, player)) is not None:
        deeds.sell(table, player, most_built)
        if not table.is_built_on(most_built):
            _raise_cash(table, player, amount)  # that set can now be mortgaged


def _most_built(table: Table, player: Player) -> int | None:
    found, most = None, 0
    for square in player.deeds:
        if table.houses[square] > most:
            found, most = square, table.houses[square]
    return found


def _go_bankrupt(table: Table, player: Player, payee: Account, reason: str, at: int | None) -> int:
    """Everything is sold and mortgaged, and the payee gets the cash, which is returned (M7)."""
    for square in player.deeds:
        if table.houses[square]:
            deeds.sell_whole_set(table, player, square)
    for square in player.deeds:
        if square not in table.mortgaged:
            deeds.mortgage(table, player, square)
    # Out first, so that a Banker takes no commission on their own last payment.
    table.set_out(player, "bankrupt")
    paid = player.cash
    transfer(table, player, payee, paid, reason, at)
    for square in list(player.deeds):
        set_mortgaged(table, square, False, "cancelled")
        move_deed(table, square, None, "bankruptcy")
    leave_play(table, player, "bankrupt", payee)
    return paid


def leave_play(table: Table, player: Player, how: str, creditor: Account | None = None) -> None:
    table.set_out(player, how)
    player.times_out = player.times_out | {how: player.times_out.get(how, 0) + 1}
    player.jail = player.skips = 0
    return_jail_cards(table, player, len(player.jail_cards), "returned")
    table.note("out", seat=player.seat, how=how, creditor=creditor and label(creditor))
