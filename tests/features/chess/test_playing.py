"""Whole games in Chromium."""

from playwright.sync_api import expect

from manyfew.chess import Board, Rules, read_pgn
from manyfew.chess.engine import Engine
from tests.browsing import PHONE, axe_findings, reply, scrolls_sideways
from tests.features.chess.hands import army, drag, press, sheet, square, start, tap, type_move


def heading(page, text):
    return page.get_by_role("heading", name=text)


def test_a_game_against_the_computer_is_played_to_its_end_and_analysed(server, devices):
    page = devices.open(server, "/chess")
    page.get_by_role("radio", name="CAPITALISTS", exact=True).check()
    page.get_by_role("radio", name="1 row").check()
    drag(page, "a8h8")
    page.get_by_text("Rule options").click()
    page.get_by_label("A side's last piece").select_option("on")
    press(page, "Start the game")
    expect(heading(page, "Your move")).to_be_visible()
    press(page, "Hint")
    expect(page.locator(".arrow.best")).to_be_visible()

    board, engine = Board(rules=Rules(rows=1, order="gbnkqlir", last_stand="on")), Engine()
    while True:
        expect(sheet(page).nth(len(board.move_stack))).to_be_attached()
        for san in sheet(page).all_text_contents()[len(board.move_stack) :]:
            board.push_san(san)
        if board.is_game_over():
            break
        if board.turn == "capitalists":
            type_move(page, board.san(engine.search(board, depth=2).move))
    expect(page.locator(".status")).to_contain_text(board.outcome().explain())

    page.get_by_role("link", name="Analyse").click()
    expect(sheet(page)).to_have_count(len(board.move_stack))
    page.keyboard.press("End")
    expect(page.get_by_label("This position as FEN")).to_have_value(board.fen())


def test_two_browsers_play_through_a_second_promotion_to_a_rematch(server, devices):
    ada = devices.open(server, "/chess")
    ada.get_by_label("A friend, by link").check()
    ada.get_by_label("Your name").fill("<b>Ada</b>")
    ada.get_by_role("radio", name="4 rows").check()
    press(ada, "Start the game")
    link = ada.get_by_label("Link to this game").input_value()
    bo = devices.open(server, link, size=PHONE, sockets=False)
    bo.get_by_label("Your name").fill("Bo")
    bo.get_by_role("button", name="Sit here").click()
    drag(bo, "a8c8")
    press(bo, "Ready")
    expect(square(ada, "a8")).to_have_attribute("data-piece", "n")
    expect(bo.get_by_text("<b>Ada</b>")).to_be_visible()

    for ours, theirs in [("a4a6", "d8d7"), ("a6a7", "d7d8")]:
        drag(ada, ours)
        expect(heading(bo, "Your move")).to_be_visible()
        tap(bo, theirs)
        expect(heading(bo, "Your move")).to_be_hidden()
        expect(sheet(ada).last).to_contain_text(theirs[2:])
    tap(ada, "a7b8")
    expect(ada.locator(".movements button")).to_have_count(8)
    expect(ada.get_by_text("removes your first secretary")).to_be_hidden()
    ada.get_by_role("button", name="THE BOURGEOISIE").click()
    expect(square(bo, "b8")).to_have_attribute("data-piece", "G")
    for page, move in [(bo, "Kd7"), (ada, "h6"), (bo, "Kd6"), (ada, "h7"), (bo, "Kd7")]:
        expect(heading(page, "Your move")).to_be_visible()
        type_move(page, move)
        expect(sheet(page).last).to_have_text(move)
    expect(heading(ada, "Your move")).to_be_visible()
    drag(ada, "h7g8")
    expect(ada.get_by_text("removes your first secretary on b8")).to_be_visible()
    assert axe_findings(ada) == []
    ada.get_by_role("button", name="THE MONARCHESS").click()
    expect(bo.locator(".announcer")).to_contain_text("in place of the one on b8")
    assert army(bo).startswith("nrqlQgk")
    expect(bo.get_by_label("Taken: 1 × THE FINANCIER, 1 × THE INDUSTRIALIST.")).to_be_visible()

    press(ada, "Take back")
    assert axe_findings(bo) == []
    assert not scrolls_sideways(bo)
    press(bo, "Accept")
    expect(square(ada, "b8")).to_have_attribute("data-piece", "G")
    press(bo, "Offer draw")
    press(ada, "Decline")
    expect(bo.locator(".status")).to_contain_text("declined")
    press(bo, "Resign")
    reply(bo, yes=True)
    expect(ada.locator(".status")).to_contain_text("The CAPITALISTS resigned.")
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Download the PGN").click()
    (game,) = read_pgn(download.value.path().read_text(encoding="utf-8"))
    assert (game.result(), len(game.board.move_stack)) == ("1-0", 10)
    press(bo, "Rematch")
    press(ada, "Accept")
    expect(heading(ada, "Arrange your eight")).to_be_visible()


def test_a_premove_waits_unpromoted_and_is_played_or_dropped(server, devices):
    page = devices.open(server, "about:blank")
    game = start(page, server, opponent="friend", fen="7k/R1M5/8/8/8/8/1M6/7r b - - 0 1")
    friend = server.post(f"/api/codes/{game['code']}/seats", {"seat": 1, "name": "Bo"}).json()

    def reply(move, ply):
        path = f"/api/chess/games/{game['id']}/moves"
        server.post(path, {"move": move, "ply": ply}, friend["token"]).raise_for_status()

    for premove in ("a7a8", "b2b1"):  # each ends on a last rank, and neither promotes
        drag(page, premove)
        expect(square(page, premove[2:])).to_contain_class("premove")
        assert (army(page), page.get_by_role("dialog").count()) == ("kRMMr", 0)
    reply("Rb1", 0)
    expect(page.locator(".announcer")).to_contain_text("Your planned move cannot be played.")
    tap(page, "b2b3")
    expect(sheet(page)).to_have_count(2)
    drag(page, "c7c8")
    page.get_by_role("button", name="THE TYCOON").click()
    expect(square(page, "c8")).to_contain_class("premove")
    assert army(page) == "kRMMr"
    reply("Rb2", 2)
    expect(sheet(page)).to_have_text(["Rb1", "b3", "Rb2", "c8=K"])


def test_a_game_can_be_played_by_keyboard_at_double_zoom(server, devices):
    page = devices.open(server, "about:blank", size={"width": 683, "height": 384})
    start(page, server, opponent="screen", fen="7g/8/8/8/8/8/4P3/8 w - - 90 1")
    expect(page.get_by_text("A draw after 10 more moves")).to_be_visible()
    while not square(page, "e2").evaluate("cell => cell === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".announcer")).to_contain_text(
        "proletarian on e2. Reaches e1, d2, f2, e3, e4"
    )
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".announcer")).to_contain_text("proletarian e2 to e4.")
    type_move(page, "Gc4")
    expect(page.locator(".announcer")).to_contain_text("THE BOURGEOISIE h8 by way of f7 to c4.")
    expect(page.locator(".arrow.played .leg")).to_have_count(2)
    assert not scrolls_sideways(page)
    assert axe_findings(page) == []


def test_a_finger_sees_an_enemys_reach_and_never_promotes_by_accident(server, devices):
    page = devices.open(
        server, "about:blank", size=PHONE, has_touch=True, is_mobile=True, gestures=True
    )
    start(page, server, opponent="screen", fen="8/3M4/8/8/8/8/8/l7 w - - 0 1")
    press(page, "Flip the board")  # so that rank 8 lies under the dialog's buttons
    square(page, "a1").tap()
    expect(page.locator(".name-tag")).to_have_text("THE LANDOWNER")
    expect(page.get_by_role("gridcell", name="in reach")).to_have_count(2)
    square(page, "d7").tap()
    square(page, "d8").tap()
    page.get_by_role("button", name="THE LANDOWNER").tap()
    expect(sheet(page)).to_have_text(["d8=L"])


def test_the_bourgeoisie_is_animated_along_both_legs(server, devices):
    page = devices.open(server, "about:blank", reduced_motion="no-preference")
    start(page, server, opponent="screen", rules={"first": "capitalists"})
    page.evaluate("window.stops = []; Element.prototype.animate = (f) => stops.push(f?.length); 0")
    tap(page, "h8c4")
    expect(sheet(page)).to_have_text(["Gc4"])
    assert page.evaluate("stops") == [3]
