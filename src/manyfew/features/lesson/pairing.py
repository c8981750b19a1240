"""The class in pairs, for socialists vs CAPITALISTS."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from manyfew.rooms import keys


@dataclass
class Pair:
    seats: list[str | None]
    """The socialists' student, then the CAPITALISTS'. None is the computer."""
    id: str = field(default_factory=keys.new_id)
    opened: bool = False
    """Its room exists by now."""

    @property
    def students(self) -> list[str]:
        return [student for student in self.seats if student is not None]


@dataclass
class Match:
    """One pairing of the whole class."""

    rules: dict[str, str]
    minutes: float | None
    """The time on each player's clock."""
    pairs: list[Pair] = field(default_factory=list)
    preset: str | None = None
    """`rules` already holds its options, but it may also leave some CAPITALISTS out."""
    armies: list[int] = field(default_factory=list)
    """Numbers of proletarians, dealt round the boards."""
    judged: bool = True
    """Games still open at its end are judged. Those stored in format 1 stay as they stood."""

    def pair_off(self, students: Sequence[str], last: "Match | None") -> None:
        """Pair the students by lot, each on the side that they did not have last time."""
        was_socialist = {pair.seats[0] for pair in last.pairs} if last else set()
        order = sorted(random.sample(students, len(students)), key=lambda s: s in was_socialist)
        half = (len(order) + 1) // 2
        self.pairs = [Pair(list(two)) for two in zip_longest(order[:half], order[half:])]

    def pair_of(self, student: str) -> Pair | None:
        return next((pair for pair in self.pairs if student in pair.seats), None)
