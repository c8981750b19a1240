"""A debrief that students take part in: the slide on their devices, their guesses and answers.

It is a side room of its lesson. A student's view holds nothing that the teacher has not revealed,
and no other student's words but those on the wall.
"""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import Field

from manyfew.features.lesson import Lesson
from manyfew.rooms import (
    Activity,
    Conflict,
    Invalid,
    Kind,
    Room,
    RoomRegistry,
    TooMany,
    Viewer,
)
from manyfew.store import Json
from manyfew.words import say

MOST_SLIDES = 200
MOST_ON_WALL = 6
MOST_OPTIONS = 200
MOST_LANGUAGES = 20

Stage = Literal["guess", "result", "headline"]
"""Students predict; then they see the chart beside their guesses; and only then what it says."""
STAGES: tuple[Stage, ...] = get_args(Stage)


SlideId = Annotated[str, Field(pattern="^[a-z0-9_-]{1,80}$")]
Line = Annotated[str, Field(max_length=300)]
Paragraph = Annotated[str, Field(max_length=3000)]
Language = Annotated[str, Field(max_length=20)]
Svg = Annotated[str, Field(max_length=60_000)]
Charts = Annotated[dict[Language, Svg], Field(max_length=MOST_LANGUAGES)]
_SOME = Field(max_length=MOST_OPTIONS)


@dataclass
class Words:
    """The words of one slide, in one language."""

    title: Line
    headline: Paragraph = ""
    ask: Paragraph = ""
    question: Paragraph = ""
    """What students predict, by choosing one of `options`."""
    options: Annotated[list[Line], _SOME] = field(default_factory=list)


@dataclass
class Slide:
    """A slide of the debrief. `right` has indexes of options, and its figures are of `eras`."""

    id: SlideId
    words: Annotated[dict[Language, Words], Field(min_length=1, max_length=MOST_LANGUAGES)]
    right: Annotated[list[int], _SOME] = field(default_factory=list)
    eras: Annotated[list[Line], _SOME] = field(default_factory=list)

    @property
    def prediction(self) -> object:
        """What is being predicted. A guess holds only while this stays the same."""
        return self.eras, {code: (own.question, own.options) for code, own in self.words.items()}

    @property
    def options(self) -> range:
        return range(min((len(words.options) for words in self.words.values()), default=0))


@dataclass
class Answer:
    number: int
    """A number that is new with every change, so the teacher picks the words that they read."""
    text: str


@dataclass
class Talk:
    """The class's guesses and answers about one slide."""

    slide: Slide
    stage: Stage
    guesses: dict[str, int] = field(default_factory=dict)
    answers: dict[str, Answer] = field(default_factory=dict)
    """By student, like `guesses`."""
    wall: list[Answer] = field(default_factory=list)


@dataclass
class Discussion(Activity):
    kind = "discussion"
    format = 1
    title = "Debrief"

    talks: dict[str, Talk] = field(default_factory=dict)
    showing: str | None = None
    answers_given: int = 0
    presenter: str = ""
    """The teacher's tab that put up the slide that is showing."""
    charts: dict[str, str] = field(default_factory=dict)
    """That slide's chart as SVG, by the language's code."""

    @property
    def finished(self) -> bool:
        return self.showing is None

    def arrive(self, now: float) -> None:
        self.release(self.presenter)

    def view(self, viewer: Viewer, now: float) -> Json:
        """The view without its slide, which `extend` adds: only the lesson knows its students."""
        return {}

    def lead(self, tab: str, take_over: bool) -> None:
        """Let a tab show slides, unless another has one up and it was not told to take over."""
        if self.showing and tab != self.presenter and not take_over:
            raise Conflict("Another tab is leading the students’ devices.", code="other_presenter")
        self.presenter = tab

    def show(self, slide: Slide, stage: Stage, charts: dict[str, str]) -> Stage:
        """Show a slide, and return its stage: a chart once revealed is never guessed again.

        A slide that comes back with a new prediction starts afresh, and its earlier talk is kept.
        """
        talk = self.talks.get(slide.id)
        if not talk or slide.prediction != talk.slide.prediction:
            if len(self.talks) >= MOST_SLIDES:
                raise TooMany(
                    say("A debrief can show at most {most} different slides.", most=MOST_SLIDES)
                )
            if talk:
                self.talks[f"{slide.id} {len(self.talks)}"] = talk
            talk = self.talks[slide.id] = Talk(slide, stage)
        talk.slide, talk.stage = slide, max(talk.stage, stage, key=STAGES.index)
        self.showing, self.charts = slide.id, charts
        return talk.stage

    def release(self, tab: str) -> None:
        """Let the students' devices go, if this tab is leading them."""
        if tab == self.presenter:
            self.showing, self.charts = None, {}

    def guess(self, student: str, slide: str, option: int) -> None:
        talk = self._talk(slide)
        if talk.guesses.get(student) == option:
            return
        if slide != self.showing or talk.stage != "guess":
            raise Conflict(
                "That chart has been shown, so it is too late to guess.", code="revealed"
            )
        if option not in talk.slide.options:
            raise Invalid("That is not one of the choices.")
        talk.guesses[student] = option

    def answer(self, student: str, slide: str, text: str) -> None:
        """Keep a student's answer, even if the class has moved on, as on slow Wi-Fi."""
        talk, text = self._talk(slide), " ".join(text.split())
        if not text:
            talk.answers.pop(student, None)
        elif student not in talk.answers or talk.answers[student].text != text:
            self.answers_given += 1
            talk.answers[student] = Answer(self.answers_given, text)

    def pick(self, slide: str, number: int, shown: bool) -> None:
        """What is on the wall stays as it was picked, whatever its writer sends later."""
        talk = self._talk(slide)
        if not shown:
            talk.wall = [answer for answer in talk.wall if answer.number != number]
        elif all(answer.number != number for answer in talk.wall):
            picked = [answer for answer in talk.answers.values() if answer.number == number]
            if not picked:
                raise Conflict("That answer has just been changed. Read it again.", code="changed")
            if len(talk.wall) >= MOST_ON_WALL:
                message = say(
                    "The wall holds {most} answers. Take one down first.", most=MOST_ON_WALL
                )
                raise Conflict(message, code="wall_full")
            talk.wall += picked

    def pretend(self, students: Sequence[str], answers: Sequence[str]) -> None:
        """Have a rehearsal's pretend students guess at random, and a few of them write."""
        talk = self.talks[self.showing or ""]
        if talk.stage == "guess" and talk.slide.options:
            lots = {student: random.choice(talk.slide.options) for student in students}
            talk.guesses = lots | talk.guesses
        elif talk.stage == "headline":
            for student, text in zip(students, answers, strict=False):
                if student not in talk.answers:
                    self.answer(student, talk.slide.id, text)

    def parts_taken(self) -> dict[str, Json]:
        """The numbers of slides on which each student guessed, and on which they wrote."""
        talks = self.talks.values()
        return {
            student: {
                "guesses": sum(student in talk.guesses for talk in talks),
                "sentences": sum(student in talk.answers for talk in talks),
            }
            for student in {id for talk in talks for id in (*talk.guesses, *talk.answers)}
        }

    def seen_by(self, viewer: Viewer, students: Collection[str]) -> Json:
        """A device that only asks for a seat is shown nothing."""
        own = next((member for member in viewer.members if member in students), None)
        talk = self.talks.get(self.showing or "")
        if not (talk and (own or viewer.host)):
            return {"slide": None}
        guesses = [option for student, option in talk.guesses.items() if student in students]
        seen = _revealed(talk, guesses)
        if own:
            seen |= {} if talk.stage == "guess" else {"charts": self.charts}
            answer = talk.answers.get(own)
            seen |= {
                "own_guess": talk.guesses.get(own),
                "own_answer": answer.text if answer else "",
            }
        if viewer.host:
            answers = [
                vars(a) | {"student": id} for id, a in talk.answers.items() if id in students
            ]
            seen |= {"guessed": len(guesses), "students": len(students), "answers": answers}
        return {"slide": seen}

    def _talk(self, slide: str) -> Talk:
        if slide not in self.talks:
            raise Conflict("That slide has not been shown.", code="no_slide")
        return self.talks[slide]


def _revealed(talk: Talk, guesses: list[int]) -> Json:
    slide = talk.slide
    hidden = () if talk.stage == "headline" else ("headline", "ask")
    words = {
        language: {part: text for part, text in vars(own).items() if part not in hidden}
        for language, own in slide.words.items()
    }
    seen: Json = {"id": slide.id, "stage": talk.stage, "words": words}
    if talk.stage != "guess":
        seen |= {"counts": [guesses.count(n) for n in slide.options], "right": slide.right}
    if talk.stage == "headline":
        seen["wall"] = [*map(vars, talk.wall)]
    return seen


async def _extend(_: RoomRegistry, room: Room[Discussion], viewer: Viewer) -> Json:
    students = await room.root.read(lambda it: set(it.students if isinstance(it, Lesson) else ()))
    return await room.read(lambda discussion: discussion.seen_by(viewer, students))


DISCUSSION = Kind(Discussion, "/", extend=_extend)
