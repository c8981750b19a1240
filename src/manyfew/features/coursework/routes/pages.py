"""The pages of exit tickets: a student's own, the make-up game, marking, and papers to print."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from manyfew.features.coursework import Coursework, Ticket
from manyfew.features.coursework.results import Results
from manyfew.features.coursework.routes.tickets import open_ticket
from manyfew.features.coursework.routes.visits import (
    Teacher,
    TicketVisit,
    Writer,
    coursework_of,
    own_results,
    personal_link,
)
from manyfew.features.debrief.reports import offline_file
from manyfew.features.lesson.routes.visits import StudentVisit
from manyfew.store import Json
from manyfew.web.callers import Anyone
from manyfew.web.responses import download, page

router = APIRouter(include_in_schema=False)

PAPER_STYLES = ("debrief/own.css", "coursework/coursework.css")


@router.get("/lessons/{id}/ticket")
async def own_ticket(at: StudentVisit) -> Response:
    return RedirectResponse(f"/tickets/{(await open_ticket(at))['id']}", 303)


@router.get("/tickets/{id}")
async def ticket_page(id: str, request: Request, caller: Anyone) -> Response:
    """A student's ticket. A stranger gets a page that reads the personal link from the address."""
    room = await caller.site.registry.room_of(Ticket, id)
    viewer = room.viewer(caller.token_hash, caller.hosts(room.record))
    if not await room.read(lambda ticket: ticket.admits(viewer)):
        return page(request, "coursework/entry.html", id=id)
    coursework = Coursework.around(caller.site.registry, room)
    lesson, person = await coursework.conductor.lesson(), await coursework.writer_of(room)
    link = await personal_link(caller.site, request, room)
    writer = await room.read(lambda ticket: ticket.is_writer(viewer))
    return page(
        request,
        "coursework/ticket.html",
        title=lesson.title,
        name=person.name,
        lesson_page=lesson.student_of(viewer) and f"/lessons/{coursework.room.id}",
        ticket={"id": id, "link": link, "game": lesson.plan.game, "writer": writer},
    )


@router.get("/tickets/{id}/story")
async def own_story(visit: TicketVisit, request: Request) -> Response:
    return await _story(request, await own_results(visit))


@router.get("/tickets/{id}/game")
async def make_up_game(visit: Writer, request: Request) -> Response:
    name, player = await visit.room.read(lambda ticket: (ticket.name, ticket.player))
    game = await coursework_of(visit).game_of(visit.room)
    if not game or player not in game.viewer(visit.caller.token_hash).members:
        return RedirectResponse(f"/tickets/{visit.room.id}", 303)
    values = {"title": visit.room.root.record.title, "name": name, "ticket": visit.room.id}
    return page(request, "coursework/make_up.html", game=game.id, kind=game.kind.kind, **values)


@router.get("/api/tickets/{id}/story.html", response_class=Response)
async def saved_paper(visit: TicketVisit) -> Response:
    """The story and the answers as one file that opens offline."""
    results, assignment = await own_results(visit), await coursework_of(visit).assignment()
    (person,), (story,) = results.people, await results.stories(replays=True)
    title = visit.room.root.record.title
    html = offline_file(
        f"{person.name} · {title}",
        "coursework/paper.html",
        *PAPER_STYLES,
        title=title,
        person=person,
        story=story,
        assignment=assignment,
        marks=assignment.returned,
    )
    return download(html, f"{person.name} {title}", "html", "text/html")


@router.get("/host/{id}/marking")
async def marking(teacher: Teacher, request: Request) -> Response:
    lesson = await teacher.coursework.conductor.lesson()
    values: Json = {"id": teacher.coursework.room.id, "title": lesson.title}
    values["has_tables"] = (await teacher.coursework.conductor.game()).has_eras
    return page(request, "coursework/marking.html", rehearsal=lesson.rehearsal, **values)


@router.get("/host/{id}/stories/{person}")
async def students_story(person: str, teacher: Teacher, request: Request) -> Response:
    return await _story(request, await teacher.results([await teacher.coursework.person(person)]))


@router.get("/host/{id}/stories")
async def papers(teacher: Teacher, request: Request, person: str | None = None) -> Response:
    """The paper of one student, or those of everyone who has played or written."""
    coursework = teacher.coursework
    people = [await coursework.person(person)] if person else await coursework.roll()
    stories = await (await teacher.results(people)).stories(replays=False)
    every = zip(people, stories, strict=True)
    papers = [(one, story) for one, story in every if person or story or one.work.in_use]
    values = {"id": coursework.room.id, "title": coursework.room.record.title, "marks": True}
    values |= {"papers": papers, "assignment": await coursework.assignment()}
    return await asyncio.to_thread(page, request, "coursework/papers.html", **values)


async def _story(request: Request, results: Results) -> Response:
    (story,), (own,) = await results.stories(replays=True), (await results.figures()).values()
    return page(request, "coursework/story.html", story=story, chess=own.sentences.get("chess"))
