"""What "Design a system" adds to the app."""

from manyfew.features.debrief.gathering import ADDITIONS
from manyfew.features.design import routes
from manyfew.features.design.design import Design
from manyfew.features.design.expectations import with_expectations
from manyfew.features.design.teams import keep_teams
from manyfew.rooms import Kind
from manyfew.web.feature import Feature

FEATURE = Feature(
    kinds=[Kind(Design, "/lessons/{id}", attend=keep_teams)],
    routers=[routes.router],
    panels=dict.fromkeys(("console", "projector", "student"), "panels.js"),
    fills=[ADDITIONS.add(with_expectations)],
)
