"""What the designers of an era expected of it, beside what it did."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from manyfew.debrief.contrasts import LEAST_MONEY
from manyfew.debrief.eras import Era, worths
from manyfew.debrief.evidence import Expectation
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Guess, Sheet
from manyfew.economy.measures import gini
from manyfew.words import number, say, say_count, sentences, typed

DIRECTIONS = {-1: say("↓ Lower"), 0: say("= No change"), 1: say("↑ Higher")}
CLAIMS = {"lower": -1, "same": 0, "higher": 1}
SAME_GINI = 0.03
SAME_SHARE = 0.05
"""A sum is the same until it moves by this share of what the era was entered with."""


class Outcome(NamedTuple):
    label: str
    before: str
    after: str
    direction: int


def of_designers(history: History) -> Iterator[Chapter]:
    played = [
        (expectation, eras[-1])
        for expectation in history.evidence.expectations
        if (eras := [era for era in history.eras if era.name == expectation.era])
    ]
    for place, (expectation, era) in enumerate(played, 1):
        yield _chapter(history, expectation, era, f"expected-{place}")


def _outcomes(history: History, era: Era) -> dict[str, Outcome]:
    def outcome(label: str, measure: Callable[[list[int]], float]) -> Outcome:
        before, after = (
            era.sample(lambda table: [measure(worths(table))], at) for at in ("before", "close")
        )
        least = SAME_GINI if measure is gini else max(LEAST_MONEY, SAME_SHARE * before.mean)
        direction = (1 if after.mean > before.mean else -1) * after.differs_from(before, least)
        first, last = (
            number(one.mean, 2) if measure is gini else history.money(one.mean)
            for one in (before, after)
        )
        return Outcome(label, first, last, direction)

    earlier = history.eras[: history.eras.index(era)]
    then = sum(one.count("out", how="bankrupt") for one in earlier[-1:])
    now = era.count("out", how="bankrupt")
    return {
        "gini": outcome(say("Inequality"), gini),
        "total_wealth": outcome(say("Total wealth"), sum),
        "poorest": outcome(say("Poorest player"), min),
        "bankruptcies": Outcome(
            say("Bankruptcies"), str(then), str(now), (now > then) - (now < then)
        ),
    }


def _chapter(history: History, expectation: Expectation, era: Era, id: str) -> Chapter:
    outcomes = _outcomes(history, era)
    claims = {n: CLAIMS[claim] for n in outcomes if (claim := expectation.claims.get(n)) in CLAIMS}
    right = sum(claim == outcomes[name].direction for name, claim in claims.items())
    sentence = say_count(
        "The designers of {era} made {count} prediction, and got {right} right.",
        "The designers of {era} made {count} predictions, and got {right} right.",
        len(claims),
        era=era.title,
        right=right,
    )
    verdicts = [
        [one.label, DIRECTIONS[claims[name]] if name in claims else "–", DIRECTIONS[one.direction]]
        for name, one in outcomes.items()
    ]
    question = say("How many of the designers’ predictions came true?")
    return Chapter(
        id,
        say("The designers’ predictions"),
        sentence if claims else say("This is what {era} did.", era=era.title),
        table=Sheet(era.title, [say("Measure"), say("Expected"), say("Result")], verdicts),
        sheet=Sheet(
            say("The average table"),
            [say("Measure"), say("Before"), say("At the close")],
            [one[:3] for one in outcomes.values()],
        ),
        ask=say("Which rule did most to bring this about?"),
        notes=sentences(
            say("They wrote: “{text}”", text=typed(expectation.text)) if expectation.text else "",
            say("“Before” is what the era was entered with, and for bankruptcies the era before."),
            say("A change counts only if it is larger than the differences between tables."),
        ),
        guess=Guess(question, [*map(str, range(len(claims) + 1))], [right]) if claims else None,
    )
