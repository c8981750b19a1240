"""The workshop and the lab's form, in a browser."""

import re
import tomllib

from playwright.sync_api import expect

from tests.absent import needs
from tests.browsing import PHONE, axe_findings, scrolls_sideways, unfold
from tests.features.workshop.hands import copy_era, field, group, press, tab
from tests.lessons import ok
from tests.screen_budget import over_budget
from tests.serving import HOST_KEY


@needs("lab")
def test_somebody_without_a_key_changes_tries_keeps_and_plays_an_era(server, devices):
    page = devices.open(server, "/eras")
    copy_era(page, "Capitalism")
    field(page, "Title").fill("<b>Fat</b> pay")
    tab(page, "Money")
    field(page, "Salary").fill("99999")
    press(page, "Save")
    expect(field(page, "Salary")).to_have_attribute("aria-invalid", "true")
    field(page, "Salary").fill("900")
    expect(field(page, "Salary")).to_have_accessible_description(re.compile(r"\$900"))
    field(page, "The Banker's commission").fill("5")
    page.reload()
    changes = page.get_by_role("region", name="Your changes")
    expect(changes.get_by_role("listitem")).to_have_count(3)
    press(changes, "Undo: The Banker's commission")
    expect(field(page, "The Banker's commission")).to_have_value("0")
    assert axe_findings(page) == []

    press(page, "Try it")
    for start in ("From an equal start", "After Feudalism"):
        wealth = page.get_by_role("region", name=start).get_by_role("listitem").nth(1)
        expect(wealth).to_contain_text("wealth together▲ Higher")
    expect(page.get_by_role("region", name="Payments that changed")).to_contain_text("Salary: $")
    assert axe_findings(page) == []

    press(page, "Use or share…")
    with page.expect_download() as download:
        press(page, "Download (TOML)")
    era = tomllib.loads(download.value.path().read_text(encoding="utf-8"))
    assert (era["name"], era["salary"], era["commission_percent"]) == ("b-fat-b-pay", 900, 0)
    page.get_by_role("link", name="Study it in the lab").click()
    for letter, title in (("A", "Capitalism"), ("B", "<b>Fat</b> pay")):
        run = group(page, f"Run {letter}")
        expect(run.locator("li input[type=number]:enabled")).to_have_value("5")
        expect(run.get_by_role("checkbox", name=title, exact=True)).to_be_checked()
        field(run, "Games").fill("5")
    press(page, "Play the games")
    expect(page.locator("#summary")).to_contain_text(re.compile("Capitalism.*<b>Fat</b> pay", re.S))

    other = devices.open(server, "/eras", size=PHONE)
    other.get_by_label("Open an era file").set_input_files(download.value.path())
    expect(other.get_by_role("region", name="Your changes")).to_contain_text("$200 → $900")


def test_every_era_opens_on_five_rules_and_few_controls(server, devices):
    page = devices.open(server, "/eras")
    for era in ok(server.get("/api/eras"))["eras"]:
        copy_era(page, era["title"], all_rules=False)
        expect(page.locator(".rules-form .setting")).to_have_count(5)
        assert over_budget(page, controls=15) == [], era["name"]
        page.get_by_role("link", name="All eras").click()


def test_play_it_plays_that_era_alone_and_as_last_edited(server, devices):
    page = devices.open(server, "/eras")
    copy_era(page, "Capitalism", all_rules=False)
    for salary in (300, 400):
        field(page, "Salary").fill(str(salary))
        press(page, "Use or share…")
        editor = page.url
        page.get_by_role("link", name="Play it").click()
        expect(page.get_by_role("checkbox", name="My Capitalism")).to_be_checked()
        field(page, "Rounds of My Capitalism").fill("3")
        with page.expect_request("**/api/tables") as sent:
            page.get_by_role("button", name="Start the game").first.click()
        body = sent.value.post_data_json
        assert body["eras"] == ["my-capitalism"]
        assert [era["salary"] for era in body["era_documents"]] == [salary]
        page.wait_for_url("**/tables/*")
        page.goto(editor)


def test_every_form_of_the_fullest_era_fits_a_phone_and_puts_things_back(server, devices):
    page = devices.open(server, "/eras", size=PHONE)
    copy_era(page, "Feudalism")
    expect(field(page, "Title")).to_have_value("My Feudalism")
    for part in ok(server.get("/api/era-fields")):
        tab(page, part["title"])
        for opener in page.locator(".opener").all()[:2]:
            opener.click()
        assert not scrolls_sideways(page), part["title"]
        assert "undefined" not in page.locator("main").inner_text(), part["title"]
    tab(page, "Roles")
    press(page, "Remove Role 2")
    expect(page.get_by_role("button", name="Show me")).to_be_visible()
    press(page, "Put back Role 2")
    expect(page.get_by_role("button", name="Show me")).to_be_hidden()
    expect(group(page, "Role 2")).not_to_contain_text("Changed")


def test_a_lab_link_keeps_its_settings_when_its_run_is_gone(server, devices):
    page = devices.open(server, "/lab")
    field(page, "Rounds of Socialism").fill("0")
    page.get_by_role("checkbox", name="Socialism").uncheck()
    field(page, "Games").fill("9000")
    field(page, "Seed").fill("31")
    page.get_by_label("working day").check()
    press(page, "Play the games")
    press(page, "Cancel")
    expect(page.get_by_text("The run is cancelled.")).to_be_visible()

    later = devices.open(server, page.url)
    expect(later.get_by_text("cancelled or is no longer here")).to_be_visible()
    expect(field(later, "Games")).to_have_value("9000")
    expect(field(later, "Seed")).to_have_value("31")
    expect(later.get_by_label("working day")).to_be_checked()
    expect(later.get_by_role("checkbox", name="Socialism")).not_to_be_checked()


def test_a_teacher_shares_an_era_and_a_colleague_plays_it_twice_in_their_town(own_server, devices):
    author, colleague = (devices.open(own_server, "about:blank") for _ in range(2))
    for page, name in ((author, "Ms Reed"), (colleague, "Mr Chen")):
        key = ok(own_server.post("/api/teachers", {"name": name}, HOST_KEY))["key"]
        assert page.context.request.post("/api/host", data={"key": key}).ok
    author.goto("/eras")
    copy_era(author, "Prosperity")
    press(author, "Use or share…")
    with author.expect_response("**/api/library/era/*"):
        author.get_by_label("Share it with the other teachers").check()
    press(author, "Close")
    field(author, "Title").fill("Not saved")

    colleague.goto("/economy")
    unfold(colleague)
    for _ in range(2):
        press(colleague, "Add an era…")
        colleague.get_by_role("button", name="My Prosperity Shared by Ms Reed").click()
    colleague.get_by_text("Rename the streets and the money").click()
    field(colleague, "Baltic Avenue").press_sequentially("High St")
    colleague.get_by_role("textbox", name="The money").fill("crowns")
    colleague.reload()
    expect(unfold(colleague).get_by_text("Renamed", exact=True)).to_be_visible()
    with colleague.expect_request("**/api/tables") as sent:
        colleague.get_by_role("button", name="Start the game").first.click()
    body = sent.value.post_data_json
    assert body["eras"][-2:] == ["my-prosperity"] * 2
    assert [era["title"] for era in body["era_documents"]] == ["My Prosperity"]
    assert (body["streets"], body["currency"]) == ({"3": "High St"}, "crowns")
    colleague.wait_for_url("**/tables/*")
