"""One person's way through a game: each stretch of a closed era that they spent in one seat."""

from collections.abc import Sequence
from functools import cache

from manyfew.debrief.eras import Entry, Person, Seat, Standing, Standings, TableEra, worths
from manyfew.debrief.history import History
from manyfew.words import ordinal, say, sentences, wording


class Stint:
    """One person's time in one seat during one era.

    `own` has the seat's standings while it was theirs, from just after the opening on.
    """

    def __init__(self, at: TableEra, own: Sequence[Standing]) -> None:
        self.at, self.own, self.era = at, own, at.era
        self.person, self.seat, self.last = own[0].person, own[0].seat, own[-1]
        self.from_start = own[0].table is at.after
        self.to_close = own[-1].table is at.close

    def among(self, standings: Standings) -> Standing | None:
        """This person's standing in `standings`, if the seat was theirs then."""
        return next((s for s in standings if s.seat is self.seat and s.person == self.person), None)

    def entries(self, kind: str) -> list[Entry]:
        """The entries of one kind that are about the seat, while it was theirs."""
        seat = self.seat.index
        sides = ("from", "to") if kind == "ledger" else ("seat",)
        own = (entry for entry in self.at.entries[kind] if seat in map(entry.event.get, sides))
        return [entry for entry in own if entry.sitters[seat] == self.person]


def stints_by_person(history: History) -> dict[str, list[Stint]]:
    """Each person's stints in order, by their id. A story waits for no other table."""
    found: dict[str, list[Stint]] = {}
    for era in history.planned.values():
        held: dict[tuple[TableEra, Person, Seat], list[Standing]] = {}
        for at in era.table_eras:
            for standing in at.snapshots():
                held.setdefault((at, standing.person, standing.seat), []).append(standing)
        stints = (Stint(at, own) for (at, *_), own in held.items())
        for stint in sorted(stints, key=lambda stint: (not stint.from_start, stint.to_close)):
            found.setdefault(stint.person.id, []).append(stint)
    return found


def place_of(own: Standing) -> str:
    return _place(own.place, len(own.table), worths(own.table).count(own.worth) > 1)


@cache
def _place(place: int, players: int, shared: bool) -> str:
    tied, alone = wording("tied for {place} of {players}"), wording("{place} of {players}")
    return say(tied if shared else alone, place=ordinal(place), players=players)


def journey(history: History, stints: Sequence[Stint]) -> str:
    """How a person began and how they ended, in two sentences."""
    end = stints[-1]
    template = wording("You ended {era} with {worth}, {place}.")
    if not end.to_close:
        template = wording("You left your seat during {era}, when it was worth {worth}.")
    facts = {"worth": history.money(end.last.worth), "place": place_of(end.last)}
    return sentences(_beginning(history, stints[0]), say(template, era=end.era.title, **facts))


def _beginning(history: History, stint: Stint) -> str:
    start = stint.among(stint.at.before) or stint.own[0]
    facts = {"era": stint.era.title, "worth": history.money(start.worth)}
    if not stint.from_start:
        return say("You took over a seat during {era}.", **facts)
    if stint.at.first and stint.seat.born:
        return say("You were born {role}, with {worth}.", role=stint.seat.born.one, **facts)
    if stint.at.first:
        return say("You began like everyone at your table, with {worth}.", **facts)
    if any(standing.seat is stint.seat for standing in stint.at.before):
        return say("You took over a seat in {era}, with {worth}.", **facts)
    return say("You joined in {era}, with {worth}.", **facts)
