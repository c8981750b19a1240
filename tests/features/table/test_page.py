"""Everything in the rulebook can be done on the table page."""

import re

from playwright.sync_api import expect

from tests.browsing import axe_findings, scrolls_sideways
from tests.serving import HOST_KEY
from tests.web.playing import close_dialogs, expect_logged, press, sit, stage

BALTIC, READING, PARK_PLACE, BOARDWALK = 3, 5, 37, 39
WOMAN, MAN = {"group": "woman"}, {"group": "man"}
ZOOMED = {"width": 683, "height": 384}  # 1366 by 768 at 200%


def roll(page):
    press(page, "Roll the dice")


def tool(page, name):
    page.locator(".tools").get_by_role("button", name=name).click()


def expect_cash(page, *amounts):
    expect(page.locator(".player .cash")).to_have_text([f"${amount:,}" for amount in amounts])


def fill_other_seats(server, code):
    """No clock runs while a seat is open."""
    for seat in (1, 2):
        reply = server.post(f"/api/codes/{code}/seats", {"seat": seat, "name": f"P{seat}"})
        assert reply.status_code == 200


def control(server, code, do):
    table = server.get(f"/api/codes/{code}").json()["id"]
    assert server.post(f"/api/tables/{table}/controls", {"do": do}, HOST_KEY).status_code == 200


def test_a_half_typed_bid_stays_secret_and_survives_other_bids(server, laptop, phone):
    code = stage(server, "capitalism", [{}, {}, {}], dice=[(1, 2)])
    ada = sit(laptop, server, code, 0)
    others = sit(phone, server, code, 1, 2)
    roll(ada)
    press(ada, "Send to auction")
    ada.get_by_label("Your bid").press_sequentially("9")

    expect(others.locator(".asking h2")).to_have_text("Bo: Auction: Baltic Avenue")
    expect(others.get_by_label("Your bid")).to_have_css("-webkit-text-security", "disc")
    others.get_by_label("Your bid").fill("77")
    others.keyboard.press("Enter")
    expect(others.get_by_label("Your bid")).to_have_value("")
    press(others, "Pass")
    expect(others.locator(".next")).to_contain_text("Waiting for Ada to bid")

    assert "$77" not in ada.locator(".table").inner_text()
    ada.keyboard.type("0\n")
    expect_logged(others, "Ada won Baltic Avenue. Bids: Ada $90, Bo $77.")
    expect_logged(others, "Ada bought Baltic Avenue for $78.")
    expect(ada.locator('[data-square="3"]')).to_have_accessible_name(re.compile("Owned by Ada"))


def test_a_counter_offer_completes_a_set_that_is_then_built_on(server, laptop, phone):
    deeds = {PARK_PLACE: 0, READING: 0, BOARDWALK: 1}
    code = stage(server, "capitalism", [{"cash": 1000}, {}, {}], deeds)
    ada = sit(laptop, server, code, 0)
    bo = sit(phone, server, code, 1)
    tool(ada, "Trade")
    ada.get_by_role("checkbox", name="Reading Railroad").check()
    ada.get_by_role("checkbox", name="Boardwalk").check()
    assert axe_findings(ada) == []
    press(ada, "Send the offer")

    expect(bo.locator(".offer")).to_contain_text("Ada offered you Reading Railroad for Boardwalk")
    assert axe_findings(bo) == []
    press(bo, "Counter")
    bo.get_by_label("Cash, up to $1,000").press_sequentially("250")
    press(bo, "Send the offer")
    expect(ada.locator(".offer")).to_contain_text("Boardwalk for Reading Railroad and $250")
    press(ada, "Accept")
    expect_cash(bo, 750, 750, 500)

    press(ada, "Build first")
    press(ada, "Build −$200 on Boardwalk")
    expect(bo.locator('[data-square="39"]')).to_have_accessible_name(re.compile("1 house"))
    assert axe_findings(ada) == []
    for step in ("Sell a building +$100", "Mortgage +$175 on Park Place", "Lift mortgage −$192"):
        press(ada, step)
    expect_cash(bo, 633, 750, 500)


def test_cash_is_raised_by_hand_or_with_one_button(server, laptop):
    players = [{"cash": 10, "at": 36}, {}, {}]
    page = laptop
    for by_hand in (True, False):
        deeds = {BALTIC: 0, READING: 0, 1: 0, BOARDWALK: 1}
        sit(page, server, stage(server, "capitalism", players, deeds, dice=[(1, 2)]), 0)
        roll(page)
        expect(page.locator(".asking h2")).to_have_text("You owe Bo $50")
        if by_hand:
            press(page, "Let me choose")
            expect(page.locator("dialog")).to_contain_text("$40 still to raise")
            press(page, "Mortgage +$100 on Reading Railroad")
            page.locator("dialog").get_by_role("button", name="Pay $50").click()
            expect_cash(page, 60, 550, 500)
        else:
            press(page, "Raise $40 for me and pay")
            expect_cash(page, 20, 550, 500)


def test_feudal_rent_is_explained_and_the_noble_asks_to_build(server, laptop):
    players = [{"class": "noble", "at": 36}, {"class": "royalty"}, {"class": "peasant"}]
    deeds = {1: 0, BALTIC: 0, BOARDWALK: 2}
    page = sit(
        laptop,
        server,
        stage(server, "feudalism", players, deeds, dice=[(1, 2)]),
        0,
        1,
    )
    press(page, "Build first")
    press(page, "Ask to build −$50 on Baltic")
    close_dialogs(page)
    expect(page.locator(".asking h2")).to_have_text("Bo: May Ada build on Baltic Avenue?")
    press(page, "Refuse")
    expect_logged(page, "Bo refused to let Ada build on Baltic Avenue.")
    roll(page)
    expect_logged(
        page,
        "Rent $50 on Boardwalk, from Ada: Bo (Royalty) $20, Cy (Peasant) $5, Ada (Noble) $25.",
    )


def test_a_player_who_is_out_sees_why_and_until_when(server, laptop, phone):
    players = [{"class": "peasant", "cash": 50}, {"class": "noble"}, {"class": "royalty"}]
    code = stage(server, "feudalism", players, dice=[(1, 1)], top="doctor", then=["capitalism"])
    page = sit(laptop, server, code, 0)
    watcher = sit(phone, server, code)
    expect(watcher.locator(".next")).to_contain_text("You are watching")
    expect(watcher.locator(".asking")).to_have_count(0)
    roll(page)
    expect_logged(watcher, "Ada died.")
    press(page, "Continue")
    expect(page.locator(".changes li").first).to_contain_text("back in the game")

    code = stage(
        server, "feudalism", players, dice=[(1, 1)], top="doctor", then=["capitalism"], rounds=5
    )
    roll(sit(page, server, code, 0))
    expect(page.locator(".drawn")).to_contain_text("A fever spreads")
    expect(page.locator(".next")).to_contain_text("You died")
    expect(page.locator(".next")).to_contain_text("You come in when Capitalism opens")


def test_choosing_streets_and_seeing_who_gained(server, phone):
    deeds = dict.fromkeys((1, BALTIC, 6, 8, PARK_PLACE, BOARDWALK), 0)
    players = [{"cash": 1400, "at": 7}, {"cash": 100}, {"cash": 0}]
    code = stage(server, "capitalism", players, deeds, dice=[(1, 2)], then=["socialism"])
    page = sit(phone, server, code, 0)
    roll(page)
    expect(page.locator("dialog")).to_contain_text("Equal opportunity")
    press(page, "Continue")
    page.get_by_role("checkbox", name="Baltic").check()
    expect(page.get_by_role("button", name="Tick exactly 2, not 3")).to_be_disabled()
    page.get_by_role("checkbox", name="Park Place").uncheck()
    press(page, "Keep what is ticked")
    mine = page.locator(".changes .mine")
    expect(mine).to_contain_text("Cash $1,400 → $500 · 2 deeds")
    expect(mine).to_contain_text("−$1,510")
    expect(mine.locator(".moved > span")).to_have_count(4)
    expect(mine).not_to_contain_text("Baltic")
    assert axe_findings(page) == []


def test_the_agent_hands_out_and_a_prisoner_bribes(server, laptop):
    players = [{"at": 7, "cash": 200}, {}, {"cash": 200}]
    code = stage(server, "communism", players, dice=[(1, 2)], then=["post-communism"])
    page = sit(laptop, server, code, 0, 1)
    roll(page)
    press(page, "Continue")
    page.get_by_role("combobox", name="Reading Railroad").select_option("Keep it myself")
    page.get_by_role("combobox", name="Water Works").select_option("Give to Ada")
    press(page, "Hand them out")
    gained = page.locator(".changes .moved")
    expect(gained).to_have_text([re.compile("Gained +Water Works"), re.compile("Gained +Reading")])

    code = stage(server, "post-communism", [{"at": 10, "jail": 3}, {}, {}])
    press(sit(page, server, code, 0), "Pay $50 bail")
    press(page, "Bribe the Banker $20")
    expect_cash(page, 480, 520, 500)


def test_a_high_five_and_a_forced_sale_under_invented_names(server, laptop, phone):
    code = stage(
        server,
        "fascism",
        [WOMAN | {"at": 1}, WOMAN, MAN],
        {BALTIC: 1, 6: 2},
        dice=[(1, 1), (1, 2)],
        group_names=["<b>owls</b>", "mice"],
    )
    ada = sit(laptop, server, code, 0, reading=True)
    expect(ada.locator("dialog")).to_contain_text("You are one of the <b>owls</b>.")
    bo = sit(phone, server, code, 1)
    roll(close_dialogs(ada))
    press(bo, "High five!")
    expect_logged(ada, "Bo high-fived Ada.")
    expect(bo.get_by_role("button", name="High five!")).to_have_count(0)
    roll(ada)
    press(ada, "Take it for $50")
    expect_logged(bo, "Ada made Cy sell Oriental Avenue for $50.")
    assert not re.search(r"\b(wo)?m[ae]n\b", ada.locator(".table").inner_text(), re.IGNORECASE)

    table = ada.url.rsplit("/", 1)[1]
    for_another = ada.request.post(f"/api/tables/{table}/high-fives", data={"seat": 1})
    assert for_another.status == 403


def test_the_timer_a_pause_and_a_covering_bot(server, laptop):
    code = stage(server, "capitalism", [{}, {}, {}], dice=[(1, 2)], timer=1, pace=60)
    fill_other_seats(server, code)
    page = sit(laptop, server, code, 0)
    expect(page.locator(".next h2")).to_have_text("Paused")  # an imported game with timers waits
    control(server, code, "resume")
    expect(page.locator(".next")).to_contain_text("A bot is covering for you")
    page.locator(".era-name").click()
    expect(page.locator(".next")).not_to_contain_text("A bot is covering for you")

    code = stage(server, "capitalism", [{}, {}, {}], timer=600)
    fill_other_seats(server, code)
    control(server, code, "resume")
    expect(sit(page, server, code, 0).get_by_role("timer")).to_have_text(re.compile(r"^[89]:\d\d"))


def test_a_redraw_asks_the_server_for_no_file(server, laptop):
    page = sit(laptop, server, stage(server, "capitalism", [{}, {}, {}], dice=[(1, 2)]), 0)
    page.evaluate("performance.clearResourceTimings()")
    roll(page)
    press(page, "Buy for $60")
    expect_logged(page, "Ada bought Baltic Avenue")
    asked = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert asked and [url for url in asked if "/static/" in url] == []


def test_by_keyboard_alone_at_double_zoom(server, laptop):
    code = stage(server, "capitalism", [{}, {}, {}], dice=[(1, 2)])
    laptop.set_viewport_size(ZOOMED)
    page = sit(laptop, server, code, 0)
    for button in ("Roll the dice", "Buy for $60"):
        expect(page.get_by_role("button", name=button)).to_be_focused()
        expect(page.get_by_role("button", name=button)).to_be_in_viewport()
        page.keyboard.press("Enter")
    expect(page.locator("[aria-live]")).to_contain_text("Ada bought Baltic Avenue for $60.")

    page.locator(".square[tabindex='0']").focus()
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("dialog")).to_have_accessible_name("Boardwalk")
    page.keyboard.press("Escape")
    expect(page.locator('[data-square="39"]')).to_be_focused()
    assert not scrolls_sideways(page)


def test_the_token_walks_and_the_money_flies(server, laptop):
    code = stage(server, "capitalism", [{}, {}, {}], {6: 1}, dice=[(2, 4)])
    laptop.emulate_media(reduced_motion="no-preference")
    page = sit(laptop, server, code, 0)
    page.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => {
            seen.add(document.querySelector("li:has(.piece[key='0']) .square").dataset.square);
            seen.add(document.querySelector(".coin")?.textContent);
        }).observe(document.body, { childList: true, subtree: true });
    }""")
    roll(page)
    expect(page.locator(".next")).to_contain_text("Waiting for Bo")
    assert {"0", "6", "$6"} <= set(page.evaluate("[...seen]"))
    expect(page.locator(".coin")).to_have_count(0)
    assert axe_findings(page) == []
