"""What every running thing shares: a lock, one commit an action, timers, seats and push."""

from manyfew.rooms.activity import Activity, Viewer, public_event
from manyfew.rooms.errors import Conflict, Forbidden, Invalid, NotFound, TooMany
from manyfew.rooms.registry import Kind, RoomRegistry
from manyfew.rooms.room import Room
from manyfew.rooms.seats import OWNER, WATCHER, Seat, Seated
from manyfew.runtime.clock import Outage
