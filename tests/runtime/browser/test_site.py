"""The browser edition, from a plain file server under a sub-path. Each start of Python costs
seconds, so the tests share them."""

import io
import os
import re
import shutil
import time

import openpyxl
import pytest
from playwright.sync_api import expect

from manyfew.chess import Board
from manyfew.chess.engine import Engine
from manyfew.chess.engine.levels import LAST_BROWSER_LEVEL
from manyfew.runtime.browser.runtime import BrowserRuntime
from tests.absent import needs, served
from tests.browsing import LAPTOP, axe_findings, started
from tests.coursework import marking, rows_of, save_class
from tests.features.projector_only.test_screen import choose, enter, go_on_until
from tests.firefox import PROGRAM, firefox
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.static_site import (
    LATE_PACKS,
    SUB_PATH,
    FileServer,
    InFrame,
    Profile,
    fetch,
    go,
    keep_late_packs,
)
from tests.tables import answer, new_table, next_question, play_until, view

pytestmark = pytest.mark.browser

PAGES = "/ /economy /economy/rules /chess /chess/learn /chess/puzzles /chess/analysis /eras /lab"
TEACHERS_PAGES = "/host /classes /guide /pack /privacy"
REGISTRATION = "navigator.serviceWorker.ready"
# The journal is emptied last, so by then the database holds a change that must be undone.
HANG_IN_A_COMMIT = """() => {
    FileSystemSyncAccessHandle.prototype.truncate = () => { console.log("hanging"); for (;;); };
}"""
NEEDS_A_SERVER = re.compile(r"/(join|teachers|account|room-check|this-computer)$")


@pytest.fixture(scope="module")
def offline(playwright, site_files, tmp_path_factory):
    """The app in a browser that has been to the site once. The file server has since stopped."""
    with Profile(playwright, tmp_path_factory.mktemp("profile")) as profile:
        with FileServer(site_files) as files:
            frame = profile.open(f"{files.url}/host")
            assert frame.page.url == f"{files.url}/#/host"
            late = re.compile("|".join(LATE_PACKS))
            sent = [site_files / path[1:] for path, _ in files.requests if not late.search(path)]
            assert 5e6 < sum(file.stat().st_size for file in sent if file.is_file()) < 12e6
            keep_late_packs(frame)
        assert [request for request in files.requests if request[1] >= 400] == []
        yield frame
        assert [url for url in profile.requests if not url.startswith((files.url, "blob:"))] == []
        assert [error for error in profile.errors if "a status of 4" not in error] == []


def wait(frame, check):
    """As `until`, at a pace that leaves the browser time to work."""
    return until(lambda: frame.wait_for_timeout(200) or check(), 120)


def test_every_page_opens_in_both_languages_and_offers_nothing_that_needs_a_server(offline):
    for language, other in (("en", "Español"), ("es", "English")):
        for path in served(f"{PAGES} {TEACHERS_PAGES}".split()):
            go(offline, path)
            assert offline.evaluate("document.documentElement.lang") == language
            targets = offline.evaluate("[...document.links].map((link) => link.href)")
            assert [*filter(NEEDS_A_SERVER.search, targets)] == []
            assert not offline.locator(".code-form, [value=friend]").count()
        offline.get_by_role("button", name=other).click()
        with offline.expect_navigation():
            offline.get_by_role("dialog").get_by_text(other).click()


def test_workbooks_and_old_encodings_are_read_with_no_network(offline):
    (book := openpyxl.Workbook()).active.append(["José Núñez"])
    book.save(workbook := io.BytesIO())
    for file in (workbook.getvalue(), "José Núñez".encode("utf-16")):
        listed = ok(InFrame(offline).post("/api/class-lists", content=file))
        assert [student["name"] for student in listed["students"]] == ["José Núñez"]
    lesson = Class(InFrame(offline), table_devices=True)
    reply = InFrame(offline).post(f"{lesson.path}/hand-ins", content="No code".encode("utf-16"))
    assert reply.status_code == 400


@needs("paper", "archive")
def test_set_up_and_the_consoles_menu_offer_only_what_works_without_a_device_each(offline):
    go(offline, "/host").get_by_text("More options").click()
    expect(offline.get_by_text("Real dice")).to_be_visible()
    expect(offline.get_by_text("made-up nicknames")).to_be_hidden()
    offline.get_by_label("Plan", exact=True).select_option("chess")
    expect(offline.locator("#open")).to_have_text("Show the board")
    offline.get_by_label("Plan", exact=True).select_option("one-period")
    for equipment in ("table_devices", "paper"):
        console = f"/host/{Class(InFrame(offline), **{equipment: True}).id}"
        go(offline, f"{console}/projector").get_by_text(
            re.compile("each table|on paper")
        ).wait_for()
        go(offline, console)
        offline.get_by_role("link", name=re.compile("Hand-ins|Paper kit")).wait_for()
        offline.get_by_role("button", name="Menu").click()
        cards = offline.get_by_role("dialog").locator(".card :is(h2, h3)")
        expect(cards).to_have_text(["Exit tickets", "Played elsewhere", "This lesson"])
    go(offline, "/host").get_by_text("More options").click()
    reminder = offline.get_by_label("Save a copy")
    expect(reminder).to_be_visible()
    button = offline.locator("#open").bounding_box
    wait(offline, lambda: button()["y"] + button()["height"] <= reminder.bounding_box()["y"])


@needs("projector_only")
def test_teams_play_on_the_projector_by_keyboard_to_the_debrief(offline):
    plan = {"projector_only": True, "recommended": True, "eras": ["capitalism"], "rounds": 1}
    lesson = Class(InFrame(offline), **plan)
    go(offline, f"/host/{lesson.id}/teams")
    for label in ("4 teams", "Start"):
        choose(offline, label)
    assert go_on_until(offline, "closed") >= {"choices", "roll"}
    for label in ("Vote", "Continue"):
        choose(offline, label)
    enter(offline, 9)
    choose(offline, "Open the debrief")
    expect(offline.locator("#story")).to_contain_text("9 of 9 votes")


def test_links_carry_any_page_and_the_tab_follows_the_frame(offline):
    tab, path = offline.page, "/chess/analysis?a=%23%2F#plan=b-c_d"
    go(offline, "/economy")
    link = InFrame(offline).url + BrowserRuntime(None, None).entrance(path)
    with offline.expect_navigation():
        tab.goto(link)
    assert offline.url == InFrame(offline).url + path
    started(offline).get_by_role("link", name="Many or Few").click()
    expect(tab).to_have_url(f"{InFrame(offline).url}/")
    offline.evaluate("history.back()")
    expect(tab).to_have_url(link)
    expect(tab).to_have_title(started(offline).title())


def test_the_computer_plays_the_servers_moves_at_each_level_offered(offline):
    options = go(offline, "/chess").locator("[name=level] option")
    assert options.count() == LAST_BROWSER_LEVEL
    for level in range(1, LAST_BROWSER_LEVEL + 1):
        game = fetch(offline, "/api/chess/games", {"level": level, "seed": 7})["id"]
        fetch(offline, f"/api/chess/games/{game}/moves", {"move": "e2e4", "ply": 0})
        path = f"/api/rooms/{game}"
        (reply,) = wait(offline, lambda path=path: fetch(offline, path)["plies"][1:])
        (board := Board()).push_uci("e2e4")
        assert reply["uci"] == Engine().play(board, level, seed=7 + 1).move.uci()


def test_a_game_goes_on_beside_the_lab_and_ends_as_on_a_server(offline, app):
    here = InFrame(offline)
    run = fetch(offline, "/api/lab/runs", {"games": 5000})["id"]
    states = []
    for server in (here, app):
        table, tokens = new_table(server, rounds=1, eras=["feudalism", "capitalism"])
        play_until(server, table, tokens)
        states.append(view(server, table, tokens[0])["state"])
    assert states[0] == states[1]
    assert here.get(f"/api/lab/runs/{run}").status_code == 409  # still playing
    ok(here.request("DELETE", f"/api/lab/runs/{run}"))

    def summary(server):
        run = ok(server.post("/api/lab/runs", {"games": 5, "rounds": 1}))["id"]
        return until(lambda: (it := server.get(f"/api/lab/runs/{run}")).is_success and it.json())

    assert summary(here) == summary(app)


@needs("archive")
def test_a_teacher_rehearses_marks_and_saves_a_file_that_a_server_imports(offline, app, tmp_path):
    here, tab = InFrame(offline), offline.page
    listed = here.request(
        "POST", "/api/class-lists", content="José Núñez\nZoë Ruiz".encode("cp1252")
    )
    save_class(here, "3B", [{"name": each["name"]} for each in ok(listed)["students"]])
    lesson = Class(here, rounds=1, eras=["capitalism"], pretend_students=7)
    lesson.host("/rehearsal", speed=100)
    lesson.host("/start")
    wait(offline, lambda: all(person["ticket"] for person in marking(lesson).values()))
    assert go(offline, f"/debrief/{lesson.id}").locator("svg").count() > 1

    go(offline, f"/host/{lesson.id}/marking")
    save = offline.get_by_role("link", name="Save everything as a file")
    with tab.expect_download():
        save.click()
    expect(save).to_be_hidden()
    unmarked = rows_of(lesson)
    offline.get_by_role("button", name="3", exact=True).first.click()
    wait(offline, lambda: rows_of(lesson) != unmarked)
    expect(save).to_be_visible()  # since the mark is in no file
    with tab.expect_download() as download:
        save.click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    ok(app.request("POST", "/api/imports", HOST_KEY, content=file.read_bytes()))
    assert rows_of(Class(app, id=lesson.id)) == rows_of(lesson)
    (saved,) = ok(app.get("/api/library/class", HOST_KEY))
    assert [student["name"] for student in saved["body"]["students"]] == ["José Núñez", "Zoë Ruiz"]
    ok(here.request("DELETE", f"/api/rooms/{lesson.id}"))
    go(offline, "/host").set_input_files("#import", file)
    expect(offline.get_by_role("dialog")).to_contain_text("were here already")
    assert rows_of(lesson) == rows_of(Class(app, id=lesson.id))


def test_no_move_is_lost_to_tabs_a_full_disk_a_kill_or_an_update(playwright, site_files, tmp_path):
    root = shutil.copytree(site_files, tmp_path / "www")

    def move(frame):
        """Answer one question, and return the version that was then shown."""
        question, token = next_question(InFrame(frame), table, tokens)
        ok(answer(InFrame(frame), table, token, question))
        return version(frame)

    def version(frame):
        return view(InFrame(frame), table, tokens[0])["version"]

    def releases(frame):
        return frame.evaluate("caches.keys()")

    with FileServer(root) as files:
        profile = Profile(playwright, tmp_path / "profile")
        first = profile.open(f"{files.url}/")
        table, tokens = new_table(InFrame(first))
        second = profile.open(f"{files.url}/tables/{table}")
        shown = [move(first), move(second)]
        assert version(first) == shown[1] > shown[0]

        devtools = profile.context.new_cdp_session(second.page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        first.page.close()
        assert version(second) == shown[1]

        origin = {"origin": files.url.removesuffix(f"/{SUB_PATH}")}
        devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
        while (reply := InFrame(second).post("/api/lessons", {"title": "3B"})).is_success:
            pass  # the browser had already granted the files some room
        assert "is full" in reply.json()["detail"]
        devtools.send("Storage.overrideQuotaForOrigin", origin)

        worker = root / SUB_PATH / "service-worker.js"
        (old,) = releases(second)
        worker.write_text(worker.read_text().replace(old.split()[1], "newer"))
        second.evaluate(f"{REGISTRATION}.then((it) => it.update()).then(() => 0)")
        wait(
            second,
            lambda: second.evaluate(f"{REGISTRATION}.then((it) => !!it.waiting)"),
        )
        last = move(second)
        assert old in releases(second)
        (python,) = second.page.workers
        python.evaluate(HANG_IN_A_COMMIT)
        with profile.context.expect_console_message(lambda message: message.text == "hanging"):
            second.evaluate("""void fetch("../api/chess/games", { method: "POST", body: "{}",
                headers: { "Content-Type": "application/json" } })""")
        profile.kill()

    with Profile(playwright, tmp_path / "profile") as profile:
        frame = profile.open(f"{files.url}/#/tables/{table}")
        expect(frame.locator(".board")).to_be_visible()
        assert version(frame) == last and move(frame) > last
        assert "chess" not in [room["kind"] for room in fetch(frame, "/api/rooms")]
        assert releases(frame) == [f"{files.url}/ newer"]


OLD = {"user_agent": "Mozilla/5.0 (X11; CrOS x86_64) Chrome/103.0.0.0"}
PRIVATE = """navigator.storage.getDirectory = () =>
    Promise.reject(new DOMException("", "SecurityError"))"""


@pytest.mark.parametrize(
    ("options", "script", "words"),
    [
        (OLD, "", "This browser is too old"),
        (OLD | {"locale": "es-MX"}, "", "Este navegador es demasiado antiguo"),
        ({}, PRIVATE, "a window that is not private"),
    ],
    ids=["old", "old in Spanish", "private"],
)
def test_a_browser_that_cannot_run_it_is_told_why(
    playwright, site_files, tmp_path, options, script, words
):
    with FileServer(site_files) as files, Profile(playwright, tmp_path, **options) as profile:
        profile.context.add_init_script(script)
        (tab := profile.context.new_page()).goto(f"{files.url}/")
        expect(tab.get_by_role("alert")).to_contain_text(words)
    assert not [path for path, _ in files.requests if "/packs/" in path]


def test_the_home_page_shows_before_python_and_a_broken_download_is_named(
    playwright, site_files, tmp_path
):
    root = shutil.copytree(site_files, tmp_path / "www", ignore=shutil.ignore_patterns("*.data"))
    with FileServer(root) as files, Profile(playwright, tmp_path / "profile") as profile:
        (tab := profile.context.new_page()).goto(f"{files.url}/")
        home = tab.frame_locator("#preview")
        expect(home.get_by_role("heading", name="Economic Systems")).to_be_visible()
        expect(tab.get_by_role("alert")).to_contain_text("The download stopped")
        assert axe_findings(tab) == []


def test_both_games_are_played_in_firefox(site_files, tmp_path):
    if not PROGRAM and not os.environ.get("CI"):
        pytest.skip("Firefox is not installed")

    def press_until(selectors, goal):
        until(lambda: tab.count(goal) or (any(map(tab.click, selectors)), time.sleep(0.5))[1], 200)

    with firefox(tmp_path) as tab:
        with FileServer(site_files) as files:
            tab.open(f"{files.url}/", LAPTOP)
            until(lambda: tab.count("#app:not([hidden])") and not tab.count("#preview"), 200)
            until(lambda: any("numpy" in path for path, _ in files.requests))
            time.sleep(1)
        tab.enter_frame()
        press_until(["#quick-game"], ".board")
        press_until(["dialog[open] .onward"], ".asking button:enabled")
        tab.evaluate("top.location.hash = '/chess'")
        press_until(["form button.primary:enabled"], '[data-square="e2"].movable')
        time.sleep(0.5)
        assert tab.click('[data-square="e2"]') and tab.click('[data-square="e4"]')
        until(lambda: tab.count(".moves button") == 2, 100)
