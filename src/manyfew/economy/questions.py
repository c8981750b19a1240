"""What the rules ask of players. Every question has `id`, `seat`, `kind`, `default` and `detail`.

    kind    answer (default)               detail
    roll    true (true)                    purpose: move, again (after doubles) or labour (in jail);
                                           needs_doubles
            with real dice, the two dice   the same, and real_dice; purpose may also be jail or
            (the app's own roll)           utility
    jail    "roll", "pay", "card" (roll)   choices, turns_left, bail, card_fee, cash, can_raise,
                                           bankrupts, bribe (its price, or None), least (that
                                           "pay" can cost), roll_may_bankrupt
    buy     true or false (false)          square, price, cash, can_raise, auction (if declined);
                                           leave_from (a seat), if permission is needed
    bid     0 to pass, or up to `most` (0) square, price, most, can_raise
    debt    true (true)                    amount, to (an account), reason, square, cash, short
    permit  true or false (true)           asker, action: buy, build, advance or pass; square
    bribe   true or false (false)          fine, reason, price, banker, cash, can_raise, bankrupts
    seize   true or false (false)          square, owner, rent, price, cash, can_raise, bankrupts
    keep    `count` of `squares`           squares, count
            (the dearest)
    grant   {"square": seat, "lots",       squares, seats
            "auction" or "market"} (all
            "market", as is any left out)
    meeting true, when done (true)         none: see `Game.meeting`

`detail` is always current. While a question is open its player may sell and mortgage, up to
`can_raise`: `buy`, `bid` and `seize` need the cash in hand. Answering `debt` pays it, raising what
is still `short` automatically; one who cannot cover a debt is not asked. In `jail`, "roll" rolls at
once, and the other two are followed by a `roll`. Several players can be asked at once (`bid`,
`keep`, `meeting`), and a `permit` to build can be open beside any other question. `bankrupts`
lists the answers that cost more than the player can raise.
"""

from typing import Any, ClassVar, Final

from manyfew.economy import checks
from manyfew.economy.board import BOARD, SQUARES
from manyfew.economy.checks import Refused
from manyfew.economy.table import THE_ANSWER, Asking, Player, Question, Table
from manyfew.words import say

A_BID: Final = say("A bid")


def ask(question: Question) -> Asking[Any]:
    yield [question]
    return question.answer


class GoAhead(Question):
    """A question that only waits for a tap."""

    default: Any = True

    def check(self, value: object) -> Any:
        if value is not True:
            raise Refused(say("The only answer to this question is true."))
        return True


class Spending(Question):
    """A question whose answer depends on the player's means."""

    @property
    def detail(self) -> dict[str, Any]:
        means = {"cash": self.player.cash, "can_raise": self.table.raisable(self.player)}
        return self.facts | means


class Costly(Spending):
    """A question whose answers may cost more than the player can raise."""

    def __init__(
        self, table: Table, player: Player, costs: dict[Any, int], facts: dict[str, Any]
    ) -> None:
        super().__init__(table, player, facts)
        self.costs = costs  # the least that each answer leads to

    @property
    def bankrupts(self) -> list[Any]:
        means = self.player.cash + self.table.raisable(self.player)
        return [answer for answer, cost in self.costs.items() if cost > means]

    @property
    def detail(self) -> dict[str, Any]:
        return super().detail | {"bankrupts": self.bankrupts}


class Roll(GoAhead):
    kind = "roll"

    @property
    def detail(self) -> dict[str, Any]:
        moves = self.facts["purpose"] in ("move", "again")
        return self.facts | {"needs_doubles": moves and self.table.era.needs_doubles(self.player)}


class RealRoll(Roll):
    """A roll of real dice. Its default is the app's own roll, for bots and timers to give."""

    def __init__(self, table: Table, player: Player, facts: dict[str, Any]) -> None:
        super().__init__(table, player, facts)
        self.default = list(table.luck.roll(player.seat))

    def check(self, value: object) -> Any:
        dice = list(value) if isinstance(value, (list, tuple)) else []
        if len(dice) != 2 or any(type(die) is not int or not 1 <= die <= 6 for die in dice):
            raise Refused(say("Give the two dice, each from 1 to 6."))
        return dice


class RentRoll(RealRoll):
    """A roll of real dice for what a utility charges, whose deed must stay as it is meanwhile."""

    binding = say("That must wait until the dice are rolled.")

    def freezes(self, player: Player) -> bool:
        return player is self.table.owners[self.player.at]


class Meeting(GoAhead):
    kind = "meeting"


class Jail(Costly):
    kind = "jail"
    default: Any = "roll"

    @property
    def choices(self) -> list[str]:
        return ["roll", "pay", "card"] if self.player.jail_cards else ["roll", "pay"]

    @property
    def bankrupts(self) -> list[Any]:
        return [answer for answer in super().bankrupts if answer in self.choices]

    @property
    def roll_may_bankrupt(self) -> bool:
        """A miss on the last turn of a term has to pay bail."""
        return self.facts["turns_left"] == 1 and "pay" in self.bankrupts

    @property
    def safe_default(self) -> Any:
        has_way_out = "card" in self.choices and "card" not in self.bankrupts
        return "card" if self.roll_may_bankrupt and has_way_out else self.default

    @property
    def detail(self) -> dict[str, Any]:
        return super().detail | {
            "choices": self.choices,
            "least": self.costs["pay"],
            "roll_may_bankrupt": self.roll_may_bankrupt,
        }

    def check(self, value: object) -> str:
        if value == "card" and not self.player.jail_cards:
            raise Refused(say("You have no jail card."))
        return checks.one_of(value, THE_ANSWER, self.choices)


class Buy(Spending):
    kind = "buy"

    def check(self, value: object) -> bool:
        return _check_purchase(self, value)


class Seize(Costly):
    kind = "seize"
    binding = say("That must wait until the forced sale is decided.")

    @property
    def safe_default(self) -> Any:
        return bool(self.bankrupts) and self.player.cash >= self.facts["price"]

    def check(self, value: object) -> bool:
        return _check_purchase(self, value)

    def freezes(self, player: Player) -> bool:
        return bool(player.seat == self.facts["owner"])


def _check_purchase(question: Question, value: object) -> bool:
    wanted = checks.flag(value, THE_ANSWER)
    if wanted and question.player.cash < question.facts["price"]:
        money = question.table.wording.money
        sums = {"price": money(question.facts["price"]), "cash": money(question.player.cash)}
        raise Refused(say("It costs {price}, and you have {cash} in hand.", **sums))
    return wanted


class Bid(Spending):
    kind = "bid"
    binding = say("That must wait until the auction closes.")
    default: Any = 0

    @property
    def detail(self) -> dict[str, Any]:
        return super().detail | {"most": self.player.cash}

    def check(self, value: object) -> int:
        return checks.whole(value, A_BID, 0, self.player.cash)


class Debt(GoAhead):
    kind = "debt"
    binding = say("That must wait until the debt is paid.")

    @property
    def detail(self) -> dict[str, Any]:
        cash = self.player.cash
        return self.facts | {"cash": cash, "short": max(0, self.facts["amount"] - cash)}


class Permit(Question):
    kind = "permit"
    default: Any = True

    def __init__(self, table: Table, player: Player, asker: Player, action: str, at: int) -> None:
        super().__init__(table, player, {"asker": asker.seat, "action": action, "square": at})


class Bribe(Costly):
    kind = "bribe"
    binding = say("That must wait until the fine is settled.")

    @property
    def safe_default(self) -> Any:
        return self.bankrupts == [False]


class Keep(Question):
    kind = "keep"

    def __init__(self, table: Table, player: Player, count: int) -> None:
        streets = player.streets
        super().__init__(table, player, {"squares": streets, "count": count})
        dearest = sorted(streets, key=lambda square: (BOARD[square].price, square), reverse=True)
        self.default = sorted(dearest[:count])

    def check(self, value: object) -> list[int]:
        count, given = self.facts["count"], checks.items(value, "The streets to keep", SQUARES)
        kept = {checks.square(square) for square in given}
        if len(given) != count or len(kept.intersection(self.facts["squares"])) != count:
            raise Refused(say("Choose exactly {count} of your own streets.", count=count))
        return sorted(kept)


class Grant(Question):
    kind = "grant"
    METHODS: ClassVar[tuple[str, ...]] = ("market", "lots", "auction")

    def __init__(self, table: Table, player: Player, squares: list[int]) -> None:
        seats = [other.seat for other in table.players_in]
        super().__init__(table, player, {"squares": squares, "seats": seats})
        self.default = {str(square): "market" for square in squares}

    def check(self, value: object) -> dict[str, int | str]:
        given = checks.fields(value, "The hand-out", self.default)
        for choice in given.values():
            is_seat = type(choice) is int and choice in self.facts["seats"]
            if not is_seat and choice not in self.METHODS:
                raise Refused(
                    say("Give each deed to a player who is in, or choose another method.")
                )
        return {**self.default, **given}
