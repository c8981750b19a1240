"""Keeps a lesson's tables in line with the lesson, and the lesson informed of its tables.

One commit covers one room, so a crash can fall between the lesson's and a table's. Nothing here
depends on what happened before: the next pass finds the difference and mends it. A pass
skips only the tables that it has found in line, while neither they nor the lesson have changed.
"""

import asyncio
import copy
import logging
import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar, cast

from manyfew.features.lesson.estimate import Estimate, estimate
from manyfew.features.lesson.games import LessonGame, LessonKind, Step
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.register import Student
from manyfew.features.lesson.seating import LessonTable
from manyfew.features.lesson.state import Pause, Place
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
    news = asyncio.Event()

    def listen(changed: Room[Any], _: Activity) -> None:
        if changed.kind is Lesson or issubclass(changed.kind, Seated):
            news.set()

    room.listeners.append(listen)
    try:
        while True:
            news.clear()
            await conductor.align()
            await asyncio.sleep(REST_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS):
                    await news.wait()
    finally:
        room.listeners.remove(listen)


class Conductor:
    def __init__(self, registry: RoomRegistry, room: Room[Lesson]) -> None:
        self.registry, self.room = registry, room
        self.faults: dict[str, str] = {}
        """Why a table or board cannot be steered, by its id."""
        self._baton = asyncio.Lock()
        self._estimate: Estimate | None = None
        self._copy: tuple[int, Lesson] | None = None
        self._steering: tuple[str, Lesson] | None = None
        """The lesson as of a `shared_revision`, which no poll answer changes."""
        self._in_line: dict[str, str] = {}
        """By id, the revision at which a table or board was as `_steering` wants it."""
        self._reports: dict[str, Place] = {}

    @property
    def games(self) -> Sequence[LessonGame[Any, Any]]:
        """The games that the class can play. A lesson may turn to another for a while."""
        return cast(LessonKind, self.registry.kinds[Lesson.kind]).games

    async def game(self) -> LessonGame[Any, Any]:
        """The game that the lesson was planned for."""
        name = await self.room.read(lambda lesson: lesson.plan.game)
        if not (game := next((each for each in self.games if each.name == name), None)):
            raise NotFound("There is nothing of that kind at this address.", code="no_room")
        return game

    def is_online(self, student: Student) -> bool:
        return student.pretend or (
            self.room.last_seen(student.id) > server_clock.now() - OFFLINE_SECONDS
        )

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

    async def add_time(self, seconds: float, once: str | None) -> None:
        """Give more time to everyone who is being waited for at the lesson's places."""
        lesson = await self.lesson()
        for game in self.games:
            for place in game.places(lesson):
                if (add := game.add_time) and (child := self.room.children.get(place.id)):
                    await child.change(partial(add, seconds), once=once)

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

    async def _pass(self) -> bool:
        if await self.room.read(_has_nothing_to_steer):
            return False
        revision = self.room.shared_revision
        if not self._steering or self._steering[0] != revision:
            self._steering, self._in_line = (revision, await self.lesson()), {}
        lesson = self._steering[1]
        await self._delete(lesson.discarded)
        reached = {
            place.id: reported
            for game in self.games
            for place in game.places(lesson)
            if (reported := await self._steer(game, lesson, place)) is not place
        }
        # The class does not wait for a table that has a fault.
        tables = cast(list[LessonTable], [reached.get(table.id, table) for table in lesson.tables])
        sound = [t.progress for t in tables if lesson.has_begun(t) and t.id not in self.faults]
        paused, offline = self._pause(lesson), self._untimed_offline(lesson)
        news = reached or (paused, offline) != (lesson.paused, lesson.untimed_offline)
        if not (news or lesson.discarded or lesson.timetable.is_news(sound)):
            return False

        def report(lesson: Lesson) -> None:
            if self.room.shared_revision != revision:
                return  # it changed meanwhile, so look again
            now = server_clock.now()
            for place in lesson.places:
                if place.id in reached:
                    vars(place).update(copy.deepcopy(vars(reached[place.id])))
            lesson.discarded, lesson.untimed_offline = [], offline
            lesson.timetable.observe(sound, now)
            lesson.pause(paused, now)

        await self.room.change(report)
        return self.room.shared_revision != revision

    async def _steer(self, game: LessonGame[Any, Any], lesson: Lesson, place: Place) -> Place:
        """Bring a place's room in line. Returns the very same place if there is nothing new."""
        child = self.room.children.get(place.id)
        if child and self._in_line.get(place.id) == child.revision:
            return self._reports[place.id]
        with self._containing(place.id):
            new = partial(game.start, lesson, place)
            child = await self.registry.child(self.room, game.activity, place.id, new)
            revision = child.revision
            await _take_steps(child, partial(game.steps, lesson, place))
            if child.fault:
                raise StoreError(child.fault)
            reported = await child.read(partial(game.report, lesson, place))
            self._reports[place.id] = place if reported == place else reported
            self._in_line[place.id] = revision
            return self._reports[place.id]
        return place

    async def child(self, kind: type[A], room_id: str) -> Room[A]:
        return self._checked(await self.registry.room_of(kind, room_id))

    def _checked(self, child: Room[A]) -> Room[A]:
        if child.parent is not self.room:
            raise NotFound("That is not one of this lesson's tables.")
        return child

    async def _delete(self, room_ids: list[str]) -> None:
        for room_id in room_ids:
            with suppress(NotFound):
                await self.registry.delete(self._checked(await self.registry.room(room_id)))
            self.faults.pop(room_id, None)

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

    def _untimed_offline(self, lesson: Lesson) -> list[str]:
        """The students with no timer who are offline. During a pause, nobody more is missed."""
        if lesson.paused or lesson.timetable.stage != "playing":
            return lesson.untimed_offline
        untimed = (
            s for s in lesson.students.values() if lesson.register.extra_time(s) == "no-timer"
        )
        return [student.id for student in untimed if not self.is_online(student)]

    @contextmanager
    def _containing(self, room_id: str) -> Iterator[None]:
        """Catch a fault in one table, so that the host sees it and no other table stops."""
        try:
            yield
        except Exception as error:
            if room_id not in self.faults and not isinstance(error, (StoreError, NotFound)):
                log.exception("table %s cannot be steered", room_id)
            self.faults[room_id] = say(
                "This table has a fault. The server's terminal has the details."
            )
        else:
            self.faults.pop(room_id, None)


def _has_nothing_to_steer(lesson: Lesson) -> bool:
    return not (lesson.has_played or lesson.discarded)


async def _take_steps(child: Room[A], steps: Callable[[A], Iterator[Step]]) -> None:
    def take_all(activity: A) -> None:
        for step in steps(activity):
            step(server_clock.now())

    if await child.read(lambda activity: next(steps(activity), None)):
        await child.change(take_all)
