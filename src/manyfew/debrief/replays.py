"""A player's result, beside what a bot made of each birth at a table like theirs."""

from collections.abc import Sequence
from statistics import median

from manyfew.debrief.chapters import birth
from manyfew.debrief.charts import INK, SAND, Bars, Column
from manyfew.debrief.history import History
from manyfew.debrief.stints import Stint
from manyfew.debrief.story import Chapter, Pending, Sheet
from manyfew.words import say


def own_replays(history: History, stints: Sequence[Stint]) -> Chapter | None:
    """The replays of the eras that a player closed in the seat that they had from the start."""
    births, seat, first = history.evidence.births, stints[0].seat, stints[0].at
    closed = [stint for stint in stints if stint.seat is seat and stint.to_close]
    if births is None or not (closed and first.first and stints[0].from_start):
        return None
    title = birth.TITLE if seat.born else say("Was it you, or the dice?")
    if isinstance(births, Pending):
        return Chapter("birth", title, births.note, bots=True, pending=births)
    starts, own = births.get(seat.table.id, {}), seat.born.id if seat.born else None
    if own not in starts:
        return None
    roles = [first.era.roles.get(id) for id in starts]
    names = [say("You"), *(say("Bot born {role}", role=r.one) if r else say("Bot") for r in roles)]
    results = {
        one.era.title: [one.last.worth, *(median(eras[one.era.key]) for eras in starts.values())]
        for one in closed
    }
    era, last = [*results.items()][-1]
    caption = say("Your net worth, and the bot’s middle result")
    sentence = say(
        "You ended {era} with {worth}. From your start, a bot’s middle result was {middle}.",
        era=era,
        worth=history.money(last[0]),
        middle=history.money(last[1 + [*starts].index(own)]),
    )
    bars = Bars(caption, names, [Column("", last, [INK] + [SAND] * len(roles))], history.money)
    rows = [[name, *map(history.money, row)] for name, row in results.items()]
    sheet = Sheet(caption, [say("Era"), *names], rows)
    return Chapter("birth", title, sentence, [bars], sheet, bots=True)
