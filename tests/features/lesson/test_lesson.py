import json
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manyfew.economy import Settings
from manyfew.features.lesson import Lesson, Plan
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.estimate import estimate_with, waits
from manyfew.features.lesson.new_lesson import NewLesson
from manyfew.features.lesson.pairing import Match
from manyfew.features.lesson.student_view import student_view
from manyfew.features.lesson_tables import steering
from manyfew.rooms import Outage, TooMany, Viewer

ERAS_PLAYED = ["capitalism", "socialism", "communism"]


def plan(rounds=2, minutes=None, **options):
    options = {"wait_before": []} | options
    return Plan(eras=ERAS_PLAYED, rounds=[rounds] * 3, minutes=[minutes] * 3, **options)


def started(students=3, attended=True, **options):
    lesson = Lesson.new(plan(**options), [], attended)
    for number in range(students):
        lesson.join(f"s{number}", f"S{number}")
    lesson.start(1000)
    return lesson


def run_to(lesson, now):
    while (due := lesson.due()) is not None and due <= now:
        lesson.tick(due)


def reloaded(lesson):
    return Lesson.load(json.loads(json.dumps(lesson.save())))


def test_an_era_in_minutes_ends_by_the_clock_which_a_pause_stops():
    lesson = started(rounds=None, minutes=5)
    run_to(lesson, 1100)
    lesson.pause("host", 1100)
    assert lesson.due() is None
    lesson.pause(None, 5000)
    lesson.timetable.add_time(60)
    run_to(lesson, 5259)
    assert not lesson.timetable.ending
    run_to(lesson, 5260)
    assert lesson.timetable.ending
    assert lesson.timetable.seconds_played(5260) == 360


def test_tables_that_are_done_play_on_for_the_time_added():
    lesson = started(play_on=True)
    lesson.timetable.add_time(60)
    lesson.timetable.observe(["done", "playing"], 1005)
    lesson.timetable.observe(["done", "closed"], 1010)
    run_to(lesson, 1069)
    assert not lesson.timetable.ending
    run_to(lesson, 1070)
    assert lesson.timetable.ending


def test_the_next_era_opens_after_its_card_but_not_after_a_break():
    lesson = started(card_seconds=15, wait_before=["communism"])
    timetable = lesson.timetable
    timetable.observe(["closed"], 1000)
    run_to(lesson, 1014)
    assert (timetable.stage, timetable.era) == ("between", "capitalism")
    run_to(lesson, 1015)
    assert (timetable.stage, timetable.era) == ("playing", "socialism")
    timetable.observe(["closed"], 1020)
    assert (timetable.stage, lesson.due()) == ("between", None)


def test_a_night_with_the_server_off_costs_an_era_no_time():
    lesson = started(rounds=None, minutes=5)
    run_to(lesson, 1125)
    lesson = reloaded(lesson)
    lesson.recover(Outage(1120, 90_000, "restart"))
    assert lesson.paused == "restart"
    lesson.pause(None, 91_000)
    assert lesson.timetable.seconds_left(91_000) == 180


def test_a_shut_lid_pauses_the_lesson():
    lesson = started(rounds=None, minutes=5)
    lesson.recover(Outage(1000, 9000, "sleep"))
    assert (lesson.paused, lesson.timetable.seconds_left(9000)) == ("restart", 300)


@pytest.mark.parametrize(("back", "paused"), [(1030, None), (5000, "restart")])
def test_a_lesson_without_a_host_survives_only_a_short_outage(back, paused):
    lesson = started(attended=False)
    lesson.recover(Outage(1000, back, "restart"))
    assert lesson.paused == paused


@pytest.mark.parametrize(
    ("paused", "last_seen", "wanted"),
    [(None, 0, "empty"), ("empty", 2e10, None), ("host", 2e10, "host"), (None, 2e10, None)],
)
def test_an_empty_room_pauses_until_someone_is_back(paused, last_seen, wanted):
    lesson = started(pause_when_empty=True)
    lesson.pause(paused, 1000)
    room = SimpleNamespace(last_seen=lambda student: last_seen * (student == "s1"))
    assert Conductor._pause(SimpleNamespace(room=room), lesson) == wanted


def test_a_table_that_missed_everything_catches_up():
    lesson = started(students=1, pace=0)
    running = steering.new_table(lesson, lesson.tables[0], 1000)
    lesson.join("late", "Late")
    lesson.remove("s0")
    lesson.students["late"].handed_over = True
    lesson.timetable.open(2, 1001)
    lesson.pause("host", 1002)

    def steer():
        steps = steering.table_steps(lesson, lesson.tables[0], running)
        return [step(1003) for step in steps]

    assert steer()
    assert not steer()
    lesson.pause(None, 1003)
    while running.game.era != "communism":
        assert steer() or running.due()
        running.tick(2000)
    assert running.game.names == ["Abacus Bot", "Late", "Cog Bot"]
    assert running.game.skipped_eras == ["socialism"]


def test_a_lesson_has_a_limit_of_students_and_enough_nicknames_for_it():
    lesson = Lesson.new(plan(nicknames=True), [])
    for number in range(300):
        lesson.join(str(number), "")
    assert not any(student.name[-1].isdigit() for student in lesson.students.values())
    with pytest.raises(TooMany):
        lesson.join("one more", "")


def test_a_peasants_round_is_estimated_from_its_questions():
    counted = waits(Settings(eras=("feudalism",), rounds=(4,)), 5, seed=1)[0]
    assert 15 <= counted.total() <= 45
    assert counted["roll_for_doubles"]


def test_the_estimate_grows_with_the_rounds_and_takes_minutes_as_given():
    one, two = (
        sum(estimate_with(NewLesson(preset=preset).plan()).minutes)
        for preset in ("one-period", "two-periods")
    )
    assert 25 < one < 42 < two < 70
    assert estimate_with(plan(rounds=None, minutes=7)).minutes == [7, 7, 7]


def busy_save():
    lesson = started(students=4)
    lesson.register.claim("claim", "s1")
    lesson.vote("s0", "before", "socialism")
    lesson.tables = [lesson.tables[0].reported(0, "closed", 4)]
    lesson.timetable.observe(["closed"], 1000)
    lesson.rate("s0", "capitalism", 2)
    lesson.pair(Match({"rows": "2"}, 5), 1000)
    return json.loads(json.dumps(lesson.save()))


def places(value):
    """Every container in some JSON, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from places(value[key])


def test_a_sound_lesson_arrives_paused():
    lesson = Lesson.load(busy_save())
    lesson.arrive(2000)
    assert reloaded(lesson) == lesson and lesson.paused == "restart"


@pytest.mark.slow
@settings(max_examples=150)
@given(st.integers(0, 500), st.sampled_from([None, -1, 99, "x", "", [], {}, [None], True]))
def test_a_damaged_lesson_is_refused_or_works(place, junk):
    save = busy_save()
    container, key = (found := list(places(save)))[place % len(found)]
    container[key] = junk
    try:
        lesson = Lesson.load(save)
        lesson.arrive(2000)
    except (ValueError, TypeError, KeyError, AttributeError, IndexError):
        return  # an import reports any of these as damage
    lesson.join("late", "Late")
    lesson.leave_chess(2000)
    lesson.pause(None, 2000)
    for student in lesson.students:
        json.dumps(student_view(lesson, Viewer(frozenset([student])), 2000))
    for table in lesson.tables:
        steering.new_table(lesson, table, 2000)
