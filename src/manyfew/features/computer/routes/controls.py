"""This computer: opening it to the room, backups, the data folder and quitting.

These routes are for the page alone, so they are not in the described API.
"""

import asyncio
from pathlib import Path
from typing import Annotated, Literal

import typer
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from manyfew.rooms import Conflict, Forbidden, Invalid, NotFound
from manyfew.runtime.server.computer import Computer
from manyfew.runtime.server.listener import PortRefused
from manyfew.store import Json, StoreError
from manyfew.store.backup import backup_path, backups_in
from manyfew.store.errors import explained
from manyfew.web.bodies import InBody
from manyfew.web.callers import Admin, Anyone, Caller
from manyfew.web.guards import read_upload
from manyfew.web.responses import page
from manyfew.web.site import is_from_here
from manyfew.web.uploads import parse_upload
from manyfew.words import say

router = APIRouter(include_in_schema=False)

UPLOAD_LIMIT = 256 * 1024 * 1024
BACKUPS_SHOWN = 20

Sure = InBody[Literal[True]]


class Sharing(BaseModel):
    shared: bool
    adapter: str | None = Field(None, max_length=300)


async def _computer_at_hand(request: Request, admin: Admin) -> Computer:
    """The computer, for whoever sits at it. From afar its controls could shut them out."""
    if not is_from_here(request):
        raise Forbidden("This can be done only on the computer that runs the app.", code="not_here")
    return admin.site.computer


AtHand = Annotated[Computer, Depends(_computer_at_hand)]


@router.get("/this-computer")
async def computer_page(request: Request, caller: Anyone) -> Response:
    if not caller.admin:
        return page(request, "lesson/sign_in.html", 403)
    return page(request, "computer/page.html", site=caller.site, at_hand=is_from_here(request))


@router.get("/api/computer")
async def state(admin: Admin) -> Json:
    computer = admin.site.computer
    return {
        "shared": computer.listener.shared,
        "url": computer.shared_url,
        "stopping": computer.stopping,
        "backups": await asyncio.to_thread(_list_backups, computer),
    }


@router.post("/api/computer/sharing")
async def share(body: Sharing, computer: AtHand) -> None:
    if "adapter" in body.model_fields_set:
        await computer.choose(body.adapter)
    try:
        await computer.share(body.shared)
    except PortRefused:
        raise Conflict(
            "Another program has this port on the network. Quit it and try again.",
            code="port_taken",
        ) from None


@router.post("/api/computer/folder")
async def show_folder(sure: Sure, computer: AtHand) -> None:
    await asyncio.to_thread(typer.launch, str(computer.folder.resolve()))


@router.post("/api/computer/quit")
async def quit_app(sure: Sure, computer: AtHand) -> None:
    computer.stopping = True


@router.post("/api/computer/backups")
async def make_backup(admin: Admin) -> Json:
    target = await asyncio.to_thread(admin.site.registry.store.back_up)
    return {"name": target.name}


@router.post("/api/computer/backup-files")
async def add_backup(request: Request, admin: Admin) -> Json:
    """Add the body, a backup from elsewhere, to the list. Nothing is restored yet."""
    data = await read_upload(request, UPLOAD_LIMIT)
    target = backup_path(admin.site.computer.folder, "-from-a-file")
    try:
        await asyncio.to_thread(_write_private, target, data)
        await _require_restorable(admin, target)
    except BaseException:
        target.unlink(missing_ok=True)
        raise
    return {"name": target.name}


@router.get("/api/computer/backups/{name}")
async def download_backup(name: str, admin: Admin) -> Response:
    file = _backup_named(admin.site.computer, name)
    return FileResponse(file, filename=file.name, media_type="application/vnd.sqlite3")


@router.delete("/api/computer/backups/{name}")
async def delete_backup(name: str, admin: Admin) -> None:
    with explained("cannot delete that backup"):
        _backup_named(admin.site.computer, name).unlink()


@router.post("/api/computer/backups/{name}/restore")
async def restore_backup(name: str, sure: Sure, admin: Admin) -> None:
    """The server stops, puts the backup in place and starts again, within seconds."""
    computer = admin.site.computer
    file = _backup_named(computer, name)
    await _require_restorable(admin, file)
    computer.restoring, computer.stopping = file, True


def _list_backups(computer: Computer) -> list[Json]:
    facts = {file.name: file.stat() for file in backups_in(computer.folder)}
    newest = sorted(facts, key=lambda name: -facts[name].st_mtime)[:BACKUPS_SHOWN]
    return [{"name": n, "bytes": facts[n].st_size, "made": facts[n].st_mtime} for n in newest]


def _backup_named(computer: Computer, name: str) -> Path:
    for file in backups_in(computer.folder):
        if file.name == name:
            return file
    raise NotFound("There is no backup of that name.")


def _write_private(file: Path, data: bytes) -> None:
    with explained("cannot keep that file"):
        file.parent.mkdir(exist_ok=True)
        file.touch(mode=0o600)
        file.write_bytes(data)


async def _require_restorable(admin: Caller, file: Path) -> None:
    try:
        check = admin.site.registry.store.restore_check(file)
        await parse_upload(admin, check, file.stat().st_size)
    except StoreError as error:
        message = say(
            "That backup cannot be used, so nothing was changed: {reason}.", reason=error.cause
        )
        raise Invalid(message, code="bad_backup") from None
