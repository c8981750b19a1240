"""Results from paper: figures, pasted spreadsheets, slips, storage and the debrief."""

import html

import pytest

from manyfew.features.paper.figures import worth_of
from tests.serving import HOST_KEY

ERAS = ["feudalism", "communism", "post-communism"]


class Grid:
    def __init__(self, app, **plan):
        body = {"paper": True} | (plan or {"eras": ERAS})
        self.app, self.id = app, app.post("/api/lessons", body, HOST_KEY).json()["id"]
        self.route = f"/api/lessons/{self.id}/paper"

    def save(self, *tables, version=0):
        return self.app.post(self.route, {"tables": tables, "version": version}, HOST_KEY)

    def read(self):
        return self.app.get(self.route, HOST_KEY).json()

    def paste(self, text):
        return self.app.request("POST", f"{self.route}/pasted", HOST_KEY, content=text.encode())

    def debrief(self):
        return html.unescape(self.app.get(f"/debrief/{self.id}", HOST_KEY).text)


def player(name, *worths, born="", eras=ERAS):
    typed = {era: str(worth) for era, worth in zip(eras, worths, strict=False) if worth != ""}
    return {"name": name, "born": born, "worths": typed}


@pytest.mark.parametrize(
    "typed",
    [
        "1200",
        "$1,200",
        "1.200",
        "1.200\xa0$",
        "1 200",
        "$1,200.00",
        "1.200,00 €",
        "1200.0",
        "1'200",
    ],
)
def test_a_figure_is_read_however_it_is_written(typed):
    assert worth_of(typed) == 1200


@pytest.mark.parametrize(("typed", "worth"), [("", None), (" - ", None), ("$ -", 0), ("0", 0)])
def test_a_blank_is_not_zero(typed, worth):
    assert worth_of(typed) == worth


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((text, "more than one way") for text in ("1.2", "1,20", "12,00,0", "1,200.500", "12 50")),
        *((text, "not a number") for text in ("l200", "out", "#REF!", "1e3", "$")),
        *((text, "below zero") for text in ("-50", "-$50", "($50)")),
        ("9" * 10, "too large"),
    ],
)
def test_an_unclear_figure_is_not_guessed(typed, why):
    with pytest.raises(ValueError, match=why):
        worth_of(typed)


HEAD = "Feudalism\tCommunism\tPost-communism"
ADA, BO, CY = "Ada\t1\t2\t3", "Bo\t4\t\t6", "Cy\t7\t8\t9"
PASTES = {
    "a total": f"Table\tName\t{HEAD}\n1\t{ADA}\n1\t{BO}\n2\t{CY}\nTotal\t\t12\t10\t18\n",
    "a bare sum": f"Table\tName\t{HEAD}\n1\t{ADA}\n1\t{BO}\n2\t{CY}\n\t\t12\t10\t$18\n",
    "a title, merged table cells": f"Period 3\n\nTable\tPlayer\t{HEAD}\tTotal\r\n\t\t$\t$\t$\r\n"
    f"Table 1\t{ADA}\t6\r\n\t{BO}\t10\r\n\tAverage\t2\t2\t4\r\nTable 2\t{CY}\t24",
    "blocks": f"Table 1\nName\t{HEAD}\n{ADA}\n{BO}\n\nTable 2\nName\t{HEAD}\n{CY}",
    "tables in the corner": f"Table 1\t{HEAD}\n{ADA}\n{BO}\nTable 2\t{HEAD}\n{CY}",
    "no headings": f"1\t{ADA}\nTable 1\t{BO}\n2\t{CY}",
    "a blank row between tables": f"{ADA}\n{BO}\n\t\t\t\n{CY}",
    "a total under each table": f"Name\t{HEAD}\n{ADA}\n{BO}\nTotal\t5\t2\t9\n{CY}",
    "Spanish, in another order": "Nombre;Poscomunismo;Comunismo;Feudalismo;Mesa\n"
    "Ada;3;2;1;A\nCy;9;8;7;B\nBo;6;;4;A",
}


@pytest.mark.parametrize("text", PASTES.values(), ids=PASTES)
def test_a_spreadsheet_is_read_as_people_lay_it_out(app, text):
    assert Grid(app).paste(text).json() == {
        "1": [player("Ada", 1, 2, 3), player("Bo", 4, "", 6)],
        "2": [player("Cy", 7, 8, 9)],
    }


def test_a_paste_keeps_table_numbers_births_and_odd_names(app):
    text = "Table\tName\tRole\tFeudalism\n3\tMean Mike\tPeasant\t$50\n3\tSum Yi\tNoble\tout"
    assert Grid(app).paste(text).json() == {
        "3": [player("Mean Mike", "$50", born="peasant"), player("Sum Yi", "out", born="noble")]
    }


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Ada\t1\t2\nBo\t3\t4", "each era's name"),
        ("Name\tEra\tWorth\nAda\tFeudalism\t1", "one row"),
        ("Name\tFeudalism\tFeudalism\nAda\t1\t2", "Two columns"),
        ("Name\tFeudalism\tSocialism\nAda\t1\t2", "Socialism"),
        ("Name\tFeudalism\n" + "Ada\t1\n" * 9, "at most 8"),
        ("Table\tName\tFeudalism\n31\tAda\t1", "1 to 30"),
        ("Table\tName\tFeudalism\nn/a\tAda\t1\n1\tBo\t2", "Ada needs a table"),
        ("Ada\t1\n" * 401, "400 rows"),
        ("", "column of names"),
    ],
)
def test_a_paste_that_would_need_a_guess_is_refused(app, text, why):
    reply = Grid(app).paste(text)
    assert (reply.status_code, reply.json()["code"]) == (400, "unreadable")
    assert why in reply.json()["detail"]


def test_slips_are_pointed_at_and_royalty_is_not_one(app):
    table = [player("Ada", 2600, 250, "1.2"), player("Bo", 500, 400, 900)]
    table += [player("Cy", 50, 2500, "x")]
    slips = Grid(app).save([], table).json()["slips"]
    assert {(slip["table"], slip["seat"], slip["era"], slip["counted"]) for slip in slips} == {
        (2, 0, "post-communism", False),
        (2, 2, "post-communism", False),
        (2, 2, "communism", True),
    }


def test_unreadable_figures_are_listed_player_by_player(app):
    slips = Grid(app).save([player("Ada", 100, "x"), player("Bo", "x", 100)]).json()["slips"]
    assert [slip["seat"] for slip in slips] == [0, 1]


def test_the_debrief_has_the_wealth_chart_and_nothing_that_needs_a_ledger(app):
    grid = Grid(app)
    first = [player("Ada", 2600, 250, born="royalty"), player("Bo", 50, "?", born="peasant")]
    third = [player("Cy", "$2,400", born="royalty"), player("Di", 30, born="peasant")]
    grid.save(first, [], third)
    page = grid.debrief()
    for said in ("4 players at 2 tables", "Net worth after each era", "$2,500", "the dice or your"):
        assert said in page
    assert "ledger.csv" not in page
    assert "Compare with other classes" not in page
    rows = app.get(f"/api/lessons/{grid.id}/wealth.csv", HOST_KEY).text.splitlines()
    assert rows[1:4] == ["1,feudalism,Ada,2600", "1,feudalism,Bo,50", "1,communism,Ada,250"]
    for file in ("report.html", "workbook.xlsx"):
        assert app.get(f"/api/debriefs/{grid.id}/{file}", HOST_KEY).status_code == 200
    third[0]["worths"]["feudalism"] = "2000"
    grid.save(first, [], third, version=1)
    assert "$2,300" in grid.debrief()


def test_tables_side_by_side_count_for_the_era_that_they_filled_in(app):
    grid = Grid(app, preset="side-by-side")
    rich = [player(name, 2000, eras=["socialism"]) for name in "AB"]
    poor = [player(name, 200, eras=["communism"]) for name in "CD"]
    assert grid.save(rich, poor, rich, poor).json()["slips"] == []
    assert "Players ended Socialism with $2,000 on average" in grid.debrief()


def test_an_edit_names_the_version_that_it_replaces(app):
    grid, ada = Grid(app), [player("Ada", 1)]
    assert [grid.save(ada).json()["version"] for _ in "12"] == [1, 1]
    stale = grid.save([player("Bo", 2)])
    assert (stale.status_code, stale.json()["code"]) == (409, "document_changed")
    app.stop()
    app.start()
    assert grid.read() == {"tables": [ada], "version": 1, "slips": []}


def test_results_are_exported_and_deleted_with_their_lesson(app):
    grid, ada = Grid(app), [player("Ada", 1)]
    grid.save(ada)
    file = app.get(f"/api/rooms/{grid.id}/export", HOST_KEY).content
    room = app.get(f"/api/lessons/{grid.id}", HOST_KEY).json()["side_rooms"]["paper"]
    assert app.request("DELETE", f"/api/rooms/{grid.id}", HOST_KEY).is_success
    assert app.site.registry.store.room(room) is None
    id = app.request("POST", "/api/imports", HOST_KEY, content=file).json()["id"]
    assert app.get(f"/api/lessons/{id}/paper", HOST_KEY).json()["tables"] == [ada]


def test_a_lesson_played_on_devices_takes_no_results(app):
    grid = Grid(app)
    code = app.get(f"/api/lessons/{grid.id}", HOST_KEY).json()["code"]
    app.post("/api/join", {"code": code, "name": "Ada"})
    app.post(f"/api/lessons/{grid.id}/start", {}, HOST_KEY)
    assert grid.save([player("Bo", 1)]).status_code == 409


@pytest.mark.parametrize("heading", ["Post-communism", "Poscomunismo"])
def test_post_communism_is_not_taken_for_communism(app, heading):
    grid = Grid(app, eras=["feudalism", "communism"])
    assert heading in grid.paste(f"Name\tFeudalism\t{heading}\nAda\t1\t2").json()["detail"]
