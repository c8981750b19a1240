"""Seating before Start: students choose tables, and the host deals them or evens them out."""

import math
import random

from manyfew.features.lesson.seating import MOST_SEATS, Seating, chosen_tables, evened, table_count
from manyfew.features.lesson.state import LessonState
from manyfew.rooms import Conflict
from manyfew.store import Json
from manyfew.words import say

USUAL_CLASS = 31
"""The size of class for which tables are offered, where there is no class list."""


def choose_table(lesson: LessonState, student_id: str, number: int | None) -> None:
    """Seat a student at the table of this number. With None, Start finds them one."""
    _require_lobby(lesson)
    others = set(chosen_tables(lesson.table_choices).get(number or 0, ())) - {student_id}
    if len(others) >= MOST_SEATS:
        raise Conflict(
            say("Table {number} is full. Choose another.", number=number), code="table_full"
        )
    lesson.register.student(student_id).table = number


def deal(lesson: LessonState, count: int | None = None) -> None:
    """Deal the whole class to even tables by lot."""
    order = random.sample(list(lesson.students), len(lesson.students))
    _even(lesson, {1: order}, count or table_count(len(order), lesson.plan.table_size))


def even_out(lesson: LessonState, count: int | None = None) -> None:
    """Move as few students as make the tables even. Only `count` opens further tables for that."""
    tables = lesson.seating()
    usual = table_count(len(lesson.students), lesson.plan.table_size)
    _even(lesson, tables, count or min(len(tables), usual))


def table_options(lesson: LessonState) -> list[Json]:
    """The tables that a student may tap: those in use, and enough more for the class."""
    chosen = chosen_tables(lesson.table_choices)
    expected = max(len(lesson.register.class_list) or USUAL_CLASS, len(lesson.students) + 1)
    offered = {*range(1, math.ceil(expected / lesson.plan.table_size) + 1), *chosen}
    return [{"number": n, "full": len(chosen.get(n, ())) >= MOST_SEATS} for n in sorted(offered)]


def seating_view(lesson: LessonState) -> Json | None:
    """Who sits where before Start, for the host and the projector."""
    if lesson.started:
        return None
    choices = lesson.table_choices
    shown = {key: {"id": key, "name": student.name} for key, student in lesson.students.items()}
    sizes = [len(students) for students in lesson.seating().values()]
    return {
        "tables": [
            {"number": number, "students": [shown[key] for key in students]}
            for number, students in chosen_tables(choices).items()
        ],
        "unseated": [shown[key] for key, number in choices.items() if number is None],
        "uneven": max(sizes, default=0) - min(sizes, default=0) > 1,
    }


def _even(lesson: LessonState, tables: Seating, count: int) -> None:
    _require_lobby(lesson)
    if len(lesson.students) > count * MOST_SEATS:
        raise Conflict(say("A table has at most {most} seats.", most=MOST_SEATS))
    for number, students in evened(tables, max(1, count)).items():
        for student_id in students:
            lesson.students[student_id].table = number


def _require_lobby(lesson: LessonState) -> None:
    if lesson.started:
        raise Conflict(
            "The tables are already playing. The teacher can move students one at a time.",
            code="already_started",
        )
