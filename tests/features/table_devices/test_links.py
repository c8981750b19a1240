"""The links of a lesson, and how a device and the projector follow its plan and its bell."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from manyfew.features.lesson import PRESETS
from manyfew.features.lesson.presets import RECOMMENDED
from manyfew.features.table_devices.links import Invitation
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until
from tests.table_devices import TWO_ERAS, Device, links_of

OWN_ERA = {"name": "long-terms", "title": "Long terms", "based_on": "capitalism", "salary": 321}


def text_of(lesson, which="tables"):
    return links_of(lesson)[which].rpartition("/")[2]


def bell_in(app, minutes):
    return datetime.fromtimestamp(app.now() // 60 * 60 + 60 * minutes, UTC).isoformat()


def clock_of(lesson):
    room = lesson.console()["side_rooms"]["class-clock"]
    return ok(lesson.server.get(f"/api/rooms/{room}", HOST_KEY))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_built_in_plans_link_is_short_and_forgives_its_case(app, preset):
    for plan in ({"recommended": True}, RECOMMENDED):
        lesson = Class(app, **plan, preset=preset, pace=1, seed=None, class_list=["Ada"])
        assert len(text_of(lesson)) == 10
        assert app.get(f"/t/{text_of(lesson).lower()}").status_code == 200


def test_a_link_carries_own_eras_and_the_ticket_and_no_name(app):
    ticket = {"questions": [{"text": "¿Por qué?"}], "rubric": ["No", "Yes"]}
    plan = {"eras": ["long-terms"], "era_documents": [OWN_ERA], "ticket": ticket}
    lesson = Class(app, 1, **plan, class_list=["Ada"], title="Ms Reed", currency="€")
    invitation = Invitation.read(text_of(lesson), app.now())
    assert invitation.plan.settings().era(0).document["salary"] == 321
    assert invitation.plan.settings().currency == "€"
    assert (invitation.assignment.asked[0].text, invitation.assignment.rubric) == (
        "¿Por qué?",
        ["No", "Yes"],
    )
    assert not any(name in str(invitation.terms) for name in ("Ada", "S0", "Reed"))
    assert app.get(f"{lesson.path}/invitations/tables.svg", HOST_KEY).status_code == 200


def test_a_mistyped_or_cut_link_is_refused_before_anybody_plays(app):
    invitation = Invitation.read(text_of(Class(app, **TWO_ERAS)), app.now())
    # The check misses one mistake in 576, so the code and the bell are not left to chance.
    text = replace(invitation, lesson="K7M2QX", bell=30_000_000).text()
    assert app.get(f"/t/{text}").status_code == 200
    for wrong in (text[:-9], text.partition(".")[0], f"A{text[1:]}", f"{text[:7]}9{text[8:]}", "x"):
        reply = app.get(f"/t/{wrong}")
        assert reply.status_code == 400 and "mistyped" in reply.text, wrong


def test_a_link_makes_nobody_a_teacher_and_a_locked_lesson_refuses_it(app):
    lesson = Class(app, 1, **TWO_ERAS)
    device = Device(app, text_of(lesson), 1, "Ada", "Bo")
    for path in ("/api/lessons", lesson.path, f"{lesson.path}/hand-ins"):
        assert app.get(path, device.token).status_code == 403
    assert app.get(f"/api/tables/{device.id}", lesson.tokens["S0"]).status_code == 403
    assert len(ok(app.get("/api/lessons", HOST_KEY))) == 1

    body = {"link": text_of(Class(app, eras=["fascism"])), "number": 1, "names": ["Cy"]}
    forged = Invitation(lesson.code, Invitation.read(body["link"], 0).terms).text()
    assert app.post("/api/devices", body | {"link": forged}).json()["code"] == "foreign"
    lesson.host("/options", locked=True)
    assert "locked" in app.post("/api/devices", body | {"link": text_of(lesson)}).json()["detail"]


def test_tables_and_the_projector_keep_step_by_the_bell(app):
    plan = {"recommended": True, "preset": "three-eras", "pace": 20, "bell": bell_in(app, 25)}
    lesson = Class(app, **plan, table_devices=True)
    lesson.host("/clock", do="next", stage="lobby", era="feudalism")
    app.sleep(10)
    device = Device(app, text_of(lesson), 1, "Ada", "Bo")
    device.move_on()
    assert abs(device.view()["device"]["seconds_left"] - clock_of(lesson)["seconds_left"]) < 15
    for seat in range(2):
        ok(device.post("stand-ins", seat=seat, bot=True))
    seen = []
    while not device.view()["finished"]:
        app.sleep(20)
        seen.append((device.view()["device"]["era"], clock_of(lesson)["era"]))
    assert clock_of(lesson)["stage"] == "finished"
    assert 9 * 60 < 20 * len(seen) < 14 * 60, "13 minutes are kept for talk and writing"
    assert sum(ours == theirs for ours, theirs in seen) > 0.7 * len(seen)


def test_without_a_bell_a_table_waits_for_the_class_and_a_restart_pauses_nothing(app):
    lesson = Class(app, **TWO_ERAS, table_devices=True)
    lesson.host("/clock", do="next", stage="lobby", era="feudalism")
    device = Device(app, text_of(lesson), 1, "Ada").play_era()
    app.sleep(600)
    app.kill()
    app.start()
    assert (device.view()["device"]["stage"], clock_of(lesson)["stage"]) == ("between", "finished")
    assert device.play().view()["finished"]
    assert ok(app.get(f"{lesson.path}/plan", HOST_KEY))["table_devices"]


def test_a_table_can_skip_an_era_seat_a_latecomer_and_end_early(app):
    lesson = Class(app, eras=["feudalism", "fascism", "capitalism", "socialism"], rounds=1)
    device = Device(app, text_of(lesson), 1, "Ada", "Bo", "Cy").play_era()
    ok(device.post("skips", eras=["fascism"]))
    ok(device.post("latecomers", name="Di"))
    assert device.play_era().view()["era"] == "capitalism"
    ok(device.post("skips", eras=["socialism"]))
    assert device.view()["finished"]
    until(lambda: [s["name"] for s in lesson.console()["students"]] == ["Ada", "Bo", "Cy", "Di"])


@pytest.mark.parametrize("preset", PRESETS)
def test_homework_is_a_short_game_with_no_clock_and_no_vote(app, preset):
    lesson = Class(app, recommended=True, preset=preset, bell=bell_in(app, 50))
    device = Device(app, text_of(lesson, "homework"), None, "Ada")
    device.move_on()
    seen = device.view()
    assert 18 <= sum(seen["settings"]["rounds"]) <= 31
    assert (seen["timer"], seen["device"]["seconds_left"], seen["device"]["poll"]) == (None,) * 3
    assert [seat["bot"] for seat in seen["seats"]] == [False, True, True, True]


def test_chess_has_no_link(app):
    refused = app.post("/api/lessons", {"game": "chess", "table_devices": True}, HOST_KEY)
    assert refused.json()["code"] == "no_tables"
    assert ok(app.get("/api/lessons", HOST_KEY)) == []


@pytest.mark.parametrize("has_network", [True, False])
def test_only_a_server_says_that_it_is_not_open_to_the_room(app, monkeypatch, has_network):
    page = f"/host/{Class(app, **TWO_ERAS).id}/homework"
    monkeypatch.setattr(app.runtime, "has_network", has_network)
    assert ("not open to the room" in app.get(page, HOST_KEY).text) == has_network


def test_a_link_that_names_a_lesson_of_chess_opens_no_device_in_it(app):
    invitation = Invitation.read(text_of(Class(app, **TWO_ERAS)), app.now())
    link = replace(invitation, lesson=Class(app, game="chess").code).text()
    reply = app.post("/api/devices", {"link": link, "number": 1, "names": ["Ada"]})
    assert (reply.status_code, reply.json()["code"]) == (403, "foreign")
