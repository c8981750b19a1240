"""A player, and the other accounts that money moves between."""

from dataclasses import dataclass, field
from typing import Any, final

from manyfew.economy.board import BOARD, SQUARES
from manyfew.economy.day import USUAL_RATE


@final
@dataclass(eq=False, slots=True)
class Player:
    seat: int
    name: str
    cash: int = 0
    at: int = 0
    rank: str | None = None  # a role dealt at birth: states and events call it the class
    group: str | None = None  # a role dealt by lot
    jail: int = 0  # turns still to serve
    jail_cards: tuple[str, ...] = ()  # the deck that each came from
    skips: int = 0
    out: str | None = None
    figure: int = USUAL_RATE  # the rate that they would set for the working day
    turns_lost: int = 0  # in this era
    # These two are replaced and never changed, so that a snapshot need not copy them.
    times_out: dict[str, int] = field(default_factory=dict)  # in this era, by how
    # For each seat, the turn on which this player last asked it for something and did not get it.
    unanswered: dict[int, int] = field(default_factory=dict)
    # These follow from the table's `owners`, `houses` and `mortgaged`, whose setters keep them so.
    holdings: int = 0  # what their deeds and buildings are worth
    deeds: list[int] = field(default_factory=list)  # in board order
    mortgages: list[int] = field(default_factory=list)  # those of them that are mortgaged
    held: list[int] = field(default_factory=lambda: [0] * SQUARES)  # how many of each set
    sets: list[tuple[int, ...]] = field(default_factory=list)  # complete colour sets
    table: Any = field(default=None, repr=False)  # during play, for hooks that get only a player

    def start_era(self) -> None:
        self.figure, self.turns_lost, self.times_out = USUAL_RATE, 0, {}

    @property
    def net_worth(self) -> int:
        """Cash, deeds at their price less any mortgage, and what the buildings cost (M5)."""
        return self.cash + self.holdings

    @property
    def streets(self) -> list[int]:
        return [square for square in self.deeds if BOARD[square].kind == "street"]


Account = Player | str


def label(account: Account) -> int | str:
    """An account as events name it."""
    return account if isinstance(account, str) else account.seat
