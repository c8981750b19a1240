"""The make-up links of version 0.2.0, which homework has replaced, still open.

The export was made by that version: Flo has played her make-up, and Di has only got the link.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from manyfew.chess import Board
from manyfew.features.chess import ChessGame
from manyfew.rooms import Seat
from tests.coursework import Pen, rows_of
from tests.features.chess.hands import sheet, tap
from tests.lessons import Class, ok
from tests.serving import HOST_KEY
from tests.tables import new_table, view

EXPORT = Path(__file__).with_name("make_ups_0.2.0.json").read_text()


def imported(server, export):
    """The lesson, and each ticket's link by its student's name."""
    lesson = Class(server, id=ok(server.post("/api/imports", export, HOST_KEY))["id"])
    tickets = [room for room in export["rooms"] if room["kind"] == "ticket"]
    return lesson, {
        t["save"]["name"]: f"/tickets/{t['id']}#pass={t['save']['key']}" for t in tickets
    }


def test_a_played_make_up_counts_in_the_gradebook_and_has_its_story(app):
    lesson, links = imported(app, json.loads(EXPORT))
    pen = Pen.from_link(app, links["Flo"])
    game = view(app, ok(pen.post("/make-up"))["id"], pen.token)
    assert f"${game['seats'][0]['net_worth']:,}" in ok(pen.get("/figures"))["journey"]
    row = next(row for row in rows_of(lesson) if row["student"] == "Flo")
    assert (row["attendance"], row["answer_1"]) == ("make-up", "Better late")
    assert int(row["game_answers"]) >= 1


def test_an_imported_ticket_cannot_reach_another_game(app):
    export, (theirs, _) = json.loads(EXPORT), new_table(app)
    for room in export["rooms"]:
        if room["kind"] == "ticket":
            room["save"]["game"] = theirs
    _, links = imported(app, export)
    assert Pen.from_link(app, links["Flo"]).post("/make-up").json()["code"] == "no_make_up"


def test_a_link_leads_to_its_game_or_else_to_the_homework(server, devices):
    _, links = imported(server, json.loads(EXPORT))
    page = devices.open(server, links["Flo"])
    page.get_by_role("button", name="Go back to your game").click()
    page.get_by_role("dialog").get_by_role("link", name="Write your exit ticket").click()
    expect(page.locator("#answer-q1")).to_have_value("Better late")
    page.goto(links["Di"])
    page.get_by_role("button", name="First, play the lesson you missed").click()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_make_up_game_of_chess_can_be_played_on(own_server, devices):
    export = json.loads(EXPORT)
    game = next(room for room in export["rooms"] if room["kind"] == "economy")
    seats = [Seat("Flo", game["save"]["seats"][0]["member"]), Seat("Bot", "bot", bot=True)]
    game |= {"kind": "chess", "save": ChessGame(seats, Board()).save() | {"format": 2}}
    page = devices.open(own_server, imported(own_server, export)[1]["Flo"])
    page.get_by_role("button", name="Go back to your game").click()
    tap(page, "e2e4")
    expect(sheet(page)).to_have_text(["e4"])
    devices.expect_network_errors()  # the lesson was not of chess, so the ticket has no story
