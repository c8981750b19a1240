"""The teacher's links, and the projector's clock."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from manyfew.features.coursework.routes.visits import Teacher, Writer, coursework_of
from manyfew.features.table_devices.clock import ClassClock
from manyfew.features.table_devices.new_lessons import invitation_to
from manyfew.rooms import NotFound, server_clock
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.qr_codes import qr_response
from manyfew.web.responses import page

router = APIRouter(prefix="/api/lessons/{id}", tags=["one device for a table"])

pages = APIRouter(include_in_schema=False)

QR_LIMIT = 2300
"""The most characters of a link that a QR code holds."""
ADDED_SECONDS = 60


@pages.get("/host/{id}/homework")
async def homework(teacher: Teacher, request: Request) -> Response:
    room = teacher.coursework.room
    await invitation_to(teacher.coursework)  # refuses a lesson of chess
    values = {"title": room.record.title, "reachable": teacher.host.site.reachable(request)}
    return page(request, "table_devices/homework.html", id=room.id, **values)


@pages.get("/tickets/{id}/homework")
async def make_up(visit: Writer) -> Response:
    """Where a make-up link that an earlier version gave out leads, if its game was never begun."""
    invitation = await invitation_to(coursework_of(visit))
    return RedirectResponse(f"/h/{invitation.without_bell().text()}", 303)


@router.get("/invitations")
async def invitations(teacher: Teacher, request: Request) -> Json:
    """The link for tables and the link for homework. Each carries the plan as it now stands."""
    invitation, site = await invitation_to(teacher.coursework), teacher.host.site
    tables = site.public_url(request, f"/t/{invitation.text()}")
    return {
        "tables": tables,
        "homework": site.public_url(request, f"/h/{invitation.without_bell().text()}"),
        "has_qr": len(tables) <= QR_LIMIT,
    }


@router.get("/invitations/{which}.svg", response_class=Response)
async def picture(
    which: Literal["tables", "homework"], teacher: Teacher, request: Request
) -> Response:
    links = await invitations(teacher, request)
    if not links["has_qr"]:
        raise NotFound("This link is too long for a QR code.", code="too_long")
    return qr_response(links[which])


@router.post("/clock")
async def control_clock(
    teacher: Teacher,
    do: InBody[Literal["next", "pause", "resume", "add_time"]],
    stage: InBody[str] = "",
    era: InBody[str] = "",
) -> None:
    """Run the projector's clock, which no table hears. `next` acts only in that stage and era."""
    if not (room := await teacher.coursework.conductor.find_side_room(ClassClock)):
        raise NotFound("There is nothing of that kind at this address.", code="no_room")

    def apply(clock: ClassClock) -> None:
        now = server_clock.now()
        if do == "next":
            clock.move_on((stage, era), now)
        elif do == "add_time":
            clock.timetable.add_time(ADDED_SECONDS)
        else:
            clock.timetable.pause(do == "pause", now)

    await room.change(apply, once=teacher.host.once)
