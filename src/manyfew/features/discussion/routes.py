"""A debrief that students take part in."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from manyfew.features.discussion.discussion import Charts, Discussion, Line, Slide, SlideId, Stage
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.routes.visits import Hosted, StudentVisit
from manyfew.languages import reader
from manyfew.rooms import Conflict, Room
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.words import say, translated

router = APIRouter(prefix="/api/lessons/{id}", tags=["debrief"])

Sentence = Annotated[str, Field(max_length=280)]
PRETEND_ANSWERS = (
    say("I think the rules mattered more than anything I chose."),
    say("It felt fair while I was winning."),
    say("I would want to know my role before I answered."),
)


@dataclass(kw_only=True)
class ShownSlide(Slide):
    """What is on the teacher's screen, so that the devices show the very same."""

    stage: Stage
    charts: Charts = field(default_factory=dict)


@router.post("/discussion")
async def present(
    hosted: Hosted,
    slide: InBody[ShownSlide | None],
    tab: InBody[Line] = "",
    take_over: InBody[bool] = False,
) -> Json:
    """Put a slide on the students' devices, or with null let them go. Only one `tab` of the
    teacher's can have a slide up. The answer has the room to follow, and the slide's stage."""
    room = await hosted.conductor.side_room(Discussion, Discussion)
    students = (await hosted.conductor.lesson()).students.values()

    def show(discussion: Discussion) -> Stage | None:
        if not slide:
            discussion.release(tab)
            return None
        discussion.lead(tab, take_over)
        kept = Slide(slide.id, slide.words, slide.right, slide.eras)
        stage = discussion.show(kept, slide.stage, slide.charts)
        pretend = [student.id for student in students if student.pretend]
        discussion.pretend(pretend, translated(PRETEND_ANSWERS, reader()))
        return stage

    return {"id": room.id, "stage": await room.change(show)}


@router.post("/discussion/wall")
async def pick(
    hosted: Hosted, slide: InBody[SlideId], answer: InBody[int], shown: InBody[bool]
) -> None:
    """Put the answer of this number on the anonymous wall, or take it down."""
    room = await _begun(hosted.conductor)
    await room.change(lambda discussion: discussion.pick(slide, answer, shown))


@router.post("/discussion/guesses")
async def guess(at: StudentVisit, slide: InBody[SlideId], option: InBody[int]) -> None:
    """Predict the coming chart, by an option's index. A second guess replaces the first."""
    room = await _begun(at.conductor)
    await room.change(lambda it: it.guess(at.student, slide, option), private_to=at.student)


@router.post("/discussion/sentences")
async def answer(at: StudentVisit, slide: InBody[SlideId], text: InBody[Sentence]) -> None:
    """Answer a slide's question in a sentence. A second answer replaces the first."""
    room = await _begun(at.conductor)
    await room.change(lambda it: it.answer(at.student, slide, text), private_to=at.student)


async def _begun(conductor: Conductor) -> Room[Discussion]:
    if not (room := await conductor.find_side_room(Discussion)):
        raise Conflict("The debrief has not begun.", code="no_discussion")
    return room
