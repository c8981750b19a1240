"""An era's hooks for deeds: buying, building, trading and rent.

A hook that names no square is about the one that the player stands on.
"""

from functools import lru_cache
from typing import Any, Final

from mypy_extensions import mypyc_attr

from manyfew.economy import market, turn
from manyfew.economy.board import BOARD
from manyfew.economy.debts import pay, pay_rent
from manyfew.economy.deeds import ground_rent
from manyfew.economy.eras.money_hooks import MoneyHooks, owed
from manyfew.economy.eras.openings import DEEDS_OF_KIND
from manyfew.economy.eras.rent import RentRule, forces_sale
from manyfew.economy.eras.rights import Right, building_ban
from manyfew.economy.parties import Party
from manyfew.economy.player import Account
from manyfew.economy.table import GOVERNMENT, Asking, Player, Table
from manyfew.economy.words import Wording

# For valuing deeds: what one earns in a round as a percentage of its price, prospects included,
# and how much of that is ground rent.
DEED_YIELD: Final = 5
GROUND_PERCENT: Final = 40


@mypyc_attr(allow_interpreted_subclasses=True)
class DeedHooks(MoneyHooks):
    def __init__(self, rules: dict[str, Any]) -> None:
        super().__init__(rules)
        sole = self.sole_roles
        self.rent_rules = [RentRule(each, sole) for each in rules["rent"]]
        self.ground_rent_to = Party(rules["ground_rent_to"], sole)
        self.state_deeds = frozenset(DEEDS_OF_KIND[rules["state_holds"]])
        self.railroad_fare: int = rules["railroad_fare"]
        self.utility_fare_times: int = rules["utility_fare_times"]
        self.rent_percent = self._rent_percent()
        taxes_land = any(levy.on == "land" for levy in self.levies)
        self.deeds_at_par = self.rent_percent == 100 and not taxes_land  # see `deed_percent`

        rights = rules["rights"]
        self.buying, self.building = Right(rights["buy"]), Right(rights["build"])
        self.limited = Party(rights["buy"]["limited"])
        self.most_deeds: int = rights["buy"]["most_deeds"]
        self.auctions: bool = rights["buy"]["auctions"]
        limits = [self.buying.barred, self.buying.needs_leave, self.limited]
        self.restricts_buying = not all(party.is_nobody for party in limits)
        limits = [self.building.barred, self.building.needs_leave]
        self.restricts_building = not all(party.is_nobody for party in limits)
        self.no_trading = Party(rights["trade"]["barred"])
        self.trading = not self.no_trading.is_everyone

    def offer_deed(self, table: Table, player: Player) -> Asking[None]:
        """The player stands on a deed that is on the market."""
        square, buys, restricted = player.at, False, self.restricts_buying
        may_buy = not restricted or self._may_buy(table, player)
        if may_buy and (question := market.chance_to_buy(table, player, square, self.auctions)):
            if decider := self.buying.permitter(table, player) if restricted else None:
                question.facts["leave_from"] = decider.seat
            yield [question]
            buys = question.answer
            if buys and restricted:
                permitted = yield from turn.permitted(table, decider, player, "buy", square)
                # While those questions were open, the player could spend and trade.
                has_room = self.has_room_for(table, player, 1)
                buys = permitted and has_room and player.cash >= BOARD[square].price
        if buys:
            market.buy(table, player, square, BOARD[square].price)
        elif self.auctions:
            yield from market.auction(table, square, player)

    def _may_buy(self, table: Table, player: Player) -> bool:
        return not self.buying.barred.has(table, player) and self.has_room_for(table, player, 1)

    def may_bid(self, table: Table, player: Player) -> bool:
        """Whether the player takes part in auctions."""
        if not self.restricts_buying:
            return True
        return self._may_buy(table, player) and not self.buying.permitter(table, player)

    def has_room_for(self, table: Table, player: Player, deeds: int) -> bool:
        """Whether the player may own that many more deeds."""
        return not self.limited.has(table, player) or len(player.deeds) + deeds <= self.most_deeds

    def may_trade(self, table: Table, player: Player) -> bool:
        """Whether the player may make and accept offers."""
        return not self.no_trading.has(table, player)

    def _rent_rule(self, table: Table, payer: Player, owner: Player) -> RentRule | None:
        for rule in self.rent_rules:
            if rule.owner.has(table, owner) and rule.payer.has(table, payer):
                return rule
        return None

    def owes_rent(self, table: Table, player: Player, owner: Player) -> bool:
        """Whether the deed that the player stands on charges them anything."""
        rule = self._rent_rule(table, player, owner)
        return player.at not in table.mortgaged and (rule is None or rule.percent > 0)

    def rent_shares(
        self, table: Table, payer: Player, owner: Player, rent: int
    ) -> list[tuple[Account, int]]:
        """Who gets what of a rent, in the order of payment."""
        rule = self._rent_rule(table, payer, owner)
        return rule.shares(table, owner, rent) if rule else [(owner, rent)]

    def charge_rent(self, table: Table, player: Player, owner: Player, rent: int) -> Asking[None]:
        """Collect a rent, which is by the standard rules, and 0 on a mortgaged deed."""
        if self.rent_rules or self.ground_rent_to.word != "owner":
            return self._charge_by_the_rules(table, player, owner, rent)
        return pay_rent(table, player, owner, [(owner, rent)])

    def _charge_by_the_rules(
        self, table: Table, player: Player, owner: Player, rent: int
    ) -> Asking[None]:
        rule = self._rent_rule(table, player, owner)
        percent = rule.percent if rule else 100
        rent, ground = rent * percent // 100, 0
        shares: list[tuple[Account, int]] = []
        if self.ground_rent_to.word != "owner":
            ground = min(rent, ground_rent(owner, player.at) * percent // 100)
            shares = self.ground_rent_to.shares(table, owner, ground)
        shares += self.rent_shares(table, player, owner, rent - ground)
        if rule and rule.forced_sale and self.has_room_for(table, player, 1):
            due = owed(player, shares)
            if (yield from forces_sale(table, player, owner, rule.forced_sale, rent, due)):
                return
        if percent:
            yield from pay_rent(table, player, owner, shares, percent)
        else:
            table.note("high_five", seat=player.seat, owner=owner.seat, square=player.at)

    def charge_fare(self, table: Table, player: Player, roll: int) -> Asking[None]:
        """The player stands on a deed of the state's."""
        fares = {"railroad": self.railroad_fare, "utility": self.utility_fare_times * roll}
        fare = fares.get(BOARD[player.at].kind, 0)
        return pay(table, player, GOVERNMENT, fare, "fare", player.at)

    def _rent_percent(self) -> int:
        """What is left of the usual rent by the rules that bind every owner alike."""
        percent = 100 if self.ground_rent_to.word == "owner" else 100 - GROUND_PERCENT
        for rule in self.rent_rules:
            if rule.payer.is_everyone and rule.owner.is_everyone:
                kept = dict(rule.shares_of_a_hundred).get("owner", 0)
                return percent * (rule.percent * kept // 100) // 100
        return percent

    def deed_percent(self, table: Table, player: Player) -> int:
        """What a deed is worth to this player, against 100 under the standard rules."""
        tax = sum(levy.land_percent(table, player) for levy in self.levies)
        return round(self.rent_percent * DEED_YIELD / (DEED_YIELD + tax))

    def forbids_building(self, player: Player) -> str | None:
        """Why this player may not build at all, if so."""
        table: Table = player.table
        barred = self.building.barred.has(table, player)
        return _building_ban(self, table.wording) if barred else None

    def building_permitter(self, table: Table, player: Player) -> Player | None:
        """Whose permission this player needs to build, if anyone's."""
        return self.building.permitter(table, player)


@lru_cache(maxsize=32)
def _building_ban(era: DeedHooks, wording: Wording) -> str:
    return building_ban(era.voice(wording))
