"""What every room offers: its view by push or by poll, its history, and its deletion."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from manyfew.rooms import OWNER, Activity, Forbidden, Seated, Viewer, public_event
from manyfew.rooms.errors import Refusal
from manyfew.rooms.followers import Follower
from manyfew.store import Json, StoreError
from manyfew.web.callers import Anyone, AnyVisit, Visit, any_visit
from manyfew.web.responses import encoded, plain_json

router = APIRouter(prefix="/api/rooms", tags=["rooms"])

EVENTS_A_PAGE = 1000

Seq = Annotated[int, Field(ge=0, lt=2**31)]
EventType = Annotated[str, Query(pattern="^[a-z_]{1,40}$")]

_SEQ = TypeAdapter(Seq)

log = logging.getLogger("manyfew")


@router.get("")
async def my_rooms(caller: Anyone) -> list[Json]:
    """The games and lessons that this token has a place in, the latest first."""
    registry = caller.site.registry
    token = caller.require_token()
    records = await asyncio.to_thread(registry.store.rooms_of_token, token)
    owned = {
        room.id for room in await asyncio.to_thread(registry.store.rooms_of_token, token, OWNER)
    }
    return [
        {name: getattr(record, name) for name in ("id", "kind", "title", "finished", "updated")}
        | {"page": registry.page(record), "owner": record.id in owned}
        for record in sorted(records, key=lambda record: -record.updated)
    ]


@router.get("/{id}")
async def poll(visit: AnyVisit, seen: Seq = 0, after: str | None = None) -> Response:
    """The caller's view, with the events after number `seen`.

    Given the last view's `revision` as `after`, it first waits up to 10 seconds for a change.
    """
    if after:
        with _following(visit) as follower:
            if after == visit.room.revision:
                await follower.wait()
    return plain_json(await visit.view(seen))


@router.get("/{id}/events")
async def history(
    visit: AnyVisit, before: Seq | None = None, type: EventType | None = None
) -> Response:
    """The last 1,000 events, oldest first: before number `before` and of one `type`, if given."""
    store = visit.caller.site.registry.store
    events = await asyncio.to_thread(
        store.events, visit.room.id, types=[type] if type else [], before=before, last=EVENTS_A_PAGE
    )
    return plain_json([public_event(event) for event in events])


@router.delete("/{id}")
async def delete(visit: AnyVisit) -> None:
    """Delete a lesson (the host) or a casual game (the host, or whoever set it up) for good."""
    owns = OWNER in visit.viewer.members and issubclass(visit.room.kind, Seated)
    if not (visit.caller.host or owns):
        raise Forbidden("Only a teacher, or whoever set this game up, can delete it.")
    if visit.room.parent:
        raise Forbidden("A lesson's table is deleted only with its lesson.")
    await visit.caller.site.registry.delete(visit.room)


async def push(socket: WebSocket) -> None:
    """Send the view whenever it changes, and `{}` as a heartbeat, until the page leaves."""
    try:
        seen = _SEQ.validate_python(socket.query_params.get("seen", 0))
        visit = await any_visit(socket.path_params["id"], socket)
        with _following(visit) as follower:
            await socket.accept()
            sending = asyncio.create_task(_send_views(socket, visit, follower, seen))
            try:
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                sending.cancel()
    except (Refusal, StoreError, ValidationError):
        await socket.close(1008)


router.add_websocket_route(f"{router.prefix}/{{id}}/socket", push)


async def _send_views(
    socket: WebSocket, visit: Visit[Activity], follower: Follower, seen: int
) -> None:
    """Nothing queues: a slow reader holds up only this task, and then gets the latest view."""
    follower.nudge()
    try:
        while True:
            await follower.wait()
            follower.viewer = visit.viewer
            visit.room.greet(follower.viewer)
            if follower.stale:
                follower.stale = False
                seen = await _send_view(socket, visit, follower.viewer, seen)
            else:
                await socket.send_text("{}")
    except WebSocketDisconnect:
        return
    except (Refusal, StoreError):
        code = 1008
    except Exception:
        log.exception("%s %s cannot be shown", visit.room.kind.kind, visit.room.id)
        code = 1011
    with suppress(WebSocketDisconnect):
        await socket.close(code)


async def _send_view(socket: WebSocket, visit: Visit[Activity], viewer: Viewer, seen: int) -> int:
    """Send the view with the events after `seen`, and return the number of the last one sent."""
    view = await visit.caller.site.registry.view(visit.room, viewer, seen)
    await socket.send_text(encoded(view))
    return int(view["events"][-1]["seq"]) if view["events"] else seen


@contextmanager
def _following(visit: Visit[Activity]) -> Iterator[Follower]:
    caller, limits = visit.caller, visit.caller.site.limits
    is_student = not (caller.teacher or issubclass(visit.room.root.kind, Seated))
    everywhere = limits.students_followers if is_student else limits.others_followers
    with (
        limits.followers.place(f"{caller.token_hash} {visit.room.id}"),
        everywhere.place(caller.spender),
        visit.room.followers.add(visit.viewer) as follower,
    ):
        yield follower
