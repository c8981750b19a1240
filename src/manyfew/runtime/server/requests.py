"""Reading HTTP requests with httptools, which takes 6% off the CPU for an answer."""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEAD_LIMIT = 64 * 1024

_OFFER_OF_HTTP_2 = re.compile(rb"\A((?:[^\r\n]++\r\n)+?)upgrade: *h2c\r\n", re.IGNORECASE)


class LimitedRequests(HttpToolsProtocol):
    """Refuses endless headers, and ignores an offer of HTTP/2, such as Java's client makes:
    httptools would drop that request's body."""

    _head_bytes = 0

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or not self.cycle.more_body:
            data = _OFFER_OF_HTTP_2.sub(rb"\1", data)
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > HEAD_LIMIT:
            self.send_400_response("The request's headers are too long.")

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)
