"""Typed results as figures: the slips among them, and what the debrief is made from."""

from collections.abc import Iterator, Sequence

from manyfew.debrief.evidence import Holder, TableLog
from manyfew.economy.board import BOARD, ESSENTIALS
from manyfew.features.lesson import Plan
from manyfew.features.paper.figures import worth_of
from manyfew.features.paper.results import Player
from manyfew.store import Json
from manyfew.words import say

SMALL_SUM = 150
"""A figure is compared with at least this, since it is easy to have ten times almost nothing."""
LEAST_RATIO, LEAST_PRODUCT = 1.2, 16
"""How far a slip stands above the next at its table and its player's last: each, and multiplied."""


class TableReading:
    """One table's figures. A cell that cannot be read is left out, and named in `slips`."""

    def __init__(self, plan: Plan, number: int, players: Sequence[Player]) -> None:
        self.plan, self.number, self.players = plan, number, players
        together = range(plan.first_era + 1)
        filled = (p for p in together if any(one.worths.get(plan.keys[p]) for one in players))
        first = next(filled, 0)
        self.settings = plan.settings(first)
        self.keys = [plan.keys[place] for place in plan.sequence(first)]
        self.slips: list[Json] = []
        self.worths: dict[str, dict[int, int]] = {key: {} for key in plan.keys}
        """By era, the figures that are known, by seat."""
        for seat in range(len(players)):
            for key in plan.keys:
                self._read(seat, key)
        self._compare()

    def log(self) -> TableLog:
        """The table as the debrief reads it, with an event for each era that has any figure."""
        holders = [
            Holder(f"{self.number}-{n}", one.name.strip() or say("Player {number}", number=n + 1))
            for n, one in enumerate(self.players)
        ]
        events = [self._close(era) for era, key in enumerate(self.keys) if self.worths[key]]
        id, name = f"paper-{self.number}", say("Table {number}", number=self.number)
        return TableLog(id, name, holders, self.settings, events, keys=self.keys)

    def _close(self, era: int) -> Json:
        """The standings that the game would have stored at the close of the era of this index."""
        births = self.settings.era(0).role_ids["class"]
        born = [player.born if player.born in births else None for player in self.players]
        unknown = {"cash": 0, "deeds": 0, "banker": False, "out": None, "group": None}
        rows = [
            unknown | {"seat": seat, "net_worth": worth, "class": born[seat]}
            for seat, worth in self.worths[self.keys[era]].items()
        ]
        when = {"era": self.settings.eras[era], "playing": self.settings.playing(era), "round": 0}
        return {"type": "standings", "moment": "close", "players": rows} | when

    def rows(self) -> Iterator[list[str | int]]:
        for key in self.keys:
            for seat, worth in self.worths[key].items():
                yield [self.number, key, self.players[seat].name, worth]

    def _point_at(self, seat: int, key: str, why: str, *, counted: bool = False) -> None:
        where = {"table": self.number, "seat": seat, "era": key}
        self.slips.append(where | {"why": why, "counted": counted})

    def _read(self, seat: int, key: str) -> None:
        try:
            worth = worth_of(self.players[seat].worths.get(key, ""), self.settings.currency)
        except ValueError as error:
            self._point_at(seat, key, error.args[0])
            return
        if worth is not None:
            self.worths[key][seat] = worth
            if key not in self.keys:
                self._point_at(seat, key, say("A table plays only one of the eras side by side."))

    def _compare(self) -> None:
        """Point at each era's richest if they are far above both the table and their own past."""
        before = [self._largest_start()] * len(self.players)
        for key in self.keys:
            known = dict(self.worths[key])
            if len(known) > 1:
                *_, second, first = sorted(known, key=known.__getitem__)
                if _stands_out(worth := known[first], known[second], before[first]):
                    why = say("{worth:,} is far above its neighbours. Is it right?", worth=worth)
                    self._point_at(first, key, why, counted=True)
                    del known[first]
            before = [known.get(seat, earlier) for seat, earlier in enumerate(before)]

    def _largest_start(self) -> int:
        era, essentials = self.settings.era(0), sum(BOARD[each].price for each in ESSENTIALS)
        starts = (r.get("purse", era.purse) + essentials * r["essentials"] for r in era.roles)
        return max(starts, default=era.purse)


def _stands_out(worth: int, next_richest: int, before: int) -> bool:
    """Whether a figure probably has a nought too many."""
    over_table, over_past = (worth / max(other, SMALL_SUM) for other in (next_richest, before))
    return min(over_table, over_past) > LEAST_RATIO and over_table * over_past >= LEAST_PRODUCT


def readings(plan: Plan, tables: Sequence[Sequence[Player]]) -> list[TableReading]:
    return [TableReading(plan, number, players) for number, players in enumerate(tables, 1)]
