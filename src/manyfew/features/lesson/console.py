"""What the host sees of a lesson, and the part of that which is fit for the projector."""

import re
from collections import Counter
from collections.abc import Container
from typing import Any

from manyfew.features.lesson.conductor import Conductor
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
    room, summaries = conductor.room, conductor.summaries
    lesson, lessons_revision = await conductor.lesson(), room.revision
    places = [(game, [place.id for place in game.places(lesson)]) for game in conductor.games]
    for game, ids in places:
        await summaries.refresh(game, ids, conductor.faults)
    online = frozenset() if projected else conductor.online(lesson.students.values())
    stamp = f"{lessons_revision}{hash(online):x}"
    revision, now = f"{stamp}.{summaries.made}", server_clock.now()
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
    games: Json = {}
    for game, ids in places:
        games |= game.host_view(lesson, {id: summaries.by_id[id].shown for id in ids}, projected)
    if moved := re.fullmatch(rf"{stamp}\.(\d{{1,15}})", after):  # only some games have
        abridged: Json = _abridged(games, summaries.unchanged_since(int(moved[1])))
        return view | abridged
    view |= games | {"seating": seating_view(lesson)}
    return view if projected else view | await _private_view(conductor, lesson, online)


def _abridged(part: Any, unchanged: Container[str]) -> Any:
    """The part, with `{"same": id}` in place of each table or board that is unchanged."""
    if isinstance(part, list):
        return [_abridged(item, unchanged) for item in part]
    if "id" in part:
        return {"same": part["id"]} if part["id"] in unchanged else part
    return {name: _abridged(field, unchanged) for name, field in part.items()}


async def _private_view(conductor: Conductor, lesson: Lesson, online: Container[str]) -> Json:
    register, plan, polls = lesson.register, lesson.plan, lesson.polls
    numbers, handed, labels = lesson.table_numbers(), lesson.handed_in_by, register.line_choices()
    students = [
        register.shown(student)
        | {
            "table": numbers.get(key),
            "online": key in online,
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
