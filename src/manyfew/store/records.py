"""The plain values that pass in and out of the store."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import PydanticSerializationError, to_json, to_jsonable_python

Json = dict[str, Any]

HOST = "host"
"""The teacher id of whoever holds the host key."""

HIDDEN = "hidden"
"""The kind of a room while it is being imported or erased. No query finds it."""

_EXACT = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=to_jsonable_python)


def to_text(data: Any, escaped: bool = True) -> str:
    """Compact JSON, for all that is stored or sent. A number that is not finite is a ValueError.

    `escaped` text is ASCII, so its length is its size, in memory and on disk: limits rely on that.
    """
    # Pydantic's encoder is the faster, but writes such numbers, and refuses half a surrogate pair.
    try:
        text = to_json(data, ensure_ascii=escaped).decode()
    except PydanticSerializationError:
        return _EXACT.encode(data)
    return _EXACT.encode(data) if "NaN" in text or "Infinity" in text else text


@dataclass(frozen=True)
class RoomRecord:
    """One room as last committed."""

    id: str
    kind: str
    parent_id: str | None
    code: str | None
    title: str
    version: int
    last_seq: int
    finished: bool
    created: float
    updated: float
    save: str
    teacher: str = HOST
    """Who made it. A casual game that no teacher started is the host's."""


@dataclass(frozen=True)
class Access:
    """A change to who may enter a room, applied in the order revoke, transfer, grant."""

    grant: Sequence[tuple[str, str]] = ()
    """(token hash, member) pairs."""
    revoke: Sequence[str] = ()
    """Members whose tokens stop working."""
    transfer: Mapping[str, str] = field(default_factory=dict)
    """The tokens of each key become tokens of its value."""

    def applied(self, grants: frozenset[tuple[str, str]]) -> frozenset[tuple[str, str]]:
        kept = {
            (token, self.transfer.get(member, member))
            for token, member in grants
            if member not in self.revoke
        }
        return frozenset(kept.union(self.grant))


@dataclass(frozen=True)
class Checkpoint:
    """A save to rewind to. Marks grow with time; `seq` is the room's last event by then."""

    mark: int
    seq: int
    label: Json
    save: Json


@dataclass
class Change:
    """All that one action writes. It is stored whole or not at all."""

    record: RoomRecord
    events: Sequence[Json] = ()
    """The last of these is number `record.last_seq`."""
    checkpoints: Sequence[Checkpoint] = ()
    rewind_to: Checkpoint | None = None
    receipt: str | None = None
    granted: frozenset[tuple[str, str]] = frozenset()
    revoked: frozenset[tuple[str, str]] = frozenset()


@dataclass(frozen=True)
class Teacher:
    """Somebody whom the host has invited, or who has started teaching on an open server."""

    id: str
    name: str
    key_hash: str | None
    """None once the key has been revoked."""
    created: float


@dataclass(frozen=True)
class Document:
    """A class, a plan or an era that a teacher has saved."""

    id: str
    kind: str
    teacher: str
    title: str
    shared: bool
    version: int
    created: float
    updated: float
    body: Json
