"""What the host sees of a lesson, and the part of that which is fit for the projector."""

from collections import Counter

from manyfew.features.lesson.conductor import Conductor, stamp_of
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.lobby import seating_view
from manyfew.features.lesson.student_view import common_view
from manyfew.rooms import server_clock
from manyfew.store import Json

UNSHOWN = ("options", "seed", "era_documents")
"""The fields of a plan that are secret or long."""


async def host_view(conductor: Conductor, after: str, projected: bool) -> Json:
    """The console's view, or the projector's, which tells only a student's name and table.

    A page that has the `revision` named by `after` is sent only the parts that may have changed.
    """
    lesson, room, now = await conductor.lesson(), conductor.room, server_clock.now()
    stamp = stamp_of(room)
    revision = f"{stamp}-{sum(child.record.version for child in room.children.values())}"
    view = common_view(lesson, now) | {
        "id": room.id,
        "code": room.record.code,
        "revision": revision,
        "now": now,
        "locked": lesson.register.locked,
        "projector_only": lesson.plan.projector_only,
        "bell": lesson.timetable.bell_view(now),
    }
    if after == revision:
        return view
    for game in conductor.games:
        summaries = {
            each.id: await conductor.summary(game, each.id) for each in game.places(lesson)
        }
        view |= game.host_view(lesson, summaries, projected)
    if after.startswith(stamp):  # only the games have moved
        return view
    view["seating"] = seating_view(lesson)
    return view if projected else view | await _private_view(conductor, lesson)


async def _private_view(conductor: Conductor, lesson: Lesson) -> Json:
    register, plan, polls = lesson.register, lesson.plan, lesson.polls
    numbers, handed, labels = lesson.table_numbers(), lesson.handed_in_by, register.line_choices()
    students = [
        register.shown(student)
        | {
            "table": numbers.get(key),
            "online": conductor.is_online(student),
            "handed_in": key in handed,
        }
        for key, student in lesson.students.items()
    ]
    settings = plan.save() | plan.options
    return {
        "plan": {name: value for name, value in settings.items() if name not in UNSHOWN},
        "estimate": (await conductor.estimate()).minutes,
        "can_lengthen": lesson.timetable.can_lengthen,
        "overtime": lesson.timetable.overtime,
        "class_list": labels,
        "absent": [labels[line] for line in register.absent],
        "students": students,
        "former": [{"id": key, "name": student.name} for key, student in register.former.items()],
        "latecomers": [{"id": key, "name": late.name} for key, late in register.latecomers.items()],
        "claims": [vars(claim) | {"id": key} for key, claim in register.claims.items()],
        "answers": {
            "before": len(polls.before),
            "after": len(polls.after),
            "fairness": Counter(rating.era for rating in polls.fairness),
        },
        "fault": next(
            (r.fault for r in conductor.registry.family(conductor.room) if r.fault), None
        ),
    }
