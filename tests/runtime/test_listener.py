import asyncio
import errno
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from manyfew.runtime.server.listener import Listener
from tests.serving import HOST_KEY, Server, until

pytestmark = [
    pytest.mark.process,
    pytest.mark.skipif(sys.platform != "linux", reason="uses 127.0.0.2 and rlimits"),
]


class Keeper:
    def __init__(self):
        self.adopted = []
        self.adopt = self.adopted.append
        self.count = self.adopted.__len__

    def shed_idle(self, keep):
        pass

    def close_outsiders(self):
        pass


def test_it_goes_on_accepting_after_any_failure_and_sets_no_delay(monkeypatch):
    failures = [ConnectionResetError(), OSError(64, "gone"), OSError(errno.EMFILE, "full")]
    accept = socket.socket.accept

    def failing(self):
        if failures:
            raise failures.pop()
        return accept(self)

    monkeypatch.setattr(socket.socket, "accept", failing)
    listener, keeper = Listener(0, shared=False), Keeper()

    async def call():
        serving = asyncio.create_task(listener.serve(keeper))
        with socket.create_connection(("127.0.0.1", listener.port)):
            await asyncio.to_thread(until, keeper.count)
        serving.cancel()

    asyncio.run(call())
    listener.close()
    with keeper.adopted[0] as connection:
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    assert failures == []


def test_connections_that_are_reset_leave_no_mark(server):
    for _ in range(12):
        with socket.create_connection(("127.0.0.1", server.port)) as rude:
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200


def limited(folder, option):
    shell = ("sh", "-c", f'ulimit {option} 256 && exec "$@"', "sh")
    return Server(folder, command=(*shell, sys.executable, "-m", "manyfew"))


def test_a_low_limit_on_files_is_raised(tmp_path):
    with limited(tmp_path, "-Sn") as server:
        soft, hard = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft == min(65_536, hard)


def test_idle_connections_make_room_where_the_limit_cannot_be_raised(tmp_path):
    with limited(tmp_path, "-n") as server, ExitStack() as kept:
        for _ in range(400):
            line = kept.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            line.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            assert line.recv(12) == b"HTTP/1.1 200"
    assert "Too many open files" not in server.output


def test_the_host_opens_it_to_the_room_and_closes_it_again(own_server):
    def reaches_by_another_address():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.2", own_server.port)) == 0

    assert not reaches_by_another_address()
    for shared in (True, True, False):
        assert own_server.post("/api/computer/sharing", {"shared": shared}, HOST_KEY).is_success
        assert reaches_by_another_address() is shared
        assert own_server.get("/api/computer", HOST_KEY).json()["shared"] is shared


def test_a_terminal_that_nobody_reads_holds_up_nothing(tmp_path):
    import fcntl

    command = [*Server(tmp_path).command, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, 4096)
            port = int(process.stdout.readline().decode().split(":")[-1].strip("/\n"))
            for _ in range(150):  # each is logged, as a visit to https:// is
                with socket.create_connection(("127.0.0.1", port), 60) as line:
                    line.sendall(b"\x16\x03\x01\x02\x00\r\n\r\n")
                    with suppress(ConnectionResetError):
                        assert b"400" in line.recv(100)
            process.terminate()
            process.wait(60)
        finally:
            process.kill()
        assert b"Invalid HTTP request" in process.stdout.read()


def exchange(server, *pieces):
    """Send these bytes on one connection, and give the start of the reply."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        with suppress(ConnectionError):
            for piece in pieces:
                connection.sendall(piece)
        return connection.recv(65536)


@pytest.mark.parametrize(
    "start",
    [
        b"GET /healthz?",
        b"GET /healthz HTTP/1.1\r\nHost: here\r\nCookie: ",
        b"POST /api/join HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nLater: ",
    ],
)
def test_a_request_whose_headers_never_end_is_refused(server, start):
    assert exchange(server, start, *[b"x" * 4096] * 100).startswith(b"HTTP/1.1 400")
    assert server.get("/healthz").status_code == 200


def test_a_post_that_offers_http_2_keeps_its_body(server):
    offer = {
        "Connection": "Upgrade, HTTP2-Settings",
        "Upgrade": "h2c",
        "HTTP2-Settings": "",
    }
    players = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy"}]
    with httpx.Client(headers=offer, trust_env=False) as client:
        for _ in range(2):
            reply = client.post(f"{server.url}/api/tables", json={"players": players})
            assert [seat["name"] for seat in reply.json()["seats"]] == ["Ada", "Bo", "Cy"]
