"""A class at chess, from the pairing to the debrief."""

import csv
import io
import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.debrief.hosting import rows
from tests.features.chess.hands import press
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until


def board_of(lesson, name):
    board = until(lambda: lesson.own_view(name)["me"]["board"])
    return ok(lesson.server.get(f"/api/rooms/{board}", lesson.tokens[name]))


def open_with(lesson, board, *moves):
    for ply, move in enumerate(moves):
        token = lesson.tokens[board["names"][ply % 2]]
        body = {"move": move, "ply": ply}
        ok(lesson.server.post(f"/api/chess/games/{board['id']}/moves", body, token))


def all_judged(lesson):
    return all(board["outcome"] for board in lesson.console()["matches"][0]["boards"])


def test_boards_get_their_numbers_and_are_judged_at_the_bell(server):
    lesson = Class(server, 6, game="chess")
    lesson.host("/chess", armies=[1, 32], rules={"last_stand": "on"})
    few, many, idle = boards = lesson.console()["matches"][0]["boards"]
    assert [board["armies"] for board in boards] == [[1, 8], [32, 8], [1, 8]]
    open_with(lesson, few, "d1d2", "d8d7")
    open_with(lesson, many, "a4a5", "d8d7")
    token = lesson.tokens[idle["names"][0]]
    assert server.post(f"/api/chess/games/{idle['id']}/abort", token=token).status_code == 403

    ok(server.request("DELETE", f"{lesson.path}/chess", HOST_KEY))
    until(lambda: all_judged(lesson))
    match = lesson.console()["matches"][0]
    assert [board["results"] for board in match["boards"]] == [["0-1"], ["1-0"], ["*"]]
    assert [board["aborted"] for board in match["boards"]] == [False, False, True]

    debrief = server.get(f"/debrief/{lesson.id}", HOST_KEY).text
    assert "Games won by the socialists: 1. By the CAPITALISTS: 1. Drawn: 0." in debrief
    sheets = f"/api/debriefs/{lesson.id}"
    games = rows(server.get(f"{sheets}/chess.csv", HOST_KEY))
    assert [(row["proletarians"], row["result"]) for row in games] == [
        *(("1", "0-1"), ("32", "1-0"), ("1", "*"))
    ]
    book = load_workbook(io.BytesIO(server.get(f"{sheets}/workbook.xlsx", HOST_KEY).content))
    assert [(sheet.title, sheet.max_row) for sheet in book] == [("Chess", 4)]
    assert "chess" in server.get(f"{sheets}/wealth.csv", HOST_KEY).json()["detail"]
    gradebook = server.get(f"{lesson.path}/gradebook.csv", HOST_KEY).content.decode("utf-8-sig")
    wins = {row["student"]: row["chess_wins"] for row in csv.DictReader(gradebook.splitlines())}
    assert {name for name in wins if wins[name] == "1"} == {few["names"][1], many["names"][0]}
    spanish = server.get(f"/debrief/{lesson.id}", HOST_KEY, headers={"Accept-Language": "es"}).text
    assert "Partidas que ganaron los socialistas: 1." in spanish

    lesson.change(few["names"][1], name="Renamed")
    leaver = lesson.student(many["names"][0])["id"]
    ok(server.request("DELETE", f"{lesson.path}/students/{leaver}", HOST_KEY))
    after = lesson.console()["matches"][0]["boards"]
    assert (after[0]["names"][1], after[1]["names"]) == ("Renamed", many["names"])


def test_a_students_story_of_a_chess_lesson_has_no_eras(server):
    lesson = Class(server, 2, game="chess")
    lesson.host("/chess")
    open_with(lesson, lesson.console()["matches"][0]["boards"][0], "e2e4", "d8d7")
    ok(server.request("DELETE", f"{lesson.path}/chess", HOST_KEY))
    until(lambda: all_judged(lesson))
    story = server.get(f"/host/{lesson.id}/stories/{lesson.student('S0')['id']}", HOST_KEY).text
    assert "socialists vs CAPITALISTS" in story
    assert not re.search(r"\beras?\b", story)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"armies": [33]}, "armies"),
        ({"preset": "huge"}, "fair-fight"),
        ({"rules": {"x": 1}}, "'x'"),
    ],
)
def test_a_bad_pairing_names_its_cause(server, body, cause):
    reply = server.post(f"{Class(server, 1).path}/chess", body, HOST_KEY)
    assert reply.status_code in (400, 422)
    assert cause in reply.json()["detail"]


def test_a_teacher_pairs_by_preset_and_number_and_a_student_hears_the_verdict(server, devices):
    lesson = Class(server, 5, game="chess")
    host = devices.open(server, f"/host/{lesson.id}", host=True)
    press(host, "Pair the class")
    host.get_by_label("The socialists' army").select_option("spread")
    expect(host.get_by_text("The boards get 8, 14, 20.")).to_be_visible()
    assert axe_findings(host) == []
    press(host, "Pair and start")
    press(host, "Menu")
    expect(host.locator(".by-side tbody th")).to_have_text(["8 v 8", "14 v 8", "20 v 8"])
    press(host, "Close")
    assert board_of(lesson, "S0")["rules"]["last_stand"] == "on"

    student = devices.open(server, f"/join/{lesson.code}", size=PHONE)
    student.get_by_label("Your name").fill("Zo")
    student.keyboard.press("Enter")
    expect(student.locator(".chess-game")).to_be_visible()
    expect(student.get_by_role("switch", name="Sounds")).to_have_count(0)
    press(host, "Pair again")
    host.get_by_label("The socialists' army").select_option("small")
    press(host, "Pair and start")
    expect(student.locator("[data-piece]")).to_have_count(8)
    press(host, "Put the boards away")
    expect(student.get_by_text("The game was called off")).to_be_visible()
    expect(student.get_by_text("Your teacher will start the game")).to_have_count(0)
    assert not scrolls_sideways(student)
    expect(host.get_by_role("link", name="Debrief")).to_be_visible()
