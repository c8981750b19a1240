"""A debrief that students take part in, and one that holds several classes."""

import pytest
from playwright.sync_api import expect

from tests.absent import needs
from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.debrief.hosting import rated_class, rows
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, invite

WORDS = {"title": "T", "headline": "B won", "ask": "Why?", "question": "Who?"}
WORDS |= {"options": ["A", "B"]}


@pytest.fixture(scope="module")
def lesson(server):
    return rated_class(server, ["Ada", "Bo", "Cy"], title="Period 3")


class Discussed:
    def __init__(self, server):
        self.server, self.lesson = server, Class(server, 2)

    def show(self, stage, id="chart", eras=(), **tab):
        slide = {"id": id, "stage": stage, "words": {"en": WORDS}, "right": [1], "eras": eras}
        reply = self.lesson.host("/discussion", slide=slide | {"charts": {"en": "<svg/>"}}, **tab)
        self.room = reply["id"]
        return reply["stage"]

    def send(self, name, what, **body):
        path, token = f"{self.lesson.path}/discussion/{what}", self.lesson.tokens.get(name, name)
        return self.server.post(path, {"slide": "chart"} | body, token).status_code

    def seen(self, name):
        token = self.lesson.tokens.get(name, name)
        return ok(self.server.get(f"/api/rooms/{self.room}", token))["slide"]


def test_a_device_is_told_nothing_before_the_teacher_reveals_it(server):
    talk = Discussed(server)
    assert talk.send("S0", "guesses", option=0) == 409
    talk.show("guess")
    assert [talk.send("S0", "guesses", option=n) for n in (0, 1, 2)] == [200, 200, 400]
    assert talk.seen("S1").keys() == {"id", "stage", "words", "own_guess", "own_answer"}
    assert talk.seen("S1")["words"]["en"].keys() == {"title", "question", "options"}
    assert talk.seen(HOST_KEY)["guessed"] == 1

    talk.show("result")
    assert talk.send("S1", "guesses", option=1) == 409
    assert talk.send("S0", "guesses", option=1) == 200, "a retry of a guess that was in time"
    assert (talk.seen("S1")["counts"], talk.seen("S1")["right"]) == ([0, 1], [1])
    assert "B won" not in repr(talk.seen("S1"))
    talk.show("headline")
    assert talk.seen("S1")["words"]["en"] == WORDS

    claim = {"code": talk.lesson.code, "name": "S0"}
    assert talk.seen(ok(server.post("/api/claims", claim))["token"]) is None
    talk.lesson.host("/discussion", slide=None)
    assert talk.seen("S0") is None


def test_a_chart_seen_halfway_is_guessed_again_later_and_no_guess_is_lost(server):
    talk = Discussed(server)
    talk.show("guess", eras=["feudalism"])
    talk.send("S0", "guesses", option=0)
    talk.show("result", eras=["feudalism"])
    assert talk.show("guess", eras=["feudalism"]) == "result", "as after a reload"
    assert talk.show("guess", eras=["feudalism", "capitalism"]) == "guess"
    assert talk.seen("S0")["own_guess"] is None
    assert talk.send("S0", "guesses", option=1) == 200
    save = ok(server.get(f"/api/rooms/{talk.lesson.id}/export", HOST_KEY))["rooms"][-1]["save"]
    assert sorted(n for each in save["talks"].values() for n in each["guesses"].values()) == [0, 1]


def test_a_second_tab_takes_the_devices_only_when_told_to(server):
    talk = Discussed(server)
    talk.show("guess", tab="first")
    with pytest.raises(AssertionError, match="other_presenter"):
        talk.show("guess", id="other", tab="second")
    talk.lesson.host("/discussion", slide=None, tab="second")
    assert talk.seen("S0")["id"] == "chart"
    talk.show("guess", id="other", tab="second", take_over=True)
    assert talk.seen("S0")["id"] == "other"


def test_only_the_words_that_the_teacher_picked_reach_the_wall(server):
    talk = Discussed(server)
    talk.show("headline")
    assert talk.send("S0", "sentences", text="x" * 281) == 422
    talk.send("S0", "sentences", text="First")
    (first,) = talk.seen(HOST_KEY)["answers"]
    assert "First" not in repr(talk.seen("S1"))
    talk.send("S0", "sentences", text="Second")
    assert talk.send(HOST_KEY, "wall", answer=first["number"], shown=True) == 409
    (second,) = talk.seen(HOST_KEY)["answers"]
    assert talk.send(HOST_KEY, "wall", answer=second["number"], shown=True) == 200
    talk.send("S0", "sentences", text="Something rude")
    assert talk.seen("S1")["wall"] == [{"number": second["number"], "text": "Second"}]

    talk.show("guess", id="next")
    assert talk.send("S1", "sentences", text="Late, on slow Wi-Fi") == 200
    talk.show("headline")
    assert talk.seen("S1")["own_answer"] == "Late, on slow Wi-Fi"


def test_a_phone_follows_the_slides_in_its_own_language(server, devices, lesson):
    bearer = {"Authorization": f"Bearer {lesson.tokens['Ada']}"}
    options = {"size": PHONE, "extra_http_headers": bearer, "sockets": False, "locale": "es"}
    phone = devices.open(server, f"/lessons/{lesson.id}", **options)
    expect(phone.locator(".lesson-bar")).to_be_visible()
    page = devices.open(server, f"/debrief/{lesson.id}", host=True)
    expect(page.get_by_label("Students take part")).to_be_checked()
    page.get_by_role("button", name="Start the ten minutes").click()

    slide = page.locator("#wealth")
    expect(slide.locator(".question")).to_contain_text("Which birth")
    expect(slide.locator(".charts")).to_be_hidden()
    expect(phone.locator(".following h2")).to_contain_text("¿Qué nacimiento")
    expect(phone.locator("img.chart")).to_have_count(0)
    phone.locator(".following .options button").first.click()
    expect(slide).to_contain_text("1 of 3 have guessed.")
    page.keyboard.press("PageDown")
    expect(slide.locator(".charts")).to_be_visible()
    expect(slide.locator(".guesses li").first.locator("strong")).to_have_text("1")
    expect(slide.locator(".finding")).to_be_hidden()
    expect(phone.locator(".guesses .right").first).to_be_visible()
    phone.wait_for_function("() => document.querySelector('img.chart')?.naturalWidth")
    page.keyboard.press("PageDown")
    expect(slide.locator(".finding")).to_be_visible()

    phone.locator("textarea").fill("<b>The dice</b> did it")
    phone.reload()
    expect(phone.locator("textarea")).to_have_value("<b>The dice</b> did it")
    phone.locator(".following form button").click()
    page.get_by_role("button", name="Answers (1)").click()
    page.get_by_role("button", name="Put on the wall").click()
    page.get_by_role("button", name="Done").click()
    for device in (page, phone):
        expect(device.locator(".wall li")).to_have_text("<b>The dice</b> did it")
        assert axe_findings(device) == []
    assert not scrolls_sideways(phone)

    page.locator("#menu summary").click()
    page.get_by_role("link", name="Back to the lesson").click()
    expect(phone.locator(".following")).to_have_count(0)
    ada = next(
        r
        for r in rows(server.get(f"{lesson.path}/gradebook.csv", HOST_KEY))
        if r["student"] == "Ada"
    )
    assert (ada["debrief_guesses"], ada["debrief_sentences"]) == ("1", "1")
    devices.expect_network_errors()


@needs("rehearsal")
def test_sections_are_compared_and_pooled_but_only_a_teachers_own_real_ones(server, lesson):
    other = rated_class(server, ["Ada", "Di", "Ed"], title="Period 3")
    rehearsal = Class(server, pretend_students=3, eras=["capitalism"], rounds=1)
    rehearsal.host("/start")
    key = invite(server, "Ms Reed")["key"]
    theirs = ok(server.post("/api/lessons", {"title": "Theirs"}, key))["id"]
    offered = [each["id"] for each in ok(server.get(f"{lesson.path}/sections", HOST_KEY))]
    assert other.id in offered and not {lesson.id, rehearsal.id, theirs} & set(offered)

    eras = rows(server.get(f"/api/debriefs/{lesson.id}/eras.csv?with={other.id}", HOST_KEY))
    assert {row["table_name"] for row in eras} == {"Period 3: Table 1", "Period 3 (2): Table 1"}
    page = server.get(f"/debrief/{lesson.id}?with={other.id}", HOST_KEY).text
    assert 'id="sections"' in page and "6 players at 2 tables" in page
    assert server.get(f"/debrief/{lesson.id}?with={rehearsal.id}", HOST_KEY).status_code == 400
    assert server.get(f"/debrief/{theirs}?with={lesson.id}", key).status_code == 403
