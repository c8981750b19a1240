"""A rehearsal: its page, its speed, and the pretend student whose screen the teacher sees."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from manyfew.features.lesson.hosting import HostedLesson
from manyfew.features.lesson.routes.visits import Hosted
from manyfew.features.rehearsal.speed import FASTEST
from manyfew.features.rehearsal.steering import steer
from manyfew.rooms import Conflict
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.responses import page

router = APIRouter(tags=["lessons"])

Speed = Annotated[float, Field(ge=1, le=FASTEST, allow_inf_nan=False)]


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
async def rehearse(
    hosted: Rehearsed, speed: InBody[Speed | None] = None, playing: InBody[bool | None] = None
) -> Json:
    """Make the caller's token that of one pretend student, whose seat they may be `playing` in
    person. A `speed` of 1 is that of a real class. What is left out stays as it is."""
    return await steer(hosted, speed, playing)
