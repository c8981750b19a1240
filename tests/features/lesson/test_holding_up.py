"""Nobody holds up the class."""

import pytest

from manyfew.features.lesson.pairing import Match
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.simulation import SimulatedLesson

ERAS = ["capitalism", "socialism"]


def with_an_untimed_student(**settings):
    """The student `S0` has no timer, and nobody answers anything."""
    played = SimulatedLesson(3, **{"eras": ERAS, "rounds": 5, "advance": "host"} | settings)
    played.lesson.register.give_time("S0", "no-timer")
    played.start().wait(600)
    [running] = played.games.values()
    assert running.game.round == 1
    return played, running


@pytest.mark.parametrize("timer", [25, None])
def test_end_closes_the_era_though_somebody_without_a_timer_never_answers(timer):
    played, _ = with_an_untimed_student(timer=timer)
    played.move_on()
    played.wait(120)
    assert played.timetable.stage == "between"
    played.move_on()
    played.wait(600)
    assert played.game_of("S0").round == 1  # the next era is without a timer again


def test_an_era_in_minutes_ends_though_somebody_without_a_timer_never_answers():
    played, _ = with_an_untimed_student(minutes=11)
    played.wait(180)
    assert played.timetable.stage == "between"


def test_no_timer_holds_only_while_the_student_is_online(app):
    class_ = Class(app, 1, eras=ERAS, rounds=3, advance="host")
    class_.change("S0", extra_time="no-timer")
    class_.host("/start")
    for _ in range(30):
        app.sleep(10)
        class_.table_of("S0")
    [table] = class_.console()["tables"]
    assert (table["round"], table["seats"][0]["misses"], table["seats"][0]["idle"]) == (1, 0, True)
    app.sleep(120)
    assert class_.console()["stage"] == "between"


def test_an_era_ends_at_its_rounds_though_the_next_waits_for_the_host():
    played = SimulatedLesson(8, eras=ERAS, rounds=2, recommended=True, advance="host").start()
    played.play_until("between").wait(3600)
    assert played.timetable.stage == "between"
    assert max(running.game.round for running in played.games.values()) < 6


def test_a_latecomer_waits_for_the_host_after_the_boards_are_put_away():
    played = SimulatedLesson(2, game="chess", admit_latecomers=True)
    played.lesson.pair(Match({"rows": "2"}, None), played.now)
    played.lesson.leave_chess(played.now)
    played.join("Late")
    assert played.view("Late")["latecomer"]


def test_a_board_that_no_student_is_left_on_is_not_the_classs(app):
    class_ = Class(app, 4, game="chess")
    class_.host("/chess")
    first, second = class_.console()["matches"][0]["boards"]
    for name in (*first["names"], second["names"][0]):
        student = class_.student(name)["id"]
        ok(app.request("DELETE", f"{class_.path}/students/{student}", HOST_KEY))
    [match] = class_.console()["matches"]
    assert [board["id"] for board in match["boards"]] == [second["id"]]


def test_nobody_is_seated_at_a_table_whose_game_is_over_while_another_plays(app):
    lesson = Class(app, eras=["capitalism"], rounds=1, timer=None, play_on=False)
    for name, table in (("Ada", 1), ("Bo", 2), ("Cy", 2)):
        lesson.join(name, table=table)
    lesson.host("/start")
    until(lambda: lesson.step(idle=["Bo", "Cy"]) and lesson.table_view("Ada")["finished"])
    moved = app.post(f"{lesson.path}/students/{lesson.student('Bo')['id']}", {"table": 1}, HOST_KEY)
    assert (moved.status_code, moved.json()["detail"]) == (409, "That table has finished its game.")
    lesson.join("Di", table=1)
    assert [lesson.student(name)["table"] for name in ("Bo", "Di")] == [2, 2]


def test_end_closes_the_era_though_every_student_is_offline(app):
    lesson = Class(app, 2, recommended=True, eras=ERAS, timer=None)
    lesson.host("/start")
    app.sleep(300)
    assert lesson.console()["paused"] == "empty"
    lesson.host("/next")
    app.sleep(300)
    assert {"stage": "between", "paused": "empty"}.items() <= lesson.console().items()
