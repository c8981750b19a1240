"""The chess pages of an app that is served under a path."""

import re

from playwright.sync_api import expect

from tests.browsing import PHONE
from tests.features.chess.hands import press
from tests.web.test_root_path import ROOT, ServerUnderPath


def test_a_phone_has_the_short_header_and_an_invitation_that_works(tmp_path, devices):
    with ServerUnderPath(tmp_path, "--root-path", ROOT) as server:
        page = devices.open(server, f"{server.url}/chess", size=PHONE)
        expect(page.locator(".site-header nav a:visible")).to_have_text(["For teachers", "Join"])
        page.locator("[value=friend]").check()
        press(page, "Start the game")
        link = re.compile(f"^{server.url}/join/")
        expect(page.get_by_label("Link to this game")).to_have_value(link)
        page.wait_for_function("() => document.querySelector('.invite img').naturalWidth")
        page.close()
