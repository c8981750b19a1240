"""Who may see how much of a debrief."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Query

from manyfew.debrief import exports
from manyfew.debrief.tables import person_id
from manyfew.features.debrief import gathering, sections, students
from manyfew.features.debrief.subject import Subject
from manyfew.features.lesson import Lesson, conductor_of
from manyfew.features.table import EconomyTable
from manyfew.rooms import OWNER, Forbidden, NotFound, Room
from manyfew.runtime.turns import Asker
from manyfew.web.askers import asker_of
from manyfew.web.callers import AnyVisit, Visit
from manyfew.words import labelled

OtherLessons = Annotated[
    list[str], Query(alias="with", max_length=sections.MOST_SECTIONS - 1, default_factory=list)
]


@dataclass(frozen=True)
class Viewing:
    """A subject, as far as this caller may see it."""

    visit: Visit[Any]
    subject: Subject

    @property
    def in_lesson(self) -> bool:
        return self.visit.room.root.kind is Lesson

    @property
    def back(self) -> str:
        """The address of the game or the lesson."""
        return self.subject.site.registry.page(self.visit.room.root.record)

    @property
    def asker(self) -> Asker:
        return asker_of(self.visit.caller, in_lesson=self.in_lesson)

    @property
    def may_name(self) -> bool:
        """Whoever sets up a casual game is its host."""
        return self.visit.caller.host or (not self.in_lesson and OWNER in self.visit.viewer.members)

    def naming(self, asked: bool) -> bool:
        if asked and not self.may_name:
            raise Forbidden("Only the teacher can see who chose what.", code="host_only")
        return asked

    @property
    def sheets(self) -> list[str]:
        """The sheets that the caller may have. Three of them say who chose or answered what."""
        if (added := self.subject.facts.sheets) and not self.subject.tables:
            return [*added]
        work = any(table.log.settings.work for table in self.subject.tables)
        private = {"choices": True, "polls": self.in_lesson, "work": work}
        own = [s for s in exports.SHEETS if s not in private or (private[s] and self.may_name)]
        return [*own, *added]

    @property
    def seats(self) -> dict[int, tuple[str, str]]:
        """The seats that the caller holds now, each with its holder's id and name."""
        members = self.visit.viewer.members
        return {
            index: (id, holder.name)
            for table in self.subject.tables
            for index, holder in enumerate(table.holders)
            if holder.member in members and (id := person_id(holder, casual=not self.in_lesson))
        }


async def whole_viewing(visit: AnyVisit, others: OtherLessons) -> Viewing:
    """The caller's view of a debrief. Only the host sees a whole class, or anybody's polls."""
    room, caller, site = _debriefed(visit), visit.caller, visit.caller.site
    if room.kind is Lesson:
        if not caller.host:
            raise Forbidden(
                "The whole class's debrief is for the teacher. Yours is on the lesson's page.",
                code="host_only",
            )
        if others:
            return Viewing(visit, await sections.together(caller, room, others))
        return Viewing(visit, await gathering.of_class(site, room))
    if room.root.kind is not Lesson:
        return Viewing(visit, await gathering.of_casual_game(site, room))
    return Viewing(visit, await _of_lesson_table(visit))


async def own_viewing(
    visit: AnyVisit, seat: int | None = None, student: str | None = None
) -> tuple[Viewing, str]:
    """A story's viewing, and the id of its player: the caller, or for the host any `student`."""
    room, caller = _debriefed(visit), visit.caller
    if student and not (caller.host and room.root.kind is Lesson):
        raise Forbidden("Only the teacher can open a student's story.", code="host_only")
    if room.root.kind is Lesson:
        lesson = await conductor_of(caller.site.registry, room.root).lesson()
        if not student and (own := lesson.student_of(visit.viewer)):
            student = own.id
        if not student or student not in lesson.register.everyone:
            raise _no_story()
        viewing = Viewing(visit, await students.subject_of(caller.site, room.root, {student}))
    else:
        viewing = Viewing(visit, await gathering.of_casual_game(caller.site, room))
    seats = viewing.seats
    if seat is not None and seat not in seats:
        raise Forbidden("That is not your seat.", code="not_your_seat") if seats else _no_story()
    if not (student or seats):
        raise _no_story()
    return viewing, student or seats[min(seats) if seat is None else seat][0]


Whole = Annotated[Viewing, Depends(whole_viewing)]
Own = Annotated[tuple[Viewing, str], Depends(own_viewing)]


def _debriefed(visit: Visit[Any]) -> Room[Any]:
    """The room, if it has a debrief and the caller has not asked for too many."""
    if visit.room.kind not in (Lesson, EconomyTable):
        raise NotFound("Only Economic Systems and lessons have a debrief.", code="no_debrief")
    if not visit.caller.host:
        visit.caller.site.limits.debriefs.spend(visit.caller.spender)
    return visit.room


def _no_story() -> NotFound:
    return NotFound("You have no seat here, so there is no story of yours to tell.", code="no_seat")


async def _of_lesson_table(visit: Visit[Any]) -> Subject:
    room, site = visit.room, visit.caller.site
    lesson = await conductor_of(site.registry, room.root).lesson()
    extra = [] if any(table.id == room.id for table in lesson.tables) else [room.id]
    subject = await gathering.of_lesson(site, room.root, lambda table: table.id == room.id, extra)
    title = labelled(subject.facts.title, subject.tables[0].log.name)
    return subject.having(title=title, ratings=subject.facts.ratings if visit.caller.host else ())
