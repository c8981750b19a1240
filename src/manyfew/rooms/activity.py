"""What a room needs from the thing that runs in it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import TypeAdapter

from manyfew.rooms.errors import Invalid
from manyfew.runtime.clock import Outage
from manyfew.store import Checkpoint, Json


@dataclass(frozen=True)
class Viewer:
    """Who is looking: the members that their token stands for in a room or its parent."""

    members: frozenset[str] = frozenset()
    host: bool = False


def public_event(event: Json) -> Json:
    """The event as a room's members may see it: what is under `private` is only stored."""
    return {key: value for key, value in event.items() if key != "private"}


@cache
def _reader(activity: type) -> TypeAdapter[Any]:
    return TypeAdapter(activity)


class Activity(ABC):
    """A game or a lesson, as plain synchronous state. It is told the time, and does no I/O.

    A method may fail halfway: the room then reloads the last committed save.
    """

    kind: ClassVar[str]
    format: ClassVar[int]
    """The version of `save()`. `load` must go on reading every earlier one."""

    @classmethod
    def load(cls, save: Json) -> Self:
        """The inverse of `save`. The room adds `format` to a save and checks it first.

        By default the save holds a dataclass's fields. They are checked, as a file may be imported.
        """
        activity: Self = _reader(cls).validate_python(save)
        return activity

    def save(self) -> Json:
        save: Json = _reader(type(self)).dump_python(self)
        return save

    @classmethod
    def exported(cls, save: str) -> str:
        """A stored save as a teacher may have it in a file: without what is secret from them."""
        return save

    def disclose(self) -> None:  # noqa: B027
        """Settle what the teacher may learn of what is secret, since they are about to look."""

    def private_parts(self) -> dict[str, str]:
        """The only parts of `save()` that a change `private_to` somebody alters, by key and as
        JSON. If any are named, the rest is not encoded again after such a change, unless that
        also alters who has access."""
        return {}

    @property
    @abstractmethod
    def title(self) -> str:
        """A line for lists of rooms."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    def view(self, viewer: Viewer, now: float) -> Json:
        """All that this viewer may know, beyond the fields of `common_view`."""

    def common_view(self) -> Json:
        """What every viewer is shown alike. It is worked out once for each change."""
        return {}

    def admits(self, viewer: Viewer) -> bool:
        return viewer.host or bool(viewer.members)

    def take_events(self) -> list[Json]:
        """The events since the last call, each with a `type`. All who are admitted can read them,
        except for what an event keeps under `private`."""
        return []

    def take_checkpoints(self) -> list[Checkpoint]:
        """Saves to rewind to, each with `seq` counting the events that precede it in this batch."""
        return []

    def due(self) -> float | None:
        """When `tick` next has something to do, in seconds since the epoch."""
        return None

    def tick(self, now: float) -> None:  # noqa: B027
        """Do what is due: expire a timer, move a bot."""

    def recover(self, outage: Outage) -> None:  # noqa: B027
        """Move every running deadline past an outage. After a sleep, also wait for people.

        `outage.since` may lie before the last moment that this activity knows of: then that counts.
        """

    def arrive(self, now: float) -> None:  # noqa: B027
        """Settle in after an import. Nobody has their seat yet, so nothing may play for them."""

    @classmethod
    def restore(cls, save: Json) -> Self:
        if save["format"] > cls.format:
            raise Invalid(
                "This was saved by a newer version of Many or Few.",
                code="newer_version",
            )
        return cls.load(save)
