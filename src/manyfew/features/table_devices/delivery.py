"""Getting a device's hand-in out of its room, and into its lesson if that is on this server."""

import asyncio
from contextlib import suppress

from manyfew.features.class_lists.lines import MAX_STUDENTS
from manyfew.features.coursework import Coursework
from manyfew.features.hand_ins.hand_in import HandIn
from manyfew.features.hand_ins.taking import take
from manyfew.features.lesson import Lesson, Plan
from manyfew.features.lesson.routes.students import lesson_by_code
from manyfew.features.table_devices.device import DeviceTable
from manyfew.features.table_devices.links import Invitation
from manyfew.rooms import Forbidden, NotFound, Room, RoomRegistry, TooMany
from manyfew.web.callers import Caller
from manyfew.words import say

DEVICES_A_LESSON = 2 * MAX_STUDENTS
QUIET_SECONDS = 2
"""What is typed within this time is delivered together."""


async def hand_in_of(registry: RoomRegistry, room: Room[DeviceTable], in_full: bool) -> HandIn:
    record = await room.read(lambda _: room.record)
    events = await asyncio.to_thread(registry.store.events, room.id)

    def made(table: DeviceTable) -> HandIn | None:
        unchanged = room.record.version == record.version
        return table.hand_in(record.version, events, in_full) if unchanged else None

    return await room.read(made) or await hand_in_of(registry, room, in_full)


async def deliver(registry: RoomRegistry, room: Room[DeviceTable]) -> None:
    """Keep the lesson that a device's room lies in up to date, whenever no era is being played."""
    while room.parent:
        revision = room.revision
        if await room.read(lambda table: table.at_rest):
            hand_in = await hand_in_of(registry, room, in_full=True)
            await take(Coursework(registry, room.parent), hand_in)
        await room.wait_for_change(revision)
        await asyncio.sleep(QUIET_SECONDS)


async def lesson_here(invitation: Invitation, caller: Caller) -> Room[Lesson] | None:
    """The invitation's lesson if this server has it, with room for another device."""
    registry = caller.site.registry
    with suppress(NotFound):
        room = await lesson_by_code(invitation.lesson, caller)
        await room.read(lambda lesson: lesson.register.check_room())
        planned = await room.read(lambda lesson: lesson.plan.as_planned())
        # What is played here goes into the lesson unchecked, so it must be the lesson's own game.
        if _game(planned) != _game(invitation.plan):
            raise Forbidden("It belongs to another lesson.", code="foreign")
        assignment = await Coursework(registry, room).assignment()
        for question in invitation.assignment.questions:
            assignment.require(question.id)
        devices = await asyncio.to_thread(registry.store.children, room.id, DeviceTable.kind)
        if len(devices) >= DEVICES_A_LESSON:
            raise TooMany(say("This lesson is at its limit of {most} students.", most=MAX_STUDENTS))
        return room
    return None


def _game(plan: Plan) -> list[object]:
    return [plan.game, plan.eras, plan.side_by_side, *map(plan.settings, range(plan.first_era + 1))]
