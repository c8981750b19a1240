"""What a rehearsal adds to the app."""

from manyfew.features.lesson.games import COMPANIONS
from manyfew.features.lesson.new_lesson import ADDITIONS
from manyfew.features.rehearsal import routes
from manyfew.features.rehearsal.new_lessons import WithPretendStudents
from manyfew.features.rehearsal.pretending import pretend
from manyfew.features.rehearsal.speed import Rehearsal
from manyfew.rooms import Kind
from manyfew.web.feature import Feature

FEATURE = Feature(
    kinds=[Kind(Rehearsal, "/host")],
    routers=[routes.router],
    panels=dict.fromkeys(("console", "setUp", "library"), "panels.js"),
    fills=[ADDITIONS.add(WithPretendStudents), COMPANIONS.add(pretend)],
)
