"""The conductor and the console touch only what has changed."""

from unittest.mock import Mock

import pytest

from manyfew.features.lesson import conductor
from manyfew.features.lesson_tables import steering
from tests.lessons import Class, ok
from tests.serving import HOST_KEY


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


def test_a_console_is_sent_only_the_parts_that_have_changed(app, lesson, monkeypatch):
    monkeypatch.setattr(conductor, "STALE_SECONDS", 1e12)
    view = lesson.console()

    def parts_sent():
        sent = ok(app.get(f"{lesson.path}?after={view['revision']}", HOST_KEY))
        view.update(sent)
        return sent.keys() & {"stage", "tables", "students"}

    assert parts_sent() == {"stage"}
    lesson.step()
    assert parts_sent() == {"stage", "tables"}
    lesson.change("S0", name="Ada")
    assert parts_sent() == {"stage", "tables", "students"}
    whole = lesson.console()
    assert (view["tables"], view["students"]) == (whole["tables"], whole["students"])
