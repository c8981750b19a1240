"""The table, and the questions that are put to its players, which refer to each other.

The kinds of question are in `questions`, and the era's hooks in `eras`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Final, TypeVar

from mypy_extensions import mypyc_attr

from manyfew.economy import board, checks
from manyfew.economy.board import BOARD, HOTEL, SET_OF, SQUARES
from manyfew.economy.day import Day, Word
from manyfew.economy.events import Event
from manyfew.economy.luck import Luck
from manyfew.economy.offers import Offer
from manyfew.economy.player import Player as Player
from manyfew.economy.words import Wording
from manyfew.words import say

if TYPE_CHECKING:
    from manyfew.economy.eras.standard import Era

T = TypeVar("T")

BANK: Final = "bank"
GOVERNMENT: Final = "government"
POT: Final = "pot"
THE_ANSWER: Final = say("The answer")


@dataclass(eq=False, repr=False, slots=True)
class Table:
    players: list[Player]
    era: Era
    luck: Luck
    wording: Wording
    players_in: list[Player] = field(init=False)
    banker: Player = field(init=False)
    pot: int = 0
    owners: list[Player | None] = field(default_factory=lambda: [None] * SQUARES)
    houses: list[int] = field(default_factory=lambda: [0] * SQUARES)
    mortgaged: set[int] = field(default_factory=set)
    # These follow from `houses`; `set_houses` keeps them so.
    houses_left: int = board.HOUSE_SUPPLY
    hotels_left: int = board.HOTEL_SUPPLY
    built: list[int] = field(default_factory=lambda: [0] * SQUARES)  # each set's buildings
    # The first of each set's streets with the fewest.
    least_built: list[int] = field(default_factory=lambda: list(range(SQUARES)))

    stage: str = "new"  # then "opening", "turns", "gate" and at last "finished"
    era_index: int = 0
    playing: int = 1  # 2 when this era comes for the second time
    round: int = 0
    rounds_played: int = 0
    turn: int = 0
    turn_count: int = 0
    next_seat: int = 0
    first_seat: int = 0  # where each round of this era begins

    # What the host has asked for.
    ending: bool = False
    skipped: tuple[str, ...] = ()
    women: tuple[int, ...] = ()

    asked: int = 0  # questions so far
    offered: int = 0  # offers so far
    offers: dict[str, Offer] = field(default_factory=dict)
    petition: Question | None = None  # for leave to build
    requests: dict[int, int] = field(default_factory=dict)  # each seat's commands in this turn

    # The house rules.
    straight_back: bool = False
    real_dice: bool = False
    day: Day | None = None
    last_day: Day | None = None
    in_meeting: bool = False
    words: dict[int, Word] = field(default_factory=dict)  # given at the meeting, by seat

    autopilots: list[Autopilot] = field(default_factory=list)  # by seat, if only bots play
    recording: bool = True
    rent_basis: dict[str, Any] = field(default_factory=dict)  # of the rent being charged
    events: list[Event] = field(default_factory=list)
    landings: list[int] = field(default_factory=lambda: [0] * SQUARES)

    def __post_init__(self) -> None:
        self.players_in = [player for player in self.players if not player.out]
        self.banker = self.players[0]
        for player in self.players:
            player.table = self

    @property
    def figures(self) -> dict[int, int]:
        """Each seat's standing figure for the rate."""
        return {player.seat: player.figure for player in self.players}

    def note(self, kind: str, /, **facts: Any) -> None:
        if self.recording:
            self.events.append(self.dated(kind, facts))

    def dated(self, kind: str, facts: dict[str, Any]) -> Event:
        event = {"type": kind, "era": self.era.name, "round": self.round, **facts}
        if self.playing > 1:
            event["playing"] = self.playing
        return event

    def note_roles(self) -> None:
        if self.recording:
            classes = [player.rank for player in self.players]
            groups = [player.group for player in self.players]
            self.note("roles", banker=self.banker.seat, classes=classes, groups=groups)

    def note_standings(self, moment: str) -> None:
        """Standings are kept even when nothing else is recorded: simulations read them."""
        players: list[dict[str, Any]] = [
            {
                "seat": player.seat,
                "cash": player.cash,
                "net_worth": player.cash + player.holdings,
                "class": player.rank,
                "group": player.group,
                "banker": player is self.banker,
                "out": player.out,
                "deeds": len(player.deeds),
                "turns_lost": player.turns_lost,
            }
            for player in self.players
        ]
        if self.straight_back:  # `out` alone would forget
            for standing, player in zip(players, self.players, strict=True):
                standing["bankruptcies"] = player.times_out.get("bankrupt", 0)
                standing["deaths"] = player.times_out.get("dead", 0)
        facts = {"moment": moment, "pot": self.pot, "players": players}
        self.events.append(self.dated("standings", facts))

    def roll(self, player: Player, purpose: str) -> tuple[int, int]:
        dice = self.luck.roll(player.seat)
        if self.recording:
            facts = {"seat": player.seat, "dice": list(dice), "purpose": purpose}
            self.events.append(self.dated("dice", facts))
        return dice

    def set_out(self, player: Player, how: str | None) -> None:
        player.out = how
        self.players_in = [other for other in self.players if not other.out]

    def set_owner(self, square: int, owner: Player | None) -> None:
        former, deed, colour_set = self.owners[square], BOARD[square], SET_OF[square]
        self.owners[square] = owner
        worth = deed.price + self.houses[square] * deed.house_cost
        if square in self.mortgaged:
            worth -= deed.mortgage
        if former:
            former.holdings -= worth
            former.deeds.remove(square)
            former.held[deed.set] -= 1
            if colour_set in former.sets:
                former.sets.remove(colour_set)
            if square in self.mortgaged:
                former.mortgages.remove(square)
        if owner:
            owner.holdings += worth
            insort(owner.deeds, square)
            owner.held[deed.set] += 1
            if deed.kind == "street" and owner.held[deed.set] == len(colour_set):
                insort(owner.sets, colour_set)
            if square in self.mortgaged:
                insort(owner.mortgages, square)

    def set_mortgaged(self, square: int, owner: Player, mortgaged: bool) -> None:
        if mortgaged:
            self.mortgaged.add(square)
            owner.holdings -= BOARD[square].mortgage
            insort(owner.mortgages, square)
        else:
            self.mortgaged.remove(square)
            owner.holdings += BOARD[square].mortgage
            owner.mortgages.remove(square)

    def starting_with(self, seat: int) -> list[Player]:
        """The players who are in, clockwise from `seat` itself."""
        clockwise = self.players[seat:] + self.players[:seat]
        if len(self.players_in) == len(clockwise):
            return clockwise
        return [player for player in clockwise if not player.out]

    def raisable(self, player: Player) -> int:
        """What selling every building and mortgaging every deed would bring."""
        total = 0
        for square in player.deeds:
            if square not in self.mortgaged:
                total += BOARD[square].mortgage
            if self.houses[square]:
                total += self.houses[square] * BOARD[square].house_cost // 2
        return total

    def is_built_on(self, square: int) -> bool:
        """Whether the set of `square` has any building."""
        return self.built[BOARD[square].set] > 0

    def has_stock_for(self, square: int) -> bool:
        """Whether the bank has the next building for this street."""
        return (self.hotels_left if self.houses[square] == HOTEL - 1 else self.houses_left) > 0

    def set_houses(self, square: int, houses: int) -> None:
        before, self.houses[square] = self.houses[square], houses
        deed = BOARD[square]
        if owner := self.owners[square]:
            owner.holdings += (houses - before) * deed.house_cost
        self.hotels_left += before // HOTEL - houses // HOTEL
        self.houses_left += before % HOTEL - houses % HOTEL
        first = least = deed.set
        for street in SET_OF[square]:
            if self.houses[street] < self.houses[least]:
                least = street
        self.least_built[first] = least
        self.built[first] += houses - before


class Question:
    """The rules yield a list of these, and read each one's `answer` when they go on."""

    kind: ClassVar[str]
    # If set, the player may raise cash but neither spend it nor trade, and is told this.
    binding: ClassVar[str] = ""
    default: Any = False

    def __init__(self, table: Table, player: Player, facts: dict[str, Any]) -> None:
        table.asked += 1
        self.number = table.asked
        self.seat = player.seat
        self.table = table
        self.player = player
        self.facts = facts
        self.answer: Any = None

    @property
    def id(self) -> str:
        return f"q{self.number}"

    @property
    def detail(self) -> dict[str, Any]:
        return dict(self.facts)

    @property
    def safe_default(self) -> Any:
        """The default, unless that would bankrupt the player and another answer would not."""
        return self.default

    def check(self, value: object) -> Any:
        """The answer as the rules will read it; Refused if it is not open to the player."""
        return checks.flag(value, THE_ANSWER)

    def freezes(self, player: Player) -> bool:
        """Whether `player` must leave their deeds wholly alone while this is open and binding."""
        return False

    def __repr__(self) -> str:
        return f"<{self.kind} question {self.id} for seat {self.seat}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class Autopilot(ABC):
    """Most questions are rolls, and a game of bots alone need not stop for each of them."""

    @abstractmethod
    def gets_ready(self, table: Table, player: Player, again: bool) -> bool:
        """Do what the player would do before this roll, as far as that concerns nobody else.

        True if that is all that would happen. Otherwise the player is asked as usual.
        """


# A stretch of the rules that may stop to ask questions.
Asking = Generator[list[Question], None, T]


def _ask_nothing() -> Asking[None]:
    yield from ()


# What a rule returns when it has been carried out at once, with no need to ask. Most are, and it is
# far cheaper than a generator. So call such a rule only at the moment that it should happen.
DONE: Final = _ask_nothing()
next(DONE, None)
