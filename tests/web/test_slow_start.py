"""On bad Wi-Fi, nothing that is entered before a page's scripts have run is lost."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.absent import skip_unless_served
from tests.browsing import started
from tests.lessons import Class
from tests.serving import HOST_KEY, until

CONTROLS = "main :is(button, input, select, textarea, label):not(.code-form *):visible"


@contextmanager
def held_up(page, path, late):
    """Go to `path`, where the requests that match `late` are not sent until the block ends."""
    skip_unless_served(path)
    held = []
    page.route(late, lambda route: held.append(route))
    page.goto(path, wait_until="commit")
    until(lambda: page.wait_for_timeout(1) or held)
    page.locator("main h1").first.wait_for()
    yield
    page.route(late, lambda route: route.continue_())
    for route in held:
        route.continue_()


def test_a_choice_waits_for_the_script_that_acts_on_it(server, devices):
    page = devices.open(server, "about:blank", host=True)
    choice = page.get_by_label("As printed")
    with held_up(page, "/host", "**/lesson/static/set-up.js"):
        spot = choice.evaluate("radio => radio.getBoundingClientRect().toJSON()")
        for across in (5, 60):  # the button, and its words
            page.mouse.click(spot["x"] + across, spot["y"] + 5)
        choice.press("Space")
        assert not choice.is_checked()
    choice.check()
    expect(page.locator("[name=work]")).not_to_be_checked()


@pytest.mark.parametrize(
    ("path", "late"),
    [
        ("/economy", "**/js/drafts.js"),
        ("/chess", "**/chess/guide.json"),
        ("/this-computer", "**/computer/static/backups.js"),
        (f"/host#key={HOST_KEY}", "**/api/host"),
    ],
    ids=["an import", "an import's data", "a second script", "signing in"],
)
def test_a_page_offers_no_control_while_it_waits_for(server, devices, path, late):
    page = devices.open(server, "about:blank", host=True)
    with held_up(page, path, late):
        expect(page.get_by_text("Still loading")).to_be_visible()
        assert page.locator(CONTROLS).count() == 0
    assert started(page).locator(CONTROLS).count() > 0


def test_a_page_whose_script_is_lost_offers_to_load_again(server, devices):
    page = devices.open(server, "about:blank")
    page.route("**/table/static/set-up.js", lambda route: route.abort())
    with page.expect_event("pageerror"):
        page.goto("/economy#main")
    assert page.locator(CONTROLS).count() == 0
    devices.errors.clear()
    page.unroute_all()
    page.get_by_role("link", name="load the page again").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()


def test_a_code_can_be_typed_before_any_script_has_come(server, devices):
    page = devices.open(server, "about:blank")
    with held_up(page, "/", "**/js/page.js"):
        page.get_by_label("Code of a game").fill(Class(server).code)
    started(page).keyboard.press("Enter")
    expect(page.get_by_label("Your name")).to_be_focused()
