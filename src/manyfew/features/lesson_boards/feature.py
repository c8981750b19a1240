"""What socialists vs CAPITALISTS adds to a lesson."""

from dataclasses import replace

from manyfew.features.chess import ChessGame
from manyfew.features.lesson.games import GAMES, LessonGame
from manyfew.features.lesson_boards import boards, results, routes
from manyfew.web.feature import Feature
from manyfew.words import say

GAME = LessonGame(
    name="chess",
    activity=ChessGame,
    has_eras=False,
    places=lambda lesson: lesson.pairs,
    start=boards.new_board,
    steps=boards.board_steps,
    report=lambda _lesson, pair, _game: replace(pair, opened=True),
    milestone=lambda game: (game.finished, game.paused, game.adjourned),
    summary=results.summary,
    host_view=results.host_view,
    counts=results.counts,
    words={
        "label": say("Chess"),
        "about": say("The class in pairs, at socialists vs CAPITALISTS"),
        "title": say("socialists vs CAPITALISTS"),
    },
)

FEATURE = Feature(
    routers=[routes.router],
    panels={page: f"{page}-panel.js" for page in ("console", "projector", "student")},
    fills=[GAMES.add(GAME)],
)
