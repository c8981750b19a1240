"""Whether figures really differ. A headline, and the right answer to its prediction, come from one
`Contrast`, so they cannot disagree."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev

from manyfew.debrief.charts import Write
from manyfew.debrief.story import Guess
from manyfew.words import say

LEAST_MONEY = 10
LEAST_SHARE = 0.05
"""Smaller differences than these could be made by rounding, or by one player's one choice."""


class Sample:
    """The values that one side of a comparison took, each with the id of its table."""

    def __init__(self, values: Iterable[tuple[str, float]]) -> None:
        self.by_table: dict[str, list[float]] = {}
        for table, value in values:
            self.by_table.setdefault(table, []).append(value)
        self.values = [value for own in self.by_table.values() for value in own]
        self.mean = fmean(self.values or [0])

    def __len__(self) -> int:
        return len(self.values)

    def differs_from(self, other: "Sample", least: float) -> bool:
        """Whether the means are `least` apart, and further apart than the tables are among
        themselves: by more than either side's standard deviation, and two standard errors.

        One table's figures may be set against its own, but say nothing against other tables'.
        """
        difference = round(abs(self.mean - other.mean), 9)
        sides = [[*map(fmean, side.by_table.values())] for side in (self, other)]
        if min(map(len, sides)) == 1:
            return difference >= least and self.by_table.keys() == other.by_table.keys()
        ours, theirs = map(stdev, sides)
        error = sqrt(ours**2 / len(sides[0]) + theirs**2 / len(sides[1]))
        return difference >= least and difference > max(ours, theirs, 2 * error)


class Contrast:
    """The two of several named samples that are furthest apart, taken from those that clearly
    differ if any do, which `clear` says. A lone sample is both `most` and `least`."""

    def __init__(self, samples: Mapping[str, Sample], at_least: float) -> None:
        self.samples = samples
        ranked = sorted(samples, key=self.mean, reverse=True)
        pairs = [*combinations(ranked, 2)] or [(name, name) for name in ranked]
        apart = [(a, b) for a, b in pairs if samples[a].differs_from(samples[b], at_least)]
        self.clear = bool(apart)
        self.most, self.least = max(
            apart or pairs, key=lambda pair: self.mean(pair[0]) - self.mean(pair[1])
        )

    def mean(self, name: str) -> float:
        return self.samples[name].mean

    def ends(self, write: Write) -> dict[str, str]:
        """A headline's arguments: the two names, and their means as `high` and `low`."""
        high, low = write(self.mean(self.most)), write(self.mean(self.least))
        return {"most": self.most, "least": self.least, "high": high, "low": low}

    def guess(self, question: str) -> Guess | None:
        """A prediction of which of the two was higher. None if there is only one sample."""
        pair = [name for name in self.samples if name in (self.most, self.least)]
        right = pair.index(self.most) if self.clear else len(pair)
        options = [*pair, say("No clear difference")]
        return Guess(question, options, [right]) if len(pair) == 2 else None
