"""Runs what deploy/ holds on loopback: the app behind nginx, and behind Caddy, each with TLS."""

import asyncio
import configparser
import json
import os
import plistlib
import re
import resource
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import AsyncExitStack, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
from websockets.asyncio.client import connect

from scripts import build_download
from tests.absent import needs
from tests.lessons import ok
from tests.serving import PATIENCE, free_port, until

pytestmark = pytest.mark.process

PROJECT = Path(__file__).parents[2]
DEPLOY = PROJECT / "deploy"
SOCKETS = 1000
VISITOR = "127.0.0.77"
"""A loopback address that no file has any other reason to hold."""

# What matters of Debian's /etc/nginx/nginx.conf: its connections, and that it logs.
DEBIANS_NGINX = """
daemon off; master_process off; pid pid; error_log proxy.log info;
events {
    worker_connections 768;
}
http {
    access_log proxy.log;
    client_body_temp_path spool; proxy_temp_path spool;
    fastcgi_temp_path spool; uwsgi_temp_path spool; scgi_temp_path spool;
    include conf.d/*.conf;
}
"""
CADDY_ON_LOOPBACK = """
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
"""


@dataclass
class Hosted:
    port: int
    certificate: Path
    key: str
    folder: Path
    """The proxy's own, with its `proxy.log`."""
    app: subprocess.Popen

    @property
    def origin(self):
        return f"https://127.0.0.1:{self.port}"

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.certificate)

    def browser(self):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=VISITOR)
        headers = {"Origin": self.origin}
        return httpx.Client(
            base_url=self.origin, transport=transport, headers=headers, timeout=PATIENCE
        )


@contextmanager
def running(command, port, **options):
    with subprocess.Popen(command, **options) as process:

        def listening():
            assert process.poll() is None
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            until(listening)
            yield process
        finally:
            process.terminate()


def install_by_the_manual(root):
    """Run the manual's lines with `root` for /, on a download whose Python is this one."""
    download = root / "built" / build_download.NAME
    (download / "Licences").mkdir(parents=True)
    build_download.add_launcher(build_download.TARGETS["linux"], download)
    build_download.add_papers(download, [])
    (python := download / "python/bin/python3").parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\nshift\nexec {shlex.quote(sys.executable)} "$@"\n')
    python.chmod(0o755)
    build_download.pack("linux", download, root)
    for folder in ("opt", "etc/systemd/system", "etc/nginx/conf.d"):
        (root / folder).mkdir(parents=True)
    (root / "etc/nginx/nginx.conf").write_text(DEBIANS_NGINX)
    manual = (PROJECT / "docs/hosting/school-server.md").read_text(encoding="utf-8")
    (lines,) = re.findall(r"```sh\n(mkdir /opt.*?)```", manual, re.DOTALL)
    lines = re.sub(r'(?<=[ "])/(?=\w)', "./", lines)
    subprocess.run(["sh", "-ec", f"systemctl() {{ :; }}\n{lines}"], cwd=root, check=True)


def behind_nginx(root, stack):
    install_by_the_manual(root)
    port, app_port, folder = free_port(), free_port(), root / "etc/nginx"
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(root / "etc/systemd/system/manyfew.service")
    command = f"{root}{unit['Service']['ExecStart']}".replace(" 8000", f" {app_port}")
    command = command.replace("${STATE_DIRECTORY}", str(root / "data"))
    app = stack.enter_context(running(shlex.split(command), app_port))
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout manyfew.key"
    request += " -out manyfew.crt -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    site = (folder / "conf.d/manyfew.conf").read_text(encoding="utf-8")
    site = site.replace(":8000", f":{app_port}").replace("/etc/ssl/", "")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("listen 80", f"listen 127.0.0.1:{free_port()}")
    (folder / "conf.d/manyfew.conf").write_text(site, encoding="utf-8")
    stack.enter_context(running(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port))
    (folder / "spool").rmdir()  # so that whatever nginx tries to spool fails
    return port, folder / "manyfew.crt", folder, app


def behind_caddy(root, stack):
    port, app_port, folder = free_port(), free_port(), root / "caddy"
    image = (DEPLOY / "Dockerfile").read_text(encoding="utf-8")
    command = json.loads(re.search(r"^CMD (.*)", image, re.MULTILINE)[1].replace("/data", "data"))
    command.remove("--share")
    command = [sys.executable, "-m", *command, "--port", str(app_port)]
    app = stack.enter_context(running(command, app_port, cwd=root))
    (check,) = re.findall(r'CMD \["python", "-c", "(.*)"\]', image)
    until(lambda: (root / "data/host-key.txt").exists())
    check = [sys.executable, "-c", check.replace(":8000", f":{app_port}")]
    subprocess.run(check, env={"no_proxy": "*"}, check=True)
    site = (DEPLOY / "Caddyfile").read_text(encoding="utf-8")
    site = site.replace("app:8000", f"127.0.0.1:{app_port}")
    folder.mkdir()
    (folder / "Caddyfile").write_text(site.replace("admin off", f"admin off{CADDY_ON_LOOPBACK}"))
    home = {"PATH": os.environ["PATH"], "HOME": str(folder), "MANYFEW_DOMAIN": f"127.0.0.1:{port}"}
    there = {"cwd": folder, "env": home}
    adapted = subprocess.run(["caddy", "adapt"], capture_output=True, check=True, **there)
    for policy in json.loads(adapted.stdout)["apps"]["tls"]["automation"]["policies"]:
        assert policy["issuers"] == [{"module": "internal"}], "it would ask an outside authority"
    log = stack.enter_context((folder / "proxy.log").open("wb"))
    stack.enter_context(running(["caddy", "run"], port, stderr=log, **there))
    until(lambda: b"certificate obtained" in (folder / "proxy.log").read_bytes())
    return port, next(folder.rglob("root.crt")), folder, app


@pytest.fixture(scope="module", params=["nginx", "caddy"])
def hosted(request, tmp_path_factory):
    if not shutil.which(request.param) and not os.environ.get("CI"):
        pytest.skip(f"{request.param} is not installed")
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, 4 * SOCKETS), most))
    root = tmp_path_factory.mktemp(request.param)
    with ExitStack() as stack:
        start = {"nginx": behind_nginx, "caddy": behind_caddy}[request.param]
        port, certificate, folder, app = start(root, stack)
        file = root / "data/host-key.txt"
        key = until(lambda: file.exists() and file.read_text())
        yield Hosted(port, certificate, key, folder, app)


def new_game(browser):
    return ok(browser.post("/api/tables", json={"players": [{"name": name} for name in "ABC"]}))


@needs("computer")
def test_links_and_cookies_know_of_tls(hosted):
    with hosted.browser() as browser:
        assert "Secure" in browser.get("/").headers["set-cookie"]
        code = new_game(browser)["code"]
        assert ok(browser.get(f"/api/codes/{code}"))["join_url"] == f"{hosted.origin}/join/{code}"
        ok(browser.post("/api/host", json={"key": hosted.key}))
        assert f">{hosted.origin}/check/" in browser.get("/room-check").text
        assert browser.post("/api/computer/quit", json={"sure": True}).status_code == 403


def test_a_thousand_sockets_are_open_at_once(hosted):
    with hosted.browser() as browser:
        games = [new_game(browser) for _ in range(SOCKETS // 20)]
    options = {"ssl": hosted.trust, "origin": hosted.origin, "proxy": None}

    async def follow(stack, game):
        url = f"wss://127.0.0.1:{hosted.port}/api/rooms/{game['id']}/socket"
        token = {"Authorization": f"Bearer {game['owner_token']}"}
        opened = connect(url, additional_headers=token, open_timeout=PATIENCE, **options)
        pushed = await stack.enter_async_context(opened)
        assert json.loads(await pushed.recv())["id"] == game["id"]
        return pushed

    async def follow_all():
        async with AsyncExitStack() as stack:
            sockets = [await follow(stack, game) for game in games * 20]
            await asyncio.gather(*[await pushed.ping() for pushed in sockets])

    asyncio.run(follow_all())


@needs("archive")
def test_a_large_upload_reaches_the_app_without_being_spooled(hosted):
    with hosted.browser() as browser:
        key = {"Authorization": f"Bearer {hosted.key}"}
        reply = browser.post("/api/imports", content=b"x" * 2_000_000, headers=key)
    assert reply.json()["code"] == "not_an_export"


def test_the_proxy_logs_no_address_and_no_code_even_when_the_app_is_down(hosted):
    """It stops the app, so it comes last."""
    with hosted.browser() as browser:
        code = new_game(browser)["code"]
        browser.get(f"/join/{code}")
        with socket.create_connection(("127.0.0.1", hosted.port), 60, (VISITOR, 0)) as plain:
            plain.sendall(f"GET /join/{code} HTTP/1.0\r\n\r\n".encode())
            assert b" 400 " in plain.recv(100)
        hosted.app.terminate()
        hosted.app.wait()
        assert browser.get(f"/join/{code}").status_code == 502
    log = (hosted.folder / "proxy.log").read_text()
    assert (code in log, VISITOR in log) == (False, False), log


def test_a_mac_starts_the_download_without_rosetta():
    about = plistlib.loads((DEPLOY / "download/Info.plist").read_bytes())
    assert about["LSArchitecturePriority"][0] == "arm64"
