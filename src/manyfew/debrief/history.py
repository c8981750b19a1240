"""A class's eras, each across the tables that played it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from manyfew.debrief.eras import Era, Role, Standing, TableEra
from manyfew.debrief.evidence import Evidence, Rating, TableLog
from manyfew.debrief.tables import TableReader
from manyfew.economy import era_infos
from manyfew.economy.words import money
from manyfew.words import typed, unlike

_era_infos = lru_cache(maxsize=32)(era_infos)
_money = lru_cache(maxsize=4096)(money)


class History:
    """The evidence of a game or a class, read once into eras, tables and standings."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.several_tables = evidence, len(evidence.tables) > 1
        self.planned = _planned(evidence.tables)
        self.scores = {(rating.student, rating.era): rating.score for rating in evidence.ratings}
        self.table_eras: list[TableEra] = []
        """Every table's eras, including those still being played."""
        self.awaited = Counter[str]()
        """By an era's key, how many tables have yet to close it."""
        for table in evidence.tables:
            played = TableReader(table, evidence, self.planned).read()
            self.table_eras += played
            self.awaited.update([] if table.finished else _still_to_close(table, played))
        for one in self.table_eras:
            if one.close:
                one.era.table_eras.append(one)
        self.eras = [e for e in self.planned.values() if e.table_eras and not self.awaited[e.key]]
        """The eras that the whole class has closed, whose figures no longer change."""
        self.seats = list(dict.fromkeys(s.seat for era in self.eras for s in era.standings()))

    @property
    def side_by_side(self) -> bool:
        """Whether the tables played different eras, which then make no single sequence."""
        played = Counter(one.table.id for era in self.eras for one in era.table_eras)
        return len(self.eras) > 1 and max(played.values()) == 1

    @property
    def births(self) -> list[Role]:
        """The roles that anyone was born to, from the highest roll down."""
        held = {seat.born for seat in self.seats}
        return list(dict.fromkeys(r for era in self.eras for r in era.roles.values() if r in held))

    def snapshots(self) -> Iterator[Standing]:
        """Every standing of the eras that the class has closed."""
        return (s for era in self.eras for one in era.table_eras for s in one.snapshots())

    def money(self, amount: float) -> str:
        return typed(_money(amount, self.evidence.tables[0].settings.currency))

    def rated_closes(self) -> list[tuple[Rating, Standing | None]]:
        """Each rating, with its voter's standing at the close of that era."""
        closes: dict[object, Standing] = {
            (one.era.key, s.person.id if one.recorded else (one.table.id, s.seat.index)): s
            for one in reversed(self.table_eras)
            for s in one.close
        }
        return [
            (r, closes.get((r.era, r.student)) or closes.get((r.era, (r.table, r.seat))))
            for r in self.evidence.ratings
        ]


def _planned(tables: Sequence[TableLog]) -> dict[str, Era]:
    """Every era by the class's key, in an order that fits every table's own. Titles are unique."""
    found: dict[str, Era] = {}
    order: list[str] = []
    for table in tables:
        keys = list(table.class_keys.values())
        for place, (own_key, key) in enumerate(table.class_keys.items()):
            if key not in found:
                info, taken = _era_infos(table.settings)[own_key], [e.title for e in found.values()]
                found[key] = Era(key, unlike(taken, typed(info["label"])), info)
                later = [order.index(other) for other in keys[place:] if other in order]
                order.insert(min(later, default=len(order)), key)
    return {key: found[key] for key in order}


def _still_to_close(table: TableLog, played: Sequence[TableEra]) -> list[str]:
    """The keys of the era that a table is playing, and of those after it."""
    keys = list(table.class_keys.values())
    return keys[keys.index(played[-1].era.key) + bool(played[-1].close) :] if played else keys
