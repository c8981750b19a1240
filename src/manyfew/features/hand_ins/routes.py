"""The teacher's page of hand-ins, and the routes that take them in and list them."""

import asyncio
from functools import partial
from pathlib import Path

from fastapi import APIRouter, Request, Response

from manyfew.features.class_lists.lines import MAX_STUDENTS
from manyfew.features.coursework.routes.visits import Teacher, Teaching
from manyfew.features.hand_ins.checking import check
from manyfew.features.hand_ins.hand_in import Code, find_codes
from manyfew.features.hand_ins.overview import overview
from manyfew.features.hand_ins.taking import take
from manyfew.features.lesson import Lesson
from manyfew.files import decode
from manyfew.rooms import Invalid, NotFound, TooMany
from manyfew.rooms.errors import Refusal
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.guards import HEADERS, read_upload
from manyfew.web.responses import page, plain_json
from manyfew.web.uploads import parse_upload
from manyfew.words import listing, say

router = APIRouter(tags=["hand-ins"])

POLICY = "Content-Security-Policy"
"""This page alone may run WebAssembly, for its QR reader."""
QR_READER = Path(__file__).parent / "static" / "installed"
"""`npm ci` puts it here. A copy that lacks it offers no camera."""
SIZE_LIMIT = 4 * 2**20
MOST_CODES = 2 * MAX_STUDENTS


@router.get("/host/{id}/hand-ins", include_in_schema=False)
async def hand_ins_page(teacher: Teacher, request: Request, tables: int = 0) -> Response:
    room = teacher.coursework.room
    arrived = await room.read(partial(overview, expected=tables))
    values = {"id": room.id, "title": room.record.title, "has_reader": QR_READER.is_dir()}
    response = page(request, "hand_ins/page.html", **values, **arrived, listing=listing)
    response.headers[POLICY] = f"{HEADERS[POLICY]}; script-src 'self' 'wasm-unsafe-eval'"
    return response


@router.get("/api/lessons/{id}/hand-ins")
async def hand_ins(teacher: Teacher) -> Response:
    """The tables that have handed in, the names in doubt, and who is still missing."""
    return plain_json(await teacher.coursework.room.read(partial(overview, expected=0)))


@router.post("/api/lessons/{id}/hand-ins")
async def take_codes(teacher: Teacher, request: Request) -> Response:
    """Take in every code in the body, which is any text. Each gets its own `outcome`."""
    data = await read_upload(request, SIZE_LIMIT)
    if not (codes := await asyncio.to_thread(_codes_in, data)):
        raise Invalid("There is no hand-in here. Each begins with MF1.", code="no_code")
    if len(codes) > MOST_CODES:
        raise TooMany(say("Give at most {most} hand-ins at once.", most=MOST_CODES))
    return plain_json([await _report_on(teacher, code) for code in codes])


@router.post("/api/lessons/{id}/hand-ins/{device}")
async def change_table(device: str, left_out: InBody[bool], teacher: Teacher) -> None:
    """Leave a table out of the class's debrief, or put it back. Its students' work stays."""

    def change(lesson: Lesson) -> None:
        if not (table := next((each for each in lesson.handed_in if each.device == device), None)):
            raise NotFound("There is no such table.")
        table.left_out = left_out

    await teacher.coursework.room.change(change)


def _codes_in(data: bytes) -> list[Code]:
    try:
        return find_codes(decode(data))
    except ValueError:  # a picture, say, which was in the same folder
        return []


async def _report_on(teacher: Teaching, code: Code) -> Json:
    coursework, room = teacher.coursework, teacher.coursework.room
    plan = (await coursework.conductor.lesson()).plan
    try:
        job = partial(check, code, room.record.code or "", plan)
        hand_in = await parse_upload(teacher.host, job, len(code.body or ""))
        outcome = await take(coursework, hand_in)
    except Refusal as refusal:
        return {"number": code.number, "outcome": refusal.code, "detail": refusal.sentence}
    return {"number": hand_in.number, "outcome": outcome}
