"""A real `manyfew serve` on loopback, for tests and benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.absent import skip_unless_served

HOST_KEY = "the-host-key-of-the-tests"
PATIENCE = 120
"""Seconds for anything to happen. A test may be sharing its core with two others."""


JUMPING_CLOCKS = []
"""The inline apps that are running. Their time passes only when they are told to `sleep`."""


class Calls:
    """Requests to the app at `self.url`."""

    def request(self, method, path, token=None, headers=None, **options):
        """One call with no cookies; `token` may be HOST_KEY."""
        skip_unless_served(path)
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        return self._send(method, self.url + path, headers=bearer | (headers or {}), **options)

    def get(self, path, token=None, **options):
        return self.request("GET", path, token, **options)

    def post(self, path, body=None, token=None, **options):
        return self.request("POST", path, token, json=body, **options)


class Server(Calls):
    """`kill()` and `start()` again restart it on the same port and data."""

    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "manyfew")):
        self.data = Path(folder) / "data"
        self.log = Path(folder) / "server.log"
        self.command = [*command, "serve", "--no-browser", "--data", str(self.data), *arguments]
        self.port = 0
        self.process = None
        self._http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def host_link(self):
        return f"{self.url}/#key={HOST_KEY}"

    def start(self):
        self.log.touch()
        start = self.log.stat().st_size
        environment = os.environ | {"MANYFEW_HOST_KEY": HOST_KEY}
        self.process = self.launch([*self.command, "--port", str(self.port)], environment)
        deadline = time.monotonic() + PATIENCE
        while not (
            ready := re.search(rb"at http://127.0.0.1:(\d+)/", self.log.read_bytes()[start:])
        ):
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.02)
        self.port = int(ready[1])
        return self

    def launch(self, command, environment):
        with self.log.open("ab") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, env=environment)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    now, sleep = staticmethod(time.time), staticmethod(time.sleep)

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def _send(self, method, url, **options):
        self._http.cookies.clear()
        return self._http.request(method, url, **options)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._http.close()


def invite(server, name):
    """A new teacher's `id` and `key`."""
    return server.post("/api/teachers", {"name": name}, HOST_KEY).json()


def until(check, seconds=PATIENCE):
    """Wait for `check()` to be truthy, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        for clock in JUMPING_CLOCKS or [time]:
            clock.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]
