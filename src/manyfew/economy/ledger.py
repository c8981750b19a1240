"""The only ways in which money, deeds, buildings and jail cards move. Each leaves an entry."""

from collections.abc import Sequence

from manyfew.economy.board import SET_OF
from manyfew.economy.player import Account, label
from manyfew.economy.table import BANK, GOVERNMENT, POT, Player, Table


def transfer(
    table: Table, payer: Account, payee: Account, amount: int, reason: str, at: int | None = None
) -> None:
    """Move money that the payer has. `at` is the square that it is about."""
    if not amount or payer is payee:  # M4
        return
    if type(payer) is Player:
        payer.cash -= amount
    elif payer == POT:
        table.pot -= amount
    if type(payee) is Player:
        if payee.out:  # M8
            payee = BANK
        else:
            payee.cash += amount
    elif payee == POT:
        table.pot += amount
    if payer is payee:  # the bank keeps what it owed to a player who is out
        return
    if table.recording:
        source, to = label(payer), label(payee)
        facts = {"from": source, "to": to, "amount": amount, "reason": reason, "square": at}
        table.events.append(table.dated("money", facts))
    if table.era.watches_payments:
        table.era.after_payment(table, payee, amount)


def split(table: Table, payer: Account, payees: Sequence[Player], amount: int, reason: str) -> None:
    """Equal shares, the odd dollars staying where they came from (M3)."""
    for payee in payees:
        transfer(table, payer, payee, amount // len(payees), reason)


def move_deed(table: Table, square: int, owner: Player | None, reason: str) -> None:
    """Move a deed. With no `owner` it goes to the market, or to the state in an era where the state
    holds it."""
    former = table.owners[square]
    if former is owner:
        return
    table.set_owner(square, owner)
    if table.recording:
        # The state takes up its deeds only as the first era opens.
        nobody = "state" if square in table.era.state_deeds and table.stage != "new" else "market"
        holders = {"from": label(former or nobody), "to": label(owner or nobody)}
        table.note("deed", square=square, **holders, reason=reason)


def set_houses(table: Table, square: int, houses: int, reason: str) -> None:
    owner, change = table.owners[square], houses - table.houses[square]
    table.set_houses(square, houses)
    if table.recording and owner and change:
        facts = {"square": square, "houses": houses, "change": change, "reason": reason}
        table.note("buildings", seat=owner.seat, **facts)


def set_mortgaged(table: Table, square: int, mortgaged: bool, reason: str) -> None:
    owner = table.owners[square]
    if owner and mortgaged != (square in table.mortgaged):
        table.set_mortgaged(square, owner, mortgaged)
        if table.recording:
            facts = {"square": square, "mortgaged": mortgaged, "reason": reason}
            table.note("mortgage", seat=owner.seat, **facts)


def take_deed(table: Table, square: int, owner: Player | None, reason: str) -> None:
    """A deed that is taken loses its mortgage, and its set loses every building (E3)."""
    if table.is_built_on(square):
        for other in SET_OF[square]:
            set_houses(table, other, 0, "confiscation")
    if square in table.mortgaged:
        set_mortgaged(table, square, False, "cancelled")
    move_deed(table, square, owner, reason)


def keep_jail_card(table: Table, player: Player, deck: str) -> None:
    table.luck.withhold_jail_card(deck)
    player.jail_cards += (deck,)
    table.note("jail_card", seat=player.seat, change=1, reason="drawn")


def return_jail_cards(table: Table, player: Player, count: int, reason: str) -> None:
    for deck in player.jail_cards[:count]:
        table.luck.return_jail_card(deck)
    if count:
        player.jail_cards = player.jail_cards[count:]
        table.note("jail_card", seat=player.seat, change=-count, reason=reason)


def pass_jail_cards(table: Table, giver: Player, taker: Player, count: int) -> None:
    if count:
        taker.jail_cards += giver.jail_cards[:count]
        giver.jail_cards = giver.jail_cards[count:]
        table.note("jail_card", seat=giver.seat, change=-count, reason="trade")
        table.note("jail_card", seat=taker.seat, change=count, reason="trade")


def pool_cash(table: Table, players: Sequence[Player], odd_dollars_to: Account) -> None:
    """Level the players' cash. Only the differences move, so the ledger shows who gave and got."""
    share, odd = divmod(sum(player.cash for player in players), len(players))
    gaps = [(each, each.cash - share - odd * (each is odd_dollars_to)) for each in players]
    for player, gap in gaps:
        transfer(table, player, GOVERNMENT, max(gap, 0), "pooling")
    for player, gap in gaps:
        transfer(table, GOVERNMENT, player, max(-gap, 0), "pooling")
    if odd_dollars_to not in players:
        transfer(table, GOVERNMENT, odd_dollars_to, odd, "pooling")
