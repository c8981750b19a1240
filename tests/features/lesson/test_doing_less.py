"""The conductor and the console touch only what has changed."""

from unittest.mock import Mock

import pytest

from manyfew.features.lesson import conductor
from manyfew.features.lesson_tables import steering
from manyfew.features.table.view import IDLE_SECONDS
from tests.lessons import Class, ok
from tests.serving import HOST_KEY
from tests.tables import answer, next_question


@pytest.fixture
def lesson(app):
    lesson = Class(app, 9, eras=["capitalism"], rounds=50, table_size=3, timer=None)
    lesson.host("/start")
    return lesson


@pytest.fixture
def steered(lesson, monkeypatch):
    """The numbers of the tables that the conductor looks at from now on."""
    numbers, steps = set(), steering._seat_steps

    def noted(lesson, table, running):
        numbers.add(table.number)
        return steps(lesson, table, running)

    lesson.host("/message", text="")
    monkeypatch.setattr(steering, "_seat_steps", noted)
    return numbers


def test_ordinary_answers_steer_no_table(lesson, steered):
    before = lesson.table_view("S0")["version"]
    for _ in range(3):
        lesson.step()
    lesson.host("/message", text="Hello")
    assert lesson.table_view("S0")["version"] > before and not steered


def test_a_change_to_one_student_steers_their_table_and_a_pause_steers_all(lesson, steered):
    lesson.change("S4", name="Ada")
    assert steered == {lesson.student("Ada")["table"]}
    lesson.host("/pause")
    assert steered == {1, 2, 3}


def test_a_latecomer_who_waits_is_stored_and_steers_nothing(app, lesson, steered):
    lesson.host("/options", admit_latecomers=True)
    lesson.host("/message", text="")
    steered.clear()
    lesson.join("Latimer")
    assert [late["name"] for late in lesson.console()["latecomers"]] == ["Latimer"]
    assert "Latimer" in app.get(f"/api/rooms/{lesson.id}/export", HOST_KEY).text
    assert not steered


def test_the_conductor_copies_the_lesson_for_no_vote_and_no_latecomer_who_waits(
    app, lesson, monkeypatch
):
    lesson.host("/options", admit_latecomers=True)
    monkeypatch.setattr(conductor.pickle, "loads", copied := Mock(wraps=conductor.pickle.loads))
    vote = {"when": "before", "era": "capitalism"}
    ok(app.post(f"{lesson.path}/votes", vote, lesson.tokens["S0"]))
    lesson.join("Latimer")
    app.sleep(2 * conductor.LOOK_SECONDS)
    assert not copied.called
    lesson.host("/message", text="Hello")
    assert copied.called


@pytest.fixture
def look(app, lesson):
    """What a console that keeps looking is sent."""
    view = lesson.console()

    def sent():
        reply = ok(app.get(f"{lesson.path}?after={view['revision']}", HOST_KEY))
        view.update(reply)
        return reply

    return sent


def test_a_console_is_sent_only_the_parts_that_have_changed(app, lesson, look):
    def parts_sent():
        return look().keys() & {"stage", "tables", "students"}

    app.sleep(10)
    assert parts_sent() == {"stage"}
    lesson.step()
    assert parts_sent() == {"stage", "tables"}
    lesson.change("S0", name="Ada")
    assert parts_sent() == {"stage", "tables", "students"}


def test_a_console_is_sent_only_the_tables_that_have_moved(app, lesson, look):
    first, *others = lesson.console()["tables"]
    tokens = [lesson.tokens[seat["name"]] for seat in first["seats"]]
    question, token = next_question(app, first["id"], tokens)
    ok(answer(app, first["id"], token, question))
    moved, *same = look()["tables"]
    assert (moved, same) == (lesson.console()["tables"][0], [{"same": t["id"]} for t in others])


def test_a_console_learns_at_once_who_has_gone_offline_or_idle(app, lesson, look):
    idle, offline = [], []
    for second in range(1, 35):
        lesson.own_view("S0")
        app.sleep(1)
        sent = look()
        if any(seat["idle"] for table in sent.get("tables", []) for seat in table.get("seats", [])):
            idle.append(second)
        if sum(student["online"] for student in sent.get("students", [])) == 1:
            offline.append(second)
    assert offline[0] == pytest.approx(conductor.OFFLINE_SECONDS, abs=1)
    assert idle == [pytest.approx(IDLE_SECONDS, abs=1)]
