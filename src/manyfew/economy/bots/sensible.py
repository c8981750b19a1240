"""Sound play with money and deeds. A temperament adds the choices that are about other people."""

from typing import Any, Final

from manyfew.economy.board import BOARD, HOTEL, SET_OF
from manyfew.economy.bots import trading
from manyfew.economy.bots.bot import Bot, Command
from manyfew.economy.bots.values import (
    POCKET_MONEY,
    completes_set,
    is_enough,
    reserve,
    worth_of_deed,
)
from manyfew.economy.commands import manage, why_not_request
from manyfew.economy.game import Game
from manyfew.economy.questions import Buy, GoAhead, Roll
from manyfew.economy.table import Player, Question, Table

PARTNER_ROUNDS: Final = 8
LEAST_TO_INVEST: Final = POCKET_MONEY + BOARD[1].lift_cost


class Sensible(Bot):
    """A bot that plays soundly. It has a method for each kind of question that needs thought, named
    after the kind. A temperament adds `permit`, `bribe`, `seize` and `grant`."""

    def answer(self, game: Game, question: Question) -> Any:
        if type(question) is Buy:  # the commonest, spared the look-up
            return self.buy(game.table, question.player, question.facts)
        if isinstance(question, GoAhead):
            return question.default
        return getattr(self, question.kind)(game.table, question.player, question.facts)

    def jail(self, table: Table, player: Player, facts: dict[str, Any]) -> str:
        if player.jail_cards and player.cash >= facts["card_fee"]:
            return "card"
        # For one who needs doubles to move in any case, doubles open the door for nothing.
        may_walk = not table.era.needs_doubles(player)
        return "pay" if player.cash >= facts["bail"] and may_walk else "roll"

    def buy(self, table: Table, player: Player, facts: dict[str, Any]) -> bool:
        spare = player.cash - facts["price"]
        if spare < 0:
            return False
        if not table.era.deeds_at_par:
            # It would rather bid for a deed that is not worth its price. Failing an auction, it
            # still wants one that is worth half.
            least = facts["price"] * 9 // 10 if facts["auction"] else facts["price"] // 2
            if worth_of_deed(table, player, facts["square"]) < least:
                return False
        if not player.deeds or worth_of_deed(table, player, facts["square"]) > facts["price"]:
            return True
        return is_enough(table, player, spare + POCKET_MONEY)

    def bid(self, table: Table, player: Player, facts: dict[str, Any]) -> int:
        spare = player.cash - min(reserve(table, player), player.cash // 2)
        return min(spare, worth_of_deed(table, player, facts["square"]))

    def keep(self, table: Table, player: Player, facts: dict[str, Any]) -> list[int]:
        def promise(square: int) -> tuple[bool, int]:
            whole = SET_OF[square] in player.sets and len(SET_OF[square]) <= facts["count"]
            return whole, BOARD[square].price // (2 if square in table.mortgaged else 1)

        return sorted(facts["squares"], key=promise)[-facts["count"] :]

    def command(self, game: Game, seat: int) -> Command | None:
        table = game.table
        player = table.players[seat]
        has_choices = seat not in table.day.choices if table.day else table.in_meeting
        if has_choices and (work := self.work(game, seat)):
            return work
        if table.offers and (reply := trading.reply(game, player)):
            return reply
        pending = game.pending
        if not pending or (question := pending[0]).player is not player:
            return None
        if not isinstance(question, Roll):
            wants = type(question) is Buy and player.cash < question.facts["price"]
            return _raise_price(table, player, question.facts["square"]) if wants else None
        starts_turn = question.facts["purpose"] in ("move", "labour")
        return _before_rolling(table, player) if starts_turn else None

    def gets_ready(self, table: Table, player: Player, again: bool) -> bool:
        if table.offers or table.petition or (table.day and player.seat not in table.day.choices):
            return False
        while not again and (command := _before_rolling(table, player)):
            if command["do"] == "offer" or table.era.restricts_building:
                return False
            manage(table, player, command["do"], command["square"])
        return True


def _before_rolling(table: Table, player: Player) -> Command | None:
    may_invest = (player.sets or player.mortgages) and player.cash >= LEAST_TO_INVEST
    if may_invest and (investment := _invest(table, player)):
        return investment
    # It tries one player in each round, and so each of them only now and then.
    partner = (player.seat + table.round) % PARTNER_ROUNDS
    if partner < len(table.players) and partner != player.seat and player.deeds:
        return trading.propose(table, player, table.players[partner])
    return None


def _raise_price(table: Table, player: Player, wanted: int) -> Command | None:
    """Mortgage stray deeds to buy the last street of a set."""
    price = BOARD[wanted].price
    if not completes_set(player, wanted) or worth_of_deed(table, player, wanted) < price:
        return None
    spared = [SET_OF[wanted], *player.sets]
    strays = [
        square
        for square in player.deeds
        if square not in table.mortgaged and SET_OF[square] not in spared
    ]
    if sum(BOARD[square].mortgage for square in strays) < price - player.cash:
        return None
    return {"do": "mortgage", "square": min(strays, key=lambda square: BOARD[square].price)}


def _invest(table: Table, player: Player) -> Command | None:
    """The first of a bot's wishes that can be met, unless it has to save up for that or an earlier
    one."""
    dearest = 0
    for square in _wishes(table, player):
        lifts = square in player.mortgages
        cost = BOARD[square].lift_cost if lifts else BOARD[square].house_cost
        if cost > dearest:
            dearest = cost
        if dearest > player.cash - POCKET_MONEY:
            break
        if lifts or (table.has_stock_for(square) and _may_build(table, player)):
            left = player.cash - dearest
            if why_not_request(table, player) or not is_enough(table, player, left):
                break
            return {"do": "lift" if lifts else "build", "square": square}
    return None


def _may_build(table: Table, player: Player) -> bool:
    """Whether the era lets it, or it is worth asking for permission."""
    if not table.era.restricts_building:
        return True
    if table.era.forbids_building(player):
        return False
    permitter = table.era.building_permitter(table, player)
    return not permitter or not (table.petition or trading.rebuffed(table, player, permitter))


def _wishes(table: Table, player: Player) -> list[int]:
    """Where to lift a mortgage, or else to build, the best first."""
    first: list[int] = []
    later: list[int] = []
    for colour_set in player.sets:
        for square in player.mortgages:
            if BOARD[square].set == colour_set[0]:
                first.append(square)
                break
        else:
            square = table.least_built[colour_set[0]]
            # Rent climbs fastest up to the third house, so every set gets three first.
            if table.houses[square] < 3:
                first.append(square)
            elif table.houses[square] < HOTEL:
                later.append(square)
    if player.mortgages:
        later.append(player.mortgages[0])
    first.extend(later)
    return first
