"""The table is calm, tells each player their own news, and can be shared or played with dice."""

import re

from playwright.sync_api import expect

from tests.browsing import PHONE, axe_findings
from tests.screen_budget import over_budget
from tests.serving import HOST_KEY
from tests.tables import new_table
from tests.web.playing import NAMES, close_dialogs, expect_logged, press, send, sit, stage

RAILROADS = (5, 15, 25, 35)
# The site's header stands in for a lesson's bar, but has two more controls.
BUDGET = {"words": 120, "controls": 17, "smallest": 14}


class Table:
    """A casual game of open seats, with the working day."""

    def __init__(self, server, era, seats=4, **options):
        players = [{"name": name, "open": True} for name in NAMES[:seats]]
        self.server = server
        self.id, _ = new_table(server, players=players, eras=[era], work=True, **options)
        self.code = self.view()["code"]

    def view(self):
        return self.server.get(f"/api/tables/{self.id}", HOST_KEY).json()

    def finish_the_round(self, *pages):
        """By default answers, which the pages do not count as their players' doing."""
        started = self.view()["round"]
        while (view := self.view())["round"] == started and not view["meeting"]:
            for page in pages:
                for asked in page.request.get(f"/api/tables/{self.id}").json()["questions"][:1]:
                    if asked["kind"] != "meeting" and self.view()["round"] == started:
                        send(page, "answers", question=asked["id"], answer=asked["default"])


def test_a_rent_stays_with_its_reason_while_others_play(server, pages):
    players = [{"at": 2, "cash": 456}, {}, {}]
    deeds = dict.fromkeys(RAILROADS, 1) | {37: 1, 39: 1}
    code = stage(server, "capitalism", players, deeds, dice=[(1, 2)])
    ada, others = sit(pages[0], server, code, 0), sit(pages[1], server, code, 1, 2)
    press(ada, "Roll the dice")
    expect_logged(ada, "Rent $200")
    send(others, "commands", seat=1, command={"do": "build", "square": 39})
    expect(ada.locator(".latest")).to_contain_text("Boardwalk")
    for _ in range(2):
        paid = "You paid Bo $200 on Reading Railroad: four railroads."
        expect(ada.locator(".news .fresh")).to_have_text([paid])
        assert over_budget(ada, **BUDGET) == []
        ada.reload()


def test_a_peasant_works_meets_and_strikes(server, pages):
    table = Table(server, "feudalism", 3, meeting=True, comeback="next-round")
    classes = [player["class"] for player in table.view()["state"]["players"]]
    royalty, noble, peasant = map(classes.index, ("royalty", "noble", "peasant"))
    lords = sit(pages[0], server, table.code, royalty, noble)
    serf = sit(pages[1], server, table.code, peasant, reading=True)
    expect(serf.locator(".goals li")).to_have_count(3)
    aim = serf.locator(".goals .mine").inner_text().strip().removeprefix("Peasant: ")
    expect(close_dialogs(serf).locator(".goal p")).to_have_text(aim)

    expect(serf.locator(".asking")).to_contain_text("incentive")
    assert axe_findings(serf) == over_budget(serf, **BUDGET) == []
    press(serf, "Work: keep $20 of $40")
    expect(serf.locator(".next")).to_contain_text("Opportunity cost: your plot's $")
    table.finish_the_round(lords, serf)
    expect(serf.locator(".news")).to_contain_text("You worked: you kept $20 and gave up $20.")
    table.finish_the_round(lords, serf)

    expect(serf.locator(".meeting")).to_contain_text("house rule")
    expect(serf.get_by_role("timer")).to_have_text(re.compile(r"^0:[1-4]\d"))
    press(lords, "100%")
    expect(serf.locator(".meeting")).to_contain_text("stands at 100%")
    press(serf, "I will not")
    expect(lords.locator(".meeting")).to_contain_text("will not work")
    assert axe_findings(serf) == over_budget(serf, **BUDGET) == []
    press(serf, "I am done")
    press(lords, "We are done")

    expect(serf.locator(".asking")).to_contain_text("You said you would not work.")
    press(serf, "Your plot")
    expect(serf.locator(".next")).to_contain_text("Opportunity cost: $0 from work")
    table.finish_the_round(lords, serf)
    for page in (lords, serf):
        expect(page.locator(".drawn")).to_have_text(f"Strike at 100%!Word kept: {NAMES[peasant]}.")


def test_the_fullest_working_day_is_in_budget_and_an_offer_is_in_view(server, pages):
    table = Table(server, "socialism", 5)
    last = (table.view()["turn"] - 1) % 5
    page = sit(pages[0], server, table.code, last)
    others = sit(pages[1], server, table.code, *set(range(5)) - {last})
    other = (last + 1) % 5
    send(others, "commands", seat=other, command={"do": "work", "choice": "work"})
    press(page, "Your plot")
    expect(page.locator(".choice-made")).to_be_visible()
    table.finish_the_round(page, others)
    expect(page.locator(".player", has_text="you")).to_contain_text("free rider")
    expect(page.get_by_role("group", name="Your next rate")).to_be_visible()
    assert over_budget(page, **BUDGET) == []

    page.set_viewport_size(PHONE | {"height": 560})
    expect(page.get_by_role("button", name="Your plot")).to_be_in_viewport(ratio=1)
    send(others, "commands", seat=other, command={"do": "offer", "to": last, "give": {"cash": 5}})
    page.get_by_role("button", name="Decline").click(trial=True)
    assert page.evaluate("scrollY") == 0
    page.set_viewport_size(PHONE)
    for name in ("Decline", "Your plot"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


def test_round_one_screen_choices_are_made_in_turn_and_leave_no_trace(server, pages):
    table = Table(server, "socialism", meeting=True)
    page = sit(pages[0], server, table.code, 0, 1, 2, 3)
    for name in NAMES[:4]:
        expect(page.locator(".whose")).to_have_text(f"{name}:")
        expect(page.locator("[data-choice], [aria-pressed=true]")).to_have_count(0)
        press(page, "Show my choice")
        press(page, "Work:")
    expect(page.locator(".asking h2")).to_contain_text("Your turn")
    assert page.locator(".whose").bounding_box()["height"] > 36
    for _ in range(2):
        table.finish_the_round(page)
    expect_logged(page, "Ada, Bo, Cy and Di worked.")
    expect(page.locator(".meeting .one-of")).to_have_count(8)
    for button in page.locator(".meeting button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_real_dice_are_tapped_in_and_a_slip_is_taken_back(server, pages):
    code = stage(server, "capitalism", [{}, {}, {}], {6: 1}, real_dice=True)
    page = sit(pages[0], server, code, 0, 1, 2)

    def tap_in(*dice):
        for face in dice:
            page.locator(".faces").get_by_role("button", name=str(face)).click()

    tap_in(2, 4)
    expect(page.locator(".news .move")).to_have_text("Move Ada to Oriental Avenue.")
    expect(page.locator(".player .cash")).to_have_text(["$494", "$506", "$500"])
    assert axe_findings(page) == []
    press(page, "Take back 2 and 4")
    expect(page.locator(".player .cash")).to_have_text(["$500"] * 3)
    expect(page.locator(".news .move")).to_have_text("Move Ada to Go.")
    tap_in(1, 2)
    expect(page.locator(".asking h2")).to_have_text("Ada: Buy Baltic Avenue?")
    expect(page.locator(".log")).not_to_contain_text("Oriental")


def test_the_house_rules_are_one_tap_from_the_home_page(pages):
    page = pages[0]
    page.goto("/")
    page.get_by_label("working day and table meeting").check()
    press(page, "Play against bots")
    page.locator("dialog .onward").wait_for()
    expect(close_dialogs(page).locator(".work")).to_be_visible()
    assert page.request.get(page.url.replace("/tables", "/api/tables")).json()["settings"][
        "meeting"
    ]


def test_anothers_card_says_whose_it_is(server, pages):
    code = stage(server, "capitalism", [{}, {}, {}], dice=[(1, 1)], top="xmas_fund")
    drawer, other = (
        sit(page, server, code, seat) for page, seat in zip(pages, (0, 2), strict=True)
    )
    press(drawer, "Roll")
    expect(drawer.locator(".drawn")).to_contain_text("Community Chest")
    expect(other.locator(".drawn")).to_contain_text("Card for Ada")
