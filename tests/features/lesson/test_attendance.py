"""Latecomers, moves and removals, and who may rate which era."""

import pytest

from manyfew.features.lesson import attendance
from manyfew.features.lesson.pairing import Match
from manyfew.rooms import Conflict
from tests.simulation import SimulatedLesson

ERAS = ["capitalism", "socialism", "communism"]


def started(students, **settings):
    settings = {"eras": ERAS, "rounds": 1, "advance": "host", "timer": None} | settings
    return SimulatedLesson(students, **settings).start()


def to_rate(played, name):
    return played.view(name)["me"]["to_rate"]


def flood(played, count):
    names = [f"Late {number}" for number in range(count)]
    for name in names:
        played.lesson.join(name, name)
    played.align()
    return names


def test_a_student_rates_just_the_eras_that_they_had_a_seat_in():
    played = started(2).play_until("between")
    played.join("In a bot's seat")
    played.move_on()
    played.join("Waiting")
    played.play_until("between")
    assert to_rate(played, "S0") == ERAS[:2]
    assert to_rate(played, "In a bot's seat") == ["socialism"]
    assert to_rate(played, "Waiting") == []
    with pytest.raises(Conflict):
        played.lesson.rate("In a bot's seat", "capitalism", 3)
    played.move_on()
    assert to_rate(played.play_until("finished"), "Waiting") == ["communism"]


def test_after_a_move_a_rating_names_the_seat_that_the_era_was_played_in():
    played = started(6, table_size=3).play_until("between")
    attendance.move(played.lesson, "S2", 2)
    played.join("Late")
    played.lesson.rate("S2", "capitalism", 2)
    [rating] = played.lesson.polls.fairness
    assert (rating.table, rating.seat) == (0, 1)
    assert played.lesson.tables[0].seats[1] == "Late"
    assert to_rate(played, "Late") == []


def test_a_removed_student_keeps_what_they_played_and_one_who_never_played_vanishes():
    played = started(3).play_until("between")
    lesson = played.lesson
    played.join("Late")
    lesson.rate("S0", "capitalism", 4)
    for name in ("S0", "Late"):
        lesson.remove(name)
    assert list(lesson.register.former) == ["S0"]
    assert lesson.polls.scores_by("S0") == {"capitalism": 4}
    lesson.join("again", "S0")
    assert lesson.students["again"].name == "S0 2"


def test_latecomers_wait_to_be_admitted_and_hold_nothing_meanwhile():
    played = SimulatedLesson(2, ["Ada"], admit_latecomers=True).start()
    lesson = played.lesson
    played.join("Ada")
    assert played.view("Ada") == {"title": "Lesson", "me": None, "latecomer": True}
    assert (lesson.register.absent, lesson.tables[0].seats[2]) == ({0: "Ada"}, None)
    attendance.admit(lesson, ["Ada", "nobody"])
    assert (lesson.register.absent, lesson.tables[0].seats[2]) == ({}, "Ada")


@pytest.mark.parametrize("at_once", [True, False])
def test_a_flood_of_latecomers_leaves_no_seat_or_table_behind(at_once):
    played = started(9)
    lesson = played.lesson
    before = [(table.id, list(table.seats)) for table in lesson.tables]
    names = flood(played, 40)
    assert len(played.games) == 7
    if at_once:
        attendance.clear_latecomers(lesson, [*names, "S0"])
    for name in [] if at_once else names:
        lesson.remove(name)
        played.align()
    played.align()
    assert [(table.id, table.seats) for table in lesson.tables] == before
    assert len(lesson.register.everyone) == 9
    assert [running.game.names for running in played.games.values()] == [
        seats for _, seats in before
    ]


def test_a_deserted_table_that_has_closed_an_era_keeps_it_and_stops():
    played = started(8, table_size=8)
    played.join("Late")
    played.play_until("between").lesson.remove("Late")
    played.align()
    assert [game.finished for game in played.games.values()] == [False, True]
    assert list(played.lesson.register.former) == ["Late"]
    with pytest.raises(Conflict):
        attendance.move(played.lesson, "S0", 2)


def test_clearing_latecomers_at_chess_takes_their_boards_away():
    played = SimulatedLesson(2, game="chess")
    lesson = played.lesson
    lesson.pair(Match({"rows": "2"}, None), played.now)
    attendance.clear_latecomers(lesson, flood(played, 3))
    assert (len(lesson.matches[0].pairs), len(lesson.discarded)) == (1, 3)
    assert list(lesson.register.everyone) == ["S0", "S1"]


@pytest.mark.parametrize(
    ("skipped", "first"), [(["socialism"], "communism"), ([], "socialism"), (ERAS[1:], None)]
)
def test_a_latecomers_new_table_opens_with_the_era_that_the_class_plays(skipped, first):
    played = started(8, table_size=8).play_until("between")
    played.join("Late")
    for era in skipped:
        played.lesson.skip(era, True, played.now)
    played.move_on()
    if first:
        assert played.game_of("Late").settings.eras[0] == played.game_of("S0").era == first
    else:
        assert played.lesson.finished and len(played.games) == 1


@pytest.mark.parametrize(("extra_time", "missed"), [("usual", 2), ("2x", 1), ("no-timer", 0)])
def test_extra_time_comes_with_the_line_of_the_class_list(extra_time, missed):
    played = SimulatedLesson(0, ["Ada"], eras=["capitalism"], timer=10, reading_seconds=0, pace=0)
    played.lesson.register.class_list[0].extra_time = extra_time
    played.join("Ada")
    played.start().wait(25)
    [running] = played.games.values()
    assert running.seats[0].misses == missed


def test_choosing_to_watch_and_to_play_by_turns_restarts_no_timer():
    played = SimulatedLesson(3, eras=["fascism"], timer=10, reading_seconds=0, pace=60).start()
    [running] = played.games.values()
    [question] = running.game.questions
    student = played.lesson.students[running.seats[question.seat].member]
    for observes in ["fascism", "never"] * 3:
        student.observes = observes
        played.align()
        played.wait(2)
    assert question not in running.game.questions
