"""The net worths that a teacher has typed in, kept as typed in a side room of the lesson."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from manyfew.economy import MAX_ERAS, MAX_PLAYERS
from manyfew.rooms import Activity, Viewer
from manyfew.rooms.edits import require_unchanged
from manyfew.rooms.names import NAME_LIMIT
from manyfew.store import Json
from manyfew.words import say

MOST_TABLES = 30

Cell = Annotated[str, StringConstraints(max_length=NAME_LIMIT)]


class Player(BaseModel):
    """One line of a table's closing form."""

    name: Cell = ""
    born: Cell = Field("", description="The id of their role at birth, if it is known.")
    worths: dict[Cell, Cell] = Field({}, max_length=MAX_ERAS, description="As typed, by era.")


Tables = Annotated[
    list[Annotated[list[Player], Field(max_length=MAX_PLAYERS)]], Field(max_length=MOST_TABLES)
]
"""Each table's players, from Table 1."""


@dataclass
class PaperResults(Activity):
    kind = "paper"
    format = 1

    tables: Tables = field(default_factory=list)
    version: int = 0

    @property
    def title(self) -> str:
        return say("Results from paper")

    @property
    def finished(self) -> bool:
        return True

    def admits(self, viewer: Viewer) -> bool:
        return viewer.host

    def view(self, viewer: Viewer, now: float) -> Json:
        return self.save()

    def replace(self, tables: list[list[Player]], version: int) -> int:
        """Store `tables` in place of that version, and give the new one. A repeat is harmless."""
        if tables != self.tables:
            require_unchanged(version, self.version)
            self.tables, self.version = tables, self.version + 1
        return self.version
