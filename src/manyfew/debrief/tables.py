"""Reads one table's events: its eras, and whose every figure and choice was at the time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from manyfew.debrief.eras import Entry, Era, Person, Seat, Standing, Standings, TableEra
from manyfew.debrief.evidence import Evidence, Holder, TableLog
from manyfew.economy import era_key
from manyfew.economy.events import Event

ASKED_AS = {"permission": "permit", "bribe": "bribe", "forced_sale": "seize", "hand_out": "grant"}
"""The kind of question whose answer each of these events reports."""
BOT = "bot-"
"""Begins a bot's id. A student whose seat was handed to a bot keeps their own."""


def person_id(holder: Holder, *, casual: bool) -> str | None:
    """A holder's id. In a casual game a seat keeps its member, so the name counts too."""
    if holder.member is None or not casual:
        return holder.member
    return None if holder.plays == "bot" else f"{holder.member}-{holder.name.casefold()}"


def _holders(event: Event) -> list[Holder]:
    return [Holder(**holder) for holder in event.get("private", {}).get("holders", ())]


class TableReader:
    """Goes through a table's events once, keeping track of who is sitting where."""

    def __init__(self, table: TableLog, evidence: Evidence, eras: Mapping[str, Era]) -> None:
        self._table, self._evidence = table, evidence
        self._eras = {own: eras[key] for own, key in table.class_keys.items()}
        self._played: dict[str, TableEra] = {}
        self._seats: dict[int, Seat] = {}
        self._holders: Sequence[Holder] = ()
        """As the events last recorded them."""
        self._sitters: list[Person] = []
        self._answers: dict[int, dict[str, tuple[Person, str]]] = {}
        """Seat -> kind of question or command -> whose was its last answer, and who gave it."""

    def read(self) -> list[TableEra]:
        if not self._table.holders:
            # The purses are dealt before the first event that says to whom.
            self._note_holders(next(filter(_holders, self._table.events), {}))
        for event in self._table.events:
            self._note(self._played.get(era_key(event)) or self._begin(era_key(event)), event)
        return list(self._played.values())

    def _begin(self, key: str) -> TableEra:
        at = self._played[key] = TableEra(self._table, self._eras[key], not self._played)
        if not self._holders:
            self._seat([self._earlier(holder, at.era) for holder in self._table.holders])
        return at

    def _earlier(self, holder: Holder, era: Era) -> Holder:
        """A format-1 save says who was observing when it was stored, but not in which eras."""
        if holder.plays == "bot":
            return holder
        observed = era.name in self._evidence.observed_earlier.get(holder.member or "", ())
        return replace(holder, plays="observer" if observed else "person")

    def _note_holders(self, event: Event) -> None:
        if (holders := _holders(event)) and holders != self._holders:
            self._holders = holders
            self._seat(holders)

    def _seat(self, holders: Sequence[Holder]) -> None:
        names, casual = self._evidence.students or {}, self._evidence.students is None
        self._sitters = []
        for number, holder in enumerate(holders, 1):
            id = person_id(holder, casual=casual) or f"{BOT}{self._table.id}-{number}"
            self._sitters.append(Person(id, names.get(id, holder.name), holder.plays))

    def _note(self, at: TableEra, event: Event) -> None:
        kind, by = event["type"], None
        match kind:
            case "money" | "deed":
                kind = "ledger"
            case "acted":
                seat, facts = event["seat"], event["private"]
                self._answers.setdefault(seat, {})[facts["kind"]] = self._sitters[seat], facts["by"]
            case "standings":
                self._note_holders(event)
                self._note_standings(at, event)
            case "seated":
                self._note_holders(event)
                self._hand_over_birth(at, event["seat"])
            case "day_begun":
                for answers in self._answers.values():
                    answers.pop("work", None)
            case "working_day":
                self._note_days(at, event)
            # A Banker who waives their own fine bribes nobody.
            case _ if kind in ASKED_AS and event.get("price") != 0:
                kind, by = "choice", self._giver(event["seat"], ASKED_AS[kind])
        at.entries[kind].append(Entry(event, at, self._sitters, by))

    def _note_days(self, at: TableEra, event: Event) -> None:
        """A seat's day is the table's, with the seat's own row and its `word` at the meeting."""
        words = {word["seat"]: word for word in event.get("words", ())}
        for row in event["players"]:
            day = event | row | {"word": words.get(row["seat"])}
            by = self._giver(row["seat"], "work") if row["chose"] else None
            at.entries["day"].append(Entry(day, at, self._sitters, by))

    def _giver(self, seat: int, kind: str) -> str:
        """An answer that a seat's last holder left behind is not the present holder's own."""
        sitter = self._sitters[seat]
        person, by = self._answers.get(seat, {}).get(kind, (sitter, sitter.plays))
        return by if person == sitter else "cover"

    def _note_standings(self, at: TableEra, event: Event) -> None:
        table: Standings = []
        for row in (row for row in event["players"] if row["out"] != "waiting"):
            if (index := row["seat"]) not in self._seats:
                first = next(iter(self._eras.values()))
                born = first.roles.get(row["class"]) if first.by_birth else None
                self._seats[index] = Seat(self._table, index, born)
            role, person = at.era.roles.get(row["class"] or row["group"]), self._sitters[index]
            table.append(Standing(self._seats[index], person, row["net_worth"], role, row, table))
        at.recorded &= bool(self._holders)
        match event["moment"]:
            case "before_opening":
                at.before = table
            case "after_opening":
                at.after = table
            case "close":
                at.close = table
        if event["moment"] in ("round", "close") and event["round"]:
            at.rounds[event["round"]] = table

    def _hand_over_birth(self, at: TableEra, index: int) -> None:
        """Whoever takes a seat before anything was played from it has had it from the start."""
        if at.first and not (at.rounds or at.close or index in self._answers):
            for standing in (*at.before, *at.after):
                if standing.seat.index == index:
                    standing.person = self._sitters[index]
            for entry in (entry for entries in at.entries.values() for entry in entries):
                if index < len(entry.sitters):
                    entry.sitters[index] = self._sitters[index]
