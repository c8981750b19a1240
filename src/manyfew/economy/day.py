"""One working day, and what it comes to (house rules W1 to W5, T4 and T5)."""

from collections.abc import Callable, Mapping
from statistics import median_low
from typing import Any, Final, NamedTuple

RATES: Final = (0, 25, 50, 75, 100)
USUAL_RATE: Final = 50
CHOICES: Final = ("work", "plot")
NEVER: Final = "never"
PICKS: Final[dict[str, Callable[[list[int]], int]]] = {
    "lowest": min,
    "median": median_low,
    "highest": max,
}

# What a payer says at the meeting: the highest rate at which they will work, or NEVER.
Word = int | str


def by_seat(values: Mapping[int, object], key: str) -> list[dict[str, Any]]:
    """A mapping from seats as events list it, since JSON's keys are not numbers."""
    return [{"seat": seat, key: values[seat]} for seat in sorted(values)]


class Cast(NamedTuple):
    """An era's terms of work, with the seats that they mean at one moment."""

    wage: int
    yields: tuple[int, ...]  # what a plot may yield, in rising order
    rate_is: str
    fixed_rate: int
    banker_percent: int
    winners_receive: bool  # those whose figure becomes the rate join the receivers
    others_pay: bool  # those who receive nothing join the payers
    banker: int
    seats: tuple[int, ...]  # of all who are in
    setters: tuple[int, ...]
    payers: tuple[int, ...]
    receivers: tuple[int, ...]


class Day:
    """One working day. Its rate, payers and receivers are fixed as the round starts, from each
    setter's figure."""

    def __init__(self, cast: Cast, figures: Mapping[int, int]) -> None:
        self.cast, self.wage, self.banker = cast, cast.wage, cast.banker
        self.figures = {seat: figures[seat] for seat in cast.setters}
        if cast.rate_is == "fixed":
            rate = cast.fixed_rate
        else:
            rate = PICKS[cast.rate_is](list(self.figures.values())) if cast.setters else 0
        self.receivers = [
            seat
            for seat in cast.seats
            if seat in cast.receivers or (cast.winners_receive and self.figures.get(seat) == rate)
        ]
        self.payers = [
            seat
            for seat in cast.seats
            if seat in cast.payers or (cast.others_pay and seat not in self.receivers)
        ]
        self.rate = rate if self.receivers else 0
        self.id = ""
        self.words: dict[int, Word] | None = None  # on the day after a meeting
        # These two are secret.
        self.plots: dict[int, int] = {}
        self.choices: dict[int, str] = {}
        # What `close` finds.
        self.present: list[int] = []  # who is in when the round ends
        self.take = self.banker_cut = 0
        self.shares: dict[int, int] = {}  # of the rest of the take, by seat
        self._result: dict[str, Any] = {}

    def gives(self, seat: int) -> int:
        """What working would cost this seat."""
        return self.wage * self.rate // 100 if seat in self.payers else 0

    def worked(self, seat: int) -> bool:
        return seat in self.present and self.choices.get(seat) == "work"

    def promised(self, seat: int) -> bool | None:
        """Whether a payer's word says that they will work at this rate. None if they gave none."""
        if not self.words or seat not in self.words or seat not in self.payers:
            return None
        word = self.words[seat]
        return isinstance(word, int) and self.rate <= word

    def close(self, present: list[int]) -> None:
        """Work out the take and who gets it, for the seats that are in as the round ends."""
        self.present = present
        self.take = sum([self.gives(seat) for seat in self.payers if self.worked(seat)])
        if self.banker in present:
            self.banker_cut = self.take * self.cast.banker_percent // 100
        sharers = [seat for seat in self.receivers if seat in present]
        self.shares = {seat: (self.take - self.banker_cut) // len(sharers) for seat in sharers}

    def kept(self, seat: int) -> int:
        return self.wage - self.gives(seat) if self.worked(seat) else self.plots.get(seat, 0)

    def earnings(self, seat: int) -> dict[str, Any]:
        return {
            "seat": seat,
            "worked": self.worked(seat),
            "chose": seat in self.choices,
            "kept": self.kept(seat),
            "gave": self.gives(seat) * self.worked(seat),
            "got": self.shares.get(seat, 0) + self.banker_cut * (seat == self.banker),
        }

    def terms(self) -> dict[str, Any]:
        """What everybody sees before choosing."""
        terms: dict[str, Any] = {
            "day": self.id,
            "wage": self.wage,
            "rate": self.rate,
            "setters": list(self.figures),
            "set_by": [seat for seat, figure in self.figures.items() if figure == self.rate],
            "payers": list(self.payers),
            "receivers": list(self.receivers),
        }
        if self.words is not None:
            terms["words"] = [
                {"seat": seat, "word": self.words[seat], "promised": self.promised(seat)}
                for seat in self.payers
                if seat in self.words
            ]
        return terms

    def result(self) -> dict[str, Any]:
        """What everybody sees afterwards. A worker's plot stays secret."""
        if self._result:  # every view of the next day has it
            return self._result
        payers = [seat for seat in self.payers if seat in self.present]
        result = self._result = self.terms() | {
            "figures": by_seat(self.figures, "figure"),
            "take": self.take,
            "strike": bool(payers) and not any(self.worked(seat) for seat in payers),
            "players": [self.earnings(seat) for seat in self.present],
        }
        if self.words is not None:
            result["words"] = [
                given | {"kept": given["promised"] == self.worked(given["seat"])}
                for given in result["words"]
                if given["seat"] in payers
            ]
            said_so = all(self.promised(seat) is False for seat in payers)
            result["declared_strike"] = result["strike"] and said_so
        return result
