"""What a lesson's exit ticket asks, how it is marked, and which saved class it is graded for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from manyfew.features.coursework.activity import CourseworkActivity
from manyfew.features.coursework.writing import Writing
from manyfew.rooms import Invalid, TooMany, Viewer
from manyfew.store import Json
from manyfew.words import say

MOST_QUESTIONS = 10
MOST_LEVELS = 6
QUESTIONS_KEPT = 100

About = Literal["journey", "places", "fairness", "chess"]
"""Which of a student's own figures stand beside a question."""


OUR_QUESTIONS = {
    "luck": say(
        "How much of your result came from your choices, and how much from luck or the rules?"
        " Use a number from your story."
    ),
    "fairest": say(
        "Which era had the fairest rules, and why? Would a player in another role agree?"
    ),
    "change": say("Change one rule of one era. Who would gain, who would lose, and why?"),
    "decided": say(
        "What decided your game: the numbers, the pieces, or how the two sides played?"
        " Describe one moment that shows it."
    ),
    "many": say("When are many weak pieces stronger than a few strong ones?"),
    "fairer": say("Change one rule to make the game fairer. Which side would gain, and why?"),
}
FIRST_QUESTIONS: dict[str, tuple[str, About]] = {
    "economy": ("luck", "journey"),
    "chess": ("decided", "chess"),
}
"""For each game, the one question that a ticket asks by default, and the figures beside it."""
OUR_RUBRIC = (
    say("No answer, or off the topic"),
    say("Makes a claim"),
    say("Supports it with evidence from the game"),
    say("Explains how the rules led to that evidence"),
)


@dataclass(frozen=True)
class Question:
    id: str
    text: str = ""
    about: About | None = None
    ours: str | None = None
    """Stands in place of `text` for one of our questions, which each reads in their language."""
    withdrawn: bool = False
    """No longer asked or marked. It is kept for whoever answered it, offline as they may be."""

    @property
    def wording(self) -> str:
        return OUR_QUESTIONS[self.ours] if self.ours else self.text

    def view(self) -> Json:
        return vars(self) | {"text": self.wording}


@dataclass
class Assignment(CourseworkActivity):
    kind = "assignment"
    format = 1

    questions: list[Question]
    own_rubric: list[str] | None = None
    early: bool = False
    """Students may write whenever the lesson stands still, and not only at its end."""
    returned: bool = False
    """Students see their marks and comments."""
    class_id: str | None = None
    """The saved class that holds the students' IDs. A lesson holds none of them whole."""
    identities: dict[str, str] = field(default_factory=dict)
    """By `Person.key`, the student of that class whom the teacher says they are."""
    version: int = 0
    """Grows with each change of the questions, the rubric, the class or the identities."""

    @classmethod
    def ours(cls, game: str) -> Self:
        ours, about = FIRST_QUESTIONS[game]
        return cls([Question("q1", about=about, ours=ours)])

    @classmethod
    def load(cls, save: Json) -> Self:
        assignment = super().load(save)
        if any(question.ours not in (None, *OUR_QUESTIONS) for question in assignment.questions):
            raise ValueError("it asks a question that this version does not have")
        return assignment

    def view(self, viewer: Viewer, now: float) -> Json:
        return {"early": self.early}

    def sheet(self) -> Json:
        """What a student who writes a ticket may know of it."""
        return {
            "questions": [question.view() for question in self.questions],
            "rubric": self.rubric,
            "our_rubric": not self.own_rubric,
            "returned": self.returned,
            "version": self.version,
        }

    @property
    def rubric(self) -> Sequence[str]:
        """What an answer needs for 0 points, for 1, and so on."""
        return self.own_rubric or OUR_RUBRIC

    @property
    def asked(self) -> list[Question]:
        return [question for question in self.questions if not question.withdrawn]

    @property
    def top_score(self) -> int:
        return len(self.rubric) - 1

    @property
    def out_of(self) -> int:
        return self.top_score * len(self.asked)

    def shown(self, answers: Sequence[Mapping[str, Writing]]) -> list[Question]:
        """The questions that are asked, and those withdrawn that have any of these answers."""
        written = {id for own in answers for id, answer in own.items() if answer.written}
        return [each for each in self.questions if not each.withdrawn or each.id in written]

    def require(self, question_id: str) -> None:
        if all(question.id != question_id for question in self.questions):
            raise Invalid("This exit ticket has no such question.", code="no_question")

    def ask(self, wanted: Sequence[Question]) -> None:
        """Ask these questions and withdraw the rest. One with an earlier id keeps its answers."""
        earlier = {question.id: question for question in self.questions}
        count, asked = len(earlier), []
        for question in wanted:
            if earlier.pop(question.id, None) is None:
                count += 1
                question = replace(question, id=f"q{count}")
            asked.append(question)
        if count > QUESTIONS_KEPT:
            raise TooMany(
                say("A lesson keeps at most {most} questions. Reword one.", most=QUESTIONS_KEPT),
                code="too_many_questions",
            )
        self.questions = asked + [replace(old, withdrawn=True) for old in earlier.values()]
