"""A lesson or a game as one JSON file, to keep or to carry to another machine.

Tokens stay behind: on the other machine, people get their seats back as on a new device.
"""

import gzip
import io
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, ValidationError

from manyfew.features.archive.json_reader import JsonReader, Malformed
from manyfew.rooms import Activity, Invalid, Outage, Viewer, keys, problems, server_clock
from manyfew.rooms.names import clean_name
from manyfew.rooms.saves import saved
from manyfew.store import Json, RoomRecord, Store
from manyfew.store.families import EVENTS_A_STEP, EventBatch
from manyfew.store.records import HIDDEN, to_text
from manyfew.words import say, sentences

FORMAT = "manyfew-export"
VERSION = 1
SIZE_LIMIT = 500 * 1024 * 1024
"""This is above what the most events that a lesson may store (`FAMILY_EVENTS`) come to."""

Activities = Mapping[str, type[Activity]]
"""The activities that an import may hold, by their kinds."""

Id = Annotated[str, Field(pattern="^[0-9A-Za-z]{1,64}$")]
Name = Annotated[str, Field(pattern="^[a-z_-]{1,40}$")]


class _Event(BaseModel):
    type: Name


class _Events(BaseModel):
    events: list[_Event] = Field(fail_fast=True)


class _Room(BaseModel):
    """A room of the file, apart from its events."""

    model_config = ConfigDict(allow_inf_nan=False)

    id: Id
    kind: Name
    code: Id | None
    version: int = Field(ge=0, lt=2**30)
    created: float = Field(ge=0, lt=2**34)
    save: dict[str, Any]
    events: list[InstanceOf[EventBatch]]


class _File(BaseModel):
    format: Literal["manyfew-export"]
    version: Literal[1]
    rooms: list[_Room] = Field(min_length=1, fail_fast=True)
    """The lesson or game first, then its children."""


@dataclass(frozen=True)
class Arrival:
    """An export that has been read, and is ready to store."""

    rooms: list[RoomRecord]
    events: list[EventBatch]


def export_of(store: Store, room_id: str, activities: Activities) -> bytes:
    """The file of a room and its children. Saves and events are JSON already, and stay so."""
    file = io.BytesIO()
    file.write(f'{{"format":"{FORMAT}","version":{VERSION},"rooms":['.encode())
    for number, (record, batches) in enumerate(store.families.histories(room_id)):
        head = {key: getattr(record, key) for key in ("id", "kind", "code", "version", "created")}
        save = activities.get(record.kind, Activity).exported(record.save)
        opening = f'{"," if number else ""}{to_text(head)[:-1]},"save":{save},"events":['
        file.write(opening.encode())
        for later, batch in enumerate(batches):
            file.write(("," * bool(later) + ",".join(batch)).encode())
        file.write(b"]}")
    file.write(b"]}")
    return file.getvalue()


def read_export(gzipped: bytes, teacher: str, activities: Activities) -> Arrival:
    """Read a file for a worker process, which is sent it compressed and never holds it whole."""
    try:
        encoding = json.detect_encoding(gzip.GzipFile(fileobj=io.BytesIO(gzipped)).read(4))
        rooms = _read_rooms(gzipped, encoding, "strict")
    except UnicodeError:
        rooms = _read_rooms(gzipped, "cp1252", "replace")
    if len({room.id for room in rooms}) < len(rooms):
        raise Invalid("This export is damaged: it holds one table twice.", code="damaged_export")
    arrival, now = Arrival([], []), server_clock.now()
    for room in rooms:
        is_child = room is not rooms[0]
        record = RoomRecord(
            id=room.id,
            kind=room.kind,
            parent_id=rooms[0].id if is_child else None,
            code=None if is_child else keys.tidy_code(room.code or ""),
            title="",
            version=room.version,
            last_seq=0,
            finished=False,
            created=room.created,
            updated=now,
            save="",
            teacher=teacher,
        )
        if room.kind in activities:
            record = _revived(record, room, activities[room.kind])
        elif is_child and room.kind != HIDDEN:  # it stays unopened until its feature is here
            record = replace(record, save=to_text(room.save))
        else:
            unknown = say(
                "This export holds a kind of game that is unknown here: “{kind}”.", kind=room.kind
            )
            raise Invalid(unknown, code="newer_version")
        for batch in room.events:
            arrival.events.append(replace(batch, room_id=room.id, first_seq=record.last_seq + 1))
            record = replace(record, last_seq=record.last_seq + batch.count)
        arrival.rooms.append(record)
    return arrival


def _read_rooms(gzipped: bytes, encoding: str, errors: str) -> list[_Room]:
    content: Json = {}
    try:
        with gzip.open(io.BytesIO(gzipped), "rt", encoding=encoding, errors=errors) as file:
            reader = JsonReader(file)
            for key in reader.members():
                content[key] = [*_read_each_room(reader)] if key == "rooms" else reader.value()
            reader.expect("")
        return _File.model_validate(content).rooms
    except ValidationError as error:
        fault: str = sentences(say("This export is damaged."), problems.explain(error.errors()))
    except Malformed as error:
        place = error.place + 1
        fault = say("This export is cut short or damaged, at character {place:,}.", place=place)
    if content.get("format") != FORMAT:
        raise Invalid("This is not an export of Many or Few.", code="not_an_export")
    if isinstance(content.get("version"), int) and content["version"] > VERSION:
        raise Invalid(
            "This export is from a newer version of Many or Few. Update this one first.",
            code="newer_version",
        )
    raise Invalid(fault, code="damaged_export")


def _read_each_room(reader: JsonReader) -> Iterator[Json]:
    for _ in reader.items():
        yield {
            key: [*_read_events(reader)] if key == "events" else reader.value()
            for key in reader.members()
        }


def _read_events(reader: JsonReader) -> Iterator[EventBatch]:
    events = (reader.value() for _ in reader.items())
    while some := [*islice(events, EVENTS_A_STEP)]:
        _Events.model_validate({"events": some})
        yield EventBatch.of(some)


def _revived(record: RoomRecord, room: _Room, kind: type[Activity]) -> RoomRecord:
    """The record with what its activity makes of the save. Any new events join the room's."""
    now = record.updated
    try:
        activity = kind.restore(room.save)
        activity.recover(Outage(0, now, "restart"))
        activity.arrive(now)
        if events := activity.take_events():
            room.events.append(EventBatch.of(events))
        to_text([activity.common_view(), activity.view(Viewer(host=True), now)])  # it can be shown
        title = clean_name(activity.title, "title", 1000)
        return replace(record, title=title, finished=activity.finished, save=saved(activity))
    except MemoryError:
        raise
    except Exception as error:  # a damaged save can fail in any way, and in any library's words
        if isinstance(error, Invalid) and error.code == "newer_version":
            raise
        fault = say(
            "This export is damaged: its part {id} ({kind}) cannot be read.",
            id=room.id,
            kind=room.kind,
        )
        raise Invalid(fault, code="damaged_export") from None
