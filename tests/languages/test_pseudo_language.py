"""A lesson and a chess game in a made-up language. Any English, or a broken layout, fails."""

import re

import pytest
from playwright.sync_api import expect

from manyfew.features.lesson.nicknames import BOT_NAMES
from tests.absent import served
from tests.browsing import LAPTOP, PHONE, scrolls_sideways, started
from tests.features.chess.hands import sheet, start, tap
from tests.languages.pseudo import CODE, write_language
from tests.lessons import Class
from tests.serving import HOST_KEY, Server, until
from tests.web.playing import press_next

# Hidden text counts too, since a fold or a screen reader will show it.
TEXTS = """() => {
    const found = [document.title];
    const foreign = "script, style, noscript, code, kbd, .code, [translate=no], body [lang]";
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        if (!texts.currentNode.parentElement.closest(foreign)) found.push(texts.currentNode.data);
    }
    for (const name of ["aria-label", "title", "alt", "placeholder"]) {
        for (const element of document.querySelectorAll(`[${name}]`)) {
            if (!element.closest(foreign)) found.push(element.getAttribute(name));
        }
    }
    return found;
}"""
CLIPPED = """() => [...document.querySelectorAll("button, .button, h1, h2")]
    .filter((it) => it.clientWidth > 1 && it.scrollWidth > it.clientWidth + 2)
    .filter((it) => getComputedStyle(it).textOverflow !== "ellipsis" && !it.matches(".square"))
    .map((it) => it.textContent)"""
# Names, addresses, codes, files and chess notation are the same in every language.
NO_LANGUAGE = re.compile(
    rf"Many or Few|\b(Many|Few|{'|'.join(BOT_NAMES)}|Ada|Eli|Fay|Gus|Hal)\b|https?://\S+|\S*\d\S*"
    r"|\b[A-Z]{6}\b|\w+\.csv"
)
PAGES = (
    *("/", "/join", "/economy", "/economy/rules", "/eras", "/lab", "/host", "/guide", "/pack"),
    *("/paper", "/paper?game=chess"),
    *("/classes", "/teachers", "/this-computer", "/room-check", "/nowhere"),
    *("/chess", "/chess/rules", "/chess/learn", "/chess/puzzles", "/chess/analysis"),
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    write_language(folder := tmp_path_factory.mktemp("languages"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MANYFEW_LANGUAGES", str(folder))
        with Server(tmp_path_factory.mktemp("pseudo")) as running:
            yield running
    assert "Traceback" not in running.output, running.output


class Faults(dict):
    """What is wrong, with the page where it was first seen."""

    def look_at(self, page):
        place = re.sub(r"http://[^/]+", "", page.url)
        for text in page.evaluate(TEXTS):
            if re.search("[A-Za-z]{3}", NO_LANGUAGE.sub("", text)):
                self.setdefault(" ".join(text.split())[:120], place)
        for text in page.evaluate(CLIPPED):
            self.setdefault(f"clipped: {text[:60]}", place)
        if scrolls_sideways(page):
            self.setdefault(f"{place} scrolls sideways", place)

    def look_at_both_sizes(self, page):
        started(page)
        for size in (PHONE, LAPTOP):
            page.set_viewport_size(size)
            page.wait_for_timeout(300)
            self.look_at(page)

    def report(self):
        return "\n".join(f"{place}: {fault}" for fault, place in self.items())


def test_the_pages_that_need_no_game(server, devices):
    faults, page = Faults(), devices.open(server, host=True, locale=CODE)
    for path in served(PAGES):
        page.goto(path)
        faults.look_at_both_sizes(page)
    devices.expect_network_errors()
    assert not faults, faults.report()


def test_a_whole_lesson_beside_a_student_who_reads_english(server, devices):
    rules = {"work": True, "comeback": "next-round", "seed": 4, "timer": None}
    lesson, faults = Class(server, title="Τάξη", rounds=1, advance="host", **rules), Faults()
    console = devices.open(server, f"/host/{lesson.id}", host=True, locale=CODE)
    projector = devices.open(server, f"/host/{lesson.id}/projector", host=True, locale=CODE)
    student = devices.open(server, f"/class/{lesson.code}", size=PHONE, locale=CODE)
    neighbour = devices.open(server, f"/class/{lesson.code}")
    student.locator("main input").first.wait_for()
    faults.look_at(student)
    for page, name in ((student, "Άννα"), (neighbour, "Ζωή")):
        page.locator("main input").first.fill(name)
        page.keyboard.press("Enter")
        page.wait_for_url("**/lessons/*")
    lesson.join("Νίκος")

    def era_is_over():
        faults.look_at(student)
        for page in (student, neighbour):
            press_next(page)
        return lesson.step()["stage"] in ("between", "finished")

    control = "/start"
    while lesson.console()["stage"] != "finished":
        for page in (student, console, projector):
            faults.look_at(page)
        lesson.host(control)
        if control == "/start":
            expect(neighbour.locator(".era-bar")).to_contain_text("Feudalism")
        for page in (console, projector):
            faults.look_at(page)
        until(era_is_over, 200)
        control = "/next"

    student.reload()
    for page in (student, console, projector):
        faults.look_at_both_sizes(page)
    for page, path in (
        (student, f"/debrief/{lesson.id}/me"),
        (student, f"/lessons/{lesson.id}/ticket"),
        (console, f"/host/{lesson.id}/marking"),
        (console, f"/debrief/{lesson.id}"),
    ):
        page.goto(path)
        faults.look_at_both_sizes(page)
    console.emulate_media(media="print")  # which shows every chart
    faults.look_at(console)
    assert not faults, faults.report()


def test_a_chess_game(server, devices):
    faults, page = Faults(), devices.open(server, locale=CODE)
    game = start(page, server, level=1)
    tap(page, "e2e4")
    expect(sheet(page)).to_have_count(2)
    faults.look_at_both_sizes(page)
    assert server.post(f"/api/chess/games/{game['id']}/resign", {}, game["token"]).is_success
    page.locator('a[href*="analysis"]').first.wait_for()
    faults.look_at_both_sizes(page)
    assert not faults, faults.report()


@pytest.mark.process
@pytest.mark.parametrize(
    ("path", "body", "token"),
    [
        ("/api/join", {"code": "ZZZZZZ", "name": "Ζωή"}, None),
        ("/api/lessons", {}, None),
        ("/api/lessons", {"title": " "}, HOST_KEY),
        ("/api/tables", {"players": [{"name": "Ζωή" * 30}] * 3}, None),
    ],
)
def test_a_refusal_changes_its_words_and_keeps_its_code(server, path, body, token):
    english = server.post(path, body, token).json()
    other = server.post(path, body, token, headers={"Accept-Language": CODE}).json()
    assert other["code"] == english["code"]
    assert re.search("[a-z]{3}", english["detail"]) and not re.search("[a-z]{3}", other["detail"])
