"""Eras from the workshop's forms, played in lessons through to their debriefs."""

import re

from playwright.sync_api import expect

from manyfew.economy import ERAS
from tests.browsing import PHONE, axe_findings, reply, scrolls_sideways
from tests.features.workshop.hands import copy_era, field, group, press, tab
from tests.lessons import Class, ok
from tests.serving import HOST_KEY

LIBRARY = "/api/library/era"


def student(devices, lesson, name, **options):
    page = devices.open(lesson.server, "about:blank", **options)
    cookie = {"name": "manyfew", "value": lesson.tokens[name], "url": lesson.server.url}
    page.context.add_cookies([cookie])
    page.goto(f"/lessons/{lesson.id}")
    return page


def test_a_class_designs_a_system_votes_and_plays_it(server, devices):
    lesson = Class(server, 3, eras=["capitalism"], rounds=1, timer=None, seed=3)
    lesson.host("/start")
    lesson.play_until(stage="finished")
    ada, bo = student(devices, lesson, "S0"), student(devices, lesson, "S1", size=PHONE)
    host = devices.open(server, f"/host/{lesson.id}", host=True)
    press(host, "Menu")
    press(host, "Start designing")

    copy_era(ada, "Capitalism")
    field(ada, "Title").fill("Plenty")
    press(bo, "All the rules")
    expect(field(bo, "Title")).to_have_value("Plenty")
    expect(field(ada, "Title")).to_be_focused()
    tab(bo, "Taxes and payouts")
    bo.context.set_offline(True)
    press(bo, "Add: Payout")
    field(bo, "When").select_option("round")
    field(bo, "From the government, to each").fill("700")
    tab(ada, "What you expect")
    group(ada, "Everyone’s wealth together").get_by_label("Goes up").check()
    field(ada, "Why do you expect that?").fill("Free <i>money</i>")
    bo.context.set_offline(False)
    expect(ada.get_by_role("region", name="Your changes")).to_contain_text("Payouts")
    expect(bo.get_by_text("Shared with your table")).to_be_visible()
    assert not scrolls_sideways(bo)
    tab(ada, "Taxes and payouts")
    press(ada, "Add: Payout")
    expect(group(bo, "Payout 2")).to_be_visible()
    press(bo, "Move Payout 2 up")
    expect(group(ada, "Payout 2")).to_contain_text("$700")
    press(ada, "Undo")  # her own payout, which is now the first
    expect(group(bo, "Payout 2")).to_have_count(0)
    expect(group(ada, "Payout 1")).to_contain_text("$700")
    press(ada, "Hand in…")
    press(ada.get_by_role("region", name="Hand it in"), "Hand it in")

    expect(host.get_by_role("article", name="Plenty")).to_contain_text("$700")
    assert axe_findings(host) == []
    press(host, "Send back…")
    field(host, "A note for the table").fill("Who pays?")
    press(host, "Send it back")
    expect(ada.get_by_text("Who pays?")).to_be_visible()
    press(host, "Approve")
    press(host, "Open the vote on 1 proposal")
    press(bo, "Vote for this one")
    expect(host.get_by_text("Votes so far: 1 of 3")).to_be_visible()
    assert axe_findings(bo) == []
    press(host, "Close the vote")
    press(host, "Play this one…")
    field(host.get_by_role("dialog"), "Rounds").fill("1")
    press(host, "Add it to the lesson")
    host.get_by_role("button", name="Start Plenty").click()
    lesson.play_until(stage="finished", era="class-design-1")

    host.goto(f"/debrief/{lesson.id}")
    slide = host.locator("#expected-1")
    expect(slide).to_contain_text("Free <i>money</i>")
    expect(slide).to_contain_text("made 1 prediction, and got 1 right")
    devices.expect_network_errors()


def test_an_era_with_two_new_roles_and_a_levy_is_played_to_a_true_debrief(server, devices):
    host = devices.open(server, "/eras", host=True)
    copy_era(host, "Capitalism")
    field(host, "Title").fill("Guilds")
    tab(host, "Roles")
    press(host, "Add two roles")
    for number, name in enumerate(("Master", "Apprentice"), 1):
        field(group(host, f"Role {number}"), "One is called").fill(name)
        field(group(host, f"Role {number}"), "Several are called").fill(f"{name}s")
    field(group(host, "Role 1"), "How many players").select_option("one")
    tab(host, "Taxes")
    press(host, "Add: Levy")
    levy = group(host, "Levy 1")
    field(levy, "Its name").fill("Guild dues")
    field(levy, "When").select_option("round")
    levy.get_by_role("checkbox", name="Apprentices").check()
    field(levy, "Amount").fill("170")
    field(levy, "It goes to").select_option(label="Masters")
    expect(levy).to_contain_text(re.compile(r"Guild dues.*Apprentice.*\$170.*Master"))
    press(host, "Use or share…")
    host.get_by_role("link", name="Use it in a lesson").click()
    expect(host.get_by_role("dialog")).to_contain_text("Play Guilds in place of Capitalism?")
    reply(host, yes=True)

    expect(host.get_by_role("checkbox", name="Guilds", exact=True)).to_be_checked()
    expect(host.get_by_role("checkbox", name="Capitalism", exact=True)).to_have_count(0)
    for era in ERAS.values():
        if era.name != "capitalism":
            host.get_by_role("checkbox", name=era.title, exact=True).uncheck()
    field(host, "Length of Guilds").fill("2")
    press(host, "Open the lesson")
    host.wait_for_url("**/host/*")
    lesson = Class(server, 4, id=host.url.rpartition("/")[2])
    # Editing the saved era now must not reach the lesson.
    saved = next(era for era in ok(server.get(LIBRARY, HOST_KEY)) if era["title"] == "Guilds")
    saved["body"]["era"]["levies"] = []
    ok(server.post(f"{LIBRARY}/{saved['id']}", {"body": saved["body"]}, HOST_KEY))
    ada = student(devices, lesson, "S0", size=PHONE)
    (table,) = lesson.host("/start")["tables"]
    expect(ada.get_by_role("dialog")).to_contain_text("Guild dues")
    lesson.play_until(stage="finished")

    # A table plays on until the lesson closes its era, so the last round may be unfinished.
    standings = lesson.events(table, "standings")
    rounds, players = sum(each["moment"] == "round" for each in standings), standings[-1]["players"]
    assert rounds >= 2
    (master,) = [player for player in players if player["group"] == "red"]
    dues = [paid for paid in lesson.events(table, "money") if paid["reason"] == "levy_1"]
    assert [paid["amount"] for paid in dues] == [170] * 3 * rounds

    host.goto(f"/debrief/{lesson.id}")
    told = host.locator("#story").text_content()
    assert f"${master['net_worth']:,}" in told
    assert all(word in told for word in ("Guilds", "Master", "Apprentices", "Guild dues"))
    strangers = r"undefined|levy_1|\bRed|Feudal|Fascis|Peasant|[Ww]omen|[Bb]ribe"
    assert re.findall(strangers, told) == []
