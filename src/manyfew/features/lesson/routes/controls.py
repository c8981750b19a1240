"""What the host does to a lesson and its tables."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from manyfew.features.lesson import lobby
from manyfew.features.lesson.console import host_view
from manyfew.features.lesson.options import OptionChanges, TableNumber
from manyfew.features.lesson.routes.visits import Hosted
from manyfew.rooms import server_clock
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.responses import plain_json

router = APIRouter(prefix="/api/lessons/{id}", tags=["lessons"])

Seconds = Annotated[float, Field(gt=0, le=3600, allow_inf_nan=False)]


@router.get("")
async def console(hosted: Hosted, after: str = "") -> Response:
    """The lesson, its students and a summary of each table.

    Given the last reply's `revision` as `after`, it leaves out what has not changed since.
    """
    return plain_json(await host_view(hosted.conductor, after, projected=False))


@router.get("/projector")
async def projector(hosted: Hosted, after: str = "") -> Response:
    """What the whole room may see."""
    return plain_json(await host_view(hosted.conductor, after, projected=True))


@router.post("/shuffle")
async def deal(hosted: Hosted, tables: InBody[TableNumber | None] = None) -> None:
    """Deal the students by lot to so many even tables, or as many as the plan says."""
    await hosted.change(lambda lesson: lobby.deal(lesson, tables))


@router.post("/even-out")
async def even_out(hosted: Hosted, tables: InBody[TableNumber | None] = None) -> None:
    """Even the tables out, moving as few students as possible."""
    await hosted.change(lambda lesson: lobby.even_out(lesson, tables))


@router.post("/start")
async def start(hosted: Hosted) -> Json:
    """Seat everyone who has joined, and begin. After a restart this also resumes."""
    return {"tables": await hosted.start()}


@router.post("/pause")
async def pause(hosted: Hosted) -> None:
    await hosted.change(lambda lesson: lesson.pause("host", server_clock.now()))


@router.post("/resume")
async def resume(hosted: Hosted) -> None:
    await hosted.change(lambda lesson: lesson.pause(None, server_clock.now()))


@router.post("/next")
async def move_on(
    hosted: Hosted, stage: InBody[str | None] = None, era: InBody[str | None] = None
) -> None:
    """Resume, and end the era or open the next. With `stage` and `era`, only if they hold."""
    seen = (stage, era) if stage else None
    await hosted.change(lambda lesson: lesson.move_on(server_clock.now(), seen))


@router.post("/time")
async def add_time(hosted: Hosted, seconds: InBody[Seconds] = 60) -> None:
    """More time for every open question, and for the era or the wait between two if it can be."""
    await hosted.add_time(seconds)


@router.post("/message")
async def message(hosted: Hosted, text: InBody[str]) -> None:
    """Show a message on every screen. An empty one takes the last down."""
    await hosted.change(lambda lesson: lesson.say(text))


@router.post("/options")
async def set_options(body: OptionChanges, hosted: Hosted) -> None:
    await hosted.change_options(body)
