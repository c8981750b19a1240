"""Taking one of a lesson's tables back to the start of a turn."""

import asyncio

from manyfew.features.lesson.conductor import Conductor
from manyfew.features.table import EconomyTable
from manyfew.rooms import Conflict, NotFound, server_clock
from manyfew.store import Json


async def earlier_turns(conductor: Conductor, table_id: str) -> list[Json]:
    """The turns of this era that the table can be rewound to, the latest first."""
    room = await conductor.child(EconomyTable, table_id)
    now = await room.read(EconomyTable.summary)
    checkpoints = await asyncio.to_thread(conductor.registry.store.checkpoints, room.id)
    return [
        {"mark": c.mark, "round": c.label["round"], "name": now["seats"][c.label["seat"]]["name"]}
        for c in reversed(checkpoints)
        if c.label["era_index"] == now["era_index"] and c.label["seat"] is not None
    ]


async def rewind_table(conductor: Conductor, table_id: str, mark: int, once: str | None) -> None:
    """Go back to the turn with this mark, while the class is still playing that era."""
    room = await conductor.child(EconomyTable, table_id)
    if not (await conductor.lesson()).timetable.in_mid_era:
        raise Conflict("That era is over for the whole class, so no table can go back into it.")
    checkpoints = await asyncio.to_thread(conductor.registry.store.checkpoints, room.id)
    if not (to := next((c for c in checkpoints if c.mark == mark), None)):
        raise NotFound("The table cannot go back to that turn.")
    await room.change(lambda table: table.rewind(to, server_clock.now()), rewind_to=to, once=once)
    await conductor.align()
