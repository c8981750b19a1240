"""A teacher's saved classes, plans and eras."""

import asyncio
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from manyfew.features.class_lists.saved_class import check_class, class_of
from manyfew.features.library.new_lessons import check_plan
from manyfew.features.workshop.descriptions import check_saved
from manyfew.rooms.library import SHAREABLE, DocumentKind
from manyfew.store import Document, Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Caller, Host
from manyfew.web.responses import plain_json

router = APIRouter(prefix="/api/library/{kind}", tags=["library"])

CHECKS: dict[DocumentKind, Callable[[Json], Json]] = {
    "class": check_class,
    "plan": check_plan,
    "era": check_saved,
}
"""For each kind, what turns a body into the one to store, or refuses it."""


class DocumentChange(BaseModel):
    """A change to a saved document. What is left out stays as it is."""

    title: str | None = None
    body: Json | None = None
    shared: bool | None = Field(None, description="Whether the server's other teachers see it.")
    version: int | None = Field(None, description="Refuse if it is no longer at this version.")


@router.get("")
async def list_documents(kind: DocumentKind, host: Host) -> Response:
    """The teacher's own and then those that others share, each the latest first."""
    return plain_json([shown(document, host) for document in await host.library.list(kind)])


@router.post("")
async def add_document(
    kind: DocumentKind, title: InBody[str], body: InBody[Json], host: Host
) -> Response:
    checked = await asyncio.to_thread(CHECKS[kind], body)
    return plain_json(shown(await host.library.add(kind, title, checked, host.once), host))


@router.get("/{document}")
async def read_document(kind: DocumentKind, document: str, host: Host) -> Response:
    return plain_json(shown(await host.library.get(kind, document), host))


@router.post("/{document}")
async def change_document(
    kind: DocumentKind, document: str, change: DocumentChange, host: Host
) -> Response:
    """Rename, rewrite or share one of the teacher's own."""
    if change.body is not None:
        check = CHECKS[kind]
        if kind == "class":
            check = partial(check_class, earlier=await host.library.get(kind, document))
        change.body = await asyncio.to_thread(check, change.body)
    return plain_json(shown(await host.library.update(kind, document, **dict(change)), host))


@router.delete("/{document}")
async def delete_document(
    kind: DocumentKind, document: str, host: Host, version: int | None = None
) -> None:
    """Delete one of the teacher's own. With `version`, only if it is still at that one."""
    await host.library.delete(kind, document, version)


def shown(document: Document, caller: Caller) -> Json:
    """A document as routes and pages give it to a teacher."""
    staff, mine = caller.site.staff, document.teacher == caller.teacher
    may_share = bool(staff.invited) and caller.library.may_share
    return {name: value for name, value in vars(document).items() if name != "teacher"} | {
        "body": class_of(document).stored() if document.kind == "class" else document.body,
        "mine": mine,
        "by": staff.byline(document.teacher, caller.teacher),
        "shareable": mine and document.kind in SHAREABLE and may_share,
    }
