"""A device's place in a lesson: joining, asking for a seat back, and leaving."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import filterfalse

from pydantic import BaseModel, Field

from manyfew.features.class_lists.lines import is_found_by
from manyfew.features.lesson import attendance
from manyfew.features.lesson.conductor import conductor_of
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.options import TableNumber
from manyfew.features.lesson.student_view import open_table
from manyfew.rooms import Conflict, Forbidden, Room, Viewer, keys
from manyfew.store import Access, Json
from manyfew.web.callers import Caller, Visit
from manyfew.words import say


class Joining(BaseModel):
    code: str = Field(max_length=100)
    name: str = Field("", description="May be left out where the lesson gives nicknames.")


class NewStudent(Joining):
    line: int | None = Field(None, description="Their line of the class list, instead of a name.")
    table: TableNumber | None = Field(None, description="The number of the table they sit at.")
    namesake: bool = Field(True, description="If false, a name that is in use is refused.")


class Claiming(Joining):
    student: str | None = Field(None, max_length=64, description="Their id, instead of a name.")


def door_view(room: Room[Lesson], caller: Caller, name: str, lesson: Lesson) -> Json:
    """What the join page shows, with the names that begin as `name` does."""
    register = lesson.register
    is_open = not register.locked and (not lesson.finished or lesson.under_way)
    absent = register.absent if is_open else {}
    joined = register.door_names(lesson.plan.nicknames) if is_open else {}
    return {
        "id": room.id,
        "title": lesson.title,
        "member": lesson.admits(room.viewer(caller.token_hash)),
        "open": is_open,
        "under_way": lesson.under_way,
        "nicknames": lesson.plan.nicknames,
        "has_list": bool(absent),
        "has_students": bool(joined),
        "lines": [
            {"line": line, "name": label, "hint": register.class_list[line].hint}
            for line, label in absent.items()
            if is_found_by(label, name)
        ],
        "students": [
            {"id": key, "name": label} for key, label in joined.items() if is_found_by(label, name)
        ],
    }


async def join(room: Room[Lesson], caller: Caller, new: NewStudent) -> Json:
    """Make the caller a new student, or a latecomer who waits to be one."""
    waits = await room.read(lambda lesson: lesson.has_latecomers_wait)

    def enrol(lesson: Lesson, member: str) -> None:
        if not new.namesake and lesson.register.is_in_use(new.name):
            raise Conflict("Somebody of that name has joined already.", code="name_in_use")
        come = attendance.knock if waits else attendance.join
        come(lesson, member, new.name, new.line, new.table)

    return await _enter(room, caller, enrol, waits)


async def claim_seat(room: Room[Lesson], caller: Caller, claiming: Claiming) -> Json:
    """Have the caller wait for a student's seat."""

    def ask(lesson: Lesson, member: str) -> None:
        lesson.register.claim(member, claiming.student or lesson.register.called(claiming.name))

    return await _enter(room, caller, ask, waits=True)


async def leave(visit: Visit[Lesson]) -> None:
    """Take the visitor's place away. A student who has yet to play anything is removed too."""
    members = list(visit.viewer.members)
    if not members:
        raise Forbidden("Only a student of this lesson can do that.")

    def go(lesson: Lesson) -> None:
        lesson.register.turn_away(members)
        if (student := lesson.student_of(visit.viewer)) and not lesson.has_played:
            lesson.remove(student.id)

    await visit.change(go, Access(revoke=members))
    conductor_of(visit.caller.site.registry, visit.room).notify_all()


async def student_of_token(caller: Caller) -> Json:
    """The caller's name and table, in the latest lesson that their token joined."""
    registry = caller.site.registry
    records = await asyncio.to_thread(registry.store.rooms_of_token, caller.require_token())
    for record in reversed(records):
        if record.kind == Lesson.kind:
            room = await registry.room_of(Lesson, record.id)
            viewer = room.viewer(caller.token_hash)
            if found := await room.read(partial(_name_and_table, viewer)):
                room.greet(viewer)
                return found
    raise Forbidden("This token is no student's. Join a lesson with its code.")


def _name_and_table(viewer: Viewer, lesson: Lesson) -> Json | None:
    if student := lesson.student_of(viewer):
        return {"name": student.name, "table": open_table(lesson, student)}
    for member in viewer.members & lesson.register.latecomers.keys():
        return {"name": lesson.register.latecomers[member].name, "table": None}
    return None


async def _enter(
    room: Room[Lesson], caller: Caller, act: Callable[[Lesson, str], None], waits: bool
) -> Json:
    """Give a browser its one place in a lesson. One who only `waits` is no news to the class."""
    await caller.site.limits.joins.enter(f"{caller.spender} {room.id}")
    member = keys.new_id()
    token, grants = caller.admit(member)
    before = room.viewer(caller.device)

    def enter(lesson: Lesson) -> None:
        if caller.device and (student := lesson.student_of(room.viewer(caller.device))):
            raise Conflict(say("This device has already joined, as {name}.", name=student.name))
        lesson.register.turn_away(before.members)
        act(lesson, member)

    # Claims that were dropped leave their grants behind; each newcomer clears those away.
    stale = await room.read(lambda it: [*filterfalse(it.register.knows, room.grants.holders)])
    access = Access(grant=grants, revoke=[*before.members, *stale])
    once = caller.device and caller.once
    private_to = member if waits and not before.members else None
    news_to = await room.read(lambda it: it.news_of_joining([member, *before.members]))
    await room.change(
        enter, access=access, once=once, private_to=private_to, news_to=news_to, can_wait=True
    )
    room.greet(room.viewer(keys.digest(token)))
    if not waits:
        await conductor_of(caller.site.registry, room).align()
    return {"token": token, "lesson": room.id}
