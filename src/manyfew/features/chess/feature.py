"""What socialists vs CAPITALISTS adds to the app."""

from manyfew.features.chess.attendant import attend
from manyfew.features.chess.game import ChessGame
from manyfew.features.chess.routes import games, pages, study
from manyfew.rooms import Kind
from manyfew.web.feature import Feature

FEATURE = Feature(
    kinds=[Kind(ChessGame, "/chess/games/{id}", attend=attend)],
    routers=[pages.router, games.router, study.router],
)
