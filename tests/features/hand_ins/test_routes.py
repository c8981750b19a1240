"""Tables that play away from the teacher's computer, and what becomes of their hand-ins."""

import csv
import io
import json
import re
import textwrap
from pathlib import Path

import pytest

from manyfew.economy import luck
from manyfew.features.hand_ins import routes
from manyfew.features.hand_ins.hand_in import History, Votes, find_codes
from tests.coursework import marking, rows_of, save_class
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.table_devices import (
    TWO_ERAS,
    Device,
    hand_in,
    links_of,
    outcomes,
    play_on_server,
    results_of,
)

TABLES = {1: ["Ada", "Bo", "Cy"], 2: ["Di", "Ed"], 4: ["Flo", "Gus", "Hal", "Ivy"]}
NAMES = [name for names in TABLES.values() for name in names]


def one_device(app, **plan):
    return Class(app, **TWO_ERAS | {"table_devices": True} | plan)


def table(away, lesson, number=1, names=TABLES[1]):
    return Device(away, links_of(lesson)["tables"], number, *names)


def overview(lesson):
    return ok(lesson.server.get(f"{lesson.path}/hand-ins", HOST_KEY))


def stored(lesson):
    return lesson.server.get(f"/api/rooms/{lesson.id}/export", HOST_KEY).text


def altered(text, **changes):
    (code,) = find_codes(text if isinstance(text, str) else text.decode())
    return code.read()._replace(**changes).code()


@pytest.mark.parametrize("plan", [{}, {"eras": ["capitalism", "communism"], "side_by_side": True}])
def test_hand_ins_give_the_results_that_a_server_gives(app, away, plan):
    plan = plan | {"class_list": [*NAMES, "Absent Abe"], "timer": None}
    lesson, served = one_device(app, **plan), Class(app, **TWO_ERAS | plan)
    tables = dict(enumerate(TABLES.values(), 1)) if "eras" in plan else TABLES
    for number, names in reversed(tables.items()):
        device = table(away, lesson, number, names).play()
        for seat, name in enumerate(names):
            device.write(seat, f"So says {name}")
        assert outcomes(lesson, device.code()) == ["new"]
    play_on_server(served, tables)
    ours, theirs = results_of(lesson), results_of(served)
    assert all(len(rows) > 2 for part, rows in ours.items() if part != "choices")
    for part in theirs:
        assert ours[part] == theirs[part], part


def test_a_repeat_counts_once_and_a_later_one_replaces_without_losing_marks(app, away):
    lesson = one_device(app)
    device = table(away, lesson)
    device.answer_polls()
    early = device.play_era().code()
    assert outcomes(lesson, early + early) == ["new", "repeated"]
    assert {row["era"] for row in rows_of(lesson, "wealth.csv")} == {"feudalism"}
    device.play().write(0, "Luck")
    device.write(1, "Rules")
    assert outcomes(lesson, device.code()) == ["replaced"]
    for name in ("Ada", "Bo"):
        lesson.host("/marks", person=marking(lesson)[name]["key"], question="q1", score=2)
    device.write(0, "Luck, mostly", number=2)
    assert outcomes(lesson, device.code() + early) == ["replaced", "older"]

    people = marking(lesson)
    assert [
        (p["ticket"]["scores"], p["ticket"]["changed"]) for p in (people["Ada"], people["Bo"])
    ] == [
        ({"q1": 2}, ["q1"]),
        ({"q1": 2}, []),
    ]
    assert [row["answer_1"] for row in rows_of(lesson)] == ["Luck, mostly", "Rules", ""]
    rooms = json.loads(stored(lesson))["rooms"]
    assert [room["kind"] for room in rooms].count("handed-in") == 1
    polls = app.run(app.run(app.site.registry.room(lesson.id)).read(lambda it: it.polls))
    assert [sum(totals.values()) for totals in polls.secret.values()] == [3, 3]


def test_a_column_from_a_form_is_read_whatever_stands_round_its_codes(app, away):
    lesson = one_device(app, eras=["capitalism"])
    one, two, three = (table(away, lesson, n, names).play().code() for n, names in TABLES.items())
    sheet = io.StringIO()
    csv.writer(sheet).writerows(
        [
            ["Timestamp", "Name", "Code"],
            ["1/2/2027 9:40", "MFON Adé", "\n".join(textwrap.wrap(one, 7))],
            ["1/2/2027 9:41", "Bo", two[:100]],
            ["1/2/2027 9:41", "Di", f"“{two.lower()}” thanks!"],
            ["1/2/2027 9:42", "Flo", "\r\n> ".join(textwrap.wrap(three, 70))],
        ]
    )
    reports = hand_in(lesson, sheet.getvalue().encode("utf-16"))
    assert [(report["number"], report["outcome"]) for report in reports] == [
        (1, "new"),
        (2, "damaged"),
        (2, "new"),
        (4, "new"),
    ]


def test_a_damaged_or_foreign_hand_in_is_named_and_changes_nothing(app, away):
    lesson, other = one_device(app), one_device(app)
    device = table(away, lesson).play()
    code, before = device.code(), stored(lesson)
    flipped = code[:60] + ("A" if code[60] != "A" else "B") + code[61:]
    wrong = {
        flipped: "damaged",
        code[:-30] + "-END": "damaged",
        table(away, other).play().code(): "foreign",
        code.replace("MF1-", "MF2-"): "newer_version",
        altered(code, votes={"after": Votes([0, 1], {"feudalism": 900})}): "damaged",
        altered(code, ratings={"fascism": {0: 1}}): "damaged",
        altered(code, writing={5: {"q1": "Nobody sits here"}}): "damaged",
        altered(code, writing={0: {"q9": "No such question"}}): "no_question",
        altered(code, names=[" ", "Bo", "Cy"]): "text_empty",
        altered(code, moves=[[]], order=[0]): "needs_file",
        altered(device.file(), seed=5, history=History({}, [{}])): "damaged",
    }
    reports = hand_in(lesson, "\n".join(wrong))
    assert [report["outcome"] for report in reports] == list(wrong.values())
    assert all(report["number"] == 1 and report["detail"] for report in reports)
    for nothing in (b"Ada, Bo", b"", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"):
        reply = app.post(f"{lesson.path}/hand-ins", token=HOST_KEY, content=nothing)
        assert reply.json()["code"] == "no_code"
    assert stored(lesson) == before


def test_a_version_that_would_replay_differently_asks_for_the_file(app, away, monkeypatch):
    lesson = one_device(app)
    device = table(away, lesson).play()
    code, file = device.code(), device.file()
    played = ok(away.get(f"/api/rooms/{device.id}/events?type=standings", device.token))
    start = luck.Luck.__init__
    monkeypatch.setattr(luck.Luck, "__init__", lambda self, seed: start(self, seed + 1))
    assert outcomes(lesson, code) == ["needs_file"]
    assert outcomes(lesson, file) == ["new"]
    last = [int(row["net_worth"]) for row in rows_of(lesson, "wealth.csv")[-3:]]
    assert last == [row["net_worth"] for row in played[-1]["players"]]


def test_two_tables_of_one_number_both_count_until_one_is_left_out(app, away):
    lesson = one_device(app, eras=["capitalism"], class_list=NAMES, table_size=3)
    for names in (TABLES[1], TABLES[2]):
        hand_in(lesson, table(away, lesson, 2, names).play().code())
    assert {row["table_name"] for row in rows_of(lesson, "wealth.csv")} == {
        "Table 2",
        "Table 2 (2)",
    }
    sections = ok(app.get(f"{one_device(app).path}/sections", HOST_KEY))
    assert [section["id"] for section in sections] == [lesson.id]
    seen = overview(lesson)
    assert (seen["missing"], [*seen["absent"].values()]) == ([1, 3], TABLES[4])
    lesson.host(f"/hand-ins/{seen['tables'][0]['device']}", left_out=True)
    players = {row["player"] for row in rows_of(lesson, "wealth.csv")}
    assert "Di" in players and "Ada" not in players


def test_names_are_matched_to_the_class_and_the_teacher_settles_what_is_in_doubt(app, away):
    names = ["Ada Lovelace", "Sam Lee", "Sam Park", "Jo Ng", "Jo Ng"]
    students = [{"name": name, "student_id": f"id-{n}"} for n, name in enumerate(names)]
    saved = save_class(app, "P3", students)
    lesson = one_device(app, eras=["capitalism"], class_id=saved["id"], class_list=names)
    hand_in(lesson, table(away, lesson, 1, ["ada", "Sam", "Jo Ng"]).play().code())

    def ids():
        return [row["student_id"] for row in rows_of(lesson) if row["attendance"] == "present"]

    doubted = {student["name"]: student["id"] for student in overview(lesson)["in_doubt"]}
    assert (list(doubted), ids()) == (["Sam", "Jo Ng"], ["id-0", "", ""])
    lesson.host(f"/students/{doubted['Sam']}", line=2)
    lesson.host(f"/students/{doubted['Jo Ng']}", line=4)
    assert (overview(lesson)["in_doubt"], ids()) == ([], ["id-0", "id-2", "id-4"])


@pytest.mark.parametrize("listed", ["Cy", "Cy Young"])
def test_of_two_who_give_one_name_neither_gets_its_grade_unasked(app, away, listed):
    saved = save_class(app, "P3", [{"name": listed, "student_id": "7"}])
    lesson = one_device(app, eras=["capitalism"], class_id=saved["id"])
    for number in (1, 2):
        hand_in(lesson, table(away, lesson, number, ["Cy", f"Bo {number}"]).play().code())
    assert [row.get("student_id", "") for row in rows_of(lesson)] == [""] * 4
    assert len(overview(lesson)["in_doubt"]) == 4


def test_a_lesson_on_a_server_takes_hand_ins_before_during_and_after_its_game(app, away):
    lesson = Class(app, 3, **TWO_ERAS, timer=None)
    one, two, three = (table(away, lesson, n, names).play().code() for n, names in TABLES.items())
    hand_in(lesson, one)
    lesson.host("/start")
    hand_in(lesson, two)
    console = lesson.play_until(stage="finished")
    hand_in(lesson, three)
    assert [[seat["name"] for seat in t["seats"]] for t in console["tables"]] == [
        ["S0", "S1", "S2"]
    ]
    wealth, export = rows_of(lesson, "wealth.csv"), json.loads(stored(lesson))
    assert {row["table_name"] for row in wealth} == {"Table 1", "Table 1 (2)", "Table 2", "Table 4"}

    ok(app.request("DELETE", f"{lesson.path}/students/{lesson.student('Di')['id']}", HOST_KEY))
    assert rows_of(lesson, "wealth.csv") == wealth
    ok(app.request("DELETE", f"/api/rooms/{lesson.id}", HOST_KEY))
    ok(app.post("/api/imports", export, HOST_KEY))
    assert rows_of(lesson, "wealth.csv") == wealth
    assert outcomes(lesson, one) == ["repeated"]


def test_homework_on_a_server_arrives_by_itself_and_yields_to_the_classs_own_tables(app, away):
    lesson = Class(app, **TWO_ERAS, class_list=["Ada", "Zed"])
    device = Device(app, links_of(lesson)["homework"], None, "zed").play()
    device.write(0, "From home")
    until(lambda: rows_of(lesson)[1]["answer_1"] == "From home")
    row = rows_of(lesson)[1]
    assert (row["attendance"], row["ticket"], row["votes"]) == ("homework", "handed-in", "0")
    assert {row["table_name"] for row in rows_of(lesson, "wealth.csv")} == {"Homework 1"}
    assert app.get(f"/api/rooms/{lesson.id}", device.token).status_code == 403
    assert outcomes(lesson, device.code()) == ["repeated"]

    hand_in(lesson, table(away, lesson).play().code())
    assert {row["table_name"] for row in rows_of(lesson, "wealth.csv")} == {"Table 1"}
    assert "You were born" in marking(lesson)["Zed"]["figures"]["journey"]
    assert app.get(f"/host/{lesson.id}/stories", HOST_KEY).text.count("You were born") == 4
    export, gradebook = json.loads(stored(lesson)), rows_of(lesson)[1]
    ok(app.request("DELETE", f"/api/rooms/{lesson.id}", HOST_KEY))
    assert app.get(f"/api/tables/{device.id}", device.token).status_code == 404
    ok(app.post("/api/imports", export, HOST_KEY))
    assert rows_of(lesson)[1] == gradebook


def test_no_vote_can_be_traced_to_a_student(app, away):
    lesson = one_device(app)
    here, there = (table(server, lesson) for server in (app, away))
    for seat in range(2):
        ok(there.post("polls", topic="vote before", seat=seat, answer="capitalism"))
    assert find_codes(there.code())[0].read().votes == {}
    ok(there.post("polls", topic="vote before", seat=2, answer="feudalism"))
    assert find_codes(there.file().decode())[0].read().votes == {
        "before": ([0, 1, 2], {"capitalism": 2, "feudalism": 1})
    }
    here.answer_polls()
    (save,) = (r["save"] for r in json.loads(stored(lesson))["rooms"] if r["kind"] == "device")
    assert "feudalism" not in json.dumps(save["turns"])


def test_the_camera_is_offered_only_by_a_copy_with_a_qr_reader(app, tmp_path, monkeypatch):
    page = f"/host/{one_device(app).id}/hand-ins"
    for folder, is_hidden in ((tmp_path, False), (tmp_path / "missing", True)):
        monkeypatch.setattr(routes, "QR_READER", folder)
        (button,) = re.findall('<button id="camera".*?>', app.get(page, HOST_KEY).text)
        assert ("hidden" in button) == is_hidden


def test_the_image_takes_the_qr_reader_before_it_installs_the_app():
    image = (Path(__file__).parents[3] / "deploy" / "Dockerfile").read_text(encoding="utf-8")
    steps = ("AS qr-reader", "RUN npm ci", "COPY --from=qr-reader /source/src src", "uv sync")
    assert sorted(steps, key=image.index) == [*steps]
