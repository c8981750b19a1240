"""All the randomness of a game: dice, decks and deals, in streams that do not disturb each other.

Each seat has dice of its own, and every stream starts afresh with each era. Two games with one
seed therefore roll the same dice for a seat, whatever else differs between them.
"""

import hashlib
from collections.abc import Collection, Sequence
from typing import Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

MAX_PLAYERS: Final = 8
JAIL_CARD: Final = "jail_card"
DECKS: Final = {
    "chance": (
        *("chairman", "building_loan", "poor_tax", "back_three", "nearest_utility", JAIL_CARD),
        *("dividend", "general_repairs", "go_to_jail", "advance_go", "nearest_railroad"),
        *("nearest_railroad", "illinois", "st_charles", "boardwalk", "reading"),
    ),
    "chest": (
        *("life_insurance", "bank_error", "tax_refund", "go_to_jail", JAIL_CARD, "advance_go"),
        *("school_tax", "services", "doctor", "xmas_fund", "inheritance", "hospital"),
        *("beauty_contest", "opera", "street_repairs", "stock_sale"),
    ),
}
THROWS: Final = tuple((first, second) for first in range(1, 7) for second in range(1, 7))


class Stream:
    """The generator of POSIX's drand48. Its whole state is one number, so a save stays small."""

    __slots__ = ("state",)
    LARGEST: Final = 2**48 - 1

    def __init__(self, state: int) -> None:
        self.state: i64 = state

    @staticmethod
    def several(count: int, *name: object) -> list["Stream"]:
        """Unrelated streams, the same ones whenever the name is the same."""
        digest = hashlib.shake_128(repr(name).encode()).digest(6 * count)
        bits = int.from_bytes(digest)
        return [Stream(bits >> at & 0xFFFF_FFFF_FFFF) for at in range(48 * count - 48, -1, -48)]

    @staticmethod
    def named(*name: object) -> "Stream":
        return Stream.several(1, *name)[0]

    def step(self) -> i64:
        """The next state. It is multiplied in halves, so that compiled code needs no big number."""
        low, high = self.state & 0xFF_FFFF, (self.state >> 24) * 0xEC_E66D & 0xFF_FFFF
        self.state = (low * 0x5_DEEC_E66D + (high << 24) + 11) & 0xFFFF_FFFF_FFFF
        return self.state

    def below(self, limit: int) -> int:
        return int(self.step()) * limit >> 48

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, things: Collection[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]


class Luck:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.decks = {deck: list(cards) for deck, cards in DECKS.items()}
        self._start_streams("before play")

    def _start_streams(self, label: str) -> None:
        self.streams = Stream.several(1 + MAX_PLAYERS, self.seed, label)
        self.deals, *self.dice = self.streams

    def start_era(self, era: str, on_top: Collection[str]) -> None:
        """Fresh streams and freshly shuffled decks, with the cards `on_top` first."""
        self._start_streams(era)
        for deck, cards in DECKS.items():
            self.decks[deck] = Stream.named(self.seed, era, deck).shuffled(cards)
            if on_top:
                self.decks[deck].sort(key=lambda card: card not in on_top)

    def start_deals(self, era: str) -> None:
        """Start only the stream for deals, as `start_era` does."""
        self.deals.state = Stream.named(self.seed, era).state

    def plots(self, era: str, day: int, seats: int, yields: Sequence[int]) -> list[int]:
        """What each seat's own plot yields on one of an era's working days."""
        return [
            stream.pick(yields) for stream in Stream.several(seats, self.seed, era, "plots", day)
        ]

    def roll(self, seat: int) -> tuple[int, int]:
        return THROWS[self.dice[seat].step() * 36 >> 48]

    def draw(self, deck: str) -> str:
        cards = self.decks[deck]
        cards.append(cards.pop(0))
        return cards[-1]

    def withhold_jail_card(self, deck: str) -> None:
        self.decks[deck].remove(JAIL_CARD)

    def return_jail_card(self, deck: str) -> None:
        self.decks[deck].append(JAIL_CARD)

    def shuffled(self, things: Collection[T]) -> list[T]:
        return self.deals.shuffled(things)
