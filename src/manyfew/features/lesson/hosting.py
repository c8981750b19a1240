"""What the host does to a lesson, where that takes more than one change of its state."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from manyfew.features.class_lists.lines import ExtraTime
from manyfew.features.lesson import attendance
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.eras import checked_observes, checked_role
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.options import OptionChanges, TableNumber
from manyfew.rooms import server_clock
from manyfew.rooms.edits import require_unchanged
from manyfew.store import Access
from manyfew.web.callers import Caller
from manyfew.web.feature import Slot

TIME_GIVEN = Slot[Callable[[Conductor, str], Awaitable[None]]]("extra time")
"""Each is told the id of a student whose extra time the host has changed."""

Id = Annotated[str, Field(max_length=64)]


class StudentChange(BaseModel):
    """A change to a student. What is left out stays as it is."""

    name: str | None = None
    line: int | None = Field(None, description="Of the class list, from 0; null for none.")
    table: TableNumber | None = None
    handed_over: bool | None = Field(None, description="A bot plays the seat, for all to see.")
    observes: Id | None = Field(
        None, description="When a bot plays it, unannounced: never, always or a sensitive era."
    )
    extra_time: ExtraTime | None = Field(None, description="For their questions. It is private.")
    role: Id | None = Field(None, description="In a sensitive era: one of its roles, or lot.")
    replaces: dict[Id, str | int | bool | None] = Field(
        {}, max_length=10, description="These fields as last seen. If one has changed, none does."
    )

    def apply(self, student: str, lesson: Lesson) -> None:
        register = lesson.register
        present = register.shown(register.former.get(student) or register.student(student))
        present["table"] = lesson.table_numbers().get(student)
        require_unchanged(self.replaces, {name: present.get(name) for name in self.replaces})
        if "line" in self.model_fields_set:
            register.link(student, self.line)
        if self.name is not None:
            register.rename(student, self.name)
        if self.handed_over is not None:
            register.student(student).handed_over = self.handed_over
        if self.observes is not None:
            register.student(student).observes = checked_observes(lesson.plan, self.observes)
        if self.extra_time is not None:
            register.give_time(student, self.extra_time)
        if self.role is not None:
            register.student(student).role = checked_role(lesson.plan, self.role)
        if self.table is not None:
            attendance.move(lesson, student, self.table)


@dataclass(frozen=True)
class HostedLesson:
    """The host at one lesson."""

    host: Caller
    conductor: Conductor

    async def change(
        self,
        act: Callable[[Lesson], object],
        access: Access | None = None,
        news_to: Collection[str] = (),
    ) -> None:
        """Change the lesson. By the time this returns, the tables have followed."""

        def attend_and_act(lesson: Lesson) -> None:
            lesson.attended = True
            act(lesson)

        room = self.conductor.room
        await room.change(attend_and_act, access=access, once=self.host.once, news_to=news_to)
        await self.conductor.align()
        if access:
            self.conductor.notify_all()

    async def start(self) -> list[str]:
        """Start the lesson, and give its tables' ids. One that needs no host still needs none."""
        await self.conductor.room.change(lambda lesson: lesson.start(server_clock.now()))
        await self.conductor.align()
        return [table.id for table in (await self.conductor.lesson()).tables]

    async def add_time(self, seconds: float) -> None:
        await self.change(lambda lesson: lesson.timetable.add_time(seconds))
        lesson, children = await self.conductor.lesson(), self.conductor.room.children
        for game in self.conductor.games:
            for place in game.places(lesson):
                if game.add_time and (child := children.get(place.id)):
                    await child.change(partial(game.add_time, seconds), once=self.host.once)

    async def change_options(self, changes: OptionChanges) -> None:
        needs = (await self.conductor.estimate()).play if changes.bell else []
        await self.change(lambda lesson: lesson.change_options(changes, needs, server_clock.now()))

    async def change_student(self, student: str, change: StudentChange) -> None:
        await self.change(partial(change.apply, student))
        if change.extra_time:
            for tell in self.host.site.features.filling(TIME_GIVEN):
                await tell(self.conductor, student)

    async def settle_claim(self, claim: str, approve: bool, student: str | None) -> None:
        """Refuse a device, or give it the seat of `student`, or else the one that it asks for."""
        asked = (await self.conductor.lesson()).register.claimed(claim)
        if not approve:
            return await self.refuse_claims([claim])
        seat = student or asked
        access = Access(revoke=[seat], transfer={claim: seat})
        return await self.change(lambda lesson: lesson.register.approve(claim, seat), access)

    async def refuse_claims(self, only: list[str] | None = None) -> None:
        claims = only or list((await self.conductor.lesson()).register.claims)
        await self.change(lambda lesson: lesson.register.turn_away(claims), Access(revoke=claims))

    async def admit_latecomers(self, only: list[str] | None) -> None:
        lesson = await self.conductor.lesson()
        late = [member for member in lesson.register.latecomers if only is None or member in only]
        news_to = lesson.news_of_joining(late)
        await self.change(lambda it: attendance.admit(it, late), news_to=news_to)

    async def clear_latecomers(self, only: list[str] | None) -> None:
        register = (await self.conductor.lesson()).register
        late = [*register.latecomers, *(s.id for s in register.students.values() if s.late)]
        late = [member for member in late if only is None or member in only]
        await self.change(lambda it: attendance.clear_latecomers(it, late), Access(revoke=late))
