"""WebSockets that compress their messages, in as little memory as that allows."""

from collections.abc import Sequence
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

SHORTEST_COMPRESSED = 200
"""In bytes. Heartbeats and control frames are shorter, and go as they are (RFC 7692, section 6)."""
WINDOW_BITS = 13
"""A view shrinks tenfold if the last one is in reach, so the window is 8 KB."""


class DeflateAgainstLast(PerMessageDeflate):
    """Compresses each message against the one before, which the page still has in its window.

    Keeping a compressor for each socket instead would take 43 KB, a third of a student's memory.
    """

    def __init__(self, agreed: PerMessageDeflate) -> None:
        super().__init__(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)
        self._may_refer_back = not agreed.local_no_context_takeover
        self._last = b""

    def encode(self, frame: Frame) -> Frame:
        if len(frame.data) < SHORTEST_COMPRESSED:
            return frame
        self.compress_settings = {"level": 3, "memLevel": 5, "zdict": self._last}
        if self._may_refer_back:
            self._last = bytes(frame.data[-(1 << WINDOW_BITS) :])
        return super().encode(frame)


class DeflateOffer(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        response, agreed = super().process_request_params(params, accepted_extensions)
        return response, DeflateAgainstLast(agreed)


OFFERS = [DeflateOffer(server_max_window_bits=WINDOW_BITS, client_no_context_takeover=True)]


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
