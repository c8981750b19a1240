"""What students open and send on a table's device. None of it needs a key."""

import asyncio
import json
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Request, Response
from pydantic import BaseModel, Field, StrictInt

from manyfew.economy import MAX_ERAS, MAX_PLAYERS
from manyfew.features.coursework.routes.bodies import Key, Typed
from manyfew.features.debrief import gathering, students
from manyfew.features.hand_ins.hand_in import HOMEWORK
from manyfew.features.lesson.eras import eras_of
from manyfew.features.lesson.options import TableNumber
from manyfew.features.table import NOBODY
from manyfew.features.table_devices.delivery import hand_in_of, lesson_here
from manyfew.features.table_devices.device import KEEPER, DeviceTable
from manyfew.features.table_devices.links import Invitation
from manyfew.features.table_devices.qr_loop import qr_loop
from manyfew.rooms import Forbidden, server_clock
from manyfew.rooms.names import clean_name
from manyfew.runtime.turns import Asker, Rank
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone, Caller, Visit, visiting
from manyfew.web.responses import download, page, plain_json
from manyfew.words import listing

pages = APIRouter(include_in_schema=False)
router = APIRouter(prefix="/api/devices", tags=["one device for a table"])

LINK_LIMIT = 30_000


class NewDevice(BaseModel):
    link: str = Field(max_length=LINK_LIMIT, description="What follows `/t/` or `/h/` in the link.")
    number: TableNumber | None = Field(description="The table's; null for homework.")
    names: list[str] = Field(min_length=1, max_length=MAX_PLAYERS)


class PollAnswer(BaseModel):
    seat: int
    topic: str = Field(max_length=80)
    answer: Annotated[StrictInt, Field(ge=1, le=5)] | Key | None = Field(
        description="A rating, the key of the era that is voted for, or null to pass."
    )


class Written(Typed):
    seat: int


async def _keeper(
    visit: Annotated[Visit[DeviceTable], Depends(visiting(DeviceTable))],
) -> Visit[DeviceTable]:
    if KEEPER not in visit.viewer.members:
        raise Forbidden("That is not your seat.")
    visit.caller.site.limits.commands.spend(f"{visit.caller.token_hash} {visit.room.id}")
    return visit


Keeper = Annotated[Visit[DeviceTable], Depends(_keeper)]


@pages.get("/t/{link}")
async def table_door(link: str, request: Request, caller: Anyone) -> Response:
    return await _door(link, False, request, caller)


@pages.get("/h/{link}")
async def homework_door(link: str, request: Request, caller: Anyone) -> Response:
    return await _door(link, True, request, caller)


@pages.get("/devices/{id}")
async def device_page(visit: Keeper, request: Request, closing: bool = False) -> Response:
    plan, assignment = await visit.room.read(lambda table: (table.plan, table.assignment))
    facts = {
        "id": visit.room.id,
        "eras": await asyncio.to_thread(eras_of, plan),
        "ticket": assignment.sheet(),
        "closing": closing and visit.room.record.finished,
        "delivered": visit.room.parent is not None,
    }
    return page(request, "table_devices/device.html", facts=facts)


@pages.get("/devices/{id}/stories/{seat}")
async def story(seat: int, visit: Keeper, request: Request) -> Response:
    site = visit.caller.site
    site.limits.debriefs.spend(visit.room.id)
    member = await visit.room.read(lambda table: table.seat(seat).member)
    subject = await gathering.of_casual_game(site, visit.room)
    subject = replace(subject, facts=replace(subject.facts, students={}))
    told = await students.stories(subject, Asker(Rank.STUDENT, member), replays=False)
    return page(request, "coursework/story.html", story=told.get(member, ""))


@router.post("")
async def open_device(body: NewDevice, caller: Anyone) -> Json:
    """Open a link's game. If its lesson is on this server, the hand-in gets there by itself."""
    invitation, number = await _read(body.link, caller), body.number or HOMEWORK
    caller.site.limits.new_games.spend(caller.spender)
    names = [clean_name(name) for name in body.names[: None if number else 1]]
    table = await asyncio.to_thread(DeviceTable.open, invitation, number, names, server_clock.now())
    token, grants = caller.admit(KEEPER)
    room = await caller.site.registry.create(
        table, grants=grants, parent=await lesson_here(invitation, caller), address=caller.address
    )
    return {"id": room.id, "token": token}


@router.post("/{id}/next")
async def move_on(stage: InBody[str], era: InBody[str], visit: Keeper) -> None:
    """Start, end the era after this turn, or open the next: only in the stage and era given."""
    await visit.change(lambda table: table.move_on((stage, era), server_clock.now()))


@router.post("/{id}/skips")
async def skip(
    eras: Annotated[list[str], Body(embed=True, max_length=MAX_ERAS)], visit: Keeper
) -> None:
    """Leave out eras that are still to come."""
    await visit.change(lambda table: table.skip(eras, server_clock.now()))


@router.post("/{id}/latecomers")
async def seat_latecomer(name: InBody[str], visit: Keeper) -> None:
    await visit.change(lambda table: table.seat_latecomer(clean_name(name), server_clock.now()))


@router.post("/{id}/stand-ins")
async def let_bot_play(seat: InBody[int], bot: InBody[bool], visit: Keeper) -> None:
    """Have a bot play a person's seat, or give it back."""
    await visit.change(lambda table: table.let_bot_play(seat, bot, server_clock.now()))


@router.post("/{id}/polls")
async def answer_poll(body: PollAnswer, visit: Keeper) -> None:
    await visit.change(lambda table: table.answer_poll(body.topic, body.seat, body.answer))


@router.post("/{id}/writing")
async def write(body: Written, visit: Keeper) -> Response:
    """Store an answer on the exit ticket, and get it as it now stands."""
    seat, question, draft = body.seat, body.question, body.draft()
    return plain_json(await visit.room.change(lambda table: table.write(seat, question, draft)))


@router.post("/{id}/tickets")
async def finish_ticket(seat: InBody[int], visit: Keeper) -> None:
    await visit.change(lambda table: table.finish_ticket(seat))


@router.get("/{id}/hand-in")
async def hand_in(visit: Keeper) -> Json:
    """The hand-in as a code, and as the pictures of a loop of QR codes."""
    visit.caller.site.limits.debriefs.spend(visit.room.id)
    code = (await hand_in_of(visit.caller.site.registry, visit.room, in_full=False)).code()
    return {"code": code, "pictures": await asyncio.to_thread(qr_loop, code)}


@router.get("/{id}/hand-in.txt", response_class=Response)
async def hand_in_file(visit: Keeper) -> Response:
    """The hand-in with its game written out in full, which any later version can read."""
    visit.caller.site.limits.debriefs.spend(visit.room.id)
    made = await hand_in_of(visit.caller.site.registry, visit.room, in_full=True)
    name = " ".join([made.lesson, str(made.number or ""), *filter(None, made.names)])
    return download(await asyncio.to_thread(made.code), name, "txt", "text/plain")


async def _read(link: str, caller: Caller) -> Invitation:
    caller.site.limits.era_checks.spend(caller.spender)
    return await asyncio.to_thread(Invitation.read, link[:LINK_LIMIT], server_clock.now())


async def _door(link: str, homework: bool, request: Request, caller: Caller) -> Response:
    invitation, store = await _read(link, caller), caller.site.registry.store
    held = await asyncio.to_thread(store.rooms_of_token, caller.token_hash or "", KEEPER)
    saves = ((record, json.loads(record.save)) for record in reversed(held))
    earlier = {
        record.id: listing(seat["name"] for seat in save["seats"] if seat["member"] != NOBODY)
        for record, save in saves
        if (save["lesson"], save["number"] == HOMEWORK) == (invitation.lesson, homework)
    }
    seats = {"size": invitation.plan.table_size, "most": 1 if homework else MAX_PLAYERS}
    return page(
        request, "table_devices/door.html", link=link, homework=homework, earlier=earlier, **seats
    )
