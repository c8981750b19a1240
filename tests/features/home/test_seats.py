"""The page on which a friend takes a casual game's seat."""

import pytest
from playwright.sync_api import expect

from tests.serving import HOST_KEY
from tests.tables import new_table, view
from tests.web.playing import press


def test_a_seat_that_another_was_quicker_to_take_is_shown_as_taken(server, devices):
    players = [{"name": "<b>Ada</b>"}, {"name": "Bo", "open": True}, {"name": "Cy", "open": True}]
    table, _ = new_table(server, players=players)
    code = view(server, table, HOST_KEY)["code"]
    page = devices.open(server, f"/join/{code}")
    expect(page.locator(".listing strong")).to_have_text(["<b>Ada</b>", "Bo", "Cy"])
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Zed")
    server.post(f"/api/codes/{code}/seats", {"seat": 1, "name": "Quick"})
    press(page, "Sit here (Bo)")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".listing .hint")).to_have_text(["Taken", "Taken", "Open seat"])
    press(page, "Sit here (Cy)")
    expect(page.locator(".player bdi")).to_have_text(["<b>Ada</b>", "Quick", "Zed"])

    page.goto(f"/join/{code}")
    expect(page.get_by_role("link", name="Back to the game")).to_be_visible()
    expect(page.get_by_role("button", name="Just watch")).to_have_count(0)
    devices.expect_network_errors()


@pytest.mark.parametrize(("button", "watches"), [("Sit here", False), ("Just watch", True)])
def test_safari_before_15_4_knows_which_button_was_pressed(server, devices, button, watches):
    table, _ = new_table(server, players=[{"name": name, "open": name == "C"} for name in "ABC"])
    page = devices.open(server, "about:blank")
    page.add_init_script("delete window.HTMLDialogElement; delete SubmitEvent.prototype.submitter")
    page.goto(f"/join/{view(server, table, HOST_KEY)['code']}")
    page.get_by_label("Your name").fill("Zed")
    with page.expect_request("**/api/codes/*/*") as entry:
        page.route("**/tables/*", lambda route: route.fulfill(body=""))
        press(page, button)
    assert entry.value.url.endswith("/watchers") == watches
