"""What the host sees of a lesson's tables."""

from collections.abc import Mapping

from manyfew.features.lesson import Lesson
from manyfew.store import Json

PROJECTED = ("id", "number", "era", "era_key", "round", "progress", "gini")


def host_view(lesson: Lesson, summaries: Mapping[str, Json], projected: bool) -> Json:
    tables: list[Json] = [
        {"id": table.id, "seats": [], "waiting": [], "fault": None}
        | summaries.get(table.id, {})
        | {
            "number": table.number,
            "progress": table.progress,
            "retired": table.retired,
            "students": table.seats,
            "era_key": lesson.plan.keys[lesson.era_at(table)] if lesson.has_begun(table) else None,
        }
        for table in lesson.tables
    ]
    if projected:
        tables = [{name: table.get(name) for name in PROJECTED} for table in tables]
    return {"tables": tables}
