"""The board does not wait for the whole table's scripts, and a page can change tables."""

import pytest
from playwright.sync_api import expect

from manyfew.rooms.room import RECENT_EVENTS
from manyfew.web.folders import static_url
from tests.browsing import reply
from tests.serving import HOST_KEY, until
from tests.tables import answer, new_table, next_question, view
from tests.web.playing import open_log, press, sit, stage

LATER = ("company", "deeds", "meeting", "standings", "trade", "work")


def test_a_trade_that_is_asked_for_before_its_script_has_come_opens_with_it(server, devices):
    page, held = devices.open(server, "/join"), []
    for name in LATER:
        page.route(f"**/table/static/{name}.js", lambda route: held.append(route))
    sit(page, server, stage(server, "capitalism", [{}, {}, {}]), 0)
    expect(page.get_by_role("button", name="Roll the dice")).to_be_focused()
    press(page, "Trade")
    until(lambda: page.wait_for_timeout(1) or len(held) == len(LATER))
    for route in held:
        route.continue_()
    expect(page.get_by_role("heading", name="Offer a trade")).to_be_focused()


@pytest.mark.parametrize("lost", ["board", "work"])
def test_a_table_that_lacks_a_script_offers_to_load_again(server, devices, lost):
    page = sit(devices.open(server, "/join"), server, stage(server, "capitalism", [{}, {}, {}]), 0)
    page.route(f"**/table/static/{lost}.js", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Part of this page did not arrive")
    page.unroute_all()
    press(page, "Load the page again")
    expect(page.get_by_role("button", name="Roll the dice")).to_be_visible()
    devices.errors.clear()


def test_an_answer_that_is_confirmed_after_a_move_goes_to_the_table_that_asked(server, laptop):
    players = [{"at": 10, "jail": 1, "cash": 20}, {}, {}]
    other, first = (
        sit(laptop, server, stage(server, "capitalism", players), 0).url.split("/")[-1]
        for _ in range(2)
    )
    press(laptop, "Pay $50 bail, and go bankrupt")
    laptop.evaluate(
        """async ([script, id]) =>
            void (await import(script)).mountTable(document.getElementById("table"), id)""",
        [static_url("table/table.js"), other],
    )
    laptop.locator(".board").wait_for()
    with laptop.expect_request("**/answers") as sent:
        reply(laptop, yes=True)
    assert first in sent.value.url


def test_going_back_in_the_log_does_not_open_the_eras_opening(server, laptop):
    table, tokens = new_table(server, eras=["capitalism"], rounds=50)
    for _ in range(RECENT_EVENTS // 2):
        question, token = next_question(server, table, tokens)
        answer(server, table, token, question)
    page = open_log(sit(laptop, server, view(server, table, HOST_KEY)["code"]))
    earlier = page.get_by_role("button", name="Show earlier")
    while earlier.count():
        shown = page.locator(".log li").count()
        earlier.click()
        expect(page.locator(".log li")).not_to_have_count(shown)
    server.post(f"/api/tables/{table}/controls", {"do": "pause"}, HOST_KEY)
    expect(page.locator(".next")).to_contain_text("Paused")
    expect(page.locator("dialog[open]")).to_have_count(0)
