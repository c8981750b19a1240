"""What a student's page is told about the lesson: nothing about any other student."""

from manyfew.features.lesson.lobby import table_options
from manyfew.features.lesson.register import Student
from manyfew.features.lesson.state import LessonState
from manyfew.rooms import Viewer
from manyfew.store import Json


def student_view(lesson: LessonState, viewer: Viewer, now: float) -> Json:
    if student := lesson.student_of(viewer):
        return common_view(lesson, now) | {
            "era": lesson.era_of(student.id),
            "me": _own(lesson, student),
            "table_options": [] if lesson.started else table_options(lesson),
        }
    claims = [claim for key, claim in lesson.register.claims.items() if key in viewer.members]
    if claims:
        return {"title": lesson.title, "me": None, "claim": claims[-1].number}
    if viewer.members & lesson.register.latecomers.keys():
        return {"title": lesson.title, "me": None, "latecomer": True}
    return common_view(lesson, now) | {"me": None}


def common_view(lesson: LessonState, now: float) -> Json:
    """What the whole room may see."""
    plan, timetable = lesson.plan, lesson.timetable
    return timetable.view(now) | {
        "title": lesson.title,
        "game": plan.game,
        "present_game": lesson.present_game,
        "has_played": lesson.has_played,
        "under_way": lesson.under_way,
        "in_play": lesson.at_chess or timetable.stage == "playing",
        "is_over": lesson.is_over,
        "at_chess": lesson.at_chess,
        "pairings": len(lesson.matches),
        "paused": lesson.paused,
        "rounds": plan.rounds[timetable.era_index],
        "seconds_played": timetable.seconds_played(now),
        "card_seconds": plan.card_seconds,
        "joined": len(lesson.students),
        "tables_playing": sum(
            t.progress != "closed" for t in filter(lesson.has_begun, lesson.tables)
        ),
        "open_vote": lesson.open_vote,
        "message": lesson.message,
        "messages_sent": lesson.messages_sent,
        "rehearsal": lesson.rehearsal,
        "side_rooms": lesson.side_rooms,
    }


def open_table(lesson: LessonState, student: Student) -> str | None:
    """The id of the student's table, once that table will let them in."""
    table = lesson.table_of(student.id)
    return table.id if table and student.id in table.admitted else None


def _own(lesson: LessonState, student: Student) -> Json:
    table = lesson.table_of(student.id)
    pair = lesson.matches[-1].pair_of(student.id) if lesson.matches else None
    board = pair.id if pair and pair.opened else None
    return {
        "id": student.id,
        "name": student.name,
        "table": open_table(lesson, student),
        "table_number": table.number if table else student.table,
        "progress": table and table.progress,
        "watching": table is not None and student.id in table.watchers,
        "board": board if lesson.at_chess else None,
        "last_board": None if lesson.at_chess else board,
        "observes": student.observes,
        "observing": lesson.started and lesson.observing(student),
        "handed_over": student.handed_over,
        "to_rate": list(lesson.eras_played(student.id)),
        "ratings": lesson.polls.scores_by(student.id),
        "before": lesson.polls.before.get(student.id),
        "after": lesson.polls.after.get(student.id),
    }
