"""The teacher's controls in a rehearsal: its speed, and playing a pretend student in person."""

from copy import deepcopy
from functools import partial

from manyfew.features.lesson import Lesson
from manyfew.features.lesson.hosting import HostedLesson
from manyfew.features.rehearsal.pretending import stock_answers
from manyfew.features.rehearsal.speed import Rehearsal
from manyfew.languages import reader
from manyfew.rooms import Conflict
from manyfew.store import Access, Json


async def steer(hosted: HostedLesson, speed: float | None, playing: bool | None) -> Json:
    """Change what is not None, and let the teacher's token stand for one pretend student."""
    conductor, token = hosted.conductor, hosted.host.require_token()
    lesson = await conductor.lesson()
    student = lesson.student_of(conductor.room.viewer(token))
    student = student or next((s for s in lesson.students.values() if s.pretend), None)
    if student is None:
        raise Conflict("No pretend student is left in this rehearsal.", code="no_student")
    side_room, hurried = await conductor.find_side_room(Rehearsal), None
    if speed:
        new = partial(Rehearsal, lesson.plan.to_json(), stock_answers(reader()))
        side_room = await conductor.side_room(Rehearsal, new)
        await side_room.change(lambda rehearsal: setattr(rehearsal, "speed", speed))
    if side_room:
        hurried = await side_room.read(deepcopy)
    playing = not student.pretend if playing is None else playing

    def change(lesson: Lesson) -> None:
        lesson.register.student(student.id).pretend = not playing
        if hurried:
            hurried.hurry(lesson)

    await hosted.change(change, Access(grant=[(token, student.id)]))
    return {"student": student.name, "playing": playing, "speed": hurried and hurried.speed}
