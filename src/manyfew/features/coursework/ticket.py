"""One student's exit ticket. It is a room of its own, so saving a word touches nobody else."""

import secrets
from dataclasses import dataclass, field

from manyfew.features.coursework.activity import CourseworkActivity
from manyfew.features.coursework.assignment import Assignment
from manyfew.features.coursework.writing import Draft, Writing
from manyfew.rooms import Viewer, keys
from manyfew.store import Json

LINK_HOLDER = "link-holder"
"""The member that a device becomes by opening the personal link."""


def _new_key() -> str:
    return "".join(keys.new_code() for _ in range(4))


@dataclass
class Ticket(CourseworkActivity):
    kind = "ticket"
    format = 1

    owner: str
    """A student's id, or for someone who never joined, what `roll` calls them."""
    name: str
    """The owner's name when the ticket was made. The lesson's name for them comes first."""
    key: str = field(default_factory=_new_key)
    """The secret of the personal link. It is stored as it is, so that it can be shown again."""
    answers: dict[str, Writing] = field(default_factory=dict)
    handed_in: float | None = None
    scores: dict[str, int] = field(default_factory=dict)
    scored: dict[str, int] = field(default_factory=dict)
    """The revision of each answer that the teacher was looking at."""
    comments: dict[str, Writing] = field(default_factory=dict)
    make_up: bool = False
    """An earlier version set them a game against bots. Homework has taken its place."""
    game: str | None = None
    """The room of that game, if they began it."""

    @property
    def player(self) -> str:
        """The member who holds their seat in the make-up game."""
        return f"make-up-{self.owner}"

    def is_writer(self, viewer: Viewer) -> bool:
        return bool(viewer.members & {self.owner, LINK_HOLDER})

    def admits(self, viewer: Viewer) -> bool:
        return viewer.host or self.is_writer(viewer)

    def view(self, viewer: Viewer, now: float) -> Json:
        return self.work() | {"writer": self.is_writer(viewer)}

    def work(self) -> Json:
        return {
            "answers": {question: answer.view() for question, answer in self.answers.items()},
            "handed_in": self.handed_in,
            "make_up": self.make_up,
            "game": self.game,
        }

    def opens_with(self, key: str) -> bool:
        return secrets.compare_digest(keys.digest(keys.tidy_code(key)), keys.digest(self.key))

    def change_key(self) -> None:
        self.key = _new_key()

    def answer(self, question: str) -> Writing:
        return self.answers.get(question) or Writing()

    def comment(self, question: str) -> Writing:
        return self.comments.get(question) or Writing()

    def write(self, question: str, draft: Draft) -> Json:
        """Store an answer, and give it as it now stands."""
        self.answers.setdefault(question, Writing()).take(draft)
        return self.answers[question].view()

    def write_comment(self, question: str, draft: Draft) -> Json:
        self.comments.setdefault(question, Writing()).take(draft)
        return self.comments[question].view()

    def hand_in(self, now: float) -> None:
        self.handed_in = self.handed_in or now

    def mark(self, question: str, score: int | None, revision: int | None = None) -> None:
        if score is None:
            self.scores.pop(question, None)
            self.scored.pop(question, None)
        else:
            self.scores[question] = score
            self.scored[question] = self.answer(question).revision if revision is None else revision

    def give_full_marks(self, assignment: Assignment) -> None:
        """Give the top score for each question that has no mark yet."""
        for question in assignment.asked:
            if question.id not in self.scores:
                self.mark(question.id, assignment.top_score)

    @property
    def in_use(self) -> bool:
        """Whether anything would be lost with it."""
        texts = [*self.answers.values(), *self.comments.values()]
        return bool(self.scores or self.game) or any(writing.written for writing in texts)

    @property
    def changed_since_marked(self) -> list[str]:
        return [key for key, seen in self.scored.items() if self.answer(key).revision != seen]

    def total(self, assignment: Assignment) -> int | None:
        """The sum of the marks, or None until every answer has one. A blank answer counts as 0."""
        asked = [question.id for question in assignment.asked]
        scores = [self.scores[key] for key in asked if key in self.scores]
        unmarked = any(self.answer(key).written and key not in self.scores for key in asked)
        return sum(scores) if scores and not unmarked else None
