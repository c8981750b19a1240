"""The workshop's page, the shipped eras, and checking, reading and writing era documents."""

import asyncio
from functools import cache, partial

from fastapi import APIRouter, Request, Response

from manyfew.economy import MAX_ERA_TEXT, board_data, built_in_eras, era_fields
from manyfew.economy.board import DEEDS
from manyfew.features.workshop.descriptions import checked, examined, read_era_file, shipped_cards
from manyfew.rooms import NotFound
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone, Caller
from manyfew.web.guards import read_upload
from manyfew.web.responses import page, plain_json
from manyfew.web.uploads import parse_upload

router = APIRouter(tags=["eras"])

FILE_LIMIT = 4 * MAX_ERA_TEXT
"""In bytes: a character may take four."""

_fields = cache(era_fields)


@router.get("/eras", include_in_schema=False)
async def workshop_page(request: Request) -> Response:
    return page(request, "workshop/page.html")


@router.get("/api/eras")
async def shipped_eras(caller: Anyone) -> Response:
    """The eras that come with the app, the board, and whether the caller has a library."""
    squares = [{"name": one["name"], "deed": n in DEEDS} for n, one in enumerate(board_data())]
    cards = await asyncio.to_thread(shipped_cards)
    return plain_json({"eras": cards, "squares": squares, "teacher": caller.host})


@router.get("/api/era-fields")
async def fields() -> Response:
    """Every field of an era document, with its label, kind and bounds."""
    return plain_json(_fields())


@router.get("/api/eras/{name}")
async def shipped_era(name: str) -> Response:
    """What `manyfew economy era NAME --json` prints."""
    if name not in built_in_eras():
        raise NotFound("No era of that name comes with the app.")
    return plain_json(built_in_eras()[name].document.to_json())


@router.post("/api/eras/check")
async def check(era: InBody[Json], caller: Anyone) -> Response:
    """The complete `era` with its `card` and `rules`; or else a `fault`, which is no refusal."""
    spend_check(caller)
    return plain_json(await asyncio.to_thread(examined, era))


@router.post("/api/eras/read")
async def read_file(request: Request, caller: Anyone) -> Response:
    """Read the TOML or JSON file that is the body of the request. Nothing is stored."""
    spend_check(caller)
    data = await read_upload(request, FILE_LIMIT)
    return plain_json(await parse_upload(caller, partial(read_era_file, data), len(data)))


@router.post("/api/eras/toml")
async def write_toml(era: InBody[Json], caller: Anyone) -> Response:
    """The complete document as the `text` of a TOML file."""
    spend_check(caller)
    return plain_json({"text": await asyncio.to_thread(lambda: checked(era).to_toml())})


def spend_check(caller: Caller) -> None:
    caller.site.limits.era_checks.spend(caller.spender)
