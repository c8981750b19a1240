"""A lesson on paper: its side room, the words of its grid, and what it gives the debrief."""

from dataclasses import replace

from pydantic import Field

from manyfew import languages
from manyfew.classroom.roster.headings import plain
from manyfew.debrief.evidence import Evidence
from manyfew.debrief.spreadsheets import Rows
from manyfew.economy import era_infos
from manyfew.features.lesson import Plan
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.eras import eras_of, shipped_eras
from manyfew.features.lesson.new_lesson import NewLesson
from manyfew.features.paper.pasting import Vocabulary
from manyfew.features.paper.reading import readings
from manyfew.features.paper.results import PaperResults
from manyfew.store import Json
from manyfew.words import translated


class OnPaper(NewLesson):
    """The settings of a new lesson, which may be played on paper."""

    paper: bool = Field(False, description="Its console leads to the paper kit and the results.")

    async def add_side_rooms(self, conductor: Conductor) -> None:
        await super().add_side_rooms(conductor)
        if self.paper:
            await conductor.side_room(PaperResults, PaperResults)


def births_of(plan: Plan) -> list[Json]:
    """The roles at birth of the eras that a table may begin with."""
    firsts = (next(iter(era_infos(plan.settings(n)).values())) for n in range(plan.first_era + 1))
    return [
        {key: role[key] for key in ("id", "name", "plural")}
        for era in firsts
        if era["roles_field"] == "class"
        for role in era["roles"]
    ]


def vocabulary_of(plan: Plan) -> Vocabulary:
    def spellings(*names: str) -> list[str]:
        catalogues = map(languages.catalogue, languages.names())
        return [plain(translated(name, own)) for own in catalogues for name in names]

    eras = {key: spellings(era["title"], era["name"]) for key, era in eras_of(plan).items()}
    roles = {name: role["id"] for role in births_of(plan) for name in spellings(*role.values())}
    others = spellings(*(era["title"] for era in shipped_eras().values()))
    return Vocabulary(eras, others, roles)


async def with_typed_tables(conductor: Conductor, facts: Evidence) -> Evidence:
    """Add nothing once the lesson has tables of its own, whose ledgers the debrief then reads."""
    results, lesson = await conductor.find_side_room(PaperResults), await conductor.lesson()
    if not results or lesson.tables:
        return facts
    tables = readings(lesson.plan, await results.read(lambda typed: typed.tables))
    logs = [log for table in tables if (log := table.log()).events]
    rows = [row for table in tables for row in table.rows()]
    sheet: Rows = [["table", "era", "player", "net_worth"], *rows]
    return replace(facts, tables=logs, sheets={**facts.sheets, "wealth": sheet}) if rows else facts
