"""The players' time. Not to be confused with the rules' clock, which counts plies."""

from dataclasses import dataclass, field
from typing import Self

from manyfew.store import Json


@dataclass
class Clock:
    """Seconds for seats 0 and 1. `left` is as of `since`, when seat `running` began to think."""

    initial: float
    increment: float
    left: list[float]
    running: int | None = None
    since: float = 0.0
    marks: list[list[float]] = field(default_factory=list)
    """What was `left` when each ply began."""

    @classmethod
    def of(cls, initial: float, increment: float = 0) -> Self:
        return cls(initial, increment, [initial, initial])

    def view(self) -> Json:
        state = {name: value for name, value in vars(self).items() if name != "marks"}
        return state | {"left": self.left.copy()}

    def remaining(self, seat: int, now: float) -> float:
        spent = max(0.0, now - self.since) if seat == self.running else 0.0
        return max(0.0, self.left[seat] - spent)

    def runs_out(self) -> float | None:
        return None if self.running is None else self.since + self.left[self.running]

    def run(self, seat: int | None, now: float) -> None:
        """Charge whoever was thinking, and start `seat`'s time, or nobody's."""
        if seat != self.running:
            self.left = [self.remaining(each, now) for each in (0, 1)]
            self.running, self.since = seat, now

    def press(self, now: float) -> None:
        """Stop the running seat's time after its move, and add the increment."""
        if (seat := self.running) is not None:
            self.run(None, now)
            self.left[seat] += self.increment

    def mark(self, ply: int) -> None:
        """Note the time left as a ply begins, unless it began earlier."""
        while len(self.marks) <= ply:
            self.marks.append([round(seconds, 3) for seconds in self.left])

    def go_back(self, ply: int) -> None:
        """Stop, with both seats' time as it was when that ply began."""
        self.left, self.running = self.marks[ply].copy(), None
        del self.marks[ply + 1 :]

    def skip(self, since: float, until: float) -> None:
        """Charge nobody for the time between the two."""
        self.since += until - max(self.since, since)
