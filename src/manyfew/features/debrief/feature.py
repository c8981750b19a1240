"""What the debrief adds to the app."""

from manyfew.features.debrief.chess import with_chess
from manyfew.features.debrief.gathering import ADDITIONS
from manyfew.features.debrief.routes import api, pages
from manyfew.web.feature import Feature

FEATURE = Feature(routers=[pages.router, api.router], fills=[ADDITIONS.add(with_chess)])
