"""Checks on every request, before any route: its origin, its scheme, its size and its nesting."""

import io
import re
from itertools import accumulate
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from manyfew.rooms.errors import Forbidden, Invalid, Refusal, TooLarge
from manyfew.web.responses import plain_json
from manyfew.web.site import is_from_here
from manyfew.words import say

BODY_LIMIT = 512 * 1024
NESTING_LIMIT = 32
VALUE_LIMIT = 20_000
"""Numbers, texts, lists and objects in one body. Checking and refusing each takes time."""

HEADERS = {
    "Cache-Control": "no-store",
    # Inline styles are allowed because eras' colours are written so; inline scripts never are.
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
"""Each is added to every reply that does not set it."""

_ALWAYS = Headers(HEADERS).raw
_OVER_HTTPS = Headers(HEADERS | {"Strict-Transport-Security": "max-age=31536000"}).raw
_JSON_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class Stopped(HTTPException):
    """Carries a refusal out of FastAPI's reading of a body, which lets no other error through."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.status)
        self.refusal = refusal


class Guards:
    def __init__(self, app: ASGIApp, https_only: bool) -> None:
        self.app, self.https_only = app, https_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        refusal = self._refusal(scope, headers)
        if scope["type"] == "websocket":
            if refusal:
                return await send({"type": "websocket.close", "code": 1008})
            return await self.app(scope, receive, send)

        ours = _OVER_HTTPS if self.https_only and scope["scheme"] == "https" else _ALWAYS

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = {name for name, _ in message["headers"]}
                added = [header for header in ours if header[0] not in sent]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        if refusal:
            answer = plain_json({"detail": refusal.sentence, "code": refusal.code}, refusal.status)
            return await answer(scope, receive, send_with_headers)
        return await self.app(scope, _limited(scope, headers, receive), send_with_headers)

    def _refusal(self, scope: Scope, headers: Headers) -> Refusal | None:
        if scope.get("method") not in ("GET", "HEAD") and not _same_origin(headers):
            return Forbidden("This request came from another site.", code="other_site")
        is_health_check = scope["path"].removeprefix(scope.get("root_path", "")) == "/healthz"
        if self.https_only and _is_exposed(scope) and not is_health_check:
            return Forbidden(
                "This server needs HTTPS. Begin its address with https://", code="https_only"
            )
        return None


async def read_upload(request: Request, limit: int) -> bytes:
    """The body of a route that takes a file, under that route's own limit."""
    request.scope["upload_limit"] = limit
    file = io.BytesIO()
    async for piece in request.stream():
        file.write(piece)
    return file.getvalue()


def _is_exposed(scope: Scope) -> bool:
    """Whether a request may have crossed a network in the clear, also on its way to a proxy."""
    return scope["scheme"] not in ("https", "wss") and not is_from_here(HTTPConnection(scope))


def _same_origin(headers: Headers) -> bool:
    if "origin" not in headers:
        return True  # not a browser, so it carries nobody else's cookie
    try:
        return urlsplit(headers["origin"]).netloc.lower() == headers.get("host", "?").lower()
    except ValueError:
        return False


def _limited(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    """Refuses a body as soon as it is known to be too large, and JSON before it is parsed."""
    received, json_text = 0, bytearray()

    async def receive_checked() -> Message:
        nonlocal received
        limit = scope.get("upload_limit", BODY_LIMIT)
        _check_size(int(headers.get("content-length", 0)), limit)
        message = await receive()
        piece = message.get("body", b"")
        _check_size(received := received + len(piece), limit)
        if message["type"] == "http.request" and "upload_limit" not in scope:
            json_text.extend(piece)
            if not message.get("more_body"):
                _check_shape(bytes(json_text))
        return message

    return receive_checked


def _check_size(size: int, limit: int) -> None:
    if size > limit >= 1 << 20:
        raise Stopped(
            TooLarge(say("That is larger than the limit of {size} MB.", size=limit >> 20))
        )
    if size > limit:
        raise Stopped(
            TooLarge(say("That is larger than the limit of {size} KB.", size=limit >> 10))
        )


def _check_shape(body: bytes) -> None:
    if b"\0" in body:  # UTF-16 and UTF-32, in which the marks below cannot be counted
        raise Stopped(Invalid("Send JSON as UTF-8.", code="unreadable"))
    outline = _JSON_STRING.sub(b"", body, count=2 * VALUE_LIMIT)
    brackets = outline.translate(None, _NOT_BRACKETS)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets[: 2 * VALUE_LIMIT])
    if max(depths, default=0) > NESTING_LIMIT:
        raise Stopped(
            Invalid(
                say("JSON may nest at most {limit} deep.", limit=NESTING_LIMIT), code="too_deep"
            )
        )
    if outline.count(b",") + len(brackets) // 2 > VALUE_LIMIT:
        raise Stopped(
            TooLarge(say("A request can hold at most {limit:,} values.", limit=VALUE_LIMIT))
        )
