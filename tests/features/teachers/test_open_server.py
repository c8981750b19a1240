"""A server on which anybody may start teaching."""

import io
import json
import zipfile
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from manyfew.rooms import casual, quotas, staff
from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.forking import ForkedServer
from tests.inline import InlineServer
from tests.lessons import Class, ok
from tests.serving import HOST_KEY

DAY = 86400
PLAN = {"title": "Short", "body": {"rounds": 2}}


@pytest.fixture
def opened(tmp_path):
    """Starts an open server on the test's data."""
    with ExitStack() as stack:
        yield lambda **more: stack.enter_context(InlineServer(tmp_path, is_open=True, **more))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MANYFEW_WORD", "Blue Heron")
        running = ForkedServer(tmp_path_factory.mktemp("open"), "--open")
        with running:
            patch.undo()
            yield running
    assert "Traceback" not in running.output, running.output


def start_teaching(app, name="Ms Reed", **body):
    return ok(app.post("/api/teachers", {"name": name, **body}))["key"]


def new_class(app, key, students=0, **plan):
    plan = {"title": "3B", "pace": 0, "seed": 1} | plan
    return Class(app, students, ok(app.post("/api/lessons", plan, key))["id"])


def code_of(reply):
    return reply.json().get("code") if reply.is_error else None


def test_anybody_gets_a_key_that_opens_only_their_own(opened):
    app = opened()
    retry = {"Idempotency-Key": "1"}
    reed, chen = (ok(app.post("/api/teachers", {"name": "T"}, headers=retry))["key"] for _ in "12")
    lesson = new_class(app, reed)
    assert [code_of(app.get(lesson.path, key)) for key in (reed, chen)] == [
        None,
        "another_teachers",
    ]
    assert code_of(app.get("/api/teachers", reed)) == "admin_only"


@pytest.mark.parametrize(("word", "code"), [("", "admin_only"), ("heron", None)])
def test_teachers_share_plans_only_where_a_word_keeps_strangers_out(opened, word, code):
    app = opened(word=word)
    key = start_teaching(app, word=word)
    plan = ok(app.post("/api/library/plan", PLAN, key))
    assert plan["shareable"] == bool(word)
    assert code_of(app.post(f"/api/library/plan/{plan['id']}", {"shared": True}, key)) == code


def test_the_shared_word_forgives_case_and_cannot_be_guessed_quickly(opened):
    app = opened(word="Blue Heron")
    key = start_teaching(app, word=" blue heron")
    assert code_of(app.post("/api/teachers", {"name": "X"})) == "wrong_word"
    guess = {"name": "X", "word": "Red Heron"}
    codes = {code_of(app.post("/api/teachers", guess, key)) for _ in range(45)}
    assert codes == {"wrong_word", "too_many"}
    assert code_of(app.post("/api/teachers", guess | {"word": "Blue Heron"})) == "too_many"
    ok(app.post("/api/teachers", {"name": "Invited"}, HOST_KEY))
    app.sleep(31)
    start_teaching(app, word="Blue Heron")


@pytest.mark.process
def test_one_address_makes_only_so_many_teachers_whatever_key_it_shows(server):
    def code_from(address, key=None):
        proxy = {"X-Forwarded-For": address, "X-Forwarded-Proto": "https"}
        body = {"name": "T", "word": "blue heron"}
        return code_of(server.post("/api/teachers", body, key, headers=proxy))

    assert [code_from(f"2001:db8::{n}") for n in range(61)] == [None] * 60 + ["too_many"]
    assert code_from("2001:db8::1", start_teaching(server, word="blue heron")) == "too_many"
    assert code_from("2001:db8:1::1") is None


def test_on_a_full_server_only_a_teacher_who_has_long_kept_nothing_makes_way(opened, monkeypatch):
    monkeypatch.setattr(staff, "TEACHER_LIMIT", 3)
    app = opened()
    keys = [start_teaching(app) for _ in range(3)]
    new_class(app, keys[0])
    ok(app.post("/api/library/plan", PLAN, keys[1]))
    assert code_of(app.post("/api/teachers", {"name": "X"})) == "staff_full"
    app.jump(8 * DAY)
    start_teaching(app)
    assert [app.get("/api/host", key).is_success for key in keys] == [True, True, False]


def test_a_teacher_replaces_their_own_link(opened):
    app = opened()
    lesson = new_class(app, old := start_teaching(app))
    new = ok(app.post("/api/account/key", token=old))["key"]
    assert [app.get(lesson.path, key).status_code for key in (old, new)] == [403, 200]
    for other in (None, old, lesson.join("Ada"), HOST_KEY):
        assert app.post("/api/account/key", token=other).status_code in (401, 403)
        assert app.request("DELETE", "/api/account", other).status_code in (401, 403)


def test_a_teacher_takes_all_their_data_away_and_deletes_it(opened, database):
    app = opened(database=database)
    reed, chen = start_teaching(app, "Unforgettable"), start_teaching(app)
    mine, theirs = new_class(app, reed, 3, title="../Unforgettable"), new_class(app, chen)
    mine.host("/start")
    ok(app.post("/api/library/plan", PLAN | {"title": "Unforgettable"}, reed))
    taken = zipfile.ZipFile(io.BytesIO(app.get("/api/account/export", reed).content))
    lesson, plan = taken.namelist()
    assert lesson == f"lesson/Unforgettable-{mine.id}.manyfew.json"

    ok(app.request("DELETE", "/api/account", reed))
    assert app.get("/api/host", reed).status_code == 403
    assert code_of(app.post("/api/join", {"code": mine.code, "name": "Late"})) is not None
    assert [each["id"] for each in ok(app.get("/api/lessons", HOST_KEY))] == [theirs.id]
    files = (file for file in app.data.parent.rglob("*") if file.is_file())
    assert not [file for file in files if b"Unforgettable" in file.read_bytes()]

    assert ok(app.post("/api/imports", json.loads(taken.read(lesson)), chen))["id"] == mine.id
    assert ok(app.post("/api/library/plan", json.loads(taken.read(plan)), chen))["mine"]


def test_old_lessons_go_on_the_date_that_their_teacher_is_shown(opened):
    app = opened()
    lesson = new_class(app, key := start_teaching(app))
    app.jump(30 * DAY)
    lesson.join("Ada")
    (listed,) = ok(app.get("/api/lessons", key))
    assert listed["deleted_on"] == pytest.approx(app.now() + 180 * DAY, abs=60)
    for days, left in ((179, 1), (2, 0)):
        app.sleep(1000)  # until the idle lesson has left memory
        app.jump(days * DAY)
        app.sleep(601)
        assert len(ok(app.get("/api/lessons", key))) == left


def test_opening_a_server_deletes_none_of_its_old_lessons_unannounced(tmp_path, opened):
    with InlineServer(tmp_path) as closed:
        closed.jump(-400 * DAY)
        Class(closed)
    app = opened()
    app.sleep(601)
    (listed,) = ok(app.get("/api/lessons", HOST_KEY))
    assert listed["deleted_on"] > app.now() + 179 * DAY
    ok(app.post("/api/retention", {"days": None}, HOST_KEY))
    app.stop()
    assert ok(app.start().get("/api/lessons", HOST_KEY))[0]["deleted_on"] is None


def test_a_teacher_keeps_only_so_many_lessons(opened, monkeypatch):
    monkeypatch.setattr(quotas, "LESSONS", 2)
    app = opened()
    greedy = start_teaching(app)
    gone, _ = new_class(app, greedy), new_class(app, greedy)
    file = ok(app.get(f"/api/rooms/{gone.id}/export", greedy))
    ok(app.request("DELETE", f"/api/rooms/{gone.id}", greedy))
    new_class(app, greedy)
    assert code_of(app.post("/api/lessons", {"title": "3"}, greedy)) == "lesson_quota"
    assert code_of(app.post("/api/imports", file, greedy)) == "lesson_quota"
    new_class(app, start_teaching(app))


def test_storage_stops_new_lessons_first_and_play_later(opened, monkeypatch, database):
    monkeypatch.setattr(quotas, "MEGABYTES", 1)
    monkeypatch.setattr(quotas, "MEGABYTES_IN_PLAY", 2)
    app = opened(database=database)
    greedy, modest = start_teaching(app), start_teaching(app)
    lesson, spare = new_class(app, greedy), new_class(app, greedy)
    file = ok(app.get(f"/api/rooms/{spare.id}/export", greedy))
    ok(app.request("DELETE", f"/api/rooms/{spare.id}", greedy))
    file["rooms"][0]["events"] = [{"type": "note", "text": "x" * 1000}] * 1100
    assert code_of(app.post("/api/imports", file, greedy)) == "storage_quota"
    monkeypatch.setattr(quotas, "MEGABYTES", 3)
    ok(app.post("/api/imports", file, greedy))
    monkeypatch.setattr(quotas, "MEGABYTES", 1)
    assert code_of(app.post("/api/lessons", {"title": "3"}, greedy)) == "storage_quota"
    lesson.join("Ada")
    monkeypatch.setattr(quotas, "MEGABYTES_IN_PLAY", 1)
    assert code_of(app.post("/api/join", {"code": lesson.code, "name": "Bo"})) == "storage_quota"
    new_class(app, modest, 3).host("/start")
    ok(app.request("DELETE", f"/api/rooms/{spare.id}", greedy))
    lesson.join("Bo")


@pytest.mark.slow
def test_a_greedy_teacher_gets_only_their_share_of_work_and_the_class_beside_plays_on(
    opened, monkeypatch
):
    monkeypatch.setattr(quotas, "WORK_BURST_SECONDS", 0.4)
    app = opened()
    greedy, store = start_teaching(app), app.site.registry.store
    plan = {"eras": ["communism"], "rounds": 1000, "timer": 0.1}
    endless = [new_class(app, greedy, 12, **plan) for _ in range(3)]
    for lesson in endless:
        lesson.host("/start")

    def actions():
        return sum(table.version for lesson in endless for table in store.children(lesson.id))

    app.sleep(3)
    before, start = actions(), app.now()
    beside = new_class(app, start_teaching(app), 6, rounds=1, timer=None)
    beside.host("/start")
    beside.play_until(era="socialism")
    app.sleep(2)
    rate = (actions() - before) / (app.now() - start)
    allowed = quotas.WORK_SHARE / quotas.SECONDS_AN_ACTION
    assert allowed / 2 < rate < allowed * 1.1


@pytest.mark.process
@pytest.mark.parametrize(
    "afar",
    [
        {"X-Forwarded-For": "192.0.2.7"},
        {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "http"},
        {"Host": "games.example"},
    ],
)
def test_nothing_but_the_health_check_answers_plain_http_from_afar(server, afar):
    lesson = new_class(server, HOST_KEY, 1)
    for reply in (
        server.get("/", headers=afar),
        server.get("/api/me", lesson.tokens["S0"], headers=afar),
        server.post("/api/host", {"key": HOST_KEY}, headers=afar),
        server.post("/api/join", {"code": lesson.code, "name": "Ada"}, headers=afar),
    ):
        assert (code_of(reply), "set-cookie" in reply.headers) == ("https_only", False)
    ok(server.get("/healthz", headers=afar))
    safe = server.get("/", headers=afar | {"X-Forwarded-Proto": "https"})
    assert "Secure" in safe.headers["set-cookie"] and safe.headers["strict-transport-security"]


@pytest.mark.process
def test_a_socket_needs_https_too(server):
    url = f"ws://127.0.0.1:{server.port}/api/rooms/{new_class(server, HOST_KEY).id}/socket"
    headers = {"Authorization": f"Bearer {HOST_KEY}", "X-Forwarded-For": "192.0.2.7"}
    with pytest.raises(InvalidStatus):
        connect(url, additional_headers=headers, proxy=None)
    with connect(url, additional_headers=headers | {"X-Forwarded-Proto": "https"}, proxy=None):
        pass


def test_a_new_teacher_starts_replaces_their_link_and_leaves(server, devices):
    page = devices.open(server, "/host", size=PHONE)
    page.get_by_label("Your name").fill("Ms Reed")
    page.get_by_label("shared word").fill("blue heron")
    assert (axe_findings(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Start teaching").click()
    first = page.get_by_label("Your private link").input_value().partition("#key=")[2]
    new_class(server, first)
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_text("Will be deleted on").first).to_be_visible()
    assert "Start teaching" not in page.request.get("/this-computer").text()

    page.goto("/account")
    page.get_by_role("button", name="Make a new link").click()
    page.get_by_role("button", name="Replace it").click()
    second = page.get_by_label("Your private link").input_value().partition("#key=")[2]
    assert [server.get("/api/host", key).is_success for key in (first, second)] == [False, True]
    page.get_by_role("button", name="Done").click()
    assert (axe_findings(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Delete all my data").click()
    page.get_by_role("button", name="Delete it all").click()
    expect(page.get_by_text("All your data has been deleted.")).to_be_visible()
    assert server.get("/api/host", second).is_error


@pytest.mark.parametrize("limit", ["OPEN_GAMES", "STORED_GAMES"])
def test_one_address_cannot_use_up_the_casual_games(opened, monkeypatch, limit):
    monkeypatch.setattr(casual, limit, 4)
    app = opened()
    body = {"players": [{"name": name} for name in ("Ada", "Bo", "Cy")]}
    tokens = [ok(app.post("/api/tables", body))["seats"][0]["token"] for _ in range(2)]
    for token in (None, *tokens, start_teaching(app)):
        assert app.post("/api/tables", body, token).json()["code"] == "too_many_games"
    monkeypatch.setattr(app._http._transport, "client", ("::1", 1))
    ok(app.post("/api/tables", body))
