"""What makes an offer good, and carrying it out (S11)."""

from manyfew.economy.ledger import move_deed, pass_jail_cards, transfer
from manyfew.economy.offers import Offer
from manyfew.economy.table import Player, Table
from manyfew.words import say


def why_not_trade(table: Table, offer: Offer) -> str | None:
    return _why_not_swap(table, offer, offer.sender) or _why_not_swap(table, offer, offer.receiver)


def _why_not_swap(table: Table, offer: Offer, player: Player) -> str | None:
    gives, gets = (offer.give, offer.take) if player is offer.sender else (offer.take, offer.give)
    name, wording = player.name, table.wording
    if player.out:
        return say("{name} is out.", name=name)
    if not table.era.may_trade(table, player):
        return say("{name} may not trade in {era}.", name=name, era=table.era.title)
    if player.cash < gives.cash:
        return say("{name} has only {cash}.", name=name, cash=wording.money(player.cash))
    if len(player.jail_cards) < gives.jail_cards:
        return say("{name} does not hold that many jail cards.", name=name)
    gained = len(gets.deeds) - len(gives.deeds)
    if gained > 0 and not table.era.has_room_for(table, player, gained):
        return say("{name} may not own that many deeds.", name=name)
    for square in gives.deeds:
        if table.owners[square] is not player:
            return say("{name} does not own {deed}.", name=name, deed=wording.square(square))
        if (square in table.mortgaged) != (square in offer.mortgaged):
            deed = wording.square(square)
            return say("The mortgage on {deed} has changed since this offer.", deed=deed)
        if table.is_built_on(square):
            deed = wording.square(square)
            return say("{deed} cannot be traded while its set has buildings.", deed=deed)
    return None


def close(table: Table, offer: Offer, how: str) -> None:
    del table.offers[offer.id]
    if table.recording:
        table.note("offer_closed", offer=offer.to_json(), how=how)


def carry_out(table: Table, offer: Offer) -> None:
    close(table, offer, "accepted")
    asked = offer.sender.unanswered.items()
    offer.sender.unanswered = {seat: turn for seat, turn in asked if seat != offer.receiver.seat}
    for giver, taker, bundle in (
        (offer.sender, offer.receiver, offer.give),
        (offer.receiver, offer.sender, offer.take),
    ):
        transfer(table, giver, taker, bundle.cash, "trade")
        pass_jail_cards(table, giver, taker, bundle.jail_cards)
        for square in bundle.deeds:
            move_deed(table, square, taker, "trade")
    drop_stale(table)


def drop_stale(table: Table) -> None:
    for offer in list(table.offers.values()):
        if table.stage != "turns" or why_not_trade(table, offer):
            close(table, offer, "lapsed")
