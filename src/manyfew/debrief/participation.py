"""Each student's own figures, and how much they took part, for tickets and the gradebook."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from manyfew.debrief.evidence import Evidence
from manyfew.debrief.history import History
from manyfew.debrief.stints import journey, stints_by_person
from manyfew.debrief.tables import BOT


class EraFigures(NamedTuple):
    """How a student ended an era, or left it, in the last seat that they held."""

    title: str
    place: int
    worth: str


@dataclass
class OwnFigures:
    counts: Counter[str] = field(default_factory=Counter)
    """The `answers` that they gave themselves, the `decisions` among those, which are no rolls,
    and the answers that they `missed`, which a timer or its stand-in gave."""
    eras: dict[str, EraFigures] = field(default_factory=dict)
    """By the keys of those that have closed."""
    journey: str = ""


def figures_by_student(evidence: Evidence) -> dict[str, OwnFigures]:
    """The game's figures for all who ever held a seat, the era being played included."""
    history = History(evidence)
    seatings = (at.entries[kind] for at in history.table_eras for kind in ("standings", "seated"))
    figures = {one.id: OwnFigures() for own in seatings for entry in own for one in entry.sitters}
    for at in history.table_eras:
        for entry in at.entries["acted"]:
            counts, facts = figures[entry.person.id].counts, entry.event["private"]
            if facts["by"] == "person" and facts["kind"] != "work":
                counts.update(answers=1, decisions=facts["kind"] != "roll")
            elif facts["by"] in ("timer", "cover") and not facts["command"]:
                counts.update(missed=1)
        # A working day counts once, however often it was changed.
        for day in at.entries["day"]:
            if day.by == "person":
                figures[day.person.id].counts.update(answers=1, decisions=1)
    for id, stints in stints_by_person(history).items():
        figures[id].journey = journey(history, stints)
        figures[id].eras = {
            s.era.key: EraFigures(s.era.title, s.last.place, history.money(s.last.worth))
            for s in stints
        }
    return {id: own for id, own in figures.items() if not id.startswith(BOT)}
