"""What a teacher does with a lesson's exit tickets: sets them, marks them, and gives out links."""

from copy import deepcopy

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from manyfew.features.class_lists.lines import MAX_STUDENTS
from manyfew.features.coursework import Assignment, Ticket
from manyfew.features.coursework.roll import Person
from manyfew.features.coursework.routes.bodies import Count, Key, Sheet, Typed
from manyfew.features.coursework.routes.grade_files import Book
from manyfew.features.coursework.routes.visits import Teacher, personal_link
from manyfew.features.coursework.ticket import LINK_HOLDER
from manyfew.rooms import Conflict, Invalid
from manyfew.rooms.edits import require_unchanged
from manyfew.store import Access, Json
from manyfew.web.responses import plain_json
from manyfew.words import say

router = APIRouter(prefix="/api/lessons/{id}", tags=["exit tickets"])


class AssignmentChange(Sheet):
    returned: bool | None = Field(None, description="Whether students see marks and comments.")
    early: bool | None = Field(None, description="Whether they may write in a pause or a break.")
    class_id: Key | None = Field(None, description="The saved class to take IDs from, or null.")
    identities: dict[Key, Key | None] = Field(
        {}, max_length=MAX_STUDENTS, description="By person, their id in that class, or null."
    )
    version: Count | None = Field(None, description="Refuse if it is no longer at this version.")

    def apply_to(self, assignment: Assignment) -> None:
        before = deepcopy(assignment)
        super().apply_to(assignment)
        if "class_id" in self.model_fields_set and self.class_id != assignment.class_id:
            assignment.class_id, assignment.identities = self.class_id, {}
        for person, student in self.identities.items():
            others = {
                p: s for p, s in assignment.identities.items() if p != person and s != student
            }
            assignment.identities = others | ({person: student} if student else {})
        if assignment != before:
            if self.version is not None:
                require_unchanged(self.version, before.version)
            assignment.version += 1
        vars(assignment).update(self.model_dump(include={"returned", "early"}, exclude_none=True))


class Mark(BaseModel):
    person: Key
    question: Key
    score: Count | None = Field(description="Null takes the mark away.")
    revision: Count | None = Field(None, description="Of the answer that was read.")
    replaces: Count | None = Field(
        None, description="If given: refuse unless this is the mark now."
    )


class Comment(Typed):
    person: Key


class LinkRequest(BaseModel):
    person: Key
    renew: bool = Field(False, description="The earlier link stops working.")


@router.get("/assignment")
async def read_assignment(teacher: Teacher) -> Response:
    """The exit ticket's questions and rubric."""
    assignment = await teacher.coursework.assignment()
    return plain_json(
        assignment.sheet() | {"early": assignment.early, "class_id": assignment.class_id}
    )


@router.post("/assignment")
async def change_assignment(body: AssignmentChange, teacher: Teacher) -> None:
    """Change what is given. Answers to a question that is left out are kept."""
    if body.class_id:
        await teacher.coursework.library.get("class", body.class_id)
    for person in body.identities:
        await teacher.coursework.person(person)
    tickets = await teacher.coursework.tickets()

    def change(assignment: Assignment) -> None:
        body.apply_to(assignment)
        scores = [ticket.scores.get(q.id, 0) for ticket in tickets for q in assignment.asked]
        if (highest := max(scores, default=0)) > assignment.top_score:
            raise Conflict(
                say(
                    "You have given an answer {points} points. Change that mark first.",
                    points=highest,
                ),
                code="level_in_use",
            )

    await teacher.coursework.change_assignment(change, teacher.host.once)


@router.get("/marking")
async def marking(teacher: Teacher, book: Book) -> Response:
    """Every student, absent ones too, with their ticket and their figures."""
    figures = await (await teacher.results(book.people)).figures()

    def marked(ticket: Ticket) -> Json:
        return ticket.work() | {
            "id": teacher.coursework.ticket_id(ticket.owner),
            "scores": ticket.scores,
            "comments": {question: one.view() for question, one in ticket.comments.items()},
            "changed": ticket.changed_since_marked,
            "total": ticket.total(book.assignment),
        }

    def row(person: Person) -> Json:
        return {
            **{name: getattr(person, name) for name in ("key", "name", "played_as", "attendance")},
            "school_id": (book.has_namesake(person) and book.entry(person).school_id) or None,
            "figures": figures[person.key].sentences,
            "ticket": person.ticket and marked(person.ticket),
        }

    people = [row(person) for person in book.people]
    return plain_json(
        book.assignment.sheet() | {"out_of": book.assignment.out_of, "people": people}
    )


@router.post("/marks")
async def mark(body: Mark, teacher: Teacher) -> None:
    assignment = await teacher.coursework.assignment()
    assignment.require(body.question)
    if (body.score or 0) > assignment.top_score:
        raise Invalid(
            say("An answer gets from 0 to {most} points.", most=assignment.top_score),
            code="no_level",
        )

    def give(ticket: Ticket) -> None:
        if "replaces" in body.model_fields_set and ticket.scores.get(body.question) != body.score:
            require_unchanged(body.replaces, ticket.scores.get(body.question))
        ticket.mark(body.question, body.score, body.revision)

    await (await teacher.ticket_room(body.person)).change(give, once=teacher.host.once)


@router.post("/full-marks")
async def full_marks(teacher: Teacher) -> None:
    """Give the top score for each unmarked question of each ticket that was handed in."""
    assignment = await teacher.coursework.assignment()
    for ticket in await teacher.coursework.tickets():
        if ticket.handed_in is not None:
            room = await teacher.coursework.ticket_room(ticket.owner, ticket.name)
            await room.change(lambda it: it.give_full_marks(assignment))


@router.post("/comments")
async def comment(body: Comment, teacher: Teacher) -> Response:
    """Store a comment as an answer is stored, and get it as it now stands."""
    (await teacher.coursework.assignment()).require(body.question)
    room = await teacher.ticket_room(body.person)
    return plain_json(await room.change(lambda it: it.write_comment(body.question, body.draft())))


@router.post("/links")
async def link(body: LinkRequest, teacher: Teacher, request: Request) -> Json:
    """A student's personal link, which opens their own ticket on any device."""
    room, site = await teacher.ticket_room(body.person), teacher.host.site
    if body.renew:
        # Devices that came in by the old link lose the ticket and the make-up.
        revoked = Access(revoke=[LINK_HOLDER])
        await room.change(Ticket.change_key, access=revoked, once=teacher.host.once)
        if game := await teacher.coursework.game_of(room):
            player = await room.read(lambda ticket: ticket.player)
            await game.change(lambda _: None, access=Access(revoke=[player]))
    return {"link": await personal_link(site, request, room), "shared": site.reachable(request)}
