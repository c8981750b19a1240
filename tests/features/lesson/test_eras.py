"""A lesson knows its eras only through their documents."""

import json
import re
from pathlib import Path

import pytest

import manyfew
from manyfew.economy import INVENTED_GROUPS, PRINTED_ERAS
from manyfew.features.lesson import PRESETS, Lesson
from manyfew.features.lesson.eras import eras_of
from manyfew.features.lesson.estimate import estimate_with
from manyfew.features.lesson.new_lesson import NewLesson
from manyfew.rooms import Invalid
from tests.absent import needs
from tests.economy.renaming import NEW_ROLES
from tests.lessons import Class
from tests.simulation import SimulatedLesson

LONG_TERMS = {"name": "long-terms", "title": "Long terms", "based_on": "capitalism", "salary": 300}
GUILDS = {
    "name": "guilds",
    "title": "Guilds",
    "roles_dealt": "lot",
    "roles": [
        {"id": "master", "name": "Master", "plural": "Masters", "seats": "two"},
        {"id": "hand", "name": "Hand", "plural": "Hands"},
    ],
}
FOLDERS = ("features/lesson",)


def started(students=3, **settings):
    return SimulatedLesson(students, **{"rounds": 1, "timer": None} | settings).start()


def test_no_code_or_page_of_a_lesson_names_an_era_or_a_role():
    names = re.compile(rf"\b({'|'.join([*PRINTED_ERAS, *NEW_ROLES])})\b", re.IGNORECASE)
    files = [
        file
        for folder in FOLDERS
        for file in (Path(manyfew.__file__).parent / folder).rglob("*")
        if file.suffix in (".py", ".js", ".css", ".html")
    ]
    assert len(files) > 40
    assert [file.name for file in files if names.search(file.read_text(encoding="utf-8"))] == []


def test_an_era_that_comes_twice_is_rated_and_skipped_by_itself():
    eras = ["capitalism", "socialism", "capitalism", "capitalism"]
    played = started(eras=eras)
    played.lesson.skip("capitalism--2", True, played.now)
    played.play_until("finished")
    assert played.view("S0")["me"]["to_rate"] == ["capitalism", "socialism", "capitalism--3"]
    assert eras_of(played.lesson.plan)["capitalism--3"]["title"] == "Capitalism (3)"


@pytest.mark.parametrize("stage", ["playing", "finished"])
@pytest.mark.parametrize("side_by_side", [False, True])
def test_an_added_era_is_played_at_every_table_on_the_hosts_word(stage, side_by_side):
    eras = ["capitalism", "socialism"]
    played = started(6, eras=eras, table_size=3, side_by_side=side_by_side).play_until(stage)
    played.lesson.add_era(LONG_TERMS, 2, played.now)
    played.align()
    while played.timetable.next_era != 2 or played.timetable.stage != "between":
        played.answer_all()
    played.wait(600)
    assert played.timetable.stage == "between"
    played.move_on()
    assert [running.game.era for running in played.games.values()] == ["long-terms"] * 2
    assert played.play_until("finished").view("S1")["me"]["to_rate"][-1] == "long-terms"
    again = NewLesson(**played.lesson.plan.to_json()).plan()
    assert (again.eras, again.wait_before, again.options["era_documents"]) == (eras, [], [])


def test_whoever_watched_the_last_era_plays_an_added_one():
    played = started(eras=["capitalism"])
    played.join("Late")
    played.play_until("finished").lesson.add_era(LONG_TERMS, 1, played.now)
    played.move_on()
    assert played.game_of("Late").state()["players"][3]["out"] is None


def test_a_bad_era_is_not_added():
    lesson = started().lesson
    with pytest.raises(Invalid, match="salary"):
        lesson.add_era(LONG_TERMS | {"salary": -1}, 3)
    assert lesson.plan.eras == list(PRINTED_ERAS)


def test_a_lesson_keeps_its_documents_whole():
    played = started(eras=["long-terms", "basic-income"], era_documents=[LONG_TERMS, GUILDS])
    plan = Lesson.load(json.loads(json.dumps(played.lesson.save()))).plan
    documents = plan.options["era_documents"]
    assert [(each["name"], "based_on" in each) for each in documents] == [
        ("long-terms", False),
        ("basic-income", False),
    ]
    assert NewLesson(**plan.to_json(), seed=1).plan() == plan


def test_the_host_assigns_the_roles_of_any_era_that_deals_them_by_lot():
    played = SimulatedLesson(6, eras=["guilds", "fascism"], era_documents=[GUILDS], table_size=6)
    students = played.lesson.students
    students["S4"].role, students["S0"].role = "master", "hand"
    groups = [player["group"] for player in played.start().game_of("S0").state()["players"]]
    assert (groups[4], groups[0], groups.count("master")) == ("master", "hand", 2)
    while played.game_of("S0").era != "fascism":
        played.answer_all()
    groups = [player["group"] for player in played.game_of("S0").state()["players"]]
    assert groups.count("woman") == 3


@pytest.mark.parametrize("preset", PRESETS)
def test_a_plan_is_as_printed_unless_the_recommended_one_is_asked_for(preset):
    plans = [NewLesson(preset=preset, recommended=each).plan() for each in (False, True)]
    rules = [(plan.settings().work, plan.settings().comeback) for plan in plans]
    assert rules == [(False, "next-era"), (True, "next-round")]
    assert not NewLesson(preset=preset, recommended=True, work=False).plan().settings().work


def test_the_usual_plan_takes_its_rounds_by_the_eras_names():
    assert NewLesson().plan().rounds == [4, 6, 5, 4, 6, 5]
    assert NewLesson(eras=["communism", "socialism", "prosperity"]).plan().rounds == [4, 5, 6]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_recommended_plans_have_meetings_and_invented_groups(preset):
    ours, printed = (
        NewLesson(preset=preset, recommended=r).plan().settings() for r in (True, False)
    )
    assert (ours.work, ours.meeting, ours.group_names) == (True, True, tuple(INVENTED_GROUPS))
    assert min(ours.rounds) >= 3
    assert (printed.work, printed.meeting, printed.group_names) == (False, False, None)
    assert NewLesson(recommended=True, group_names=None).plan().settings().group_names is None


def test_the_estimate_counts_each_eras_meeting():
    plans = [NewLesson(recommended=True, meeting=each).plan() for each in (False, True)]
    without, with_meetings = (sum(estimate_with(plan).play) for plan in plans)
    assert with_meetings - without == pytest.approx(6 * 45, abs=45)


@needs("rehearsal")
def test_pretend_students_give_their_word_at_meetings(app):
    class_ = Class(app, recommended=True, eras=["socialism"], rounds=3, pretend_students=4)
    [table] = class_.host("/start")["tables"]
    class_.play_until(stage="finished")
    [meeting] = class_.events(table, "meeting_closed")
    assert any(said["word"] is not None for said in meeting["words"])


def test_a_lesson_takes_real_dice():
    played = SimulatedLesson(3, eras=["capitalism"], real_dice=True).start()
    [question] = played.game_of("S0").questions
    assert question.detail["real_dice"] and len(question.default) == 2
