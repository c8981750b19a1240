"""What the host sees of each table and board, kept until it would differ."""

import math
from typing import Any, NamedTuple

from manyfew.features.lesson.games import LessonGame
from manyfew.rooms import Room, RoomRegistry, server_clock
from manyfew.store import Json


class Summary(NamedTuple):
    shown: Json
    number: int
    """How many of the lesson's summaries had been made with this one."""
    source: object
    """The room's revision and the conductor's fault, from which it was made."""
    changes_at: float


class Summaries:
    def __init__(self, registry: RoomRegistry, lesson: Room[Any]) -> None:
        self._registry, self._rooms = registry, lesson.children
        self.by_id: dict[str, Summary] = {}
        self.made = 0

    async def refresh(
        self, game: LessonGame[Any, Any], ids: list[str], faults: dict[str, str]
    ) -> None:
        """Bring up to date those of a game's places. One has no `page` until its room is open."""
        now = server_clock.now()
        for room_id in ids:
            room, fault = self._rooms.get(room_id), faults.get(room_id)
            known, source = self.by_id.get(room_id), (room and room.revision, fault)
            if known and known.source == source and now < known.changes_at:
                continue
            shown: Json = {"id": room_id, "fault": fault}
            if room:
                shown |= await room.read(game.summary)
                shown |= {"page": self._registry.page(room.record), "fault": room.fault or fault}
            changes_at = shown.pop("changes_at", None) or math.inf
            self.made += 1
            self.by_id[room_id] = Summary(shown, self.made, source, changes_at)

    def unchanged_since(self, made: int) -> set[str]:
        return {room_id for room_id, summary in self.by_id.items() if summary.number <= made}
