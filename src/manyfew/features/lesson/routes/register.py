"""What the host decides about students: names, tables, the class list, and who is let in."""

from fastapi import APIRouter
from pydantic import Field

from manyfew.features.lesson.hosting import Id, StudentChange
from manyfew.features.lesson.new_lesson import ClassList
from manyfew.features.lesson.register import MAX_CLAIMS
from manyfew.features.lesson.routes.visits import Body, Hosted
from manyfew.rooms.names import clean_name
from manyfew.store import Access
from manyfew.web.bodies import InBody

router = APIRouter(prefix="/api/lessons/{id}", tags=["lessons"])


class Members(Body):
    ids: list[Id] | None = Field(None, max_length=MAX_CLAIMS, description="Left out: all of them.")


@router.post("/students/{student}")
async def change_student(student: str, body: StudentChange, hosted: Hosted) -> None:
    """Change a student. One who has been removed can still be renamed."""
    await hosted.change_student(student, body)


@router.delete("/students/{student}")
async def remove_student(student: str, hosted: Hosted) -> None:
    """Remove a student. Their token stops working, a bot takes their seat, and their play stays."""
    await hosted.change(lambda lesson: lesson.remove(student), Access(revoke=[student]))


@router.post("/class-list")
async def extend_class_list(hosted: Hosted, class_list: InBody[ClassList]) -> None:
    """Add to the class list those who are not on it. Students who are here are found by name."""
    names = [clean_name(name) for name in class_list]
    await hosted.change(lambda lesson: lesson.register.extend_list(names))


@router.post("/claims/{claim}")
async def settle_claim(
    claim: str, hosted: Hosted, approve: InBody[bool], student: InBody[Id | None] = None
) -> None:
    """Approving moves the seat, or else that of `student`, from the old device to the new."""
    await hosted.settle_claim(claim, approve, student)


@router.delete("/claims")
async def refuse_claims(hosted: Hosted) -> None:
    """Refuse every device that asks for a seat."""
    await hosted.refuse_claims()


@router.post("/latecomers/admit")
async def admit_latecomers(body: Members, hosted: Hosted) -> None:
    """Seat latecomers who are waiting."""
    await hosted.admit_latecomers(body.ids)


@router.post("/latecomers/clear")
async def clear_latecomers(body: Members, hosted: Hosted) -> None:
    """Remove latecomers, waiting or seated, with the seats and tables that were added for them."""
    await hosted.clear_latecomers(body.ids)
