"""The debrief, in the order that it is told. A chapter with nothing to show is left out."""

from manyfew.debrief.chapters import (
    birth,
    choices,
    expectations,
    groups,
    polls,
    sections,
    wealth,
    work,
)
from manyfew.debrief.evidence import Evidence
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Story
from manyfew.words import listing, say, say_count, sentences, wordings

MAIN_CHAPTERS = 3
"""The first so many chapters make the ten minutes."""
CLOSING = Chapter(
    "left-out",
    say("What the game leaves out"),
    say("These charts show what this game’s rules did. They prove nothing about real economies."),
    ask=say("Which rule would you change, and which chart would move?"),
)


def tell(evidence: Evidence, *, named: bool = False) -> Story:
    """Tell a game's debrief. With `named`, say who chose what."""
    history = History(evidence)
    if not history.eras:
        return Story(evidence.title, _unfinished(history), [*evidence.chapters])
    told = [
        sections.side_by_side(history),
        wealth.by_round(history),
        work.by_system(history),
        polls.vote(history),
        *expectations.of_designers(history),
        groups.by_lot(history),
        choices.use_of_power(history, named),
        polls.fairness(history),
        birth.you_or_your_birth(history),
        *evidence.chapters,
    ]
    return Story(
        evidence.title,
        sentences(_summary(history), _unfinished(history)),
        [chapter for chapter in told if chapter],
        [table.settings for table in evidence.tables],
        eras=[era.key for era in history.eras],
    )


def _summary(history: History) -> str:
    held = [*history.snapshots()]
    people = len({standing.person for standing in held if standing.person.plays != "bot"})
    bots = len({standing.seat for standing in held if standing.person.plays == "bot"})
    who = [
        *([say_count("{count} player", "{count} players", people)] if people else []),
        *([say_count("{count} bot", "{count} bots", bots)] if bots else []),
    ]
    forms = wordings("{who} played {eras}.", "{who} at {count} tables played {eras}.")
    if not all(table.finished for table in history.evidence.tables):
        forms = wordings(
            "So far, {who} have played {eras}.",
            "So far, {who} at {count} tables have played {eras}.",
        )
    tables = len({seat.table.id for seat in history.seats})
    eras = listing([era.title for era in history.eras])
    return say_count(*forms, tables, who=listing(who), eras=eras)


def _unfinished(history: History) -> str:
    """Say which era is awaited next, since one table's figures are never shown as the class's."""
    for era in history.planned.values():
        if (closed := len(era.table_eras)) and (waiting := history.awaited[era.key]):
            return say(
                "{era} will be added when every table has closed it: {closed} of {tables} so far.",
                era=era.title,
                closed=closed,
                tables=closed + waiting,
            )
    return ""
