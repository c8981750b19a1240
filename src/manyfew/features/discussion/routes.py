"""A debrief that students take part in."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from manyfew.features.discussion.discussion import (
    MOST_LANGUAGES,
    SENTENCE_LIMIT,
    Discussion,
    Language,
    Line,
    Slide,
    SlideId,
    Stage,
)
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.routes.visits import Body, Hosted, StudentVisit
from manyfew.languages import reader
from manyfew.rooms import Conflict, Room
from manyfew.store import Json
from manyfew.words import say, translated

router = APIRouter(prefix="/api/lessons/{id}", tags=["debrief"])

Svg = Annotated[str, Field(max_length=60_000)]
PRETEND_ANSWERS = (
    say("I think the rules mattered more than anything I chose."),
    say("It felt fair while I was winning."),
    say("I would want to know my role before I answered."),
)


@dataclass(kw_only=True)
class ShownSlide(Slide):
    """What is on the teacher's screen, so that the devices show the very same."""

    stage: Stage
    charts: Annotated[dict[Language, Svg], Field(max_length=MOST_LANGUAGES)] = field(
        default_factory=dict
    )


class Presenting(Body):
    slide: ShownSlide | None = Field(description="Null lets the students' devices go.")
    tab: Line = Field("", description="Names the teacher's tab. Only one can have a slide up.")
    take_over: bool = False


class Prediction(Body):
    slide: SlideId
    option: int = Field(description="Its index.")


class Sentence(Body):
    slide: SlideId
    text: str = Field(max_length=SENTENCE_LIMIT)


class Pick(Body):
    slide: SlideId
    answer: int = Field(description="Its number, which changes whenever its text does.")
    shown: bool


@router.post("/discussion")
async def present(body: Presenting, hosted: Hosted) -> Json:
    """Put a slide on the students' devices. The answer has the room to follow, and the stage that
    the slide has reached."""
    room, shown = await hosted.conductor.side_room(Discussion, Discussion), body.slide
    if not shown:
        await room.change(lambda discussion: discussion.release(body.tab))
        return {"id": room.id, "stage": None}
    slide = Slide(shown.id, shown.words, shown.right, shown.eras)
    students = (await hosted.conductor.lesson()).students.values()

    def show(discussion: Discussion) -> Stage:
        discussion.lead(body.tab, body.take_over)
        stage = discussion.show(slide, shown.stage, shown.charts)
        pretend = [student.id for student in students if student.pretend]
        discussion.pretend(pretend, translated(PRETEND_ANSWERS, reader()))
        return stage

    return {"id": room.id, "stage": await room.change(show)}


@router.post("/discussion/wall")
async def pick(body: Pick, hosted: Hosted) -> None:
    """Put an answer on the anonymous wall, or take it down."""
    room = await _begun(hosted.conductor)
    await room.change(lambda discussion: discussion.pick(body.slide, body.answer, body.shown))


@router.post("/discussion/guesses")
async def guess(body: Prediction, at: StudentVisit) -> None:
    """Predict the chart that is about to be shown. A second guess replaces the first."""
    room = await _begun(at.conductor)
    await room.change(
        lambda it: it.guess(at.student, body.slide, body.option), private_to=at.student
    )


@router.post("/discussion/sentences")
async def answer(body: Sentence, at: StudentVisit) -> None:
    """Answer a slide's question in a sentence. A second answer replaces the first."""
    room = await _begun(at.conductor)
    await room.change(
        lambda it: it.answer(at.student, body.slide, body.text), private_to=at.student
    )


async def _begun(conductor: Conductor) -> Room[Discussion]:
    if not (room := await conductor.find_side_room(Discussion)):
        raise Conflict("The debrief has not begun.", code="no_discussion")
    return room
