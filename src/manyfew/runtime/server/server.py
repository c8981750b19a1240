"""Uvicorn, serving the connections that our listener accepts."""

import asyncio
import ipaddress
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import uvicorn
from starlette.types import ASGIApp

from manyfew.runtime.server.computer import Computer
from manyfew.runtime.server.garbage import Collector
from manyfew.runtime.server.requests import LimitedRequests
from manyfew.runtime.server.sockets import CompressedSocket

GRACE_SECONDS = 1
"""A new connection has this long to send its request before it counts as idle."""


class Server(uvicorn.Server):
    def __init__(
        self,
        app: ASGIApp,
        computer: Computer,
        on_ready: Callable[[], None],
        on_stopping: Callable[[], None],
    ) -> None:
        config = uvicorn.Config(
            app,
            http=LimitedRequests,
            ws=CompressedSocket,
            ws_max_size=1024,  # pages send nothing on their sockets
            access_log=False,
            log_config=None,
            log_level="warning",
            server_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._computer = computer
        self._on_ready, self._on_stopping = on_ready, on_stopping
        self._duties: list[asyncio.Task[None]] = []
        self._adopting: set[asyncio.Task[None]] = set()
        self._accepted: WeakKeyDictionary[Any, float] = WeakKeyDictionary()
        """When each plain HTTP connection came, oldest first."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._collector = Collector()
        # A commit needs the interpreter after each statement, and would wait 5 ms each time.
        sys.setswitchinterval(0.0005)
        await super().startup(sockets=[])
        if self.started:
            duties = (self._computer.listener.serve(self), self._computer.watch_network())
            self._duties = [asyncio.create_task(duty) for duty in duties]
            self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        self._collector.tick()
        return self._computer.stopping or await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for duty in self._duties:
            duty.cancel()
        self._on_stopping()
        self.shed_idle(keep=0)
        await super().shutdown()

    # What the listener asks of us

    def adopt(self, connection: socket.socket) -> None:
        task = asyncio.create_task(self._connect(connection))
        self._adopting.add(task)
        task.add_done_callback(self._adopting.discard)

    def count(self) -> int:
        return len(self.server_state.connections) + len(self._adopting)

    def shed_idle(self, keep: int) -> None:
        # A browser opens a connection again when it needs one, and loses nothing.
        settled = time.monotonic() - GRACE_SECONDS
        idle = [
            http
            for http, since in self._accepted.items()
            if http in self.server_state.connections
            and (http.cycle.response_complete if http.cycle else since < settled)
        ]
        for http in idle[: self.count() - keep]:
            http.transport.pause_reading()  # Windows would still hand over a request that came
            http.transport.close()

    def close_outsiders(self) -> None:
        for connection in list(self.server_state.connections):
            peer = connection.transport.get_extra_info("peername")
            if peer and not ipaddress.ip_address(peer[0]).is_loopback:
                connection.transport.close()

    async def _connect(self, connection: socket.socket) -> None:
        http = self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
        with suppress(OSError):  # the client has gone already
            await asyncio.get_running_loop().connect_accepted_socket(lambda: http, connection)
            self._accepted[http] = time.monotonic()
