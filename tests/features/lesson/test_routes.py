import json
import sqlite3
from contextlib import closing

import pytest

from manyfew.economy import ERAS
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.tables import answer

TWO_ERAS = {"eras": ["capitalism", "socialism"], "rounds": 1, "timer": None}


def names_at(table):
    return [seat["name"] for seat in table["seats"]]


def test_with_three_settings_a_lesson_runs_to_its_end_without_the_host(server):
    lesson = Class(server, 8, rounds=1)
    assert lesson.table_of("S0") is None
    lesson.host("/start")
    end = lesson.play_until(stage="finished")
    assert [len(table["seats"]) for table in end["tables"]] == [4, 4]
    assert all(lesson.table_view(name)["finished"] for name in lesson.tokens)
    closed = lesson.events(end["tables"][0]["id"], "era_closed")
    assert [(event["era"], event["rounds"]) for event in closed] == [(era, 1) for era in ERAS]


@pytest.mark.parametrize(
    "plan",
    [
        {"rounds": 0},
        {"rounds": [1, 2]},
        {"eras": ["capitalism", "feudalism"]},
        {"eras": ["utopia"]},
        {"eras": []},
        {"title": " "},
        {"group_names": ["Same", "same"]},
    ],
)
def test_a_bad_plan_is_refused(server, plan):
    assert server.post("/api/lessons", plan, HOST_KEY).status_code in (400, 422)


def test_joining_forgives_the_code_and_gives_a_namesake_a_seat_of_their_own(server):
    lesson = Class(server, **TWO_ERAS)
    typed = f" {lesson.code[:3].lower()} {lesson.code[3:]} "
    for _ in range(2):
        token = ok(server.post("/api/join", {"code": typed, "name": "Sam Lee"}))["token"]
        lesson.tokens[ok(server.get("/api/me", token))["name"]] = token
    lesson.host("/start")
    assert [lesson.table_view(name)["you"] for name in ("Sam Lee", "Sam Lee 2")] == [[0], [1]]
    assert lesson.table_view("Sam Lee")["seats"][2]["bot"]


def test_class_list_nicknames_and_lock(server):
    lesson = Class(server, class_list=["Ada Byron", "Bo Peep"], nicknames=True)
    lesson.join("ada byron")
    [student] = (console := lesson.console())["students"]
    assert student["listed"] == "Ada Byron" != student["name"]
    assert console["absent"] == ["Bo Peep"]
    lesson.host("/options", locked=True)
    assert server.post("/api/join", {"code": lesson.code, "name": "Bo"}).status_code == 403
    assert "Bo Peep" not in server.get(f"/api/codes/{lesson.code}/lesson").text


def test_a_class_list_is_previewed(server):
    def preview(data, **query):
        return server.request("POST", "/api/class-lists", HOST_KEY, content=data, params=query)

    assert ok(preview("Last Name;First Name\nÖz;Zoë\n".encode("cp1252")))["names"] == ["Zoë Öz"]
    assert ok(preview(b"Who,Tutor\nAda,Lee\n"))["choices"] == ["Who", "Tutor"]
    assert ok(preview(b"Who,Tutor\nAda,Lee\n", column="Who"))["names"] == ["Ada"]
    assert preview(b"%PDF-1.7").status_code == 400
    assert preview(b"Ada\n" * 600_000).status_code == 413


def test_a_table_admits_only_its_own_students(server):
    lesson = Class(server, 8, **TWO_ERAS)
    lesson.host("/start")
    other = f"/api/tables/{lesson.table_of('S1')}"
    assert server.get(other, lesson.tokens["S0"]).status_code == 403
    assert server.get(other, HOST_KEY).status_code == 200


def test_tables_change_era_together_and_on_the_hosts_word(server):
    lesson = Class(server, 8, advance="host", **TWO_ERAS)
    lesson.host("/start")
    slow = ["S1", "S3", "S5", "S7"]
    console = lesson.play_until(idle=slow, tables_playing=1)
    assert [table["era"] for table in console["tables"]] == ["capitalism"] * 2
    assert lesson.own_view("S0")["me"]["to_rate"] == ["capitalism"]
    assert lesson.own_view("S1")["me"]["to_rate"] == []
    assert lesson.play_until(stage="between")["seconds_left"] is None
    for _ in range(2):  # a double click
        lesson.host("/next", stage="between", era="capitalism")
    console = lesson.console()
    assert (console["ending"], {t["era"] for t in console["tables"]}) == (False, {"socialism"})


def test_an_early_table_plays_on(server):
    lesson = Class(server, 8, play_on=True, **TWO_ERAS)
    lesson.host("/start")
    slow = ["S1", "S3", "S5", "S7"]
    until(lambda: lesson.step(idle=slow)["tables"][0]["round"] == 3)
    lesson.play_until(era="socialism")
    closed = [lesson.events(t["id"], "era_closed")[0] for t in lesson.console()["tables"]]
    assert closed[0]["rounds"] > closed[1]["rounds"]


def test_pause_message_timer_and_bot_seat(server):
    lesson = Class(server, 3, **TWO_ERAS)
    lesson.host("/start")
    table = lesson.console()["tables"][0]
    name = names_at(table)[table["waiting"][0]["seat"]]
    [question] = lesson.table_view(name)["questions"]
    lesson.host("/pause")
    assert answer(server, table["id"], lesson.tokens[name], question).status_code == 409
    lesson.host("/message", text="Eyes <front>")
    assert lesson.own_view(name)["message"] == "Eyes <front>"
    lesson.host("/resume")
    lesson.host("/options", timer=1000)
    deadline = lesson.table_view(name)["waiting"][0]["deadline"]
    lesson.host("/time", seconds=60)
    assert lesson.table_view(name)["waiting"][0]["deadline"] == pytest.approx(deadline + 60)
    lesson.change(name, handed_over=True)
    assert lesson.table_view(name)["you"] == []
    assert lesson.events(table["id"], "move")
    lesson.change(name, handed_over=False)
    assert lesson.table_view(name)["you"] == [question["seat"]]


def test_latecomers_take_a_bots_seat_or_come_in_at_the_next_era(server):
    lesson = Class(server, 2, **TWO_ERAS)
    lesson.host("/start")
    lesson.join("Third")
    lesson.join("Fourth")
    seen = lesson.table_view("Fourth")
    assert names_at(seen) == ["S0", "S1", "Third", "Fourth"]
    assert [player["out"] for player in seen["state"]["players"][2:]] == [None, "waiting"]
    lesson.play_until(era="socialism")
    assert lesson.table_view("Fourth")["state"]["players"][3]["out"] is None
    lesson.join("Fifth")
    assert lesson.own_view("Fifth")["me"]["watching"]
    assert lesson.table_view("Fifth")["you"] == []


def test_a_class_started_too_early_gets_more_tables(server):
    lesson = Class(server, 1, **TWO_ERAS)
    lesson.host("/start")
    for number in range(9):
        lesson.join(f"Late {number}")
    assert [len(table["seats"]) for table in lesson.play_until(stage="finished")["tables"]] == [
        8,
        3,
    ]


def test_the_host_renames_moves_and_removes(server):
    lesson = Class(server, 8, **TWO_ERAS)
    for name, table in [("S0", 2), ("S1", 2), ("S2", 1), ("S3", 2), ("S5", 2), ("S7", 2)]:
        lesson.change(name, table=table)
    lesson.host("/start")
    lesson.host(f"/students/{lesson.student('S1')['id']}", name="Polite", table=1)
    ok(server.request("DELETE", f"{lesson.path}/students/{lesson.student('S2')['id']}", HOST_KEY))
    assert [names_at(table) for table in lesson.console()["tables"]] == [
        ["Abacus Bot", "S4", "S6", "Polite"],
        ["S0", "Bolt Bot", "S3", "S5", "S7"],
    ]
    assert server.get("/api/me", lesson.tokens["S2"]).status_code == 403


def test_a_new_device_gets_a_seat_only_with_the_hosts_approval(server):
    lesson = Class(server, 3, **TWO_ERAS)
    lesson.host("/start")
    table, old = f"/api/tables/{lesson.table_of('S1')}", lesson.tokens["S1"]
    ask = {"code": lesson.code, "name": "s1"}
    thief, new = (ok(server.post("/api/claims", ask))["token"] for _ in range(2))
    assert [server.get(table, token).status_code for token in (old, thief, new)] == [200, 403, 403]
    number = ok(server.get(f"/api/rooms/{lesson.id}", new))["claim"]
    [claim] = [claim for claim in lesson.console()["claims"] if claim["number"] == number]
    lesson.host(f"/claims/{claim['id']}", approve=True)
    assert [server.get(table, token).status_code for token in (old, thief, new)] == [403, 403, 200]
    assert ok(server.get(table, new))["you"] == [1]
    assert lesson.console()["claims"] == []


def test_a_rewind_takes_events_out_of_the_history(server):
    lesson = Class(server, 3, eras=["capitalism"], rounds=5, timer=None)
    [table] = lesson.host("/start")["tables"]
    start = lesson.table_view("S0")["state"]
    until(lambda: lesson.step()["tables"][0]["round"] == 2)
    turns = ok(server.get(f"{lesson.path}/tables/{table}/turns", HOST_KEY))
    assert turns[-1]["round"] == 1 and len(turns) >= 4
    lesson.host(f"/tables/{table}/rewind", mark=turns[-1]["mark"])
    assert lesson.table_view("S0")["state"] == start
    assert lesson.events(table, "move") == []


@pytest.mark.parametrize("eras", [["fascism"], ["capitalism", "fascism"]])
def test_the_host_assigns_the_last_eras_roles(server, eras):
    lesson = Class(server, 4, eras=eras, rounds=1, timer=None)
    for name, role in {"S0": "man", "S1": "woman", "S2": "man", "S3": "man"}.items():
        lesson.change(name, role=role)
    lesson.host("/start")
    lesson.play_until(era="fascism")
    players = lesson.table_view("S0")["state"]["players"]
    assert [player["group"] for player in players] == ["man", "woman", "man", "man"]


def test_an_observer_is_played_for_and_nobody_else_can_tell(server):
    lesson = Class(server, 3, eras=["capitalism", "fascism"], rounds=1, timer=None)
    ok(server.post(f"{lesson.path}/sit-out", {"sit_out": True}, lesson.tokens["S0"]))
    lesson.host("/start")
    assert lesson.table_view("S0")["you"] == [0]
    lesson.play_until(era="fascism")
    assert lesson.table_view("S0")["you"] == []
    seats = [seat | {"name": "", "net_worth": 0} for seat in lesson.table_view("S1")["seats"]]
    assert seats[0] == seats[1]
    assert "S0" not in json.dumps(lesson.own_view("S1"))
    assert "S0" not in server.get(f"{lesson.path}/projector", HOST_KEY).text
    lesson.play_until(idle=["S0"], stage="finished")


@pytest.mark.parametrize("skipped", ["socialism", "fascism"])
def test_an_era_to_come_can_be_skipped(server, skipped):
    eras = ["capitalism", "socialism", "fascism"]
    lesson = Class(server, 1, eras=eras, rounds=1, timer=None)
    [table] = lesson.host("/start")["tables"]
    lesson.host("/options", skip={skipped: True})
    lesson.play_until(stage="finished")
    assert lesson.table_view("S0")["finished"]
    eras.remove(skipped)
    assert [event["era"] for event in lesson.events(table, "era_opened")] == eras


def test_polls(server):
    lesson = Class(server, 1, **TWO_ERAS)

    def status(path, **body):
        return server.post(lesson.path + path, body, lesson.tokens["S0"]).status_code

    assert status("/votes", when="before", era="socialism") == 200
    assert status("/votes", when="after", era="socialism") == 409
    lesson.host("/start")
    assert status("/ratings", era="capitalism", score=2) == 409
    lesson.play_until(stage="finished")
    assert [status("/ratings", era="capitalism", score=n) for n in (2, 4, 6)] == [200, 200, 422]
    assert status("/votes", when="before", era="capitalism") == 409
    assert status("/votes", when="after", era="capitalism") == 200
    me = lesson.own_view("S0")["me"]
    assert me["ratings"] == {"capitalism": 4}
    assert (me["before"], me["after"]) == ("socialism", "capitalism")


def test_the_class_in_pairs(server):
    lesson = Class(server, 4, game="chess")
    lesson.host("/chess", rules={"rows": 3})

    def game(name):
        board = lesson.own_view(name)["me"]["board"]
        return ok(server.get(f"/api/rooms/{board}", lesson.tokens[name]))

    sides = {name: game(name)["mine"][0] for name in lesson.tokens}
    assert sorted(sides.values()) == [0, 0, 1, 1]
    loser = next(name for name, side in sides.items() if side == 1)
    assert game(loser)["rules"]["rows"] == "3"
    resign = f"/api/chess/games/{game(loser)['id']}/resign"
    ok(server.post(resign, {}, lesson.tokens[loser]))
    boards = lesson.console()["matches"][0]["boards"]
    assert sorted(board["results"] for board in boards) == [["*"], ["1-0"]]
    lesson.host("/chess", rules={"rows": 1})
    assert all(game(name)["mine"] == [1 - side] for name, side in sides.items())
    lesson.change(loser, handed_over=True)
    until(lambda: game(loser)["plies"])
    lesson.host("/pause")
    assert game(loser)["phase"] == "paused"


def test_after_a_crash_on_another_address_and_after_deletion(own_server):
    led = Class(own_server, 3, **TWO_ERAS)
    led.join("Zebedee")
    alone = Class(own_server, 3, rounds=1)
    for lesson in (led, alone):
        lesson.host("/start")
        lesson.step()
    before = led.table_view("S0")["state"]
    own_server.kill()
    own_server.port = 0
    own_server.start()
    assert led.table_view("S0")["paused"] and led.table_view("S0")["state"] == before
    assert (led.console()["paused"], alone.console()["paused"]) == ("restart", None)
    led.host("/resume")
    for lesson in (led, alone):
        lesson.play_until(stage="finished")
    assert [it["id"] for it in ok(own_server.get("/api/lessons", HOST_KEY))] == [alone.id, led.id]

    def stored():
        return b"".join(file.read_bytes() for file in own_server.data.glob("*") if file.is_file())

    assert b"Zebedee" in stored()
    ok(own_server.request("DELETE", f"/api/rooms/{led.id}", HOST_KEY))
    assert b"Zebedee" not in stored()
    assert own_server.get("/api/me", led.tokens["S0"]).status_code == 403
    assert "Traceback" not in own_server.output


def test_a_table_that_cannot_be_read_holds_up_no_other(own_server):
    lesson = Class(own_server, 8, **TWO_ERAS)
    broken, sound = lesson.host("/start")["tables"]
    own_server.stop()
    file = own_server.data / "manyfew.db"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("""UPDATE rooms SET save = '{"format": 1}' WHERE id = ?""", [broken])
    own_server.start()
    lesson.host("/resume")
    until(lambda: lesson.step()["stage"] == "finished")
    assert [bool(table["fault"]) for table in lesson.console()["tables"]] == [True, False]
    assert len(lesson.events(sound, "finished")) == 1
