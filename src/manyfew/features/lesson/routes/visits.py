"""The callers of a lesson's routes: its host, and one of its students."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel, ConfigDict

from manyfew.features.lesson import Lesson, conductor_of
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.hosting import HostedLesson
from manyfew.rooms import Forbidden, Viewer
from manyfew.web.callers import Host, Visit, visiting

LessonVisit = Annotated[Visit[Lesson], Depends(visiting(Lesson))]


class Body(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


async def _hosted_lesson(id: str, host: Host) -> HostedLesson:
    room = await host.site.registry.room_of(Lesson, id)
    room.greet(Viewer(host=True))
    return HostedLesson(host, conductor_of(host.site.registry, room))


Hosted = Annotated[HostedLesson, Depends(_hosted_lesson)]


@dataclass(frozen=True)
class AttendedLesson:
    """A student at one lesson."""

    student: str
    visit: Visit[Lesson]
    conductor: Conductor


async def _attended_lesson(visit: LessonVisit) -> AttendedLesson:
    caller, room = visit.caller, visit.room
    if not (student := await room.read(lambda lesson: lesson.student_of(visit.viewer))):
        raise Forbidden("Only a student of this lesson can do that.")
    caller.site.limits.commands.spend(f"{caller.token_hash} {room.id}")
    return AttendedLesson(student.id, visit, conductor_of(caller.site.registry, room))


StudentVisit = Annotated[AttendedLesson, Depends(_attended_lesson)]
