"""The pages of socialists vs CAPITALISTS."""

from typing import Any

from fastapi import APIRouter, Request, Response

from manyfew import runtime
from manyfew.chess import Board, Rules
from manyfew.chess.art import symbols
from manyfew.chess.course import COURSE, TITLES
from manyfew.chess.engine.levels import offered_levels
from manyfew.chess.fen import complete_fen
from manyfew.chess.odds import curves, measured, tipping_point
from manyfew.chess.options import ARMIES
from manyfew.chess.puzzles import GRADES, puzzles
from manyfew.debrief.charts import draw
from manyfew.debrief.chess import curve_chart
from manyfew.features.chess import ChessGame, seat_names
from manyfew.features.chess.queues import warm_up
from manyfew.features.chess.routes.bodies import by_the_rules
from manyfew.features.chess.routes.guide import HOUSE_RULES, PIECES, PRESET_VIEWS
from manyfew.languages import reader
from manyfew.web.callers import Anyone, Visit
from manyfew.web.responses import page, plain_json

router = APIRouter(prefix="/chess", include_in_schema=False)

ODDS_LEVEL = 3
"""Whose curve the set-up page shows beside a number of proletarians."""
SPRITE = f'<svg xmlns="http://www.w3.org/2000/svg">{symbols()}</svg>'


@router.get("")
async def set_up(request: Request, fen: str | None = None) -> Response:
    warm_up(runtime.current().jobs.chess_moves)
    return _page(
        request,
        "setup",
        levels=offered_levels(),
        first_player=seat_names.FIRST_PLAYER,
        presets=PRESET_VIEWS,
        openings={army: Rules(proletarians=army).start_fen() for army in ARMIES},
        fen=_checked(fen),
        odds=[*measured("rows"), *measured("presets"), *curves()[ODDS_LEVEL]],
    )


@router.get("/rules")
async def rules(request: Request) -> Response:
    points = {level: tipping_point(curve) for level, curve in curves().items()}
    return _page(request, "rules", tipping_points=points, curve_games=measured("curve")[0].games)


@router.get("/learn")
async def learn(request: Request) -> Response:
    tasks = [
        task._asdict() | {"fen": task.fen, "group": piece}
        for piece, stage in COURSE.items()
        for task in stage
    ]
    facts = {"key": "manyfew chess course", "exercises": tasks, "groups": TITLES}
    return _page(request, "exercise", script="learn", facts=facts)


@router.get("/puzzles")
async def solve(request: Request) -> Response:
    every = [puzzle | {"group": str(puzzle["grade"])} for puzzle in puzzles()]
    facts = {"key": "manyfew chess puzzles", "exercises": every, "groups": GRADES}
    return _page(request, "exercise", script="puzzles", facts=facts)


@router.get("/analysis")
async def analysis(request: Request, fen: str | None = None) -> Response:
    warm_up(runtime.current().jobs.chess_study)
    return _page(request, "analysis", start=_checked(fen) or Rules().start_fen())


@router.get("/games/{id}")
async def game(id: str, request: Request, caller: Anyone) -> Response:
    room = await caller.site.registry.room_of(ChessGame, id)
    admitted = await room.read(lambda game: game.admits(Visit(caller, room).viewer))
    code = room.record.code if admitted else None
    link = code and caller.site.join_url(request, code)
    local = not caller.site.reachable(request)
    return _page(request, "game", id=room.id, code=code, link=link, local=local)


@router.get("/guide.json")
async def guide() -> Response:
    return plain_json({"pieces": PIECES, "rules": HOUSE_RULES, "presets": PRESET_VIEWS})


@router.get("/pieces.svg")
async def sprite() -> Response:
    return Response(SPRITE, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


@router.get("/curve.svg")
async def curve() -> Response:
    return Response(draw(curve_chart(), reader()), media_type="image/svg+xml")


def _checked(fen: str | None) -> str | None:
    with by_the_rules():
        return Board(complete_fen(fen)).fen() if fen else None


def _page(request: Request, name: str, **values: Any) -> Response:
    return page(request, f"chess/{name}.html", pieces=PIECES, house_rules=HOUSE_RULES, **values)
