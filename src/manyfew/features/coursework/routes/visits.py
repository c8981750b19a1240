"""Who is calling about coursework: the teacher at a lesson, or somebody at one ticket."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from manyfew.features.coursework import Coursework, Ticket
from manyfew.features.coursework.results import Results
from manyfew.features.coursework.roll import Person
from manyfew.features.lesson.routes.visits import Hosted
from manyfew.rooms import Forbidden, Room
from manyfew.web.callers import Caller, Visit, visiting
from manyfew.web.site import Site


@dataclass(frozen=True)
class Teaching:
    host: Caller
    coursework: Coursework

    async def results(self, people: Sequence[Person]) -> Results:
        return await Results.of(self.host.site, self.coursework, people)

    async def ticket_room(self, key: str) -> Room[Ticket]:
        person = await self.coursework.person(key)
        return await self.coursework.ticket_room(person.key, person.name)


async def _teaching(hosted: Hosted) -> Teaching:
    return Teaching(hosted.host, Coursework(hosted.conductor.registry, hosted.conductor.room))


Teacher = Annotated[Teaching, Depends(_teaching)]
TicketVisit = Annotated[Visit[Ticket], Depends(visiting(Ticket))]


async def _writer(visit: TicketVisit) -> Visit[Ticket]:
    if not await visit.room.read(lambda ticket: ticket.is_writer(visit.viewer)):
        raise Forbidden("Only its student can write on this exit ticket.", code="not_your_ticket")
    visit.caller.site.limits.commands.spend(f"{visit.caller.token_hash} {visit.room.id}")
    return visit


Writer = Annotated[Visit[Ticket], Depends(_writer)]


def coursework_of(visit: Visit[Ticket]) -> Coursework:
    return Coursework.around(visit.caller.site.registry, visit.room)


async def own_results(visit: Visit[Ticket]) -> Results:
    site, coursework = visit.caller.site, coursework_of(visit)
    site.limits.debriefs.spend(visit.room.id)
    return await Results.of(site, coursework, [await coursework.writer_of(visit.room)])


async def personal_link(site: Site, connection: HTTPConnection, room: Room[Ticket]) -> str:
    """A ticket's personal link. Its secret is in the fragment, which no server or proxy logs."""
    key = await room.read(lambda ticket: ticket.key)
    return site.public_url(connection, f"/tickets/{room.id}#pass={key}")
