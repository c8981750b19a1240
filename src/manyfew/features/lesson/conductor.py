"""Keeps a lesson's tables in line with the lesson, and the lesson informed of its tables.

One commit covers one room, so a crash can fall between the lesson's and a table's. Nothing here
depends on what happened before: the next pass finds the difference and mends it. A pass
skips a table that it has found in line, until the table passes a milestone or its terms change.
"""

import asyncio
import copy
import logging
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from manyfew.features.lesson.estimate import Estimate, estimate
from manyfew.features.lesson.games import LessonGame, LessonKind
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.register import Student
from manyfew.features.lesson.seating import LessonTable
from manyfew.features.lesson.state import Pause, Place
from manyfew.features.lesson.summaries import Summaries
from manyfew.rooms import Activity, NotFound, Room, RoomRegistry, Seated, keys, server_clock
from manyfew.store import StoreError
from manyfew.words import say

A = TypeVar("A", bound=Activity)

REST_SECONDS = 0.05
"""Between two passes, however busy the tables are."""
LOOK_SECONDS = 2
EMPTY_SECONDS = 45
OFFLINE_SECONDS = 25
"""An open page speaks every 10."""

FAULT = say("This table has a fault. The server's terminal has the details.")

log = logging.getLogger("manyfew")
_conductors: dict[Room[Lesson], "Conductor"] = {}


def conductor_of(registry: RoomRegistry, room: Room[Lesson]) -> "Conductor":
    if room not in _conductors:
        for closed in [other for other in _conductors if other.closed]:
            del _conductors[closed]
        _conductors[room] = Conductor(registry, room)
    return _conductors[room]


async def attend(registry: RoomRegistry, room: Room[Lesson]) -> None:
    conductor = conductor_of(registry, room)
    while True:
        conductor.news.clear()
        await conductor.align()
        await asyncio.sleep(REST_SECONDS)
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_SECONDS):
                await conductor.news.wait()


class InLine(NamedTuple):
    """What was so when a game was last found to be in line with its place."""

    place: Place
    students: list[Student | None]
    milestone: object


class Wanted(NamedTuple):
    """What a lesson asks of its games. No change that is private to a student alters it."""

    revision: str
    lesson: Lesson
    untimed: list[Student]


class Conductor:
    def __init__(self, registry: RoomRegistry, room: Room[Lesson]) -> None:
        self.registry, self.room = registry, room
        self.games = cast(LessonKind, registry.kinds[Lesson.kind]).games
        """The games that the class can play. A lesson may turn to another for a while."""
        self.news = asyncio.Event()
        self.faults: dict[str, str] = {}
        """Why a table or board cannot be steered, by its id."""
        self._baton = asyncio.Lock()
        self._estimate: Estimate | None = None
        self._copy: tuple[int, Lesson] | None = None
        self._wanted: Wanted | None = None
        """The lesson to which all of `_in_line` were held."""
        self._in_line: dict[str, InLine] = {}
        self.summaries = Summaries(registry, room)
        room.listeners.append(self._notice)

    async def game(self) -> LessonGame[Any, Any]:
        """The game that the lesson was planned for."""
        name = await self.room.read(lambda lesson: lesson.plan.game)
        if not (game := next((each for each in self.games if each.name == name), None)):
            raise NotFound("There is nothing of that kind at this address.", code="no_room")
        return game

    def online(self, students: Iterable[Student]) -> frozenset[str]:
        """The ids of those of these students who have a page open."""
        seen = self.room.seen_within(OFFLINE_SECONDS)
        return frozenset(each.id for each in students if each.pretend or each.id in seen)

    async def lesson(self) -> Lesson:
        """A copy of the committed lesson, to read while its tables are being waited for."""

        def look(lesson: Lesson) -> Lesson:
            if not self._copy or self._copy[0] != self.room.record.version:
                # Pickling copies several times faster than deepcopy.
                self._copy = self.room.record.version, pickle.loads(pickle.dumps(lesson))
            return self._copy[1]

        return await self.room.read(look)

    async def estimate(self) -> Estimate:
        """The lesson's estimated length, which stays as it is while the plan has the same eras."""
        plan = (await self.lesson()).plan
        if not self._estimate or len(self._estimate.play) != len(plan.eras):
            self._estimate = await estimate(self.registry.store, plan)
        return self._estimate

    async def align(self) -> None:
        """Make passes until the lesson has nothing more to learn from its tables."""
        async with self._baton:
            while await self._pass():
                pass

    def notify_all(self) -> None:
        """Wake every follower, so that the sockets of a token that has lost its place notice."""
        for room in self.registry.family(self.room):
            room.notify()

    async def side_room(self, kind: type[A], new: Callable[[], A]) -> Room[A]:
        """The lesson's one room of this kind, which is made when it is first asked for."""
        if room := await self.find_side_room(kind):
            return room
        # The id follows from the lesson's, so a crash between the two commits leaves no orphan.
        room_id = keys.digest(f"{self.room.id} {kind.kind}")[: len(self.room.id)]
        room = await self.registry.child(self.room, kind, room_id, lambda _: new())
        await self.room.change(lambda lesson: lesson.side_rooms.update({kind.kind: room_id}))
        return room

    async def find_side_room(self, kind: type[A]) -> Room[A] | None:
        room_id = await self.room.read(lambda lesson: lesson.side_rooms.get(kind.kind))
        return await self.child(kind, room_id) if room_id else None

    async def child(self, kind: type[A], room_id: str) -> Room[A]:
        child = await self.registry.room_of(kind, room_id)
        if child.parent is not self.room:
            raise NotFound("That is not one of this lesson's tables.")
        return child

    def _notice(self, room: Room[Any], activity: Activity) -> None:
        """Wake `attend` after a change, but not for an ordinary move of a game that is in line."""
        if known := self._in_line.get(room.id):
            game = next(each for each in self.games if each.activity is room.kind)
            if not room.fault and known.milestone == game.milestone(activity):
                return
            del self._in_line[room.id]
        if room is self.room or issubclass(room.kind, Seated):
            self.news.set()

    async def _pass(self) -> bool:
        if not await self.room.read(lambda lesson: lesson.has_played or lesson.discarded):
            return False
        revision, lesson, untimed = await self._find_wanted()
        await self._delete(lesson.discarded)
        reached = {
            place.id: reported
            for game in self.games
            for place in game.places(lesson)
            if place.id not in self._in_line
            and (reported := await self._steer(game, lesson, place)) is not place
        }
        # The class does not wait for a table that has a fault.
        tables = cast(list[LessonTable], [reached.get(table.id, table) for table in lesson.tables])
        sound = [t.progress for t in tables if lesson.has_begun(t) and t.id not in self.faults]
        paused, offline = self._pause(lesson), self._offline(lesson, untimed)
        for_all = (
            (paused, offline) != (lesson.paused, lesson.untimed_offline)
            or any(new.progress != t.progress for new, t in zip(tables, lesson.tables, strict=True))
            or any(t.id in reached and not t.admitted for t in lesson.tables)  # a new table
            or lesson.timetable.is_news(sound)
        )
        if not (for_all or reached or lesson.discarded):
            return False

        def report(lesson: Lesson) -> None:
            if self.room.shared_revision != revision:
                return  # it changed meanwhile, so look again
            now = server_clock.now()
            places: list[Place] = [*lesson.tables, *lesson.pairs]
            for place in places:
                if place.id in reached:
                    vars(place).update(copy.deepcopy(vars(reached[place.id])))
            lesson.discarded, lesson.untimed_offline = [], offline
            lesson.timetable.observe(sound, now)
            lesson.pause(paused, now)

        there = {student for place in reached.values() for student in place.students}
        await self.room.change(report, news_to=() if for_all else there)
        return self.room.shared_revision != revision

    async def _find_wanted(self) -> Wanted:
        """Read the lesson if it has changed, and forget each game that this puts out of line."""
        before, revision = self._wanted, self.room.shared_revision
        if before and before.revision == revision:
            return before
        lesson = await self.lesson()
        if not before or lesson.terms != before.lesson.terms:
            self._in_line.clear()
        for game in self.games:
            for place in game.places(lesson):
                known = self._in_line.get(place.id)
                if known and (known.place, known.students) != (place, _students_at(lesson, place)):
                    del self._in_line[place.id]
        self._wanted = Wanted(revision, lesson, lesson.register.untimed)
        return self._wanted

    async def _steer(self, game: LessonGame[Any, Any], lesson: Lesson, place: Place) -> Place:
        """Bring a place's room in line. Returns the very same place if there is nothing new."""

        def look(activity: Activity) -> Place | None:
            """The game's report, or None if it has steps to take."""
            if next(game.steps(lesson, place, activity), None):
                return None
            if (reported := game.report(lesson, place, activity)) != place:
                return cast(Place, reported)
            students = _students_at(lesson, place)
            self._in_line[place.id] = InLine(place, students, game.milestone(activity))
            return place

        def take_steps(activity: Activity) -> None:
            for step in game.steps(lesson, place, activity):
                step(server_clock.now())

        try:
            new = partial(game.start, lesson, place)
            child = await self.registry.child(self.room, game.activity, place.id, new)
            if not (reported := await child.read(look)):
                await child.change(take_steps)
                reported = await child.read(partial(game.report, lesson, place))
            if child.fault:
                raise StoreError(child.fault)
        except Exception as error:  # the host sees it, and no other table stops
            if place.id not in self.faults and not isinstance(error, (StoreError, NotFound)):
                log.exception("table %s cannot be steered", place.id)
            self.faults[place.id] = FAULT
            self._in_line.pop(place.id, None)
            return place
        self.faults.pop(place.id, None)
        return place if reported == place else reported

    async def _delete(self, room_ids: list[str]) -> None:
        for room_id in room_ids:
            with suppress(NotFound):
                await self.registry.delete(await self.child(Activity, room_id))

    def _pause(self, lesson: Lesson) -> Pause | None:
        """Why the lesson should be paused. Bots must not play it to its end in an empty room."""
        if not (lesson.plan.pause_when_empty and lesson.under_way):
            return lesson.paused
        if lesson.paused not in (None, "empty"):
            return lesson.paused
        if lesson.rehearsal or lesson.timetable.is_ending:
            return None
        lately = server_clock.now() - EMPTY_SECONDS
        return None if any(self.room.last_seen(s) >= lately for s in lesson.students) else "empty"

    def _offline(self, lesson: Lesson, untimed: list[Student]) -> list[str]:
        """The students with no timer who are offline. During a pause, nobody more is missed."""
        if lesson.paused or lesson.timetable.stage != "playing":
            return lesson.untimed_offline
        online = self.online(untimed)
        return [student.id for student in untimed if student.id not in online]


def _students_at(lesson: Lesson, place: Place) -> list[Student | None]:
    return [*map(lesson.students.get, place.students)]
