"""A game's page under careless fingers, on small screens, and when people come and go."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import PHONE, reply
from tests.features.chess.hands import army, press, sheet, square, start, tap, type_move

EACH_MOVE = {"secretary": "each-move"}
TWO_PROMOTIONS = "S1n4g/6M1/8/8/8/8/8/8 {} - - 0 1"


def with_friend(page, server, **settings):
    """The page plays the CAPITALISTS. What this returns posts for the socialists."""
    game = start(page, server, opponent="friend", side="capitalists", **settings)
    friend = server.post(f"/api/codes/{game['code']}/seats", {"seat": 0, "name": "Bo"}).json()

    def post(action, **body):
        path = f"/api/chess/games/{game['id']}/{action}"
        server.post(path, body, friend["token"]).raise_for_status()

    return game, post


@pytest.mark.parametrize("where", ["game", "analysis"])
def test_a_typed_move_warns_exactly_when_it_purges(server, devices, where):
    page, fen = devices.open(server, "about:blank"), TWO_PROMOTIONS.format("b")
    if where == "game":
        start(page, server, opponent="screen", fen=fen, rules=EACH_MOVE)
    else:
        page.goto(f"/chess/analysis?fen={fen}")
        page.get_by_label("The first secretary chooses").select_option("each-move")
    type_move(page, "c8d6")
    expect(sheet(page)).to_have_text(["Nd6"])
    type_move(page, "gxh8")
    expect(page.get_by_role("dialog")).to_contain_text("removes your first secretary on a8")
    press(page, "Not this move")
    assert army(page) == "SgMn"
    type_move(page, "gxh8")
    page.get_by_role("button", name="any CAPITALIST").click()
    expect(square(page, "h8")).to_have_attribute("data-piece", "S")
    assert army(page) == "Sn"


def test_the_promotion_dialog_goes_when_the_game_ends(server, devices):
    page = devices.open(server, "about:blank")
    game = start(page, server, opponent="screen", fen=TWO_PROMOTIONS.format("w"))
    tap(page, "g7g8")
    expect(page.get_by_role("dialog")).to_be_visible()
    server.post(f"/api/chess/games/{game['id']}/resign", token=game["token"])
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_double_click_takes_back_one_turn(server, devices):
    page = devices.open(server, "about:blank", gestures=True)
    game = start(page, server, opponent="screen")
    for ply, move in enumerate(["e4", "Nd6", "h3"]):
        server.post(
            f"/api/chess/games/{game['id']}/moves", {"move": move, "ply": ply}, game["token"]
        )
    expect(sheet(page)).to_have_count(3)
    page.get_by_role("button", name="Take back").dblclick(delay=120)
    expect(sheet(page)).to_have_count(2)
    type_move(page, "a3")
    expect(sheet(page)).to_have_text(["e4", "Nd6", "a3"])


def test_a_scroll_that_starts_on_a_dot_plays_nothing(server, devices):
    page = devices.open(server, "about:blank", size=PHONE, has_touch=True, is_mobile=True)
    start(page, server, opponent="screen")
    square(page, "e2").tap()
    box, finger = square(page, "e4").bounding_box(), page.context.new_cdp_session(page)
    for kind, up in (("touchStart", 0), ("touchMove", 40), ("touchMove", 90), ("touchEnd", None)):
        points = [] if up is None else [{"x": box["x"] + 20, "y": box["y"] + 20 - up}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    type_move(page, "a3")
    expect(sheet(page)).to_have_text(["a3"])


def test_the_board_offers_and_result_fit_small_screens(server, devices):
    page = devices.open(server, "about:blank")
    _, friend = with_friend(page, server, clock={"seconds": 600})
    friend("moves", move="e4", ply=0)
    friend("offers", kind="draw")
    friend("offers", kind="takeback")
    offers = page.locator(".offer")
    expect(offers).to_have_count(2)
    offers.last.get_by_role("button", name="Decline").click()
    accept, decline = (page.get_by_role("button", name=name) for name in ("Accept", "Decline"))
    expect(accept).to_have_count(1)

    def fits(*parts):
        for width, height in ((375, 553), (740, 340)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("scrollTo(0, 0)")
            for part in (*parts, page.locator(".chessboard")):
                expect(part).to_be_in_viewport(ratio=0.99)

    fits(accept, decline)
    assert accept.bounding_box()["width"] == pytest.approx(decline.bounding_box()["width"], abs=1)
    accept.click()
    fits(page.get_by_role("heading", name="A draw"))


def test_seats_results_and_a_deleted_game_say_what_they_are(server, devices):
    page = devices.open(server, "about:blank")
    game, friend = with_friend(page, server, clock={"seconds": 180})
    friend("resign")
    expect(page.get_by_role("link", name="Analyse")).to_have_attribute(
        "href", f"/chess/analysis?game={game['id']}&number=0&side=capitalists"
    )
    friend("offers", kind="rematch")
    press(page, "Accept")
    expect(
        page.get_by_role("link", name="Game 1: Player 1 won, as the CAPITALISTS")
    ).to_be_visible()
    page.get_by_text("Spectators and seats").click()
    press(page, "Free my seat, for a new device")
    reply(page, yes=True)
    expect(page.get_by_role("heading", name="Waiting for a friend")).to_be_visible()
    other = devices.open(server, f"/join/{game['code']}")
    expect(other.get_by_text("Each side has 3 min.")).to_be_visible()
    other.get_by_label("Your name").fill("Ada")
    other.get_by_role("button", name="Sit here").click()
    press(other, "Abort")
    expect(page.get_by_role("heading", name="No result")).to_be_visible()
    assert other.request.delete(f"/api/rooms/{game['id']}").ok
    expect(page.get_by_role("alert")).to_contain_text("has been deleted")
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(0)
    devices.expect_network_errors()


def test_sounds_follow_their_switch(server, devices):
    page = devices.open(server, "about:blank")
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++;")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    start(page, server, opponent="screen")
    tap(page, "e2e4")
    expect(sheet(page)).to_have_count(1)
    assert page.evaluate("notes") == 1
    page.get_by_role("switch", name="Sounds").uncheck()
    page.reload()
    tap(page, "c8d6")
    expect(sheet(page)).to_have_count(2)
    assert page.evaluate("notes") == 0


def test_an_offer_that_replaces_another_does_not_take_its_click(server, devices):
    page = devices.open(server, "about:blank", gestures=True)
    _, friend = with_friend(page, server)
    friend("moves", move="e4", ply=0)
    friend("offers", kind="takeback")
    page.get_by_role("button", name="Accept").hover()
    # With animations held, the wait cannot run out however slow the machine is.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    friend("decline", offer=1)
    expect(page.locator(".offer")).to_have_count(0)
    friend("offers", kind="draw")
    accept = page.get_by_role("button", name="Accept")
    assert accept.evaluate("it => it.getAnimations()[0].effect.getTiming().duration") > 1500
    page.mouse.down()
    page.mouse.up()
    friend("resign")
    expect(page.locator(".status")).to_contain_text("The socialists resigned.")


def test_analysis_keeps_each_games_variations_and_asks_before_leaving_them(server, devices):
    page = devices.open(server, "about:blank")
    game = start(page, server, opponent="screen", fen="k7/8/8/8/8/8/PP2P2P/8 w - - 0 1")
    path = f"/api/chess/games/{game['id']}"
    for number, move in enumerate(["e4", "a3"]):
        if number:
            server.post(f"{path}/offers", {"kind": "rematch"}, game["token"]).raise_for_status()
        server.post(f"{path}/moves", {"move": move, "ply": 0}, game["token"]).raise_for_status()
        server.post(f"{path}/resign", token=game["token"]).raise_for_status()
    expect(sheet(page)).to_have_text(["a3"])
    latest = page.get_by_role("link", name="Analyse").get_attribute("href")
    page.goto(latest)
    expect(sheet(page)).to_have_text(["a3"])
    type_move(page, "h3")
    expect(page.locator(".side-line button")).to_have_text(["1. h3"])
    page.get_by_role("combobox", name="Game").select_option(index=0)
    expect(sheet(page)).to_have_text(["e4"])

    page.goto(latest)
    expect(page.locator(".side-line button")).to_have_text(["1. h3"])
    expect(page.get_by_role("combobox", name="Game")).to_have_value(re.compile("^2"))
    page.get_by_label("A new first secretary").select_option("keep")
    reply(page, yes=False)
    expect(page.get_by_label("A new first secretary")).to_have_value("replace")
    page.get_by_label("Paste a PGN or FEN").fill("1. b3")
    press(page, "Load")
    reply(page, yes=True)
    expect(sheet(page)).to_have_text(["b3"])
    page.goto(latest)
    expect(page.locator(".side-line button")).to_have_text(["1. h3"])


def test_looking_back_lasts_until_it_is_your_move(server, devices):
    page = devices.open(server, "about:blank")
    _, friend = with_friend(page, server)
    friend("moves", move="e4", ply=0)
    tap(page, "c8d6")
    expect(sheet(page)).to_have_count(2)
    page.keyboard.press("ArrowLeft")
    friend("offers", kind="draw")
    expect(page.locator(".offer")).to_be_visible()
    expect(page.locator(".moves [aria-current]")).to_have_text("e4")
    square(page, "c8").click()
    expect(page.get_by_role("gridcell", name="in reach")).to_have_count(4)
    friend("moves", move="a3", ply=2)
    expect(page.locator(".moves [aria-current]")).to_have_text("a3")


def test_the_right_button_draws_an_arrow_and_rubs_it_out(server, devices):
    page = devices.open(server, "about:blank")
    start(page, server, opponent="screen")
    for end, arrows in (("e5", 1), ("a5", 2), ("e5", 1), ("e2", 0)):
        square(page, "e2").hover()
        page.mouse.down(button="right")
        square(page, end).hover()
        page.mouse.up(button="right")
        expect(page.locator(".arrow.sketch")).to_have_count(arrows)
