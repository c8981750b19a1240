"""The set-up, rules and analysis pages in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from manyfew.chess.odds import measured
from manyfew.chess.presets import PRESETS
from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.features.chess.hands import army, drag, press, sheet, square, tap

GAMES = '[White "Nobody"]\n1. a3 *\n\n[White "<i>Ada</i>"]\n1. e4 Qh5 2. g4 Nd6 3. gxh5 1-0\n'


def test_the_preview_shows_the_army_that_the_game_starts_with(server, devices):
    page = devices.open(server, "/chess", size=PHONE)
    page.get_by_label("A friend, on this screen").check()
    expect(square(page, "a8")).to_be_visible()
    for rows in (1, 4, 3):
        page.get_by_role("radio", name=f"{rows} row").check()
        assert army(page) == "rbnkqlig" + "P" * 8 * rows
    press(page, "Shuffle")
    preview = army(page)
    assert axe_findings(page) == []
    assert not scrolls_sideways(page)
    press(page, "Start the game")
    expect(page.get_by_role("heading", name="The socialists to move")).to_be_visible()
    assert army(page) == preview


def test_a_preset_shows_its_odds_and_sets_up_its_game(server, devices):
    page, odds = devices.open(server, "/chess"), measured("presets")[0]
    page.get_by_role("radio", name="Small game").check()
    assert army(page) == "bnkPPPPP"
    page.get_by_label("Number of proletarians").select_option("3")
    assert army(page) == "rbnkqligPPP"
    expect(page.get_by_label("A side's last piece")).to_have_value("off")
    page.get_by_role("radio", name="Fair fight").check()
    page.reload()
    expect(page.locator("[data-piece]")).to_have_count(21)
    shown = re.findall(r"([\d.]+)%", page.locator(".rows-choice label:has(:checked)").inner_text())
    shares = [100 * count / odds.games for count in (odds.socialists, odds.draws, odds.capitalists)]
    assert list(map(float, shown)) == pytest.approx(shares, abs=0.051)
    with page.expect_request("**/api/chess/games") as request:
        press(page, "Start the game")
    assert request.value.post_data_json["rules"] == PRESETS["fair-fight"].rules.options()


def test_touching_pieces_at_set_up_shows_their_moves_and_swaps_nothing(server, devices):
    page = devices.open(server, "/chess", size=PHONE, has_touch=True, is_mobile=True)
    square(page, "a8").tap()
    square(page, "c8").tap()
    expect(page.get_by_role("gridcell", name="in reach")).to_have_count(4)
    assert army(page).startswith("rbnkqlig")
    press(page, "Right →")
    press(page, "Right →")
    assert army(page).startswith("rbkqnlig")


def test_the_diagrams_are_live_and_follow_the_rule_options(server, devices):
    page = devices.open(server, "/chess/rules", size=PHONE)
    figure = page.locator("figure", has_text="two legs")
    expect(figure.locator(".legs .jump")).to_have_count(4)
    page.get_by_label("THE BOURGEOISIE jumps").select_option("any")
    expect(figure.locator(".legs .jump")).to_have_count(6)
    square(figure, "g5").click()
    expect(square(figure, "g5")).to_have_attribute("data-piece", "g")
    landowner = page.locator("figure", has_text="It captures with either move")
    for to in ("f6", "e5", "c3"):  # both proletarians, and then on
        expect(square(landowner, to)).to_contain_class("target")
        square(landowner, to).click()
        expect(square(landowner, to)).to_have_attribute("data-piece", "l")
    assert axe_findings(page) == []
    assert not scrolls_sideways(page)


def test_a_pasted_game_is_reviewed_varied_and_downloaded(server, devices):
    page = devices.open(server, "/chess/analysis")
    expect(square(page, "a8")).to_be_visible()
    page.get_by_label("Paste a PGN or FEN").fill("1. e4\n1... e5")
    press(page, "Load")
    expect(page.get_by_role("alert")).to_contain_text("line 2: illegal move")
    devices.expect_network_errors()
    page.get_by_label("Paste a PGN or FEN").fill(GAMES)
    press(page, "Load")
    page.get_by_role("combobox", name="Game").select_option(index=1)
    expect(page.get_by_role("heading", name="<i>Ada</i> vs ?")).to_be_visible()

    page.get_by_role("combobox", name="Game").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".moves [aria-current]")).to_have_text("e4")
    turning_point = page.locator(".turning-points button", has_text="2… Nd6?")
    better = re.search(r"Better was (.+)\.", turning_point.inner_text())[1]
    turning_point.click()
    expect(page.locator(".best-line strong")).to_have_text(f"Best: {better}")
    expect(page.locator(".arrow.best")).to_be_visible()
    drag(page, "h5g4")
    expect(page.locator(".side-line button")).to_have_text(["2… Qxg4"])
    for move, back in (("a2a3", True), ("b2b3", False)):
        tap(page, move)
        expect(page.locator(".moves [aria-current]")).to_contain_text(move[2:])
        if back:
            page.keyboard.press("ArrowLeft")
    page.reload()
    expect(page.locator(".side-line button")).to_have_text(["2… Qxg4", "3. a3", "3. b3"])
    expect(page.locator(".moves [aria-current]")).to_have_text("3. b3")
    assert axe_findings(page) == []
    with page.expect_download() as download:
        press(page, "Download the PGN")
    written = download.value.path().read_text(encoding="utf-8")
    assert written.endswith("1. e4 Qh5 2. g4 Nd6 (2... Qxg4 3. a3 (3. b3)) 3. gxh5 1-0\n")
    press(page, "Delete from here")
    expect(page.locator(".side-line button")).to_have_count(2)
    page.get_by_label("Paste a PGN or FEN").fill(written)
    press(page, "Load")
    page.locator(".side-line button", has_text="b3").click()
    press(page, "Back to the game")
    page.keyboard.press("End")
    expect(square(page, "h5")).to_have_attribute("data-piece", "M")
    page.set_viewport_size(PHONE)
    assert not scrolls_sideways(page)


def test_a_pasted_position_can_be_passed_in_and_played_from(server, devices):
    page = devices.open(server, "/chess/analysis")
    expect(square(page, "a8")).to_be_visible()
    page.get_by_label("Paste a PGN or FEN").fill("8/8/8/8/8/8/r7/Mk6")
    press(page, "Load")
    press(page, "No move: pass")
    tap(page, "a2a3")
    expect(sheet(page)).to_have_count(2)
    page.get_by_role("link", name="Play from here").click()
    expect(square(page, "a3")).to_have_attribute("data-piece", "r")
    press(page, "Start the game")
    expect(page.get_by_role("heading", name="Your move")).to_be_visible()
    assert army(page) == "rMk"


def test_analysis_asks_again_until_an_ending_is_worked_out(server, devices):
    page, asked = devices.open(server, "/chess"), []

    def unfinished_at_first(route):
        asked.append(route.request)
        unfinished = {"exact": False, "solving": True} if len(asked) == 1 else {}
        route.fulfill(json=route.fetch().json() | unfinished)

    page.route("**/api/chess/evaluation", unfinished_at_first)
    page.goto("/chess/analysis?fen=8/8/8/3q4/8/8/8/R7 w - - 98 60")
    expect(page.locator("#verdict")).to_contain_text("A draw with best play")
    expect(page.locator(".best-line")).to_contain_text("(certain)")


def test_analysis_says_that_it_has_no_answer_and_recovers_by_itself(server, devices):
    page = devices.open(server, "about:blank")
    page.route("**/api/chess/evaluation", lambda route: route.fulfill(status=503))
    page.goto("/chess/analysis?side=capitalists")
    expect(page.locator("#verdict").get_by_role("alert")).to_be_visible()
    page.unroute("**/api/chess/evaluation")
    expect(page.locator(".best-line")).to_contain_text("Best:")
    expect(page.get_by_role("gridcell").first).to_have_attribute("data-square", "h1")
    devices.expect_network_errors()


def test_analysis_drops_the_complaint_about_a_position_that_it_has_left(server, devices):
    page = devices.open(server, "/chess/analysis")
    tap(page, "e2e4")
    expect(sheet(page)).to_have_count(1)
    page.reload()
    expect(square(page, "a8")).to_contain_class("movable")
    page.route("**/api/chess/position", lambda route: route.fulfill(status=503))
    page.keyboard.press("ArrowLeft")
    alert = page.locator("#verdict").get_by_role("alert")
    expect(alert).to_be_visible()
    page.keyboard.press("ArrowRight")
    assert alert.count() == 0
    devices.expect_network_errors()
