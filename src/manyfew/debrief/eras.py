"""An era as the debrief knows it: its document's words, and what happened in it at each table."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from manyfew.debrief.contrasts import Sample
from manyfew.debrief.evidence import Plays, TableLog
from manyfew.economy.events import Event
from manyfew.words import typed


class Role(NamedTuple):
    id: str
    name: str
    plural: str
    one: str
    """The name as it reads after "born", with its article."""
    all: str
    """All who have it, as the subject of a sentence."""
    colour: str


@dataclass(frozen=True)
class Person:
    """A student, a casual player or a bot. Two people may share a name, but never an id."""

    id: str
    name: str = field(compare=False)
    plays: Plays = field(compare=False)
    """Who plays their seat at this moment. An observer's stand-in is not seen to be a bot."""


@dataclass(frozen=True, eq=False)
class Seat:
    """A place at a table. Its money and its birth stay with it when its holder leaves."""

    table: TableLog
    index: int
    born: Role | None
    """None for a seat added later, and in a game whose first era has no roles by birth."""


@dataclass(eq=False, slots=True)
class Standing:
    seat: Seat
    person: Person
    worth: int
    role: Role | None
    row: Event
    """The seat's row in the stored standings."""
    table: list["Standing"]
    """Every standing at this table and moment."""

    @property
    def place(self) -> int:
        """1 for the richest. Equals share the better place."""
        return 1 + sum(other.worth > self.worth for other in self.table)

    @property
    def in_richer_half(self) -> bool:
        """Whether more of the table are poorer than this player than are richer."""
        return sum(other.worth < self.worth for other in self.table) >= self.place


Standings = list[Standing]


def worths(standings: Iterable[Standing]) -> list[int]:
    return [standing.worth for standing in standings]


class Entry(NamedTuple):
    """An event, with the people behind it."""

    event: Event
    at: "TableEra"
    sitters: list[Person]
    """By seat."""
    by: str | None = None
    """Who made the choice that it reports, if any: person, timer, cover, observer or bot."""

    @property
    def person(self) -> Person:
        """The holder of the seat that the event is about."""
        seat: int = self.event["seat"]
        return self.sitters[seat]


@dataclass(eq=False)
class TableEra:
    """One table's time in one era."""

    table: TableLog
    era: "Era"
    first: bool
    """The table's game began with it."""
    before: Standings = field(default_factory=list)
    after: Standings = field(default_factory=list)
    """The standings after the opening, as `before` has those before it."""
    rounds: dict[int, Standings] = field(default_factory=dict)
    """The standings at the end of each round, from 1; the last may have been cut short."""
    close: Standings = field(default_factory=list)
    entries: dict[str, list[Entry]] = field(default_factory=lambda: defaultdict(list))
    """By the event's type, but for `ledger`, `choice`, and `day`, which is one seat's work."""
    recorded: bool = True
    """Its events say who held the seats."""

    def snapshots(self) -> Iterator[Standing]:
        """Every standing, from just after the opening to the close."""
        for standings in (self.after, *self.rounds.values(), self.close):
            yield from standings

    def count(self, kind: str, **facts: object) -> int:
        return sum(facts.items() <= entry.event.items() for entry in self.entries[kind])


class Era:
    """One place in a game's sequence of eras. An era that comes twice has two."""

    def __init__(self, key: str, title: str, info: Mapping[str, Any]) -> None:
        self.key, self.title, self.info = key, title, info
        self.name: str = info["name"]
        self.colour: str = info["colour"]
        self.by_birth: bool = info["roles_field"] == "class"
        """Whether its roles are dealt by dice, before play."""
        self.roles = {r["id"]: Role(*(typed(r[f]) for f in Role._fields)) for r in info["roles"]}
        self.table_eras: list[TableEra] = []
        """Those of the tables that have closed it."""

    def standings(self) -> Standings:
        """Every table's, at the close."""
        return [standing for one in self.table_eras for standing in one.close]

    def sample(self, pick: Callable[[Standings], Iterable[float]], at: str = "close") -> Sample:
        """The values that `pick` takes from each table's standings at one moment."""
        tables = ((one.table.id, getattr(one, at)) for one in self.table_eras)
        return Sample((id, value) for id, standings in tables for value in pick(standings))

    def entries(self, kind: str) -> list[Entry]:
        return [entry for one in self.table_eras for entry in one.entries[kind]]

    def count(self, kind: str, **facts: object) -> int:
        return sum(one.count(kind, **facts) for one in self.table_eras)
