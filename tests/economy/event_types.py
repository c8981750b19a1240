"""The shape of each type of event, which docs/programmers/economy-events.md describes."""

from typing import Final, Literal, NotRequired, TypedDict

Account = int | Literal["bank", "government", "pot"]
Holder = int | Literal["market", "state"]
JailReason = Literal["square", "card", "doubles", "passing"]


class Happening(TypedDict):
    """What every event has. `round` counts from 1 within the era, and is 0 during its opening.
    `playing` is there from the second time that a game plays this era."""

    type: str
    era: str
    round: int
    playing: NotRequired[int]


class OfSeat(Happening):
    seat: int


# `from` is a keyword, so the fields with that name are declared like this.
Accounts = TypedDict("Accounts", {"from": Account, "to": Account})
Holders = TypedDict("Holders", {"from": Holder, "to": Holder})
Start = TypedDict("Start", {"from": int})


# The ledger


class Money(Happening, Accounts):
    """A payment. `reason` is one of its era's `reasons`, and `square` is what the payment is
    about."""

    amount: int
    reason: str
    square: int | None


class Deed(Happening, Holders):
    square: int
    reason: Literal[
        "purse", "purchase", "auction", "trade", "forced_sale", "bankruptcy",
        "estate", "confiscation", "deal", "grant", "lots", "release",
    ]  # fmt: skip


class Buildings(OfSeat):
    """A change of buildings. `houses` is how many there now are, a hotel being 5."""

    square: int
    houses: int
    change: int
    reason: Literal["build", "sell", "confiscation"]


class Mortgage(OfSeat):
    square: int
    mortgaged: bool
    reason: Literal["mortgage", "lift", "cancelled"]


class Share(TypedDict):
    to: Account
    amount: int


class RentBasis(TypedDict):
    """Why a rent is what it is: the `usual` rent, times a `card`'s multiple, at the era's
    `percent`. `count` is of houses or railroads, or else the multiple of the `roll`."""

    by: Literal["street", "set", "houses", "hotel", "railroads", "roll"]
    count: int
    roll: NotRequired[int]
    usual: int
    card: int
    percent: int


class Bill(OfSeat):
    """A share that goes to the payer is never paid."""

    square: int
    owner: int
    amount: int
    shares: list[Share]


class Rent(Bill):
    """A rent that is due. Its `money` entries follow. Games of 0.2.0 and before have no `basis`."""

    basis: NotRequired[RentBasis]


class RentUnpaid(Bill):
    """A rent that has bankrupted its payer, after their `out`. `shares` are what was really
    paid."""

    paid: int


# A turn


class Dice(OfSeat):
    dice: list[int]
    purpose: Literal["move", "jail", "utility", "labour", "class", "banker", "start"]


class Move(OfSeat, Start):
    to: int
    by: Literal["roll", "card", "back"]


class Stay(OfSeat):
    """ "peasant" is a roll without the doubles that this player needs, in any era."""

    reason: Literal["peasant", "blocked", "jail"]


class CardDrawn(OfSeat):
    deck: Literal["chance", "chest"]
    card: str
    text: str


class Jailed(OfSeat, Start):
    reason: JailReason
    turns: int


class Immune(OfSeat):
    reason: JailReason


class Freed(OfSeat):
    how: Literal["doubles", "bail", "card", "served", "amnesty"]


class JailCard(OfSeat):
    change: int
    reason: Literal["drawn", "used", "trade", "returned"]


class LoseTurns(OfSeat):
    """The sentence. Each turn is served in a `turn_lost`."""

    turns: int


class TurnLost(OfSeat):
    left: int


class Out(OfSeat):
    how: Literal["dead", "bankrupt"]
    creditor: Account | None


class Auction(Happening):
    square: int


class Bid(TypedDict):
    seat: int
    bid: int


class AuctionClosed(Auction):
    """An auction's result. `bids` leaves out the passes."""

    bids: list[Bid]
    winner: int | None
    price: int


class HighFive(OfSeat):
    owner: int
    square: int


# Choices


class Permission(OfSeat):
    """A permission that `seat` gave or refused."""

    asker: int
    action: Literal["buy", "build", "advance", "pass"]
    square: int
    granted: bool


class Bribe(OfSeat):
    """The choice of a bribe. If it is not `paid`, the player chose the fine."""

    banker: int
    fine: int
    reason: str
    price: int
    paid: bool


class ForcedSale(OfSeat):
    """The choice of a forced sale. If it is not `seized`, the player chose the rent."""

    owner: int
    square: int
    rent: int
    price: int
    seized: bool


class HandOut(OfSeat):
    square: int
    how: Literal["give", "lots", "auction", "market"]
    to: int | None


class Kept(OfSeat):
    squares: list[int]


class Side(TypedDict):
    cash: int
    deeds: list[int]
    jail_cards: int


class Terms(Start):
    id: str
    to: int
    give: Side
    take: Side
    mortgaged: list[int]
    counters: str | None


class Offer(Happening):
    offer: Terms


class OfferClosed(Offer):
    how: Literal["accepted", "declined", "withdrawn", "countered", "lapsed"]


# The working day


class Figure(TypedDict):
    seat: int
    figure: int


class GivenWord(TypedDict):
    """A payer's word: the highest rate at which they will work. None takes a word back."""

    seat: int
    word: int | Literal["never"] | None


class Promise(GivenWord):
    """A word on its day. `promised` is whether it says "work" at the day's rate. `kept` comes
    afterwards."""

    promised: bool
    kept: NotRequired[bool]


class WordChanged(Happening, GivenWord):
    """A payer speaks at the meeting."""


class FigureChanged(Happening, Figure):
    """A setter changes their figure at the meeting. At other times that is secret."""


class MeetingStands(Happening):
    """The setters' figures at a meeting, and the rate that they make."""

    figures: list[Figure]
    rate: int


class MeetingOpened(MeetingStands):
    """A meeting begins. `payers` are all who may have to pay. `fixed` is whether the era fixes the
    rate."""

    payers: list[int]
    setters: list[int]
    fixed: bool


class MeetingClosed(MeetingStands):
    words: list[GivenWord]


class DayBegun(Happening):
    """A working day's terms. Only the day after a meeting has `words`: those of its payers."""

    day: str
    wage: int
    rate: int
    setters: list[int]
    set_by: list[int]
    payers: list[int]
    receivers: list[int]
    words: NotRequired[list[Promise]]


class Earnings(TypedDict):
    seat: int
    worked: bool
    chose: bool
    kept: int
    gave: int
    got: int


class WorkingDay(DayBegun):
    """A day's result. Its `money` entries follow. `strike` is that no payer worked, and
    `declared_strike` that each had said so, too (T5). With `cut_short` the era ended mid-round."""

    figures: list[Figure]
    take: int
    strike: bool
    declared_strike: NotRequired[bool]
    cut_short: NotRequired[bool]
    players: list[Earnings]


# Eras


class EraOpened(Happening):
    """An era begins. `index` is its place in the settings' eras. Its opening follows."""

    index: int


class Roles(Happening):
    """Whenever they change. Each list has a role's id, or None, for each seat."""

    banker: int
    classes: list[str | None]
    groups: list[str | None]


class Comeback(OfSeat):
    """A player comes back. `heir` is there at the end of a round, and says whether the seat's last
    holder died."""

    heir: NotRequired[bool]


class EraClosed(EraOpened):
    """An era ends. `rounds` is how many were begun."""

    why: Literal["rounds", "host", "too_few"]
    rounds: int


class Finished(Happening):
    """The game ends. `ranking` lists the seats by net worth. `places` is by seat, and equals share
    one."""

    ranking: list[int]
    places: list[int]
    winners: list[int]


Class = TypedDict("Class", {"class": str | None})


class Standing(Class):
    """One player's standing. `turns_lost` counts in this era. So do the last two, which come with
    "next-round"."""

    seat: int
    cash: int
    net_worth: int
    group: str | None
    banker: bool
    out: Literal["dead", "bankrupt", "waiting"] | None
    deeds: int
    turns_lost: int
    bankruptcies: NotRequired[int]
    deaths: NotRequired[int]


class Standings(Happening):
    """ "start" comes once, with purses and classes dealt. Each era then has "before_opening"
    (before anyone comes back), "after_opening", "round" after each whole round, and "close"."""

    moment: Literal["start", "before_opening", "after_opening", "round", "close", "resumed"]
    pot: int
    players: list[Standing]


EVENT_TYPES: Final[dict[str, type]] = {
    "money": Money,
    "deed": Deed,
    "buildings": Buildings,
    "mortgage": Mortgage,
    "rent": Rent,
    "rent_unpaid": RentUnpaid,
    "turn": OfSeat,
    "dice": Dice,
    "move": Move,
    "stay": Stay,
    "card": CardDrawn,
    "jail": Jailed,
    "immune": Immune,
    "freed": Freed,
    "jail_card": JailCard,
    "lose_turns": LoseTurns,
    "turn_lost": TurnLost,
    "out": Out,
    "auction": Auction,
    "auction_closed": AuctionClosed,
    "high_five": HighFive,
    "apology": OfSeat,
    "permission": Permission,
    "bribe": Bribe,
    "forced_sale": ForcedSale,
    "hand_out": HandOut,
    "kept": Kept,
    "offer": Offer,
    "offer_closed": OfferClosed,
    "day_begun": DayBegun,
    "working_day": WorkingDay,
    "meeting_opened": MeetingOpened,
    "word": WordChanged,
    "figure": FigureChanged,
    "meeting_closed": MeetingClosed,
    "era_opened": EraOpened,
    "roles": Roles,
    "comeback": Comeback,
    "joined": OfSeat,  # a latecomer, who is out as "waiting" until the next era
    "left": OfSeat,  # a latecomer who never played; the seat is gone
    "era_closed": EraClosed,
    "finished": Finished,
    "resumed": Happening,  # an upgrade took the game back to the start of the turn
    "standings": Standings,
}
