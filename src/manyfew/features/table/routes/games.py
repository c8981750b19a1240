"""Starting and playing a table of Economic Systems."""

import json
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, ConfigDict, Field

from manyfew.economy import MAX_PLAYERS, MIN_PLAYERS, Game, Settings
from manyfew.features.table import EconomyTable, Pacing, TableSeat
from manyfew.rooms import OWNER, Conflict, Forbidden, keys, server_clock
from manyfew.rooms.names import clean_name
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone, Visit, visiting
from manyfew.web.game_options import GameWithEras
from manyfew.web.moves import MoveRoute
from manyfew.web.responses import plain_json

router = APIRouter(prefix="/api/tables", tags=["economy"])

ROUNDS_LIMIT = 1000

TableVisit = Annotated[Visit[EconomyTable], Depends(visiting(EconomyTable))]
Rounds = Annotated[int, Field(ge=1, le=ROUNDS_LIMIT, strict=True)]


class Player(BaseModel):
    name: str
    bot: bool = False
    open: bool = Field(False, description="Left for a friend to take with the table's code.")
    temperament: Literal["self-interested", "fair-minded"] = "self-interested"


class NewTable(GameWithEras):
    model_config = ConfigDict(allow_inf_nan=False)

    players: list[Player] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    rounds: Rounds | list[Rounds] | None = None  # fewer than the lab allows
    minutes: float | None = Field(None, gt=0, le=600, description="The longest an era lasts.")
    seed: int | None = Field(None, ge=-(2**63), lt=2**64)
    pace: float = Field(0, ge=0, le=60, description="The bots' delay in seconds.")
    timer: float | None = Field(None, gt=0, le=3600, description="Seconds for each question.")
    reading: float = Field(0, ge=0, le=600, description="Seconds that a title card may hold play.")

    def game_settings(self) -> Settings:
        rounds = self.rounds or (ROUNDS_LIMIT if self.minutes else [])
        return self.settings(eras=self.eras, rounds=rounds)


class Answer(BaseModel):
    question: str = Field(max_length=40)
    answer: Any


class TakeBack(BaseModel):
    question: str = Field(max_length=40, description="The `roll` question that was answered.")


class Control(BaseModel):
    do: Literal["pause", "resume", "end_era", "to_bot", "to_person"]
    seat: int = 0
    era_index: int | None = Field(None, description="With end_era: do nothing in any other era.")


@router.post("")
async def start(body: NewTable, caller: Anyone) -> Json:
    """Start a casual game. Each seat's token plays it; a bot's only watches."""
    caller.site.limits.new_games.spend(caller.spender)
    seats = [
        TableSeat(clean_name(p.name), f"seat-{index}", p.bot, p.open, p.temperament)
        for index, p in enumerate(body.players)
    ]
    pacing = Pacing(body.pace, body.timer, body.minutes, reading=body.reading)
    table = EconomyTable.start(seats, body.game_settings(), pacing, server_clock.now(), body.seed)
    owner_token, grants = caller.admit(OWNER)
    tokens = [keys.new_token() for _ in seats]
    for seat, token in zip(seats, tokens, strict=True):
        grants.append((keys.digest(token), seat.member))
        if caller.device and not seat.open:
            grants.append((caller.device, seat.member))
    room = await caller.create(table, grants=grants)
    return {
        "id": room.id,
        "code": room.record.code,
        "owner_token": owner_token,
        "seats": [{"name": s.name, "token": t} for s, t in zip(seats, tokens, strict=True)],
    }


@router.get("/{id}")
async def view(visit: TableVisit) -> Response:
    """The table as the caller's seats see it."""
    return plain_json(await visit.view(seen=visit.room.record.last_seq))


async def answer(body: Answer, visit: TableVisit) -> Response:
    """Answer a question. The same answer again changes nothing; a closed question is a 409."""
    await visit.room.change(
        lambda table: table.answer(
            visit.viewer, body.question, body.answer, server_clock.now(), visit.room.record.last_seq
        ),
        once=json.dumps([visit.caller.token_hash, body.question, body.answer], sort_keys=True),
        repeat_conflicts=True,
    )
    return _version(visit)


router.add_api_route("/{id}/answers", answer, methods=["POST"], route_class_override=MoveRoute)


@router.post("/{id}/take-backs")
async def take_back(body: TakeBack, visit: TableVisit) -> Response:
    """Take back the caller's mistyped roll of real dice. A 409 if it is too late."""
    _spend(visit)
    roll = await visit.room.read(lambda table: table.typed_roll(body.question))
    await visit.room.change(
        lambda table: table.take_back(visit.viewer, roll, server_clock.now()),
        rewind_to=roll.before if roll else None,
        once=json.dumps([visit.caller.token_hash, "take back", body.question]),
        repeat_conflicts=True,
    )
    return _version(visit)


@router.post("/{id}/commands")
async def give_command(seat: InBody[int], command: InBody[Json], visit: TableVisit) -> Response:
    """Build, sell, mortgage, lift a mortgage, trade, choose work, set a rate or give a word."""
    _spend(visit)
    await visit.change(lambda t: t.command(visit.viewer, seat, command, server_clock.now()))
    return _version(visit)


@router.post("/{id}/high-fives")
async def high_five(seat: InBody[int], visit: TableVisit) -> Response:
    """Raise a hand, once, for the high five that this seat has just had in place of rent."""
    await visit.room.read(lambda table: table.require(visit.viewer, seat))
    for event in reversed(visit.room.events_after(0)):
        if event["type"] == "high_five" and seat in (event["seat"], event["owner"]):
            break
    else:
        raise Conflict("Nobody is waiting for your high five.")
    other = event["owner"] if seat == event["seat"] else event["seat"]
    await visit.room.change(
        lambda table: table.raise_hand(visit.viewer, seat, other),
        once=json.dumps([visit.caller.token_hash, "high five", event["seq"], seat]),
    )
    return _version(visit)


@router.post("/{id}/here")
async def here(visit: TableVisit) -> Response:
    """Take the caller's seats back from the bot that was covering for them."""
    await visit.change(lambda table: table.touch(visit.viewer, server_clock.now()))
    return _version(visit)


@router.post("/{id}/ready")
async def ready(visit: TableVisit) -> Response:
    """Say that the caller has read the era's title card. Timers start once everyone has."""
    await visit.change(lambda table: table.ready(visit.viewer, server_clock.now()))
    return _version(visit)


@router.post("/{id}/controls")
async def control(body: Control, visit: TableVisit) -> Response:
    """Steer a casual game, as its owner or the host. A lesson's tables obey their lesson."""
    allowed = visit.caller.host or OWNER in visit.viewer.members
    if body.do == "resume" and not allowed:
        allowed = await visit.room.read(lambda table: table.may_resume(visit.viewer))
    if visit.room.parent or not allowed:
        raise Forbidden("Only whoever set this game up can do that.", code="not_owner")
    _spend(visit)

    def apply(table: EconomyTable) -> None:
        now = server_clock.now()
        if body.do == "end_era":
            if body.era_index in (None, table.game.era_index):
                table.direct(Game.end_era, now)
        elif body.do in ("pause", "resume"):
            table.pause(body.do == "pause", now)
        else:
            table.hand_over(body.seat, now, bot=body.do == "to_bot")

    await visit.change(apply)
    return _version(visit)


def _spend(visit: Visit[EconomyTable]) -> None:
    visit.caller.site.limits.commands.spend(f"{visit.caller.token_hash} {visit.room.id}")


def _version(visit: Visit[EconomyTable]) -> Response:
    return plain_json({"version": visit.room.record.version})
