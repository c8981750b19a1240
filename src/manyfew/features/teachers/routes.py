"""The administrator's page and routes: the server's teachers, and how long lessons are kept."""

import asyncio
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field

from manyfew.classroom.roster.headings import plain
from manyfew.features.lesson import Lesson
from manyfew.features.teachers.own_routes import invitation
from manyfew.rooms import Forbidden, keys
from manyfew.rooms.names import clean_name, likeness
from manyfew.store import Json
from manyfew.web.callers import Admin, Anyone, Caller
from manyfew.web.responses import page

router = APIRouter(tags=["teachers"])

MOST_DAYS = 3650


class NewTeacher(BaseModel):
    name: str
    word: str = Field("", description="The shared word, on an open server that has one.")


class Keeping(BaseModel):
    days: int | None = Field(ge=1, le=MOST_DAYS, strict=True, description="Null keeps everything.")


async def _may_add_teacher(caller: Anyone) -> Caller:
    if not caller.site.is_open:
        caller.require_admin()
    return caller


MayAddTeacher = Annotated[Caller, Depends(_may_add_teacher)]


@router.get("/teachers", include_in_schema=False)
async def teachers_page(request: Request, caller: Anyone) -> Response:
    if not caller.teacher:
        return page(request, "lesson/sign_in.html", 403)
    caller.require_admin()
    teachers = sorted(await list_teachers(caller), key=lambda teacher: plain(teacher["name"]))
    site, reachable = caller.site, caller.site.reachable(request)
    return page(request, "teachers/page.html", site=site, teachers=teachers, reachable=reachable)


@router.get("/api/teachers")
async def list_teachers(admin: Admin) -> list[Json]:
    """The teachers, in the order in which they came. `active` is false once a key is revoked."""
    lessons = await asyncio.to_thread(admin.site.registry.store.count_by_teacher, Lesson.kind)
    return [
        {"id": teacher.id, "name": teacher.name, "created": teacher.created}
        | {"active": teacher.key_hash is not None, "lessons": lessons.get(teacher.id, 0)}
        for teacher in admin.site.staff.invited.values()
    ]


@router.post("/api/teachers")
async def add_teacher(body: NewTeacher, caller: MayAddTeacher, request: Request) -> Json:
    """Add a teacher, whose key works as the host key does, but only on what they make. This needs
    the host key, except on an open server."""
    if not caller.admin:
        _admit_stranger(caller, body)
    # A retry gets the first try's teacher, so only the administrator may name one.
    teacher_id, key = await caller.site.staff.invite(
        body.name, caller.once if caller.admin else None
    )
    return invitation(request, caller, teacher_id, key)


@router.post("/api/teachers/{teacher}/key")
async def replace_key(teacher: str, admin: Admin, request: Request) -> Json:
    """A new key. The old one stops working at once, in open pages too."""
    return invitation(request, admin, teacher, await admin.site.staff.replace_key(teacher))


@router.delete("/api/teachers/{teacher}/key")
async def revoke_key(teacher: str, admin: Admin) -> None:
    """The key stops working at once. What the teacher made waits for their next key."""
    await admin.site.staff.revoke(teacher)


@router.delete("/api/teachers/{teacher}")
async def remove_teacher(teacher: str, admin: Admin, erase: bool = False) -> None:
    """The key stops working. All that the teacher made becomes the administrator's, or with
    `erase` is deleted."""
    staff = admin.site.staff
    await (staff.erase if erase else staff.remove)(teacher)


@router.get("/api/retention")
async def retention(
    admin: Admin, days: Annotated[int | None, Query(ge=1, le=MOST_DAYS)] = None
) -> Json:
    """The `days` in force, and how many lessons and games the given `days` would delete."""
    rule = admin.site.retention
    return {"days": rule.days, "would_delete": len(await rule.older_than(days)) if days else 0}


@router.post("/api/retention")
async def set_retention(body: Keeping, admin: Admin) -> None:
    """From now on, delete every lesson and game this many days after its last change."""
    await admin.site.retention.set(body.days)


def _admit_stranger(caller: Caller, body: NewTeacher) -> None:
    site, network = caller.site, _network_of(caller.address)
    # A teacher's key or a student's token would be a fresh allowance, so both limits go by address.
    # A word is short, so once its tries are used up even the right one must wait.
    is_wrong = keys.digest(likeness(body.word)) != keys.digest(likeness(site.word))
    if site.word and (is_wrong or site.limits.wrong_words.left(network) < 1):
        site.limits.wrong_words.spend(network)
        raise Forbidden("That is not this server's shared word.", code="wrong_word")
    clean_name(body.name)
    site.limits.new_teachers.spend(network)


def _network_of(address: str) -> str:
    """An IPv4 address, or the block of IPv6 addresses that one subscriber is given."""
    with suppress(ValueError):
        ip = IPv6Address(address)
        return str(ip.ipv4_mapped or IPv6Network((ip, 56), strict=False))
    return address
