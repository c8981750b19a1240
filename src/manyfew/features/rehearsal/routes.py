"""A rehearsal: its page, its speed, and the pretend student whose screen the teacher sees."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from manyfew.features.lesson.hosting import HostedLesson
from manyfew.features.lesson.routes.visits import Body, Hosted
from manyfew.features.rehearsal.speed import FASTEST
from manyfew.features.rehearsal.steering import steer
from manyfew.rooms import Conflict
from manyfew.store import Json
from manyfew.web.responses import page

router = APIRouter(tags=["lessons"])


class Rehearsing(Body):
    """A change to a rehearsal's controls. What is left out stays as it is."""

    speed: float | None = Field(None, ge=1, le=FASTEST, description="1 is that of a real class.")
    playing: bool | None = Field(None, description="The caller plays the student's seat in person.")


async def _rehearsal(hosted: Hosted) -> HostedLesson:
    if not (await hosted.conductor.lesson()).rehearsal:
        raise Conflict("This is a real lesson, not a rehearsal.", code="not_a_rehearsal")
    return hosted


Rehearsed = Annotated[HostedLesson, Depends(_rehearsal)]


@router.get("/host/{id}/rehearsal", include_in_schema=False)
async def rehearsal_page(hosted: Rehearsed, request: Request) -> Response:
    record = hosted.conductor.room.record
    return page(request, "rehearsal/page.html", id=record.id, title=record.title)


@router.post("/api/lessons/{id}/rehearsal")
async def rehearse(body: Rehearsing, hosted: Rehearsed) -> Json:
    """Change the speed. The caller's token also becomes that of one pretend student."""
    return await steer(hosted, body.speed, body.playing)
