"""The moments that the projector announces: strikes, deaths, bankruptcies and fortunes lost.

They are read from the tables' stored events, so a rewind takes them back. None names a player.
"""

import asyncio
from collections.abc import Iterable, Iterator

from manyfew.economy.events import era_key
from manyfew.features.lesson import Lesson
from manyfew.store import Json, Store

EVENT_TYPES = ("out", "standings", "working_day")
RECENT_EVENTS = 8
"""Of those types, at each table: about three rounds."""
LEAST_FORTUNE = 200
"""A fortune is lost when a player's net worth falls by half, and by at least so many dollars."""


def moments_in(events: Iterable[Json]) -> Iterator[Json]:
    """The moments in one table's events, each with its `kind`, `era` and event's `seq`."""
    worths: dict[int, int] = {}
    for event in events:
        when = {"seq": event["seq"], "era": era_key(event)}
        if event["type"] == "out":
            worths.pop(event["seat"], None)  # so that it is not also announced as a fortune lost
            yield when | {"kind": event["how"]}
        elif event.get("declared_strike"):
            yield when | {"kind": "strike"}
        elif event["type"] == "standings":
            before = worths
            worths = {p["seat"]: p["net_worth"] for p in event["players"] if not p["out"]}
            for seat, left in worths.items():
                if (lost := before.get(seat, left) - left) >= max(left, LEAST_FORTUNE):
                    yield when | {"kind": "fortune", "amount": lost}


async def lesson_moments(lesson: Lesson, store: Store) -> list[Json]:
    last = None if lesson.finished else RECENT_EVENTS
    found = []
    for table in lesson.tables:
        events = await asyncio.to_thread(store.events, table.id, types=EVENT_TYPES, last=last)
        found += [moment | {"table": table.number} for moment in moments_in(events)]
    return found
