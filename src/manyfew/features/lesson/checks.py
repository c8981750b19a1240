"""A lesson from a file is checked before it is stored, since nothing after that expects damage."""

from itertools import pairwise

from manyfew.chess import Rules
from manyfew.features.lesson.seating import MOST_SEATS
from manyfew.features.lesson.state import LessonState
from manyfew.rooms import Invalid
from manyfew.rooms.names import TITLE_LIMIT, clean_name
from manyfew.words import say


def check(lesson: LessonState) -> None:
    """Check a lesson's state, and raise a ValueError that says what is wrong."""
    for match in lesson.matches:
        Rules.from_options(match.rules)
    for part, sound in _soundness(lesson).items():
        if not sound:
            raise Invalid(say("The part {part} does not fit the rest.", part=part))


def _soundness(lesson: LessonState) -> dict[str, bool]:
    plan, register, students = lesson.plan, lesson.register, lesson.students
    eras, lines = range(len(plan.eras)), range(len(register.class_list))
    numbers, bell = range(len(lesson.tables)), lesson.timetable.bell
    handed = lesson.handed_in_by
    seated = [student for table in lesson.tables for student in table.students]
    names = [each.name for each in register.everyone.values()]
    names += [line.name for line in register.class_list]
    return {
        "eras": lesson.timetable.era_index in eras,
        "times": not bell
        or (
            len(bell.needs) == len(eras)
            and all(need > 0 for need in bell.needs[plan.first_era :])
            and bell.last_era in (None, *eras)
        ),
        "names": all(clean_name(name) == name for name in names)
        and clean_name(plan.title, "title", TITLE_LIMIT) == plan.title,
        "students": all(
            key == student.id
            and student.listed in (None, *lines)
            and (student.table is None or student.table >= 1)
            for key, student in register.everyone.items()
        ),
        "lobby": all(len(each) <= MOST_SEATS for each in lesson.seating().values())
        or lesson.started,
        "tables": bool(lesson.tables) == lesson.started
        and all(a < b for a, b in pairwise([0, *(table.number for table in lesson.tables)]))
        and len(set(seated) & students.keys()) == len(seated)
        and not (lesson.tables and lesson.tables[0].retired)
        and all(
            0 <= table.first_era <= len(eras)
            and len(table.seats) <= MOST_SEATS
            and len(table.players) <= len(eras)
            for table in lesson.tables
        ),
        "handed_in": handed.keys() <= register.everyone.keys()
        and all(table.first_era in eras for table in lesson.handed_in),
        "polls": all(
            rating.era in plan.keys
            and 1 <= rating.score <= 5
            and (rating.student in handed if rating.table is None else rating.table in numbers)
            for rating in lesson.polls.fairness
        )
        and lesson.polls.votes_are_among(plan.keys),
        "matches": (bool(lesson.matches) or not lesson.at_chess)
        and all("rows" in match.rules for match in lesson.matches)
        and all(len(pair.seats) == 2 for match in lesson.matches for pair in match.pairs),
    }
