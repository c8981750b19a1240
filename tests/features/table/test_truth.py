"""The table page warns before harm, sends what it shows, and says only what happened."""

from playwright.sync_api import expect

from manyfew.rooms.room import RECENT_EVENTS
from manyfew.web.folders import static_url
from tests.browsing import reply
from tests.serving import HOST_KEY, until
from tests.tables import new_table, view
from tests.web.playing import close_dialogs, expect_logged, open_log, press, send, sit, stage

BALTIC, READING, BOARDWALK = 3, 5, 39


def test_a_poor_prisoner_is_led_to_the_bribe_and_warned_of_the_fine(server, laptop):
    prisoner = {"at": 10, "jail": 1, "cash": 20}
    code = stage(server, "post-communism", [prisoner, {}, {}])
    page = sit(laptop, server, code, 0)
    press(page, "Pay $50 bail, or a $20 bribe")
    expect(page.get_by_role("button", name="Bribe the Banker $20")).to_be_focused()
    expect(page.locator(".asking")).to_contain_text("all that you can raise is $20")
    press(page, "Pay the $50 fine, and go bankrupt")
    reply(page, yes=False)
    page.get_by_role("button", name="Bribe the Banker $20").click()
    expect_logged(page, "Ada had a $50 fine waived by the Banker.")


def test_a_bankrupts_rent_says_what_was_paid(server, laptop):
    deeds = {BOARDWALK: {"owner": 1, "houses": 1}}
    code = stage(server, "capitalism", [{"cash": 50, "at": 36}, {}, {}], deeds, dice=[(1, 2)])
    press(sit(laptop, server, code, 0), "Roll the dice")
    for _ in range(2):
        expect_logged(laptop, "Ada owed $200 rent on Boardwalk, and could pay only $50: Bo $50.")
        expect(laptop.locator(".log")).not_to_contain_text("Rent $200")
        laptop.reload()


def test_a_trade_form_follows_the_table(server, laptop, phone):
    code = stage(server, "capitalism", [{}, {}, {}], {READING: 1, BOARDWALK: 1}, dice=[(1, 2)])
    ada, others = sit(laptop, server, code, 0), sit(phone, server, code, 1, 2)
    ada.locator(".tools").get_by_role("button", name="Trade").click()
    for deed in ("Reading", "Boardwalk"):
        ada.get_by_role("checkbox", name=deed).check()
    send(others, "commands", seat=1, command={"do": "offer", "to": 2, "give": {"deeds": [READING]}})
    send(others, "commands", seat=2, command={"do": "accept", "offer": "o1"})
    expect(ada.locator("dialog")).to_contain_text("taken out of this offer: Reading Railroad")
    press(ada, "Send the offer")
    expect(others.locator(".offer")).to_contain_text("Ada offered Bo nothing for Boardwalk.")

    press(others, "Counter")
    press(ada, "Withdraw")
    expect(others.get_by_role("alert")).to_have_text("The offer from Ada is no longer open.")
    expect(others.locator("dialog")).to_be_hidden()

    send(others, "commands", seat=1, command={"do": "offer", "to": 0, "give": {"cash": 5}})
    press(ada, "Roll the dice")
    press(ada, "Send to auction")
    expect(ada.get_by_role("button", name="Accept")).to_be_disabled()
    expect(ada.locator(".offer")).to_contain_text("That must wait until the auction closes.")


def test_a_noble_hears_of_a_request_to_build_behind_the_dialog(server, laptop, phone):
    players = [{"class": "noble"}, {"class": "royalty"}, {"class": "peasant"}]
    code = stage(server, "feudalism", players, {1: 0, BALTIC: 0})
    noble, royalty = sit(phone, server, code, 0), sit(laptop, server, code, 1)
    press(noble, "Build first")
    press(noble, "Ask to build −$50 on Baltic")
    expect(noble.locator("dialog")).to_contain_text("Waiting for Bo to let you build on Baltic")
    press(royalty, "Refuse")
    expect(noble.locator("dialog")).to_contain_text("Bo refused to let Ada build on Baltic")


def test_a_title_card_hides_neither_a_pause_nor_a_message(server, phone):
    code = stage(server, "capitalism", [{}, {}, {}], timer=600)  # imported, so it is paused
    page = sit(phone, server, code, 0, reading=True)
    notices = f"import('{static_url('web/js/notices.js')}')"
    page.evaluate(f"{notices}.then((notices) => notices.announce('Eyes up'))")
    for words in ("Paused.", "Your teacher: Eyes up"):
        expect(page.locator("dialog").get_by_text(words)).to_be_in_viewport()


def test_giving_up_ones_seat_leaves_one_watching_with_the_code(server, phone):
    code = stage(server, "capitalism", [{}, {}, {}])
    press(sit(phone, server, code, 0), "Seats")
    press(phone, "Open to a friend (Ada)")
    reply(phone, yes=True)
    expect(phone.locator(".next")).to_contain_text("You are watching")
    expect(phone.locator(".invitation .code")).to_have_text(code)


def test_the_log_has_no_gap_after_a_jump_and_the_opening_outlives_a_reload(server, laptop):
    players = [{"name": "Ada", "open": True}, *({"name": n, "bot": True} for n in ("Bo", "Cy"))]
    table, _ = new_table(server, players=players, eras=["socialism"], rounds=14)
    page = sit(laptop, server, server.get(f"/api/tables/{table}", HOST_KEY).json()["code"], 0)
    server.post(f"/api/tables/{table}/controls", {"do": "to_bot", "seat": 0}, HOST_KEY)
    expect_logged(page, "The game ended.")
    events = server.get(f"/api/rooms/{table}/events", HOST_KEY).json()
    rolls = [event for event in events if event["type"] == "dice"]
    open_log(close_dialogs(page))
    while (earlier := page.get_by_role("button", name="Show earlier")).count():
        lines = page.locator(".log li").count()
        earlier.click()
        expect(page.locator(".log li")).not_to_have_count(lines)
    expect(page.locator('.log [data-type="dice"]')).to_have_count(len(rolls))

    page.reload()
    page.locator("dialog[open]").wait_for()
    press(close_dialogs(page), "This era")
    press(page, "The opening")
    expect(page.locator(".changes li")).to_have_count(3)


def test_a_queued_roll_is_made_when_the_turn_comes(server, laptop, phone):
    code = stage(server, "capitalism", [{"at": 7}, {}, {}], dice=[(1, 2)])
    ada, bo = sit(laptop, server, code, 0), sit(phone, server, code, 1)
    press(bo, "Queue my next roll")
    press(ada, "Roll the dice")
    expect_logged(ada, "Bo rolled")


def test_the_title_card_has_the_focus_while_the_page_is_still_starting(server, devices):
    page = devices.open(server, "/join")
    never_ends = {"body": "await new Promise(() => {});", "content_type": "text/javascript"}
    page.route("**/reading/page.js", lambda route: route.fulfill(**never_ends))
    sit(page, server, stage(server, "capitalism", [{}, {}, {}]), 0, reading=True)
    expect(page.locator("#starting")).to_be_attached()
    expect(page.get_by_role("button", name="Continue")).to_be_focused()


def test_an_opening_that_the_first_view_has_left_behind_is_fetched(server, laptop):
    players = [{"name": "Ada", "open": True}, *({"name": n, "bot": True} for n in ("Bo", "Cy"))]
    table, _ = new_table(server, players=players, eras=["socialism"], rounds=60, seed=1)
    code = server.get(f"/api/tables/{table}", HOST_KEY).json()["code"]
    sit(laptop, server, code, 0).goto("/join")
    server.post(f"/api/tables/{table}/controls", {"do": "to_bot", "seat": 0}, HOST_KEY)
    until(lambda: view(server, table, HOST_KEY)["finished"])
    assert server.get(f"/api/rooms/{table}/events", HOST_KEY).json()[0]["seq"] > RECENT_EVENTS
    laptop.goto(f"/tables/{table}")
    laptop.locator("dialog[open]").wait_for()
    press(close_dialogs(laptop), "This era")
    press(laptop, "The opening")
    expect(laptop.locator(".changes li")).to_have_count(3)


def test_a_trades_tick_box_keeps_the_focus_when_a_deed_above_it_goes(server, laptop, phone):
    code = stage(server, "capitalism", [{}, {}, {}], {BALTIC: 1, BOARDWALK: 1})
    ada, others = sit(laptop, server, code, 0), sit(phone, server, code, 1, 2)
    press(ada, "Trade")
    ada.get_by_role("checkbox", name="Boardwalk").check()
    send(others, "commands", seat=1, command={"do": "offer", "to": 2, "give": {"deeds": [BALTIC]}})
    send(others, "commands", seat=2, command={"do": "accept", "offer": "o1"})
    expect(ada.get_by_role("checkbox", name="Baltic")).to_have_count(0)
    expect(ada.get_by_role("checkbox", name="Boardwalk")).to_be_focused()
