"""What printed matter adds to the app."""

from manyfew.features.debrief.gathering import ADDITIONS as DEBRIEF
from manyfew.features.lesson.new_lesson import ADDITIONS
from manyfew.features.paper.lessons import OnPaper, with_typed_tables
from manyfew.features.paper.results import PaperResults
from manyfew.features.paper.routes import pages, results
from manyfew.rooms import Kind
from manyfew.web.feature import Feature

FEATURE = Feature(
    kinds=[Kind(PaperResults, "/host")],
    routers=[pages.router, results.router],
    panels=dict.fromkeys(("setUp", "console", "projector"), "panels.js"),
    fills=[ADDITIONS.add(OnPaper), DEBRIEF.add(with_typed_tables)],
)
