"""Rooms, their events, who may enter them, and teachers' documents, in SQLite or PostgreSQL."""

from manyfew.store.errors import InUse, StoreError
from manyfew.store.queries import Store
from manyfew.store.records import (
    HOST,
    Access,
    Change,
    Checkpoint,
    Document,
    Json,
    RoomRecord,
    Teacher,
)
