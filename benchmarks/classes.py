"""Students for the server's benchmarks, who keep their sockets open as their pages do."""

import asyncio
import resource
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

import httpx
from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

from tests.lessons import Class
from tests.serving import Server

TABLE_SIZE = 6
LONG_PLAN = {"eras": ["capitalism"], "rounds": 200, "table_size": TABLE_SIZE, "timer": 3600}


class CountedSocket(ClientConnection):
    """Counts the bytes that reach all sockets, before they are decompressed."""

    received = 0

    def data_received(self, data: bytes) -> None:
        CountedSocket.received += len(data)
        super().data_received(data)


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


class Poster:
    """Posts on one open connection, since httpx would need more CPU than the server does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def post(self, path: str, body: object, token: str) -> Any:
        text = to_json(body)
        head = (
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n"
        )
        self._writer.write(head.encode() + text)
        reply = await self._reader.readuntil(b"\r\n\r\n")
        content = await self._reader.readexactly(int(reply.split(b"content-length:")[1].split()[0]))
        assert reply.startswith(b"HTTP/1.1 200"), content
        return from_json(content)


class LoadedTable:
    def __init__(self, room: str, tokens: list[str], port: int) -> None:
        self.room, self._port = room, port
        self._poster: Poster | None = None
        self.views: dict[str, Any] = dict.fromkeys(tokens)
        self.pushed = asyncio.Condition()

    async def listen(self, token: str, socket: ClientConnection) -> None:
        async for message in socket:
            if (shown := from_json(message)).get("id") == self.room:
                async with self.pushed:
                    self.views[token] = shown
                    self.pushed.notify_all()

    async def act(self) -> float:
        """The seconds from sending an answer until the table's last socket has the new version."""

        def asked() -> Any:
            views = self.views.items()
            return all(self.views.values()) and [(t, q) for t, v in views for q in v["questions"]]

        async with self.pushed:
            token, question = (await self.pushed.wait_for(asked))[0]
        buys = question["kind"] == "buy" and question["cash"] >= question["price"]
        body = {"question": question["id"], "answer": buys or question["default"]}
        self._poster = self._poster or Poster(
            *await asyncio.open_connection("127.0.0.1", self._port)
        )
        start = time.perf_counter()
        version = (await self._poster.post(f"/api/tables/{self.room}/answers", body, token))[
            "version"
        ]
        async with self.pushed:
            await self.pushed.wait_for(
                lambda: min(v["version"] for v in self.views.values()) >= version
            )
        return time.perf_counter() - start


async def every(
    seconds: float, first: float, end: float, act: Callable[[], Awaitable[Any]]
) -> list[Any]:
    results, due = [], first
    while due < end:
        await asyncio.sleep(due - time.perf_counter())
        results.append(await act())
        due += seconds
    return results


async def play_in_turn(tables: list[LoadedTable], gap: float, end: float) -> list[float]:
    """Have each table act every `gap` seconds, evenly spread. Gives each answer's delay."""
    start = time.perf_counter()
    by_table = await asyncio.gather(
        *(every(gap, start + gap * n / len(tables), end, t.act) for n, t in enumerate(tables))
    )
    return [delay for table in by_table for delay in table]


def allow_many_sockets() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


class School(AsyncExitStack):
    """All the connections to one server."""

    def __init__(self, server: Server, language: str = "en") -> None:
        super().__init__()
        self.server, self.language = server, language
        self.listening: list[asyncio.Task[None]] = []

    async def client(self) -> httpx.AsyncClient:
        options: Any = {"timeout": 120, "trust_env": False, "verify": False}
        return await self.enter_async_context(
            httpx.AsyncClient(base_url=self.server.url, **options)
        )

    async def follow(self, room: str, token: str, table: LoadedTable | None = None) -> None:
        socket = await connect(
            f"ws://127.0.0.1:{self.server.port}/api/rooms/{room}/socket",
            additional_headers=bearer(token) | {"Accept-Language": self.language},
            proxy=None,
            ping_interval=None,  # browsers send none
            create_connection=CountedSocket,
        )
        self.callback(socket.transport.abort)
        listener = table.listen(token, socket) if table else _ignore(socket)
        self.listening.append(task := asyncio.create_task(listener))
        self.callback(task.cancel)

    async def seat(self, lesson: Class) -> list[LoadedTable]:
        """Each student of a lesson that has started follows it, and their table."""
        console = await asyncio.to_thread(lesson.console)
        tables = []
        for shown in console["tables"]:
            tokens = [lesson.tokens[seat["name"]] for seat in shown["seats"]]
            tables.append(table := LoadedTable(shown["id"], tokens, self.server.port))
            for token in tokens:
                await self.follow(table.room, token, table)
                await self.follow(lesson.id, token)
        return tables


async def _ignore(socket: ClientConnection) -> None:
    async for _ in socket:
        pass
