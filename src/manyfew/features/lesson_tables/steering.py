"""The steps that would make one table what its lesson says it should be.

Each is a generator that looks at the game afresh after every step, and yields nothing for a game
that is in line. So they can be run at any time, any number of times.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from manyfew.economy import Game, Settings
from manyfew.economy.eras.roles import seating
from manyfew.features.lesson.games import Step, setting
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.nicknames import BOT_NAMES
from manyfew.features.lesson.register import TIME_FACTORS, Student
from manyfew.features.lesson.seating import LessonTable, Progress
from manyfew.features.table import NOBODY, EconomyTable, Pacing, TableSeat
from manyfew.store import Json

HOLDER = ("member", "bot", "silent", "pretend", "extra_time")
"""The fields of a seat that say who plays it, and how."""
LAST_TURN_TIMER = 30
"""Once an era is ending, the seconds for a question in a lesson that otherwise has no timer."""


def new_table(lesson: Lesson, table: LessonTable, now: float) -> EconomyTable:
    plan = lesson.plan
    seats = [_seat(lesson, table, index) for index in range(len(table.seats))]
    pacing = Pacing(timer=plan.timer, rewindable=True, **_pacing(lesson))
    seed = None if plan.seed is None else plan.seed + table.number - 1
    settings = plan.settings(table.first_era)
    chosen = _first_role(lesson, table, settings, 0)
    running = EconomyTable.start(seats, settings, pacing, now, seed, chosen)
    running.guests = []
    _allow_for_reading(lesson, running)
    return running


def table_steps(lesson: Lesson, table: LessonTable, running: EconomyTable) -> Iterator[Step]:
    yield from _added_era_steps(lesson, table, running)
    paused = bool(lesson.paused) or lesson.present_game != "economy"
    if paused and not running.deadlines.paused and not running.finished:
        yield partial(running.pause, True)
    yield from _seat_steps(lesson, table, running)
    if running.finished:
        return
    if not _pacing(lesson).items() <= vars(running.pacing).items():
        yield setting(running.pacing, **_pacing(lesson))
    timer = lesson.plan.timer or (LAST_TURN_TIMER if lesson.timetable.is_ending else None)
    if running.pacing.timer != timer:
        yield partial(running.set_timer, timer)
    if running.deadlines.paused and not paused:
        yield partial(running.pause, False)
    yield from _era_steps(lesson, table, running)


def report(lesson: Lesson, table: LessonTable, running: EconomyTable) -> LessonTable:
    """The table, with what its game has reached."""
    game, era = running.game, lesson.era_at(table)
    at = lesson.plan.sequence(table.first_era)[game.era_index]
    progress: Progress = "done" if has_played_its_rounds(game) and at == era else "playing"
    if game.finished or at > era or (game.at_gate and at == era):
        progress = "closed"
    reported = table.reported(era, progress, _dealt(game) if at == era else None)
    return replace(reported, game_over=game.finished)


def milestone(running: EconomyTable) -> object:
    game = running.game
    stage = game.era_index, game.at_gate, game.finished, game.ending, has_played_its_rounds(game)
    return stage, _dealt(game), running.deadlines.paused, running.timers.epoch


def has_played_its_rounds(game: Game) -> bool:
    """Whether the rounds are done. A table that would play on says so in its last turn."""
    last_round = game.round == game.settings.rounds[game.era_index]
    last_turn = (game.turn + 1) % len(game.names) == game.table.first_seat
    return game.rounds_done or (game.settings.play_on and last_round and last_turn)


def _dealt(game: Game) -> int:
    return sum(player.out != "waiting" for player in game.table.players)


def _pacing(lesson: Lesson) -> Json:
    plan = lesson.plan
    return {
        "pace": plan.pace,
        "reading": plan.reading_seconds or 0,
        "wakes_paused": lesson.attended,
        "host_paced": plan.projector_only,
    }


def _allow_for_reading(lesson: Lesson, running: EconomyTable) -> None:
    if lesson.plan.reading_seconds is None:
        running.add_time(lesson.plan.timer or 0)


def _seat(lesson: Lesson, table: LessonTable, index: int) -> TableSeat:
    if index >= len(table.seats) or (student_id := table.seats[index]) is None:
        return TableSeat(BOT_NAMES[index], NOBODY, bot=True)
    student = lesson.students[student_id]
    return TableSeat(
        student.name,
        student.id,
        bot=student.handed_over,
        silent=lesson.observing(student),
        pretend=student.pretend,
        extra_time=_time_factor(lesson, student),
    )


def _time_factor(lesson: Lesson, student: Student) -> float | None:
    """A student's multiple of the timer. None holds only while they are online, in mid-era."""
    if factor := TIME_FACTORS[lesson.register.extra_time(student)]:
        return factor
    if student.id in lesson.untimed_offline:
        return TIME_FACTORS["usual"]
    return TIME_FACTORS["2x"] if lesson.timetable.is_ending else None


def _seat_steps(lesson: Lesson, table: LessonTable, running: EconomyTable) -> Iterator[Step]:
    while len(running.seats) > len(table.seats) and _dealt(running.game) < len(running.seats):
        yield running.drop_seat
    for index in range(max(len(table.seats), len(running.seats))):
        wanted = _seat(lesson, table, index)
        if index < len(running.seats):
            seat = running.seats[index]
            holder = {name: getattr(wanted, name) for name in HOLDER}
            if not holder.items() <= vars(seat).items():
                yield partial(running.hand_over, index, name=wanted.name, **holder)
            if seat.name != wanted.name:
                yield partial(_rename, running, index, wanted.name)
        elif not running.finished:
            yield partial(running.add_seat, wanted)
    guests = table.watchers + [student for student in table.seats[len(running.seats) :] if student]
    if running.guests != guests:
        yield setting(running, guests=guests)


def _rename(game: EconomyTable, index: int, name: str, _now: float) -> None:
    game.rename(index, name)


def _added_era_steps(lesson: Lesson, table: LessonTable, running: EconomyTable) -> Iterator[Step]:
    game, places = running.game, lesson.plan.sequence(table.first_era)
    if len(game.settings.eras) == len(places) or lesson.finished or table.retired:
        return
    settings = lesson.plan.settings(table.first_era)
    if settings.comeback == "never" and sum(not player.out for player in game.table.players) < 2:
        return
    documents = {document.name: document for document in settings.era_documents}
    for index in range(len(game.settings.eras), len(places)):
        era = documents.get(settings.eras[index], settings.eras[index])
        yield partial(running.direct, partial(Game.add_era, era=era, rounds=settings.rounds[index]))


def _era_steps(lesson: Lesson, table: LessonTable, running: EconomyTable) -> Iterator[Step]:
    timetable, game = lesson.timetable, running.game
    places, eras = lesson.plan.sequence(table.first_era), game.settings.era_keys
    target = len(eras) if lesson.finished or table.retired else places.index(lesson.era_at(table))
    behind = target - game.era_index
    over = behind > 0 or (behind == 0 and (timetable.ending or timetable.stage != "playing"))
    if game.at_gate and behind > 0:
        for era in eras[game.era_index + 1 : target]:
            yield partial(running.direct, partial(Game.skip_era, name=era))
        if target < len(eras) and game.settings.era(target).has_groups:
            chosen = _first_role(lesson, table, game.settings, target)
            yield partial(running.direct, partial(Game.set_women, seats=chosen))
        yield partial(running.direct, Game.next_era)
        yield lambda _: _allow_for_reading(lesson, running)
    elif over and game.pending and not game.ending:
        yield partial(running.direct, Game.end_era)


def _first_role(lesson: Lesson, table: LessonTable, settings: Settings, index: int) -> list[int]:
    """The seats that get an era's first role: the host's choices, made up by lot to its share.

    No seats leaves it to the rules.
    """
    era = settings.era(index)
    roles = era.document["roles"] if era.has_groups else []
    ids = [role["id"] for role in roles]
    wished = [lesson.students[student].role if student else None for student in table.seats]
    if not set(wished).intersection(ids):
        return []
    chosen = [seat for seat, role in enumerate(wished) if role == ids[0]]
    free = [seat for seat, role in enumerate(wished) if role not in ids]
    missing = seating(roles, len(wished)).count(ids[0]) - len(chosen)
    lots = random.Random(table.id)
    chosen += lots.sample(free, min(len(free), max(0, missing)))
    # The rules need somebody in the role, and somebody who is not.
    return sorted(chosen[: len(wished) - 1]) or [lots.randrange(len(wished))]
