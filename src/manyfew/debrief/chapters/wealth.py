"""Net worth, round by round. It needs no more than each player's net worth after each era."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from manyfew.debrief.charts import COLOURS, FELT, INK, RUST, Line, Lines
from manyfew.debrief.contrasts import LEAST_MONEY, Contrast, Sample
from manyfew.debrief.eras import Seat, Standings, worths
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Guess, Sheet, written
from manyfew.debrief.timeline import Step, timeline
from manyfew.words import capital, joined, say, sentences, typed, wording

FORTUNES = (1500, 3000)
"""Where the three ranges meet from which students predict the largest fortune."""


@dataclass(frozen=True)
class Strand:
    """A named line of the chart, and a column of its table."""

    name: str
    colour: str
    pick: Callable[[Standings], list[int]]
    """The net worths at one table that it is the average of."""

    def at(self, step: Step) -> float | None:
        own = [worth for table in step.tables for worth in self.pick(table)]
        return fmean(own) if own else None


def by_round(history: History) -> Chapter:
    """One table is drawn seat by seat. A class is drawn by birth, or as its richest and poorest."""
    steps, bands = timeline({era: era.table_eras for era in history.eras})
    births = _by_birth(history)
    strands = (births or _richest_and_poorest()) if history.several_tables else _by_seat(history)
    if history.side_by_side:
        strands.insert(1, Strand(say("Everyone"), INK, worths))
    # Eras that different tables played are not joined up.
    by_era = [[step for step in steps if step.era is era] for era in history.eras]
    runs = by_era if history.side_by_side else [steps]
    lines = [
        Line(
            one.name,
            [[(s.x, worth) for s in run if (worth := one.at(s)) is not None] for run in runs],
            one.colour,
        )
        for one in strands
    ]
    rows = [
        [step.era.title, _moment(step), *(written(history.money, s.at(step)) for s in strands)]
        for step in steps
    ]
    by_rounds = any(step.round for step in steps)
    title = say("Net worth, round by round") if by_rounds else say("Net worth after each era")
    sentence, guess = (
        _of_systems(history)
        if history.side_by_side
        else _of_births(history, births) or _of_richest(history)
    )
    return Chapter(
        "wealth",
        title,
        sentence,
        [Lines(title, lines, history.money, bands)],
        Sheet(title, [say("Era"), say("Round"), *(strand.name for strand in strands)], rows),
        ask=say("What decided your net worth most: the rules, the dice or your choices?"),
        notes=sentences(
            say("Each line is an average over the tables.") if history.several_tables else None,
            say("Each band has its own tables, which began afresh.")
            if history.side_by_side
            else None,
            say(
                "Net worth is cash, deeds and buildings, less mortgages. At each table it carries"
                " from one era into the next, unless that era’s opening takes it or shares it out."
            ),
        ),
        guess=guess,
    )


def _moment(step: Step) -> str:
    opened = any(table_era.after for table_era in step.era.table_eras)
    return str(step.round or (say("Opening") if opened else say("At the close")))


def _of_seats(seats: set[Seat]) -> Callable[[Standings], list[int]]:
    return lambda table: worths(standing for standing in table if standing.seat in seats)


def _by_birth(history: History) -> list[Strand]:
    """A strand for each role at birth; none unless every table played the same eras."""
    births = [] if history.side_by_side or len(history.births) < 2 else history.births
    seats = ((born, {seat for seat in history.seats if seat.born == born}) for born in births)
    return [Strand(capital(born.name), born.colour, _of_seats(own)) for born, own in seats]


def _by_seat(history: History) -> list[Strand]:
    """A strand for each seat, named after all who held it."""

    def holders(seat: Seat) -> str:
        people = dict.fromkeys(s.person for s in history.snapshots() if s.seat is seat)
        return joined((typed(person.name) for person in people), " → ")

    return [
        Strand(holders(seat), COLOURS[seat.index % len(COLOURS)], _of_seats({seat}))
        for seat in history.seats
    ]


def _richest_and_poorest() -> list[Strand]:
    return [
        Strand(say("Richest"), FELT, lambda table: [max(worths(table))]),
        Strand(say("Poorest"), RUST, lambda table: [min(worths(table))]),
    ]


def _at_the_end(history: History, strands: Sequence[Strand]) -> dict[str, Sample]:
    samples = {one.name: history.eras[-1].sample(one.pick) for one in strands}
    return {name: sample for name, sample in samples.items() if sample}


def _of_births(history: History, births: Sequence[Strand]) -> tuple[str, Guess | None] | None:
    samples, era = _at_the_end(history, births), history.eras[-1].title
    if len(samples) < 2:
        return None
    ended = Contrast(samples, LEAST_MONEY)
    guess = ended.guess(say("Which birth was worth more after {era}?", era=era))
    if not ended.clear:
        return say("After {era}, no birth was clearly richer than another.", era=era), guess
    born = {capital(role.name): role.one for role in history.births}
    ends = ended.ends(history.money) | {"most": born[ended.most], "least": born[ended.least]}
    template = wording("After {era}, those born {most} averaged {high}; those born {least}, {low}.")
    return say(template, era=era, **ends), guess


def _of_richest(history: History) -> tuple[str, Guess | None]:
    ended = Contrast(_at_the_end(history, _richest_and_poorest()), LEAST_MONEY)
    era = history.eras[-1].title
    if not ended.clear:
        return say("After {era}, there was no clear gap between rich and poor.", era=era), None
    ends = ended.ends(history.money) | {"era": era}
    sentence = say(
        "After {era}, a table’s richest player had {high}, and its poorest {low}.", **ends
    )
    low, high = map(history.money, FORTUNES)
    options = [
        say("Under {high}", high=low),
        say("{low} to under {high}", low=low, high=high),
        say("{low} or more", low=high),
    ]
    question = say("What did a table’s richest player have after {era}?", era=era)
    right = bisect_right(FORTUNES, round(ended.mean(ended.most)))
    return sentence, Guess(question, options, [right])


def _of_systems(history: History) -> tuple[str, Guess | None]:
    ended = Contrast({era.title: era.sample(worths) for era in history.eras}, LEAST_MONEY)
    guess = ended.guess(say("Under which system did players end richer?"))
    if not ended.clear:
        return say("These few tables show no clear difference between the systems."), guess
    ends = ended.ends(history.money)
    sentence = say("Players ended {most} with {high} on average, and {least} with {low}.", **ends)
    return sentence, guess
