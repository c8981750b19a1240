"""How a sensible bot trades: for complete sets, and splitting the gain."""

from typing import Final

from manyfew.economy import commands
from manyfew.economy.board import COLOUR_SETS
from manyfew.economy.bots.bot import Command
from manyfew.economy.bots.values import POCKET_MONEY, gain
from manyfew.economy.game import Game
from manyfew.economy.offers import Offer
from manyfew.economy.table import Player, Table
from manyfew.economy.trades import why_not_trade

JAIL_CARD_WORTH: Final = 40
PATIENCE: Final = 10  # rounds before it asks again someone who did not agree


def rebuffed(table: Table, player: Player, other: Player) -> bool:
    last = player.unanswered.get(other.seat)
    return last is not None and table.turn_count - last < PATIENCE * len(table.players)


def reply(game: Game, player: Player) -> Command | None:
    """Answer an offer to the player, or withdraw one of theirs that has turned bad."""
    table = game.table
    for offer in table.offers.values():
        if offer.receiver is player:
            if why_not_trade(table, offer) or not _is_good(table, offer, player):
                return {"do": "decline", "offer": offer.id}
            if not commands.why_not_accept(table, game.pending, offer):
                return {"do": "accept", "offer": offer.id}
        elif offer.sender is player and _has_turned_bad(table, offer):
            return {"do": "withdraw", "offer": offer.id}
    return None


def _gains(table: Table, offer: Offer) -> tuple[int, int]:
    """What the sender and the receiver would each gain."""
    give, take = offer.give, offer.take
    cash = give.cash - take.cash + JAIL_CARD_WORTH * (give.jail_cards - take.jail_cards)
    return (
        gain(table, offer.sender, take.deeds, give.deeds) - cash,
        gain(table, offer.receiver, give.deeds, take.deeds) + cash,
    )


def _has_turned_bad(table: Table, offer: Offer) -> bool:
    just_made = offer.sender.unanswered.get(offer.receiver.seat) == table.turn_count
    return not just_made and (bool(why_not_trade(table, offer)) or _gains(table, offer)[0] < 0)


def _is_good(table: Table, offer: Offer, player: Player) -> bool:
    theirs, mine = _gains(table, offer)
    cash_after = player.cash + offer.give.cash - offer.take.cash
    return mine > 0 and 2 * mine >= theirs and cash_after >= min(player.cash, POCKET_MONEY)


def propose(table: Table, player: Player, other: Player) -> Command | None:
    """An offer for the streets that the player lacks of a set, if `other` has them all."""
    if not (table.era.trading and other.deeds):
        return None
    mine, theirs = player.held, other.held
    shared = []
    for colour_set in COLOUR_SETS:
        first = colour_set[0]
        if mine[first] and theirs[first] and mine[first] + theirs[first] == len(colour_set):
            shared.append(colour_set)
    return _offer_for(table, player, other, shared) if shared else None


def _offer_for(
    table: Table, player: Player, other: Player, shared: list[tuple[int, ...]]
) -> Command | None:
    """The two of them hold each of the `shared` sets between them."""
    if rebuffed(table, player, other) or commands.why_not_offer(table, player):
        return None
    if not table.era.may_trade(table, other):
        return None
    if any(each.sender is player and each.receiver is other for each in table.offers.values()):
        return None
    for wanted_set in shared:
        wanted = [square for square in wanted_set if table.owners[square] is other]
        # A swap that completes a set for each comes first; failing that, cash.
        swaps = [colour_set for colour_set in shared if colour_set != wanted_set]
        swaps.append(())
        for given_set in swaps:
            given = [square for square in given_set if table.owners[square] is player]
            if offer := _even_offer(table, player, other, given, wanted):
                return offer
    return None


def _even_offer(
    table: Table, player: Player, other: Player, given: list[int], wanted: list[int]
) -> Command | None:
    taker, more = (player, other)[len(given) > len(wanted)], abs(len(wanted) - len(given))
    if more and not table.era.has_room_for(table, taker, more):
        return None
    mine, theirs = gain(table, player, wanted, given), gain(table, other, given, wanted)
    cash = (mine - theirs) // 20 * 10  # splits the gain, to the nearest $10 below
    payer = player if cash > 0 else other
    if mine + theirs < POCKET_MONEY or (cash and payer.cash - abs(cash) < POCKET_MONEY):
        return None
    return {
        "do": "offer",
        "to": other.seat,
        "give": {"cash": max(cash, 0), "deeds": given},
        "take": {"cash": max(-cash, 0), "deeds": wanted},
    }
