"""Whatever a careless teacher does, nothing that the conductor or the console skips is missed."""

import json
import random
from functools import partial

import pytest

from manyfew.features.lesson import Lesson, conductor_of
from tests.lessons import Class, ok
from tests.serving import HOST_KEY

ERAS = ["feudalism", "capitalism", "socialism", "fascism"]
PLANS = [
    {"timer": None},
    {"timer": 5, "play_on": True, "admit_latecomers": True, "recommended": True},
    {"timer": 5, "card_seconds": 10, "comeback": "never", "side_by_side": True},
]


def slip(app, lesson, console, lots):
    """Do one thing by lot. It may well be refused."""
    student, table = lots.choice(console["students"]), lots.choice(console["tables"])
    own, coin = f"/students/{student['id']}", lots.random() < 0.5

    def post(path, **body):
        assert app.post(lesson.path + path, body, HOST_KEY).status_code < 500

    def delete(path):
        assert app.request("DELETE", lesson.path + path, HOST_KEY).status_code < 500

    def rewind():
        turns = app.get(f"{lesson.path}/tables/{table['id']}/turns", HOST_KEY)
        if turns.status_code == 200 and turns.json():
            post(f"/tables/{table['id']}/rewind", mark=lots.choice(turns.json())["mark"])

    def restart():
        app.kill()
        app.start()

    name = f"Late {lots.randrange(1000)}"
    going_on = [partial(app.sleep, 20), lambda: (delete("/chess"), post("/resume"))]
    slips = [
        partial(post, "/pause"),
        partial(post, "/next"),
        partial(post, "/time"),
        partial(post, "/chess", minutes=3),
        partial(post, "/latecomers/admit" if coin else "/latecomers/clear"),
        partial(post, "/options", timer=5 if coin else None),
        partial(post, "/options", skip={lots.choice(ERAS): coin}),
        partial(post, own, name=name),
        partial(post, own, table=table["number"]),
        partial(post, own, handed_over=coin),
        partial(post, own, observes="fascism" if coin else "always"),
        partial(post, own, extra_time="no-timer" if coin else "2x"),
        partial(delete, own if len(console["students"]) > 4 else "/claims"),
        partial(app.post, "/api/join", {"code": lesson.code, "name": name}),
        partial(app.jump, 60),
        rewind,
        restart,
    ]
    lots.choice(slips + 4 * going_on)()


async def out_of_line(registry, lesson_id):
    """The places that a conductor who remembered nothing would steer, or learn from."""
    own = conductor_of(registry, await registry.room_of(Lesson, lesson_id))
    await own.align()
    lesson = await own.lesson()

    def differs(game, place, running):
        step = next(game.steps(lesson, place, running), None)
        return step or game.report(lesson, place, running) != place

    return [
        place
        for game in own.games
        for place in game.places(lesson)
        if await own.room.children[place.id].read(partial(differs, game, place))
    ]


@pytest.mark.parametrize("seed", range(len(PLANS)))
def test_tables_and_console_follow_every_slip(app, seed):
    plan = {"eras": ERAS, "rounds": 2, "table_size": 3, "pace": 1} | PLANS[seed]
    lesson, lots = Class(app, 7, **plan), random.Random(seed)
    lesson.host("/start")
    console = lesson.console()
    for _ in range(60):
        slip(app, lesson, console, lots)
        assert app.run(out_of_line(app.site.registry, lesson.id)) == []
        sent = ok(app.get(f"{lesson.path}?after={console['revision']}", HOST_KEY))
        console |= filled_in(sent, console)
        whole = lesson.console()
        if whole["revision"] == console["revision"]:
            assert lasting(console) == lasting(whole)


def lasting(console):
    """A console without what changes with time alone."""
    timed = ("now", "seconds_played", "seconds_left")
    return console | dict.fromkeys(timed)


def filled_in(sent, known):
    """A reply, with each `{"same": id}` replaced by what the console had."""
    boards = [board for match in known["matches"] for board in match["boards"]]
    places = {place["id"]: place for place in known["tables"] + boards}
    return json.loads(json.dumps(sent), object_hook=lambda it: places.get(it.get("same"), it))
