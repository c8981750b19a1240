"""What the teacher is shown of a lesson's hand-ins."""

from manyfew.features.lesson import Lesson
from manyfew.features.lesson.seating import MOST_TABLES, HandedIn, table_count
from manyfew.store import Json


def overview(lesson: Lesson, expected: int) -> Json:
    """`expected` is how many tables the teacher says that the room has, or 0."""
    register = lesson.register
    lines, handed = register.class_list, lesson.handed_in_by

    def shown(table: HandedIn) -> Json:
        names = [register.everyone[student].name for student in table.students]
        fields = ("device", "number", "homework", "left_out")
        return {name: getattr(table, name) for name in fields} | {"names": names}

    in_doubt = [
        {"id": student.id, "name": student.name, "device": handed[student.id].device}
        for student in lesson.students.values()
        if lines and student.id in handed and not student.confirmed
        if student.listed is None or register.is_in_doubt(student)
    ]
    tables = sorted(lesson.handed_in, key=lambda table: (table.homework, table.number))
    by_devices = [table.number for table in tables if not table.homework]
    here = [*by_devices, *(table.number for table in lesson.tables)]
    expected = min(expected or table_count(len(lines), lesson.plan.table_size), MOST_TABLES)
    in_room = max([1, expected, *here]) if by_devices or not (tables or here) else 0
    return {
        "tables": [*map(shown, tables)],
        "in_room": in_room,
        "missing": [number for number in range(1, in_room + 1) if number not in here],
        "in_doubt": in_doubt,
        "class_list": register.line_choices(),
        "absent": register.absent,
    }
