"""Turning a search's time into nodes, which compiled code can count for itself."""

from time import perf_counter

SURE_SAMPLE = 500  # nodes; fewer say little about the speed


class Pacer:
    """Learns the speed from a search's own depths.

    On a busy machine, an alarm on another thread rings milliseconds late. One is still needed in
    case the search slows down. The best speed so far is assumed, lest a stall cut it short.
    """

    def __init__(self, seconds: float) -> None:
        self._since, self._nodes, self._speed = perf_counter(), 0, 0.0
        self._deadline = self._since + seconds

    def affordable(self, nodes: int) -> float:
        """How many nodes there is time for in all, now that `nodes` are done."""
        now = perf_counter()
        if nodes - self._nodes >= SURE_SAMPLE and now > self._since:
            self._speed = max(self._speed, (nodes - self._nodes) / (now - self._since))
            self._since, self._nodes = now, nodes
        return nodes + (self._deadline - now) * self._speed if self._speed else float("inf")
