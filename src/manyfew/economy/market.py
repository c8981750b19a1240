"""Buying a deed from the market, at its price or at auction (S3, S4)."""

from operator import attrgetter

from manyfew.economy.board import BOARD
from manyfew.economy.ledger import move_deed, transfer
from manyfew.economy.questions import Bid, Buy
from manyfew.economy.table import BANK, Asking, Player, Question, Table


def chance_to_buy(table: Table, player: Player, square: int, auction: bool) -> Buy | None:
    """The question whether to buy a deed. Only a player who could find the money is asked. They are
    told whether a no leads to an `auction`."""
    price = BOARD[square].price
    if player.cash < price and player.cash + table.raisable(player) < price:
        return None
    return Buy(table, player, {"square": square, "price": price, "auction": auction})


def buy(table: Table, player: Player, square: int, price: int, reason: str = "purchase") -> None:
    transfer(table, player, BANK, price, reason, square)
    move_deed(table, square, player, reason)


def auction(table: Table, square: int, first: Player) -> Asking[None]:
    """Auction a deed by sealed bids. Of equal bids the earliest wins, counting clockwise and
    starting with `first`."""
    table.note("auction", square=square)
    facts, era = {"square": square, "price": BOARD[square].price}, table.era
    questions: list[Question] = [
        Bid(table, player, facts)
        for player in table.starting_with(first.seat)
        if (player.cash or table.raisable(player)) and era.may_bid(table, player)
    ]
    if questions:
        yield questions
    bids = [bid for bid in questions if bid.answer]
    bids.sort(key=attrgetter("answer"), reverse=True)
    runner_up = bids[1].answer if len(bids) > 1 else 0
    price = min(bids[0].answer, runner_up + 1) if bids else 0
    if table.recording:
        listed = [{"seat": bid.seat, "bid": bid.answer} for bid in bids]
        winner = bids[0].seat if bids else None
        table.note("auction_closed", square=square, bids=listed, winner=winner, price=price)
    if bids:
        buy(table, bids[0].player, square, price, "auction")
