"""A lesson's screens in a class of 31: each within its budget, and showing what matters now."""

import pytest
from playwright.sync_api import expect

from tests.browsing import PHONE, axe_findings
from tests.features.lesson.test_pages import press
from tests.features.lesson.test_slips import joined
from tests.lessons import Class
from tests.screen_budget import over_budget
from tests.serving import until
from tests.tables import answer, next_question

FAMILIES = ["Reed", "Chen", "Rodríguez", "Okafor", "Nguyen", "Smith", "Haddad", "Kowalski"]
NAMES = [f"{name} {family}" for name in ("Ada", "Bo", "Carmen", "Dev") for family in FAMILIES][:31]
WORDINESS = {"en": 1, "es": 1.2}


def full_class(server, **plan):
    lesson = Class(server, **plan)
    for name in NAMES:
        lesson.join(name)
    return lesson


@pytest.mark.parametrize("locale", WORDINESS)
def test_set_up_is_calm_with_every_answer_to_its_first_question(server, devices, locale):
    Class(server, title="Period 3: Economic Systems")
    host = devices.open(server, "/host", host=True, locale=locale)
    for part in ("#estimate", "#latest", "#equipment"):
        expect(host.locator(part)).not_to_be_empty()
    for choice in host.locator("#equipment input").all():
        choice.check()
        assert over_budget(host, words=130 * WORDINESS[locale], controls=18, smallest=14) == []


def test_the_console_and_the_projector_are_calm_from_the_lobby_into_play(server, devices):
    lesson = full_class(server, preset="one-period", recommended=True, timer=None)
    path = f"/host/{lesson.id}"
    consoles = {code: devices.open(server, path, host=True, locale=code) for code in WORDINESS}
    projectors = {
        code: devices.open(server, f"{path}/projector", host=True, locale=code)
        for code in WORDINESS
    }
    host, projector = consoles["en"], projectors["en"]
    expect(host.get_by_role("button", name="Open it to the room")).to_be_in_viewport()
    expect(projector.locator(".names-in li")).to_have_text(NAMES)
    assert over_budget(projector, smallest=24) == []
    press(host, "Deal the tables")
    expect(projector.locator(".who-sits-where h2")).to_have_count(8)
    assert over_budget(projector, smallest=24) == []

    press(host, "Start")
    for code, wordiness in WORDINESS.items():
        expect(consoles[code].locator(".class-tables [data-era]")).to_have_count(8)
        assert over_budget(consoles[code], words=220 * wordiness, controls=25, smallest=14) == []
        expect(projectors[code].locator(".by-table li")).to_have_count(8)
        assert over_budget(projectors[code], words=80 * wordiness, smallest=24) == []


@pytest.mark.parametrize("page", ["", "/projector"])
def test_the_tables_that_stand_still_stay_on_the_screen_while_one_plays(server, devices, page):
    lesson = Class(server, 9, eras=["capitalism"], table_size=3, pause_when_empty=False)
    lesson.host("/start")
    first, *_ = lesson.console()["tables"]
    tokens = [lesson.tokens[seat["name"]] for seat in first["seats"]]
    screen = devices.open(server, f"/host/{lesson.id}{page}", host=True)
    rows = screen.locator(".class-tables [data-era], .by-table li")
    expect(rows).to_have_count(3)

    def is_abridged_after_a_move():
        question, token = next_question(server, first["id"], tokens)
        answer(server, first["id"], token, question)
        reply = screen.wait_for_event("response", lambda it: "?after=" in it.url)
        return '"same"' in reply.text()

    until(is_abridged_after_a_move)
    screen.wait_for_event("request", lambda it: "?after=" in it.url)  # so that one is drawn
    names = [text[: len("Table 1")] for text in rows.all_text_contents()]
    assert names == ["Table 1", "Table 2", "Table 3"]


def test_neighbours_tap_one_table_and_the_teacher_evens_the_tables_out(server, devices):
    lesson = Class(server, 7, table_size=4)
    for number in range(7):
        lesson.change(f"S{number}", table=1 if number else 2)
    student = joined(devices, lesson, "Ada")
    press(student, "Table 1")
    expect(student.get_by_text("You sit at Table 1")).to_be_visible()
    assert axe_findings(student) == []
    host = devices.open(server, f"/host/{lesson.id}", host=True)
    expect(host.get_by_role("region", name="Table 1")).to_contain_text("Ada")
    press(host, "Even them out")
    expect(student.get_by_text("You sit at Table 2")).to_be_visible()
    expect(host.get_by_role("button", name="Even them out")).to_have_count(0)


def test_on_a_phone_no_poll_or_message_moves_the_game_and_a_message_is_seen(server, devices):
    lesson = Class(server, 3, eras=["capitalism", "socialism"], timer=None)
    student = joined(devices, lesson, "Ada")
    lesson.host("/start")
    game = student.locator("#game")
    expect(game).not_to_be_empty()
    student.add_style_tag(content="#game { min-height: 200vh }")
    student.add_locator_handler(
        student.locator("#game dialog[open]"),
        lambda: student.keyboard.press("Escape"),
        no_wait_after=True,
    )
    place = "game => game.getBoundingClientRect().top + scrollY"
    top = game.evaluate(place)
    assert top < PHONE["height"] / 16

    press(student.locator(".lesson-bar"), "Vote")
    assert game.evaluate(place) == top
    student.locator(".poll").get_by_role("button", name="Socialism").click()
    until(lambda: lesson.console()["answers"]["before"] == 1)
    expect(student.locator(".poll, .lesson-bar .gold")).to_have_count(0)

    student.evaluate("scrollTo(0, innerHeight)")
    lesson.host("/message", text="Eyes front")
    expect(student.locator(".message")).to_be_in_viewport(ratio=1)
    assert game.evaluate(place) == top
    press(student.locator(".message"), "OK")
    expect(student.locator(".message")).to_have_count(0)


def test_the_projector_announces_a_moment_by_table_and_counts_it_in_the_finale(server, devices):
    lesson = Class(server, 3, eras=["capitalism"], rounds=1, timer=None)
    lesson.host("/start")
    projector = devices.open(server, "about:blank", host=True)
    strike = {"kind": "strike", "table": 1, "seq": 9, "era": "capitalism"}
    projector.route("**/moments", lambda route: route.fulfill(json=[strike]))
    projector.goto(f"/host/{lesson.id}/projector")
    expect(projector.locator(".moment")).to_have_text("Table 1 Strike! Nobody came to work.")
    lesson.play_until(stage="finished")
    expect(projector.locator(".finale .figures")).to_have_text("1 strike")
    assert over_budget(projector, words=80, smallest=24) == []
    assert axe_findings(projector) == []
