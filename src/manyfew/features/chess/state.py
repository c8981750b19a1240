"""What a chess room holds, how it is saved, and what can be read from it."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field, InstanceOf

from manyfew.chess import PASS, Board, Game, Outcome, Rules, Side
from manyfew.features.chess.clock import Clock
from manyfew.features.chess.offers import Offers
from manyfew.features.chess.opponent import Computer
from manyfew.features.chess.seat_names import shown
from manyfew.features.chess.terms import terms
from manyfew.features.chess.upgrade import from_format_1
from manyfew.rooms import Seat, Seated
from manyfew.store import Json

SIDES = tuple(Side)
"""By seat: 0 plays the socialists and 1 the CAPITALISTS."""


@dataclass
class GameState(Seated):
    kind = "chess"
    format = 2
    one_seat_each = True

    seats: list[Seat]
    """The socialists', then the CAPITALISTS'."""
    board: Annotated[InstanceOf[Board], Field(exclude=True)]
    day: str = ""
    """When the game began, as YYYY-MM-DD."""
    clock: Clock | None = None
    computer: Computer | None = None
    arranging: bool = False
    """The CAPITALISTS' player has yet to put the eight in order."""
    paused: bool = False
    adjourned: bool = False
    """Play has been stopped for good, as at the end of a lesson."""
    offers: Offers = field(default_factory=Offers)
    declared: Outcome | None = None
    """An ending that the board cannot know of."""
    earlier: list[str] = field(default_factory=list)
    """The results before each rematch. The games themselves are events."""
    winners: list[str | None] = field(default_factory=list)
    """Who won each of those, by name."""
    computer_plies: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.away: list[int] = []
        """The seats whose player has no page open."""
        self._plies: list[Json] = []
        self._events: list[Json] = []

    @classmethod
    def load(cls, save: Json) -> Self:
        if "offers" not in save:
            save = from_format_1(save)
        board = Board(save["start"], Rules.from_options(save["rules"]))
        for move in save["moves"].split():
            board.push_uci(move)
        return super().load(save | {"board": board})

    def save(self) -> Json:
        return super().save() | {
            "rules": self.board.rules.options(),
            "start": self.board.root().fen(),
            "moves": " ".join(move.uci() for move in self.board.move_stack),
            "declared": self.declared and self.declared._asdict(),
        }

    @property
    def title(self) -> str:
        return " vs ".join(seat.name for seat in self.seats)

    @property
    def outcome(self) -> Outcome | None:
        return self.declared or self.board.outcome()

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def ply(self) -> int:
        return len(self.board.move_stack)

    @property
    def under_way(self) -> bool:
        """Whether both sides have moved."""
        return self.ply >= 2

    @property
    def mover(self) -> int:
        return SIDES.index(self.board.turn)

    @property
    def last_mover(self) -> int:
        """The seat that moved last, not counting a forced pass."""
        return self.mover if self.board.move_stack[-1:] == [PASS] else 1 - self.mover

    @property
    def phase(self) -> str:
        """The game's stage: `over`, `paused`, `waiting` for a player, `arranging` or `playing`."""
        if self.finished:
            return "over"
        if self.paused:
            return "paused"
        # A seat that is freed later, for a new device, does not stop the other player.
        if not self.ply and any(seat.open for seat in self.seats):
            return "waiting"
        return "arranging" if self.arranging else "playing"

    def seats_view(self) -> list[Json]:
        return [seat | {"name": shown(seat["name"])} for seat in super().seats_view()]

    def terms(self) -> list[str]:
        return terms(self.board, self.clock)

    def pgn(self) -> str:
        tags = {
            "Site": "Many or Few",
            "Date": self.day.replace("-", "."),
            "Round": str(len(self.earlier) + 1),
            "White": self.seats[0].name,
            "Black": self.seats[1].name,
        }
        if self.clock:
            tags["TimeControl"] = f"{self.clock.initial:.0f}+{self.clock.increment:.0f}"
        if outcome := self.outcome:
            tags |= {"Result": outcome.result(), "Termination": outcome.explain()}
        return Game(self.board, tags).pgn()

    def take_events(self) -> list[Json]:
        events, self._events = self._events, []
        return events

    def own_moves(self, seat: int) -> int:
        """How many moves a person made from that seat."""
        return len({*self._choices(seat)} - {*self.computer_plies})

    def _choices(self, seat: int) -> list[int]:
        """The plies at which a seat moved, other than by a forced pass."""
        played = enumerate(zip(self.board.history, self.board.move_stack, strict=False))
        return [ply for ply, (at, move) in played if at.turn is SIDES[seat] and move != PASS]
