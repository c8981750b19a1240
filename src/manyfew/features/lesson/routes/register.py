"""What the host decides about students: names, tables, the class list, and who is let in."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from manyfew.features.class_lists.lines import ExtraTime
from manyfew.features.lesson import Lesson, attendance
from manyfew.features.lesson.eras import checked_observes, checked_role
from manyfew.features.lesson.hosting import TIME_GIVEN
from manyfew.features.lesson.new_lesson import ClassList
from manyfew.features.lesson.options import TableNumber
from manyfew.features.lesson.register import MAX_CLAIMS
from manyfew.features.lesson.routes.visits import Body, Hosted
from manyfew.rooms.edits import require_unchanged
from manyfew.rooms.names import clean_name
from manyfew.store import Access

router = APIRouter(prefix="/api/lessons/{id}", tags=["lessons"])

Id = Annotated[str, Field(max_length=64)]


class StudentChange(Body):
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

    def require_current(self, lesson: Lesson, student_id: str) -> None:
        register = lesson.register
        student = register.former.get(student_id) or register.student(student_id)
        present = vars(student) | {
            "line": student.listed,
            "extra_time": register.extra_time(student),
            "table": next(
                (n for n, seated in lesson.seating().items() if student_id in seated), None
            ),
        }
        require_unchanged(self.replaces, {name: present.get(name) for name in self.replaces})


class MoreStudents(Body):
    class_list: ClassList


class Verdict(Body):
    approve: bool
    student: Id | None = Field(None, description="Give the device this student's seat instead.")


class Members(Body):
    ids: list[Id] | None = Field(None, max_length=MAX_CLAIMS, description="Left out: all of them.")

    def among(self, members: list[str]) -> list[str]:
        return [member for member in members if self.ids is None or member in self.ids]


@router.post("/students/{student}")
async def change_student(student: str, body: StudentChange, hosted: Hosted) -> None:
    """Change a student. One who has been removed can still be renamed."""

    def apply(lesson: Lesson) -> None:
        register = lesson.register
        body.require_current(lesson, student)
        if "line" in body.model_fields_set:
            register.link(student, body.line)
        if body.name is not None:
            register.rename(student, body.name)
        if body.handed_over is not None:
            register.student(student).handed_over = body.handed_over
        if body.observes is not None:
            register.student(student).observes = checked_observes(lesson.plan, body.observes)
        if body.extra_time is not None:
            register.give_time(student, body.extra_time)
        if body.role is not None:
            register.student(student).role = checked_role(lesson.plan, body.role)
        if body.table is not None:
            attendance.move(lesson, student, body.table)

    await hosted.change(apply)
    if body.extra_time is not None:
        for tell in hosted.host.site.features.filling(TIME_GIVEN):
            await tell(hosted.conductor, student)


@router.delete("/students/{student}")
async def remove_student(student: str, hosted: Hosted) -> None:
    """Remove a student. Their token stops working, a bot takes their seat, and their play stays."""
    await hosted.change(lambda lesson: lesson.remove(student), Access(revoke=[student]))


@router.post("/class-list")
async def extend_class_list(body: MoreStudents, hosted: Hosted) -> None:
    """Add to the class list those who are not on it. Students who are here are found by name."""
    names = [clean_name(name) for name in body.class_list]
    await hosted.change(lambda lesson: lesson.register.extend_list(names))


@router.post("/claims/{claim}")
async def settle_claim(claim: str, body: Verdict, hosted: Hosted) -> None:
    """Approving gives the seat to the new device, and takes it from the old one."""
    asked = (await hosted.conductor.lesson()).register.claimed(claim)
    if not body.approve:
        return await hosted.change(
            lambda it: it.register.turn_away([claim]), Access(revoke=[claim])
        )
    student = body.student or asked
    access = Access(revoke=[student], transfer={claim: student})
    return await hosted.change(lambda lesson: lesson.register.approve(claim, student), access)


@router.delete("/claims")
async def refuse_claims(hosted: Hosted) -> None:
    """Refuse every device that asks for a seat."""
    claims = list((await hosted.conductor.lesson()).register.claims)
    await hosted.change(lambda lesson: lesson.register.turn_away(claims), Access(revoke=claims))


@router.post("/latecomers/admit")
async def admit_latecomers(body: Members, hosted: Hosted) -> None:
    """Seat latecomers who are waiting."""
    await hosted.change(lambda it: attendance.admit(it, body.among(list(it.register.latecomers))))


@router.post("/latecomers/clear")
async def clear_latecomers(body: Members, hosted: Hosted) -> None:
    """Remove latecomers, waiting or seated, with the seats and tables that were added for them."""
    register = (await hosted.conductor.lesson()).register
    late = body.among([*register.latecomers, *(s.id for s in register.students.values() if s.late)])
    await hosted.change(lambda it: attendance.clear_latecomers(it, late), Access(revoke=late))
