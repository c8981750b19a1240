"""The projector's clock, in a lesson whose tables it cannot hear."""

from dataclasses import dataclass
from math import ceil
from typing import Self

from manyfew.features.lesson import Plan
from manyfew.features.lesson.estimate import estimate_with
from manyfew.features.lesson.timetable import Timetable
from manyfew.features.table_devices.links import Invitation
from manyfew.rooms import Activity, Outage, Viewer
from manyfew.store import Json
from manyfew.words import say


@dataclass
class ClassClock(Activity):
    kind = "class-clock"
    format = 1

    timetable: Timetable

    @classmethod
    def of(cls, invitation: Invitation, now: float) -> Self:
        """With no bell to share the time out, each era gets the minutes that it should take."""
        plan = invitation.plan
        if not invitation.bell:
            seconds = estimate_with(plan).play
            minutes = [
                given or ceil(seconds[max(place, plan.first_era)] / 60)
                for place, given in enumerate(plan.minutes)
            ]
            plan = Plan(**plan.save() | {"minutes": minutes})
        return cls(invitation.timetable(plan, now))

    @classmethod
    def load(cls, save: Json) -> Self:
        return cls(Timetable.load(Plan(**save["plan"]), save["timetable"]))

    def save(self) -> Json:
        return {"plan": self.timetable.plan.save(), "timetable": self.timetable.save()}

    @property
    def title(self) -> str:
        return say("The class's clock")

    @property
    def finished(self) -> bool:
        return self.timetable.stage == "finished"

    def view(self, viewer: Viewer, now: float) -> Json:
        return self.timetable.view(now)

    def move_on(self, seen: tuple[str, str], now: float) -> None:
        """Start, end the era or open the next, if the stage and the era are still those seen."""
        timetable = self.timetable
        if seen != (timetable.stage, timetable.era):
            return
        timetable.pause(False, now)
        if timetable.stage == "lobby":
            timetable.open(timetable.plan.first_era, now)
        else:
            timetable.move_on(now)
        self.tick(now)

    def due(self) -> float | None:
        return self.timetable.deadlines.next()

    def tick(self, now: float) -> None:
        self.timetable.tick(now)
        if self.timetable.ending:
            self.timetable.observe(["closed"], now)

    def recover(self, outage: Outage) -> None:
        self.timetable.recover(outage)
