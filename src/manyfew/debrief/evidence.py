"""What a debrief is made from: plain values, gathered by whoever asks for one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from manyfew.debrief.spreadsheets import Rows
from manyfew.debrief.story import Chapter, Pending
from manyfew.economy import Settings
from manyfew.economy.events import Event

LEDGER = ("money", "deed")
"""The commonest events, of which the slides and the gradebook have no need."""
EVENT_TYPES = (
    *("standings", "seated", "acted", "out", "turn_lost", *LEDGER),
    *("permission", "bribe", "forced_sale", "hand_out", "day_begun", "working_day"),
)
"""The only events that a debrief reads."""

Plays = Literal["person", "bot", "observer"]


@dataclass(frozen=True)
class Holder:
    """Whose a seat is, as its table records it."""

    member: str | None
    """None for a seat that is only a bot's."""
    name: str
    plays: Plays = "person"


@dataclass(frozen=True)
class TableLog:
    id: str
    name: str
    holders: Sequence[Holder]
    """Who sat in each seat, for events that do not say, as in version 0.1.0."""
    settings: Settings
    events: Sequence[Event]
    finished: bool = True
    keys: Sequence[str] = ()
    """What the class calls each of this table's eras, if not what the table does."""
    section: str = ""
    """The lesson that it belongs to, in a debrief of several."""

    @property
    def class_keys(self) -> dict[str, str]:
        """The class's key for each playing of an era, by the table's own key."""
        own = self.settings.era_keys
        return dict(zip(own, self.keys or own, strict=True))


@dataclass(frozen=True)
class Rating:
    """How fair a student found an era, from 1 to 5."""

    student: str
    era: str
    """The class's key for it."""
    score: int
    table: str
    """The id of the table where they sat at the time. A watcher has no seat."""
    seat: int | None


@dataclass(frozen=True)
class Expectation:
    """What the designers of an era said that it would do."""

    era: str
    """Its name."""
    text: str
    claims: Mapping[str, str]
    """For any of `gini`, `total_wealth`, `poorest` and `bankruptcies`: lower, same or higher."""


Births = Mapping[str | None, Mapping[str, Sequence[int]]]
"""Role at birth, or None -> era -> a bot's closing net worth on each set of dice."""


@dataclass(frozen=True)
class Evidence:
    title: str
    tables: Sequence[TableLog]
    ratings: Sequence[Rating] = ()
    votes: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """`before` or `after` -> era -> the number who chose it. Who chose what is never evidence."""
    students: Mapping[str, str] | None = None
    """Their present names by their ids, those who left included. A casual game has none."""
    observed_earlier: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The eras that each student sat out, for events that do not say."""
    expectations: Sequence[Expectation] = ()
    births: Mapping[str, Births] | Pending | None = None
    """The bots' replays, by the table's id."""
    chapters: Sequence[Chapter] = ()
    """Finished chapters about another game, which are told last."""
    sheets: Mapping[str, Rows] = field(default_factory=dict)
    """Finished sheets by name, for the workbook and as CSV files."""
