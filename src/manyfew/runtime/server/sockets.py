"""WebSockets that compress their long messages, in as little memory as that allows."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

SHORTEST_COMPRESSED = 2000
"""In bytes: more than a student's view of a lesson, and less than a view of a table."""


class DeflateWhenLong(Extension):
    """Sends a short message as it is (RFC 7692, section 6), and has no compressor until needed.

    A compressor takes 47 KB, so the lesson's socket would add a quarter to a student's memory.
    """

    name = PerMessageDeflate.name

    def __init__(self, new: Callable[[], Extension]) -> None:
        self._new = new

    @cached_property
    def _deflate(self) -> Extension:
        return self._new()

    def encode(self, frame: Frame) -> Frame:
        return frame if len(frame.data) < SHORTEST_COMPRESSED else self._deflate.encode(frame)

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        return self._deflate.decode(frame, max_size=max_size) if frame.rsv1 else frame


class DeflateOffer(ServerPerMessageDeflateFactory):
    def process_request_params(  # type: ignore[override]
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], Extension]:
        negotiate = super().process_request_params
        agreed, _ = negotiate(params, accepted_extensions)
        return agreed, DeflateWhenLong(lambda: negotiate(params, [])[1])


# Most of a view repeats the last one, so it shrinks tenfold if that one is still in reach.
# Uvicorn's own window of 4 KB is too short for a table's view. This one is 8 KB.
OFFERS = [
    DeflateOffer(
        server_max_window_bits=13,
        client_no_context_takeover=True,
        compress_settings={"level": 1, "memLevel": 3},
    )
]


class CompressedSocket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.conn.available_extensions = OFFERS

    def start_keepalive(self) -> None:
        """The handshake is over, so its headers need not be kept for the rest of the lesson."""
        super().start_keepalive()
        self.request.headers.clear()
        self.response.headers.clear()
        cast(list[object], self.scope["headers"]).clear()
