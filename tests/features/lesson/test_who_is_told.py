"""A latecomer is news to those whose pages change, and to nobody else."""

import random
from contextlib import ExitStack

import pytest

from manyfew.features.lesson import Lesson
from manyfew.rooms import Viewer
from tests.features.lesson.test_staying_in_line import ERAS, PLANS, slip
from tests.lessons import Class

UNSHOWN = ("now", "seconds_played", "seconds_left", "revision", "version", "joined")
"""A page keeps time by itself, and counts the class only in the lobby."""


class Audience:
    """A follower of the lesson for each of its students, and for each who waits to be one."""

    def __init__(self, app, lesson):
        self.app, self.stack = app, ExitStack()
        self.room = app.run(app.site.registry.room_of(Lesson, lesson.id))
        console = lesson.console()
        people = console["students"] + console["latecomers"]
        self.followers = app.run(self._follow(people))
        self.before = self.views(self.followers)

    async def _follow(self, people):
        add, enter = self.room.followers.add, self.stack.enter_context
        return {each["name"]: enter(add(Viewer(frozenset({each["id"]})))) for each in people}

    def views(self, names):
        views = {
            name: self.app.run(self.room.view(self.followers[name].viewer, 0)) for name in names
        }
        return {name: dict(view) | dict.fromkeys(UNSHOWN) for name, view in views.items()}

    def told(self):
        """Who has been sent a view by now. The others' views must be as they were."""
        self.app.sleep(1)
        told = {name for name, follower in self.followers.items() if follower.stale}
        for name, view in self.views(self.followers.keys() - told).items():
            assert view == self.before[name], name
        self.stack.close()
        return told


def at_table_of(lesson, name):
    table = lesson.student(name)["table"]
    return {each["name"] for each in lesson.console()["students"] if each["table"] == table}


@pytest.fixture
def lesson(app):
    return Class(app, 16, eras=["capitalism"], rounds=50, table_size=4, timer=None)


def test_a_join_in_the_lobby_is_news_to_all(app, lesson):
    audience = Audience(app, lesson)
    lesson.join("Ada")
    assert len(audience.told()) == 16


def test_a_latecomer_is_news_only_at_their_table(app, lesson):
    lesson.host("/start")
    audience = Audience(app, lesson)
    lesson.join("Ada")
    assert audience.told() == at_table_of(lesson, "Ada") - {"Ada"}


def test_one_who_is_admitted_is_told_with_their_table(app, lesson):
    lesson.host("/start")
    lesson.host("/options", admit_latecomers=True)
    lesson.join("Ada")
    audience = Audience(app, lesson)
    lesson.host("/latecomers/admit")
    assert audience.told() == at_table_of(lesson, "Ada")


def test_a_latecomer_to_chess_is_news_to_nobody_else(app, lesson):
    lesson.host("/chess")
    audience = Audience(app, lesson)
    lesson.join("Ada")
    assert not audience.told() and lesson.own_view("Ada")["me"]["board"]


def test_a_table_that_opens_for_a_latecomer_is_news_to_all(app):
    lesson = Class(app, 8, eras=["capitalism"], rounds=50, table_size=8, timer=None)
    lesson.host("/start")
    audience = Audience(app, lesson)
    lesson.join("Ada")
    assert len(audience.told()) == 8 and lesson.own_view("S0")["tables_playing"] == 2


@pytest.mark.parametrize("seed", range(len(PLANS)))
def test_nobody_misses_a_change_to_their_view_whatever_the_teacher_does(app, seed):
    plan = {"eras": ERAS, "rounds": 2, "table_size": 3, "pace": 1} | PLANS[seed]
    lesson, lots = Class(app, 7, **plan), random.Random(seed)
    lesson.host("/start")
    untold = 0
    for number in range(40):
        slip(app, lesson, lesson.console(), lots)
        audience = Audience(app, lesson)
        app.post("/api/join", {"code": lesson.code, "name": f"New {number}"})
        app.sleep(5)
        untold += len(audience.followers) - len(audience.told())
    assert untold
