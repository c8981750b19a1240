"""What the host decides about students."""

from collections.abc import Awaitable, Callable

from manyfew.features.lesson.conductor import Conductor
from manyfew.web.feature import Slot

TIME_GIVEN = Slot[Callable[[Conductor, str], Awaitable[None]]]("extra time")
"""Each is told the id of a student whose extra time the host has changed."""
