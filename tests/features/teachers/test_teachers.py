"""Several teachers on one server. Who may call which route is in tests/school/test_access.py."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from manyfew.rooms import library
from manyfew.rooms.errors import Refusal
from manyfew.store import Store
from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.forking import ForkedServer
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, invite, until

PLAN = {"title": "Short", "body": {"rounds": 2}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since the shared one is a laptop with one teacher."""
    with ForkedServer(tmp_path_factory.mktemp("school")) as running:
        yield running
    assert "Traceback" not in running.output, running.output


def new_lesson(server, key, title="3B"):
    return ok(server.post("/api/lessons", {"title": title}, key))["id"]


def lessons_of(server, key):
    return {lesson["id"]: lesson["by"] for lesson in ok(server.get("/api/lessons", key))}


@pytest.mark.process
def test_a_teacher_lists_their_own_lessons_and_the_host_lists_all(server):
    reed, chen = invite(server, "Ms Reed")["key"], invite(server, "Mr Chen")["key"]
    hers, his, hosts = (new_lesson(server, key) for key in (reed, chen, HOST_KEY))
    assert (lessons_of(server, reed), lessons_of(server, chen)) == ({hers: None}, {his: None})
    everyones = {hers: "Ms Reed", his: "Mr Chen", hosts: None}
    assert everyones.items() <= lessons_of(server, HOST_KEY).items()
    assert server.get(f"/api/lessons/{hosts}", reed).json()["code"] == "another_teachers"


@pytest.mark.process
def test_an_import_belongs_to_whoever_imports_it(server):
    reed, chen = invite(server, "Ms Reed")["key"], invite(server, "Mr Chen")["key"]
    lesson = Class(server, 3, new_lesson(server, reed))
    (table,) = lesson.host("/start")["tables"]
    exported = ok(server.get(f"/api/rooms/{lesson.id}/export", reed))
    assert server.post("/api/imports", exported, chen).status_code == 409
    ok(server.request("DELETE", f"/api/rooms/{lesson.id}", reed))
    ok(server.post("/api/imports", exported, chen))
    for room in (lesson.id, table):
        assert [server.get(f"/api/rooms/{room}", k).status_code for k in (reed, chen)] == [403, 200]


@pytest.mark.process
def test_an_imported_file_cannot_reach_another_teachers_table(server):
    reed, chen = invite(server, "Ms Reed")["key"], invite(server, "Mr Chen")["key"]
    hers, his = (Class(server, 3, new_lesson(server, key)) for key in (reed, chen))
    (her_table,), (his_table,) = (lesson.host("/start")["tables"] for lesson in (hers, his))
    hers.change("S0", name="Unforgettable")
    exported = ok(server.get(f"/api/rooms/{his.id}/export", chen))
    ok(server.request("DELETE", f"/api/rooms/{his.id}", chen))
    exported["rooms"] = json.loads(json.dumps(exported["rooms"][:1]).replace(his_table, her_table))
    ok(server.post("/api/imports", exported, chen))
    version = ok(server.get(f"/api/tables/{her_table}", reed))["version"]
    for path in (his.path, f"{his.path}/wealth.csv", f"{his.path}/tables/{her_table}/turns"):
        assert "Unforgettable" not in server.get(path, chen).text
    ok(server.request("DELETE", f"/api/rooms/{his.id}", chen))
    assert ok(server.get(f"/api/tables/{her_table}", reed))["version"] == version


@pytest.mark.process
@pytest.mark.parametrize("how", ["POST /key", "DELETE /key", "DELETE "])
def test_a_key_that_ends_closes_its_cookie_and_its_open_socket(server, how):
    teacher = invite(server, "Ms Reed")
    lesson = new_lesson(server, teacher["key"])
    cookie = server.post("/api/host", {"key": teacher["key"]}).headers["set-cookie"].split(";")[0]
    url = f"ws://127.0.0.1:{server.port}/api/rooms/{lesson}/socket"
    with connect(url, additional_headers={"Cookie": cookie}, proxy=None) as socket:
        assert json.loads(socket.recv(60))["id"] == lesson
        method, path = how.split(" ")
        new = ok(server.request(method, f"/api/teachers/{teacher['id']}{path}", HOST_KEY))
        with pytest.raises(ConnectionClosed):
            assert socket.recv(60) == "{}"  # at most a heartbeat
            socket.recv(60)
    assert server.get("/api/lessons", teacher["key"]).status_code == 403
    assert server.get("/api/lessons", headers={"Cookie": cookie}).status_code == 401
    assert server.post("/api/host", {"key": teacher["key"]}).status_code == 403
    assert lessons_of(server, HOST_KEY)[lesson] == ("Ms Reed" if path else None)
    if new:
        assert lessons_of(server, new["key"]) == {lesson: None}


@pytest.mark.process
def test_an_invitation_that_is_sent_twice_makes_one_teacher(server):
    again = {"Idempotency-Key": "once"}
    made = [server.post("/api/teachers", {"name": "Twice"}, HOST_KEY, headers=again) for _ in "12"]
    listed = ok(server.get("/api/teachers", HOST_KEY))
    assert [teacher["name"] for teacher in listed].count("Twice") == 1
    assert ok(server.get("/api/host", ok(made[1])["key"]))["name"] == "Twice"


@pytest.mark.process
def test_a_plan_is_private_until_it_is_shared_and_then_only_its_teacher_changes_it(server):
    reed, chen = invite(server, "Ms Reed")["key"], invite(server, "Mr Chen")["key"]
    plan = ok(server.post("/api/library/plan", PLAN, reed))
    path = f"/api/library/plan/{plan['id']}"

    def tries():
        replies = [server.request(verb, path, chen, json={}) for verb in ("GET", "POST", "DELETE")]
        return [reply.status_code for reply in replies]

    assert (ok(server.get("/api/library/plan", chen)), tries()) == ([], [404, 404, 404])
    ok(server.post(path, {"shared": True}, reed))
    (seen,) = ok(server.get("/api/library/plan", chen))
    assert (seen["by"], seen["mine"], seen["body"]) == ("Ms Reed", False, plan["body"])
    assert tries() == [200, 403, 403]
    ok(server.post(path, {"shared": False}, reed))
    assert tries() == [404, 404, 404]


def test_the_library_keeps_its_rules(tmp_path, database, monkeypatch):
    monkeypatch.setattr(library, "DOCUMENTS_OF_A_KIND", 1)

    async def refusal(call):
        with pytest.raises(Refusal) as refused:
            await call
        return refused.value.code

    async def scene(shelf):
        saved = await shelf.add("class", "3B", {"ids": ["Unforgettable"]}, once="a")
        assert await shelf.add("class", "3B", {}, once="a") == saved
        assert await refusal(shelf.add("class", "3C", {})) == "library_full"
        assert await refusal(shelf.add("era", "Big", {"text": "x" * 300_000})) == "too_large"
        assert await refusal(shelf.update("class", saved.id, shared=True)) == "not_shareable"
        assert (await shelf.update("class", saved.id, title="3C", version=1)).version == 2
        stale = shelf.update("class", saved.id, title="3D", version=1)
        assert await refusal(stale) == "document_changed"
        assert await refusal(shelf.get("plan", saved.id)) == "no_document"
        await shelf.delete("class", saved.id)
        assert await shelf.list("class") == []

    with Store(tmp_path, database) as store:
        asyncio.run(scene(library.Library(store, "reed")))
        assert not [file for file in tmp_path.iterdir() if b"Unforgettable" in file.read_bytes()]


@pytest.mark.process
def test_old_lessons_are_deleted_counting_from_their_last_change(tmp_path, database):
    with ForkedServer(tmp_path, "--database", database) as server:
        key = invite(server, "Ms Reed")["key"]
        ancient, old, in_use = (new_lesson(server, key) for _ in range(3))
        Class(server, 3, in_use).host("/start")
        ok(server.post("/api/retention", {"days": 100}, HOST_KEY))
        server.stop()
        with Store(server.data, database) as store, store.engine.begin() as connection:
            for room, days in ((ancient, 101), (old, 31), (in_use, 101)):
                age = f"updated = updated - {days * 86400}"
                connection.exec_driver_sql(f"UPDATE rooms SET {age} WHERE id = '{room}'")
        server.start()
        until(lambda: lessons_of(server, key).keys() == {old, in_use})
        # A lesson leaves the list when its deletion begins, and the count when that has ended.
        settled = {"days": 100, "would_delete": 1}
        until(lambda: ok(server.get("/api/retention?days=30", HOST_KEY)) == settled)
        ok(server.post("/api/retention", {"days": 30}, HOST_KEY))
        assert lessons_of(server, key).keys() == {in_use}
        assert ok(server.get("/api/host", key))["delete_after_days"] == 30


@pytest.mark.process
def test_no_key_can_be_read_from_the_database(server):
    key = invite(server, "Ms Reed")["key"]
    cookie = server.post("/api/host", {"key": key}).cookies["manyfew_host"]
    with closing(sqlite3.connect(server.data / "manyfew.db")) as database:
        dump = "".join(database.iterdump())
    assert ("Ms Reed" in dump, key in dump, cookie in dump) == (True, False, False)


class TestPages:
    def test_a_laptop_with_one_teacher_shows_nothing_of_this(self, own_server, devices):
        page = devices.open(own_server, "/", host=True)
        with page.expect_response("**/api/host"):
            page.goto("/host")
        page.wait_for_load_state("networkidle")
        for words in ("administrator", "sign out", "invite"):
            assert words not in page.inner_text("main").lower()
        assert not ok(own_server.post("/api/library/plan", PLAN, HOST_KEY))["shareable"]

    def test_the_administrator_invites_a_teacher_and_revokes_the_link(self, server, devices):
        admin = devices.open(server, "/teachers", host=True, size=PHONE)
        admin.get_by_label("Invite a teacher").fill("Dr <b>Okafor</b>")
        admin.get_by_role("button", name="Make their link").click()
        link = admin.get_by_label("Their link").input_value()
        admin.get_by_role("button", name="Done").click()
        teacher = devices.open(server, link)
        teacher.get_by_text("Help and settings").click()
        expect(teacher.get_by_text("Signed in as Dr <b>Okafor</b>")).to_be_visible()
        assert "key" not in teacher.url

        row = admin.get_by_role("listitem").filter(has_text="Okafor")
        row.get_by_role("button", name="Revoke").click()
        admin.get_by_role("button", name="Revoke it").click()
        expect(row).to_contain_text("Link revoked")
        teacher.reload()
        expect(teacher.get_by_role("button", name="Sign in")).to_be_visible()

        row.get_by_role("button", name="New link").click()
        assert admin.get_by_label("Their link").input_value() != link
        admin.get_by_role("button", name="Done").click()
        for ask, agree in (("Revoke", "Revoke it"), ("Delete their data", "Delete it all")):
            row.get_by_role("button", name=ask).click()
            expect(admin.get_by_role("dialog")).to_contain_text("Dr <b>Okafor</b>?")
            admin.get_by_role("button", name=agree).click()
        expect(row).to_have_count(0)

        admin.get_by_label("Days to keep them").fill("45")
        admin.get_by_role("button", name="Save").click()
        expect(admin.get_by_text("deleted 45 days after")).to_be_visible()
        assert (axe_findings(admin), scrolls_sideways(admin)) == ([], False)
