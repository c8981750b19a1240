"""The routes of "Design a system": drafts, approvals, the vote and its winner."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Response

from manyfew.economy import HOUSE_RULES, built_in_eras
from manyfew.features.design.design import Design, Stage
from manyfew.features.design.edits import Edit
from manyfew.features.design.proposals import DRAFT_NAME, Proposal, Verdict
from manyfew.features.design.teams import seating
from manyfew.features.lesson import Lesson, conductor_of
from manyfew.features.lesson.routes.visits import Hosted, LessonVisit, StudentVisit
from manyfew.features.workshop.routes.eras import spend_check
from manyfew.lab.trial import as_later_era
from manyfew.rooms import Conflict, Forbidden, NotFound
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Visit
from manyfew.web.responses import plain_json

router = APIRouter(prefix="/api/lessons/{id}/design", tags=["design a system"])


async def _design_visit(visit: LessonVisit) -> Visit[Design]:
    if room := await conductor_of(visit.caller.site.registry, visit.room).find_side_room(Design):
        return Visit(visit.caller, room)
    raise NotFound("The teacher has not opened “Design a system”.", code="no_design")


DesignVisit = Annotated[Visit[Design], Depends(_design_visit)]


@router.post("")
async def steer(
    hosted: Hosted, stage: InBody[Stage | None] = None, shown: InBody[bool] = True
) -> Json:
    """Open the activity, move it to a `stage`, or put it away with `shown` false."""
    lesson = await hosted.conductor.lesson()
    if not (await hosted.conductor.game()).has_eras or not lesson.students:
        raise Conflict("This needs a lesson of Economic Systems with students in it.")
    room = await hosted.conductor.side_room(Design, lambda: Design(follows_tables=lesson.started))

    def act(design: Design) -> None:
        design.seat(*seating(lesson))
        if stage:
            design.go_to(stage)
        design.shown = shown

    await room.change(act, once=hosted.host.once)
    return {"id": room.id}


@router.get("/draft")
async def draft(own: StudentVisit, visit: DesignVisit) -> Response:
    """The caller's table's draft, its `original`, its students' `names` and the house rules."""
    team = await visit.room.read(lambda design: design.draft_of(own.student))
    mates = await visit.room.read(lambda design: design.mates_of(own.student))

    def about(lesson: Lesson) -> Json:
        options = {name: on for name, on in lesson.plan.options.items() if name in HOUSE_RULES}
        names = [student.name for id, student in lesson.students.items() if id in mates]
        return {"options": options, "names": names}

    return plain_json(team | await own.visit.room.read(about))


@router.post("/draft")
async def begin(
    own: StudentVisit,
    visit: DesignVisit,
    era: Annotated[str, Body(max_length=40)],
    version: InBody[int] = 0,
) -> Json:
    """Start the table's draft as a copy of a shipped `era`, in place of the one at `version`."""
    if (shipped := built_in_eras().get(era)) is None or shipped.sensitive:
        raise NotFound("That era is not one to start from.")
    original = as_later_era(shipped.document, DRAFT_NAME).to_json()
    await visit.change(lambda design: design.begin(own.student, original, version))
    return {}


@router.post("/edits")
async def edit(
    own: StudentVisit,
    visit: DesignVisit,
    batch: Annotated[str, Body(max_length=60)],
    begun: InBody[int],
    edits: Annotated[list[Edit], Body(max_length=500)],
) -> Response:
    """Change places in the table's draft, once for each `batch`, and get it back as it now is."""
    once = f"{own.student} {batch}"
    await visit.room.change(lambda design: design.edit(own.student, edits, begun), once=once)
    return await draft(own, visit)


@router.post("/hand-in")
async def hand_in(own: StudentVisit, visit: DesignVisit, version: InBody[int]) -> Json:
    """Give the draft at `version` to the teacher, in place of an earlier one."""
    now = await visit.room.read(lambda design: design.draft_of(own.student))
    proposal = await asyncio.to_thread(Proposal.of, now["draft"], now["original"], now["version"])
    await visit.change(lambda design: design.hand_in(own.student, proposal, version))
    return {}


@router.get("/proposals")
async def proposals(lesson: LessonVisit, visit: DesignVisit) -> Response:
    """The approved proposals, once the vote is open. The teacher gets all that were handed in."""
    if not (viewer := lesson.viewer).host:
        if await lesson.room.read(lambda lesson: lesson.student_of(viewer)) is None:
            raise Forbidden("Only a student of this lesson can do that.")
        spend_check(visit.caller)
    found = await visit.room.read(lambda design: design.proposals_for(viewer))
    return plain_json(await asyncio.to_thread(lambda: [found[team].told(team) for team in found]))


@router.post("/verdicts")
async def judge(
    _: Hosted,
    visit: DesignVisit,
    team: InBody[int],
    version: InBody[int],
    verdict: InBody[Verdict],
    note: Annotated[str, Body(max_length=300)] = "",
) -> None:
    """Approve the proposal at `version`, or send it back with a note."""
    await visit.change(lambda design: design.judge(team, version, verdict, note))


@router.post("/votes")
async def vote(own: StudentVisit, visit: DesignVisit, team: InBody[int]) -> None:
    """Vote for a table's proposal. A later vote replaces an earlier one."""
    await visit.change(lambda design: design.vote(own.student, team))


@router.post("/winner")
async def play_winner(
    hosted: Hosted,
    visit: DesignVisit,
    team: InBody[int],
    rounds: Annotated[int, Body(ge=1, le=1000)] = 6,
) -> None:
    """Add a proposal to the lesson's eras. It opens when the teacher starts it."""
    document = await visit.room.read(lambda design: design.to_play(team))

    def add(lesson: Lesson) -> None:
        if document["name"] not in lesson.plan.eras:
            lesson.add_era(document, rounds)

    # In this order, a refusal changes nothing, and a retry mends a crash between the two.
    await hosted.change(add)
    await visit.room.change(lambda design: design.note_played(team))
