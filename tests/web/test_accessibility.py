"""axe-core on each page that opens without a game. The features' tests run it on the rest."""

import pytest

from tests.absent import served
from tests.browsing import LAPTOP, PHONE, axe_findings, scrolls_sideways, unfold

PAGES = (
    *("/", "/join", "/economy", "/economy/rules", "/eras", "/lab", "/host", "/guide", "/pack"),
    *("/privacy", "/classes", "/teachers", "/account", "/this-computer", "/room-check"),
    *("/chess", "/chess/rules", "/chess/learn", "/chess/puzzles", "/chess/analysis", "/nowhere"),
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "locale"), [(LAPTOP, "en"), (PHONE, "es")], ids=["laptop", "phone"]
)
def test_axe_finds_nothing(server, devices, size, locale):
    page = devices.open(server, "about:blank", size=size, locale=locale, host=True)
    found = {}
    for path in served(PAGES):
        page.goto(path)
        found[path] = axe_findings(unfold(page)) + ["too wide"] * scrolls_sideways(page)
    devices.expect_network_errors()
    assert {path: faults for path, faults in found.items() if faults} == {}


def test_even_a_minor_fault_is_a_finding(server, devices):
    page = devices.open(server, "/join")
    page.evaluate("document.querySelector('main').append(document.createElement('h2'))")
    assert [rule for rule, *_ in axe_findings(page)] == ["empty-heading"]
