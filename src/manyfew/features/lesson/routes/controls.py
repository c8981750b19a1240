"""What the host does to a lesson and its tables."""

from fastapi import APIRouter, Response
from pydantic import Field

from manyfew.features.lesson import lobby
from manyfew.features.lesson.console import host_view
from manyfew.features.lesson.options import OptionChanges, TableNumber
from manyfew.features.lesson.routes.visits import Body, Hosted
from manyfew.rooms import server_clock
from manyfew.rooms.names import clean_name
from manyfew.store import Json
from manyfew.web.responses import plain_json

router = APIRouter(prefix="/api/lessons/{id}", tags=["lessons"])

MESSAGE_LIMIT = 300


class TableCount(Body):
    tables: TableNumber | None = Field(None, description="How many; by default, as the plan says.")


class Next(Body):
    stage: str | None = Field(None, description="With `era`: do nothing unless that is still so.")
    era: str | None = None


class Time(Body):
    seconds: float = Field(60, gt=0, le=3600)


class Message(Body):
    text: str = Field(description="Empty takes the last message down.")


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
async def deal(hosted: Hosted, body: TableCount | None = None) -> None:
    """Deal the students to even tables by lot."""
    await hosted.change(lambda lesson: lobby.deal(lesson, body.tables if body else None))


@router.post("/even-out")
async def even_out(hosted: Hosted, body: TableCount | None = None) -> None:
    """Even the tables out, moving as few students as possible."""
    await hosted.change(lambda lesson: lobby.even_out(lesson, body.tables if body else None))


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
async def next_era(hosted: Hosted, body: Next | None = None) -> None:
    """End the era after each table's turn; between eras, open the next. Either one resumes."""
    seen = (body.stage, body.era) if body and body.stage else None
    await hosted.change(lambda lesson: lesson.move_on(server_clock.now(), seen))


@router.post("/time")
async def add_time(body: Time, hosted: Hosted) -> None:
    """More time for every open question, and for the era or the wait between two if it can be."""
    await hosted.add_time(body.seconds)


@router.post("/message")
async def message(body: Message, hosted: Hosted) -> None:
    text = body.text.strip() and clean_name(body.text, "message", MESSAGE_LIMIT)
    await hosted.change(lambda lesson: lesson.say(text))


@router.post("/options")
async def set_options(body: OptionChanges, hosted: Hosted) -> None:
    await hosted.change_options(body)
