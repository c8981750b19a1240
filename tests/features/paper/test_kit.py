"""What the paper kit's sheets say."""

import html
import re

import pytest

from manyfew.economy import Settings, built_in_eras, era_infos
from manyfew.features.paper.chess_kit import marks_of
from tests.serving import HOST_KEY


def kit(app, **plan):
    id = app.post("/api/lessons", {"paper": True} | plan, HOST_KEY).json()["id"]
    page = app.get(f"/host/{id}/paper", HOST_KEY).text
    sheets = re.findall(r"<article.*?</article>", page, re.DOTALL)
    return [" ".join(html.unescape(re.sub("<[^>]*>", " ", sheet)).split()) for sheet in sheets]


def titled(sheets, title):
    return next(sheet for sheet in sheets if sheet.startswith(title))


@pytest.mark.parametrize("name", built_in_eras())
def test_every_rule_of_an_era_is_on_its_sheet(app, name):
    first = Settings((name,))
    games = [first] if first.era(0).only_first else [first, Settings(("feudalism", name))]
    said = ""
    for settings in games:
        info = era_infos(settings)[name]
        said += titled(kit(app, eras=settings.eras, telling_cards=False), info["label"])
    # The base game's lines already say that rent is as on the deed, and that fortunes carry over.
    missing = [rule for rule in info["rules"] if rule["text"] not in said]
    assert {rule["path"] for rule in missing} <= {"work", "rent", "opening", "comeback_cash"}
    assert all(rule["standard"] for rule in missing if rule["path"] != "work")


def test_the_kit_follows_the_plan_and_marks_what_is_ours(app):
    sheets = kit(app, recommended=True, eras=["socialism", "fascism"], rounds=[7, 2])
    socialism, fascism = titled(sheets, "Socialism"), titled(sheets, "Fascism")
    assert "deals $1,500" in socialism
    assert "Play 7 rounds" in socialism
    assert "The table meets" in socialism
    assert "The table meets" not in fascism
    assert "deals $1,500" not in fascism
    assert "The state's deeds are for sale again" in fascism
    assert "Circles" in fascism
    assert "The table meeting (house rule)" in titled(sheets, "The working day (house rule)")
    assert not re.search("Feudalism|women", " ".join(sheets))


def test_the_game_as_printed_has_no_house_rule(app):
    assert "house rule" not in " ".join(kit(app)).lower()


def test_a_class_s_own_era_gets_its_sheets(app):
    own = {"name": "ours", "title": "<i>Ours</i>", "based_on": "capitalism", "salary": 321}
    sheets = kit(app, eras=["ours"], era_documents=[own], currency="€", streets={"39": "Gym"})
    assert "The salary is €321" in titled(sheets, "<i>Ours</i>")
    assert "Move on to Gym" in titled(sheets, "The cards in <i>Ours</i>")
    assert "Gym €400" in titled(sheets, "The board: bottom right")


def test_eras_side_by_side_each_begin_afresh(app):
    sheets = kit(app, preset="side-by-side")
    for era in ("Capitalism", "Socialism", "Communism"):
        assert "Put every token on Go" in titled(sheets, era)


@pytest.mark.parametrize(
    ("piece", "expected"),
    [
        ("P", {"move": "c4 d3 d5 d6 e4", "capture": "c3 c5 e3 e5"}),
        ("l", {"both": "b2 b6 c3 c5 e3 e5 f2 f6"}),
        ("i", {"move": "b2 b4 b6 c4 d2 d3 d5 d6 e4 f2 f4 f6", "both": "c3 c5 e3 e5"}),
        ("g", {"move": "b3 b5 f3 f5", "both": "b1 c2 c8 d3 d7 e4 e6 g4 g6 h3 h7"}),
    ],
)
def test_a_chess_diagram_marks_the_moves_from_d4(piece, expected):
    marked = {f"{'abcdefgh'[at % 8]}{at // 8 + 1}": mark for at, mark in marks_of(piece).items()}
    assert marked == {square: mark for mark, own in expected.items() for square in own.split()}
