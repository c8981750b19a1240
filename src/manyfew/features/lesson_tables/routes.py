"""What the host asks of a lesson's tables: their moments, and going back to an earlier turn."""

from fastapi import APIRouter

from manyfew.features.lesson.routes.visits import Hosted
from manyfew.features.lesson_tables.moments import lesson_moments
from manyfew.features.lesson_tables.rewinding import earlier_turns, rewind_table
from manyfew.store import Json
from manyfew.web.bodies import InBody

router = APIRouter(prefix="/api/lessons/{id}", tags=["lessons"])


@router.get("/moments")
async def moments(hosted: Hosted) -> list[Json]:
    """Each table's recent moments, or all of them once the game is over. They name nobody."""
    return await lesson_moments(await hosted.conductor.lesson(), hosted.conductor.registry.store)


@router.get("/tables/{table}/turns")
async def turns(table: str, hosted: Hosted) -> list[Json]:
    """The turns of this era that the table can be rewound to, the latest first."""
    return await earlier_turns(hosted.conductor, table)


@router.post("/tables/{table}/rewind")
async def rewind(table: str, hosted: Hosted, mark: InBody[int]) -> None:
    """Go back to the start of a turn. What is undone leaves the log and the figures."""
    await rewind_table(hosted.conductor, table, mark, hosted.host.once)
