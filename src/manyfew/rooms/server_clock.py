"""The time as rooms are told it, by the current runtime's clock."""

from manyfew import runtime
from manyfew.runtime.clock import Outage


def now() -> float:
    """Seconds since the epoch."""
    return runtime.current().clock.now()


def monotonic() -> float:
    """Seconds for measuring how long something takes."""
    return runtime.current().monotonic()


def outages(after: int = 0) -> list[Outage]:
    """The outages that have ended by now, but for the first `after`."""
    return runtime.current().clock.outages(after)
