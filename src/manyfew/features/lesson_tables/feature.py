"""What Economic Systems adds to a lesson."""

from manyfew.features.lesson.games import GAMES, LessonGame
from manyfew.features.lesson_tables import routes, steering
from manyfew.features.lesson_tables.summaries import host_view
from manyfew.features.table import EconomyTable
from manyfew.web.feature import Feature

GAME = LessonGame(
    name="economy",
    activity=EconomyTable,
    has_eras=True,
    places=lambda lesson: [table for table in lesson.tables if lesson.has_begun(table)],
    start=steering.new_table,
    steps=steering.table_steps,
    report=steering.report,
    milestone=steering.milestone,
    summary=EconomyTable.summary,
    host_view=host_view,
    add_time=lambda seconds, table: table.add_time(seconds),
)

FEATURE = Feature(
    routers=[routes.router],
    panels={page: f"{page}-panel.js" for page in ("console", "projector", "student")},
    fills=[GAMES.add(GAME)],
)
