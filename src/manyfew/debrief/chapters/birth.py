"""Was it you, or your birth? Bots replay the class's game from each birth, on the same dice."""

from collections.abc import Mapping
from math import sqrt
from statistics import fmean

from manyfew.debrief.charts import Bars, Column
from manyfew.debrief.contrasts import LEAST_SHARE
from manyfew.debrief.eras import Era, Role
from manyfew.debrief.evidence import Births
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Guess, Pending, Sheet, written
from manyfew.words import capital, percent, say

TITLE = say("Was it you, or your birth?")


def you_or_your_birth(history: History) -> Chapter | None:
    births, roles = history.evidence.births, history.births
    if births is None or len(roles) < 2:
        return None
    if isinstance(births, Pending):
        return Chapter("birth", TITLE, births.note, bots=True, pending=births)
    top, bottom = roles[0], roles[-1]
    replays = {era: own for era in history.eras if (own := _paired(births, top, bottom, era))}
    if not replays:
        return None
    decided = {era: [a > b for a, b in own if a != b] for era, own in replays.items()}
    shares = {era: fmean(ahead) if ahead else None for era, ahead in decided.items()}
    last, share = [*shares.items()][-1]
    # A fair coin's share has a standard error of half of one over the root of its throws.
    error = 0.5 / sqrt(len(decided[last]) or 1)
    clear = share is not None and abs(share - 0.5) > max(LEAST_SHARE, 2 * error)
    sentence = say("After {era}, birth made no clear difference to a bot.", era=last.title)
    if share is not None and clear:
        sentence = say(
            "After {era}, a bot born {top} was ahead in {share} of replays.",
            era=last.title,
            top=top.one,
            share=percent(share),
        )
    names = [capital(top.name), capital(bottom.name)]
    heading = say("{top} ahead of {bottom}, same dice", top=names[0], bottom=names[1])
    column = Column(heading, [*shares.values()], [era.colour for era in shares])
    rows = [
        [era.title, str(len(replays[era])), str(len(decided[era])), written(percent, own)]
        for era, own in shares.items()
    ]
    return Chapter(
        "birth",
        TITLE,
        sentence,
        [Bars(TITLE, [era.title for era in shares], [column], percent, top=1)],
        Sheet(TITLE, [say("Era"), say("Replays"), say("Not tied"), heading], rows),
        ask=say("How much of your result can you take credit for?"),
        notes=say(
            "A bot played our eras from each birth, on the same dice. Tied replays are left out."
            " 50% would mean that birth made no difference."
        ),
        guess=Guess(
            say("On the same dice, which birth is ahead after {era}?", era=last.title),
            [*names, say("No clear difference")],
            [int((share or 0) < 0.5) if clear else 2],
        ),
        bots=True,
    )


def _paired(
    births: Mapping[str, Births], one: Role, other: Role, era: Era
) -> list[tuple[int, int]]:
    """What a bot ended with from each of two births. Tables alike share their replays, which
    count once."""
    distinct = {
        (tuple(table[one.id][era.key]), tuple(table[other.id][era.key]))
        for table in births.values()
        if one.id in table and other.id in table and era.key in table[one.id]
    }
    return [pair for replays in distinct for pair in zip(*replays, strict=True)]
