"""Students coming, moving and going, and what that does to a lesson's tables."""

from collections.abc import Collection
from contextlib import nullcontext, suppress

from manyfew.features.lesson.eras import sensitive_eras
from manyfew.features.lesson.lobby import choose_table
from manyfew.features.lesson.pairing import Pair
from manyfew.features.lesson.register import Latecomer
from manyfew.features.lesson.seating import MOST_SEATS, LessonTable
from manyfew.features.lesson.state import LessonState
from manyfew.rooms import Conflict, NotFound
from manyfew.rooms.names import clean_name


def knock(
    lesson: LessonState, member: str, typed: str, line: int | None = None, table: int | None = None
) -> None:
    """Put a newcomer among those who wait to be admitted."""
    if lesson.finished and not lesson.under_way:
        raise Conflict("This lesson is over.")
    register = lesson.register
    register.check_room()
    if line is None:
        name = "" if lesson.plan.nicknames and not typed.strip() else clean_name(typed)
    elif not (name := register.absent.get(line, "")):
        raise Conflict("Somebody has just picked that name. Look at the list again.")
    register.latecomers[member] = Latecomer(name, line, table)


def join(
    lesson: LessonState, member: str, typed: str, line: int | None = None, table: int | None = None
) -> None:
    """Become a student at once, or wait for the host if the lesson has its latecomers admitted."""
    knock(lesson, member, typed, line, table)
    if not lesson.has_latecomers_wait:
        admit(lesson, [member])


def admit(lesson: LessonState, members: Collection[str]) -> None:
    """Let in those of these latecomers who are still waiting."""
    waiting = lesson.register.latecomers
    for member in [member for member in waiting if member in members]:
        _enrol(lesson, member, waiting.pop(member))


def remove(lesson: LessonState, student_id: str) -> None:
    """Give a student's seat to a bot. What they played stays; if that is nothing, they vanish."""
    lesson.register.remove(student_id)
    _unseat(lesson, student_id)
    _drop_deserted_tables(lesson)
    _forget_who_never_played(lesson)


def clear_latecomers(lesson: LessonState, members: Collection[str]) -> None:
    """Remove these latecomers, admitted or not, with all that they did in the present era."""
    lesson.register.turn_away(members)
    late = [s.id for s in lesson.students.values() if s.late and s.id in members]
    for student_id in late:
        for table in lesson.tables:
            for era, players in enumerate(table.players):
                if not lesson.has_closed(table, era):
                    players.pop(student_id, None)
        match = lesson.matches[-1] if lesson.at_chess else None
        if match and (pair := match.pair_of(student_id)) and None in pair.seats:
            match.pairs.remove(pair)
            lesson.discarded.append(pair.id)
        remove(lesson, student_id)


def move(lesson: LessonState, student_id: str, number: int) -> None:
    """Move a student. After the start a bot keeps their seat, which is theirs if they return."""
    lesson.register.student(student_id)
    if not lesson.started:
        return choose_table(lesson, student_id, number)
    if not (table := next((each for each in lesson.tables if each.number == number), None)):
        raise NotFound("There is no such table.")
    if student_id in table.seats:
        return None
    era_to_come = lesson.timetable.next_era is not None
    if lesson.finished or not table.plays_on(era_to_come):
        raise Conflict("That table has finished its game.")
    _unseat(lesson, student_id)
    table.take(student_id, era_to_come)
    if student_id in table.watchers:
        raise Conflict("That table has no bot's seat, and cannot take another player.")
    return _drop_deserted_tables(lesson)


def sit_out_sensitive_eras(lesson: LessonState, student_id: str, sit_out: bool) -> None:
    """A student chooses only to watch the sensitive eras, or to play them after all."""
    student = lesson.register.student(student_id)
    if student.observes == "always":
        raise Conflict("Your teacher has asked you to watch the whole lesson.")
    student.observes = sensitive_eras(lesson.plan)[0] if sit_out else "never"


def _enrol(lesson: LessonState, student_id: str, comer: Latecomer) -> None:
    student = lesson.register.enrol(student_id, comer.name, lesson.plan.nicknames, comer.line)
    student.late = lesson.has_played
    if lesson.at_chess:
        lesson.matches[-1].pairs.append(Pair([student_id, None]))
    if not lesson.started:
        # One who waited to be admitted may find their table full. Start then seats them.
        with suppress(Conflict) if student.late else nullcontext():
            choose_table(lesson, student_id, comer.table)
    elif not lesson.finished:
        table = _table_for_latecomer(lesson, comer.table)
        table.take(student_id, lesson.timetable.next_era is not None)


def _table_for_latecomer(lesson: LessonState, chosen: int | None) -> LessonTable:
    """The chosen table if they will get a seat there, or else the one that has most room."""
    timetable = lesson.timetable
    era_to_come = timetable.next_era is not None
    playing = [table for table in lesson.tables if table.plays_on(era_to_come)]
    playing = playing or [table for table in lesson.tables if not table.retired]
    for table in playing:
        if table.number == chosen and table.has_seat(era_to_come):
            return table
    table = min(playing, key=lambda table: (None not in table.seats, len(table.students)))
    if None in table.seats or len(table.seats) < MOST_SEATS:
        return table
    first = (
        lesson.opening_era(len(lesson.tables)) if timetable.in_first_era else timetable.era_index
    )
    if timetable.stage == "between":
        first = timetable.next_era or len(lesson.plan.eras)
    number = lesson.tables[-1].number + 1
    lesson.tables.append(LessonTable(number, [], first_era=first, for_latecomers=True))
    return lesson.tables[-1]


def _unseat(lesson: LessonState, student_id: str) -> None:
    for table in lesson.tables:
        table.release(student_id)


def _drop_deserted_tables(lesson: LessonState) -> None:
    """A latecomers' table that is left to bots goes, or only stops if it has closed an era."""
    for number, table in reversed(list(enumerate(lesson.tables))):
        if table.students or not table.for_latecomers:
            continue
        if lesson.has_begun(table) and lesson.has_closed(table, table.first_era):
            table.retired = True
        else:
            lesson.discarded.append(lesson.tables.pop(number).id)
            lesson.polls.drop_table(number)


def _forget_who_never_played(lesson: LessonState) -> None:
    seated = {student for table in lesson.tables for era in table.players for student in era}
    paired = {student for pair in lesson.pairs for student in pair.seats}
    for student_id in lesson.register.former.keys() - seated - paired - {*lesson.handed_in_by}:
        lesson.register.forget(student_id)
        lesson.polls.forget(student_id)
