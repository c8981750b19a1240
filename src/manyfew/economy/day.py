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


class Earnings(NamedTuple):
    seat: int
    worked: bool
    chose: bool
    kept: int
    gave: int
    got: int  # a share of the take, with the Banker's cut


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
        self.present: list[int] = []  # who is in when the round ends
        self.words: dict[int, Word] | None = None  # on the day after a meeting
        # These two are secret.
        self.plots: dict[int, int] = {}
        self.choices: dict[int, str] = {}
        self._result: dict[str, Any] = {}

    @property
    def set_by(self) -> list[int]:
        return [seat for seat, figure in self.figures.items() if figure == self.rate]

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

    @property
    def take(self) -> int:
        return sum(self.gives(seat) for seat in self.payers if self.worked(seat))

    @property
    def banker_cut(self) -> int:
        percent = self.cast.banker_percent
        return self.take * percent // 100 if percent and self.banker in self.present else 0

    @property
    def sharers(self) -> list[int]:
        return [seat for seat in self.receivers if seat in self.present]

    @property
    def share(self) -> int:
        """What each of the `sharers` gets."""
        return (self.take - self.banker_cut) // max(len(self.sharers), 1)

    def kept(self, seat: int) -> int:
        return self.wage - self.gives(seat) if self.worked(seat) else self.plots.get(seat, 0)

    def earnings(self, seat: int) -> Earnings:
        worked = self.worked(seat)
        got = self.share * (seat in self.sharers) + self.banker_cut * (seat == self.banker)
        gave = self.gives(seat) * worked
        return Earnings(seat, worked, seat in self.choices, self.kept(seat), gave, got)

    def terms(self) -> dict[str, Any]:
        """What everybody sees before choosing."""
        terms: dict[str, Any] = {
            "day": self.id,
            "wage": self.wage,
            "rate": self.rate,
            "setters": list(self.figures),
            "set_by": self.set_by,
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
        self._result = self._result or self._work_out_result()  # every view of the next day has it
        return self._result

    def _work_out_result(self) -> dict[str, Any]:
        payers = [seat for seat in self.payers if seat in self.present]
        result: dict[str, Any] = self.terms() | {
            "figures": by_seat(self.figures, "figure"),
            "take": self.take,
            "strike": bool(payers) and not any(self.worked(seat) for seat in payers),
            "players": [self.earnings(seat)._asdict() for seat in self.present],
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
