"""Join codes, and the seats of casual games that they open."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from manyfew.rooms import (
    OWNER,
    WATCHER,
    Conflict,
    Forbidden,
    NotFound,
    Room,
    Seated,
    TooMany,
    keys,
    server_clock,
)
from manyfew.rooms.names import clean_name
from manyfew.store import Access, Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone, Caller, Visit, visiting
from manyfew.web.qr_codes import qr_response
from manyfew.web.responses import plain_json

router = APIRouter(prefix="/api", tags=["joining"])

GRANTS_A_GAME = 1000
AWAY_SECONDS = 30


async def room_by_code(code: str, caller: Anyone) -> Room[Any]:
    """Every use of a join code comes through here, so that guessing is limited."""
    registry, code = caller.site.registry, keys.tidy_code(code)
    async with caller.site.limits.guesses.attempt(caller.spender, NotFound, code):
        record = await registry.record_by_code(code)
        if record is None:
            raise NotFound(
                "No game or lesson has that code. Check it, and try again.", code="wrong_code"
            )
    return await registry.room(record.id)


Coded = Annotated[Room[Any], Depends(room_by_code)]
SeatedVisit = Annotated[Visit[Seated], Depends(visiting(Seated))]


@router.get("/codes/{code}")
async def look_up(room: Coded, caller: Anyone, request: Request) -> Response:
    """What a code opens. `member` is true if the caller already has a place there."""
    record, viewer = room.record, room.viewer(caller.token_hash)
    seated = issubclass(room.kind, Seated)
    found = {
        "id": record.id,
        "kind": record.kind,
        "code": record.code,
        "title": record.title,
        "finished": record.finished,
        "page": caller.site.registry.page(record),
        "join_url": caller.site.join_url(request, record.code or ""),
        "member": bool(viewer.members),
        "seats": await room.read(lambda game: game.seats_view()) if seated else None,
    }
    return plain_json(found)


@router.get("/codes/{code}/qr.svg")
async def qr_code(room: Coded, caller: Anyone, request: Request) -> Response:
    return qr_response(caller.site.join_url(request, room.record.code or ""))


@router.post("/codes/{code}/seats")
async def take_seat(seat: InBody[int], name: InBody[str], room: Coded, caller: Anyone) -> Json:
    """Take an open seat of a casual game."""
    await _check_entry(room, caller)
    name = clean_name(name)
    member = await room.read(lambda game: game.seat(seat).member)
    token, grants = caller.admit(member)

    def sit(game: Seated) -> None:
        if not game.may_sit(room.viewer(caller.token_hash)):
            raise Conflict("You already have a seat in this game.", code="already_seated")
        game.claim(seat, name, server_clock.now())

    await room.change(
        sit,
        access=Access(grant=grants, revoke=[member]),
        once=caller.device and caller.once,
    )
    return {"id": room.id, "token": token, "page": caller.site.registry.page(room.record)}


@router.post("/codes/{code}/watchers")
async def watch(room: Coded, caller: Anyone) -> Json:
    """Become a spectator of a casual game."""
    await _check_entry(room, caller)
    if len(room.grants) >= GRANTS_A_GAME:
        raise TooMany("This game has as many spectators as it can take.")
    token, grants = caller.admit(WATCHER)
    await room.change(lambda _: None, access=Access(grant=grants))
    return {"id": room.id, "token": token, "page": caller.site.registry.page(room.record)}


@router.post("/rooms/{id}/seats/{seat}/open")
async def open_seat(seat: int, visit: SeatedVisit) -> None:
    """Free a seat of a casual game for the next person with the code: a friend's new device, say.

    Its holder and the host can do this; so can whoever set the game up, once its player is away.
    """
    viewer = visit.viewer
    member = await visit.room.read(lambda game: game.seat(seat).member)
    if visit.room.parent or not (viewer.host or viewer.members & {OWNER, member}):
        raise Forbidden("That is not your seat.")
    still_here = visit.room.last_seen(member) > server_clock.now() - AWAY_SECONDS
    if still_here and not (viewer.host or member in viewer.members):
        raise Conflict("That player is still here. They can free the seat themselves.")
    # A browser that gives up its own seat stays to watch, and to pass the code on.
    device = visit.caller.device
    stays = [(device, WATCHER)] if device and member in viewer.members else []
    await visit.change(lambda game: game.vacate(seat), Access(grant=stays, revoke=[member]))


async def _check_entry(room: Room[Any], caller: Caller) -> None:
    if not issubclass(room.kind, Seated):
        raise Forbidden("That is a lesson's code. Join it with your name.")
    await caller.site.limits.joins.enter(f"{caller.spender} {room.id}")
