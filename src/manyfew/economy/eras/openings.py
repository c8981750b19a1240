"""The steps that an era's opening can take. A document's step is the function of its name."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from manyfew.economy import market
from manyfew.economy.board import DEEDS, ESSENTIALS, STREETS
from manyfew.economy.ledger import move_deed, pool_cash, set_houses, take_deed, transfer
from manyfew.economy.parties import Party
from manyfew.economy.questions import Grant, Keep, ask
from manyfew.economy.table import GOVERNMENT, POT, Asking, Player, Question, Table

DEEDS_OF_KIND: Final = {"nothing": (), "essentials": ESSENTIALS, "streets": STREETS, "all": DEEDS}
Step = Mapping[str, Any]


def pool(table: Table, step: Step) -> None:
    pool_cash(table, table.players_in, POT)


def give(table: Table, step: Step) -> None:
    for player in Party(step["who"]).find(table, table.banker):
        transfer(table, GOVERNMENT, player, step["amount"], "gift")


def take_pot(table: Table, step: Step) -> None:
    transfer(table, POT, GOVERNMENT, table.pot, "confiscation")


def raze(table: Table, step: Step) -> None:
    for square in STREETS:
        if table.houses[square]:
            set_houses(table, square, 0, "confiscation")


def nationalise(table: Table, step: Step) -> Asking[None]:
    taken = [] if step["deeds"] == "streets" else list(ESSENTIALS)
    if step["deeds"] != "essentials":
        taken += yield from _choose_streets(table, step["keep"])
    if step["raze"]:
        raze(table, step)
    for square in sorted(taken):
        if owner := table.owners[square]:
            take_deed(table, square, None, "confiscation")
            transfer(table, GOVERNMENT, owner, step["compensation"], "compensation", square)


def level_streets(table: Table, step: Step) -> Asking[None]:
    """Level the streets. Those with too many choose which to keep (O3)."""
    players = table.players_in
    each = sum(len(player.streets) for player in players) // len(players)
    spare = yield from _choose_streets(table, each)
    _deal_hands(table, spare, [(player, each - len(player.streets)) for player in players])


def deal(table: Table, step: Step) -> None:
    """Whole rounds of dealing. With too few for one, the first share alone is dealt (X3, X4)."""
    squares = [s for s in DEEDS_OF_KIND[step["deeds"]] if step["unowned"] or table.owners[s]]
    weights: dict[Player, int] = {}
    for share in step["shares"]:
        for player in Party(share["who"]).find(table, table.banker):
            weights.setdefault(player, share["weight"])
    if rounds := len(squares) // max(sum(weights.values()), 1):
        hands = [(player, weight * rounds) for player, weight in weights.items()]
    else:
        first = Party(step["shares"][0]["who"]).find(table, table.banker)
        hands = [(player, min(weights[player], len(squares) // len(first))) for player in first]
    _deal_hands(table, squares, hands)


def hand_out(table: Table, step: Step) -> Asking[None]:
    """The Banker gives away, raffles, auctions or leaves each unowned essential (P2)."""
    banker = table.banker
    squares = [square for square in ESSENTIALS if not table.owners[square]]
    if not squares:
        return
    choices = yield from ask(Grant(table, banker, squares))
    for square in squares:
        choice = choices[str(square)]
        how, taker = choice, None
        if isinstance(choice, int):
            how, taker = "give", table.players[choice]
        elif choice == "lots":
            taker = table.luck.shuffled(table.players_in)[0]
        table.note("hand_out", seat=banker.seat, square=square, how=how, to=taker and taker.seat)
        if taker:
            move_deed(table, square, taker, "lots" if how == "lots" else "grant")
        elif how == "auction":
            yield from market.auction(table, square, banker)


def _choose_streets(table: Table, count: int) -> Asking[list[int]]:
    """Everyone keeps up to `count` streets. Gives the others, in board order, not yet taken."""
    choosers = [player for player in table.players_in if len(player.streets) > count]
    kept = set()
    if count and choosers:
        questions: list[Question] = [Keep(table, player, count) for player in choosers]
        yield questions
        for question in questions:
            table.note("kept", seat=question.seat, squares=list(question.answer))
            kept.update(question.answer)
    return sorted(square for player in choosers for square in player.streets if square not in kept)


def _deal_hands(table: Table, squares: Sequence[int], hands: Sequence[tuple[Player, int]]) -> None:
    """Take these deeds, shuffle them and deal whole hands. What is left goes on the market."""
    takers = iter([player for player, count in hands for _ in range(count)])
    for square in table.luck.shuffled(squares):
        taker = next(takers, None)
        take_deed(table, square, taker, "deal" if taker else "confiscation")
