"""The state of a lesson: who sits where, and which era the class is in."""

from dataclasses import dataclass, field
from typing import Literal

from manyfew.features.lesson.pairing import Match, Pair
from manyfew.features.lesson.plan import Plan
from manyfew.features.lesson.polls import Polls
from manyfew.features.lesson.register import Register, Student
from manyfew.features.lesson.seating import HandedIn, LessonTable, Seating, arrange
from manyfew.features.lesson.timetable import Timetable
from manyfew.rooms import Viewer

Pause = Literal["host", "restart", "empty"]
Place = LessonTable | Pair
"""Where some of the class play. Each has a child room, under its own `id`."""


@dataclass
class LessonState:
    plan: Plan
    register: Register
    timetable: Timetable
    tables: list[LessonTable] = field(default_factory=list)
    polls: Polls = field(default_factory=Polls)
    matches: list[Match] = field(default_factory=list)
    handed_in: list[HandedIn] = field(default_factory=list)
    at_chess: bool = False
    paused: Pause | None = None
    message: str = ""
    messages_sent: int = 0
    attended: bool = True
    """A host is there to resume it. If not, it carries on by itself after a short outage."""
    side_rooms: dict[str, str] = field(default_factory=dict)
    """By kind, the child rooms in which other features keep their state."""
    discarded: list[str] = field(default_factory=list)
    """Tables and boards whose rooms are still to be deleted."""
    untimed_offline: list[str] = field(default_factory=list)
    """Students with no timer whose devices are silent. Meanwhile they get the usual one."""

    @property
    def title(self) -> str:
        return self.plan.title

    @property
    def finished(self) -> bool:
        return self.timetable.stage == "finished"

    @property
    def started(self) -> bool:
        return self.timetable.stage != "lobby"

    @property
    def under_way(self) -> bool:
        return self.at_chess or (self.started and not self.finished)

    @property
    def has_played(self) -> bool:
        """Whether the class has begun any game, so that whoever joins now is a latecomer."""
        return self.started or bool(self.matches)

    def news_of_joining(self, members: list[str]) -> list[str]:
        """Who alone is told that these have joined. In the lobby that is empty, and all are."""
        return members if self.started or self.at_chess else []

    @property
    def has_latecomers_wait(self) -> bool:
        return self.plan.admit_latecomers and self.has_played

    @property
    def is_over(self) -> bool:
        """Whether the class has played, and has nothing more to play unless the host adds it."""
        paired = self.plan.game == "chess" and self.has_played
        return self.finished or (paired and not self.under_way)

    @property
    def present_game(self) -> str:
        """The game that the class is at: its plan's, unless it has turned to another."""
        return "chess" if self.at_chess else "economy" if self.started else self.plan.game

    @property
    def rehearsal(self) -> bool:
        return self.plan.pretend_students > 0

    @property
    def students(self) -> dict[str, Student]:
        return self.register.students

    @property
    def pairs(self) -> list[Pair]:
        return [pair for match in self.matches for pair in match.pairs]

    @property
    def terms(self) -> object:
        """All that a place's game may depend on, apart from the place and its own students."""
        timetable = self.timetable
        stage = timetable.stage, timetable.era_index, timetable.ending
        pauses = self.paused, self.attended, self.at_chess, len(self.matches)
        return self.plan, stage, pauses, self.register.class_list, self.untimed_offline

    @property
    def class_tables(self) -> list[LessonTable]:
        """The tables of the class's debrief. Homework counts only where nothing else was played."""
        kept = [table for table in self.handed_in if not table.left_out]
        in_class = [*self.tables, *(table for table in kept if not table.homework)]
        return sorted(in_class or kept, key=lambda table: table.number)

    @property
    def handed_in_by(self) -> dict[str, HandedIn]:
        """The table of each student who came in a hand-in, and so has no place in the live game."""
        return {student: table for table in self.handed_in for student in table.students}

    def student_of(self, viewer: Viewer) -> Student | None:
        return next((self.students[m] for m in viewer.members if m in self.students), None)

    def table_of(self, student_id: str) -> LessonTable | None:
        """The table at which a student sits or watches."""
        for table in self.tables:
            if student_id in table.seats or student_id in table.watchers:
                return table
        return None

    @property
    def table_choices(self) -> dict[str, int | None]:
        """The number of the table that each student chose before the start."""
        elsewhere = self.handed_in_by
        return {s.id: s.table for s in self.students.values() if s.id not in elsewhere}

    def seating(self) -> Seating:
        """The students at each table. In the lobby, that is as `start` would seat them now."""
        if self.started:
            return {table.number: table.students for table in self.tables}
        return arrange(self.table_choices, self.plan.table_size)

    def table_numbers(self) -> dict[str, int]:
        return {student: n for n, students in self.seating().items() for student in students}

    def has_begun(self, table: LessonTable) -> bool:
        """A table made for latecomers between two eras has no game until the next one opens."""
        return table.first_era <= self.timetable.era_index

    def era_at(self, table: LessonTable) -> int:
        """The table's place in the plan, which is the class's unless eras are side by side."""
        index = self.timetable.era_index
        return min(table.first_era, index) if index == self.plan.first_era else index

    def era_of(self, student_id: str) -> str:
        """The era that a student's table is in, or has just played."""
        table = self.table_of(student_id)
        return self.plan.keys[self.era_at(table)] if table else self.timetable.era

    def observing(self, student: Student) -> bool:
        """Whether a bot plays their seat unannounced, in the era that their table is in."""
        sensitive = self.era_of(student.id) in self.plan.sensitive
        return student.observes == "always" or (student.observes != "never" and sensitive)

    def opening_era(self, table_index: int) -> int:
        """The era that the table of this index opens with, if it starts with the class."""
        keys, skipped = self.plan.keys, self.timetable.skipped
        eras = [era for era in range(self.plan.first_era + 1) if keys[era] not in skipped]
        return eras[table_index % len(eras)]

    def has_closed(self, table: LessonTable, era_index: int) -> bool:
        timetable = self.timetable
        over = timetable.stage != "playing" or table.progress == "closed"
        return era_index < self.era_at(table) + over

    def eras_played(self, student_id: str) -> dict[str, tuple[int, int]]:
        """The eras that a student had a seat in and that have closed there: table and seat."""
        found = [
            (era, number, players[student_id])
            for number, table in enumerate(self.tables)
            for era, players in enumerate(table.players)
            if student_id in players and self.has_closed(table, era)
        ]
        return {self.plan.keys[era]: (number, seat) for era, number, seat in sorted(found)}

    @property
    def open_vote(self) -> Literal["before", "after"] | None:
        if self.finished:
            return "after"
        return "before" if self.timetable.in_first_era or not self.started else None
