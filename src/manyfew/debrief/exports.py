"""The figures as rows. A new column goes at the end, and no old one changes its meaning."""

from collections.abc import Callable, Sequence
from statistics import fmean

from manyfew.debrief.chapters.choices import CHOICE_TYPES
from manyfew.debrief.eras import Entry, Standing, TableEra, worths
from manyfew.debrief.evidence import Evidence
from manyfew.debrief.history import History
from manyfew.debrief.spreadsheets import Cell, Rows, to_csv, to_workbook
from manyfew.debrief.tables import BOT
from manyfew.economy.board import BOARD
from manyfew.economy.measures import gini


def wealth(history: History) -> Rows:
    yield (
        *("table", "era", "round", "player", "cash", "net_worth", "table_name", "seat", "bot"),
        *("born", "group", "banker", "out", "deeds", "player_id", "era_key"),
    )
    for at in history.table_eras:
        for number, standings in at.rounds.items():
            for s in standings:
                yield (
                    *(at.table.id, at.era.name, number, s.person.name, s.row["cash"], s.worth),
                    *(at.table.name, s.seat.index + 1, int(s.person.plays == "bot")),
                    *(s.seat.born.id if s.seat.born else None, _group(at, s), int(s.row["banker"])),
                    *(s.row["out"], s.row["deeds"], s.person.id, at.era.key),
                )


def _group(at: TableEra, standing: Standing) -> str | None:
    """A role dealt by lot: its id, or the name that the host gave it."""
    if standing.role is None or at.era.by_birth:
        return None
    name: str = at.era.info["groups"][standing.role.id]
    return name if name in (at.table.settings.group_names or ()) else standing.role.id


def ledger(history: History) -> Rows:
    yield (
        *("table", "era", "round", "item", "from", "to", "amount", "reason", "square"),
        *("table_name", "from_seat", "to_seat", "from_id", "to_id", "era_key"),
    )
    for at in history.table_eras:
        squares = {n: one.name for n, one in enumerate(BOARD)} | dict(at.table.settings.streets)
        for entry in at.entries["ledger"]:
            event = entry.event
            names, seats, ids = zip(_party(entry, "from"), _party(entry, "to"), strict=True)
            yield (
                *(at.table.id, at.era.name, event["round"], event["type"], *names),
                *(event.get("amount"), event["reason"], squares.get(event["square"])),
                *(at.table.name, *seats, *ids, at.era.key),
            )


def _party(entry: Entry, side: str) -> tuple[str, int | None, str | None]:
    """A payer's or payee's name and, since a player may be called "bank", its seat and id."""
    if isinstance(account := entry.event[side], str):
        return account, None, None
    person = entry.sitters[account]
    return person.name, account + 1, person.id


def polls(history: History) -> Rows:
    """A row for each rating, and a nameless row for each vote."""
    eras = {key: era.name for key, era in history.planned.items()}
    names = history.evidence.students or {}
    yield (
        *("poll", "player", "era", "fairness", "table", "net_worth", "place"),
        *("player_id", "era_key"),
    )
    for rating, close in history.rated_closes():
        result: Sequence[Cell] = (close.worth, close.place) if close else (None, None)
        yield (
            *("fairness", names.get(rating.student, ""), eras.get(rating.era, rating.era)),
            *(rating.score, rating.table, *result, rating.student, rating.era),
        )
    for when, totals in history.evidence.votes.items():
        for key, votes in totals.items():
            row = (f"vote_{when}", None, eras.get(key, key), None, None, None, None, None, key)
            yield from [row] * votes


def eras(history: History) -> Rows:
    yield (
        *("table", "era", "rounds", "gini_before", "gini_after", "gini", "total_wealth"),
        *("poorest", "richest", "bankruptcies", "turns_lost", "table_name"),
        *("growth_per_round", "era_key"),
    )
    for at in history.table_eras:
        if closing := worths(at.close):
            # What play added to a player's net worth in a round. The opening is no part of it.
            growth = (fmean(closing) - fmean(worths(at.after))) / (len(at.rounds) or 1)
            yield (
                *(at.table.id, at.era.name, len(at.rounds)),
                *(round(gini(worths(table)), 4) for table in (at.before, at.after, at.close)),
                *(sum(closing), min(closing), max(closing), at.count("out", how="bankrupt")),
                *(at.count("turn_lost"), at.table.name, round(growth, 2), at.era.key),
            )


def named_choices(history: History) -> Rows:
    yield (
        *("table", "era", "round", "player", "choice", "taken", "table_name"),
        *("by", "seat", "player_id", "era_key"),
    )
    for choice in (choice for era in history.eras for choice in era.entries("choice")):
        event, at, _, by = choice
        kind, (name, id) = CHOICE_TYPES[event["type"]], _chooser(choice)
        yield (
            *(at.table.id, at.era.name, event["round"], name, kind.label, int(kind.taken(event))),
            *(at.table.name, by, event["seat"] + 1, id, at.era.key),
        )


def _chooser(entry: Entry) -> tuple[Cell, Cell]:
    """A chooser's name and id. Nobody is named for what a timer or a stand-in did."""
    person = entry.person
    named = (entry.by or person.plays) == "person" or person.id.startswith(BOT)
    return (person.name, person.id) if named else (None, None)


def working_days(history: History) -> Rows:
    yield (
        *("table", "era", "round", "player", "worked", "by", "rate", "payer", "asked_rate"),
        *("kept", "gave", "got", "strike", "table_name", "seat", "player_id", "era_key"),
        *("word", "word_kept", "declared_strike"),
    )
    for entry in (entry for era in history.eras for entry in era.entries("day")):
        day, at, _, by = entry
        seat, word, (name, id) = day["seat"], day["word"], _chooser(entry)
        asked = next((one["figure"] for one in day["figures"] if one["seat"] == seat), None)
        yield (
            *(at.table.id, at.era.name, day["round"], name, int(day["worked"]), by, day["rate"]),
            *(int(seat in day["payers"]), asked, day["kept"], day["gave"], day["got"]),
            *(int(day["strike"]), at.table.name, seat + 1, id, at.era.key),
            *((word["word"], int(word["kept"])) if word else (None, None)),
            int(day.get("declared_strike", False)),
        )


SHEETS: dict[str, Callable[[History], Rows]] = {
    "eras": eras,
    "wealth": wealth,
    "ledger": ledger,
    "choices": named_choices,
    "polls": polls,
    "work": working_days,
}


def sheet_csv(evidence: Evidence, sheet: str) -> bytes:
    return to_csv(evidence.sheets.get(sheet) or SHEETS[sheet](History(evidence)))


def workbook(evidence: Evidence, sheets: Sequence[str]) -> bytes:
    history, added = History(evidence), evidence.sheets
    return to_workbook({name.title(): added.get(name) or SHEETS[name](history) for name in sheets})
