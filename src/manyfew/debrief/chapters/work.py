"""The working day: who worked under which system, and who kept their word."""

from statistics import fmean

from manyfew.debrief.charts import Bars, Column
from manyfew.debrief.contrasts import LEAST_SHARE, Contrast, Sample
from manyfew.debrief.eras import Entry, Era
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Sheet
from manyfew.words import number, percent, say, sentences

FREELY = ("person", "observer")
"""The givers whose choices count. Leaving an observer's out would show that there is one."""
COLUMNS = (
    *(say("Era"), say("Days chosen"), say("Days worked"), say("Words given")),
    *(say("Words kept"), say("Rate"), say("Strikes")),
)


def by_system(history: History) -> Chapter | None:
    """The chapter on work in each era. It counts bots' days only where no people played."""
    every = {era: era.entries("day") for era in history.eras}
    bots = all(day.person.plays == "bot" for own in every.values() for day in own)
    givers = ("bot",) if bots else FREELY
    chosen = {era: [day for day in own if day.by in givers] for era, own in every.items()}
    chosen = {era: own for era, own in chosen.items() if own}
    if not chosen:
        return None
    samples = {
        era.title: Sample((day.at.table.id, day.event["worked"]) for day in own)
        for era, own in chosen.items()
    }
    worked, colours = Contrast(samples, LEAST_SHARE), [era.colour for era in chosen]
    kept = [_words_kept(own) for own in chosen.values()]
    columns = [Column(say("Days worked"), [*map(worked.mean, samples)], colours)]
    title, ask = say("Who worked"), say("What made a day’s work worth it, or not?")
    if any(kept):
        columns.append(Column(say("Words kept"), [fmean(k) if k else None for k in kept], colours))
        title = say("Who worked, and who kept their word")
        ask = say("What makes a promise worth keeping here?")
    if struck := [era for era in chosen if era.count("working_day", declared_strike=True)]:
        ask = say("What made the strike in {era} possible?", era=struck[0].title)
    return Chapter(
        "work",
        title,
        _headline(worked),
        [Bars(title, [*samples], columns, percent, top=1)],
        Sheet(say("The working day"), COLUMNS, [_row(*each) for each in chosen.items()]),
        ask=ask,
        notes=sentences(
            say(
                "House rule: each round, everyone chose between work and their own plot. Part of"
                " what work made was taken, at a rate that everyone saw first."
            ),
            say("A word given at a table meeting bound nobody.") if any(kept) else None,
            say("Only days on which a player chose are counted."),
        ),
        guess=worked.guess(say("Where did we work more?")),
        bots=bots,
    )


def _headline(worked: Contrast) -> str:
    ends = worked.ends(percent)
    if worked.most == worked.least:
        return say("We worked on {high} of our days in {most}.", **ends)
    if not worked.clear:
        return say("The system made no clear difference to how much we worked.")
    return say("We worked on {high} of our days in {most}, and {low} in {least}.", **ends)


def _words_kept(days: list[Entry]) -> list[bool]:
    return [word["kept"] for day in days if (word := day.event["word"])]


def _row(era: Era, days: list[Entry]) -> list[str]:
    kept = _words_kept(days)
    counts = (len(days), sum(day.event["worked"] for day in days), len(kept), sum(kept))
    rate = fmean(entry.event["rate"] for entry in era.entries("working_day")) / 100
    strikes = era.count("working_day", declared_strike=True)
    return [era.title, *map(number, counts), percent(rate), number(strikes)]
