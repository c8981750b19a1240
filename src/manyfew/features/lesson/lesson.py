"""What students, the host and time do to a lesson.

It only says how its tables should be. The conductor makes them so, and reports back.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from manyfew.features.class_lists.lines import Line
from manyfew.features.lesson import attendance
from manyfew.features.lesson.checks import check
from manyfew.features.lesson.earlier_saves import FORMAT, upgraded
from manyfew.features.lesson.options import LiveOptions, OptionChanges
from manyfew.features.lesson.pairing import Match
from manyfew.features.lesson.plan import Plan
from manyfew.features.lesson.polls import Rating
from manyfew.features.lesson.register import Register
from manyfew.features.lesson.seating import LessonTable
from manyfew.features.lesson.state import LessonState, Pause
from manyfew.features.lesson.student_view import student_view
from manyfew.features.lesson.timetable import Timetable
from manyfew.rooms import Activity, Conflict, Invalid, Outage, TooMany, Viewer, server_clock
from manyfew.rooms.names import clean_name
from manyfew.store import Json
from manyfew.store.records import to_text
from manyfew.words import say

MAX_MATCHES = 20
MESSAGE_LIMIT = 300
SHORT_OUTAGES = {"restart": 600, "sleep": 60}
"""The seconds after which even a lesson without a host comes back paused."""


@dataclass
class Lesson(LessonState, Activity):
    kind = "lesson"
    format = FORMAT

    @classmethod
    def new(cls, plan: Plan, class_list: Sequence[str], attended: bool = True) -> Self:
        register = Register([Line(name) for name in class_list])
        return cls(plan, register, Timetable(plan), attended=attended)

    @classmethod
    def load(cls, save: Json) -> Self:
        save = upgraded(save)
        plan = {"plan": Plan(**save["plan"])}
        return super().load(save | plan | {"timetable": save["timetable"] | plan})

    @classmethod
    def exported(cls, save: str) -> str:
        lesson = cls.restore(json.loads(save))
        return to_text({"format": cls.format} | lesson.save() | {"polls": lesson.polls.exported()})

    def disclose(self) -> None:
        self.polls.disclose()

    def private_parts(self) -> dict[str, str]:
        return {"polls": self.polls.text()}

    def admits(self, viewer: Viewer) -> bool:
        return viewer.host or any(map(self.register.knows, viewer.members))

    # Students

    view = student_view
    join = attendance.join
    remove = attendance.remove

    def rate(self, student_id: str, era: str, score: int) -> None:
        if not (place := self.eras_played(student_id).get(era)):
            raise Conflict("You can rate only an era that you have played to its end.")
        self.polls.rate(Rating(student_id, era, score, *place))

    def vote(self, student_id: str, when: Literal["before", "after"], era: str) -> None:
        if era not in self.plan.keys:
            raise Invalid("Choose one of this lesson's eras.")
        if when != self.open_vote:
            raise Conflict("That vote is not open.")
        self.polls.vote(student_id, when, era)

    # The host

    def start(self, now: float) -> None:
        if not self.table_choices:
            raise Conflict("Nobody has joined yet.")
        self.at_chess = False
        if not self.started:
            self.tables = [
                LessonTable(number, list(students), first_era=self.opening_era(index))
                for index, (number, students) in enumerate(self.seating().items())
            ]
            self.timetable.open(self.plan.first_era, now)
            self.paused = None
        self.pause(None if self.paused == "restart" else self.paused, now)

    def pause(self, why: Pause | None, now: float) -> None:
        self.paused = why if self.under_way else None
        self.timetable.pause(bool(self.paused) or self.at_chess, now)

    def move_on(self, now: float, seen: tuple[str, str | None] | None = None) -> None:
        """End the era, or open the next. With `seen`, only while that is the stage and the era."""
        if not self.started:
            raise Conflict("The lesson has not started.")
        if seen in (None, (self.timetable.stage, self.timetable.era)):
            self.pause(None, now)
            self.timetable.move_on(now)

    def change_options(self, changes: OptionChanges, needs: list[float], now: float) -> None:
        """Change the options that are given. `needs` has each era's estimate, for a new bell."""
        for name in changes.model_fields_set.intersection(LiveOptions.model_fields):
            setattr(self.plan, name, getattr(changes, name))
        if "bell" in changes.model_fields_set:
            self.timetable.set_bell(changes, needs, now)
        if changes.locked is not None:
            self.register.locked = changes.locked
        for era, skipped in changes.skip.items():
            self.skip(era, skipped, now)
        self.timetable.keep_time(now)

    def skip(self, era: str, skipped: bool, now: float) -> None:
        self.timetable.skip(era, skipped, now)
        for table in self.tables:
            if not self.has_begun(table):
                table.first_era = self.timetable.next_era or len(self.plan.eras)

    def add_era(self, document: Json, rounds: int, now: float | None = None) -> None:
        """Add an era after the last. A lesson that is over goes back to waiting for the host."""
        self.plan = self.timetable.plan = self.plan.extended(document, rounds)
        self.timetable.make_room(rounds, server_clock.now() if now is None else now)
        for table in self.tables:
            watchers, table.watchers = table.watchers, []
            for student_id in watchers:
                table.take(student_id, era_to_come=True)

    def say(self, message: str) -> None:
        self.message = message.strip() and clean_name(message, "message", MESSAGE_LIMIT)
        self.messages_sent += 1

    def pair(self, match: Match, now: float, after: int | None = None) -> None:
        """Put the class in pairs, while any tables stand still.

        With `after`, do nothing unless there have been just so many pairings.
        """
        if after not in (None, len(self.matches)):
            return
        if not self.table_choices:
            raise Conflict("Nobody has joined yet.")
        if len(self.matches) >= MAX_MATCHES:
            raise TooMany(
                say("A lesson can pair its class at most {most} times.", most=MAX_MATCHES)
            )
        match.pair_off(list(self.table_choices), self.matches[-1] if self.matches else None)
        self.matches.append(match)
        self.at_chess = True
        self.pause(None, now)

    def leave_chess(self, now: float) -> None:
        if self.at_chess:
            self.at_chess = False
            self.pause("host", now)

    # Time

    def due(self) -> float | None:
        return self.timetable.deadlines.next()

    def tick(self, now: float) -> None:
        self.timetable.tick(now)

    def recover(self, outage: Outage) -> None:
        gap = self.timetable.recover(outage)
        harmless = 0 if self.attended else SHORT_OUTAGES.get(outage.cause, 0)
        if self.under_way and outage.cause != "delay" and abs(gap) >= harmless:
            self.pause("restart", outage.until)

    def arrive(self, now: float) -> None:
        check(self)
        self.attended = True
        self.pause("restart", now)
