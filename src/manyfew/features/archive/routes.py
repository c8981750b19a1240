"""Exporting a lesson, a game or all that a teacher has, and importing any of them."""

import asyncio
import gzip
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast
from weakref import WeakValueDictionary

from fastapi import APIRouter, Request, Response

from manyfew.features.archive import everything, exports
from manyfew.features.class_lists.saved_class import check_class
from manyfew.features.library.routes.documents import CHECKS
from manyfew.rooms import OWNER, Invalid, RoomRegistry, Seated, keys
from manyfew.rooms.library import DocumentKind
from manyfew.store import Access, Document, Json, RoomRecord
from manyfew.web.callers import Caller, Host
from manyfew.web.guards import read_upload
from manyfew.web.responses import download
from manyfew.web.uploads import parse_upload

router = APIRouter(prefix="/api", tags=["archive"])

OPEN_SERVER_LIMIT = 100 * 1024 * 1024
"""The largest import by a teacher of an open server, whom nobody has vouched for."""

_turns = WeakValueDictionary[str, asyncio.Lock]()


@router.get("/rooms/{id}/export")
async def export(id: str, host: Host) -> Response:
    """A lesson with its tables, or a casual game, as one versioned JSON file. Host key."""
    registry = host.site.registry
    room = await registry.room(id)
    if room.parent:
        raise Invalid("A lesson's table is exported with its lesson.", code="part_of_a_lesson")
    with host.site.limits.transfers.place(host.spender):
        await room.disclose()
        content = await _in_turn(host, exports.export_of, registry.store, id, _activities(registry))
    return download(content, room.record.title, "manyfew.json", "application/json")


@router.get("/account/export")
async def export_all(host: Host) -> Response:
    """Export all that the caller has made, as a zip: a file to import for each lesson and game, and
    one for each saved class, plan and era."""
    with host.site.limits.transfers.place(host.spender):
        registry, teacher = host.site.registry, host.require_teacher()
        for record in await host.rooms("lesson"):
            await (await registry.room(record.id)).disclose()
        write = partial(everything.write_zip, registry.store, teacher, _activities(registry))
        content = await _in_turn(host, write)
    return download(content, "manyfew", "zip", "application/zip")


@router.get("/account/version")
async def version_of_all(host: Host) -> Json:
    """A `version` that changes with the caller's lessons and library, or null without any."""
    store, teacher = host.site.registry.store, host.require_teacher()
    changes = await asyncio.to_thread(store.families.last_changes, teacher)
    marks = [(lesson.id, changes.get(lesson.id)) for lesson in await host.rooms("lesson")]
    marks += [(it.id, it.updated) for it in await asyncio.to_thread(store.documents.own, teacher)]
    return {"version": keys.digest(repr(sorted(marks))) if marks else None}


@router.post("/imports")
async def import_file(host: Host, request: Request) -> Json:
    """Import an exported file, or the zip of all. Of a zip, what is `already_here` stays as it is,
    and the rest is `added`. Host key."""
    site = host.site
    with site.limits.transfers.place(host.spender):
        limit = OPEN_SERVER_LIMIT if site.is_open and not host.admin else exports.SIZE_LIMIT
        size = len(data := await read_upload(request, limit))
        teacher, activities = host.require_teacher(), _activities(site.registry)
        if data.startswith(everything.SIGNATURE):
            unzip = partial(everything.read_zip, data, teacher, activities, limit)
            found = await parse_upload(host, unzip, min(limit, size * everything.INFLATION))
            return await _take_in_all(host, found)
        data = await _in_turn(host, gzip.compress, data, 1)
        read = partial(exports.read_export, data, teacher, activities)
        arrival = await parse_upload(host, read, size)
        record = await _take_in(host, arrival)
    return {
        "id": record.id,
        "kind": record.kind,
        "code": record.code,
        "page": site.registry.page(record),
    }


async def _take_in(host: Caller, arrival: exports.Arrival) -> RoomRecord:
    """Store an import. A casual game becomes this browser's own, with its people's seats."""
    registry = host.site.registry
    record = await registry.take_in(arrival.rooms, arrival.events)
    if host.device and issubclass(registry.kinds[record.kind].activity, Seated):
        room = await registry.room(record.id)
        seats = await room.read(lambda game: [*game.seats])
        members = {OWNER, *(seat.member for seat in seats if not (seat.bot or seat.open))}
        grants = [(host.device, member) for member in members]
        await room.change(lambda _: None, access=Access(grant=grants))
    return record


async def _take_in_all(host: Caller, found: everything.Everything) -> Json:
    """Import a zip's files, replacing nothing, so an import that was cut short can be repeated."""
    registry = host.site.registry
    documents = await asyncio.to_thread(lambda: [*map(_checked, found.documents)])
    is_new = [(each.title, await host.library.restore(each)) for each in documents]
    for arrival in found.arrivals:
        root = arrival.rooms[0]
        is_new.append((root.title, not await registry.record(root.id)))
        if is_new[-1][1]:
            await _take_in(host, arrival)
    return {
        "added": [title for title, new in is_new if new],
        "already_here": [title for title, new in is_new if not new],
        "page": "/host",
    }


def _checked(saved: Document) -> Document:
    """A class is its own earlier version, so that its students keep the ids that lessons know."""
    check = (
        partial(check_class, earlier=saved)
        if saved.kind == "class"
        else CHECKS[cast(DocumentKind, saved.kind)]
    )
    return replace(saved, body=check(saved.body))


async def _in_turn(host: Caller, work: Callable[..., bytes], *arguments: object) -> bytes:
    """Do long work on one thread for each teacher, since every game needs the other threads."""
    async with _turns.setdefault(host.spender, asyncio.Lock()):
        return await asyncio.to_thread(work, *arguments)


def _activities(registry: RoomRegistry) -> exports.Activities:
    return {name: kind.activity for name, kind in registry.kinds.items()}
