"""The app under a path. It is `/chess` here, which is also one of the app's own addresses."""

import re

import pytest
from playwright.sync_api import expect

from tests.absent import needs, served
from tests.browsing import started
from tests.forking import ForkedServer
from tests.lessons import Class, ok
from tests.serving import HOST_KEY

ROOT = "/chess"
AS_HOST = {"extra_http_headers": {"Authorization": f"Bearer {HOST_KEY}"}}


class ServerUnderPath(ForkedServer):
    @property
    def url(self):
        return f"{super().url}{ROOT}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerUnderPath(tmp_path_factory.mktemp("root"), "--root-path", f"{ROOT}/") as running:
        yield running
    assert "Traceback" not in running.output, running.output


def test_links_redirects_and_cookies_stay_under_the_path(server):
    lesson = Class(server, title=' href="/x"')
    for path in ("/", "/chess", "/host", f"/host/{lesson.id}", "/nothing-here"):
        page = server.get(path, HOST_KEY, headers={"Accept": "text/html"})
        links = re.findall(r'(?:href|src|action)="(/[^"]*)', page.text)
        assert f"{ROOT}/chess" in links or path.startswith("/host")
        assert [link for link in links if not link.startswith(f"{ROOT}/")] == []
        assert f"{ROOT}/x" not in page.text
        assert f"Path={ROOT};" in page.headers["set-cookie"]
    moved = server.get(f"/join/{lesson.code}").headers["location"]
    assert moved == f"{ROOT}/class/{lesson.code}"
    invited = ok(server.post("/api/teachers", {"name": "Ms Bell"}, HOST_KEY))
    assert invited["link"].startswith(f"{server.url}/host#key=")


@pytest.mark.parametrize(("path", "to"), [("/", "/"), ("/host?a=1", "/host?a=1"), (ROOT, "/")])
def test_an_address_outside_the_path_leads_into_it(server, path, to):
    reply = server._send("GET", server.url.removesuffix(ROOT) + path)
    assert (reply.status_code, reply.headers["location"]) == (307, ROOT + to)


def test_a_game_and_a_lesson_ask_for_nothing_outside_the_path(server, devices):
    """`devices` fails the test for any request that does not begin with `server.url`."""
    player = devices.open(server, f"{server.url}/")
    with player.expect_websocket() as socket:
        player.get_by_role("button", name="Play against bots").first.click()
    assert socket.value.url.startswith(server.url.replace("http", "ws"))
    expect(player.locator(".board .square")).to_have_count(40)

    lesson = Class(server, students=2, rounds=1)
    teacher = devices.open(server, f"{server.url}/host/{lesson.id}", **AS_HOST)
    student = devices.open(server, f"{server.url}/join/{lesson.code}")
    student.locator("main input").first.fill("Zelda")
    student.keyboard.press("Enter")
    student.wait_for_url(f"{server.url}/lessons/{lesson.id}")
    expect(teacher.get_by_text("Zelda").first).to_be_visible()

    lesson.host("/start")
    expect(student.locator(".board .square")).to_have_count(40)
    for path in served(["/host", f"/host/{lesson.id}", f"/debrief/{lesson.id}", "/chess", "/lab"]):
        teacher.goto(server.url + path)
        links = started(teacher).evaluate("[...document.links].map((link) => link.href)")
        assert [link for link in links if not link.startswith(f"{server.url}/")] == []


@needs("teachers")
def test_a_served_pages_buttons_and_refreshes_stay_under_the_path(server, devices):
    ok(server.post("/api/teachers", {"name": "Mr Root"}, HOST_KEY))
    page = devices.open(server, f"{server.url}/teachers#key={HOST_KEY}")
    row = page.get_by_role("listitem").filter(has_text="Mr Root")
    row.get_by_role("button", name="Revoke").click()
    page.get_by_role("button", name="Revoke it").click()
    expect(row).to_contain_text("Link revoked")
    devices.expect_network_errors()  # the page is refused until the key is taken
