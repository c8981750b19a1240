"""What students do in a lesson: join it, choose a table, and answer its polls."""

import asyncio
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from manyfew.features.lesson import Lesson, joining, lobby
from manyfew.features.lesson.attendance import sit_out_sensitive_eras
from manyfew.features.lesson.eras import eras_of
from manyfew.features.lesson.options import TableNumber
from manyfew.features.lesson.routes.visits import LessonVisit, StudentVisit
from manyfew.rooms import NotFound, Room
from manyfew.rooms.names import NAME_LIMIT
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone
from manyfew.web.responses import plain_json
from manyfew.web.routes.codes import room_by_code

router = APIRouter(prefix="/api", tags=["lessons"])

Score = Annotated[int, Field(ge=1, le=5)]


async def lesson_by_code(code: str, caller: Anyone) -> Room[Lesson]:
    room = await room_by_code(code, caller)
    if room.kind is not Lesson:
        raise NotFound("That code is a game's, not a lesson's.")
    return room


@router.get("/codes/{code}/lesson")
async def door(
    room: Annotated[Room[Lesson], Depends(lesson_by_code)],
    caller: Anyone,
    name: Annotated[str, Query(max_length=NAME_LIMIT, description="Its first letters.")] = "",
) -> Json:
    """What the join page needs. It lists only the names that begin as `name` does.

    A locked or finished lesson lists none.
    """
    if name:
        await caller.site.limits.joins.enter(f"{caller.spender} {room.id}")
    return await room.read(partial(joining.door_view, room, caller, name))


@router.post("/join")
async def join(body: joining.NewStudent, caller: Anyone) -> Json:
    """Join a lesson as a new student. After its start, that is as a latecomer."""
    return await joining.join(await lesson_by_code(body.code, caller), caller, body)


@router.post("/claims")
async def claim(body: joining.Claiming, caller: Anyone) -> Json:
    """Ask for a student's seat from a new device. The token is theirs once the host approves."""
    return await joining.claim_seat(await lesson_by_code(body.code, caller), caller, body)


@router.post("/lessons/{id}/leave")
async def leave(visit: LessonVisit) -> None:
    """Give up this device's place, or stop asking for one.

    Before the start that frees the name. After it the seat is kept, for its student to ask for.
    """
    await joining.leave(visit)


@router.get("/me")
async def me(caller: Anyone) -> Json:
    """The student that this token stands for, in the latest lesson that it joined."""
    return await joining.student_of_token(caller)


@router.get("/lessons/{id}/eras")
async def eras(visit: LessonVisit) -> Response:
    """The lesson's eras by key: titles, colours, questions, and the roles that can be assigned."""
    plan = await visit.room.read(lambda lesson: lesson.plan)
    return plain_json(await asyncio.to_thread(eras_of, plan))


@router.post("/lessons/{id}/table")
async def choose_table(at: StudentVisit, table: InBody[TableNumber | None]) -> None:
    """Change table, before the start. With null, Start chooses."""
    await at.visit.change(lambda lesson: lobby.choose_table(lesson, at.student, table))


@router.post("/lessons/{id}/ratings")
async def rate(at: StudentVisit, era: InBody[str], score: InBody[Score]) -> None:
    """How fair was that era, from 1 to 5?"""
    await at.visit.change(lambda lesson: lesson.rate(at.student, era, score), private_to=at.student)


@router.post("/lessons/{id}/votes")
async def vote(
    at: StudentVisit, when: InBody[Literal["before", "after"]], era: InBody[str]
) -> None:
    """Vote for the system that you would choose, not knowing your role."""
    await at.visit.change(lambda lesson: lesson.vote(at.student, when, era), private_to=at.student)


@router.post("/lessons/{id}/sit-out")
async def sit_out(at: StudentVisit, sit_out: InBody[bool]) -> None:
    """Watch the sensitive eras instead of playing them. Only the host is told."""
    await at.visit.change(lambda lesson: sit_out_sensitive_eras(lesson, at.student, sit_out))
