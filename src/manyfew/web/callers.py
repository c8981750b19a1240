"""Who is calling, and what that lets them do in a room."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from manyfew.rooms import Activity, Forbidden, Room, Viewer, keys
from manyfew.rooms.errors import Refusal, Unknown
from manyfew.rooms.library import Library
from manyfew.rooms.staff import cookie_for
from manyfew.store import HOST, Access, Json, RoomRecord
from manyfew.web.site import Site, site_of
from manyfew.words import say

A = TypeVar("A", bound=Activity)
T = TypeVar("T")

DEVICE_COOKIE = "manyfew"
HOST_COOKIE = "manyfew_host"
COOKIE_SECONDS = 180 * 24 * 3600


@dataclass(frozen=True)
class Caller:
    site: Site
    address: str
    token_hash: str | None
    """Of the bearer token, or else of the cookie that every page gives its browser."""
    key_cookie: str
    """Stands for a teacher's key, if the caller showed one."""
    named_room: RoomRecord | None
    """For an invited teacher, the room that the path names as `{id}` or `{code}`."""
    device: str | None
    """`token_hash` again, if one of our pages is posting: what it gains goes to its cookie."""
    once: str | None
    """Names the request across retries."""

    @property
    def teacher(self) -> str | None:
        """Read afresh each time: a key can be revoked while its socket is open."""
        return self.site.staff.holder_of(self.key_cookie) if self.key_cookie else None

    @property
    def admin(self) -> bool:
        """Holds the host key, which opens everything."""
        return self.teacher == HOST

    @property
    def host(self) -> bool:
        """Whether the caller is a teacher and, if the path names a room, that room's.

        The check is made here, so that no route can forget it.
        """
        return self.hosts(self.named_room) if self.named_room else self.teacher is not None

    @property
    def spender(self) -> str:
        """Whose allowances this draws on. Only strangers share those of their address."""
        return self.teacher or self.site.registry.place_of(self.token_hash) or self.address

    @property
    def library(self) -> Library:
        among_strangers = self.site.is_open and not self.site.word and not self.admin
        return Library(self.site.registry.store, self.require_teacher(), not among_strangers)

    def hosts(self, record: RoomRecord) -> bool:
        return self.teacher in (HOST, record.teacher)

    async def hosted(self, activity: type[A], room_id: str) -> Room[A]:
        """A room that a body or a query names, if it is this teacher's."""
        self.require_teacher()
        room = await self.site.registry.room_of(activity, room_id)
        if not self.hosts(room.record):
            raise _another_teachers()
        return room

    async def rooms(self, kind: str) -> list[RoomRecord]:
        """The rooms of one kind that this teacher may open, oldest first."""
        whose = None if self.admin else self.require_teacher()
        return await asyncio.to_thread(self.site.registry.store.rooms_of_kind, kind, whose)

    async def create(self, activity: A, *, grants: Iterable[tuple[str, str]] = ()) -> Room[A]:
        """A new room, which is this caller's if they are a teacher, and otherwise the host's."""
        return await self.site.registry.create(
            activity, grants=grants, teacher=self.teacher or HOST, address=self.address
        )

    def admit(self, member: str) -> tuple[str, list[tuple[str, str]]]:
        """A new token for `member`, and the grants that make it, and this browser, that member."""
        token = keys.new_token()
        return token, [(holder, member) for holder in (keys.digest(token), self.device) if holder]

    def require_token(self) -> str:
        if self.token_hash is None:
            raise Unknown("This needs a token. Join with the game's code first.")
        return self.token_hash

    def require_teacher(self) -> str:
        if teacher := self.teacher:
            return teacher
        refusal = Forbidden if self.token_hash else Unknown
        sentence = say("Only a teacher can do this. If you are one, open your link to sign in.")
        raise refusal(sentence, code="host_only")

    def require_admin(self) -> None:
        if self.require_teacher() != HOST:
            raise Forbidden("Only this server's administrator can do this.", code="admin_only")


async def caller_of(connection: HTTPConnection) -> Caller:
    site = await site_of(connection)
    headers, cookies = connection.headers, connection.cookies
    scheme, _, bearer = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and bearer.strip():
        token_hash: str | None = keys.digest(bearer.strip())
        key_cookie, device = cookie_for(bearer.strip()), None
    else:
        token_hash = keys.digest(cookies[DEVICE_COOKIE]) if cookies.get(DEVICE_COOKIE) else None
        key_cookie = cookies.get(HOST_COOKIE, "")
        # Browsers send Origin with every post, and scripts do not.
        device = token_hash if "origin" in headers else None
    teacher = site.staff.holder_of(key_cookie)
    retry_key = headers.get("idempotency-key")
    return Caller(
        site=site,
        address=connection.client.host if connection.client else "",
        token_hash=token_hash or (keys.digest(key_cookie) if teacher else None),
        key_cookie=key_cookie if teacher else "",
        named_room=None if teacher in (None, HOST) else await _named_room(connection, site),
        device=device,
        once=retry_key and f"{token_hash} {connection.scope['path']} {retry_key}",
    )


async def _named_room(connection: HTTPConnection, site: Site) -> RoomRecord | None:
    path = connection.path_params
    if "code" in path:
        return await site.registry.record_by_code(keys.tidy_code(path["code"]))
    return await site.registry.record(path["id"]) if "id" in path else None


Anyone = Annotated[Caller, Depends(caller_of)]


async def _host(caller: Anyone) -> Caller:
    caller.require_teacher()
    if not caller.host:
        raise _another_teachers()
    return caller


async def _admin(caller: Anyone) -> Caller:
    caller.require_admin()
    return caller


def _another_teachers() -> Refusal:
    return Forbidden("That belongs to another teacher.", code="another_teachers")


Host = Annotated[Caller, Depends(_host)]
Admin = Annotated[Caller, Depends(_admin)]


@dataclass(frozen=True)
class Visit(Generic[A]):
    """A caller inside a room that admits them."""

    caller: Caller
    room: Room[A]

    @property
    def viewer(self) -> Viewer:
        """Read afresh each time: a seat can be taken away while its socket is open."""
        return self.room.viewer(self.caller.token_hash, self.caller.hosts(self.room.record))

    async def view(self, seen: int = 0) -> Json:
        self.room.greet(viewer := self.viewer)
        return await self.caller.site.registry.view(self.room, viewer, seen)

    async def change(
        self, act: Callable[[A], T], access: Access | None = None, *, private_to: str | None = None
    ) -> T | None:
        """Change the room as `Room.change` does, once for each `Idempotency-Key`."""
        once = self.caller.once
        return await self.room.change(act, access=access, once=once, private_to=private_to)


def visiting(activity: type[A]) -> Callable[[str, HTTPConnection], Awaitable[Visit[A]]]:
    """A dependency for routes with `{id}` in their path."""

    async def visit(id: str, connection: HTTPConnection) -> Visit[A]:
        caller = await caller_of(connection)
        caller.require_token()
        found = Visit(caller, await caller.site.registry.room_of(activity, id))
        viewer = found.viewer
        if not await found.room.read(lambda running: running.admits(viewer)):
            raise Forbidden(
                "You have no place in this game. Join it with its code.", code="no_place"
            )
        found.room.greet(viewer)
        return found

    return visit


any_visit = visiting(Activity)  # type: ignore[type-abstract]
AnyVisit = Annotated[Visit[Activity], Depends(any_visit)]


def set_cookie(connection: HTTPConnection, response: Response, name: str, value: str) -> None:
    secure = connection.url.scheme == "https"
    response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
