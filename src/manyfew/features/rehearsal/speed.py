"""What a rehearsal knows beyond its lesson: above all, how fast it runs."""

from dataclasses import dataclass

from manyfew.features.lesson import Lesson
from manyfew.rooms import Activity, Viewer
from manyfew.store import Json

STUDENT_SECONDS = 6
"""The seconds that a pretend student takes over a question at real speed, as estimates assume."""
FASTEST = 100
HURRIED = ("pace", "card_seconds", "minutes")
"""The fields of a plan that a rehearsal's speed changes."""


@dataclass
class Rehearsal(Activity):
    kind = "rehearsal"
    format = 1
    title = "Rehearsal"
    finished = True

    plan: Json
    """The lesson's plan, from before any speed changed it."""
    answers: list[str]
    """What pretend students write on their tickets, in the teacher's language."""
    speed: float = 1
    """How many times faster than a real class."""

    def admits(self, viewer: Viewer) -> bool:
        return viewer.host

    def view(self, viewer: Viewer, now: float) -> Json:
        return {"speed": self.speed}

    def hurry(self, lesson: Lesson) -> None:
        """Shorten each wait of the lesson. One that is already running keeps its length."""
        plan = lesson.plan
        plan.pace = STUDENT_SECONDS / self.speed
        plan.card_seconds = self.plan["card_seconds"] / self.speed
        for index, minutes in enumerate(self.plan["minutes"]):
            plan.minutes[index] = minutes and minutes / self.speed
