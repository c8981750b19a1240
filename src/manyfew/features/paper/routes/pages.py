"""Pages for paper: the kit, its grid of results, the pack, and facts for a privacy officer."""

import asyncio
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response

from manyfew.economy import MAX_PLAYERS, built_in_eras, era_info
from manyfew.features.lesson import Lesson, Plan
from manyfew.features.lesson.eras import eras_of
from manyfew.features.lesson.new_lesson import NewLesson
from manyfew.features.paper.chess_kit import chess_kit
from manyfew.features.paper.economy_kit import economy_kit
from manyfew.features.paper.lessons import births_of
from manyfew.features.paper.results import MOST_TABLES
from manyfew.rooms.retention import DAY_SECONDS, OPEN_SERVER_DAYS
from manyfew.web.callers import COOKIE_SECONDS, Anyone
from manyfew.web.responses import page
from manyfew.web.site import TheSite
from manyfew.web.templating import has_long_page

router = APIRouter(include_in_schema=False)


@router.get("/paper")
async def printed_kit(request: Request, game: Literal["economy", "chess"] = "economy") -> Response:
    """The kit of the game as printed, for anyone."""
    plan = await asyncio.to_thread(NewLesson.model_validate({"game": game}).plan)
    return await _kit(request, plan, None)


@router.get("/host/{id}/paper")
async def lesson_kit(id: str, request: Request, caller: Anyone) -> Response:
    if not caller.host:
        return page(request, "lesson/sign_in.html", 403)
    room = await caller.site.registry.room_of(Lesson, id)
    return await _kit(request, await room.read(lambda lesson: lesson.plan), id)


async def _kit(request: Request, plan: Plan, id: str | None) -> Response:
    make = chess_kit if plan.game == "chess" else partial(economy_kit, plan)
    values = await asyncio.to_thread(make)
    return page(request, "paper/kit.html", id=id, game=plan.game, **values)


@router.get("/host/{id}/paper/results")
async def results(id: str, request: Request, caller: Anyone) -> Response:
    if not caller.host:
        return page(request, "lesson/sign_in.html", 403)
    room = await caller.site.registry.room_of(Lesson, id)
    plan, started = await room.read(lambda lesson: (lesson.plan, lesson.started))
    eras = await asyncio.to_thread(eras_of, plan)
    facts = {
        "id": id,
        "eras": [{"key": key, "title": era["title"]} for key, era in eras.items()],
        "births": await asyncio.to_thread(births_of, plan),
        "seats": plan.table_size,
        "most": {"seats": MAX_PLAYERS, "tables": MOST_TABLES},
    }
    return page(request, "paper/results.html", id=id, facts=facts, started=started)


@router.get("/pack")
async def pack(request: Request) -> Response:
    titles = {f"readings/{name}": era_info(name)["title"] for name in built_in_eras()}
    readings = [each for each in titles.items() if has_long_page(f"pack/{each[0]}.html")]
    return page(request, "paper/pack.html", readings=readings)


@router.get("/privacy")
async def privacy(request: Request, site: TheSite) -> Response:
    days = {"open_days": OPEN_SERVER_DAYS, "cookie_days": COOKIE_SECONDS // DAY_SECONDS}
    return page(request, "paper/privacy.html", site=site, **days)
