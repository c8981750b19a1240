"""Exit tickets: what a plan's would ask, and what a student does with theirs."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import StringConstraints

from manyfew.features.coursework import Coursework, Ticket
from manyfew.features.coursework.new_lessons import WithTicket
from manyfew.features.coursework.routes.bodies import Key, Text, Typed
from manyfew.features.coursework.routes.visits import (
    TicketVisit,
    Writer,
    coursework_of,
    own_results,
    personal_link,
)
from manyfew.features.coursework.ticket import LINK_HOLDER
from manyfew.features.lesson.routes.visits import StudentVisit
from manyfew.rooms import Forbidden, keys, server_clock
from manyfew.store import Access, Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone, Host
from manyfew.web.qr_codes import qr_response
from manyfew.web.responses import plain_json

router = APIRouter(prefix="/api", tags=["exit tickets"])

Pass = Annotated[str, StringConstraints(max_length=100)]


@router.post("/exit-tickets")
async def worded_ticket(body: WithTicket, _: Host) -> Response:
    """The questions and the rubric that such a lesson would have, in the caller's language."""
    return plain_json(body.assignment().sheet())


@router.post("/lessons/{id}/tickets")
async def open_ticket(at: StudentVisit) -> Json:
    """The id of the calling student's exit ticket, which is made on first use."""
    coursework = Coursework(at.conductor.registry, at.conductor.room)
    name = await coursework.room.read(lambda lesson: lesson.register.student(at.student).name)
    return {"id": (await coursework.ticket_room(at.student, name)).id}


@router.post("/tickets/{id}/entry")
async def enter(id: str, key: InBody[Pass], caller: Anyone) -> Json:
    """Trade what follows `#pass=` in a personal link for a token that opens only this ticket."""
    room = await caller.site.registry.room_of(Ticket, id)

    def check(ticket: Ticket) -> None:
        if not ticket.opens_with(key):
            raise Forbidden(
                "This link is incomplete, or has been replaced. Ask your teacher for a new one.",
                code="wrong_link",
            )

    # The link is its own token, so that opening it again and again stores nothing more.
    token = keys.tidy_code(key)
    grants = [(holder, LINK_HOLDER) for holder in (keys.digest(token), caller.device) if holder]
    await room.read(check)
    caller.site.limits.commands.spend(f"link {room.id}")
    await room.change(check, access=Access(grant=grants))
    return {"token": token}


@router.get("/tickets/{id}")
async def read_ticket(visit: TicketVisit, request: Request) -> Response:
    """A ticket's questions, answers and personal link, and its marks once they are returned."""
    link = await personal_link(visit.caller.site, request, visit.room)
    return plain_json(await visit.view() | {"link": link})


@router.get("/tickets/{id}/figures")
async def figures(visit: TicketVisit) -> Response:
    """A sentence on the student's own results, for each thing that a question may be about."""
    (own,) = (await (await own_results(visit)).figures()).values()
    return plain_json(own.sentences)


@router.get("/tickets/{id}/link.svg", response_class=Response)
async def link_picture(visit: TicketVisit, request: Request) -> Response:
    return qr_response(await personal_link(visit.caller.site, request, visit.room))


@router.post("/tickets/{id}/answers")
async def write(body: Typed, visit: Writer) -> Response:
    """Store an answer, and get it as it now stands. The same again changes nothing."""
    (await coursework_of(visit).assignment()).require(body.question)
    return plain_json(await visit.room.change(lambda it: it.write(body.question, body.draft())))


@router.post("/tickets/{id}/discards")
async def discard(question: InBody[Key], text: InBody[Text], visit: Writer) -> None:
    """Throw away one of an answer's other versions."""
    await visit.room.change(lambda ticket: ticket.answer(question).drop(text))


@router.post("/tickets/{id}/hand-in")
async def hand_in(visit: Writer) -> None:
    """Tell the teacher that it is ready. Its answers can still be changed."""
    await visit.room.change(lambda ticket: ticket.hand_in(server_clock.now()))


@router.post("/tickets/{id}/make-up")
async def make_up(visit: Writer) -> Json:
    """Go back to a make-up game that was begun in an earlier version, and take its one seat."""
    if not (game := await coursework_of(visit).game_of(visit.room)):
        raise Forbidden("Your teacher has not set you a make-up game.", code="no_make_up")
    grant = (visit.caller.require_token(), await visit.room.read(lambda ticket: ticket.player))
    await game.change(lambda _: None, access=Access(grant=[grant]))
    return {"id": game.id, "kind": game.kind.kind}
